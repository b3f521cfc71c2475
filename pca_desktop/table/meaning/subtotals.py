"""Subtotals that no word gives away: rows such as "North", each the sum or mean of the rows beside it.

One such row could be chance. They count only if they recur, and part most of the table into groups.
"""

from typing import NamedTuple

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.progress import checkpoint
from pca_desktop.table.roles.evidence import last_places

GROUP_SIZES = (40, 500)  # the largest tried at first, and at all
MOST_LOOSE_ROWS = 4  # between groups: a grand total, or cities that belong to no province
CHANCE_OF_ONE, CHANCE_OF_ALL = 0.02, 1e-7


class Group(NamedTuple):
    """Its members are the rows from `first` up to `total`."""

    first: int
    total: int
    chance: float  # that an ordinary row would match so well


def find_subtotals(numbers: Floats, rows: Ints) -> list[tuple[int, int]]:
    """Each subtotal among `rows`, with the member next to it."""
    steps = last_places(numbers[:, rows[: GROUP_SIZES[-1]]])[:, None]
    for ordered in (rows, rows[::-1]):  # subtotals under their groups, then above them
        for are_means in (False, True):
            groups = _groups(numbers, ordered, steps, are_means)
            if _are_convincing(numbers, ordered, groups):
                totals = [group.total for group in groups] + _groups_of_one(numbers, ordered, groups)
                return [(int(ordered[at]), int(ordered[at - 1])) for at in totals]
    return []


def _groups(numbers: Floats, rows: Ints, steps: Floats, are_means: bool) -> list[Group]:
    """One after another from the top, for as long as there are any."""
    groups: list[Group] = []
    while True:
        checkpoint()
        start = groups[-1].total + 1 if groups else 0
        firsts = range(start, len(rows) - 2)[: MOST_LOOSE_ROWS + 1]
        found = (
            Group(first, first + match[0], match[1])
            for size in GROUP_SIZES
            for first in firsts
            if (match := _first_subtotal(numbers[:, rows[first : first + size + 1]], steps, are_means))
        )
        if not (group := next(found, None)):
            return groups
        groups.append(group)


def _first_subtotal(window: Floats, steps: Floats, are_means: bool) -> tuple[int, float] | None:
    """The first row that sums up all those before it, two or more, and the chance of that."""
    values, counts = window[:, 2:], np.cumsum(~np.isnan(window), axis=1)[:, 1:-1]
    sums = np.nancumsum(window, axis=1)[:, 1:-1]
    rounding = steps * (1 if are_means else (1 + np.sqrt(counts)) / 2) + 1e-9 * np.abs(values)
    matches = (np.abs(values - (sums / counts if are_means else sums)) <= rounding) & (counts > 0)
    if matches.sum(axis=0).max() < 2:
        return None
    low, high = (extreme.accumulate(window, axis=1)[:, 1:-1] for extreme in (np.fmin, np.fmax))
    scatter = (high - low) / 4 if are_means else np.abs(values) / 2
    # Rates are not added up, but lie among those of the members. One column may be a code or a rank.
    misfits = ~matches & (~np.isnan(values) if are_means else (values < low) | (values > high))
    alone = np.where(matches, np.fmin(rounding / scatter, 1), 1)  # each column's chance of its match
    places = np.arange(2, window.shape[1])  # the further down, the more rows have had a try
    is_telling = ((alone < 1).sum(axis=0) >= 2) & (places * alone.prod(axis=0) < CHANCE_OF_ONE)
    for at in np.flatnonzero(is_telling & (misfits.sum(axis=0) <= 1)).tolist():
        chance = (at + 2) * _chance(window[matches[:, at], : at + 3], alone[matches[:, at], at])
        is_centre_point = are_means and at > 0 and np.allclose(values[:, at], (low + high)[:, at] / 2)
        if chance < CHANCE_OF_ONE and not is_centre_point:
            return at + 2, chance
    return None


def _chance(columns: Floats, alone: Floats) -> float:
    """That all the columns match, from the chance of each alone. A correlated one adds little."""
    order = np.argsort(alone)
    centred = np.nan_to_num(columns - np.nanmean(columns, axis=1, keepdims=True))[order]
    unexplained = np.abs(np.linalg.qr(centred.T).R.diagonal())
    count = len(unexplained)
    return float(
        np.fmin(alone[order][:count] * np.linalg.norm(centred[:count], axis=1) / unexplained, 1).prod()
    )


def _are_convincing(numbers: Floats, rows: Ints, groups: list[Group]) -> bool:
    if len(groups) < 2 or sum(group.total + 1 - group.first for group in groups) <= len(rows) / 2:
        return False
    # Doses of 10, 20 and 30 add up too, but to the same in every group.
    totals = numbers[:, rows[[group.total for group in groups]]]
    varying = (np.fmin.reduce(totals, axis=1) < np.fmax.reduce(totals, axis=1)).sum()
    is_unlikely = np.prod([group.chance for group in groups]) < CHANCE_OF_ALL
    return bool(is_unlikely and varying >= max(2, 0.6 * len(numbers)))


def _groups_of_one(numbers: Floats, rows: Ints, groups: list[Group]) -> list[int]:
    """Between the groups, the rows that repeat the row before."""
    starts, stops = [0, *(g.total + 1 for g in groups)], [*(g.first for g in groups), len(rows)]
    gaps = (range(start + 1, stop) for start, stop in zip(starts, stops, strict=True))
    loose = (at for gap in gaps if len(gap) < MOST_LOOSE_ROWS for at in gap)
    filled = ((at, np.nan_to_num(numbers[:, rows[at - 1 : at + 1]])) for at in loose)
    return [at for at, pair in filled if not np.diff(pair).any()]
