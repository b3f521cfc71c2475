"""Which encoding a file has, as chardet judges it, and its text as UTF-8."""

import codecs
import re
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import numpy as np

from pca_desktop.core.messages import Message, UserError
from pca_desktop.core.progress import checkpoint

UTF8 = "utf-8"
ENCODINGS = (
    *(UTF8, "utf-16", "utf-16-le", "utf-16-be", "gb18030", "big5hkscs", "cp932", "cp949"),
    *("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"),
)
SCAN_BYTES, PAGE_BYTES, MOST_PAGES = 2**26, 2**12, 64
# Cuts no character in two, GB18030's four-byte ones included, and keeps the control bytes of a binary file.
_WORD = re.compile(rb"(?:(?:[\x81-\xfe][0-9]){2}|[\0-\x08\x0e-\x1f@-\xff])+")


def canonical(encoding: str) -> str:
    try:
        "".encode(encoding)  # also refuses codecs that are not for text
    except (LookupError, ValueError):
        raise UserError("“{name}” is not a known encoding. Try utf-8 or gb18030.", name=encoding) from None
    return codecs.lookup(encoding).name.removesuffix("-sig")


def detect(text: bytes) -> str | None:
    """None for what is not text."""
    # Numbers, English words and repeated labels would drown the few words that tell encodings apart.
    # UTF-16, which has a zero byte in every digit, must stay whole.
    if text[:1024].count(0) <= len(text[:1024]) / 8:
        text = b" ".join(word for word in dict.fromkeys(_WORD.findall(text)) if not word.isascii())
    if not text:
        return UTF8
    import chardet

    found = chardet.detect(text, include_encodings=[*ENCODINGS, "utf-8-sig", "utf-32"], compat_names=False)
    return found["encoding"] and canonical(found["encoding"])


def sample_of(path: Path) -> bytes:
    """The first page of a file, and those with more than ASCII, which may be anywhere."""
    size, pages = path.stat().st_size, {0}
    for start in range(0, size, SCAN_BYTES):
        checkpoint()
        part = np.memmap(path, np.uint8, "r", start, min(SCAN_BYTES, size - start))
        places = np.arange(0, len(part), PAGE_BYTES)
        found = start + places[np.maximum.reduceat(part, places) > 127]
        pages.update(found.tolist(), (found + PAGE_BYTES).tolist())  # a character may run on
        if len(pages) > MOST_PAGES:
            break
    sample = bytearray()
    with path.open("rb") as file:
        for page in sorted(pages)[:MOST_PAGES]:
            file.seek(page)
            sample += file.read(PAGE_BYTES)
    return bytes(sample)


def utf8_chunks(file: BinaryIO, encoding: str, size: int) -> Iterator[bytes]:
    """UTF-8 input is passed on unchecked, for the parsers to check."""
    decoder = codecs.getincrementaldecoder(encoding)()
    keeps_ascii = encoding.startswith(("cp9", "cp12", "gb", "big5"))
    while chunk := _read_lines(file, size):
        if encoding == UTF8 or (keeps_ascii and chunk.isascii() and not decoder.getstate()[0]):
            yield chunk
        else:
            yield decoder.decode(chunk).encode()
    decoder.decode(b"", final=True)


def _read_lines(file: BinaryIO, size: int) -> bytes:
    """At least `size` bytes, to the end of a line if there is one near, which spares joining chunks later."""
    start = file.tell()
    file.seek(start + size)
    size += len(file.readline(size))
    file.seek(start)
    return file.read(size)


def encoding_notes(encoding: str) -> tuple[Message, ...]:
    return () if encoding == UTF8 else (Message("encoding {name}", name=encoding),)
