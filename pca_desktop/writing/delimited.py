"""Fields as CSV or tab-separated text."""

import codecs
import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import BinaryIO

import numpy as np

from pca_desktop.results.fields import Field
from pca_desktop.writing.arrow import arrow_texts
from pca_desktop.writing.formatting import CellFormatter, Pieces, formatted_blocks

FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
HARMLESS = re.compile(r"[+\-]?[\d.,]*(?:[eE][+\-]?\d+|%)?")
# A semicolon too: it is the separator that Excel expects in much of the world.
NEEDS_QUOTES = {",": re.compile('[",;\t\r\n]'), "\t": re.compile('["\t\r\n]')}
LINE_END = "\r\n"


def defused(text: str) -> str:
    """Behind an apostrophe if a spreadsheet would run it as a formula."""
    return f"'{text}" if FORMULA.match(text) and not HARMLESS.fullmatch(text) else text


def text_cell(text: str, separator: str) -> str:
    text = defused(text)
    return '"' + text.replace('"', '""') + '"' if NEEDS_QUOTES[separator].search(text) else text


def lines_of(fields: Sequence[Field], separator: str, decimal: str = ".") -> Iterator[bytes | memoryview]:
    """The header and then the rows, in UTF-8, at full precision."""
    formatter = CellFormatter(fields, partial(text_cell, separator=separator), decimal)

    def block(rows: slice) -> memoryview:
        pieces = Pieces()
        cells, _ = formatter.cells(rows, pieces)
        between, last = pieces.add(arrow_texts([separator, LINE_END]))
        places = np.stack([cells, np.full_like(cells, between)], axis=2)
        places[:, -1, 1] = last
        return pieces.joined(places)

    yield (separator.join(text_cell(field.name, separator) for field in fields) + LINE_END).encode()
    yield from formatted_blocks(block, len(fields[0]), len(fields))


def write_csv(fields: Sequence[Field], file: BinaryIO) -> None:
    file.write(codecs.BOM_UTF8)  # without it Excel reads the file in the local code page
    file.writelines(lines_of(fields, ","))
