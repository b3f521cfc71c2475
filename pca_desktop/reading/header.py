"""Which of the top rows names the columns, and which rows of headings or units go with it."""

import re
from functools import partial

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.reading.cells import shown
from pca_desktop.reading.top_rows import Mark, TopRows
from pca_desktop.table.vocabulary import IDS, SUBJECTS, UNIT_HEADINGS, UNITS, words_of

MOST_HEADER_ROWS = 4
_UNIT_SIGN = re.compile(r"^[(\[{（].*[)\]}）]$|^.{0,6}[/%‰°℃℉$€£¥].{0,6}$|^[-–—1]$")


def find_name_row(top: TopRows) -> int | None:
    """The nearest row of words above the data, unless a row of numbers, such as years, is the header."""
    if not top.numeric.any():
        return int(top.marks.astype(bool).sum(axis=1).argmax())
    above = range(min(top.anchor, len(top.marks) - 1), -1, -1)
    found = next((row for row in above if top.names_columns(row)), None)
    if found == top.anchor:
        found = next((row for row in above[1:2] if top.has_most_names(row)), found)
    if found is None or not top.has_most_names(found) or found < top.anchor - 1:
        has_names = found is not None and top.has_most_names(found)
        # Gaps in the first data row put the anchor below a header of numbers.
        first = top.anchor if has_names else max(top.first_data_row() - 1, 0)
        full = (row for row in range(first, top.anchor) if top.filled(row) == top.numeric.sum())
        row = next((row for row in full if top.count(row, Mark.NUMBER) > 1), top.anchor)
        if _has_numeric_names(top, row, has_names):
            return row
    if found is None:
        return _partial_header(top)
    stack = [found]  # of the rows that could hold the names, from the bottom up
    while len(stack) < MOST_HEADER_ROWS and stack[-1] > 0 and _is_heading(top, stack[-1] - 1):
        stack.append(stack[-1] - 1)
    while len(stack) > 1 and _is_units(top, stack[0]) and top.filled(stack[1]) >= top.filled(stack[0]):
        stack.pop(0)
    return max(stack, key=partial(_merit, top))


def header_around(top: TopRows, name_row: int) -> range:
    start, stop = name_row, name_row + 1
    while stop < min(len(top.marks), name_row + MOST_HEADER_ROWS) and (
        _is_units(top, stop)
        or (top.names_columns(stop) and not top.count(stop, Mark.NUMBER))
        or _is_column_numbers(top, stop)
        or re.fullmatch(r"[-–—=:][-–—=: ]*", " ".join(top.cells(stop)))  # a rule, or "no unit"
    ):
        stop += 1
    if start > 0 and _is_heading(top, start - 1):
        start -= 1
    return range(start, stop)


def _partial_header(top: TopRows) -> int | None:
    """A row just above the data that names only some of the numeric columns."""
    row = top.first_data_row() - 1
    is_header = row >= 0 and top.filled(row) >= min(2, top.numeric.sum()) and not top.numbers[row].any()
    return row if is_header else None


def _merit(top: TopRows, row: int) -> tuple[int, ...]:
    """Of two equal rows, a wide lower one describes the names, and a narrow upper one is metadata."""
    fit = int(((top.marks[row] > 0) == top.marks[top.anchor :].any(axis=0)).sum())
    distinct = len({cell for cell in top.cells(row, top.numeric) if not cell.endswith((":", "："))})
    return distinct, top.filled(row), fit, -row if distinct > 4 else row


def _is_heading(top: TopRows, row: int) -> bool:
    """Not a title, which has one cell at the left, nor a line of metadata."""
    filled = np.flatnonzero(top.marks[row])
    return top.filled(row) > 0 and (len(filled) > 1 or filled[0] > 0)


def _is_units(top: TopRows, row: int) -> bool:
    corner = words_of(shown(top.columns[0][row]))
    cells = top.cells(row, top.numeric)
    # 单位 also heads a column of organisations, in a row with more names than the one above.
    if UNIT_HEADINGS.equal(corner) and row > 0 and top.has_most_names(row - 1):
        return len(set(cells)) <= len(set(top.cells(row - 1, top.numeric)))
    units = sum(cell.lower() in UNITS or bool(_UNIT_SIGN.search(cell)) for cell in cells)
    return top.count(row, Mark.TEXT) > top.count(row, Mark.NUMBER) and 2 * units >= len(cells)


def _is_column_numbers(top: TopRows, row: int) -> bool:
    """(1), (2), (3) under the names, as in official tables. Bare, they may also be ratings or counts."""
    cells = top.cells(row, top.numeric)
    bare = [cell.strip("()（）") for cell in cells]
    counts = ([str(first + at) for at in range(len(bare))] for first in (1, 2, 3))
    if len(cells) < 3 or bare not in counts:
        return False
    below = top.values(range(row + 1, len(top.marks))[:30], top.numeric)
    are_measures = (below > np.floor(below)) | (below > 100)
    return bare != cells or (len(cells) > 3 and len(below) > 4 and bool(are_measures.mean() > 0.7))


def _has_numeric_names(top: TopRows, row: int, has_names_above: bool) -> bool:
    """Years, wavelengths or the like, rather than the first row of data."""
    numbered = top.numeric & top.numbers[row]
    rows = row + np.flatnonzero(top.numbers[row:, numbered].any(axis=1))[:30]
    if len(rows) < 2:
        return False
    values = top.values(rows, numbered)
    with np.errstate(all="ignore"):
        is_series, is_apart = _compare_first_row(values[0], values[1:])
        are_whole = (values[0] % 1 == 0).all()
    if has_names_above:
        return is_series and is_apart and not top.marks[row - 1].any()
    labels = ~top.numeric & top.texts[rows[1:]].all(axis=0)
    corner = words_of(shown(top.columns[0][row]))
    has_corner = (
        (top.count(row, Mark.TEXT) > 0 and are_whole)
        or (top.marks[row, 0] == Mark.EMPTY and bool(top.marks[rows[1:], 0].all()) and labels[0])
        or (not re.search(r"\d", shown(top.columns[0][row])) and SUBJECTS.equal(corner))
        or IDS.equal(corner)
    )
    return is_series or is_apart or bool(has_corner)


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
