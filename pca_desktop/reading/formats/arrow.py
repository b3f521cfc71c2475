"""Blocks of rows through pyarrow: the fast way to what `block_of_rows` does.

Only the common forms of a number are read here; every other cell goes to `read_number`.
Arrays cross to and from numpy as raw buffers, because pyarrow's own conversions import pandas.
"""

import re
from collections import defaultdict

import numpy as np
import pyarrow as pa
from pyarrow import csv

from pca_desktop.model.arrays import Floats, Ints, Mask
from pca_desktop.reading.cells import OTHER_MARK, PLAIN, read_number
from pca_desktop.reading.grid import Block
from pca_desktop.reading.styles import Plan, Style
from pca_desktop.reading.vocabulary import BLANKS, CURRENCY

CODED = pa.dictionary(pa.int32(), pa.string())
FEW_CELLS = 200
# Keeps the bytes of a plain number, with a point as its decimal mark, and makes every other byte zero.
_SIEVES = {
    mark: bytes(ord(".") if byte == ord(mark) else byte * (byte in b"0123456789+-eE") for byte in range(256))
    for mark in OTHER_MARK
}


class CsvParser:
    def __init__(self, plan: Plan, separator: str) -> None:
        self.plan, self.names = plan, list(map(str, range(plan.width)))
        self.splitting = csv.ParseOptions(
            delimiter=separator, newlines_in_values=True, ignore_empty_lines=False
        )
        self.spaced_quote = re.compile(re.escape(separator.encode()) + b' +"')
        self.decimal = next((style.decimal for style in plan.styles.values()), ".")
        self.as_numbers, self.as_text = self._conversion(pa.float64()), None
        self.is_plain = self.decimal != separator

    def _conversion(self, plain_type: pa.DataType) -> csv.ConvertOptions:
        types = dict.fromkeys(self.names, CODED)
        for at, style in self.plan.styles.items():
            types[self.names[at]] = (
                plain_type if style.plain and style.decimal == self.decimal else pa.string()
            )
        return csv.ConvertOptions(column_types=types, null_values=BLANKS, decimal_point=self.decimal)

    def parse(self, text: bytes | memoryview) -> Block | None:
        """None for text that pyarrow cannot split into the plan's columns."""
        if self.spaced_quote.search(text, 0, 2**14):
            return None
        reading = csv.ReadOptions(use_threads=False, block_size=len(text) + 1, column_names=self.names)
        is_plain = self.is_plain
        if not is_plain and not self.as_text:
            self.as_text = self._conversion(pa.string())
        try:
            conversion = self.as_numbers if is_plain else self.as_text
            table = csv.read_csv(pa.BufferReader(text), reading, self.splitting, conversion)
        except pa.ArrowInvalid as error:
            if not is_plain or "conversion error" not in str(error):
                return None
            # Where one cell is not a number, others follow: do not parse every block twice.
            self.is_plain = False
            return self.parse(text)
        batches = table.combine_chunks().to_batches()
        return block_of_batch(batches[0], self.plan) if batches else None


def block_of_batch(batch: pa.RecordBatch, plan: Plan) -> Block:
    """Numeric columns are float64 or strings; the others are strings, coded or not."""
    size, numeric, types = batch.num_rows, np.array(list(plan.styles), np.intp), batch.schema.types
    slots_by_style: dict[Style | None, list[int]] = defaultdict(list)
    float_id = pa.float64().id
    for slot, (at, style) in enumerate(plan.styles.items()):
        slots_by_style[None if types[at].id == float_id else style].append(slot)

    numbers = np.empty((len(numeric), size))
    places, texts = [np.empty(0, np.intp)], []
    for shared_style, slots in slots_by_style.items():
        columns = batch.select(numeric[slots].tolist())
        if shared_style is None:
            values, odd, odd_texts = _stored_numbers(columns)
        else:
            values, odd, odd_texts = _written_numbers(pa.concat_arrays(columns.columns), shared_style)
        if len(slots) == len(numeric):
            numbers = values.reshape(-1, size)
        else:
            numbers[slots] = values.reshape(-1, size)
        places.append(np.array(slots)[odd // size] * size + odd % size)
        texts += odd_texts
    return Block(numbers, np.concatenate(places), texts, [_coded(batch.column(at)) for at in plan.worded])


def _stored_numbers(columns: pa.RecordBatch) -> tuple[Floats, Ints, list[str]]:
    values = columns.to_tensor(null_to_nan=True, row_major=False).to_numpy().T.ravel()
    infinite = np.flatnonzero(np.isinf(values))
    texts = list(map(str, values[infinite].tolist()))
    if texts:
        values = np.where(np.isinf(values), np.nan, values)
    return values, infinite, texts


def _written_numbers(cells: pa.Array, style: Style) -> tuple[Floats, Ints, list[str]]:
    values, odd = _plain_numbers(cells, style.decimal)
    if len(odd) > FEW_CELLS:
        values[odd], _ = _plain_numbers(_undressed(_take(cells, odd), style), style.decimal)
        odd = odd[np.isnan(values[odd])]
    codes, levels = _coded(_take(cells, odd))
    values[odd] = np.array([read_number(text, style.decimal, style.unit) for text in levels])[codes]
    unread = ~np.isfinite(values[odd])
    values[odd[unread]] = np.nan
    return values, odd[unread], np.array(levels, object)[codes[unread]].tolist()


def _plain_numbers(cells: pa.Array, decimal: str) -> tuple[Floats, Ints]:
    """The values of the plain numbers, and which other cells are not empty."""
    _, offset_buffer, text_buffer = cells.buffers()
    offsets = np.frombuffer(offset_buffer, np.int32, len(cells) + 1)
    text = text_buffer.to_pybytes().translate(_SIEVES[decimal]) or b"\0"
    letters = np.frombuffer(text, np.uint8)
    filled = offsets[1:] > offsets[:-1]
    plain = filled & (letters.take(offsets[1:] - 1) - np.uint8(ord("0")) < 10)
    plain[
        np.searchsorted(offsets[1:], np.flatnonzero(letters[: offsets[-1]] == 0).astype(np.int32), "right")
    ] = False

    def converted(valid: Mask) -> Floats:
        buffers = [pa.py_buffer(np.packbits(valid, bitorder="little")), offset_buffer, pa.py_buffer(text)]
        floats = pa.Array.from_buffers(pa.string(), len(cells), buffers).cast(pa.float64())
        return np.where(valid, np.frombuffer(floats.buffers()[1], np.float64, len(cells)), np.nan)

    try:
        values = converted(plain)
    except pa.ArrowInvalid:  # the right characters in the wrong order, as in 1-2
        plain &= _matches(cells, f"^{PLAIN[decimal]}$")
        values = converted(plain)
    return values, np.flatnonzero(filled & ~np.isfinite(values))


def _undressed(cells: pa.Array, style: Style) -> pa.Array:
    """Well-formed numbers without their unit, spaces and thousands marks; other cells as they were."""
    from pyarrow import compute

    other = OTHER_MARK[style.decimal]
    unit = rf"(?:\Q{style.unit}\E)?" if style.unit else ""
    prefix = unit if re.fullmatch(CURRENCY, style.unit) else ""
    spaces = " \xa0\u202f"
    grouped = "|".join(rf"[1-9]\d{{0,2}}(?:[{mark}]\d{{3}})+" for mark in (other, "'", spaces))
    form = rf"^ *-?{prefix}(?:\d+|{grouped})(?:[{style.decimal}]\d+)?[{spaces}]*{unit} *$"
    bare = cells
    for ornament in filter(None, (style.unit, other, "'", *spaces)):
        if ornament.encode() in bare.buffers()[2].to_pybytes():
            bare = compute.replace_substring(bare, ornament, "")
    return compute.if_else(compute.match_substring_regex(cells, form), bare, cells)


def _matches(cells: pa.Array, pattern: str) -> Mask:
    from pyarrow import compute

    bits = np.frombuffer(compute.match_substring_regex(cells, pattern).buffers()[1], np.uint8)
    return np.unpackbits(bits, count=len(cells), bitorder="little").view(bool)


def _take(cells: pa.Array, places: Ints) -> pa.Array:
    indices = pa.py_buffer(np.ascontiguousarray(places, np.int64))
    return cells.take(pa.Array.from_buffers(pa.int64(), len(places), [None, indices]))


def _coded(cells: pa.Array) -> tuple[Ints, list[str]]:
    if not len(cells):
        return np.empty(0, np.int32), []
    if cells.type != CODED:
        cells = cells.dictionary_encode("encode")
    codes = np.frombuffer(cells.indices.buffers()[1], np.int32, len(cells))
    return codes, [text or "" for text in cells.dictionary.to_pylist()]
