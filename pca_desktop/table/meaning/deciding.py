"""Which edits a table's cells call for, in the order in which they are tried."""

from collections.abc import Callable, Iterable

from pca_desktop.core.progress import checkpoint
from pca_desktop.table.edit import TableEdit, edited
from pca_desktop.table.meaning.absences import find_absences
from pca_desktop.table.meaning.aggregates import find_aggregates
from pca_desktop.table.meaning.codes import find_missing_codes
from pca_desktop.table.meaning.false_rows import LeaveOutRows, RowKind
from pca_desktop.table.meaning.headers import find_header_rows
from pca_desktop.table.meaning.panel_labels import find_panel_labels
from pca_desktop.table.meaning.ratings import find_ratings
from pca_desktop.table.meaning.stems import find_stems
from pca_desktop.table.meaning.totals import find_totals
from pca_desktop.table.meaning.unknown_scales import decide_unknown_scale
from pca_desktop.table.table import Table

Rule = Callable[[Table], TableEdit | None]

ROW_RULES: tuple[Rule, ...] = (find_header_rows, find_totals)
CELL_RULES: tuple[Rule, ...] = (
    find_ratings,
    find_missing_codes,
    find_absences,
    find_aggregates,
)
NAMING_RULES: tuple[Rule, ...] = (find_panel_labels, find_stems)


def without_false_rows(source: Table) -> Table:
    """Comes before the layout is judged, which such rows would obscure."""
    return _following(ROW_RULES, source)


def decide(table: Table) -> Table:
    """Comes after the layout is settled."""
    is_reshaped = any(edit.reshapes for edit in table.edits)  # a column of totals may now be a row
    table = _following((find_totals, *CELL_RULES) if is_reshaped else CELL_RULES, table)
    table = edited(table, decide_unknown_scale(table))
    return _following(NAMING_RULES, table)


def decide_anew(old: Table, new: Table) -> Table:
    """After a reload, add what only the new file calls for. What the old one calls for, the user declined."""
    if new.matrix:
        return new
    rules = (*(() if new.row_ids.kind else ROW_RULES), find_missing_codes, find_aggregates)
    for rule in rules:
        if (edit := rule(new)) and not rule(old):
            new = edited(new, [edit])
    return new


def found_again(edit: LeaveOutRows, table: Table) -> TableEdit | None:
    """A total with no label cannot be known by its cells once they have changed, so it is sought afresh."""
    rules = {RowKind.TOTAL: find_totals, RowKind.HEADER: find_header_rows, RowKind.AGGREGATE: find_aggregates}
    return rules[edit.kind](table)


def _following(rules: Iterable[Rule], table: Table) -> Table:
    for rule in rules:
        checkpoint()
        if edit := rule(table):
            table = edited(table, [edit])
    return table
