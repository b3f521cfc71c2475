"""Rows that are curves along an instrument's axis."""

import re

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.table.kinds.axis import are_years, count_up, numbers_in
from pca_desktop.table.kinds.profile import Profile

FEWEST_POINTS, FEWEST_UNNAMED_POINTS = 40, 100
SMOOTH = 0.85  # the correlation of each point with the next
ALIKE = 0.8  # the correlation of a row with the mean row
TIME = re.compile(r"(?<![a-z])(?:age|year|month|week|day|hour)s?(?![a-z])|[岁年月周日天时]", re.IGNORECASE)


def are_curves(profile: Profile) -> bool:
    """Smooth rows under numbers that run one way.

    Look-alikes: a series of years or ages; peaks in order of mass, which are not smooth; features sorted by
    their size, where only the mean row is smooth; and numbered series, whose rows have no common shape.
    """
    if profile.width < FEWEST_POINTS or profile.share_named(TIME) > 0.5:
        return False
    rows = _complete(profile.middle_stretch)
    if len(rows) < FEWEST_POINTS or np.mean(rows == 0) > 0.3 or _smoothness(rows) < SMOOTH:
        return False
    positions = numbers_in(profile.names)
    if positions is None or np.isnan(positions).any() or are_years(positions):
        return False
    if not count_up(positions):
        return True
    mean = rows.mean(axis=1, keepdims=True)
    is_alike = float(np.median(_correlations(rows, mean))) > ALIKE
    return profile.width >= FEWEST_UNNAMED_POINTS and is_alike and _smoothness(rows - mean) > SMOOTH


def _complete(rows: Floats) -> Floats:
    """Without the empty rows, and then without the features that have a gap."""
    rows = rows[:, ~np.isnan(rows).all(axis=0)]
    return rows[~np.isnan(rows).any(axis=1)] if rows.size else rows[:0]


def _smoothness(rows: Floats) -> float:
    return float(np.median(_correlations(rows[1:], rows[:-1])))


def _correlations(rows: Floats, others: Floats) -> Floats:
    """[row], and 0 for a flat one."""
    with np.errstate(all="ignore"):
        one, other = ((each - each.mean(axis=0)) / each.std(axis=0) for each in (rows, others))
        return np.nan_to_num(np.mean(one * other, axis=0))
