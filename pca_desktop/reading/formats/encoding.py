"""Bytes in any encoding -> UTF-8."""

import codecs
from collections.abc import Iterator
from typing import BinaryIO

from pca_desktop.model.messages import UserError
from pca_desktop.model.progress import checkpoint

UTF8 = "utf-8"
ENCODINGS = (
    *(UTF8, "utf-16", "utf-16-le", "utf-16-be", "gb18030", "cp950", "cp932", "cp949", "cp874"),
    *(f"cp{page}" for page in (1252, 1250, 1251, 1253, 1254, 1255, 1256, 1257, 1258)),
)
SAMPLE_BYTES = 2**16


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
        # Lines of bare numbers would drown the few words that tell encodings apart.
        file.seek(0)
        sample = b""
        while len(sample) < SAMPLE_BYTES and (lines := file.readlines(SAMPLE_BYTES)):
            checkpoint()
            sample += b"".join(line for line in lines if not line.isascii())
    found = chardet.detect(sample, include_encodings=[*ENCODINGS, "utf-8-sig", "utf-32"], compat_names=False)
    return found["encoding"] and canonical(found["encoding"])


def utf8_chunks(file: BinaryIO, encoding: str, size: int) -> Iterator[bytes]:
    """UTF-8 input is passed on unchecked, for the parsers to check."""
    decoder = codecs.getincrementaldecoder(encoding)()
    keeps_ascii = encoding.startswith(("cp", "gb"))
    while chunk := file.read(size):
        if encoding == UTF8 or (keeps_ascii and chunk.isascii() and not decoder.getstate()[0]):
            yield chunk
        else:
            yield decoder.decode(chunk).encode()
    decoder.decode(b"", final=True)
