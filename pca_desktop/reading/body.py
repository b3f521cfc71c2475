"""The rows under the header, gathered block by block into one matrix and some coded text columns."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.core.progress import checkpoint
from pca_desktop.reading import limits
from pca_desktop.reading.cells import means_no_value, tidy
from pca_desktop.reading.grid import Block, Grid
from pca_desktop.reading.styles import Plan
from pca_desktop.table.table import Categories
from pca_desktop.table.vocabulary import BLANKS

TEXTS_PER_STEP = 20_000
_NO_ROWS: Ints = np.empty(0, np.int32)


@dataclass
class Body:
    plan: Plan
    numbers: Floats  # [numeric column][row]
    filled: Ints  # how many numbers each row has
    missing: Ints  # how many each numeric column lacks
    words: dict[int, Categories]  # of the plan's worded columns
    # Text found in numeric columns: one entry a cell, in order of row.
    odd_slots: Ints
    odd_rows: Ints
    odd: Categories
    surplus: list[tuple[int, list[str]]]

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
        size, new_row = int(kept.sum()), np.cumsum(kept) - 1
        self.missing -= np.isnan(self.numbers[:, ~kept]).sum(axis=1)
        if not kept[:size].all():
            for line in self.numbers:
                checkpoint()
                line[:size] = line[kept]
        self.numbers, self.filled = self.numbers[:, :size], self.filled[kept]
        self.words = {at: compact(words.codes[kept], words) for at, words in self.words.items()}
        stays = kept[self.odd_rows]
        self.odd_slots, self.odd_rows = self.odd_slots[stays], new_row[self.odd_rows[stays]]
        self.odd = compact(self.odd.codes[stays], self.odd)


def compact(codes: Ints, source: Categories) -> Categories:
    """Some of the source's codes, with only the levels that they use."""
    used = np.zeros(len(source.levels) + 1, bool)
    used[codes] = True
    used[-1] = False
    new_code = np.where(used, np.cumsum(used, dtype=np.int32) - 1, -1)
    return Categories(new_code[codes], source.levels[used[:-1]])


def read_body(grid: Grid, start: int, plan: Plan) -> Body:
    expected = max(grid.row_estimate - start, 1)
    limits.check_size(expected, plan.width)
    # Spare room costs no memory until it is written to.
    numbers: Floats = np.empty((len(plan.styles), int(expected * 1.1) + 1))
    missing = np.zeros(len(plan.styles), np.int64)
    words, odd = {at: _Coder() for at in plan.worded}, _Coder(BLANKS)
    filled, odd_slots, odd_rows, surplus = [_NO_ROWS], [_NO_ROWS], [_NO_ROWS], []
    done = 0
    for block in grid.blocks(start, plan):
        checkpoint(min(done / expected, 1))
        size = block.numbers.shape[1]
        if done + size > numbers.shape[1]:
            limits.check_size(done + size, plan.width)
            numbers, gathered = np.empty((len(numbers), int((done + size) * 1.5))), numbers[:, :done]
            numbers[:, :done] = gathered
            del gathered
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

    odd_cells, all_rows = odd.finish(), np.concatenate(odd_rows)
    order = np.flatnonzero(odd_cells.codes >= 0)
    order = order[np.argsort(all_rows[order], kind="stable")]
    return Body(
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
        hashes, first = np.concatenate(self.hashes), np.arange(self.count)
        if not np.diff(np.sort(hashes)).all():
            _, firsts, same = np.unique(hashes, return_index=True, return_inverse=True)
            first = firsts[same]
        is_level = first == np.arange(self.count)
        is_level[: self.blank_count] = False
        codes = np.cumsum(is_level, dtype=np.int32)[first] - 1
        return Categories(codes[np.concatenate(self.places)], np.concatenate(self.texts)[is_level])
