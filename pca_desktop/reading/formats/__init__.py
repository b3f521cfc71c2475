"""The formats, told apart by their first bytes. A new one is a module with a Grid, and a line in FORMATS."""

import re
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pca_desktop.core.messages import UserError
from pca_desktop.reading import limits
from pca_desktop.reading.formats.delimited import TextGrid
from pca_desktop.reading.formats.statistical import StatisticalGrid
from pca_desktop.reading.grid import Book, Grid
from pca_desktop.reading.source import FileWatch, Frame, Pasted, Source, open_shared
from pca_desktop.table.table import ImportChoices
lazy from pca_desktop.reading.formats.markup import open_markup
lazy from pca_desktop.reading.formats.parquet import ParquetGrid
lazy from pca_desktop.reading.formats.workbook import open_workbook


class Format(NamedTuple):
    """The extensions serve only the file dialog."""

    extensions: tuple[str, ...]
    signature: bytes  # a pattern
    open: Callable[[Path, ImportChoices], Book | Grid]


# Naming a lazy import loads it, so FORMATS names these instead.
def _open_workbook(path: Path, choices: ImportChoices) -> Book:
    return open_workbook(path, choices)


def _open_markup(path: Path, choices: ImportChoices) -> Book:
    return open_markup(path, choices)


def _open_parquet(path: Path, _: ImportChoices) -> Grid:
    return ParquetGrid(path)


_MARKUP = (
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|!--|html|head|body|table|meta|div|style|\?xml)"
    rb"|\xff\xfe(\s\0)*<\0[!?hmt]"  # in UTF-16
)
FORMATS = (
    Format(("xlsx", "xlsm", "xlsb", "xls", "ods"), rb"PK\x03\x04|\xd0\xcf\x11\xe0", _open_workbook),
    Format(("html", "htm"), _MARKUP, _open_markup),
    Format(("parquet",), rb"PAR1[\x00-\x08\x15-\x1f]", _open_parquet),
    Format(("sav", "zsav"), rb"\$FL[23]", partial(StatisticalGrid, reader="read_sav")),
    Format(("dta",), rb"<stata_dta>|[\x68-\x73][\x01\x02]\x01", partial(StatisticalGrid, reader="read_dta")),
)
FILE_EXTENSIONS = ("csv", "tsv", "txt", "tab", "dat", *(name for f in FORMATS for name in f.extensions))

_PICTURE = rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|BM....\0\0\0\0"
_ARCHIVE = rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY"
_JSON = rb'\s*(\[\s*)?\{\s*"[^"]*"\s*:'


def open_book(source: Source, choices: ImportChoices) -> Book:
    """If the file changes meanwhile, closing the book refuses it, in place of any result or other error."""
    assert not isinstance(source, Frame)  # it has no cells to find a table in
    if isinstance(source, Pasted):
        return _as_book(TextGrid(source, choices))
    with ExitStack() as on_closing:
        on_closing.callback(FileWatch(source).refuse_change)
        book = _as_book(_open_file(source, choices))
        on_closing.callback(book.close)
        return replace(book, close=on_closing.pop_all().close)


def _as_book(opened: Book | Grid) -> Book:
    return opened if isinstance(opened, Book) else Book(lambda _: opened)


def _open_file(source: Path, choices: ImportChoices) -> Book | Grid:
    name = source.name
    if not source.is_file():
        raise UserError("“{name}” is a folder or a device. Choose a file.", name=name)
    if source.stat().st_size > limits.FILE_BYTES:
        limit = limits.FILE_BYTES // limits.GIGABYTE
        raise UserError("“{name}” is too large: the limit is {n} GB. Save fewer rows.", name=name, n=limit)
    with open_shared(source) as file:
        start = file.read(1024)
    if not start:
        raise UserError("“{name}” is empty. Save or export it again.", name=name)
    for candidate in FORMATS:
        if re.match(candidate.signature, start):
            return candidate.open(source, choices)
    if re.match(_PICTURE, start, re.DOTALL):
        raise UserError("“{name}” is a picture, not a table. Open the spreadsheet that it shows.", name=name)
    if start.startswith(b"%PDF"):
        raise UserError("“{name}” is a PDF, not a table. Copy its cells and paste them here.", name=name)
    if re.match(_ARCHIVE, start):
        raise UserError("“{name}” is a compressed archive, not a table. Unpack it first.", name=name)
    if start.startswith(b"MIME-Version"):
        raise UserError(
            "“{name}” is a web archive, not a table. Open it in Excel and save it as xlsx.", name=name
        )
    if re.match(_JSON, start):
        raise UserError("“{name}” is JSON, not a table. Export the data as CSV.", name=name)
    return TextGrid(source, choices)
