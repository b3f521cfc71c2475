"""Which of the top rows names the columns, and which rows of headings or units go with it.

Each rule is a function whose docstring gives its reason. The two lists at the end put them in order.
"""

import re
from functools import partial

import numpy as np

from pca_desktop.reading.cells import shown
from pca_desktop.reading.numeric_header import has_numeric_names
from pca_desktop.reading.top_rows import CellKind, TopRows
from pca_desktop.table.vocabulary import UNIT_HEADINGS, UNITS, words_of

MOST_HEADER_ROWS = 4
_UNIT_SIGN = re.compile(r"^[(\[{（].*[)\]}）]$|^.{0,6}[/%‰°℃℉$€£¥].{0,6}$|^[-–—1]$")


def find_name_row(top: TopRows) -> int | None:
    """By the first rule that gives a row. None for a table with no header."""
    answers = (rule(top) for rule in NAME_ROW_RULES)
    return next((row for row in answers if row is not None), None)


def header_around(top: TopRows, name_row: int) -> range:
    """The name row, with a row of headings above it and the rows below it that are not yet data."""
    stop = name_row + 1
    limit = min(len(top.kinds), name_row + MOST_HEADER_ROWS)
    while stop < limit and any(rule(top, stop) for rule in UNDER_NAMES_RULES) and not _is_answers(top, stop):
        stop += 1
    has_headings = name_row > 0 and _is_heading(top, name_row - 1)
    return range(name_row - has_headings, stop)


def _fullest_row_of_text_table(top: TopRows) -> int | None:
    """With no numbers to go by, the header is the first row that is nearly as full as any."""
    filled = top.kinds.astype(bool).sum(axis=1)
    return None if top.numeric.any() else int((filled >= 0.75 * filled.max()).argmax())


def _first_row_of_distinct_words(top: TopRows) -> int | None:
    """A full row of different words, over rows that hold numbers, however many of their cells say "N/F"."""
    names = top.cells(0)
    are_names = top.texts[0].mean() > 0.9 and len(set(names)) > 0.9 * len(top.columns) >= 9
    return 0 if are_names and top.anchor > 1 and (top.numbers[1 : top.anchor].sum(axis=1) > 2).all() else None


def _row_that_names_leading_columns(top: TopRows) -> int | None:
    """In an instrument's export, rows of groups start right of the annotation columns. The row under them
    that names every such column is the header, even if the samples' names in it are numbers."""
    groups = _nearest_row_of_words(top)
    if groups is None:
        return None
    leading = int(top.kinds[groups].astype(bool).argmax())
    if top.numeric[:leading].sum() < 2:
        return None
    below = range(groups + 1, len(top.kinds))
    row = next((row for row in below if top.kinds[row, :leading].any()), None)
    return row if row is not None and top.texts[row, :leading].all() else None


def _row_over_replicate_numbers(top: TopRows) -> int | None:
    """Merged names leave half their row blank, yet the numbers under them name nothing."""
    rows = range(1, min(top.anchor + 1, len(top.kinds)))
    return next((row - 1 for row in rows if _is_replicate_numbers(top, row)), None)


def _row_of_numeric_names(top: TopRows) -> int | None:
    """Years or wavelengths name the columns, unless a full row of words stands right above the data."""
    words = _nearest_row_of_words(top)
    has_names_above = words is not None and top.has_most_names(words)
    if words is not None and has_names_above and words >= top.anchor - 1:
        return None
    # Gaps in the first data row put the anchor below a header of numbers.
    first = top.anchor if has_names_above else max(top.first_data_row() - 1, 0)
    full = (row for row in range(first, top.anchor) if top.filled(row) == top.numeric.sum())
    row = next((row for row in full if top.count(row, CellKind.NUMBER) > 1), top.anchor)
    return row if has_numeric_names(top, row, has_names_above) else None


def _best_row_of_words(top: TopRows) -> int | None:
    """Of the rows of words stacked above the data, the one that best tells the columns apart."""
    lowest = _nearest_row_of_words(top)
    if lowest is None:
        return None
    stack = [lowest]  # from the bottom up
    while len(stack) < MOST_HEADER_ROWS and stack[-1] > 0 and _is_heading(top, stack[-1] - 1):
        stack.append(stack[-1] - 1)
    while len(stack) > 1 and _is_units(top, stack[0]) and top.filled(stack[1]) >= top.filled(stack[0]):
        stack.pop(0)
    return max(stack, key=partial(_merit, top))


def _row_of_some_names(top: TopRows) -> int | None:
    """A row with no numbers just above the data is the header, even if it leaves most columns unnamed."""
    row = top.first_data_row() - 1
    is_header = row >= 0 and top.filled(row) >= min(2, int(top.numeric.sum())) and not top.numbers[row].any()
    return row if is_header else None


def _nearest_row_of_words(top: TopRows) -> int | None:
    """Going up from the data. A first data row that is half words yields to full names just above it."""
    upward = range(min(top.anchor, len(top.kinds) - 1), -1, -1)
    found = next((row for row in upward if top.names_columns(row)), None)
    if found == top.anchor and top.anchor > 0 and top.has_most_names(top.anchor - 1):
        return top.anchor - 1
    return found


def _merit(top: TopRows, row: int) -> tuple[int, ...]:
    """Of two equal rows, a wide lower one describes the names, and a narrow upper one is metadata."""
    fit = int(((top.kinds[row] > 0) == top.kinds[top.anchor :].any(axis=0)).sum())
    distinct = len({cell for cell in top.cells(row, top.numeric) if not cell.endswith((":", "："))})
    return distinct, top.filled(row), fit, -row if distinct > 4 else row


def _is_heading(top: TopRows, row: int) -> bool:
    """Not a title, which has one cell at the left, nor a line of metadata."""
    filled = np.flatnonzero(top.kinds[row])
    return bool(top.filled(row) > 0 and (len(filled) > 1 or filled[0] > 0))


def _is_units(top: TopRows, row: int) -> bool:
    """A row headed "Unit", or one in which half the cells look like units."""
    corner = words_of(shown(top.columns[0][row]))
    cells = top.cells(row, top.numeric)
    # 单位 also heads a column of organisations, in a row with more names than the one above.
    if UNIT_HEADINGS.equal(corner) and row > 0 and top.has_most_names(row - 1):
        return len(set(cells)) <= len(set(top.cells(row - 1, top.numeric)))
    units = sum(cell.lower() in UNITS or bool(_UNIT_SIGN.search(cell)) for cell in cells)
    return top.count(row, CellKind.TEXT) > top.count(row, CellKind.NUMBER) and 2 * units >= len(cells)


def _is_descriptions(top: TopRows, row: int) -> bool:
    """Words over the numeric columns: a survey's questions, or the samples' groups.

    A few may be numbers, as a formula that looks up a description gives 0 where there is none.
    """
    numbers = top.count(row, CellKind.NUMBER)
    words = len(set(top.cells(row, top.numeric & top.texts[row])))
    return top.names_columns(row) and words >= 4 * numbers


def _is_answers(top: TopRows, row: int) -> bool:
    """Words that many later rows repeat, such as "1/week", are neither units nor descriptions."""
    worded = [column for column, is_text in zip(top.columns, top.texts[row], strict=True) if is_text]
    recur = [column[row + 1 :].count(column[row]) > len(column) / 8 + 2 for column in worded]
    return len(recur) >= 5 and 2 * sum(recur) > len(recur)


def _is_column_numbers(top: TopRows, row: int) -> bool:
    """(1), (2), (3) under the names, as in official tables. Bare, they may also be ratings or counts."""
    cells = top.cells(row, top.numeric)
    bare = [cell.strip("()（）") for cell in cells]
    counts = ([str(first + at) for at in range(len(bare))] for first in (1, 2, 3))
    if len(cells) < 3 or bare not in counts:
        return False
    below = top.values(range(row + 1, len(top.kinds))[:30], top.numeric)
    are_measures = (below > np.floor(below)) | (below > 100)
    return bare != cells or (len(cells) > 3 and len(below) > 4 and bool(are_measures.mean() > 0.7))


def _is_replicate_numbers(top: TopRows, row: int) -> bool:
    """1, 2, 3, 1, 2 under names that each span several columns, and units under the other names."""
    numbered = top.numeric & top.numbers[row]
    counts = top.cells(row, numbered)
    if row == 0 or len(counts) < 4 or not set(counts) <= set("123456789") or len(set(counts)) < 2:
        return False
    is_named = top.texts[row - 1, numbered]
    are_firsts_named = (is_named == (np.array(counts) == "1")).mean() >= 0.8
    below = top.values(range(row + 1, len(top.kinds))[:30], numbered)
    return bool(are_firsts_named and is_named.any() and (below > np.floor(below)).any())


def _is_dashes(top: TopRows, row: int) -> bool:
    """A line drawn under the names, or a row of units that says "none" for each."""
    return bool(re.fullmatch(r"[-–—=:][-–—=: ]*", " ".join(top.cells(row))))


NAME_ROW_RULES = (
    _fullest_row_of_text_table,
    _first_row_of_distinct_words,
    _row_that_names_leading_columns,
    _row_over_replicate_numbers,
    _row_of_numeric_names,
    _best_row_of_words,
    _row_of_some_names,
)
UNDER_NAMES_RULES = (_is_units, _is_descriptions, _is_column_numbers, _is_replicate_numbers, _is_dashes)
