"""Rows as 64-bit hashes of their cells, which are quick to compare and to pair off."""

from collections.abc import Sequence

import numpy as np

from pca_desktop.core.arrays import Ints, Mask
from pca_desktop.core.progress import checkpoint
from pca_desktop.table.table import Column, Table

LOST = -1
MIXER = np.uint64(0x9E3779B97F4A7C15)
LEVELS_AT_ONCE = 1 << 16


def match_keys(old: Ints, new: Ints, unique: bool, excluded: Mask | None = None) -> Ints:
    """For each old key, the place of its equal among the new ones. Repeated keys pair off in order."""
    checkpoint()
    old_order, new_order = np.argsort(old, kind="stable"), np.argsort(new, kind="stable")
    old, new = old[old_order], new[new_order]
    start, end = old.searchsorted(old), old.searchsorted(old, "right")
    first = new.searchsorted(old)
    copies, rank = new.searchsorted(old, "right") - first, np.arange(len(old)) - start
    certain = (end - start == 1) & (copies == 1) if unique else rank < copies
    if excluded is not None:
        # Where some of a row's twins were excluded and some have gone, nothing tells which have gone.
        tally = np.concatenate([[0], np.cumsum(excluded[old_order])])
        all_excluded = tally[end] - tally[start] == end - start
        certain &= (copies >= end - start) | all_excluded | ~excluded[old_order]
    places = np.full(len(old), LOST)
    places[old_order[certain]] = new_order[(first + rank)[certain]]
    return places


def row_keys(table: Table, names: Sequence[str], start: Ints | None = None) -> Ints:
    """A 64-bit hash of each row's cells in these columns."""
    keys = np.zeros(table.row_count, np.uint64) if start is None else start.copy()
    for name in names:
        keys ^= cell_hashes(table.by_name[name])
        for _ in range(2):  # round numbers differ only in their high bits, which one round mixes poorly
            keys ^= keys >> np.uint64(32)
            keys *= MIXER
    return keys


def cell_hashes(column: Column) -> Ints:
    """One integer for each cell: equal for equal cells, and 0 for an empty one."""
    checkpoint()
    cells: Ints = np.zeros(1, np.uint64)
    if column.numbers is not None:
        cells = ~(column.numbers + 0.0).view(np.uint64)  # adding zero makes -0.0 the same as 0.0
        if column.missing_count:
            cells[np.isnan(column.numbers)] = 0
    if column.texts is not None:
        levels = column.texts.levels
        hashes = np.zeros(len(levels) + 1, np.int64)
        for start in range(0, len(levels), LEVELS_AT_ONCE):
            some = levels[start : start + LEVELS_AT_ONCE]
            hashes[start : start + len(some)] = list(map(hash, some))
        cells = cells ^ hashes.view(np.uint64)[column.texts.codes]
    return cells
