"""Blocks of rows through pyarrow: the fast way to what `block_of_rows` does.

Only the common forms of a number are read here; every other cell goes to `read_number`.
Arrays cross to and from numpy as raw buffers, because pyarrow's own conversions import pandas.
"""

import re
from collections.abc import Callable
from itertools import chain

import numpy as np
import pyarrow as pa
from pyarrow import csv
lazy from pyarrow import compute

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.reading.cells import PLAIN, read_number
from pca_desktop.reading.formats.splitting import cell_bounds, letters_of
from pca_desktop.reading.grid import Block
from pca_desktop.reading.styles import Plan, Style
from pca_desktop.table.vocabulary import BLANKS, CURRENCY
from pca_desktop.table.written_numbers import OTHER_MARK

CODED = pa.dictionary(pa.int32(), pa.string())
FEW_CELLS = 200
WIDE = 100  # for fewer columns, the CSV reader is as quick as reading in place
TOP_BYTES = 2**14
POINT, COMMA = b".,"
# Keeps the bytes of a plain number, with a point as its decimal mark, and makes every other byte zero.
_SIEVES = {
    mark: bytes(ord(".") if byte == ord(mark) else byte * (byte in b"0123456789+-eE") for byte in range(256))
    for mark in OTHER_MARK
}


class CsvParser:
    """Reads pieces of one file, each of whole rows."""

    def __init__(self, plan: Plan, separator: str) -> None:
        self.plan = plan
        self.separator = separator
        self.decimal = next((style.decimal for style in plan.styles.values()), ".")
        self.is_plain = np.zeros(plan.width, bool)
        for style, slots in plan.slots_by_style.items():
            self.is_plain[plan.numeric[slots]] = style.plain and style.decimal == self.decimal
        self.was_clean = True  # the last block had only numbers in its numeric columns

    def parse(self, text: bytes | memoryview) -> Block | None:
        """None for text that pyarrow cannot be trusted to split into the plan's columns."""
        if f'{self.separator} "'.encode() in bytes(text[:TOP_BYTES]):
            return None  # pyarrow would keep these quotes
        try:
            block = self.in_place(text) or self._by_column(text)
        except pa.ArrowInvalid:  # rows of unequal length
            return None
        self.was_clean = not block.odd_texts
        # A line break in a cell may be real, or a stray quote that has swallowed some rows.
        together = "".join(chain(block.odd_texts, *(texts for _, texts in block.words)))
        return None if "\n" in together or "\r" in together else block

    def _by_column(self, text: bytes | memoryview) -> Block:
        """Having pyarrow make the floats is fastest, but one bad cell wastes the attempt."""
        if self.was_clean and self.decimal != self.separator:
            try:
                return block_of_batch(self._read(text, self._types(pa.float64())), self.plan)
            except pa.ArrowInvalid as error:
                if "conversion error" not in str(error):
                    raise
        return block_of_batch(self._read(text, self._types(pa.string())), self.plan)

    def _types(self, of_plain_numbers: pa.DataType) -> list[pa.DataType]:
        types = [CODED] * self.plan.width
        for at in self.plan.styles:
            types[at] = of_plain_numbers if self.is_plain[at] else pa.string()
        return types

    def _read(self, text: bytes | memoryview, types: list[pa.DataType]) -> pa.RecordBatch:
        names = {str(at): column_type for at, column_type in enumerate(types)}
        table = csv.read_csv(
            pa.BufferReader(text),
            csv.ReadOptions(use_threads=False, block_size=len(text) + 1, column_names=list(names)),
            csv.ParseOptions(delimiter=self.separator, ignore_empty_lines=False),
            csv.ConvertOptions(column_types=names, null_values=BLANKS, decimal_point=self.decimal),
        )
        return table.combine_chunks().to_batches()[0]

    def in_place(self, text: bytes | memoryview) -> Block | None:
        """For wide rows that are tidy, as `cell_bounds` says. Only the CSV reader trims padded numbers."""
        pads = (f"{self.separator} ".encode(), f" {self.separator}".encode())
        if self.plan.width < WIDE or any(pad in bytes(text[:TOP_BYTES]) for pad in pads):
            return None
        letters = letters_of(text)
        if (bounds := cell_bounds(letters, self.separator, self.plan.width)) is None:
            return None
        row_starts = np.arange(len(bounds)) * self.plan.width

        def cells_of(columns: Ints) -> pa.Array:
            return _take(_between(letters, bounds), 2 * np.add.outer(columns, row_starts))

        stored = self._floats_in_place(letters, bounds) if self.was_clean else None
        if stored is None:
            return _block(self.plan, np.zeros_like(self.is_plain), np.empty((0, len(bounds))), cells_of)
        return _block(self.plan, self.is_plain, stored, cells_of)

    def _floats_in_place(self, letters: Ints, bounds: Ints) -> Floats | None:
        """[plain column][row], or None if one of their cells is neither a number nor a blank."""
        is_number = _is_digit(letters.take(bounds[..., 1] - 1)) & self.is_plain
        gaps = np.flatnonzero(is_number != self.is_plain)
        if len(gaps) and not set(_coded(_take(_between(letters, bounds), 2 * gaps))[1]).issubset(BLANKS):
            return None
        if self.decimal == ",":
            letters = letters ^ ((letters == POINT) | (letters == COMMA)) * np.uint8(POINT ^ COMMA)
        try:
            cells = _between(letters, bounds, is_number).cast(pa.float64())
        except pa.ArrowInvalid:
            return None
        values = np.frombuffer(cells.buffers()[1], np.float64, len(cells))[::2]
        values[gaps] = np.nan
        return values.reshape(is_number.shape).T[self.is_plain]


def release_pool() -> None:
    """pyarrow would keep the memory that it has freed."""
    pa.default_memory_pool().release_unused()


def _between(letters: Ints, bounds: Ints, wanted: Mask | None = None) -> pa.Array:
    """The strings between the bounds: string 2i is cell i, and the others are what parts the cells."""
    buffers = [None, pa.py_buffer(bounds), pa.py_buffer(letters)]
    if wanted is not None:  # as two bytes each, which puts a False after every cell
        buffers[0] = pa.py_buffer(np.packbits(wanted.astype("<u2").view(bool), bitorder="little"))
    return pa.Array.from_buffers(pa.string(), bounds.size - 1, buffers)


def block_of_batch(batch: pa.RecordBatch, plan: Plan) -> Block:
    """Numeric columns are float64 or strings; the others are strings, coded or not."""
    is_stored = np.zeros(plan.width, bool)
    is_stored[plan.numeric] = np.array([kind == pa.float64() for kind in batch.schema.types])[plan.numeric]

    def cells_of(columns: Ints) -> pa.Array:
        arrays = batch.select(columns.tolist()).columns
        return arrays[0] if len(arrays) == 1 else pa.concat_arrays(arrays)

    stored = _floats(cells_of(np.flatnonzero(is_stored))) if is_stored.any() else np.empty(0)
    return _block(plan, is_stored, stored.reshape(-1, batch.num_rows), cells_of)


def _block(plan: Plan, is_stored: Mask, stored: Floats, cells_of: Callable[[Ints], pa.Array]) -> Block:
    """`stored` has the lines of the columns that are floats already.

    `cells_of` joins columns end to end, so that all those of one style are read in one go.
    """
    size, is_stored = stored.shape[1], is_stored[plan.numeric]
    groups: dict[Style | None, Ints] = {None: np.flatnonzero(is_stored)}
    groups |= {style: slots[~is_stored[slots]] for style, slots in plan.slots_by_style.items()}
    numbers: Floats = np.empty((len(plan.numeric), size))
    places = [np.empty(0, np.intp)]
    texts: list[str] = []
    for style, slots in groups.items():
        if not len(slots):
            continue
        if style:
            values, odd, odd_texts = _written_numbers(cells_of(plan.numeric[slots]), style)
        else:
            values, odd, odd_texts = _stored_numbers(stored)
        if len(slots) == len(numbers):
            numbers = values.reshape(-1, size)
        else:
            numbers[slots] = values.reshape(-1, size)
        places.append(np.asarray(slots[odd // size] * size + odd % size, np.int64))
        texts += odd_texts
    words = [_coded(cells_of(np.array([at]))) for at in plan.worded]
    return Block(numbers, np.concatenate(places), texts, words)


def _is_digit(letters: Ints) -> Mask:
    return letters - np.uint8(ord("0")) < 10


def _floats(cells: pa.Array) -> Floats:
    values = np.frombuffer(cells.buffers()[1], np.float64, len(cells))
    return np.where(_bits(cells.buffers()[0], len(cells)), values, np.nan) if cells.null_count else values


def _bits(buffer: pa.Buffer, count: int) -> Mask:
    return np.unpackbits(np.frombuffer(buffer, np.uint8), count=count, bitorder="little").view(bool)


def _stored_numbers(values: Floats) -> tuple[Floats, Ints, list[str]]:
    """The values, and the places and texts of the infinite ones."""
    infinite = np.flatnonzero(np.isinf(values))
    texts = list(map(str, values.flat[infinite].tolist()))
    return np.where(np.isinf(values), np.nan, values) if texts else values, infinite, texts


def _written_numbers(cells: pa.Array, style: Style) -> tuple[Floats, Ints, list[str]]:
    """The values, and the places and texts of the cells that are no number in this style."""
    values, odd = _plain_numbers(cells, style.decimal)
    if len(odd) > FEW_CELLS:
        values[odd], _ = _plain_numbers(_undressed(_take(cells, odd), style), style.decimal)
        odd = odd[~np.isfinite(values[odd])]
    if not len(odd):
        return values, odd, []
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
    plain = filled & _is_digit(letters.take(offsets[1:] - 1))
    strange = np.flatnonzero(letters[: offsets[-1]] == 0).astype(np.int32)
    plain[np.searchsorted(offsets[1:], strange, "right")] = False

    def converted(valid: Mask) -> Floats:
        buffers = [pa.py_buffer(np.packbits(valid, bitorder="little")), offset_buffer, pa.py_buffer(text)]
        return _floats(pa.Array.from_buffers(pa.string(), len(cells), buffers).cast(pa.float64()))

    try:
        values = converted(plain)
    except pa.ArrowInvalid:  # the right characters in the wrong order, as in 1-2
        plain &= _bits(compute.match_substring_regex(cells, f"^{PLAIN[decimal]}$").buffers()[1], len(cells))
        values = converted(plain)
    return values, np.flatnonzero(filled & ~np.isfinite(values))


def _undressed(cells: pa.Array, style: Style) -> pa.Array:
    """Well-formed numbers without their unit, spaces and thousands marks; other cells as they were."""

    other = OTHER_MARK[style.decimal]
    unit = rf"(?:\Q{style.unit}\E)?" if style.unit else ""
    prefix = unit if re.fullmatch(f"{CURRENCY}|%", style.unit) else ""
    spaces = " \xa0\u202f"
    grouped = "|".join(rf"[1-9]\d{{0,2}}(?:[{mark}]\d{{3}})+" for mark in (other, "'", spaces))
    form = rf"^ *-?{prefix}(?:\d+|{grouped})(?:[{style.decimal}]\d+)?[{spaces}]*{unit} *$"
    bare = cells
    for ornament in filter(None, (style.unit, other, "'", *spaces)):
        if ornament.encode() in bare.buffers()[2].to_pybytes():
            bare = compute.replace_substring(bare, ornament, "")
    return compute.if_else(compute.match_substring_regex(cells, form), bare, cells)


def _take(cells: pa.Array, places: Ints) -> pa.Array:
    indices = pa.py_buffer(np.ascontiguousarray(places, np.int64))
    return cells.take(pa.Array.from_buffers(pa.int64(), places.size, [None, indices]))


def _coded(cells: pa.Array) -> tuple[Ints, list[str]]:
    """Each cell's place among the distinct texts, and those texts."""
    if cells.type != CODED:
        cells = cells.dictionary_encode("encode")
    codes = np.frombuffer(cells.indices.buffers()[1], np.int32, len(cells))
    return codes, [text or "" for text in cells.dictionary.to_pylist()]
