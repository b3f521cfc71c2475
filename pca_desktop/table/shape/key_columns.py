"""Put in order the columns that say what each row is: several in one, or written only once for a block."""

from dataclasses import dataclass

import numpy as np

from pca_desktop.core.messages import Message
from pca_desktop.table.edit import TableEdit, edited
from pca_desktop.table.editing import free_name, noting, put_columns, with_columns
from pca_desktop.table.roles import with_roles
from pca_desktop.table.shape.row_filter import FilterRows
from pca_desktop.table.table import Categories, Column, Role, Table

KEY_COLUMNS = 3


@dataclass(frozen=True)
class SplitColumn(TableEdit):
    """Into one column for each of `names`, at its commas."""

    tag = "split-column"
    column: str
    names: tuple[str, ...]

    def apply(self, table: Table) -> Table:
        joined = table.column(self.column).categories
        parts = [[*level.split(","), *[""] * len(self.names)] for level in joined.levels]
        columns = []
        for at, name in enumerate(self.names):
            texts = Categories.of(each[at].strip() for each in parts).spread_over(joined.codes)
            columns.append(Column.of_texts(free_name(name, table.by_name), texts, Role.GROUP))
        others = (column for column in table.columns if column.name != self.column)
        split = with_roles(with_columns(table, [*columns, *others]))
        return noting(split, Message("the first column split into {names}", names=self.names))

    def label(self) -> Message:
        return Message("first column split")


@dataclass(frozen=True)
class FillDown(TableEdit):
    """An empty cell of these columns repeats the one above."""

    tag = "fill-down"
    columns: tuple[str, ...]

    def apply(self, table: Table) -> Table:
        columns = []
        for name in self.columns:
            texts = table.column(name).categories
            last_filled = np.maximum.accumulate(np.where(texts.codes >= 0, np.arange(table.row_count), 0))
            columns.append(Column.of_texts(name, texts.take(last_filled), Role.GROUP))
        note = Message("empty cells filled from above in {names}", names=self.columns)
        return noting(put_columns(table, columns), note)

    def label(self) -> Message:
        return Message("labels filled down")


def decide_split(table: Table) -> list[TableEdit]:
    r"""Eurostat heads its first column `unit,sex,geo\time`, and may give every figure in several units."""
    first = table.columns[0]
    keys, stroke, _ = first.name.partition("\\")
    names = tuple(keys.split(","))
    if (
        not stroke
        or len(names) < 2
        or first.numbers is not None
        or first.text(0).count(",") != len(names) - 1
    ):
        return []
    split = SplitColumn(first.name, names)
    unit = edited(table, [split]).by_name.get("unit")
    if unit is None or len(unit.categories.levels) < 2:
        return [split]
    # Units that only follow from the indicator are no choice to make.
    at = names.index("unit")
    others = {
        (*parts[:at], *parts[at + 1 :]) for parts in (text.split(",") for text in first.categories.levels)
    }
    is_repeated = len(others) <= 0.75 * table.row_count
    return [split, FilterRows(unit.name, (unit.text(0),))] if is_repeated else [split]


def decide_fill_down(table: Table) -> list[TableEdit]:
    """Blocks of equal length, each labelled in its first row only."""

    def labels_blocks(column: Column) -> bool:
        if column.numbers is not None or column.missing_count < table.row_count / 2:
            return False
        starts = np.flatnonzero(column.categories.codes >= 0)
        lengths = np.diff([*starts, table.row_count])
        return len(starts) > 1 and starts[0] == 0 and np.ptp(lengths) <= lengths.max() / 4

    names = tuple(column.name for column in table.columns[:KEY_COLUMNS] if labels_blocks(column))
    return [FillDown(names)] if names else []
