"""The data itself, standing in for a correlation matrix that would be huge or slow to make."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import combinations_with_replacement
from operator import iadd

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.blocks import map_blocks
from pca_desktop.core.parallel import in_order
from pca_desktop.core.progress import checkpoint

FEWEST_LINES = 128  # in a block, for its products to run at full speed
TILE = 512


class _Products:
    """Of all measured lines, made once and shared by every choice among them."""

    def __init__(self, lines: Floats) -> None:
        self._lines = lines

    @cached_property
    def of_features(self) -> Floats:
        return products(self._lines)

    @cached_property
    def of_rows(self) -> Floats:
        return products(self._lines.T)

    @property
    def has_features(self) -> bool:
        return "of_features" in vars(self)


@dataclass(frozen=True, eq=False)
class UnitLines:
    """Each feature centred and of length 1, so that the product of two is their correlation."""

    lines: Floats  # [measured feature][used row]
    chosen: Ints  # the lines of the features still in use
    products: _Products

    @classmethod
    def of(cls, lines: Floats) -> UnitLines:
        return cls(lines, np.arange(len(lines)), _Products(lines))

    def correlation(self) -> Floats:
        """[chosen feature][chosen feature]"""
        if 2 * len(self.chosen) < len(self.lines) or len(self.lines) > self.lines.shape[1]:
            return products(self.lines[self.chosen])
        whole = self.products.of_features
        return whole if self._is_whole else whole[np.ix_(self.chosen, self.chosen)]

    def gram(self, spreads: Floats) -> Floats:
        """The [row][row] products of the chosen lines, each times its spread."""
        if (spreads == 1).all() and 2 * len(self.chosen) > len(self.lines):
            left_out = self.lines[np.delete(np.arange(len(self.lines)), self.chosen)]
            return self.products.of_rows - left_out.T @ left_out
        weighted = self.lines[self.chosen]
        weighted *= spreads[:, None]
        return products(weighted.T)

    def over_rows(self, row_weights: Floats) -> Floats:
        """[sum][chosen feature], for [sum][used row] weights."""
        parts = self._map(lambda some: self.lines[some] @ row_weights.T)
        return np.concatenate(list(parts))[self.chosen].T

    def over_features(self, feature_weights: Floats) -> Floats:
        """[sum][used row], for [sum][chosen feature] weights."""
        weights = self._on_all_lines(feature_weights)
        return reduce(iadd, self._map(lambda some: weights[:, some] @ self.lines[some]))

    def times_correlation(self, vectors: Floats) -> Floats:
        """`vectors @ correlation()`, without making that. After an untick, the one made before serves."""
        if self.products.has_features:
            return times_symmetric(self._on_all_lines(vectors), self.products.of_features)[:, self.chosen]
        return self.over_rows(self.over_features(vectors))

    def _on_all_lines(self, feature_weights: Floats) -> Floats:
        weights = np.zeros((len(feature_weights), len(self.lines)))
        weights[:, self.chosen] = feature_weights
        return weights

    @property
    def _is_whole(self) -> bool:
        return np.array_equal(self.chosen, np.arange(len(self.lines)))

    def _map[T](self, work: Callable[[slice], T]) -> Iterator[T]:
        return map_blocks(work, len(self.lines), self.lines.shape[1] // 4, FEWEST_LINES)


def times_symmetric(vectors: Floats, matrix: Floats) -> Floats:
    """`vectors @ matrix`, on every core."""
    parts = map_blocks(lambda some: matrix[some] @ vectors.T, len(matrix), len(matrix) // 4, 1)
    return np.concatenate(list(parts)).T


def products(lines: Floats) -> Floats:
    """`lines @ lines.T`, a tile at a time on every core."""
    result = np.empty((len(lines), len(lines)))
    spans = [slice(start, start + TILE) for start in range(0, len(lines), TILE)]
    tiles = list(combinations_with_replacement(spans, 2))

    def fill(tile: tuple[slice, slice]) -> None:
        down, across = tile
        result[down, across] = lines[down] @ lines[across].T
        result[across, down] = result[down, across].T

    for done, _ in enumerate(in_order(fill, tiles), 1):
        checkpoint(done / len(tiles))
    return result
