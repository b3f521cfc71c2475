"""The tables of a web page or of Excel 2003's XML, which many sites export under the name .xls.

Python's HTML parser only splits the text into tags: it fetches nothing, and expands no declared entity.
"""

import re
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path

from pca_desktop.core.messages import UserError
from pca_desktop.core.progress import checkpoint
from pca_desktop.reading import limits
from pca_desktop.reading.cells import Cell, Row
from pca_desktop.reading.formats.appearance import Appearance
from pca_desktop.reading.formats.delimited import encoding_of
from pca_desktop.reading.formats.encoding import encoding_notes
from pca_desktop.reading.formats.library import refusing_damage
from pca_desktop.reading.grid import Book, Grid
from pca_desktop.reading.source import content_of
from pca_desktop.table.table import ImportChoices

LETTERS_PER_STEP = 2**17
WIDEST_SPAN = 1000  # as in a browser
_NOT_DISPLAYED = re.compile(r"display\s*:\s*none", re.IGNORECASE)
_RAISED = str.maketrans("0123456789-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻")

Attributes = dict[str, str | None]


def open_markup(path: Path, choices: ImportChoices) -> Book:
    """Each table is a sheet."""
    encoding = encoding_of(path, choices)
    text = content_of(path).decode(encoding, "replace")
    parser = _TableFinder()
    with refusing_damage(path):
        for start in range(0, len(text), LETTERS_PER_STEP):
            checkpoint()
            parser.feed(text[start : start + LETTERS_PER_STEP])
        parser.close()
        if parser.open_tables:
            raise EOFError("the file ends inside a table")
    tables = {str(number): table for number, table in enumerate(parser.tables, 1)}
    if not tables:
        raise UserError(
            "“{name}” is a web page (HTML) or XML with no table in it. Open it in Excel and save it as xlsx.",
            name=path.name,
        )
    return Book(lambda name: MarkupGrid(tables[str(name)], str(name), encoding, choices), tuple(tables))


class _TableCells:
    """One table's rows, as its tags arrive."""

    def __init__(self) -> None:
        self.rows: list[Row] = []
        self.appearance = Appearance()
        self.column_count = 0  # of those declared
        self.cell_count = 0
        self.from_above: dict[int, tuple[Cell, int]] = {}  # by column: a tall cell, and its last row
        self.cell: Attributes | None = None  # the open one
        self.texts: list[str] = []
        self.is_number = False  # as Excel's XML states it

    def add_column(self, attributes: Attributes) -> None:
        first = _count(attributes, "ss:index", self.column_count + 1) - 1
        self.column_count = first + _span(attributes, "span", "ss:span")
        if _is_hidden(attributes):
            self.appearance.hidden_columns.append(range(first, self.column_count))

    def start_row(self, attributes: Attributes) -> None:
        self.end_row()
        skipped = min(_count(attributes, "ss:index", 0) - 1 - len(self.rows), WIDEST_SPAN)
        self.rows += [[] for _ in range(max(skipped, 0) + 1)]
        if _is_hidden(attributes):
            self.appearance.hide_row(len(self.rows) - 1)

    def end_row(self) -> None:
        self.end_cell()
        if self.rows:
            self._fill_from_above()
            self.cell_count += len(self.rows[-1])
            limits.check_size(self.cell_count, 1, held=True)

    def start_cell(self, attributes: Attributes) -> None:
        self.end_cell()
        if not self.rows:
            self.start_row({})
        self._fill_from_above()
        row = self.rows[-1]
        row += [""] * (min(_count(attributes, "ss:index", 0), limits.COLUMNS) - 1 - len(row))
        self.cell = attributes
        self.texts = []
        self.is_number = False

    def end_cell(self) -> None:
        if self.cell is None:
            return
        row = self.rows[-1]
        text = " ".join("".join(self.texts).split())
        cells: Row = [float(text) if self.is_number and text else text]
        cells += [""] * (_span(self.cell, "colspan", "ss:mergeacross") - 1)
        if (height := _span(self.cell, "rowspan", "ss:mergedown")) > 1:
            last_row = len(self.rows) + height - 2
            self.from_above |= {at: (cell, last_row) for at, cell in enumerate(cells, len(row))}
        row += cells
        limits.check_size(1, len(row))
        self.cell = None

    def _fill_from_above(self) -> None:
        row = self.rows[-1]
        while (tall := self.from_above.get(len(row))) and tall[1] >= len(self.rows) - 1:
            row.append(tall[0])


def _count(attributes: Attributes, name: str, default: int) -> int:
    text = (attributes.get(name) or "").strip()
    return int(text) if text.isdecimal() and len(text) < 10 else default


def _span(attributes: Attributes, in_html: str, in_xml: str) -> int:
    """HTML counts the cell itself, and Excel's XML does not."""
    if not attributes:
        return 1
    return min(max(_count(attributes, in_html, 1), _count(attributes, in_xml, 0) + 1), WIDEST_SPAN)


def _is_hidden(attributes: Attributes) -> bool:
    is_marked = "hidden" in attributes or attributes.get("ss:hidden") == "1"
    return is_marked or bool(_NOT_DISPLAYED.search(attributes.get("style") or ""))


class _TableFinder(HTMLParser):
    """Hands each tag to the innermost open table."""

    def __init__(self) -> None:
        super().__init__()
        self.tables: list[_TableCells] = []
        self.open_tables: list[_TableCells] = []  # the innermost last
        self.is_raised = False  # a footnote's 1 after 12.3 must not make it 12.31
        self.passed_over: list[str] = []  # the open tags inside something that is not the cell's value

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        tag = tag.removeprefix("ss:")
        self.is_raised = tag == "sup" or (self.is_raised and tag not in ("td", "th", "cell"))
        if tag == "table":
            self.open_tables.append(_TableCells())
            self.tables.append(self.open_tables[-1])
        if not self.open_tables:
            return
        table = self.open_tables[-1]
        attributes = dict(attrs)
        if tag in ("td", "th", "cell"):
            self.passed_over.clear()
            table.start_cell(attributes)
        elif tag in ("tr", "row"):
            table.start_row(attributes)
        elif tag in ("col", "column"):
            table.add_column(attributes)
        elif tag == "data" and not self.passed_over:
            table.is_number = attributes.get("ss:type") == "Number"
        elif tag in ("br", "p", "div"):
            table.texts.append(" ")
        elif _is_aside(tag, attributes) or tag in self.passed_over:
            self.passed_over.append(tag)

    def handle_endtag(self, tag: str) -> None:
        tag = tag.removeprefix("ss:")
        self.is_raised = self.is_raised and tag != "sup"
        if tag in self.passed_over:
            self.passed_over.remove(tag)
        elif self.open_tables and tag in ("td", "th", "cell"):
            self.open_tables[-1].end_cell()
        elif self.open_tables and tag == "table":
            self.open_tables.pop().end_row()

    def handle_data(self, data: str) -> None:
        if self.open_tables and not self.passed_over:
            self.open_tables[-1].texts.append(data.translate(_RAISED) if self.is_raised else data)


def _is_aside(tag: str, attributes: Attributes) -> bool:
    """Code, a comment, a sort key or a link to a footnote."""
    is_footnote = tag == "sup" and "reference" in (attributes.get("class") or "")
    return tag in ("script", "style", "comment") or is_footnote or (tag == "span" and _is_hidden(attributes))


class MarkupGrid(Grid):
    """One table of the page."""

    def __init__(self, table: _TableCells, name: str, encoding: str, choices: ImportChoices) -> None:
        self.table = table
        self.row_estimate = len(table.rows)
        table.appearance.confine(range(len(table.rows)), range(max(map(len, table.rows), default=0)))
        hidden_notes = table.appearance.hidden_notes(choices.include_hidden)
        self.notes = (*encoding_notes(encoding), *hidden_notes)
        include_hidden = choices.include_hidden and bool(hidden_notes)
        self.decided = ImportChoices(sheet=name, encoding=encoding, include_hidden=include_hidden)

    def rows(self) -> Iterator[Row]:
        rows = map(list, self.table.rows)
        return rows if self.decided.include_hidden else self.table.appearance.without_hidden(rows)
