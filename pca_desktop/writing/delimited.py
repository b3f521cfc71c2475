"""Fields as CSV, tab-separated text or Parquet. Arrow formats the numbers, a block of rows on each core."""

import codecs
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, BinaryIO

import numpy as np

from pca_desktop.model.blocks import map_blocks
from pca_desktop.model.progress import checkpoint
from pca_desktop.writing.fields import Field, all_whole

FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
HARMLESS = re.compile(r"[+\-]?[\d.,]*(?:[eE][+\-]?\d+|%)?")
# A semicolon too: it is the separator that Excel expects in much of the world.
NEEDS_QUOTES = {",": re.compile('[",;\t\r\n]'), "\t": re.compile('["\t\r\n]')}
LINE_END = "\r\n"
PARQUET_GROUP_CELLS = 1 << 22


def defused(text: str) -> str:
    """Behind an apostrophe if a spreadsheet would run it as a formula."""
    return f"'{text}" if FORMULA.match(text) and not HARMLESS.fullmatch(text) else text


def text_cell(text: str, separator: str) -> str:
    text = defused(text)
    return '"' + text.replace('"', '""') + '"' if NEEDS_QUOTES[separator].search(text) else text


def lines_of(fields: Sequence[Field], separator: str, decimal: str = ".") -> Iterator[bytes]:
    """The header and then the rows, in UTF-8, at full precision."""

    def block(rows: slice) -> bytes:
        columns = [strings(f.take(rows), lambda text: text_cell(text, separator), decimal) for f in fields]
        return joined_rows(columns, separator, LINE_END)

    yield (separator.join(text_cell(field.name, separator) for field in fields) + LINE_END).encode()
    if len(fields[0]):
        yield from map_blocks(block, len(fields[0]), len(fields))


def joined_rows(columns: Sequence[Any], separator: str, end: str) -> bytes:
    """Arrow columns of text, row after row. A null cell is empty."""
    import pyarrow as pa
    import pyarrow.compute as pc

    lines = pc.binary_join_element_wise(*columns, separator, null_handling="replace")
    joined = pc.binary_join(pa.ListArray.from_arrays([0, len(lines)], lines), end)
    return joined[0].as_buffer().to_pybytes() + end.encode()


def write_csv(fields: Sequence[Field], file: BinaryIO) -> None:
    file.write(codecs.BOM_UTF8)  # without it Excel reads the file in the local code page
    for lines in lines_of(fields, ","):
        file.write(lines)


def write_parquet(fields: Sequence[Field], file: BinaryIO) -> None:
    import pyarrow as pa
    import pyarrow.parquet as pq

    # A Parquet column has one type, so numbers with notes such as "<0.05" among them stay numbers.
    numeric = [f.numbers is not None and not _has_worded_numbers(f) for f in fields]
    schema = pa.schema(
        (f.name, pa.float64() if n else pa.string()) for f, n in zip(fields, numeric, strict=True)
    )
    count, step = len(fields[0]), PARQUET_GROUP_CELLS // len(fields) + 1024
    worded = [field.name for field, number in zip(fields, numeric, strict=True) if not number]
    with pq.ParquetWriter(file, schema, use_dictionary=worded) as writer:
        for start in range(0, count, step):
            checkpoint(start / count)
            parts = zip((field.take(slice(start, start + step)) for field in fields), numeric, strict=True)
            columns = [pa.array(f.numbers, from_pandas=True) if n else strings(f, str) for f, n in parts]
            writer.write_table(pa.table(columns, schema=schema))


def _has_worded_numbers(field: Field) -> bool:
    return bool(
        field.texts and field.numbers is not None and np.isfinite(field.numbers[field.texts.codes >= 0]).any()
    )


def strings(field: Field, spell: Callable[[str], str | None], decimal: str = ".") -> Any:
    """An Arrow array of the cells as text, null where they are empty."""
    import pyarrow as pa
    import pyarrow.compute as pc

    choices = []
    if field.texts:
        codes, places = np.unique(field.texts.codes, return_inverse=True)
        words = [spell(field.texts.levels[code]) if code >= 0 else None for code in codes.tolist()]
        choices.append(pa.array(words, pa.string()).take(places))
    if field.numbers is not None:
        numbers = pa.array(field.numbers, from_pandas=True)
        # Arrow would spell a long whole number, such as an ID, with an exponent.
        digits = (numbers.cast(pa.int64()) if all_whole(field.numbers) else numbers).cast(pa.string())
        choices.append(digits if decimal == "." else pc.replace_substring(digits, ".", decimal))
    return pc.coalesce(*choices) if len(choices) > 1 else choices[0]
