"""A model with a line for each source row, sorted by a permutation."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import Qt

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.table.table import Column
from pca_desktop.ui.tables.cell_model import CellModel

LEVELS_AT_ONCE = 50_000


@dataclass(frozen=True)
class Sorting:
    key: str | int  # what the model's `column_key` calls the column
    falling: bool = False


class RowsModel(CellModel):
    """Qt's row numbers are places in the view; `source_row` turns them into the table's."""

    def __init__(self) -> None:
        super().__init__()
        self.row_count = 0
        self.sorting: Sorting | None = None
        self.order: Ints | None = None  # the source rows, sorted
        self.only: Mask | None = None
        self._listed: Ints | None = None

    def column_key(self, column: int) -> str | int:
        return column

    def sort_values(self, key: str | int) -> Callable[[], Floats] | None:
        """A function for a worker that gives each source row's value; None if the column is gone."""
        raise NotImplementedError

    def source_row(self, place: int) -> int:
        return place if self._listed is None else int(self._listed[place])

    def source_rows(self, places: slice = slice(None)) -> Ints:
        return np.arange(*places.indices(self.row_count)) if self._listed is None else self._listed[places]

    def place_of_first(self, mask: Mask) -> int:
        return int((mask if self._listed is None else mask[self._listed]).argmax())

    def relist(self, columns: int | None = None) -> None:
        order, only = self.order, self.only
        if only is None:
            self._listed = order
        else:
            self._listed = np.flatnonzero(only) if order is None else order[only[order]]
        rows = self.row_count if self._listed is None else len(self._listed)
        self.reshape(rows, self.shape[1] if columns is None else columns)
        if rows:
            self.headerDataChanged.emit(Qt.Orientation.Vertical, 0, rows - 1)

    def row_heading(self, row: int) -> str:
        return str(self.source_row(row) + 1)

    def sort_mark(self, column: int) -> str:
        if self.sorting is None or self.sorting.key != self.column_key(column):
            return ""
        return " ↓" if self.sorting.falling else " ↑"


def column_sort_values(column: Column) -> Floats:
    """Text sorts by its levels' ranks, since sorting a million Python strings would hold up the window."""
    if column.numbers is not None:
        return column.numbers
    levels = column.categories.levels
    ranks = np.full(len(levels) + 1, np.nan)
    parts = np.array_split(levels, len(levels) // LEVELS_AT_ONCE + 1)
    texts = np.concatenate([part.astype(np.dtypes.StringDType()) for part in parts])
    ranks[np.argsort(texts, kind="stable")] = np.arange(len(levels))
    return ranks[column.categories.codes]
