"""The columns of an exported table, whichever kind of file or text they go to."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.table.table import Categories

P_VALUE, MIXED = "p", ".6g"  # styles: "< 0.001" when tiny; numbers set among words, like them
LARGEST_EXACT = 2**53
UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]+")


@dataclass(frozen=True, eq=False)
class Field:
    """A cell is its text where it has one, or else its number, or else empty."""

    name: str
    numbers: Floats | None = None
    texts: Categories | None = None
    style: str = ""  # how its numbers are rounded for reading, as for `format`, or P_VALUE

    @classmethod
    def of_texts(cls, name: str, texts: Iterable[object]) -> "Field":
        levels = np.array([str(text) for text in texts], object)
        return cls(name, texts=Categories(np.where(levels == "", -1, np.arange(len(levels))), levels))

    def __len__(self) -> int:
        return len(self.texts.codes if self.texts else self.numbers)  # type: ignore[arg-type]

    def take(self, rows: slice | Ints) -> "Field":
        texts = self.texts and Categories(self.texts.codes[rows], self.texts.levels)
        return Field(self.name, None if self.numbers is None else self.numbers[rows], texts, self.style)

    def cells(self) -> list[Any]:
        cells = np.full(len(self), None)
        if self.numbers is not None:
            np.copyto(cells, self.numbers, where=np.isfinite(self.numbers))
        if self.texts:
            written = self.texts.codes >= 0
            cells[written] = self.texts.levels[self.texts.codes[written]]
        return cells.tolist()

    def shown(self) -> list[str]:
        """The cells as a reader sees them."""
        return [self._rounded(c) if isinstance(c, float) else printable(c or "") for c in self.cells()]

    def _rounded(self, number: float) -> str:
        if self.style == P_VALUE:
            return "< 0.001" if number < 0.001 else f"{number:.3f}"
        return format(number, f"z{self.style or '.15g'}")


@dataclass(frozen=True, eq=False)
class Sheet:
    title: str
    fields: Sequence[Field]
    note: str = ""

    @property
    def row_count(self) -> int:
        return len(self.fields[0])

    def take(self, rows: slice | Ints) -> "Sheet":
        return replace(self, fields=[field.take(rows) for field in self.fields])


def printable(text: object) -> str:
    """On one line, without the characters that a terminal would obey or that XML cannot hold."""
    return UNPRINTABLE.sub(" ", str(text))


def all_whole(numbers: Floats) -> bool:
    return not ((np.floor(numbers) < numbers).any() or (np.abs(numbers) > LARGEST_EXACT).any())


def shortened(text: str, most: int) -> str:
    """Cut in the middle, since long names, such as a survey's questions, often differ only at the end."""
    tail = (most - 1) // 2
    return text if len(text) <= most else f"{text[: most - 1 - tail]}…{text[-tail:]}"


def text_width(text: str) -> int:
    """In Latin letters: a Chinese character is as wide as two."""
    if text.isascii():
        return len(text)
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)


def free_name(name: str, taken: set[str], pattern: str = "{} (source)") -> str:
    """A name that is not taken, which it then is."""
    while name in taken:
        name = pattern.format(name)
    taken.add(name)
    return name
