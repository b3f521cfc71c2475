"""Work on a tall matrix a cache-sized block of rows at a time, on every core."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from pca_desktop.model.arrays import Floats, Ints, Mask
from pca_desktop.model.progress import checkpoint

T = TypeVar("T")
BLOCK_CELLS = 1 << 18
FEWEST_BLOCK_ROWS = 2048
WORKERS = min(os.cpu_count() or 1, 8)


def map_blocks(work: Callable[[slice], T], row_count: int, width: int) -> Iterator[T]:
    """`work(rows)` for each block, in order, so that sums do not depend on the threads' timing."""
    step = max(BLOCK_CELLS // max(width, 1), FEWEST_BLOCK_ROWS)
    blocks = [slice(start, min(start + step, row_count)) for start in range(0, row_count, step)]
    if len(blocks) <= 1:
        checkpoint()
        yield work(slice(0, row_count))
        return
    pool = ThreadPoolExecutor(WORKERS)
    try:
        for done, result in enumerate(pool.map(work, blocks), 1):
            checkpoint(done / len(blocks))
            yield result
    finally:
        pool.shutdown(cancel_futures=True)


def each_block(work: Callable[[slice], object], row_count: int, width: int) -> None:
    for _ in map_blocks(work, row_count, width):
        pass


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

    def line(self, feature: int) -> Floats:
        """One feature over all source rows. Not a copy."""
        return self.matrix[self.slots[feature]]
