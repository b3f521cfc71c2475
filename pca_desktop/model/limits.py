"""What cannot be analysed, found before any slow work."""

import numpy as np

from pca_desktop.core.arrays import Mask
from pca_desktop.core.memory import free_if_short
from pca_desktop.core.messages import UserError
from pca_desktop.model.moments import keeps_lines

BYTES_PER_NUMBER = 8


def check_features(count: int, empty: tuple[str, ...] = ()) -> None:
    if count < 2 and empty:
        raise UserError("PCA needs at least two features, but there are no values in {names}.", names=empty)
    if count < 2:
        raise UserError("PCA needs at least two features: tick two or more numeric columns.")


def check_rows(used: Mask, excluded: Mask, incomplete_count: int) -> None:
    rows = int(np.count_nonzero(used))
    if rows < 2:
        raise UserError(
            "PCA needs at least two rows, but {rows} {rows:is|are} left: "
            "{excluded} excluded and {incomplete} with missing values.",
            rows=rows,
            excluded=int(np.count_nonzero(excluded)),
            incomplete=incomplete_count,
        )


def check_size(rows: int, features: int) -> None:
    """Many features are fitted from a centred copy of their values."""
    if keeps_lines(rows, features):
        check_memory(rows * features)


def check_memory(numbers: int) -> None:
    """Refuse work that needs room for so many more numbers than the computer has free."""
    needed = numbers * BYTES_PER_NUMBER
    if (free := free_if_short(needed)) is not None:
        raise UserError(
            "This needs another {needed:.1f} GB of memory, and {free:.1f} GB is free: "
            "close other programs, or tick fewer features.",
            needed=needed / 1e9,
            free=free / 1e9,
        )
