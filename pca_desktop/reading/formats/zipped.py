"""The parts of a zipped workbook, its stray cells, and its formulas without values.

calamine fills the whole rectangle around a sheet's cells, however empty, and aborts if memory runs out.
"""

import io
import re
import struct
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from xml.etree import ElementTree

import numpy as np

from pca_desktop.core.arrays import Ints
from pca_desktop.core.progress import checkpoint
from pca_desktop.reading import limits
from pca_desktop.reading.source import open_shared

HARMLESS_CELLS = 10**6
HARMLESS_COLUMNS = 1000
BEARABLE_CELLS = 10**7
CALAMINE_CELLS = 10**8  # past this it refuses by itself
FAR_ROWS = 1000
FAR_COLUMNS = 50
_DIMENSION = re.compile(rb'dimension ref="[A-Z]+\d+:([A-Z]{1,3})(\d+)"')
_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?\br="([A-Z]{1,3})(\d{1,7})"[^>]*(?<!/)>.*?</(?:\w+:)?c>', re.DOTALL)
_UNSAVED = re.compile(rb'<c (?![^>]*t="str")(?:r="([A-Z]+))?[^>]*><f[^<]*(?:</f>)?(?:<v ?/>|<v></v>)?</c>')
_ODS_COLUMN_GAP = re.compile(rb'columns-repeated="(\d{2,9})"[^>]*/>\s*<table:table-cell [^>]*value-type')
_ODS_ROW_GAP = re.compile(rb'rows-repeated="(\d{1,9})"')
_XLSB_DIMENSION = re.compile(rb"\x94\x01\x10(.{16})", re.DOTALL)


@contextmanager
def open_zip(path: Path) -> Iterator[zipfile.ZipFile]:
    with open_shared(path) as file, zipfile.ZipFile(file) as archive:
        yield archive


def repacked(path: Path, changed: Mapping[str, Iterable[bytes]]) -> io.BytesIO:
    """A copy of the archive, with these parts in place of its own."""
    content = io.BytesIO()
    with open_zip(path) as archive, zipfile.ZipFile(content, "w") as copy:
        for name in set(archive.namelist()):
            checkpoint()
            with copy.open(name, "w") as file:
                file.writelines(changed.get(name) or [archive.read(name)])
    content.seek(0)
    return content


def part_names(archive: zipfile.ZipFile) -> dict[str, str]:
    """By their usual spelling, from which some programs stray."""
    return {name.lower().replace("\\", "/"): name for name in archive.namelist()}


def linked_part(archive: zipfile.ZipFile, links_part: str, link: str) -> str:
    """The name of the part that the workbook knows by this link."""
    parts = part_names(archive)
    links = ElementTree.fromstring(archive.read(parts[links_part]))
    target = next(item.attrib["Target"] for item in links if item.get("Id") == link).lower()
    return parts["xl/" + target.lstrip("/").removeprefix("xl/")]


def xml_pieces(path: Path, part: str) -> Iterator[bytes]:
    """Of a sheet's XML, cut between rows."""
    with open_zip(path) as archive, archive.open(part) as file:
        rest = b""
        while chunk := file.read(2**19):
            checkpoint()
            piece, end, rest = (rest + chunk).rpartition(b"row>")
            yield piece + end
            if len(rest) > limits.LINE_BYTES:
                raise ValueError("no rows in the sheet's XML")
        yield rest


def ods_sprawls(path: Path) -> bool:
    """Whether cells lie so far apart that the rectangle around them cannot be held."""
    rows = widest_gap = 0
    for piece in xml_pieces(path, "content.xml"):
        for at, sheet in enumerate(piece.split(b"</table:table>")):
            if at:
                rows = widest_gap = 0
            rows += sheet.count(b"</table:table-row>")
            if b"s-repeated=" in sheet:
                last_value = max(sheet.rfind(b"value-type"), 0)
                rows += sum(map(int, _ODS_ROW_GAP.findall(sheet, 0, last_value)))
                widest_gap = max([widest_gap, *map(int, _ODS_COLUMN_GAP.findall(sheet))])
            if rows * widest_gap > BEARABLE_CELLS:
                return True
    return False


def xlsb_sprawls(path: Path) -> bool:
    """The same, from the size that each sheet states."""
    with open_zip(path) as archive:
        for part in archive.infolist():
            with archive.open(part) as file:
                found = part.filename.startswith("xl/worksheets/") and _XLSB_DIMENSION.search(file.read(512))
            if found:
                top, bottom, left, right = struct.unpack("<4I", found[1])
                cells = (bottom - top + 1) * (right - left + 1)
                if max(BEARABLE_CELLS, part.file_size) < cells <= CALAMINE_CELLS:
                    return True
    return False


class XlsxSheet:
    """The XML of one sheet."""

    def __init__(self, path: Path, sheet: str) -> None:
        self.path = path
        with open_zip(path) as archive:
            book = ElementTree.fromstring(archive.read(part_names(archive)["xl/workbook.xml"]))
            entry = next(item for item in book.iterfind(".//{*}sheet") if item.get("name") == sheet)
            link = next(value for key, value in entry.items() if key.endswith("}id"))
            self.part = archive.getinfo(linked_part(archive, "xl/_rels/workbook.xml.rels", link))
        self.pieces = partial(xml_pieces, path, self.part.filename)

    def unsaved_formulas(self) -> list[int]:
        """As `Grid.unsaved_formulas`."""
        pieces = (piece for piece in self.pieces() if b"<f" in piece)
        return list(Counter(column for piece in pieces for column in _UNSAVED.findall(piece)).values())

    def without_strays(self) -> tuple[io.BytesIO | None, int]:
        """A copy of the workbook without the cells far from this sheet's table, if any, and their count."""
        if corner := _DIMENSION.search(next(self.pieces())):
            bytes_per_cell = self.part.file_size / max(column_number(corner[1]) * int(corner[2]), 1)
            if 10 < bytes_per_cell < 200 and self.part.file_size > HARMLESS_CELLS:
                limits.check_size(int(corner[2]), column_number(corner[1]), held=True)
                return None, 0  # as dense as it says
        found = (
            [(int(row), column_number(name)) for name, row in _CELL.findall(piece)] for piece in self.pieces()
        )
        rows, columns = np.concatenate([np.array(cells, np.int32).reshape(-1, 2) for cells in found]).T
        height, width = int(rows.max(initial=0)), int(columns.max(initial=0))
        if height * width <= max(HARMLESS_CELLS, 4 * len(rows)) and width <= HARMLESS_COLUMNS + len(rows):
            return None, 0
        near_rows = _main_stretch(rows, FAR_ROWS)
        near_columns = _main_stretch(columns, FAR_COLUMNS)
        limits.check_size(len(near_rows), len(near_columns), held=True)
        strays = 0

        def if_near(cell: re.Match[bytes]) -> bytes:
            nonlocal strays
            is_near = int(cell[2]) in near_rows and column_number(cell[1]) in near_columns
            strays += not is_near
            return cell[0] if is_near else b""

        pieces = (_CELL.sub(if_near, piece) for piece in self.pieces())
        content = repacked(self.path, {self.part.filename: pieces})
        return content, strays


@cache
def column_number(letters: bytes) -> int:
    """Counting from 1."""
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters)))


def _main_stretch(places: Ints, far: int) -> range:
    """Among the stretches between wide gaps, the one with the most cells."""
    used, counts = np.unique(places, return_counts=True)
    stretch = np.cumsum(np.diff(used, prepend=used[0]) > far)
    main = used[stretch == np.bincount(stretch, counts).argmax()]
    return range(main[0], main[-1] + 1)
