"""A set of a table's rows."""

from dataclasses import dataclass

import numpy as np

from pca_desktop.core.arrays import Mask


@dataclass(frozen=True)
class RowSet:
    """Source rows as bits: comparable, and small enough to keep in every undo step."""

    bits: bytes = b""

    @classmethod
    def of(cls, mask: Mask) -> "RowSet":
        return cls(np.packbits(mask).tobytes().rstrip(b"\0"))

    def mask(self, row_count: int) -> Mask:
        if not self.bits:
            return np.zeros(row_count, bool)
        return np.unpackbits(np.frombuffer(self.bits, np.uint8), count=row_count).view(bool)

    def __len__(self) -> int:
        return int(np.bitwise_count(np.frombuffer(self.bits, np.uint8)).sum())
