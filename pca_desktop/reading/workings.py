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
from pca_desktop.table.written_numbers import parse_number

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
        if _lists_the_columns(block, names) or any(rule(block, table) for rule in RULES):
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
    is_lacking = _is_lacking(block, table)
    has_no_names = len(block.body.words) > 0 and is_lacking[len(block.numbers) :].all()
    has_names = (block.filled[len(block.numbers) :] > 0.8).any()
    is_narrow = not has_names and is_lacking.mean() >= 0.4
    is_unlike = len(block.rows) >= FEWEST_ROWS and bool(has_no_names or is_narrow)
    return is_unlike and _is_on_another_scale(block, table)


def _has_lost_its_names(block: Stretch, table: Stretch) -> bool:
    """The first column names each row of the table. Here it has numbers, or the first columns are empty."""
    names = block.body.words.get(0)
    if names is None or len(block.rows) < 2 or (names.codes[table.rows] < 0).any():
        return False
    own, usual = (names.take(stretch.rows).cells() for stretch in (block, table))
    are_numbers = all(map(parse_number, own)) and not any(map(parse_number, usual))
    leading = np.flatnonzero(table.filled[: len(block.numbers)] > 0.95)[:3]
    return are_numbers or (not any(own) and len(leading) == 3 and not block.filled[leading].any())


def _lists_the_rows_again(block: Stretch, table: Stretch) -> bool:
    """A ranking: the table's own row names, with far fewer columns on another scale."""
    names = block.body.words.get(0)
    if names is None or len(block.rows) < FEWEST_ROWS:
        return False
    are_known = np.isin(names.codes[block.rows], names.codes[table.rows]).mean() > 0.8
    is_narrow = _is_lacking(block, table).mean() >= 0.4
    return bool(are_known and is_narrow) and _is_on_another_scale(block, table)


def _is_on_another_scale(block: Stretch, table: Stretch) -> bool:
    has_numbers = block.filled[: len(block.numbers)] > 0
    return bool(has_numbers.any() and _is_off_range(block, table)[has_numbers].mean() > 0.5)


def _lacks_columns(block: Stretch, table: Stretch) -> bool:
    has_names = (block.filled[len(block.numbers) :] > 0.8).any()
    return bool(_is_lacking(block, table).any() and not has_names)


def _is_lacking(block: Stretch, table: Stretch) -> Mask:
    """For each column, whether the table fills it and the block does not."""
    return (table.filled > 0.95) & (block.filled < 0.2)


def _is_off_range(block: Stretch, table: Stretch) -> Mask:
    """For each column, whether most of the block's numbers lie outside the table's."""
    low = np.fmin.reduce(table.numbers, axis=1, keepdims=True)
    high = np.fmax.reduce(table.numbers, axis=1, keepdims=True)
    outside = ((block.numbers < low) | (block.numbers > high)).sum(axis=1)
    return 2 * outside > (~np.isnan(block.numbers)).sum(axis=1)


RULES = (_is_rescaled, _is_foreign, _has_lost_its_names, _lists_the_rows_again)
