"""The matrix that is analysed."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.core.blocks import each_block, map_blocks


@dataclass(frozen=True, eq=False)
class Data:
    """Some lines of a matrix and the rows to fit, so that choosing features or rows copies nothing."""

    matrix: Floats  # [line][source row]
    slots: Ints  # the line of each feature
    used: Mask
    weights: Floats | None = None  # [source row], in any unit; None where all rows count alike

    def subset(self, keep: Mask) -> Data:
        """Only these features."""
        return replace(self, slots=self.slots[keep])

    def copy(self) -> Data:
        """With a matrix of its own, which holds just its features and may be written to."""
        matrix = np.empty((len(self.slots), len(self.used)))
        each_block(lambda rows: np.copyto(matrix[:, rows], self.take(rows)), len(self.used), len(matrix))
        return replace(self, matrix=matrix, slots=np.arange(len(matrix)))

    def has_rows_of(self, other: Data) -> bool:
        """Whether both use the same rows, with the same weights."""
        if self.weights is None or other.weights is None:
            return self.weights is other.weights and np.array_equal(self.used, other.used)
        return np.array_equal(self.weights * self.used, other.weights * other.used)

    def relative_weights(self) -> Floats | None:
        """[source row], with mean 1 over the used rows."""
        return None if self.weights is None else self.weights / self.weights.mean(where=self.used)

    def complete_rows(self) -> Mask:
        """The source rows, used or not, that have no gap."""
        parts = map_blocks(
            lambda rows: ~np.isnan(self.take(rows)).any(axis=0), len(self.used), len(self.slots)
        )
        return np.concatenate(list(parts))

    def known_means(self, known: Mask) -> Floats:
        """Each line's mean over its `known` cells, for data that has a matrix of its own."""
        low = self.matrix.min(axis=1, where=known, initial=np.inf)
        high = self.matrix.max(axis=1, where=known, initial=-np.inf)
        # Rounding can put a constant feature's mean beside its value, which would make it vary.
        return self.matrix.mean(axis=1, where=known).clip(low, high)

    def take(self, rows: slice | Ints = slice(None)) -> Floats:
        """A fresh [feature][row] copy of these source rows, used or not."""
        return (
            self.matrix[self.slots, rows]
            if isinstance(rows, slice)
            else self.matrix[np.ix_(self.slots, rows)]
        )

    def take_used(self, rows: slice = slice(None)) -> Floats:
        block, used = self.take(rows), self.used[rows]
        return block if used.all() else block.compress(used, axis=1)

    def map_used[T](self, work: Callable[[Floats], T]) -> Iterator[T]:
        """`work(block)` on fresh [feature][row] blocks of the used rows; a block may have no rows."""
        return map_blocks(lambda rows: work(self.take_used(rows)), len(self.used), len(self.slots))

    def map_viewed[T](self, work: Callable[[Floats], T]) -> Iterator[T]:
        """Like `map_used`, for work that only reads: where it can, it copies nothing."""
        (_, lines), *others = self.runs()
        if others or not self.used.all():
            return self.map_used(work)
        return map_blocks(lambda rows: work(self.matrix[lines, rows]), len(self.used), len(self.slots))

    def runs(self) -> list[tuple[slice, slice]]:
        """Each stretch of features that are neighbours in the matrix, and its lines there."""
        edges = [0, *(np.flatnonzero(np.diff(self.slots) != 1) + 1).tolist(), len(self.slots)]
        return [(slice(a, b), slice(self.slots[a], self.slots[a] + b - a)) for a, b in pairwise(edges)]

    def line(self, feature: int) -> Floats:
        """One feature over all source rows. Not a copy."""
        return self.matrix[self.slots[feature]]
