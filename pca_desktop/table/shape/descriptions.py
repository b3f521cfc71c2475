"""Columns that describe the samples, such as those from header rows or a sample sheet."""

from collections.abc import Sequence

import numpy as np

from pca_desktop.core.messages import Message
from pca_desktop.table.table import Categories, Column, Role

MOST_NUMBERED_GROUPS = 12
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
