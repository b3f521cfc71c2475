"""Bytes in any encoding -> UTF-8."""

import codecs
import re
from collections.abc import Iterator
from typing import BinaryIO

from pca_desktop.model.messages import UserError
from pca_desktop.model.progress import checkpoint

UTF8 = "utf-8"
ENCODINGS = (
    *(UTF8, "utf-16", "utf-16-le", "utf-16-be", "gb18030", "big5hkscs", "cp932", "cp949"),
    *("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"),
)
SAMPLE_BYTES = 2**16
# Cuts no character in two, GB18030's four-byte ones included, and keeps the control bytes of a binary file.
_WORD = re.compile(rb"(?:(?:[\x81-\xfe][0-9]){2}|[\0-\x08\x0e-\x1f@-\xff])+")


class NotUtf8Error(Exception):
    """Text is read as UTF-8 until that fails; then reading starts again in this encoding."""

    def __init__(self, encoding: str) -> None:
        self.encoding = encoding


def canonical(encoding: str) -> str:
    try:
        "".encode(encoding)  # also refuses codecs that are not for text
    except (LookupError, ValueError):
        raise UserError("“{name}” is not a known encoding. Try utf-8 or gb18030.", name=encoding) from None
    return codecs.lookup(encoding).name


def is_wide(start: bytes) -> bool:
    """UTF-16 can pass for UTF-8, but every separator and digit brings a zero byte."""
    return start.count(0) > len(start) / 8


def detect(file: BinaryIO) -> str | None:
    """None for what is not text."""
    import chardet

    sample = file.read(SAMPLE_BYTES)
    if not is_wide(sample):
        # Numbers, English words and repeated labels would drown the few words that tell encodings apart.
        file.seek(0)
        sample = b""
        while len(sample) < SAMPLE_BYTES and (chunk := _read_lines(file, 2**20)):
            checkpoint()
            if not chunk.isascii():
                sample += b"".join(line for line in chunk.splitlines(keepends=True) if not line.isascii())
        words = dict.fromkeys(match[0] for match in _WORD.finditer(sample))
        sample = b" ".join(word for word in words if not word.isascii())
    found = chardet.detect(sample, include_encodings=[*ENCODINGS, "utf-8-sig", "utf-32"], compat_names=False)
    return found["encoding"] and canonical(found["encoding"])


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
