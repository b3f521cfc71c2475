"""Rows of the header that were read as data."""

import numpy as np

from pca_desktop.table.meaning.false_rows import LeaveOutRows, RowKind
from pca_desktop.table.roles.evidence import spread_rows
from pca_desktop.table.table import Column, Hint, Table
from pca_desktop.table.vocabulary import YEAR_IN_A_NAME

COLUMNS_JUDGED = 60
FEWEST_CHANNELS = 10
MOST_HEADER_ROWS = 3


def find_header_rows(table: Table) -> LeaveOutRows | None:
    if table.row_count < 6 or table.origin.asked.header_row == 0:
        return None
    count = 0
    while count < MOST_HEADER_ROWS and (_is_an_axis(table, count) or _is_wording(table, count)):
        count += 1
    rows = sorted({*range(count), *_repeats_of_the_names(table)})
    if not rows:
        return None
    mask = np.zeros(table.row_count, bool)
    mask[rows] = True
    return LeaveOutRows(RowKind.HEADER, rows=table.ids_of(mask))


def _is_an_axis(table: Table, row: int) -> bool:
    """Wavenumbers under wavelengths: a row that only rises or only falls, far from all the others."""
    lines = [column.numbers for column in table.columns[-COLUMNS_JUDGED:] if column.numbers is not None]
    axis = np.array([line[row] for line in lines])
    steps = np.diff(axis[~np.isnan(axis)])
    if len(steps) < FEWEST_CHANNELS or not ((steps > 0).all() or (steps < 0).all()):
        return False
    rows = spread_rows(table.row_count - MOST_HEADER_ROWS, 200)
    others = np.array([line[MOST_HEADER_ROWS:][rows] for line in lines])
    low, high = np.fmin.reduce(others, axis=1), np.fmax.reduce(others, axis=1)
    is_far = (axis > high + 3 * (high - low)) | (axis < low - 3 * (high - low))
    are_years = all(YEAR_IN_A_NAME.search(column.name) for column in table.columns[-FEWEST_CHANNELS:])
    is_even = np.abs(steps).max() <= 3 * np.abs(steps).min()
    return bool(is_far.mean() >= 0.8 and is_even and not are_years)  # a large country also grows evenly


def _is_wording(table: Table, row: int) -> bool:
    """The questions under a survey's codes: where answers recur, this row's text never does."""
    answered = [column for column in table.columns[:COLUMNS_JUDGED] if _has_few_answers(column)]
    if len(answered) < 3 or table.row_count < 12:
        return False
    codes = (column.texts.codes for column in answered if column.texts)
    alone = sum(line[row] >= 0 and line[row] not in line[MOST_HEADER_ROWS:] for line in codes)
    has_numbers = any(
        column.numbers is not None and column.numbers[row] > -np.inf for column in table.columns
    )
    return alone >= 0.8 * len(answered) and not has_numbers


def _has_few_answers(column: Column) -> bool:
    texts = column.texts
    return (
        column.numbers is None
        and texts is not None
        and 1 < len(texts.levels) <= min(20, len(texts.codes) / 2)
    )


def _repeats_of_the_names(table: Table) -> list[int]:
    """In a table of words, where the reader has no numeric column to notice them by."""
    named = [column for column in table.columns[:COLUMNS_JUDGED] if Hint.UNNAMED not in column.hints]
    few = [column for column in named if _has_few_answers(column)]
    hits = [
        np.flatnonzero(column.texts.codes == code)
        for column in few
        if column.texts
        for code in np.flatnonzero(column.texts.levels == column.name)
    ]
    if len(hits) < max(3, 0.8 * len(few)):
        return []
    rows, counts = np.unique_counts(np.concatenate(hits))
    # In a list of ticked options a cell holds its column's name too, but then in many rows.
    repeats = rows[counts == len(hits)]
    return repeats.tolist() if len(repeats) == len(rows) else []
