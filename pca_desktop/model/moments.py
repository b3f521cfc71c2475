"""Means, spreads and correlations of the used rows: all that a fit needs."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, reduce
from operator import iadd

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.blocks import map_blocks
from pca_desktop.model.data import Data

# A column whose values differ only in their last bits, like 0.1 + 0.2 and 0.3, is constant.
ROUNDING = 4 * np.finfo(float).eps


@dataclass(frozen=True, eq=False)
class UnitLines:
    """Wide data, each feature centred and of length 1. It stands in for a huge correlation matrix."""

    lines: Floats  # [measured feature][used row]
    chosen: Ints  # the lines of the features still in use
    whole_gram: Callable[[], Floats]

    def gram(self, weights: Floats) -> Floats:
        """The [row][row] products of the chosen lines, each times its weight."""
        if (weights == 1).all() and 2 * len(self.chosen) > len(self.lines):
            left_out = self.lines[np.delete(np.arange(len(self.lines)), self.chosen)]
            return self.whole_gram() - left_out.T @ left_out
        weighted = self.lines[self.chosen]
        weighted *= weights[:, None]
        return weighted.T @ weighted

    def combined(self, row_weights: Floats) -> Floats:
        """[sum][chosen feature], for [sum][used row] weights."""
        return (row_weights @ self.lines.T)[:, self.chosen]


@dataclass(frozen=True, eq=False)
class Moments:
    row_count: int  # 0 for a correlation matrix of unknown sample size
    mean: Floats
    low: Floats
    high: Floats
    deviation: Floats  # 0 for a constant feature
    correlation: Floats | None  # None for wide data, where it would be huge
    wide: UnitLines | None = None

    @property
    def most_components(self) -> int:
        """Centring costs the rows one dimension."""
        return min(len(self.mean), self.row_count - 1) if self.row_count else len(self.mean)

    def correlation_of(self, features: Ints) -> Floats:
        if self.wide is not None:
            lines = self.wide.lines[self.wide.chosen[features]]
            return lines @ lines.T
        assert self.correlation is not None
        return self.correlation[np.ix_(features, features)]

    def subset(self, features: Ints) -> "Moments":
        mean, low, high, deviation = np.stack([self.mean, self.low, self.high, self.deviation])[:, features]
        if self.wide is None or len(features) <= self.row_count:
            return Moments(self.row_count, mean, low, high, deviation, self.correlation_of(features))
        wide = replace(self.wide, chosen=self.wide.chosen[features])
        return Moments(self.row_count, mean, low, high, deviation, None, wide)


def measure(data: Data) -> Moments:
    """Weights have mean 1 and variances divide by n - 1, so equal weights change nothing."""
    weights = data.relative_weights()
    count = int(np.count_nonzero(data.used))
    wide_values = data.take_used() if count < len(data.slots) else None

    def extent(block: Floats) -> tuple[Floats, Floats, Floats]:
        return block.sum(axis=1), block.min(axis=1, initial=np.inf), block.max(axis=1, initial=-np.inf)

    extents = data.map_viewed(extent) if wide_values is None else [extent(wide_values)]
    sums, lows, highs = zip(*extents, strict=True)
    mean, low, high = np.sum(sums, axis=0) / count, np.min(lows, axis=0), np.max(highs, axis=0)
    if weights is not None:
        mean = _weighted_sums(data, weights) / count
    varies = high - low > np.maximum(ROUNDING * np.abs(mean), np.finfo(float).tiny)
    span = np.where(varies, high - low, np.inf)
    unit = np.where(varies, span, 0) / np.sqrt(count - 1)

    def centred(block: Floats, rows: slice) -> Floats:
        # Centring first keeps a large offset from swamping the variance; the span keeps squares in range.
        block -= mean[:, None]
        block *= 1 / span[:, None]
        if weights is not None:
            block *= np.sqrt(weights[rows][data.used[rows]])
        return block

    if wide_values is not None:
        lines = centred(wide_values, slice(None))
        norm = np.sqrt(np.vecdot(lines, lines))
        lines *= 1 / np.where(varies, norm, 1)[:, None]
        wide = UnitLines(lines, np.arange(len(lines)), cache(lambda: lines.T @ lines))
        return Moments(count, mean, low, high, norm * unit, None, wide)

    def products(rows: slice) -> Floats:
        block = centred(data.take_used(rows), rows)
        # For a result as small as 20 x 20, `@` would keep the interpreter, and so use only one core.
        return np.dot(block, block.T)

    total = reduce(iadd, map_blocks(products, len(data.used), len(data.slots)))
    norm = np.where(varies, np.sqrt(total.diagonal()), 1)
    return Moments(count, mean, low, high, norm * unit, total / np.outer(norm, norm))


def _weighted_sums(data: Data, weights: Floats) -> Floats:
    def sums(rows: slice) -> Floats:
        return data.take_used(rows) @ weights[rows][data.used[rows]]

    return reduce(iadd, map_blocks(sums, len(data.used), len(data.slots)))
