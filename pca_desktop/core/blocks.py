"""Work on a tall matrix a cache-sized block of rows at a time, on every core."""

from collections.abc import Callable, Iterator

from pca_desktop.core.parallel import in_order
from pca_desktop.core.progress import checkpoint

BLOCK_CELLS = 1 << 18
FEWEST_BLOCK_ROWS = 2048


def map_blocks[T](
    work: Callable[[slice], T], row_count: int, width: int, fewest_rows: int = 0
) -> Iterator[T]:
    """`work(rows)` for each block, in order. Even no rows make one block."""
    step = max(BLOCK_CELLS // max(width, 1), fewest_rows or FEWEST_BLOCK_ROWS)
    blocks = [slice(start, min(start + step, row_count)) for start in range(0, row_count, step)]
    if len(blocks) <= 1:
        checkpoint()
        yield work(slice(0, row_count))
        return
    for done, result in enumerate(in_order(work, blocks), 1):
        checkpoint(done / len(blocks))
        yield result


def each_block(work: Callable[[slice], object], row_count: int, width: int) -> None:
    for _ in map_blocks(work, row_count, width):
        pass
