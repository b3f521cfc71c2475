"""What cannot be analysed, found before any slow work."""

import numpy as np

from pca_desktop.core.arrays import Mask
from pca_desktop.core.messages import UserError

LARGEST_SHORT_SIDE = 10_000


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
    if min(rows, features) > LARGEST_SHORT_SIDE:
        raise UserError(
            "A table with over {limit} rows and over {limit} features is too large: tick fewer features.",
            limit=LARGEST_SHORT_SIDE,
        )
