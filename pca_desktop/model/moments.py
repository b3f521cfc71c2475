"""Means, spreads and correlations of the used rows: all that a fit needs."""

from dataclasses import dataclass, replace
from functools import cached_property, reduce
from operator import iadd

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.blocks import map_blocks
from pca_desktop.model.data import Data
from pca_desktop.model.unit_lines import UnitLines

# A column whose values differ only in their last bits, like 0.1 + 0.2 and 0.3, is constant.
ROUNDING = 4 * np.finfo(float).eps
MANY_FEATURES = 800  # from here on, a few components cost less than the correlation matrix


@dataclass(frozen=True, eq=False)
class Moments:
    row_count: int  # 0 for a correlation matrix of unknown sample size
    mean: Floats
    low: Floats
    high: Floats
    deviation: Floats  # 0 for a constant feature
    correlations: Floats | UnitLines  # their matrix, or the data from which it can be made

    @property
    def is_wide(self) -> bool:
        return 0 < self.row_count < len(self.mean)

    @property
    def most_components(self) -> int:
        """Centring costs the rows one dimension."""
        return min(len(self.mean), self.row_count - 1) if self.row_count else len(self.mean)

    @cached_property
    def correlation(self) -> Floats | None:
        """None for wide data, where it is singular and may be huge. With many features it takes a while."""
        if self.is_wide:
            return None
        return (
            self.correlations.correlation() if isinstance(self.correlations, UnitLines) else self.correlations
        )

    def correlation_of(self, features: Ints) -> Floats:
        if isinstance(self.correlations, UnitLines):
            lines = self.correlations.lines[self.correlations.chosen[features]]
            return lines @ lines.T
        return self.correlations[np.ix_(features, features)]

    def subset(self, features: Ints) -> Moments:
        mean, low, high, deviation = np.stack([self.mean, self.low, self.high, self.deviation])[:, features]
        known = self.correlations
        if isinstance(known, UnitLines) and keeps_lines(self.row_count, len(features)):
            return Moments(
                self.row_count, mean, low, high, deviation, replace(known, chosen=known.chosen[features])
            )
        return Moments(self.row_count, mean, low, high, deviation, self.correlation_of(features))


def keeps_lines(rows: int, features: int) -> bool:
    """Whether the moments of such a table hold a copy of it in place of its correlation matrix."""
    return features > rows or (features >= MANY_FEATURES and rows < 25 * features)


def measure(data: Data) -> Moments:
    """Weights have mean 1 and variances divide by n - 1, so equal weights change nothing."""
    count = int(np.count_nonzero(data.used))
    return _by_features(data, count) if keeps_lines(count, len(data.slots)) else _by_rows(data, count)


def _by_rows(data: Data, count: int) -> Moments:
    """Two passes over blocks of rows: one for the means, and one for the products."""
    weights = data.relative_weights()

    def extent(block: Floats) -> tuple[Floats, Floats, Floats]:
        return block.sum(axis=1), block.min(axis=1, initial=np.inf), block.max(axis=1, initial=-np.inf)

    def weights_of(rows: slice) -> Floats | None:
        return None if weights is None else weights[rows][data.used[rows]]

    def weighted_sums(rows: slice) -> Floats:
        return data.take_used(rows) @ np.asarray(weights_of(rows))

    sums, lows, highs = zip(*data.map_viewed(extent), strict=True)
    if weights is not None:
        sums = tuple(map_blocks(weighted_sums, len(data.used), len(data.slots)))
    mean = np.sum(sums, axis=0) / count
    low, high = np.min(lows, axis=0), np.max(highs, axis=0)
    span = _span(mean, low, high)

    def block_products(rows: slice) -> Floats:
        block = _centre(data.take_used(rows), mean, span, weights_of(rows))
        # For a result as small as 20 x 20, `@` would keep the interpreter, and so use only one core.
        return np.dot(block, block.T)

    total = reduce(iadd, map_blocks(block_products, len(data.used), len(data.slots)))
    length = np.sqrt(total.diagonal())
    divisor = np.where(length > 0, length, 1)
    return Moments(
        count, mean, low, high, length * span / np.sqrt(count - 1), total / np.outer(divisor, divisor)
    )


def _by_features(data: Data, count: int) -> Moments:
    """One pass over blocks of features, each finished while it is in the cache."""
    weights = data.relative_weights()
    weights = None if weights is None else weights[data.used]
    lines = np.empty((len(data.slots), count))

    def measure_some(features: slice) -> Floats:
        block = replace(data, slots=data.slots[features]).take_used()
        mean = block.mean(axis=1) if weights is None else block @ weights / count
        low, high = block.min(axis=1), block.max(axis=1)
        span = _span(mean, low, high)
        _centre(block, mean, span, weights)
        length = np.sqrt(np.vecdot(block, block))
        np.multiply(block, 1 / np.where(length > 0, length, 1)[:, None], out=lines[features])
        return np.array([mean, low, high, length * span / np.sqrt(count - 1)])

    mean, low, high, deviation = np.hstack(list(map_blocks(measure_some, len(lines), 2 * len(data.used), 1)))
    return Moments(count, mean, low, high, deviation, UnitLines.of(lines))


def _span(mean: Floats, low: Floats, high: Floats) -> Floats:
    """Each feature's range, and 0 for a constant one."""
    varies = high - low > np.maximum(ROUNDING * np.abs(mean), np.finfo(float).tiny)
    return np.where(varies, high - low, 0)


def _centre(block: Floats, mean: Floats, span: Floats, weights: Floats | None) -> Floats:
    """In place. Centring keeps an offset from swamping the variance; the span keeps squares in range."""
    block -= mean[:, None]
    block *= 1 / np.where(span > 0, span, np.inf)[:, None]
    if weights is not None:
        block *= np.sqrt(weights)
    return block
