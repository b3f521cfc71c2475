"""Result tables and their columns, whether they go to the window, a file or a terminal."""

import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.messages import tr
from pca_desktop.core.text import decimals_for, number
from pca_desktop.table.table import Categories

P_VALUE = "p"  # a style that shows "< 0.001" for what is tiny
MIXED = ".6g"  # for numbers set among words
SIGNIFICANT = "significant"  # three or four digits each, for values that differ greatly in size
MOST_DECIMALS = 6
LARGEST_FIXED = 1e9
LARGEST_EXACT = 2**53
UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]+")


@dataclass(frozen=True, eq=False)
class Field:
    """A cell is its text where it has one, or else its number, or else empty."""

    name: str
    numbers: Floats | None = None
    texts: Categories | None = None
    style: str = ""  # how its numbers are rounded for reading: as for `format`, or one of those above
    shaded: bool = False  # on screen, by the size and sign of each number
    tints: Floats | None = None  # on screen, from -1 to 1, for a shade that is not that of the number

    @classmethod
    def of_texts(cls, name: str, texts: Iterable[object]) -> Field:
        levels = np.array([str(text) for text in texts], object)
        return cls(name, texts=Categories(np.where(levels == "", -1, np.arange(len(levels))), levels))

    def __len__(self) -> int:
        return len(self.texts.codes if self.texts else self.numbers)  # type: ignore[arg-type]

    def take(self, rows: slice | Ints) -> Field:
        texts = self.texts and Categories(self.texts.codes[rows], self.texts.levels)
        numbers, tints = (None if line is None else line[rows] for line in (self.numbers, self.tints))
        return replace(self, numbers=numbers, texts=texts, tints=tints)

    def cells(self) -> list[Any]:
        cells = np.full(len(self), None)
        if self.numbers is not None:
            np.copyto(cells, self.numbers.astype(float, copy=False), where=np.isfinite(self.numbers))
        if self.texts:
            written = self.texts.codes >= 0
            cells[written] = self.texts.levels[self.texts.codes[written]]
        return cells.tolist()

    def shown(self) -> list[str]:
        """The cells as a reader sees them."""
        return [self.rounded(c) if isinstance(c, float) else printable(c or "") for c in self.cells()]

    def rounded(self, value: float) -> str:
        if self.style == P_VALUE:
            return "< 0.001" if value < 0.001 else f"{value:.3f}"
        if self.style == SIGNIFICANT:
            return number(value, decimals_for(abs(value))).replace("−", "-")
        return format(value, f"z{self.style or '.15g'}")


@dataclass(frozen=True, eq=False)
class Sheet:
    """A result table. Its first field says what each row is."""

    title: str
    fields: Sequence[Field]
    note: str = ""
    needed_whole: bool = False  # as a ranking is, so the report gives it more room than others
    bold_from: float = math.inf  # in the report, the shaded numbers of this size or more stand out
    side_by_side: int = 1  # after the first, each run of so many fields is never parted on paper

    @classmethod
    def of_numbers(
        cls,
        corner: str,
        rows: Sequence[str],
        columns: Sequence[str],
        values: Floats,
        style: str = "",
        shaded: bool = False,
    ) -> Sheet:
        """From [column][row] values, by default rounded to suit the largest."""
        style = style or style_of(values)
        pairs = zip(columns, values, strict=True)
        fields = [Field(name, line, style=style, shaded=shaded) for name, line in pairs]
        return cls("", [Field.of_texts(corner, rows), *fields])

    @property
    def row_count(self) -> int:
        return len(self.fields[0])

    def take(self, rows: slice | Ints) -> Sheet:
        return replace(self, fields=[field.take(rows) for field in self.fields])

    def noting(self, *sentences: str) -> Sheet:
        return replace(self, note=paragraph([self.note, *sentences]))

    def numbered(self) -> Sheet:
        """With the features in its first column as "X1 name", for a heading or an equation to refer to."""
        first, *others = self.fields
        names = (f"X{number} {name}" for number, name in enumerate(first.shown(), 1))
        return replace(self, fields=[Field.of_texts(first.name, names), *others])

    def first_rows(self, most: int | None) -> Sheet:
        """If that leaves any out, it says so."""
        if most is None or self.row_count <= most:
            return self
        return self.take(slice(most)).noting(cut_note(most, self.row_count))


def cut_note(shown: int, total: int) -> str:
    if shown >= total:
        return ""
    return tr("The first {n} of {total} are shown; the workbook has them all.", n=shown, total=total)


def style_for(size: float) -> str:
    """As many decimals as suit a column whose largest values are of this size."""
    decimals = decimals_for(size)
    return f".{decimals}f" if decimals <= MOST_DECIMALS and size < LARGEST_FIXED else ".3e"


def style_of(values: Floats) -> str:
    return style_for(float(np.fmax.reduce(np.abs(values), axis=None, initial=0)))


def style_for_all(values: Floats) -> str:
    """The same decimals throughout, if these can leave the smallest value two digits."""
    sizes = np.abs(values[np.isfinite(values)])
    largest = float(sizes.max(initial=0))
    smallest = float(sizes.min(initial=largest))
    decimals = max(decimals_for(largest), decimals_for(smallest) - 2)
    return f".{decimals}f" if decimals <= MOST_DECIMALS and largest < LARGEST_FIXED else SIGNIFICANT


def paragraph(sentences: Iterable[object]) -> str:
    """Chinese puts no space after its full stop."""
    return " ".join(str(sentence) for sentence in sentences if sentence).replace("。 ", "。")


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
