"""Whether a row of numbers is a header of years, wavelengths or the like, and not the first row of data."""

import re
from functools import cached_property

import numpy as np

from pca_desktop.reading.cells import shown
from pca_desktop.reading.top_rows import CellKind, TopRows
from pca_desktop.table.vocabulary import IDS, SUBJECTS, words_of

ROWS_COMPARED = 30


class _Candidate:
    """The row in question. `first` holds its numbers, and `rest` those of the rows below it."""

    def __init__(self, top: TopRows, row: int) -> None:
        self.top = top
        self.row = row
        numbered = top.numeric & top.numbers[row]
        rows = row + np.flatnonzero(top.numbers[row:, numbered].any(axis=1))[:ROWS_COMPARED]
        self.rows_below = rows[1:]
        values = top.values(rows, numbered) if len(rows) else np.empty((1, 0))
        self.first = values[0]
        self.rest = values[1:]
        self.steps = np.diff(self.first)
        self.is_in_order = len(self.first) > 1 and bool((self.steps > 0).all() or (self.steps < 0).all())
        self.is_whole = bool((self.first % 1 == 0).all())

    @property
    def is_alone_whole(self) -> bool:
        return bool(self.is_whole and (self.rest % 1 > 0).mean() > 0.5)

    @cached_property
    def share_outside(self) -> float:
        """Of its numbers, far beyond the range of their columns."""
        low, high = np.fmin.reduce(self.rest), np.fmax.reduce(self.rest)
        reach = (high - low) * (1 if len(self.rest) > 5 else 10)
        return float(((self.first < low - reach) | (self.first > high + reach)).mean())


def has_numeric_names(top: TopRows, row: int, has_names_above: bool) -> bool:
    """To outweigh a full row of names further up takes a series that lies apart, under an empty row."""
    with np.errstate(all="ignore"):
        candidate = _Candidate(top, row)
        if not len(candidate.rest):
            return False
        is_series = any(rule(candidate) for rule in SERIES_RULES)
        if has_names_above:
            return is_series and _lies_apart(candidate) and not top.kinds[row - 1].any()
        return is_series or _lies_apart(candidate) or any(rule(candidate) for rule in CORNER_RULES)


def _has_even_steps(row: _Candidate) -> bool:
    """400, 410, 420, as no row below has. A short run such as 1, 2, 3 needs a further sign."""
    if not (row.is_in_order and len(row.first) > 2 and np.allclose(row.steps, row.steps[0])):
        return False
    other_steps = np.diff(row.rest)
    if np.isclose(other_steps, other_steps[:, :1]).all(axis=1).any():
        return False
    return bool(len(row.first) > 4 or row.is_alone_whole or row.share_outside > 0.5 or row.steps[0] % 5 == 0)


def _is_long_run(row: _Candidate) -> bool:
    """Eight numbers are hardly in order by chance, unless the rows below are too, as growth curves are."""
    other_steps = np.diff(row.rest)
    are_others_in_order = ((other_steps > 0).all(axis=1) | (other_steps < 0).all(axis=1)).mean() > 0.2
    return row.is_in_order and len(row.first) >= 8 and not are_others_in_order


def _is_years(row: _Candidate) -> bool:
    """Years in order, over numbers that are not all years."""
    are_years, are_others_years = (((each >= 1900) & (each <= 2100)).all() for each in (row.first, row.rest))
    return bool(row.is_in_order and row.is_whole and are_years and not are_others_years)


def _lies_apart(row: _Candidate) -> bool:
    """Far from the rows below. So is an outlier, but that is neither in order nor alone in being whole."""
    return len(row.rest) > 1 and row.share_outside > 0.6 and (row.is_in_order or row.is_alone_whole)


def _has_words_among_numbers(row: _Candidate) -> bool:
    """As in "age, 2019, 2020"."""
    return row.is_whole and row.top.count(row.row, CellKind.TEXT) > 0


def _has_blank_corner(row: _Candidate) -> bool:
    """Every row but this one starts with a label."""
    top = row.top
    has_labels = not top.numeric[0] and top.texts[row.rows_below, 0].all()
    return bool(has_labels and top.kinds[row.row, 0] == CellKind.EMPTY)


def _has_name_in_corner(row: _Candidate) -> bool:
    """It starts with "Sample" or "ID", but not with "Sample 1"."""
    corner = shown(row.top.columns[0][row.row])
    return IDS.equal(words_of(corner)) or (SUBJECTS.equal(words_of(corner)) and not re.search(r"\d", corner))


def _has_names_over_categories(row: _Candidate) -> bool:
    """Where a few words recur down three or more columns, this row has another word in each."""
    worded = [row.top.columns[at] for at in np.flatnonzero(~row.top.numeric & row.top.texts[row.row])]
    below = [{column[at] for at in row.rows_below.tolist()} for column in worded]
    pairs = zip(worded, below, strict=True)
    are_new = [column[row.row] not in words for column, words in pairs if 5 * len(words) <= len(row.rest)]
    return row.is_whole and len(are_new) >= 3 and all(are_new)


SERIES_RULES = (_has_even_steps, _is_long_run, _is_years)
CORNER_RULES = (_has_words_among_numbers, _has_blank_corner, _has_name_in_corner, _has_names_over_categories)
