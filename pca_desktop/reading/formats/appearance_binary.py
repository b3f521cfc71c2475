"""The Appearance of an xls or xlsb sheet. Both are runs of records: a kind, a length, and that many bytes."""

import re
from collections.abc import Iterator
from enum import IntEnum
from pathlib import Path
from struct import unpack_from

lazy import olefile

from pca_desktop.core.progress import checkpoint
from pca_desktop.reading.formats.appearance import Appearance, percent_styles
from pca_desktop.reading.formats.zipped import linked_part, open_zip, part_names
from pca_desktop.reading.source import open_shared

XLSB_ROWS = 2**20
XLSB_COLUMNS = 2**14
# The commonest cells, to pass over in one step where no style is a percentage.
_XLS_CELLS = re.compile(rb"(?:\x03\x02\x0e\0.{14}|(?:\x7e\x02|\xfd\0)\x0a\0.{10})*+", re.DOTALL)
_XLSB_CELLS = re.compile(rb"(?:\x05\x10.{16}|[\x02\x07]\x0c.{12})*+", re.DOTALL)
_NOTHING = re.compile(b"")

Record = tuple[int, bytes]


class Xls(IntEnum):
    """The kinds of record that matter here."""

    FORMULA = 0x06
    END = 0x0A
    COLUMNS = 0x7D
    SHEET = 0x85
    NUMBERS = 0xBD
    STYLE = 0xE0
    NUMBER = 0x203
    ROW = 0x208
    SHORT_NUMBER = 0x27E
    FORMAT = 0x41E
    BEGIN = 0x809


class Xlsb(IntEnum):
    """The kinds of record that matter here."""

    ROW = 0
    SHORT_NUMBER = 2
    NUMBER = 5
    FORMULA = 9
    FORMAT = 44
    STYLE = 47
    COLUMNS = 60
    SHEET = 156
    BEGIN_CELL_STYLES = 617


def xls_appearance(path: Path, place: int) -> Appearance:
    """`place` is the sheet's, among all those of the workbook."""

    with open_shared(path) as file, olefile.OleFileIO(file) as container:
        stream = container.openstream("Workbook" if container.exists("Workbook") else "Book").read()
    book = list(_xls_records(stream, 0, _NOTHING))
    # A format's text may have one or two bytes a letter, after a count that takes one or three.
    text_start = 5 if book[0][1].startswith(b"\0\x06") else 3
    formats = (content for kind, content in book if kind == Xls.FORMAT)
    custom = {_short(entry, 0): entry[text_start:].replace(b"\0", b"").decode("latin-1") for entry in formats}
    styles = percent_styles((_short(content, 2) for kind, content in book if kind == Xls.STYLE), custom)
    starts = [unpack_from("<I", content)[0] for kind, content in book if kind == Xls.SHEET]

    appearance = Appearance()
    for kind, content in _xls_records(stream, starts[place], _NOTHING if styles else _XLS_CELLS):
        if kind in (Xls.NUMBER, Xls.SHORT_NUMBER, Xls.FORMULA, Xls.NUMBERS):
            row, first = unpack_from("<2H", content)
            style_places = range(4, len(content) - 2, 6) if kind == Xls.NUMBERS else [4]
            for column, at in enumerate(style_places, first):
                if _short(content, at) in styles:
                    appearance.add_percentage(row, column)
        elif kind == Xls.ROW and content[12] & 0x20:
            appearance.hide_row(_short(content, 0))
        elif kind == Xls.COLUMNS:
            first, last, width, _, flags = unpack_from("<5H", content)
            if flags & 1 or not width:
                appearance.hidden_columns.append(range(first, last + 1))
    return appearance


def _short(content: bytes, at: int) -> int:
    return content[at] | content[at + 1] << 8


def _xls_records(stream: bytes, at: int, passed_over: re.Pattern[bytes]) -> Iterator[Record]:
    """From a BEGIN to its END, without those of the charts inside."""
    depth = 0
    while at + 4 <= len(stream):
        kind, length = unpack_from("<2H", stream, at)
        depth += (kind == Xls.BEGIN) - (kind == Xls.END)
        if not depth:
            return
        if kind == Xls.ROW:
            checkpoint()
        if depth == 1:
            yield kind, stream[at + 4 : at + 4 + length]
        at = _end_of(passed_over, stream, at + 4 + length)


def _end_of(pattern: re.Pattern[bytes], stream: bytes, at: int) -> int:
    match = pattern.match(stream, at)
    return match.end() if match else at


def xlsb_appearance(path: Path, place: int) -> Appearance:
    """`place` is the sheet's, among all those of the workbook."""
    with open_zip(path) as archive:
        parts = part_names(archive)
        book = _xlsb_records(archive.read(parts["xl/workbook.bin"]), _NOTHING)
        links = [_xlsb_text(content, 8) for kind, content in book if kind == Xlsb.SHEET]
        stream = archive.read(linked_part(archive, "xl/_rels/workbook.bin.rels", links[place]))
        styles = _xlsb_percent_styles(
            archive.read(parts["xl/styles.bin"]) if "xl/styles.bin" in parts else b""
        )

    appearance = Appearance()
    row = 0
    for kind, content in _xlsb_records(stream, _NOTHING if styles else _XLSB_CELLS):
        if kind in (Xlsb.NUMBER, Xlsb.SHORT_NUMBER, Xlsb.FORMULA):
            column, style = unpack_from("<IH", content)
            if style in styles and row < XLSB_ROWS and column < XLSB_COLUMNS:
                appearance.add_percentage(row, column)
        elif kind == Xlsb.ROW:
            checkpoint()
            (row,) = unpack_from("<I", content)
            if content[11] & 0x10:
                appearance.hide_row(row)
        elif kind == Xlsb.COLUMNS:
            first, last, width, _, flags = unpack_from("<4IH", content)
            if flags & 1 or not width:
                appearance.hidden_columns.append(range(first, last + 1))
    return appearance


def _xlsb_percent_styles(stream: bytes) -> set[int]:
    custom = {}
    format_of_style: list[int] = []
    for kind, content in _xlsb_records(stream, _NOTHING):
        if kind == Xlsb.FORMAT:
            custom[_short(content, 0)] = _xlsb_text(content, 2)
        elif kind == Xlsb.BEGIN_CELL_STYLES:
            format_of_style.clear()  # those so far were named styles
        elif kind == Xlsb.STYLE:
            format_of_style.append(_short(content, 2))
    return percent_styles(format_of_style, custom)


def _xlsb_records(stream: bytes, passed_over: re.Pattern[bytes]) -> Iterator[Record]:
    at = 0
    while at < len(stream):
        kind, at = _xlsb_number(stream, at)
        length, at = _xlsb_number(stream, at)
        yield kind, stream[at : at + length]
        at = _end_of(passed_over, stream, at + length)


def _xlsb_number(stream: bytes, at: int) -> tuple[int, int]:
    """Its value and its end. Each byte gives seven bits, and says with the eighth whether more follow."""
    if stream[at] < 128:
        return stream[at], at + 1
    higher, end = _xlsb_number(stream, at + 1)
    return stream[at] - 128 + higher * 128, end


def _xlsb_text(content: bytes, at: int) -> str:
    (length,) = unpack_from("<I", content, at)
    return content[at + 4 : at + 4 + 2 * length].decode("utf-16-le", "replace")
