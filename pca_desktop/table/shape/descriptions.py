"""Columns that describe the samples, such as those from header rows or a sample sheet."""

from collections.abc import Sequence

import numpy as np

from pca_desktop.core.messages import Message
from pca_desktop.table.shape.header_rows import cells_over, title_before, unmerged
from pca_desktop.table.spelling import means_no_value
from pca_desktop.table.table import Categories, Column, Role, Table
from pca_desktop.table.vocabulary import GROUPS, words_of

MOST_NUMBERED_GROUPS = 12
FEW_FEATURES = 100
LEADING_ROWS = 30  # where rows that describe the samples may stand
ABOUT_SAMPLES = Message("describes the samples")


def description_column(name: str, cells: Sequence[str]) -> Column:
    """Never a feature: a group if its values repeat, and numeric if it holds many different numbers."""
    column = Column.of_texts(name, Categories.of(cells), Role.IGNORED, ABOUT_SAMPLES)
    levels = column.categories.levels
    repeats = 1 < len(levels) <= 2 * (len(cells) - column.missing_count) / 3
    if len(levels) > (MOST_NUMBERED_GROUPS if repeats else 2):
        try:
            numbers = np.append(levels.astype(float), np.nan)[column.categories.codes]
        except ValueError:
            pass
        else:
            numbers[np.isinf(numbers)] = np.nan
            return Column(name, column.kind, default_role=Role.IGNORED, reason=ABOUT_SAMPLES).with_numbers(
                numbers
            )
    return Column.of_texts(name, column.categories, Role.GROUP) if repeats else column


def header_columns(table: Table, samples: Sequence[str]) -> list[Column]:
    """One for each further row of the header that tells samples apart, under that row's own name."""
    rows = ((row, cells_over(table, row, samples)) for row in table.origin.header_rows)
    return [
        description_column(title_before(table, row, samples[0]) or "Group", unmerged(cells))
        for row, cells in rows
        if len(set(unmerged(cells))) > 1
    ]


def describing_rows(rows: Sequence[Column], annotations: Sequence[Column]) -> tuple[str, ...]:
    """Of these first rows, turned, the names of those that are no measurements.

    In a short list of variables they may stand anywhere. In a long one they stand together at the top.
    """
    top = _unannotated_count(annotations)
    for at, row in enumerate(rows[:LEADING_ROWS] if len(rows) > FEW_FEATURES else ()):
        if _holds_words(row) or (at <= top + 1 and _holds_codes(row)):
            top = max(top, at + 1)
    others = (row for row in rows[top:] if _holds_words(row) or _holds_codes(row))
    chosen = (*rows[:top], *(others if len(rows) <= FEW_FEATURES else ()))
    return tuple(row.name for row in chosen)


def _unannotated_count(annotations: Sequence[Column]) -> int:
    """Rows at the top that have no m/z, length or the like, though all the features have."""
    complete = [c for c in annotations if 2 <= c.missing_count <= LEADING_ROWS]
    tops = [c.missing_count for c in complete if not any(map(c.text, range(c.missing_count)))]
    return min(tops) if tops and len(tops) == len(annotations) else 0


def _holds_words(row: Column) -> bool:
    """One word alone, such as "Filtered", stands for a missing value."""
    if row.texts is None or row.missing_count <= len(row.texts.codes) / 2:
        return False
    count = sum(not means_no_value(text) for text in row.texts.levels)
    return count > 1 or (count == 1 and _is_named_as_groups(row))


def _holds_codes(row: Column) -> bool:
    return _is_named_as_groups(row) and len(row.categories.levels) <= len(row.categories.codes) / 2


def _is_named_as_groups(row: Column) -> bool:
    """GRP and REP1 are genes."""
    name = words_of(row.name)
    is_symbol = row.name.isascii() and row.name.isupper() and len(row.name) < 5
    return len(name) <= 2 and GROUPS.equal(name[-1:]) and not is_symbol
