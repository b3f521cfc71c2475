"""Many cells as text, quickly.

A block of rows is a list of pieces of text (digits, words, separators, tags) and the order to put them
in. Arrow spells all its numbers in one call and copies the pieces in another, however many columns it has.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np
lazy import pyarrow as pa
lazy import pyarrow.compute as pc

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.core.blocks import map_blocks
from pca_desktop.results.fields import LARGEST_EXACT, Field
from pca_desktop.writing.arrow import arrow_numbers, arrow_texts

NOTHING = 0  # the place of the empty piece
EXPONENT_FROM = 1e10  # in Arrow's spelling of a float


class Pieces:
    def __init__(self) -> None:
        self._arrays = [arrow_texts([""])]

    def add(self, texts: Any) -> Ints:
        """The places of these Arrow texts."""
        start = sum(map(len, self._arrays))
        self._arrays.append(texts)
        return np.arange(start, start + len(texts), dtype=np.int32)

    def add_numbers(self, numbers: Floats | Ints, decimal: str = ".") -> Ints:
        digits = arrow_numbers(numbers).cast(pa.large_string())
        return self.add(digits if decimal == "." else pc.replace_substring(digits, ".", decimal))

    def take(self, places: Ints, present: Mask | None = None) -> Any:
        return pa.concat_arrays(self._arrays).take(arrow_numbers(places, present))

    def joined(self, places: Ints) -> memoryview:
        """The pieces at these places, one after another, in UTF-8."""
        _, offsets, text = self.take(places).buffers()
        return memoryview(text)[: np.frombuffer(offsets, np.int64)[places.size]]


class CellFormatter:
    """Numbers come out at full precision, and texts as `spell` has them."""

    def __init__(self, fields: Sequence[Field], spell: Callable[[str], str], decimal: str = ".") -> None:
        self._spell, self._decimal = spell, decimal
        no_numbers = np.broadcast_to(np.nan, len(fields[0]))
        self._numbers = [no_numbers if field.numbers is None else field.numbers for field in fields]
        self._texts = {column: field.texts for column, field in enumerate(fields) if field.texts}
        levels = [texts.levels for texts in self._texts.values()]
        self._levels = np.concatenate([np.empty(0, object), *levels])
        self._first_levels = np.cumsum([0, *map(len, levels)])[:-1]

    def cells(self, rows: slice, pieces: Pieces) -> tuple[Ints, Mask]:
        """[row][field]: each cell's place among the pieces, and whether it is a text."""
        numbers = np.array([line[rows] for line in self._numbers], float).T.copy()
        numbers += 0.0  # turns -0 into 0
        places, is_text = np.full(numbers.shape, NOTHING, np.int32), np.zeros(numbers.shape, bool)
        if self._texts:
            codes = np.array([texts.codes[rows] for texts in self._texts.values()]).T
            is_text[:, list(self._texts)] = codes >= 0
            levels, which = np.unique((codes + self._first_levels)[codes >= 0], return_inverse=True)
            places[is_text] = pieces.add(arrow_texts(list(map(self._spell, self._levels[levels]))))[which]
        size, is_number = np.abs(numbers), np.isfinite(numbers) & ~is_text
        is_long_id = is_number & (size >= EXPONENT_FROM) & (size <= LARGEST_EXACT)
        if is_long_id.any():
            is_long_id &= np.floor(numbers) == numbers
            places[is_long_id] = pieces.add_numbers(numbers[is_long_id].astype(np.int64))
            is_number &= ~is_long_id
        places[is_number] = pieces.add_numbers(numbers[is_number], self._decimal)
        return places, is_text


def formatted_blocks[T](work: Callable[[slice], T], row_count: int, width: int) -> Iterable[T]:
    """Text takes much more room than numbers, so a block may be a single row."""
    return map_blocks(work, row_count, width, fewest_rows=1) if row_count else ()
