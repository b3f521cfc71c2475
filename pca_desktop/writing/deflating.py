"""A zip member that is compressed on every core. zipfile uses one, and that is most of a workbook's time."""

import zlib
from dataclasses import dataclass
from typing import IO

QUICKEST = 1
LAST_BLOCK = b"\3\0"  # an empty deflate block that ends the stream


@dataclass(frozen=True)
class Deflated:
    """Some bytes, and their compressed form, which can follow any other's in one deflate stream."""

    plain: bytes | memoryview
    packed: bytes

    @classmethod
    def of(cls, plain: bytes | memoryview) -> "Deflated":
        packer = zlib.compressobj(QUICKEST, wbits=-zlib.MAX_WBITS)
        return cls(plain, packer.compress(plain) + packer.flush(zlib.Z_SYNC_FLUSH))

    def write_to(self, member: IO[bytes]) -> None:
        """It stands in for the member's compressor. A zipfile that ignored that would only be slower."""
        member._compressor = self  # type: ignore[attr-defined]
        member.write(self.plain)

    def compress(self, _plain: bytes) -> bytes:
        return self.packed

    def flush(self) -> bytes:
        return LAST_BLOCK
