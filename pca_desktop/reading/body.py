"""The rows under the header, gathered block by block into one matrix and some coded text columns."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.core.blocks import each_block
from pca_desktop.core.progress import checkpoint
from pca_desktop.reading import limits
from pca_desktop.reading.cell_units import uses_flags
from pca_desktop.reading.cells import read_converted, read_number, split_flag
from pca_desktop.reading.grid import Block, Grid
from pca_desktop.reading.styles import Plan
from pca_desktop.table.spelling import means_no_value
from pca_desktop.table.table import Categories
from pca_desktop.table.vocabulary import BLANKS
from pca_desktop.table.written_numbers import tidy

TEXTS_PER_STEP = 20_000
MANY_LINES = 100
NUMBERS_PER_PAGE = 512
_NO_ROWS: Ints = np.empty(0, np.int32)


@dataclass
class Body:
    """An odd cell is one that holds text in a numeric column."""

    plan: Plan
    numbers: Floats  # [numeric column][row]
    filled: Ints  # how many numbers each row has
    missing: Ints  # how many each numeric column lacks
    words: dict[int, Categories]  # of the plan's worded columns
    # Text found in numeric columns: one entry a cell, in order of row.
    odd_slots: Ints
    odd_rows: Ints
    odd: Categories
    surplus: list[tuple[int, list[str]]]  # a row, and its cells past the last column
    converted: list[int] = field(default_factory=list)  # the columns with cells that were in another unit
    flagged: list[int] = field(default_factory=list)  # and with numbers such as 19.5 p

    @property
    def row_count(self) -> int:
        return self.numbers.shape[1]

    def odd_words(self) -> Mask:
        """Which odd cells are more than a way of saying "no value"."""
        is_word = np.fromiter((not means_no_value(text) for text in self.odd.levels), bool)
        return is_word[self.odd.codes]

    def word_counts(self) -> Ints:
        """For each numeric column."""
        return np.bincount(self.odd_slots[self.odd_words()], minlength=len(self.numbers))

    def odd_in(self, row: int) -> dict[int, str]:
        """By column."""
        found = slice(*np.searchsorted(self.odd_rows, [row, row + 1]))
        columns = self.plan.numeric[self.odd_slots[found]].tolist()
        return dict(zip(columns, self.odd.levels[self.odd.codes[found]], strict=True))

    def keep(self, kept: Mask) -> None:
        """Drop the other rows, in place, so that a large matrix is never held twice."""
        if kept.all():
            return
        size = int(kept.sum())
        self.missing -= np.isnan(self.numbers[:, ~kept]).sum(axis=1)
        if not kept[:size].all():
            for line in self.numbers:
                checkpoint()
                line[:size] = line[kept]
        self.numbers = self.numbers[:, :size]
        self.filled = self.filled[kept]
        self.words = {at: compact(words.codes[kept], words) for at, words in self.words.items()}
        self._keep_odd(kept[self.odd_rows])
        self.odd_rows = (np.cumsum(kept) - 1)[self.odd_rows]

    def _keep_odd(self, kept: Mask) -> None:
        self.odd_slots = self.odd_slots[kept]
        self.odd_rows = self.odd_rows[kept]
        self.odd = compact(self.odd.codes[kept], self.odd)

    def read_odd_numbers(self) -> None:
        """Give their values to the odd cells that are numbers in another unit, or with a flag."""
        has_flags = uses_flags(self.odd.levels)
        values = np.full(len(self.odd_rows), np.nan)
        for style, slots in self.plan.slots_by_style.items():
            if not style.unit and not has_flags:
                continue
            checkpoint()
            is_of_style = np.isin(self.odd_slots, slots)
            cells = compact(self.odd.codes[is_of_style], self.odd)
            if style.unit:
                read = [read_converted(text, style.decimal, style.unit) for text in cells.levels]
            else:
                read = [read_number(split_flag(text)[0], style.decimal) for text in cells.levels]
            values[is_of_style] = np.array(read)[cells.codes]
        is_read = np.isfinite(values)
        slots, rows = self.odd_slots[is_read], self.odd_rows[is_read]
        self.numbers[slots, rows] = values[is_read]
        np.subtract.at(self.missing, slots, 1)
        np.add.at(self.filled, rows, 1)
        self._keep_odd(~is_read)
        for at in self.plan.numeric[np.unique(slots)].tolist():
            (self.converted if self.plan.styles[at].unit else self.flagged).append(at)


def compact(codes: Ints, source: Categories) -> Categories:
    """Some of the source's codes, with only the levels that they use."""
    return Categories(codes, source.levels).take(slice(None))


def read_body(grid: Grid, start: int, plan: Plan) -> Body:
    """Every row from `start` on, empty ones too."""
    expected = max(grid.row_estimate - start, 1)
    limits.check_size(expected, plan.width)
    numbers: Floats = np.empty((len(plan.styles), int(expected * (1 + grid.row_margin)) + 1))
    if len(numbers) > MANY_LINES:
        _page_in(numbers)
    missing = np.zeros(len(plan.styles), np.int64)
    words = {at: _Coder() for at in plan.worded}
    odd = _Coder(BLANKS)
    filled = [_NO_ROWS]
    odd_slots = [_NO_ROWS]
    odd_rows = [_NO_ROWS]
    surplus = []
    done = 0
    for block in grid.blocks(start, plan):
        checkpoint(min(done / expected, 1))
        size = block.numbers.shape[1]
        if done + size > numbers.shape[1]:
            limits.check_size(done + size, plan.width)
            numbers = _with_room(numbers[:, :done], int((done + size) * 1.5))
        numbers[:, done : done + size] = block.numbers
        filled.append(_count_numbers(block, missing))
        for coder, (codes, texts) in zip(words.values(), block.words, strict=True):
            coder.add(texts, codes)
        slots, rows = np.divmod(block.odd_places, max(size, 1))
        odd.add(block.odd_texts)
        odd_slots.append(slots)
        odd_rows.append(done + rows)
        surplus += [(done + row, cells) for row, cells in block.surplus]
        done += size

    odd_cells = odd.finish()
    all_rows = np.concatenate(odd_rows)
    order = np.flatnonzero(odd_cells.codes >= 0)
    order = order[np.argsort(all_rows[order], kind="stable")]
    body = Body(
        plan,
        numbers[:, :done],
        np.concatenate(filled),
        missing,
        {at: coder.finish() for at, coder in words.items()},
        np.concatenate(odd_slots)[order],
        all_rows[order],
        Categories(odd_cells.codes[order], odd_cells.levels),
        surplus,
    )
    if len(order):
        body.read_odd_numbers()
    return body


def _page_in(numbers: Floats) -> None:
    """A wide table's first block touches every page, which would keep the other cores waiting."""
    pages = numbers.ravel()[::NUMBERS_PER_PAGE]
    each_block(lambda some: np.copyto(pages[some], 0), len(pages), NUMBERS_PER_PAGE)


def _with_room(numbers: Floats, row_count: int) -> Floats:
    larger = np.empty((len(numbers), row_count))
    larger[:, : numbers.shape[1]] = numbers
    return larger


def _count_numbers(block: Block, missing: Ints) -> Ints:
    """For each row; adds each column's gaps to `missing`."""
    width, size = block.numbers.shape
    gaps = np.isnan(block.numbers)
    if not gaps.any():
        return np.full(size, width, np.int32)
    slots, rows = np.divmod(np.flatnonzero(gaps), size)
    missing += np.bincount(slots, minlength=width)
    return (width - np.bincount(rows, minlength=size)).astype(np.int32)


class _Coder:
    """Gives one code to texts that differ only by outer spaces or Unicode form, in order of appearance.

    Texts are matched by their 64-bit hashes: a dictionary of a million labels is slow, and stalls the window.
    """

    def __init__(self, blanks: Sequence[str] = ("",)) -> None:
        self.blank_count = self.count = len(blanks)
        self.texts = [np.array(blanks, object)]
        self.hashes = [np.fromiter(map(hash, blanks), np.int64)]
        self.places = [_NO_ROWS]  # of each cell's text, among all the texts

    def add(self, texts: list[str], codes: Ints | None = None) -> None:
        """More cells: one for each text, or one for each of the codes into these texts."""
        self.places.append(self.count + (np.arange(len(texts), dtype=np.int32) if codes is None else codes))
        self.count += len(texts)
        for start in range(0, len(texts), TEXTS_PER_STEP):
            self._add_texts(texts[start : start + TEXTS_PER_STEP])

    def _add_texts(self, texts: list[str]) -> None:
        together = "".join(texts)
        is_simple = together.isprintable() and '="' not in together
        keys = texts = list(map(str.strip, texts) if is_simple else map(tidy, texts))
        if not unicodedata.is_normalized("NFKC", together):
            texts = list(map(partial(unicodedata.normalize, "NFC"), texts))
            keys = list(map(partial(unicodedata.normalize, "NFKC"), texts))
        self.texts.append(np.fromiter(texts, object, len(texts)))
        self.hashes.append(np.fromiter(map(hash, keys), np.int64, len(keys)))

    def finish(self) -> Categories:
        """The codes of all the cells added, -1 for a blank."""
        hashes = np.concatenate(self.hashes)
        first = np.arange(self.count)  # for each text, the first that equals it
        if not np.diff(np.sort(hashes)).all():
            _, firsts, same = np.unique(hashes, return_index=True, return_inverse=True)
            first = firsts[same]
        is_level = first == np.arange(self.count)
        is_level[: self.blank_count] = False
        codes = np.cumsum(is_level, dtype=np.int32)[first] - 1
        return Categories(codes[np.concatenate(self.places)], np.concatenate(self.texts)[is_level])
