"""Do the groups of a column differ? The tests use every analysed feature, and count each row once."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from math import comb, lgamma, log
from weakref import WeakKeyDictionary

import numpy as np
lazy from scipy.special import fdtrc

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.messages import Message
from pca_desktop.diagnostics.groups.partition import Partition
from pca_desktop.diagnostics.groups.permanova import (
    PERMUTATIONS,
    SEED,
    Permanova,
    holm,
    permutation_p,
    variance_split,
)
from pca_desktop.diagnostics.scope import ROWS
from pca_desktop.look import usual_order
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.data import Data
from pca_desktop.model.pca import Fit
from pca_desktop.table.table import Column

MOST_GROUPS = 1000
MOST_PAIRED_GROUPS = 20
# R² and F are always those of all the rows, but a large table permutes only a sample. It is as large as
# so many cells allow, within these bounds.
PERMUTED_CELLS, PERMUTED_ROWS = 1_000_000, (1000, 5000)
PAIR_CELLS, PAIR_ROWS = 300_000, (200, 1000)  # shared between all pairs
RIDGE = 1e-13  # keeps the products of dependent rows positive definite, and is too small to matter
PERMUTATIONS_PER_PAIR = 25  # so that even after Holm's correction a p can fall to 0.04


@dataclass(frozen=True)
class Pair:
    groups: tuple[str, str]
    test: Permanova
    p_adjusted: float


@dataclass(frozen=True)
class Spread:
    """An ANOVA of each row's distance to its group's centroid, as `vegan::betadisper` gives."""

    f: float
    p: float
    distances: tuple[float, ...]  # each group's mean


class Comparison:
    """Each part is worked out when it is first asked for. With `is_tested` false, every p is NaN."""

    def __init__(self, fit: Fit, data: Data, partition: Partition, is_tested: bool) -> None:
        self.partition = partition
        self.is_tested = is_tested
        self._data = data
        self._fit = replace(fit)  # a copy, or this would keep alive the key that it is remembered by

        def with_squares(rows: slice) -> Floats:
            values = self._analysed(rows)
            return np.vstack([values, np.einsum("ij,ij->j", values, values)])

        sums = partition.sums(with_squares, len(fit.mean))
        self._sums, self._squares = sums[:-1], sums[-1]

    @property
    def permuted_rows(self) -> int:
        most = np.clip(PERMUTED_CELLS // len(self._sums), *PERMUTED_ROWS)
        return min(self.partition.row_count, max(int(most), 3 * self.partition.count))

    @property
    def pair_rows(self) -> int:
        return int(np.clip(PAIR_CELLS // (len(self._sums) * comb(self.partition.count, 2)), *PAIR_ROWS))

    @property
    def pair_permutations(self) -> int:
        return (comb(self.partition.count, 2) * PERMUTATIONS_PER_PAIR // 1000 + 1) * 1000 - 1

    def is_too_small(self, level: float) -> bool:
        """Whether there are so few ways to deal the rows into groups that p cannot fall to this level."""
        sizes = self.partition.sizes.tolist()
        repeats = [
            *sizes,
            *Counter(sizes).values(),
        ]  # neither the order within a group counts, nor of its like
        return lgamma(sum(sizes) + 1) - sum(lgamma(count + 1) for count in repeats) < -log(level) - 1e-9

    @cached_property
    def overall(self) -> Permanova:
        everyone = list(range(self.partition.count))
        return self._test(everyone, lambda: self._values(self._shuffled[: self.permuted_rows]), PERMUTATIONS)

    @cached_property
    def pairs(self) -> list[Pair]:
        """None where the groups are too many. Each pair uses its own rows, not standardised again."""
        count, names = self.partition.count, self.partition.names
        if count > MOST_PAIRED_GROUPS:
            return []
        pairs = list(combinations(range(count), 2))
        tests = [self.overall] if count == 2 else self._pair_tests(pairs)
        adjusted = holm(np.array([test.p for test in tests])).tolist()
        titles = [(names[one], names[other]) for one, other in pairs]
        return list(map(Pair, titles, tests, adjusted, strict=True))

    @cached_property
    def spread(self) -> Spread:
        partition = self.partition
        centroids = self._sums / partition.sizes

        def distances(rows: slice) -> Floats:
            offsets = self._analysed(rows)
            offsets -= centroids.take(partition.codes[rows], axis=1)
            squares = np.einsum("ij,ij->j", offsets, offsets)
            return np.array([np.sqrt(squares), squares])

        sums, squares = partition.sums(distances, len(centroids))
        split = variance_split(sums[None], squares, partition.sizes)
        f = split.f if np.isfinite(split.f) else np.nan  # two rows are always equally far from their centroid
        p = float(fdtrc(*split.df, f)) if self.is_tested else np.nan
        return Spread(f, p, tuple((sums / partition.sizes).tolist()))

    def _pair_tests(self, pairs: list[tuple[int, int]]) -> list[Permanova]:
        codes = self.partition.codes[self._shuffled]
        firsts = [np.flatnonzero(codes == group)[: self.pair_rows] for group in range(self.partition.count)]

        def test(pair: list[int]) -> Permanova:
            places = np.sort(np.concatenate([firsts[group] for group in pair]))[: self.pair_rows]
            return self._test(pair, lambda: self._values(self._shuffled[places]), self.pair_permutations)

        return [test(list(pair)) for pair in pairs]

    def _test(self, groups: list[int], sample: Callable[[], Floats], permutations: int) -> Permanova:
        sizes = self.partition.sizes[groups]
        split = variance_split(self._sums[:, groups], self._squares[groups], sizes)
        return (
            replace(split, p=permutation_p(split.f, sample(), sizes, permutations))
            if self.is_tested
            else split
        )

    @cached_property
    def _shuffled(self) -> Ints:
        """The rows that have a group, in random order, so that any first few are a fair sample."""
        return np.random.default_rng(SEED).permutation(np.flatnonzero(self.partition.codes >= 0))

    def _analysed(self, rows: slice | Ints) -> Floats:
        return self._fit.to_analysed(self._data.take(rows))

    def _values(self, rows: Ints) -> Floats:
        """[row][dimension]. A wide table's rows get no more dimensions than rows, at the same distances."""
        values = self._analysed(np.sort(rows))
        if len(values) <= len(rows):
            return np.ascontiguousarray(values.T)
        products = values.T @ values
        return np.linalg.cholesky(products + (RIDGE * products.trace() or 1) * np.eye(len(rows)))


# A change of look or of the kept components tests nothing again.
_known: WeakKeyDictionary[Fit, WeakKeyDictionary[Column, Comparison]] = WeakKeyDictionary()


def comparison(analysis: Analysis, name: str) -> Comparison:
    """For a column that has no `obstacle`."""
    column = analysis.columns[name]
    known = _known.setdefault(analysis.fit, WeakKeyDictionary())
    if column not in known:
        partition = Partition.of(column, analysis.used)
        if name in analysis.table.by_name:  # segments stay in the order of their numbers
            partition = partition.reordered(usual_order(partition.names))
        known[column] = Comparison(
            analysis.fit, analysis.prepared.data, partition, not untested(analysis, name)
        )
    return known[column]


def obstacle(analysis: Analysis, name: str) -> Message | None:
    """Why this column's groups cannot be compared, if they cannot."""
    if reason := ROWS.obstacle(analysis):
        return reason
    if analysis.columns[name] in _known.get(analysis.fit, ()) or name not in analysis.table.by_name:
        return None
    partition = Partition.of(analysis.columns[name], analysis.used)
    if partition.count < 2:
        return Message("“{name}” has fewer than two groups among the rows analysed.", name=name)
    if partition.count > MOST_GROUPS or partition.count == partition.row_count:
        return Message(
            "“{name}” has {n} different values in {rows} rows, which is too many groups to compare.",
            name=name,
            n=partition.count,
            rows=partition.row_count,
        )
    return None


def untested(analysis: Analysis, name: str) -> Message | None:
    """Why a p-value would mislead: these groups differ, or do not, by construction."""
    if name not in analysis.table.by_name:
        return Message("There is no p-value, because these groups were found in the same data.")
    if name in analysis.recipe.feature_set:
        return Message("There is no p-value, because “{name}” is itself one of the features.", name=name)
    if any(name in transform.columns[:1] for transform in analysis.recipe.transforms):
        return Message(
            "There is no p-value, because the effect of “{name}” was removed from the data.", name=name
        )
    return None
