"""The top rows of a grid, with each cell classed as a number, a word or neither."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import IntEnum

import numpy as np

from pca_desktop.core.arrays import Floats, Mask
from pca_desktop.reading.cells import Cell, Row, is_surely_flag, shown, split_flag, unit_of, value_of
from pca_desktop.reading.grid import columns_of
from pca_desktop.table.spelling import means_no_value

COLUMNS_JUDGED = 60


class CellKind(IntEnum):
    EMPTY = 0
    NUMBER = 1
    GAP = 2  # such as n.d.
    TEXT = 3


class TopRows:
    """`anchor` is the first row that is surely part of the table, and `numeric` its columns of numbers."""

    def __init__(self, head: Sequence[Row], skipped: int) -> None:
        """The first `skipped` rows are known not to be data."""
        columns = [column for column in columns_of(head, 1) if column.count("") < len(column)]
        # An odd step does not fall in with alternating values and flags.
        self.columns = columns[:: (1 + len(columns) // COLUMNS_JUDGED) | 1] or [("",) * len(head)]
        self.kinds = np.array([_kinds(column) for column in self.columns]).T
        self._count_lone_amounts()
        self.numbers = self.kinds == CellKind.NUMBER
        self.texts = self.kinds == CellKind.TEXT
        self._anchor_from(skipped)
        if not skipped and (row := self._header_under_settings()):
            self._anchor_from(row)

    def _header_under_settings(self) -> int | None:
        """A few rows of an instrument's settings may stand above the real table."""
        later = (row for row in range(self.anchor + 1, len(self.kinds)) if self.names_columns(row))
        row = next(later, None)
        if not row or self.numbers[row - 1].any():
            return None
        has_numbers = self.numbers.any(axis=1)
        are_few = has_numbers[row:].sum() > 3 * has_numbers[:row].sum() and self.numbers[:row].sum() <= 30
        is_repeated = self.cells(row) in map(self.cells, range(row))
        return row if are_few and not is_repeated else None

    def _count_lone_amounts(self) -> None:
        """Under a name, and in a row that has numbers, a lone 39.6% or 5 mg is a number and not a name."""
        is_text = self.kinds == CellKind.TEXT
        is_under_text = np.cumsum(is_text, axis=0) > 1
        has_numbers = (self.kinds == CellKind.NUMBER).any(axis=1, keepdims=True)
        mostly_numbers = (self.kinds == CellKind.NUMBER).sum(axis=0) >= is_text.sum(axis=0) - 1
        for row, at in np.argwhere(is_text & is_under_text & has_numbers & mostly_numbers).tolist():
            if unit_of(self.columns[at][row]):
                self.kinds[row, at] = CellKind.NUMBER

    def _anchor_from(self, first: int) -> None:
        """The anchor is the first row full of numbers that is soon followed by another like it."""
        counts = self.numbers[first:].sum(axis=1)
        # Weighted by cells, so that many short lines of metadata do not outvote the table.
        typical = np.median(np.repeat(counts, counts)) if counts.any() else 1
        full = first + np.flatnonzero(counts > typical / 2)
        alike = (self.numbers[full[:-1]] & self.numbers[full[1:]]).sum(axis=1) >= typical / 2
        followed = full[:-1][alike & (np.diff(full) <= 3)]
        self.anchor = int(next(iter([*followed, *full]), len(self.kinds)))
        rows = full[full >= self.anchor]
        self.numeric: Mask = self.numbers[rows].sum(axis=0) > self.texts[rows].sum(axis=0)
        # A header such as "ID, age, 2019, 2020" is itself mostly numbers.
        if len(rows) > 1:
            self.numeric |= self.numbers[rows[1:]].all(axis=0)

    def cells(self, row: int, among: Mask | None = None) -> list[str]:
        """Those that are not empty."""
        chosen = range(len(self.columns)) if among is None else np.flatnonzero(among)
        return [text for at in chosen if (text := shown(self.columns[at][row]))]

    def count(self, row: int, *kinds: CellKind) -> int:
        """Among the numeric columns."""
        return sum(map(self.kinds[row, self.numeric].tolist().count, kinds))

    def names_columns(self, row: int) -> bool:
        """Whether half the numeric columns have a word here."""
        # Nd, Na and x are names too, though in a row of data they mean "no value".
        words = self.count(row, CellKind.TEXT, CellKind.GAP)
        return bool(self.count(row, CellKind.TEXT) > 0 and words >= max(self.numeric.sum() / 2, 1))

    def filled(self, row: int) -> int:
        """How many numeric columns have a cell here."""
        return int(self.numeric.sum()) - self.count(row, CellKind.EMPTY)

    def has_most_names(self, row: int) -> bool:
        """Whether the row has a word, and leaves few numeric columns empty."""
        return bool(self.count(row, CellKind.TEXT) > 0 and self.filled(row) >= 0.75 * self.numeric.sum())

    def values(self, rows: Iterable[int], among: Mask) -> Floats:
        """Before the decimal mark is known."""
        cells = [[self.columns[at][row] for at in np.flatnonzero(among)] for row in rows]
        point, comma = (np.array([[value_of(cell, mark) for cell in row] for row in cells]) for mark in ".,")
        return np.where(np.isnan(point), comma, point)

    def first_data_row(self) -> int:
        """The anchor, or the first of the sparse rows of numbers just above it."""
        if self.anchor == len(self.kinds):
            return 0
        row = self.anchor
        while row > 0 and self.count(row - 1, CellKind.NUMBER) and not self.count(row - 1, CellKind.TEXT):
            row -= 1
        return row


def _kinds(column: Sequence[Cell]) -> list[int]:
    """A number with a unit counts only if its column repeats that unit: "900 nm" alone is a name."""
    units = [_unit_without_flag(cell) for cell in column]
    repeats = Counter(units)
    counted = {"", *(unit for unit, count in repeats.items() if unit and count > max(1, repeats[""]))}
    return [
        CellKind.NUMBER if unit in counted else _kind_of_text(shown(cell))
        for cell, unit in zip(column, units, strict=True)
    ]


def _unit_without_flag(cell: Cell) -> str | None:
    unit = unit_of(cell)
    return "" if unit != "" and is_surely_flag(split_flag(str(cell))[1]) else unit


def _kind_of_text(text: str) -> CellKind:
    return CellKind.EMPTY if not text else CellKind.GAP if means_no_value(text) else CellKind.TEXT
