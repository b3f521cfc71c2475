"""Rows that sum up the rows beside them, known by their label, their values, or both."""

import re
from collections.abc import Sequence

import numpy as np

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.core.progress import checkpoint
from pca_desktop.table.meaning.false_rows import LeaveOutRows, RowKind
from pca_desktop.table.meaning.subtotals import find_subtotals
from pca_desktop.table.meaning.summing import Members, Wording, mean_of_present
from pca_desktop.table.table import Categories, Hint, Table
from pca_desktop.table.vocabulary import STATISTICS, TOTALS, words_of

COLUMNS_JUDGED, COLUMNS_ADDED = 40, 12
LEVELS_SEARCHED = 1000  # at each end of a column's levels
MOST_LABELLED_ROWS = 5000


def find_totals(table: Table) -> LeaveOutRows | None:
    """Where the user has said which row is the last, every row up to it stays."""
    if table.origin.asked.last_row is not None or not table.slot_by_name:
        return None
    has_numbers = _have_numbers(table)
    if has_numbers.sum() < 3:
        return None
    worded = [column for column in table.columns if column.hints.isdisjoint((Hint.LABELLED, Hint.SCORED))]
    texts = [column.texts for column in worded if column.texts]
    names = [c.texts for c in worded if c.texts and (c.numbers is None or Hint.DIGITS in c.hints)]
    labels = _labels(texts, table.row_count) * has_numbers
    plain = np.flatnonzero(has_numbers & (labels == 0))
    numbers = _some_lines(table, COLUMNS_JUDGED)
    totals: list[int] = []
    with np.errstate(all="ignore"):
        added = _some_lines(table, COLUMNS_ADDED)
        while texts and (found := _subtotals(names, added, plain)):  # of cities, then of provinces
            totals += found
            plain = np.setdiff1d(plain, found, assume_unique=True)
        if found := _known_by_values(names, numbers, plain):
            totals += found
            plain = np.setdiff1d(plain, found, assume_unique=True)
        totals += _known_by_label(names, numbers, labels, plain) if len(plain) > 1 else []
    return LeaveOutRows.of(RowKind.TOTAL, table, np.array(totals)) if totals else None


def _have_numbers(table: Table) -> Mask:
    has_numbers = np.zeros(table.row_count, bool)
    for column in table.columns:
        if column.numbers is not None:
            has_numbers |= ~np.isnan(column.numbers)
            if has_numbers.all():
                break
    return has_numbers


def _some_lines(table: Table, most: int) -> Floats:
    step = 1 + len(table.slot_by_name) // most
    if table.column_slots is None:
        return table.numbers[::step]
    return np.array([table.by_name[name].numbers for name in list(table.slot_by_name)[::step]])


def _subtotals(names: Sequence[Categories], numbers: Floats, plain: Ints) -> list[int]:
    pairs = find_subtotals(numbers, plain) if len(plain) >= 6 else []
    are_samples = 2 * sum(is_named_alike(names, *pair) for pair in pairs) > len(pairs)
    return [] if are_samples else [total for total, _ in pairs]


def _labels(texts: Sequence[Categories], row_count: int) -> Ints:
    labels = np.zeros(row_count, np.int8)
    for words in texts:
        if (of_level := _level_labels(words)).any():
            np.maximum(labels, of_level[words.codes], out=labels)
    return labels


def _level_labels(words: Categories) -> Ints:
    count = len(words.levels)
    labels = np.zeros(count + 1, np.int8)
    for level in {*range(count)[:LEVELS_SEARCHED], *range(count)[-LEVELS_SEARCHED:]}:
        text = words.levels[level]
        name = words_of(text) if len(text) < 60 else []
        is_bare = not re.search(r"^[^(（]*\d", text)  # "N1" and "Mean 2" name samples
        if TOTALS.equal(name) and is_bare:
            labels[level] = Wording.TOTAL
        elif STATISTICS.equal(name) and is_bare:
            labels[level] = Wording.STATISTIC
        elif TOTALS.occur(name):
            labels[level] = Wording.MENTIONS_TOTAL
    return labels


def _known_by_label(names: Sequence[Categories], numbers: Floats, labels: Ints, plain: Ints) -> list[int]:
    labelled = np.flatnonzero(labels)[-MOST_LABELLED_ROWS:]
    if not len(labelled):
        return []
    everything, found = Members(numbers, plain), []
    # Labelled rows come in runs, each with a stretch of plain rows before and after it.
    cuts, firsts = np.unique(np.searchsorted(plain, labelled), return_index=True)
    stretches = [Members(numbers, rows) for rows in np.split(plain, cuts)]
    for at, run in enumerate(np.split(labelled, firsts[1:])):
        checkpoint()
        before, after = stretches[at : at + 2]
        at_edge = not len(before.rows) or not len(after.rows)
        # Where a label recurs all through the table, it is a group's name unless the values say otherwise.
        recurs = len(cuts) > 2 and (labels[labelled] == labels[run].max()).sum() > len(run) + 1
        # So is one that names a good share of the rows, unless they average to the mean, as group means do.
        named = run[labels[run] == Wording.TOTAL]
        if len(named) > max(2, len(plain) / 5):
            recurs |= everything.distance_to(mean_of_present(numbers[:, named])) > 0.1
        sure = [
            any(rows.are_summed_up_by(numbers[:, row], labels[row]) for rows in (before, after, everything))
            or (
                at_edge
                and not recurs
                and labels[row] == Wording.TOTAL
                and not everything.could_include(numbers[:, row])
            )
            for row in run
        ]
        for row, is_sure in zip(run.tolist(), sure, strict=True):
            if is_sure or (any(sure) and labels[row] >= Wording.STATISTIC and row > run[sure.index(True)]):
                found.append(row)
    # A few more figures, under labels that we do not know, may follow the table's only summary.
    if found and len(rest := plain[plain > found[0]]) <= min(3, len(plain) // 5):
        last_sample = plain[-len(rest) - 1]
        if all(row > found[-1] and not is_named_alike(names, last_sample, row) for row in rest):
            found += [*rest.tolist(), *labelled[labelled > found[-1]].tolist()]
    return found


def _known_by_values(names: Sequence[Categories], numbers: Floats, plain: Ints) -> list[int]:
    """A sum, mean or the like under a label that we do not know, or none: the last rows, or the first."""
    for count in (3, 2, 1):
        if len(plain) - count >= 3:
            rows = Members(numbers, plain[:-count])
            is_total = [rows.are_surely_summed_up_by(numbers[:, row]) for row in plain[-count:]]
            if is_total[0] and all(is_total[1:]) and not is_named_alike(names, *plain[-count - 1 :][:2]):
                return plain[-count:].tolist()
    if len(plain) > 4 and Members(numbers, plain[1:]).have_sum(numbers[:, plain[0]]):
        return [] if is_named_alike(names, plain[0], plain[1]) else [int(plain[0])]
    return []


def is_named_alike(names: Sequence[Categories], row: int, other: int) -> bool:
    """As S59 and S60 are."""
    for words in names:
        if min(codes := words.codes[[row, other]]) >= 0 and codes[0] != codes[1]:
            first, second = (re.sub(r"\d+", "0", text) for text in words.levels[codes])
            if first == second:
                return True
    return False
