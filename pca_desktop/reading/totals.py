"""Rows that sum up other rows, known by their label, their values, or both."""

import re
from enum import IntEnum
from functools import cached_property

import numpy as np

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.core.progress import checkpoint
from pca_desktop.reading.body import Body
from pca_desktop.reading.subtotals import find_subtotals
from pca_desktop.table.table import Categories
from pca_desktop.table.vocabulary import STATISTICS, TOTALS, words_of

COLUMNS_JUDGED, COLUMNS_ADDED = 40, 12
ROWS_SAMPLED = 2000
LEVELS_SEARCHED = 1000  # at each end of a column's levels
MOST_LABELLED_ROWS = 5000


class Label(IntEnum):
    NONE = 0
    MENTIONS_TOTAL = 1  # "North total", but also "Total Petroleum"
    STATISTIC = 2  # "Max"
    TOTAL = 3


def find_totals(body: Body, candidates: Mask) -> list[int]:
    if candidates.sum() < 3:
        return []
    numbers = body.numbers[:: 1 + len(body.numbers) // COLUMNS_JUDGED]
    labels = _labels(body) * candidates
    plain = np.flatnonzero(candidates & (labels == 0))
    with np.errstate(all="ignore"):
        totals: list[int] = []
        while found := _subtotals(body, plain):  # of cities, then of provinces
            totals, plain = totals + found, np.setdiff1d(plain, found, assume_unique=True)
        if found := _known_by_values(body, numbers, plain):
            totals, plain = totals + found, np.setdiff1d(plain, found, assume_unique=True)
        return totals + (_known_by_label(body, numbers, labels, plain) if len(plain) > 1 else [])


def _subtotals(body: Body, plain: Ints) -> list[int]:
    if len(plain) < 6 or not (body.words or len(body.odd_rows)):
        return []
    pairs = find_subtotals(body.numbers[:: 1 + len(body.numbers) // COLUMNS_ADDED], plain)
    are_samples = 2 * sum(is_named_alike(body, *pair) for pair in pairs) > len(pairs)
    return [] if are_samples else [total for total, _ in pairs]


def _labels(body: Body) -> Ints:
    labels = np.zeros(body.row_count, np.int8)
    for words in body.words.values():
        if (of_level := _level_labels(words)).any():
            np.maximum(labels, of_level[words.codes], out=labels)
    np.maximum.at(labels, body.odd_rows, _level_labels(body.odd)[body.odd.codes])
    return labels


def _level_labels(words: Categories) -> Ints:
    count = len(words.levels)
    labels = np.zeros(count + 1, np.int8)
    for level in {*range(count)[:LEVELS_SEARCHED], *range(count)[-LEVELS_SEARCHED:]}:
        text = words.levels[level]
        name = words_of(text) if len(text) < 60 else []
        is_bare = not re.search(r"^[^(（]*\d", text)  # "N1" and "Mean 2" name samples
        if TOTALS.equal(name) and is_bare:
            labels[level] = Label.TOTAL
        elif STATISTICS.equal(name) and is_bare:
            labels[level] = Label.STATISTIC
        elif TOTALS.occur(name):
            labels[level] = Label.MENTIONS_TOTAL
    return labels


def _known_by_label(body: Body, numbers: Floats, labels: Ints, plain: Ints) -> list[int]:
    labelled = np.flatnonzero(labels)[-MOST_LABELLED_ROWS:]
    if not len(labelled):
        return []
    everything, found = _Rows(numbers, plain), []
    # Labelled rows come in runs, each with a stretch of plain rows before and after it.
    cuts, firsts = np.unique(np.searchsorted(plain, labelled), return_index=True)
    stretches = [_Rows(numbers, rows) for rows in np.split(plain, cuts)]
    for at, run in enumerate(np.split(labelled, firsts[1:])):
        checkpoint()
        before, after = stretches[at : at + 2]
        at_edge = not len(before.rows) or not len(after.rows)
        # Where a label recurs all through the table, it is a group's name unless the values say otherwise.
        recurs = len(cuts) > 2 and (labels[labelled] == labels[run].max()).sum() > len(run) + 1
        # So is one that names a good share of the rows, unless they average to the mean, as group means do.
        named = run[labels[run] == Label.TOTAL]
        if len(named) > max(2, len(plain) / 5):
            recurs |= everything.distance_to(_mean(numbers[:, named])) > 0.1
        sure = [
            any(rows.are_summed_up_by(numbers[:, row], labels[row]) for rows in (before, after, everything))
            or (
                at_edge
                and not recurs
                and labels[row] == Label.TOTAL
                and not everything.could_include(numbers[:, row])
            )
            for row in run
        ]
        for row, is_sure in zip(run.tolist(), sure, strict=True):
            if is_sure or (any(sure) and labels[row] >= Label.STATISTIC and row > run[sure.index(True)]):
                found.append(row)
    # A few more figures, under labels that we do not know, may follow the table's only summary.
    if found and len(rest := plain[plain > found[0]]) <= min(3, len(plain) // 5):
        last_sample = plain[-len(rest) - 1]
        if all(row > found[-1] and not is_named_alike(body, last_sample, row) for row in rest):
            found += [*rest.tolist(), *labelled[labelled > found[-1]].tolist()]
    return found


def _known_by_values(body: Body, numbers: Floats, plain: Ints) -> list[int]:
    """A sum, mean or the like under a label that we do not know, or none: the last rows, or the first."""
    for count in (3, 2, 1):
        if len(plain) - count >= 3:
            rows = _Rows(numbers, plain[:-count])
            is_total = [rows.are_surely_summed_up_by(numbers[:, row]) for row in plain[-count:]]
            if is_total[0] and all(is_total[1:]) and not is_named_alike(body, *plain[-count - 1 :][:2]):
                return plain[-count:].tolist()
    if len(plain) > 4 and _Rows(numbers, plain[1:]).have_sum(numbers[:, plain[0]]):
        return [] if is_named_alike(body, plain[0], plain[1]) else [int(plain[0])]
    return []


def is_named_alike(body: Body, row: int, other: int) -> bool:
    """As S59 and S60 are."""
    for words in body.words.values():
        if min(codes := words.codes[[row, other]]) >= 0 and codes[0] != codes[1]:
            first, second = (re.sub(r"\d+", "0", text) for text in words.levels[codes])
            if first == second:
                return True
    return False


class _Rows:
    """Some data rows, to compare with one that may sum them up. A sample spares most passes over them all."""

    def __init__(self, numbers: Floats, rows: Ints) -> None:
        self.numbers, self.rows = numbers, rows
        self.sample = numbers[:, rows[:: 1 + len(rows) // ROWS_SAMPLED]]
        self.low = np.fmin.reduce(self.sample, axis=1, initial=np.nan)
        self.high = np.fmax.reduce(self.sample, axis=1, initial=np.nan)
        self.centre = _mean(self.sample)
        self.spread = _mean(np.abs(self.sample - self.centre[:, None]))

    def _statistics(self) -> list[Floats]:
        """The minimum, maximum and both standard deviations."""
        deviation = np.sqrt(_mean((self.sample - self.centre[:, None]) ** 2))
        correction = np.sqrt(len(self.rows) / max(len(self.rows) - 1, 1))
        return [self.low, self.high, deviation, deviation * correction]

    @cached_property
    def sums_and_means(self) -> Floats:
        lines = (line[self.rows] for line in self.numbers)
        return np.array([(np.nansum(line), _mean(line)) for line in lines]).T

    def have_sum(self, values: Floats) -> bool:
        """In half the columns: the others may hold rates, which are not added up."""
        needed = max(2, np.isfinite(values).sum() / 2)
        beyond = np.abs(values) > np.fmax(-self.low, self.high)
        return beyond.sum() >= needed and (beyond & self._match_sums(values, 1e-3)).sum() >= needed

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
        if label == Label.STATISTIC:
            figures += [*self._statistics(), np.median(self.sample, axis=1)]
        tolerance = np.fmin(_rounding(values), self.spread / 10)
        given = np.isfinite(values).sum()
        # On a rating scale, many ordinary rows are at the minimum or median of half the columns.
        needed = given if label == Label.STATISTIC and not (values % 1 > 0).any() else (given + 1) // 2
        matches = [np.abs(values - figure) <= tolerance for figure in figures]
        matches = [match & (self.spread > 0) for match in matches] + [self._match_sums(values, 5e-3)]
        if len(self.rows) >= 10:  # a total often counts a few rows that are not listed
            matches.append((values > self.high) & self._match_sums(values, 0.05))
        return any(match.sum() >= max(needed, min(given, 2)) for match in matches)

    def distance_to(self, values: Floats) -> float:
        """From the centre: about 1 for an ordinary row."""
        return float(_mean(np.abs(values - self.centre) / self.spread))

    def could_include(self, values: Floats) -> bool:
        """Whether this is an ordinary row, as that of a firm named Total would be."""
        within = (values >= self.low - self.spread) & (values <= self.high + self.spread)
        return bool(within.all()) and self.distance_to(values) > 0.6


def _mean(values: Floats) -> Floats:
    return np.nansum(values, axis=-1) / np.count_nonzero(~np.isnan(values), axis=-1)


def _rounding(values: Floats) -> Floats:
    """Half a unit in the last decimal place shown."""
    places = [len(np.format_float_positional(value, 12).partition(".")[2]) for value in values]
    return 0.5 * 10.0 ** -np.array(places) + 1e-9 * np.abs(values)
