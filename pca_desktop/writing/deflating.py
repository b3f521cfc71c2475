"""A zip member that is compressed on every core. zipfile uses one, and that is half of a workbook's time."""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

QUICKEST = 1
LAST_BLOCK = b"\3\0"  # an empty deflate block that ends the stream


@dataclass(frozen=True)
class Deflated:
    """Some bytes, and their compressed form, which can follow any other's in one deflate stream."""

    plain: bytes | memoryview
    packed: bytes

    @classmethod
    def of(cls, plain: bytes | memoryview) -> Deflated:
        packer = zlib.compressobj(QUICKEST, wbits=-zlib.MAX_WBITS)
        return cls(plain, packer.compress(plain) + packer.flush(zlib.Z_SYNC_FLUSH))


def write_deflated(
    archive: ZipFile, file: BinaryIO, name: str, blocks: Iterable[Deflated], zip64: bool
) -> None:
    """Stores the compressed blocks as they are, then corrects the member's description to match.

    `file` is the one that the archive writes to.
    """
    about = ZipInfo(name)
    size = checksum = 0
    with archive.open(about, "w", force_zip64=zip64) as member:
        for block in blocks:
            member.write(block.packed)
            size += len(block.plain)
            checksum = zlib.crc32(block.plain, checksum)
        member.write(LAST_BLOCK)
    about.compress_type = ZIP_DEFLATED
    about.file_size = size
    about.CRC = checksum
    end = file.tell()
    file.seek(about.header_offset)
    file.write(about.FileHeader(zip64))
    file.seek(end)
