"""The header's other rows: annotations of the columns, or groups of the samples once the table is turned."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

from pca_desktop.core.messages import Message, tr
from pca_desktop.table.edit import TableEdit
from pca_desktop.table.editing import annotated, noting, put_columns
from pca_desktop.table.table import Categories, Column, HeaderRow, Role, Table
from pca_desktop.table.units import split_unit
from pca_desktop.table.vocabulary import BLANKS

LONGEST_UNIT = 16


@dataclass(frozen=True)
class KeepHeaderRows(TableEdit):
    """Units, questions and headings become annotations of their columns."""

    tag = "keep-header-rows"

    def apply(self, table: Table) -> Table:
        rows = table.origin.header_rows
        columns = [
            Column.of_texts(
                tr("Heading") if row.is_above else tr("Description"),
                Categories.of(unmerged(row.cells) if row.is_above else row.cells),
                Role.IGNORED,
            )
            for row in rows
        ]
        table = annotated(_with_units(table), list(table.source.by_name), *columns)
        note = Message("{n} {n:row|rows} of headings, units or descriptions kept as annotations", n=len(rows))
        return noting(table, note) if rows else table

    def label(self) -> Message:
        return Message("header rows as annotations")

    def phrases(self, edited: Table) -> tuple[Message, ...]:
        return ()


def _with_units(table: Table) -> Table:
    """So that new rows in another unit are converted or refused."""
    columns = []
    for row in table.origin.header_rows:
        for name, cell in zip(table.source.by_name, () if row.is_above else row.cells, strict=False):
            column = table.by_name.get(name)
            unit = split_unit(f"x ({cell.strip('()[]（）')})")[1] if 0 < len(cell) <= LONGEST_UNIT else ""
            if unit and column and column.numbers is not None and not column.unit:
                columns.append(replace(column, unit=unit))
    return put_columns(table, columns) if columns else table


def unmerged(cells: Sequence[str]) -> Sequence[str]:
    """A merged cell has its text in its first column only. A row that repeats its texts has true gaps."""
    if any(left and left == right for left, right in pairwise(cells)):
        return cells
    return list(accumulate(cells, lambda left, text: text or left, initial=""))[1:]


def cells_over(table: Table, row: HeaderRow, names: Sequence[str]) -> list[str]:
    """The row's cells in these columns, empty where they say "none"."""
    cells = dict(zip(table.source.by_name, row.cells, strict=False))
    return ["" if cells.get(name, "") in BLANKS else cells[name] for name in names]


def title_before(table: Table, row: HeaderRow, name: str) -> str:
    """A row that describes the samples has its own name somewhere left of the first of them."""
    names = list(table.source.by_name)
    left = row.cells[: names.index(name)] if name in names else ()
    return next((cell.strip("#!:： ") for cell in reversed(left) if cell), "")
