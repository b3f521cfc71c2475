"""The Appearance of an xlsx or ods sheet."""

import re
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from xml.etree import ElementTree
from xml.parsers import expat

from pca_desktop.reading import limits
from pca_desktop.reading.formats.appearance import Appearance, percent_styles
from pca_desktop.reading.formats.zipped import XlsxSheet, column_number, open_zip, part_names, xml_pieces

_COLUMN = re.compile(rb"<(?:\w+:)?col [^>]*>")
_ROW = re.compile(rb"<(?:\w+:)?row\b[^>]*>")
_CELL = re.compile(rb"<(?:\w+:)?c\b[^>]*>")
_ATTRIBUTE = re.compile(rb"""(\w+)=["']([^"']*)""")
_HIDDEN = re.compile(rb"""hidden=["'][1t]| (?:ht|width)=["']0["']""")
_MAY_HIDE = re.compile(rb"""h(?:idden=["'][1t]|t=["']0["'])""")  # quick to search for, by its first letter
_REFERENCE = re.compile(rb"""\sr=["']([A-Z]{0,3})(\d{1,7})["']""")


def xlsx_appearance(sheet: XlsxSheet) -> Appearance:
    """Most pieces of most sheets have nothing to tell, which a search for a few bytes shows."""
    appearance = Appearance()
    styles = b"|".join(b"%d" % style for style in _xlsx_percent_styles(sheet.path))
    in_percent = re.compile(rb""" s=["'](?:%b)["']""" % styles)
    usual_percentage = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,7})" s="(?:%b)"[^/>]*>' % styles)
    row = -1
    for piece in sheet.pieces():
        if row < 0:
            appearance.hidden_columns += _hidden_columns(piece)
        has_percentages = bool(styles and in_percent.search(piece))
        if has_percentages and (found := usual_percentage.findall(piece)):
            for letters, number in found:
                appearance.add_percentage(int(number) - 1, column_number(letters) - 1)
            has_percentages = False
        first = _ROW.search(piece)
        are_numbered = first and _REFERENCE.search(first[0])
        if are_numbered and not has_percentages and not _MAY_HIDE.search(piece):
            row = 0  # the next row gives its own number
            continue
        for tag, cells in _rows(piece):
            reference = _REFERENCE.search(tag)
            row = int(reference[2]) - 1 if reference else row + 1
            if _HIDDEN.search(tag):
                appearance.hide_row(row)
            for column in _columns_in_style(cells, in_percent) if has_percentages else ():
                appearance.add_percentage(row, column)
    return appearance


def _xlsx_percent_styles(path: Path) -> set[int]:
    with open_zip(path) as archive:
        part = part_names(archive).get("xl/styles.xml")
        if not part:
            return set()
        styles = ElementTree.fromstring(archive.read(part))
    formats = styles.iterfind("{*}numFmts/{*}numFmt")
    custom = {int(entry.get("numFmtId", 0)): entry.get("formatCode", "") for entry in formats}
    return percent_styles((int(xf.get("numFmtId", 0)) for xf in styles.iterfind("{*}cellXfs/{*}xf")), custom)


def _hidden_columns(piece: bytes) -> list[range]:
    spans = (dict(_ATTRIBUTE.findall(tag)) for tag in _COLUMN.findall(piece) if _HIDDEN.search(tag))
    return [range(int(span[b"min"]) - 1, int(span[b"max"])) for span in spans]


def _rows(piece: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Each row's opening tag, and the XML of its cells."""
    return zip(_ROW.findall(piece), _ROW.split(piece)[1:], strict=True)


def _columns_in_style(cells: bytes, style: re.Pattern[bytes]) -> Iterator[int]:
    """For cells that give their place late, or not at all."""
    column = -1
    for tag in _CELL.findall(cells):
        reference = _REFERENCE.search(tag)
        column = column_number(reference[1]) - 1 if reference else column + 1
        if style.search(tag):
            yield column


def ods_appearance(path: Path, sheet: str) -> Appearance:
    signs = (b'visibility="collapse"', b'visibility="filter"', b'value-type="percentage"')
    walk = _OdsWalk(sheet)
    if any(sign in piece for piece in xml_pieces(path, "content.xml") for sign in signs):
        parser = expat.ParserCreate()
        parser.StartElementHandler = walk.enter
        for piece in xml_pieces(path, "content.xml"):
            parser.Parse(piece)
    return walk.appearance


class _OdsWalk:
    """An ods element gives no place, only how many times it repeats."""

    def __init__(self, sheet: str) -> None:
        self.sheet = sheet
        self.appearance = Appearance()
        self.is_in_sheet = False
        self.rows = self.columns = range(0)  # that the latest elements stand for

    def enter(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "table:table":
            self.is_in_sheet = attributes.get("table:name") == self.sheet
        if not self.is_in_sheet:
            return
        is_hidden = attributes.get("table:visibility", "visible") != "visible"
        if tag == "table:table-row":
            self.rows = _after(self.rows, attributes.get("table:number-rows-repeated", "1"))
            self.columns = range(0)
            if is_hidden:
                self.appearance.hidden_rows.append(self.rows)
        elif tag in ("table:table-column", "table:table-cell", "table:covered-table-cell"):
            self.columns = _after(self.columns, attributes.get("table:number-columns-repeated", "1"))
            if is_hidden:
                self.appearance.hidden_columns.append(self.columns)
            if attributes.get("office:value-type") == "percentage":
                limits.check_size(self.rows.stop, self.columns.stop, held=True)
                for row, column in product(self.rows, self.columns):
                    self.appearance.add_percentage(row, column)


def _after(span: range, count: str) -> range:
    return range(span.stop, span.stop + int(count))
