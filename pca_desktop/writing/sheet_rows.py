"""A worksheet's rows as XML. Arrow builds them ten times as fast as XlsxWriter, which goes cell by cell."""

import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from html import escape
from itertools import chain, pairwise
from typing import Any

import numpy as np

from pca_desktop.writing.delimited import joined_rows, strings
from pca_desktop.writing.fields import Field, Sheet

BLOCK_CELLS, FEWEST_BLOCK_ROWS = 1 << 18, 1024
LONGEST_TEXT = 32_767
NUMBER_BYTES, CHARACTER_BYTES = 60, 7  # at most, for a cell and for an escaped character
# Excel spells a character that XML cannot hold as _x001B_, so text of that form needs spelling out too.
SPELLED_OUT = re.compile("[\0-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")


def rows_xml(sheet: Sheet, styles: Sequence[int]) -> Iterator[tuple[bytes, int]]:
    """Blocks of the rows below the header, each with its number of cells. `styles` has one for each field."""
    import pyarrow as pa
    from xlsxwriter.utility import xl_col_to_name

    step = max(BLOCK_CELLS // len(sheet.fields), FEWEST_BLOCK_ROWS)

    def block_from(start: int) -> tuple[bytes, int]:
        block = sheet.take(slice(start, start + step))
        numbers = pa.array(np.arange(block.row_count) + start + 2).cast(pa.string())
        cells = (
            _cells(field, xl_col_to_name(column), numbers, styles[column])
            for column, field in enumerate(block.fields)
        )
        xml = joined_rows([_glued('<row r="', numbers, '">'), *cells], "", "</row>")
        return xml, block.row_count * len(block.fields)

    # Just one block ahead: it is built while the last is zipped, and zipping is the slower.
    with ThreadPoolExecutor(1) as pool:
        blocks = (pool.submit(block_from, start) for start in range(0, sheet.row_count, step))
        for block, _next in pairwise(chain(blocks, [None])):
            yield block.result()  # type: ignore[union-attr]


def most_bytes(sheet: Sheet) -> int:
    """More than the rows' XML can take."""
    size = sheet.row_count * (len(sheet.fields) + 1) * NUMBER_BYTES
    for texts in filter(None, (field.texts for field in sheet.fields)):
        lengths = np.array([*(len(level) for level in texts.levels), 0])
        size += int(lengths[texts.codes].sum()) * CHARACTER_BYTES + len(texts.codes) * NUMBER_BYTES
    return size


def _cells(field: Field, letters: str, row_numbers: Any, style: int) -> Any:
    import pyarrow.compute as pc

    start, choices = (f'<c r="{letters}', row_numbers), []
    if field.texts:
        texts = strings(Field("", texts=field.texts), _escaped)
        opening = f'" s="{style}" t="inlineStr"><is><t xml:space="preserve">'
        choices.append(_glued(*start, opening, texts, "</t></is></c>"))
    if field.numbers is not None:
        digits = strings(Field("", np.where(np.isfinite(field.numbers), field.numbers, np.nan)), str)
        choices.append(_glued(*start, f'" s="{style}"><v>' if style else '"><v>', digits, "</v></c>"))
    return pc.coalesce(*choices)


def _glued(*parts: Any) -> Any:
    """Null wherever a part is."""
    import pyarrow as pa
    import pyarrow.compute as pc

    # Left to guess a Python value's type, Arrow is slow.
    typed = (pa.scalar(part, pa.string()) if isinstance(part, str) else part for part in (*parts, ""))
    return pc.binary_join_element_wise(*typed)


def _escaped(text: str) -> str | None:
    spelled = SPELLED_OUT.sub(lambda found: f"_x{ord(found[0]):04X}_", text[:LONGEST_TEXT])
    return escape(spelled, quote=False) or None
