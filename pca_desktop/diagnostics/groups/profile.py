"""What sets each group apart: its means in the file's own units, and its shares of each category."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from pca_desktop.core.arrays import Floats, Ints, Mask, Texts
from pca_desktop.diagnostics.groups.comparison import comparison
from pca_desktop.diagnostics.groups.partition import Partition, ratio
from pca_desktop.diagnostics.source_values import SourceValues
from pca_desktop.diagnostics.supplementary import unticked_numbers
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.missing import blank_missing_codes

MOST_OTHER_COLUMNS = 30
MOST_LEVELS = 30  # of a column that is no feature
LEAST_SHARE = 0.1  # of a group, for a category to describe it
ROUNDING = 1e-12  # a mean of zeros must not come back as 3e-17
NOTABLE = 1.96  # the size of a v-test that chance gives once in twenty
Averages = tuple[
    Floats, Floats, Floats
]  # [line][group]: the mean, the mean square, and the weight of the values


@dataclass(frozen=True, eq=False)
class Profile:
    """A line for each matrix column, then for each unticked number, and each level of another group column.

    Matrices are [line][group]. Means use the row weights, and v-tests count each row once. Differences and
    v-tests are those of the values as analysed, after any transform.
    """

    names: Texts
    is_share: Mask  # whether its means are shares of the rows
    means: Floats  # in source units
    masses: Floats  # the weight of the values behind each mean
    differences: Floats  # from the other rows, in standard deviations of all
    v_tests: Floats

    @property
    def overall(self) -> Floats:
        return _pooled(self.means, self.masses)

    def other_means(self, group: int, lines: Ints) -> Floats:
        """Those of all the rows outside this group."""
        return _pooled(*(np.delete(each[lines], group, axis=1) for each in (self.means, self.masses)))

    def distinctive(self, group: int, most: int) -> Ints:
        """The lines in which it differs most. Categories that it lacks would only mirror the others."""
        v_tests = self.v_tests[:, group]
        sizes = np.where(
            self.is_share & ((v_tests < 0) | (self.means[:, group] < LEAST_SHARE)), np.nan, np.abs(v_tests)
        )
        order = np.argsort(-sizes.round(9), kind="stable")[:most]
        return order[~np.isnan(sizes[order])]


def profile(analysis: Analysis, partition: Partition, column: str | None = None) -> Profile:
    """`column` is the one that made the groups, and so says nothing about them."""
    others = [name for name in analysis.recipe.groups if name != column][:MOST_OTHER_COLUMNS]
    parts = [_features(analysis, partition)]
    if numbers := tuple(name for name in unticked_numbers(analysis, MOST_OTHER_COLUMNS) if name != column):
        parts.append(_unticked(analysis, partition, numbers))
    parts += filter(None, (_levels(analysis, name, partition) for name in others))
    lines: Any = (np.concatenate([getattr(part, each.name) for part in parts]) for each in fields(Profile))
    return Profile(*lines)


_latest: WeakKeyDictionary[Analysis, tuple[str, Profile]] = WeakKeyDictionary()


def column_profile(analysis: Analysis, name: str) -> Profile:
    """The latest is kept, since it is looked at one group after another."""
    known = _latest.get(analysis)
    if known is None or known[0] != name:
        known = _latest[analysis] = name, profile(analysis, comparison(analysis, name).partition, name)
    return known[1]


def selection_partition(analysis: Analysis, selected: Mask) -> Partition:
    """The selected rows, and the others, among those analysed."""
    codes = np.where(analysis.used, ~selected, -1)
    return Partition(("", ""), np.arange(2), codes, np.bincount(codes + 1, minlength=3)[1:])


def _features(analysis: Analysis, partition: Partition) -> Profile:
    prepared, fit, numeric = analysis.prepared, analysis.fit, analysis.encoding.numeric
    data = prepared.data
    made = _of_values(analysis, partition, analysis.features, data.take, fit.mean, fit.moments.deviation)
    made.is_share[:] = analysis.encoding.indicators
    if numeric and (prepared.chain.steps or prepared.filling.gaps is not None):
        cells = prepared.cells
        lines = [cells.line_by_name[name] for name in numeric]
        means, masses = partition.averages(
            lambda rows: cells.data.take(rows)[lines], len(lines), data.weights
        )
        made.means[: len(lines)] = means
        made.masses[: len(lines)] = masses
    return made


def _unticked(analysis: Analysis, partition: Partition, names: tuple[str, ...]) -> Profile:
    source = SourceValues(analysis, names, analysis.used)
    low, high = source.extent

    def values_of(rows: slice) -> Floats:
        values = source.data.take(rows)
        blank_missing_codes(values, names, analysis.recipe)
        return values

    return _of_values(analysis, partition, names, values_of, low, np.where(high > low, high - low, 1), True)


def _of_values(
    analysis: Analysis,
    partition: Partition,
    names: tuple[str, ...],
    values_of: Callable[[slice], Floats],
    origin: Floats,
    unit: Floats,
    has_gaps: bool = False,
) -> Profile:
    """Values are measured from `origin` in `unit`s, so that their squares lose no digits."""

    def powers(rows: slice) -> Floats:
        values = values_of(rows)
        values -= origin[:, None]
        values *= 1 / unit[:, None]
        return np.vstack([values, values * values])

    def averaged(weights: Floats | None) -> Averages:
        if has_gaps:
            averages, masses = partition.averages(powers, 2 * len(names), weights)
        else:
            masses = np.tile(partition.masses(weights), (2 * len(names), 1))
            averages = ratio(partition.sums(powers, 2 * len(names), weights), masses)
        return averages[: len(names)], averages[len(names) :], masses[: len(names)]

    weights = analysis.prepared.data.weights
    plain = averaged(None)
    means, _, masses = weighted = plain if weights is None else averaged(weights)
    means = means * unit[:, None] + origin[:, None]
    means[np.abs(means) < ROUNDING * unit[:, None]] = 0
    is_share = np.zeros(len(names), bool)
    return Profile(np.array(names, object), is_share, means, masses, *_contrasts(weighted, plain))


def _levels(analysis: Analysis, name: str, partition: Partition) -> Profile | None:
    """Shares are of the rows that have a level."""
    levels = Partition.of(analysis.columns[name], partition.codes >= 0)
    if not 2 <= levels.count <= MOST_LEVELS:
        return None
    cells = np.where(levels.codes >= 0, levels.codes * partition.count + partition.codes + 1, 0)

    def averaged(weights: Floats | None) -> Averages:
        tally = np.bincount(cells, weights, levels.count * partition.count + 1)[1:].reshape(levels.count, -1)
        masses = np.broadcast_to(tally.sum(axis=0).astype(float), tally.shape)
        shares = ratio(tally.astype(float), masses)
        return shares, shares, masses

    shares, _, masses = weighted = averaged(analysis.prepared.data.weights)
    names = np.array([f"{analysis.table.short_name(name)}={level}" for level in levels.names], object)
    contrasts = _contrasts(weighted, averaged(None))
    return Profile(names, np.ones(len(names), bool), shares, masses, *contrasts)


def _contrasts(weighted: Averages, plain: Averages) -> tuple[Floats, Floats]:
    """The differences from the other rows, and the v-tests (Lebart), which are as FactoMineR's `catdes`."""
    offsets, masses, total = _standardised(*weighted)
    differences = offsets * ratio(total, total - masses)
    offsets, counts, count = _standardised(*plain)
    return differences, offsets * np.sqrt(ratio(counts * (count - 1).clip(0), count - counts))


def _standardised(means: Floats, squares: Floats, masses: Floats) -> tuple[Floats, Floats, Floats]:
    mean = _pooled(means, masses)[:, None]
    variance = _pooled(squares, masses)[:, None] - mean**2
    deviation = np.sqrt(np.where(variance > 1e-14, variance, np.nan))
    return (means - mean) / deviation, masses, masses.sum(axis=1, keepdims=True)


def _pooled(means: Floats, masses: Floats) -> Floats:
    return ratio(np.nansum(means * masses, axis=1), masses.sum(axis=1))
