"""The matrix that is analysed."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeVar

import numpy as np

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.core.blocks import map_blocks

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Data:
    """Some lines of a matrix and the rows to fit, so that choosing features or rows copies nothing."""

    matrix: Floats  # [line][source row]
    slots: Ints  # the line of each feature
    used: Mask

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

    def map_used(self, work: Callable[[Floats], T]) -> Iterator[T]:
        """`work(block)` on fresh [feature][row] blocks of the used rows; a block may have no rows."""
        return map_blocks(lambda rows: work(self.take_used(rows)), len(self.used), len(self.slots))

    def map_viewed(self, work: Callable[[Floats], T]) -> Iterator[T]:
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
