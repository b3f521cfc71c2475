"""Means, spreads and correlations of the used rows: all that a fit of tall data needs."""

from dataclasses import dataclass

import numpy as np

from pca_desktop.model.arrays import Floats, Ints
from pca_desktop.model.blocks import Data

# A column whose values differ only in their last bits, like 0.1 + 0.2 and 0.3, is constant.
ROUNDING = 4 * np.finfo(float).eps


@dataclass(frozen=True, eq=False)
class Moments:
    row_count: int
    mean: Floats
    low: Floats
    high: Floats
    deviation: Floats  # 0 for a constant feature
    correlation: Floats | None  # None for wide data, where it would be huge

    def subset(self, features: Ints) -> "Moments":
        correlation = None if self.correlation is None else self.correlation[np.ix_(features, features)]
        mean, low, high, deviation = np.stack([self.mean, self.low, self.high, self.deviation])[:, features]
        return Moments(self.row_count, mean, low, high, deviation, correlation)


def measure(data: Data) -> Moments:
    count = int(np.count_nonzero(data.used))
    tall = count >= len(data.slots)

    def extent(block: Floats) -> tuple[Floats, Floats, Floats]:
        return block.sum(axis=1), block.min(axis=1, initial=np.inf), block.max(axis=1, initial=-np.inf)

    sums, lows, highs = zip(*data.map_used(extent), strict=True)
    mean, low, high = np.sum(sums, axis=0) / count, np.min(lows, axis=0), np.max(highs, axis=0)
    varies = high - low > np.maximum(ROUNDING * np.abs(mean), np.finfo(float).tiny)
    span = np.where(varies, high - low, np.inf)

    def products(block: Floats) -> Floats:
        # Centring first keeps a large offset from swamping the variance; the span keeps squares in range.
        block -= mean[:, None]
        block *= 1 / span[:, None]
        return block @ block.T if tall else np.einsum("ij,ij->i", block, block)

    total: Floats = sum(data.map_used(products))  # type: ignore[assignment]
    norm = np.sqrt(total.diagonal() if tall else total)
    deviation = norm / np.sqrt(count - 1) * np.where(varies, span, 0)
    norm[~varies] = 1
    return Moments(count, mean, low, high, deviation, total / np.outer(norm, norm) if tall else None)
