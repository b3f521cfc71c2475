"""Calculations pasted under a table. They would spoil how its columns are read, so the reader cuts them off.

Empty rows also part the groups of an ordinary table: a block below one counts only on other evidence.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.reading.body import Body
from pca_desktop.table.roles.evidence import correlation, spread_rows

FEWEST_ROWS = 4
MOST_BLOCKS = 30
ROWS_JUDGED = 500
COLUMNS_JUDGED = 200


@dataclass(frozen=True)
class Stretch:
    """Rows with no empty one among them."""

    body: Body
    rows: Ints

    @cached_property
    def numbers(self) -> Floats:
        return self.body.numbers[:COLUMNS_JUDGED, self.rows[:ROWS_JUDGED]]

    @cached_property
    def filled(self) -> Floats:
        """For each column, numeric ones first, the share of its cells that hold anything."""
        worded = [(words.codes[self.rows] >= 0).mean() for words in self.body.words.values()]
        return np.append((~np.isnan(self.numbers)).mean(axis=1), worded)


def start_of_workings(body: Body, names: Sequence[str], used: Mask) -> int:
    """The row count if there are none."""
    rows = np.flatnonzero(used)
    blocks = np.split(rows, np.flatnonzero(np.diff(rows) > 1)[-MOST_BLOCKS:] + 1)
    if len(blocks) < 2 or len(blocks[0]) < FEWEST_ROWS or len(body.numbers) < 2:
        return body.row_count
    table = Stretch(body, blocks[0][spread_rows(len(blocks[0]), ROWS_JUDGED)])
    below = [Stretch(body, block[:ROWS_JUDGED]) for block in blocks[1:]]
    for at, block in enumerate(below):
        if _lists_the_columns(block, names) or _is_rescaled(block, table) or _is_foreign(block, table):
            while at and _lacks_columns(below[at - 1], table):
                at -= 1
            return int(below[at].rows[0])
    return body.row_count


def _lists_the_columns(block: Stretch, names: Sequence[str]) -> bool:
    """Loadings and correlations have a row for each column of the table."""
    body = block.body
    numeric = {names[at] for at in body.plan.styles} - {""}
    odd = body.odd.codes[np.isin(body.odd_rows, block.rows) & (body.filled[body.odd_rows] > 0)]
    lists = [body.odd.levels[odd]]
    for words in body.words.values():
        codes = words.codes[block.rows]
        lists.append(words.levels[codes[codes >= 0]])
    return any(len(numeric.intersection(texts)) >= max(2, min(len(numeric) / 2, 10)) for texts in lists)


def _is_rescaled(block: Stretch, table: Stretch) -> bool:
    """The same rows again, standardised or the like."""
    count = len(table.rows)
    if not count <= len(block.rows) <= count + 2 or count < 2 * FEWEST_ROWS:
        return False
    pairs = zip(table.numbers, block.numbers[:, -count:], strict=True)
    follows = np.array([abs(correlation(first, second)) > 0.9999 for first, second in pairs])
    return bool((follows & _is_off_range(block, table)).mean() > 0.5)


def _is_foreign(block: Stretch, table: Stretch) -> bool:
    """Scores, say: they lack the table's names or half of its columns, and are on another scale."""
    has_numbers = block.filled[: len(block.numbers)] > 0
    is_lacking = (table.filled > 0.95) & (block.filled < 0.2)
    has_no_names = len(block.body.words) > 0 and is_lacking[len(block.numbers) :].all()
    has_names = (block.filled[len(block.numbers) :] > 0.8).any()
    is_narrow = not has_names and is_lacking.mean() >= 0.4
    if len(block.rows) < FEWEST_ROWS or not has_numbers.any() or not (has_no_names or is_narrow):
        return False
    return bool(_is_off_range(block, table)[has_numbers].mean() > 0.5)


def _lacks_columns(block: Stretch, table: Stretch) -> bool:
    is_lacking = (table.filled > 0.95) & (block.filled < 0.2)
    has_names = (block.filled[len(block.numbers) :] > 0.8).any()
    return bool(is_lacking.any() and not has_names)


def _is_off_range(block: Stretch, table: Stretch) -> Mask:
    """For each column, whether most of the block's numbers lie outside the table's."""
    low = np.fmin.reduce(table.numbers, axis=1, keepdims=True)
    high = np.fmax.reduce(table.numbers, axis=1, keepdims=True)
    outside = ((block.numbers < low) | (block.numbers > high)).sum(axis=1)
    return 2 * outside > (~np.isnan(block.numbers)).sum(axis=1)
