"""Sets of a table's rows, and the identity that rows keep through edits."""

from dataclasses import dataclass

import numpy as np

from pca_desktop.core.arrays import Ints, Mask


@dataclass(frozen=True)
class RowSet:
    """Rows as bits: comparable, and small enough to keep in every undo step."""

    bits: bytes = b""

    @classmethod
    def of(cls, mask: Mask) -> RowSet:
        return cls(np.packbits(mask).tobytes().rstrip(b"\0"))

    def mask(self, row_count: int) -> Mask:
        if not self.bits:
            return np.zeros(row_count, bool)
        return np.unpackbits(np.frombuffer(self.bits, np.uint8), count=row_count).view(bool)

    def __len__(self) -> int:
        return int(np.bitwise_count(np.frombuffer(self.bits, np.uint8)).sum())


@dataclass(frozen=True, eq=False)
class RowIds:
    """A small number for each row, the same in all tables of one source whose rows are of one `kind`."""

    kind: tuple[str, ...] = ()  # empty for the source's own rows; turning or spreading makes another kind
    values: Ints | None = None  # None: 0, 1, 2...

    def array(self, row_count: int) -> Ints:
        return np.arange(row_count) if self.values is None else self.values

    def equals(self, other: RowIds) -> bool:
        if self.values is None or other.values is None:
            return self.kind == other.kind and self.values is other.values
        return self.kind == other.kind and np.array_equal(self.values, other.values)

    def set_of(self, mask: Mask) -> RowSet:
        if self.values is None:
            return RowSet.of(mask)
        by_id = np.zeros(self.values.max(initial=0) + 1, bool)
        by_id[self.values[mask]] = True
        return RowSet.of(by_id)

    def mask_of(self, ids: RowSet, row_count: int) -> Mask:
        if self.values is None:
            return ids.mask(row_count)
        return ids.mask(int(self.values.max(initial=0)) + 1)[self.values]
