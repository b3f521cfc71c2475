"""Which encoding a file has, as chardet judges it, and its text as UTF-8."""

import codecs
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import numpy as np
lazy import chardet

from pca_desktop.core.arrays import Ints
from pca_desktop.core.messages import Message, UserError
from pca_desktop.core.parallel import in_order
from pca_desktop.core.progress import checkpoint
from pca_desktop.reading.source import open_shared

UTF8 = "utf-8"
ENCODINGS = (
    *(UTF8, "utf-16", "utf-16-le", "utf-16-be", "gb18030", "big5hkscs", "cp932", "cp949"),
    *("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"),
    "mac-roman",
)
SCAN_BYTES = 2**22  # few steps, as each waits for the interpreter while the window loads
PAGE_BYTES = 2**12
MOST_PAGES = 64
# Cuts no character in two, GB18030's four-byte ones included, and keeps the control bytes of a binary file.
_WORD = re.compile(rb"(?:(?:[\x81-\xfe][0-9]){2}|[\0-\x08\x0e-\x1f@-\xff])+")
# Mac Roman keeps its accented letters where Windows has its dashes, quotes and euro sign, which win a tie.
_MAC_LETTER = re.compile(
    rb"[A-Za-z][\x81-\x83\x86-\x90\x98\x9a-\x9f]|[a-z]{2}[\x96\x97][a-z]|[\x80\x85][a-z]{3}"
)


def canonical(encoding: str) -> str:
    """Python's own name for an encoding."""
    try:
        "".encode(encoding)  # also refuses codecs that are not for text
    except LookupError, ValueError:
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

    candidates = [name for name in ENCODINGS if name != "mac-roman" or _MAC_LETTER.search(text)]
    found = chardet.detect(text, include_encodings=[*candidates, "utf-8-sig", "utf-32"], compat_names=False)
    return found["encoding"] and canonical(found["encoding"])


def sample_of(path: Path) -> bytes:
    """The first page of a file, and those with more than ASCII, which may be anywhere."""

    def pages_from(start: int) -> Ints:
        with open_shared(path) as file:  # not a memory map, which kills the process if the file shrinks
            file.seek(start)
            letters = np.frombuffer(file.read(SCAN_BYTES), np.uint8)
        places = np.arange(0, len(letters), PAGE_BYTES)
        return start + places[np.maximum.reduceat(letters, places) > 127]

    pages = {0}
    for found in in_order(pages_from, range(0, path.stat().st_size, SCAN_BYTES)):
        checkpoint()
        pages.update(found.tolist(), (found + PAGE_BYTES).tolist())  # a character may run on
        if len(pages) > MOST_PAGES:
            break
    sample = bytearray()
    with open_shared(path) as file:
        for page in sorted(pages)[:MOST_PAGES]:
            file.seek(page)
            sample += file.read(PAGE_BYTES)
    return bytes(sample)


def leading_ascii(file: BinaryIO, size: int) -> Iterator[bytes]:
    """The chunks that need no decoding. The file is left at the first other one, such as one of UTF-16."""
    while (chunk := _read_lines(file, size)) and chunk.isascii() and 0 not in chunk[:PAGE_BYTES]:
        yield chunk
    file.seek(-len(chunk), os.SEEK_CUR)


def utf8_chunks(file: BinaryIO, encoding: str, size: int) -> Iterator[bytes]:
    """UTF-8 input is passed on unchecked, for the parsers to check."""
    decoder = codecs.getincrementaldecoder(encoding)()
    keeps_ascii = encoding.startswith(("cp9", "cp12", "gb", "big5", "mac-roman"))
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
