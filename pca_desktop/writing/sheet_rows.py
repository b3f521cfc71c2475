"""A worksheet's rows as XML. Arrow builds them ten times as fast as XlsxWriter, which goes cell by cell."""

import re
from collections.abc import Callable, Sequence
from html import escape

import numpy as np
lazy from xlsxwriter.utility import xl_col_to_name

from pca_desktop.results.fields import Sheet
from pca_desktop.writing.arrow import arrow_texts
from pca_desktop.writing.formatting import NOTHING, CellFormatter, Pieces

LONGEST_TEXT = 32_767  # in UTF-16, where an emoji or a rare Chinese character counts twice
NUMBER_BYTES, CHARACTER_BYTES = 60, 7  # at most, for a cell and for an escaped character
# Excel spells a character that XML cannot hold as _x001B_, so text of that form needs spelling out too.
NOT_XML = "\0-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff"
SPELLED_OUT = re.compile(f"[{NOT_XML}]|_(?=x[0-9A-Fa-f]{{4}}[_{NOT_XML}])")
ROW_AND_CELL_TAGS = '<row r="', '">', "</row>", "</v></c>", "</t></is></c>"


def rows_xml(sheet: Sheet, styles: Sequence[int]) -> Callable[[slice], memoryview]:
    """Gives the XML of any block of the rows below the header. `styles` has one for each field."""

    formatter, tags = CellFormatter(sheet.fields, _escaped), arrow_texts(ROW_AND_CELL_TAGS)
    # A cell is: its start and column letters, its row number, its opening, its value, and its end.
    starts = arrow_texts([f'<c r="{xl_col_to_name(column)}' for column in range(len(styles))])
    number_openings = arrow_texts([f'" s="{style}"><v>' if style else '"><v>' for style in styles])
    text_openings = arrow_texts(
        [f'" s="{style}" t="inlineStr"><is><t xml:space="preserve">' for style in styles]
    )

    def block(rows: slice) -> memoryview:
        pieces = Pieces()
        values, is_text = formatter.cells(rows, pieces)
        row_start, row_opening, row_end, number_end, text_end = pieces.add(tags)
        row_numbers = pieces.add_numbers(np.arange(rows.start, rows.stop) + 2)[:, None]
        openings = np.where(is_text, pieces.add(text_openings), pieces.add(number_openings))
        ends = np.where(is_text, text_end, number_end)
        cells = np.stack(np.broadcast_arrays(pieces.add(starts), row_numbers, openings, values, ends), axis=2)
        cells[values == NOTHING] = NOTHING
        before = np.broadcast_arrays(row_start, row_numbers, row_opening)
        after = np.full_like(row_numbers, row_end)
        return pieces.joined(np.hstack([*before, cells.reshape(len(cells), -1), after]))

    return block


def most_bytes(sheet: Sheet) -> int:
    """More than the rows' XML can take."""
    size = sheet.row_count * (len(sheet.fields) + 1) * NUMBER_BYTES
    for texts in filter(None, (field.texts for field in sheet.fields)):
        lengths = np.fromiter((len(level) for level in texts.levels), np.int64)  # lets other threads run
        size += int((lengths[texts.codes[texts.codes >= 0]] * CHARACTER_BYTES + NUMBER_BYTES).sum())
    return size


def within_a_cell(text: str) -> str:
    """Cut to what Excel holds, with a mark where it was cut."""
    if 2 * len(text) <= LONGEST_TEXT or len(units := text.encode("utf-16-le", "replace")) <= 2 * LONGEST_TEXT:
        return text
    return units[: 2 * LONGEST_TEXT - 2].decode("utf-16-le", "ignore") + "…"


def _escaped(text: str) -> str:
    return escape(SPELLED_OUT.sub(lambda found: f"_x{ord(found[0]):04X}_", within_a_cell(text)), quote=False)
