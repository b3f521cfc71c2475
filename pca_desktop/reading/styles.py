"""Which columns hold numbers, and how they are written, judged from a sample of their cells."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import NamedTuple

import numpy as np

from pca_desktop.core.arrays import Ints
from pca_desktop.reading.cell_units import column_unit, uses_flags
from pca_desktop.reading.cells import PLAIN, Cell, Percentage, read_converted, read_number, split_flag
from pca_desktop.table.spelling import means_no_value
from pca_desktop.table.vocabulary import BLANKS
from pca_desktop.table.written_numbers import OTHER_MARK, parse_number, tidy

CELLS_FOR_DECIMAL = 20_000
SURE_VOTES = 50
# Whole numbers whose text says more than their value: zero-padded, or too long for a float.
_CODE = re.compile(r'(?:="|\s*)(?:0[0-9]+|[1-9][0-9]{14,}[1-9])["\s]*').fullmatch
# "(1) Never", "(2)", "(3)" are no accountant's negative numbers.
_NUMBERED_ANSWER = re.compile(r"\(\d\)").match
_USUAL = r"-?+(?:[1-9][0-9]{0,14}+|0)(?:[%s][0-9]++)?+"  # tried first, as it is matched twice as fast
_ALL_PLAIN = {
    mark: re.compile(rf"(?:{_USUAL % mark}\0|(?!\s*(?:0[0-9]|[0-9]{{16}}))(?:{plain})\0)++").fullmatch
    for mark, plain in PLAIN.items()
}


class Style(NamedTuple):
    """How a column writes its numbers."""

    decimal: str
    unit: str = ""
    plain: bool = True  # a CSV library can read it unaided
    code: bool = False  # its text is kept too


_PLAIN_STYLES = {mark: Style(mark) for mark in PLAIN}


@dataclass(frozen=True)
class Plan:
    """How each column is to be read. A numeric column's slot is its line in the matrix."""

    width: int
    styles: dict[int, Style]  # of the numeric columns, left to right

    @cached_property
    def worded(self) -> list[int]:
        """The columns whose every cell is kept as text."""
        return [at for at in range(self.width) if at not in self.styles or self.styles[at].code]

    @cached_property
    def numeric(self) -> Ints:
        """The column that each line of the matrix holds."""
        return np.array(list(self.styles), np.intp)

    @cached_property
    def slots_by_style(self) -> dict[Style, Ints]:
        slots = defaultdict(list)
        for slot, style in enumerate(self.styles.values()):
            slots[style].append(slot)
        return {style: np.array(same) for style, same in slots.items()}


class Decimal(NamedTuple):
    """A decimal mark, and the evidence for it."""

    mark: str
    votes: int = 0  # the cells that can be read in no other way
    doubtful: str = ""  # with no votes: a cell such as 1,234 that could be read either way


def choose_decimal(columns: Sequence[Sequence[Cell]], separator: str | None) -> Decimal:
    """The mark that most cells call for, or else the one that goes with the separator."""
    votes: Counter[str] = Counter()
    doubtful: dict[int, str] = {}
    step = 1 + sum(map(len, columns)) // CELLS_FOR_DECIMAL
    for at in range(0, len(columns), step):
        texts = [cell for cell in columns[at] if isinstance(cell, str) and ("." in cell or "," in cell)]
        for text in texts[:SURE_VOTES]:
            if not (written := parse_number(text)):
                continue
            if math.isnan(written.point) or math.isnan(written.comma):
                votes["," if math.isnan(written.point) else "."] += 1
            elif written.point != written.comma:
                doubtful.setdefault(at, tidy(text))
        if votes.total() > 4 * SURE_VOTES and len(votes) == 1:
            break
    if votes:
        return Decimal(*votes.most_common(1)[0])
    if not doubtful:
        return Decimal("," if separator == ";" else ".")
    example = next(iter(doubtful.values()))
    mark = "," if "," in example else "."
    if separator == ",":
        return Decimal(".", 0, example if mark == "," else "")
    # Three fixed decimals would show on every number, so 987 beside 1.234 makes the mark a thousands mark.
    cells = chain.from_iterable(columns[at] for at in doubtful)
    thousands = any(isinstance(cell, str) and re.fullmatch(r"\D*[1-9]\d\d?\D*", cell) for cell in cells)
    thousands |= mark == "," and separator != ";"
    return Decimal(OTHER_MARK[mark] if thousands else mark, 0, example)


def choose_style(cells: Sequence[Cell], decimal: str, decimal_is_fixed: bool) -> Style | None:
    """None for a column of text."""
    texts = [cell for cell in cells if isinstance(cell, str)]
    are_plain = not texts or _ALL_PLAIN[decimal]("\0".join(texts) + "\0")
    if cells and are_plain and Percentage not in map(type, cells):
        return _PLAIN_STYLES[decimal]
    filled = [cell for cell in cells if not isinstance(cell, str) or tidy(cell) not in BLANKS]
    if all(isinstance(cell, str) and _NUMBERED_ANSWER(cell) for cell in filled):
        return None
    unit = column_unit(filled, decimal)
    unread = _unread(filled, decimal, unit)
    # A column pasted in from elsewhere may use the other mark throughout.
    other = OTHER_MARK[decimal]
    if not decimal_is_fixed and 2 * len(unread) > len(filled):
        unread_otherwise = _unread(filled, other, unit)
        if len(unread_otherwise) < len(unread) and all(map(means_no_value, unread_otherwise)):
            decimal = other
            unread = unread_otherwise
    if len(filled) - len(unread) <= sum(not means_no_value(text) for text in unread):
        return None
    plain = all(re.fullmatch(PLAIN[decimal], cell) for cell in filled if isinstance(cell, str))
    code = any(map(_CODE, texts)) and not any(decimal in text for text in texts)
    return Style(decimal, unit, plain and not code, code)


def _unread(cells: Iterable[Cell], decimal: str, unit: str) -> list[str]:
    """The cells that give no number, even when converted or rid of a flag."""
    texts = [str(cell) for cell in cells if math.isnan(read_number(cell, decimal, unit))]
    if unit:
        return [text for text in texts if math.isnan(read_converted(text, decimal, unit))]
    if not uses_flags(texts):
        return texts
    return [text for text in texts if math.isnan(read_number(split_flag(text)[0], decimal))]
