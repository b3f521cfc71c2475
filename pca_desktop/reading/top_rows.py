"""The top rows of a grid, with each cell marked as a number, a word or neither."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import IntEnum

import numpy as np

from pca_desktop.core.arrays import Floats, Mask
from pca_desktop.reading.cells import Cell, Row, is_surely_flag, shown, split_flag, unit_of, value_of
from pca_desktop.reading.grid import columns_of
from pca_desktop.table.spelling import means_no_value

COLUMNS_JUDGED = 60


class Mark(IntEnum):
    EMPTY = 0
    NUMBER = 1
    GAP = 2  # such as n.d.
    TEXT = 3


class TopRows:
    """`anchor` is the first row that is surely part of the table, and `numeric` its columns of numbers."""

    def __init__(self, head: Sequence[Row], skipped: int) -> None:
        columns = [column for column in columns_of(head, 1) if column.count("") < len(column)]
        self.columns = columns[:: 1 + len(columns) // COLUMNS_JUDGED] or [("",) * len(head)]
        self.marks = np.array([_marks(column) for column in self.columns]).T
        self._mark_lone_amounts()
        self.numbers = self.marks == Mark.NUMBER
        self.texts = self.marks == Mark.TEXT
        self._anchor_from(skipped)
        # A few rows of settings may stand above the real table.
        later = (row for row in range(self.anchor + 1, len(head)) if self.names_columns(row))
        if (row := next(later, None)) and not skipped and not self.numbers[row - 1].any():
            before, after = self.numbers[:row].any(axis=1).sum(), self.numbers[row:].any(axis=1).sum()
            repeated = self.cells(row) in map(self.cells, range(row))
            if after > 3 * before and self.numbers[:row].sum() <= 30 and not repeated:
                self._anchor_from(row)

    def _mark_lone_amounts(self) -> None:
        """Under a name, and in a row that has numbers, a lone 39.6% or 5 mg is a number and not a name."""
        is_text = self.marks == Mark.TEXT
        is_under_text = np.cumsum(is_text, axis=0) > 1
        has_numbers = (self.marks == Mark.NUMBER).any(axis=1, keepdims=True)
        mostly_numbers = (self.marks == Mark.NUMBER).sum(axis=0) >= is_text.sum(axis=0) - 1
        for row, at in np.argwhere(is_text & is_under_text & has_numbers & mostly_numbers).tolist():
            if unit_of(self.columns[at][row]):
                self.marks[row, at] = Mark.NUMBER

    def _anchor_from(self, first: int) -> None:
        counts = self.numbers[first:].sum(axis=1)
        # Weighted by cells, so that many short lines of metadata do not outvote the table.
        typical = np.median(np.repeat(counts, counts)) if counts.any() else 1
        full = first + np.flatnonzero(counts > typical / 2)
        alike = (self.numbers[full[:-1]] & self.numbers[full[1:]]).sum(axis=1) >= typical / 2
        followed = full[:-1][alike & (np.diff(full) <= 3)]
        self.anchor = int(next(iter([*followed, *full]), len(self.marks)))
        rows = full[full >= self.anchor]
        self.numeric: Mask = self.numbers[rows].sum(axis=0) > self.texts[rows].sum(axis=0)
        # A header such as "ID, age, 2019, 2020" is itself mostly numbers.
        if len(rows) > 1:
            self.numeric |= self.numbers[rows[1:]].all(axis=0)

    def cells(self, row: int, among: Mask | None = None) -> list[str]:
        chosen = range(len(self.columns)) if among is None else np.flatnonzero(among)
        return [text for at in chosen if (text := shown(self.columns[at][row]))]

    def count(self, row: int, *marks: Mark) -> int:
        """Among the numeric columns."""
        return sum(map(self.marks[row, self.numeric].tolist().count, marks))

    def names_columns(self, row: int) -> bool:
        # Nd, Na and x are names too, though in a row of data they mean "no value".
        words = self.count(row, Mark.TEXT, Mark.GAP)
        return self.count(row, Mark.TEXT) > 0 and words >= max(self.numeric.sum() / 2, 1)

    def filled(self, row: int) -> int:
        return int(self.numeric.sum()) - self.count(row, Mark.EMPTY)

    def has_most_names(self, row: int) -> bool:
        return self.count(row, Mark.TEXT) > 0 and self.filled(row) >= 0.75 * self.numeric.sum()

    def values(self, rows: Iterable[int], among: Mask) -> Floats:
        """Before the decimal mark is known."""
        cells = [[self.columns[at][row] for at in np.flatnonzero(among)] for row in rows]
        point, comma = (np.array([[value_of(cell, mark) for cell in row] for row in cells]) for mark in ".,")
        return np.where(np.isnan(point), comma, point)

    def first_data_row(self) -> int:
        if self.anchor == len(self.marks):
            return 0
        row = self.anchor
        while row > 0 and self.count(row - 1, Mark.NUMBER) and not self.count(row - 1, Mark.TEXT):
            row -= 1
        return row


def _marks(column: Sequence[Cell]) -> list[int]:
    """A number with a unit counts only if its column repeats that unit: "900 nm" alone is a name."""
    units = [_unit_without_flag(cell) for cell in column]
    repeats = Counter(units)
    counted = {"", *(unit for unit, count in repeats.items() if unit and count > max(1, repeats[""]))}
    return [
        Mark.NUMBER if unit in counted else _word_mark(shown(cell))
        for cell, unit in zip(column, units, strict=True)
    ]


def _unit_without_flag(cell: Cell) -> str | None:
    unit = unit_of(cell)
    return "" if unit and is_surely_flag(split_flag(str(cell))[1]) else unit


def _word_mark(text: str) -> Mark:
    return Mark.EMPTY if not text else Mark.GAP if means_no_value(text) else Mark.TEXT
