"""Whether a row's values sum up some other rows."""

from enum import IntEnum
from functools import cached_property

import numpy as np

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.table.roles.evidence import mean_of_present

ROWS_SAMPLED = 2000
ORDINARY_DISTANCE = 0.6  # a row nearer the centre than this is like a mean


class Wording(IntEnum):
    """What a row's label suggests."""

    NONE = 0
    MENTIONS_TOTAL = 1  # "North total", but also "Total Petroleum"
    STATISTIC = 2  # "Max"
    TOTAL = 3


class Members:
    """Some data rows, to compare with one that may sum them up. A sample spares most passes over them all."""

    def __init__(self, numbers: Floats, rows: Ints) -> None:
        self.numbers, self.rows = numbers, rows
        self.sample = numbers[:, rows[:: 1 + len(rows) // ROWS_SAMPLED]]
        self.low = np.fmin.reduce(self.sample, axis=1, initial=np.nan)
        self.high = np.fmax.reduce(self.sample, axis=1, initial=np.nan)
        self.centre = mean_of_present(self.sample)
        self.spread = mean_of_present(np.abs(self.sample - self.centre[:, None]))

    def _statistics(self) -> list[Floats]:
        """The minimum, maximum and both standard deviations."""
        deviation = np.sqrt(mean_of_present((self.sample - self.centre[:, None]) ** 2))
        correction = np.sqrt(len(self.rows) / max(len(self.rows) - 1, 1))
        return [self.low, self.high, deviation, deviation * correction]

    @cached_property
    def sums_and_means(self) -> Floats:
        lines = (line[self.rows] for line in self.numbers)
        return np.array([(np.nansum(line), mean_of_present(line)) for line in lines]).T

    def have_sum(self, values: Floats) -> bool:
        """In half the columns: the others may hold rates, which are not added up."""
        needed = max(2, np.isfinite(values).sum() / 2)
        beyond = np.abs(values) > np.fmax(-self.low, self.high)
        return bool(beyond.sum() >= needed and (beyond & self._match_sums(values, 1e-3)).sum() >= needed)

    def _match_sums(self, values: Floats, tolerance: float) -> Mask:
        return (values != 0) & np.isclose(values, self.sums_and_means[0], tolerance, 0)

    def are_surely_summed_up_by(self, values: Floats) -> bool:
        if self.have_sum(values):
            return True
        given = np.isfinite(values) & (self.spread > 0)
        # The centre point of a designed experiment is a mean too.
        if len(self.rows) < 5 or np.isclose(values, (self.low + self.high) / 2)[given].all():
            return False
        rounding = _rounding(values)
        precise = (rounding < self.spread / 20)[given].sum()
        is_central = precise >= 2 and (np.abs(values - self.centre) <= self.spread / 2)[given].all()
        figures = [self.sums_and_means[1]] if is_central else []
        # Where rows or values recur, as in a design, an ordinary row may hold every extreme.
        same = (self.sample == values[:, None])[given]
        if precise >= 3 and (same.sum(axis=1) <= 1).all() and not same.all(axis=0).any():
            figures += self._statistics()
        return any((np.abs(values - figure) <= rounding)[given].all() for figure in figures)

    def are_summed_up_by(self, values: Floats, label: int) -> bool:
        """For a row whose label already suggests it."""
        if not len(self.rows):
            return False
        figures = [self.sums_and_means[1]]
        if label == Wording.STATISTIC:
            figures += [*self._statistics(), np.median(self.sample, axis=1)]
        tolerance = np.fmin(_rounding(values), self.spread / 10)
        given = np.isfinite(values).sum()
        # On a rating scale, many ordinary rows are at the minimum or median of half the columns.
        needed = given if label == Wording.STATISTIC and not (values % 1 > 0).any() else (given + 1) // 2
        matches = [np.abs(values - figure) <= tolerance for figure in figures]
        matches = [match & (self.spread > 0) for match in matches] + [self._match_sums(values, 5e-3)]
        if len(self.rows) >= 10:  # a total often counts a few rows that are not listed
            matches.append((values > self.high) & self._match_sums(values, 0.05))
        return any(match.sum() >= max(needed, min(given, 2)) for match in matches)

    def distance_to(self, values: Floats) -> float:
        """From the centre: about 1 for an ordinary row."""
        return float(mean_of_present(np.abs(values - self.centre) / self.spread))

    def have_partial_mean(self, values: Floats) -> bool:
        """Near the centre, and blank in most of the columns that every member fills."""
        is_blank = np.isnan(values[~np.isnan(self.sample).any(axis=1)])
        return bool(2 * is_blank.sum() > len(is_blank)) and self.distance_to(values) <= ORDINARY_DISTANCE

    def could_include(self, values: Floats) -> bool:
        """Whether this is an ordinary row, as that of a firm named Total would be."""
        within = (values >= self.low - self.spread) & (values <= self.high + self.spread)
        return bool(within.all()) and self.distance_to(values) > ORDINARY_DISTANCE


def _rounding(values: Floats) -> Floats:
    """Half a unit in the last decimal place shown."""
    places = [len(np.format_float_positional(value, 12).partition(".")[2]) for value in values]
    return 0.5 * 10.0 ** -np.array(places) + 1e-9 * np.abs(values)
