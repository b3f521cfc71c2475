"""Find and read the sample sheet that goes with a table."""

from contextlib import suppress
from pathlib import Path

from pca_desktop.core.messages import UserError
from pca_desktop.reading import Source, other_sheets, read_any_table
from pca_desktop.table.edit import TableEdit, edited
from pca_desktop.table.shape.sample_sheet import JoinSampleSheet, join_for
from pca_desktop.table.table import ImportChoices, Role, Table
from pca_desktop.table.understanding import is_turned
from pca_desktop.table.vocabulary import Terms, words_of

MOST_SAMPLES = 5000
MOST_SHEETS_TRIED = 4
SMALL_WORKBOOK_BYTES = 500_000  # in a larger one, a sheet is read only if its name is promising
LEAST_MATCHED = 0.8
PROMISING = Terms(
    """sample samples meta metadata coldata targets design group groups pheno phenotype phenotypes info
    factors class classes clinical 样本 样品 分组 信息 樣本"""
)


def sample_sheet_join(table: Table, source: Source, sheet: str | None = None) -> JoinSampleSheet:
    """The edit that joins this file, or this sheet of it, to the table."""
    joins = []
    refusals = []
    # In a table of text alone, only the names that match can show which row is the header.
    for header_row in (None, 1, 0):
        try:
            found = read_any_table(source, ImportChoices(sheet=sheet, header_row=header_row))
            is_in_workbook = sheet is not None and found.origin.path == table.origin.path
            joins.append(join_for(table, found, sheet or found.origin.name, is_in_workbook))
        except UserError as refusal:
            refusals.append(refusal)
        if not joins and table.origin.path == source:
            break
        if joins and joins[-1].matched_share(table) == 1:
            break
    if not joins:
        raise refusals[0]
    return max(joins, key=lambda join: join.matched_share(table))


def workbook_joins(table: Table) -> list[TableEdit]:
    """Another sheet of the table's workbook that names its samples and gives them groups."""
    path = table.origin.path
    has_groups = any(column.default_role is Role.GROUP for column in table.columns)
    if path is None or table.origin.decided.sheet is None or table.row_count > MOST_SAMPLES:
        return []
    if has_groups and not is_turned(table):
        return []
    for sheet in _likely_sheets(path, table.origin.decided.sheet):
        with suppress(UserError):
            join = sample_sheet_join(table, path, sheet)
            if _is_telling(table, join):
                return [join]
    return []


def _likely_sheets(path: Path, own_sheet: str) -> list[str]:
    sheets = other_sheets(path, own_sheet)
    promising = [sheet for sheet in sheets if PROMISING.occur(words_of(sheet))]
    others = sheets if path.stat().st_size < SMALL_WORKBOOK_BYTES else []
    return list(dict.fromkeys(promising + others))[:MOST_SHEETS_TRIED]


def _is_telling(table: Table, join: JoinSampleSheet) -> bool:
    """A second table of measurements is no sample sheet, even with a group among its columns."""
    is_by_label = table.by_name[join.column].default_role is Role.LABEL
    if not is_by_label or join.matched_share(table) < LEAST_MATCHED:
        return False
    added = [column for column in edited(table, [join]).columns if column.name not in table.by_name]
    groups = sum(column.default_role is Role.GROUP for column in added)
    numeric = sum(column.numbers is not None for column in added)
    return groups > 0 and (is_turned(table) or numeric <= groups)


def read_again(edit: TableEdit, table: Table) -> TableEdit:
    """A sample sheet in the workbook is reloaded with it. Any other edit stays as it is."""
    if isinstance(edit, JoinSampleSheet) and edit.is_in_workbook and table.origin.path:
        return sample_sheet_join(table, table.origin.path, edit.title)
    return edit
