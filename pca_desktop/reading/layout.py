"""Where the table starts in the top rows of a grid, and what its columns are called."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import accumulate

import numpy as np

from pca_desktop.model.arrays import Floats, Mask
from pca_desktop.model.messages import Message, UserError
from pca_desktop.reading.cells import Cell, Row, means_no_value, shown, unit_of, value_of
from pca_desktop.reading.grid import columns_of
from pca_desktop.reading.vocabulary import IDS, UNIT_HEADINGS, UNITS, names_rows, words_of

COLUMNS_JUDGED = 60
MOST_HEADER_ROWS = 4
_UNIT_SIGN = re.compile(r"^[(\[{（].*[)\]}）]$|^.{0,6}[/%‰°℃℉$€£¥].{0,6}$|^[-–—1]$")


class Mark(IntEnum):
    EMPTY = 0
    NUMBER = 1
    GAP = 2  # such as n.d.
    TEXT = 3


@dataclass(frozen=True)
class Layout:
    """Rows count from 0."""

    names: list[str]  # as written: they may be blank or repeated
    name_row: int | None
    header: range  # the name row, with any rows of groups or units
    start: int
    notes: tuple[Message, ...] = ()


def find_layout(head: Sequence[Row], header_row: int | None) -> Layout:
    """`header_row` is the user's choice, as in ImportChoices."""
    if header_row and header_row > len(head):
        raise UserError("There is no row {row:d} to use as the header. Choose another row.", row=header_row)
    top = _Top(head, header_row or 0)
    name_row = top.find_name_row() if header_row is None else header_row - 1 if header_row else None
    if name_row is None:
        start = top.first_data_row()
        notes = [Message("no header row")]
        if above := int(top.marks[:start].any(axis=1).sum()):
            notes.append(Message("{n} {n:row|rows} above the table left out", n=above))
        return Layout([""] * max(map(len, head[start:]), default=0), None, range(0), start, tuple(notes))

    header = top.header_around(name_row)
    names = _joined_names(head, header, name_row)
    notes = [Message("header on row {row:d}", row=name_row + 1)] if name_row else []
    if top.numbers[name_row].any() and not top.names_columns(name_row):
        notes.append(Message("the header's numbers taken as names"))
    if header.start < name_row:
        notes.append(Message("headings above the names used only to tell columns apart"))
    if below := header.stop - name_row - 1:
        notes.append(Message("{n} {n:row|rows} of units or descriptions left out", n=below))
    body = [row for row in head[header.stop :] if len(row) > 1]
    usual = Counter(map(len, body)).most_common(1)[0][0] if body else 0
    if usual == len(names) + 1 and len(names) > 1 and names[0] and _starts_with_row_names(body, usual):
        names.insert(0, "")
        notes.append(Message("first column taken as row names"))
    elif usual == len(names) - 1 and names[0] == "#" and not any(shown(c) for r in body for c in r[usual:]):
        del names[0]  # the header was written as a comment
    elif header_row or not any(unit_of(cell) == "" for row in body for cell in row[len(names) : usual]):
        names += [""] * (usual - len(names))
    return Layout(names, name_row, header, header.stop, tuple(notes))


class _Top:
    """The top rows with each cell marked, and the first row that is surely part of the table."""

    def __init__(self, head: Sequence[Row], skipped: int) -> None:
        columns = [column for column in columns_of(head, 1) if column.count("") < len(column)]
        self.columns = columns[:: 1 + len(columns) // COLUMNS_JUDGED] or [("",) * len(head)]
        self.marks = np.array([_marks(column) for column in self.columns]).T
        self.numbers, self.texts = self.marks == Mark.NUMBER, self.marks == Mark.TEXT
        self._anchor_from(skipped)
        # A few rows of settings may stand above the real table.
        later = (row for row in range(self.anchor + 1, len(head)) if self.names_columns(row))
        if (row := next(later, None)) and not skipped and not self.numbers[row - 1].any():
            before, after = self.numbers[:row].any(axis=1).sum(), self.numbers[row:].any(axis=1).sum()
            repeated = self._cells(row) in map(self._cells, range(row))
            if after > 3 * before and self.numbers[:row].sum() <= 30 and not repeated:
                self._anchor_from(row)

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

    def _cells(self, row: int, among: Mask | None = None) -> list[str]:
        chosen = range(len(self.columns)) if among is None else np.flatnonzero(among)
        return [text for at in chosen if (text := shown(self.columns[at][row]))]

    def _count(self, row: int, *marks: Mark) -> int:
        """Among the numeric columns."""
        return sum(mark in marks for mark in self.marks[row, self.numeric].tolist())

    def names_columns(self, row: int) -> bool:
        # Nd, Na and x are names too, though in a row of data they mean "no value".
        words = self._count(row, Mark.TEXT, Mark.GAP)
        return self._count(row, Mark.TEXT) > 0 and words >= max(self.numeric.sum() / 2, 1)

    def find_name_row(self) -> int | None:
        if not self.numeric.any():
            return int(self.marks.astype(bool).sum(axis=1).argmax())
        above = range(min(self.anchor, len(self.marks) - 1), -1, -1)
        found = next((row for row in above if self.names_columns(row)), None)
        if found == self.anchor:
            found = next((row for row in above[1:2] if self._is_complete(row)), found)
        if found is None or not self._is_complete(found) or found < self.anchor - 1:
            has_names = found is not None and self._is_complete(found)
            # Gaps in the first data row put the anchor below a header of numbers.
            first = self.anchor if has_names else max(self.first_data_row() - 1, 0)
            full = (row for row in range(first, self.anchor) if self._fill(row) == self.numeric.sum())
            row = next((row for row in full if self._count(row, Mark.NUMBER) > 1), self.anchor)
            if self._has_numeric_names(row, has_names):
                return row
        if found is None:
            return self._partial_header()
        stack = [found]
        while len(stack) < MOST_HEADER_ROWS and stack[-1] > 0 and self._is_heading(stack[-1] - 1):
            stack.append(stack[-1] - 1)
        while len(stack) > 1 and self._is_units(stack[0]) and self._fill(stack[1]) >= self._fill(stack[0]):
            stack.pop(0)
        return max(stack, key=self._merit)

    def _partial_header(self) -> int | None:
        """A row just above the data that names only some of the numeric columns."""
        row = self.first_data_row() - 1
        is_header = row >= 0 and self._fill(row) >= min(2, self.numeric.sum()) and not self.numbers[row].any()
        return row if is_header else None

    def _fill(self, row: int) -> int:
        return int(self.numeric.sum()) - self._count(row, Mark.EMPTY)

    def _is_complete(self, row: int) -> bool:
        return self._count(row, Mark.TEXT) > 0 and self._fill(row) >= 0.75 * self.numeric.sum()

    def _merit(self, row: int) -> tuple[int, ...]:
        """Of two equal rows, a wide lower one describes the names, and a narrow upper one is metadata."""
        fit = int(((self.marks[row] > 0) == self.marks[self.anchor :].any(axis=0)).sum())
        distinct = len({cell for cell in self._cells(row, self.numeric) if not cell.endswith((":", "："))})
        return distinct, self._fill(row), fit, -row if distinct > 4 else row

    def _is_heading(self, row: int) -> bool:
        """Not a title, which has one cell at the left, nor a line of metadata."""
        filled = np.flatnonzero(self.marks[row])
        return self._fill(row) > 0 and (len(filled) > 1 or filled[0] > 0)

    def _is_units(self, row: int) -> bool:
        corner = words_of(shown(self.columns[0][row]))
        cells = self._cells(row, self.numeric)
        # 单位 also heads a column of organisations, in a row with more names than the one above.
        if UNIT_HEADINGS.equal(corner) and row > 0 and self._is_complete(row - 1):
            return len(set(cells)) <= len(set(self._cells(row - 1, self.numeric)))
        units = sum(cell.lower() in UNITS or bool(_UNIT_SIGN.search(cell)) for cell in cells)
        return self._count(row, Mark.TEXT) > self._count(row, Mark.NUMBER) and 2 * units >= len(cells)

    def _numbers_columns(self, row: int) -> bool:
        """(1), (2), (3) under the names, as in official tables. Bare, they may also be ratings or counts."""
        cells = self._cells(row, self.numeric)
        bare = [cell.strip("()（）") for cell in cells]
        counts = ([str(first + at) for at in range(len(bare))] for first in (1, 2, 3))
        if len(cells) < 3 or bare not in counts:
            return False
        below = self._values(range(row + 1, len(self.marks))[:30], self.numeric)
        are_measures = (below > np.floor(below)) | (below > 100)
        return bare != cells or (len(cells) > 3 and len(below) > 4 and bool(are_measures.mean() > 0.7))

    def _values(self, rows: Iterable[int], among: Mask) -> Floats:
        """Before the decimal mark is known."""
        cells = [[self.columns[at][row] for at in np.flatnonzero(among)] for row in rows]
        point, comma = (np.array([[value_of(cell, mark) for cell in row] for row in cells]) for mark in ".,")
        return np.where(np.isnan(point), comma, point)

    def _has_numeric_names(self, row: int, has_names_above: bool) -> bool:
        """Years, wavelengths or the like, rather than the first row of data."""
        numbered = self.numeric & self.numbers[row]
        rows = row + np.flatnonzero(self.numbers[row:, numbered].any(axis=1))[:30]
        if len(rows) < 2:
            return False
        values = self._values(rows, numbered)
        with np.errstate(all="ignore"):
            is_series, is_apart = _compare_first_row(values[0], values[1:])
            are_whole = (values[0] % 1 == 0).all()
        if has_names_above:
            return is_series and is_apart and not self.marks[row - 1].any()
        labels = ~self.numeric & self.texts[rows[1:]].all(axis=0)
        corner = words_of(shown(self.columns[0][row]))
        has_corner = (
            (self._count(row, Mark.TEXT) > 0 and are_whole)
            or (self.marks[row, 0] == Mark.EMPTY and bool(self.marks[rows[1:], 0].all()) and labels[0])
            or (not re.search(r"\d", shown(self.columns[0][row])) and names_rows(corner))
            or IDS.equal(corner)
        )
        return is_series or is_apart or bool(has_corner)

    def first_data_row(self) -> int:
        if self.anchor == len(self.marks):
            return 0
        row = self.anchor
        while row > 0 and self._count(row - 1, Mark.NUMBER) and not self._count(row - 1, Mark.TEXT):
            row -= 1
        return row

    def header_around(self, name_row: int) -> range:
        start, stop = name_row, name_row + 1
        while stop < min(len(self.marks), name_row + MOST_HEADER_ROWS) and (
            self._is_units(stop)
            or (self.names_columns(stop) and not self._count(stop, Mark.NUMBER))
            or self._numbers_columns(stop)
            or re.fullmatch(r"[-–—=:][-–—=: ]*", " ".join(self._cells(stop)))  # a rule, or "no unit"
        ):
            stop += 1
        if start > 0 and self._is_heading(start - 1):
            start -= 1
        return range(start, stop)


def _marks(column: Sequence[Cell]) -> list[int]:
    """A number with a unit counts only if its column repeats that unit: "900 nm" alone is a name."""
    units = list(map(unit_of, column))
    repeats = Counter(units)
    counted = {"", *(unit for unit, count in repeats.items() if unit and count > max(1, repeats[""]))}
    return [
        Mark.NUMBER if unit in counted else _word_mark(shown(cell))
        for cell, unit in zip(column, units, strict=True)
    ]


def _word_mark(text: str) -> Mark:
    return Mark.EMPTY if not text else Mark.GAP if means_no_value(text) else Mark.TEXT


def _compare_first_row(first: Floats, rest: Floats) -> tuple[bool, bool]:
    """Whether it runs in order as no row below does, and whether it lies far from them all."""
    steps, other_steps = np.diff(first), np.diff(rest)
    in_order = len(first) > 1 and bool((steps > 0).all() or (steps < 0).all())
    others_in_order = ((other_steps > 0).all(axis=1) | (other_steps < 0).all(axis=1)).mean() > 0.2
    is_even = in_order and len(first) > 2 and np.allclose(steps, steps[0])
    others_even = np.isclose(other_steps, other_steps[:, :1]).all(axis=1).any()
    low, high = np.fmin.reduce(rest), np.fmax.reduce(rest)
    reach = (high - low) * (1 if len(rest) > 5 else 10)
    outside = ((first < low - reach) | (first > high + reach)).mean()
    whole = bool((first % 1 == 0).all())
    alone_whole = whole and (rest % 1 > 0).mean() > 0.5
    are_years = in_order and whole and bool(((first >= 1900) & (first <= 2100)).all())
    is_telling = len(first) > 4 or alone_whole or outside > 0.5 or (is_even and steps[0] % 5 == 0)
    is_series = (
        (is_even and not others_even and is_telling)
        or (in_order and len(first) >= 8 and not others_in_order)
        or (are_years and not ((rest >= 1900) & (rest <= 2100)).all())
    )
    return bool(is_series), bool(len(rest) > 1 and outside > 0.6 and (in_order or alone_whole))


def _joined_names(head: Sequence[Row], header: range, name_row: int) -> list[str]:
    """A blank or repeated name borrows from the other header rows."""
    width = max(len(head[row]) for row in header)
    names = _header_texts(head[name_row], width)
    for row in header:
        if row == name_row:
            continue
        texts, repeats = _header_texts(head[row], width), Counter(names)
        # A merged cell has its text in its first column only.
        spread = list(accumulate(texts, lambda left, text: text or left, initial=""))[1:]
        for at, name in enumerate(names):
            if not name:
                names[at] = texts[at]
            elif repeats[name] > 1:
                names[at] = (f"{spread[at]} {name}" if row < name_row else f"{name} {texts[at]}").strip()
    return names


def _header_texts(row: Row, width: int) -> list[str]:
    texts = [text if text.isprintable() else " ".join(text.split()) for text in map(shown, row)]
    return texts + [""] * (width - len(row))


def _starts_with_row_names(body: Sequence[Row], width: int) -> bool:
    """As R writes them: one more cell in every row than in the header."""
    rows = [row for row in body if len(row) == width]
    return len({row[0] for row in rows}) == len(rows) and any(shown(row[-1]) for row in rows)
