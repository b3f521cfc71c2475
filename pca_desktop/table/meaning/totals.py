"""Rows that sum up the rows beside them, known by their label, their values, or both."""

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.core.progress import checkpoint
from pca_desktop.table.meaning.false_rows import LeaveOutRows, RowKind
from pca_desktop.table.meaning.subtotals import find_subtotals
from pca_desktop.table.meaning.summing import Members, Wording
from pca_desktop.table.roles.evidence import mean_of_present
from pca_desktop.table.table import Categories, Hint, Table
from pca_desktop.table.vocabulary import STATISTICS, TOTALS, words_of

COLUMNS_JUDGED, COLUMNS_ADDED = 40, 12
LEVELS_SEARCHED = 1000  # at each end of a column's levels
MOST_LABELLED_ROWS = ROWS_SEARCHED = 5000
FEWEST_IN_A_GROUP = 3
MANY_TOTALS = 20
MOST_STATISTICS = 10
LONGEST_LABEL = 60
MOST_WORDS = 5
CODED = frozenset([Hint.LABELLED, Hint.SCORED])
_ASIDE = re.compile(r"\(.*?\)")
_DIGITS = re.compile(r"\d+")

# For each column of text: its codes, and the Wording of each level and then of a blank.
Wordings = list[tuple[Ints, Ints]]


def find_totals(table: Table) -> LeaveOutRows | None:
    """Where the user has said which row is the last, every row up to it stays."""
    if table.origin.asked.last_row is not None or not table.slot_by_name:
        return None
    has_numbers = _have_numbers(table)
    if has_numbers.sum() < 3:
        return None
    worded = [column for column in table.columns if column.texts and column.hints.isdisjoint(CODED)]
    texts = [column.texts for column in worded if column.texts]
    names = [c.texts for c in worded if c.texts and (c.numbers is None or Hint.DIGITS in c.hints)]
    wordings = [(words.codes, found) for words in texts if (found := _level_labels(words)).any()]
    with np.errstate(all="ignore"):
        if scattered := _totals_all_through(table, texts):
            return scattered
        while True:
            labels = _labels(wordings, table.row_count) * has_numbers
            totals = _totals(table, names, labels, np.flatnonzero(has_numbers & (labels == 0)))
            if not _forget_group_names(wordings, totals):
                break
    return LeaveOutRows.of(RowKind.TOTAL, table, np.array(totals)) if totals else None


def _totals_all_through(table: Table, texts: Sequence[Categories]) -> LeaveOutRows | None:
    """Rows named Total, wherever they stand, that together add up to as much as all the others do."""
    for words in texts:
        levels = words.levels.tolist() if len(words.levels) <= LEVELS_SEARCHED else []
        for level in (at for at, text in enumerate(levels) if _wording(text) == Wording.TOTAL):
            is_total = words.codes == level
            if is_total.sum() < MANY_TOTALS:
                continue
            numbers = np.nan_to_num(_some_lines(table, COLUMNS_ADDED))
            adds_up = np.isclose(numbers @ is_total, numbers @ ~is_total, rtol=0.01, atol=0)
            if 2 * is_total.sum() < 0.8 * len(is_total) and adds_up.mean() > 0.7:
                return LeaveOutRows.of(RowKind.TOTAL, table, np.flatnonzero(is_total))
    return None


def _totals(table: Table, names: Sequence[Categories], labels: Ints, plain: Ints) -> list[int]:
    totals: list[int] = []
    added = _some_lines(table, COLUMNS_ADDED)
    has_text = any(column.texts for column in table.columns)
    while has_text and (found := _subtotals(names, added, plain)):  # of cities, then of provinces
        totals += found
        plain = np.setdiff1d(plain, found, assume_unique=True)
    numbers = _some_lines(table, COLUMNS_JUDGED)
    if found := _known_by_values(names, numbers, plain):
        totals += found
        plain = np.setdiff1d(plain, found, assume_unique=True)
    return totals + (_known_by_label(names, numbers, labels, plain) if len(plain) > 1 else [])


def _forget_group_names(wordings: Wordings, totals: list[int]) -> bool:
    """A label such as N, SD or ALL names a group if it recurs, and most of its rows sum up nothing."""
    has_changed = False
    for codes, of_level in wordings:
        uses = np.bincount(codes + 1, minlength=len(of_level))[1:]
        found = np.bincount(codes[totals] + 1, minlength=len(of_level))[1:]
        is_group = (of_level[:-1] > 0) & (uses >= FEWEST_IN_A_GROUP) & (found < 0.7 * uses)
        of_level[:-1][is_group] = Wording.NONE
        has_changed |= bool(is_group.any())
    return has_changed


def _is_scattered(codes: Ints, level: int) -> bool:
    """Often beside itself and often apart, as the rows of a group are in an unsorted table."""
    rows = np.flatnonzero(codes[:ROWS_SEARCHED] == level)
    runs = np.diff(rows) == 1
    return bool(runs.sum() >= 3 and (~runs).sum() >= 10 and len(np.unique(np.diff(rows))) > 4)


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


def _labels(wordings: Wordings, row_count: int) -> Ints:
    labels = np.zeros(row_count, np.int8)
    for codes, of_level in wordings:
        np.maximum(labels, of_level[codes], out=labels)
    return labels


def _level_labels(words: Categories) -> Ints:
    count = len(words.levels)
    labels = np.zeros(count + 1, np.int8)
    for level in {*range(count)[:LEVELS_SEARCHED], *range(count)[-LEVELS_SEARCHED:]}:
        wording = _wording(_DIGITS.sub("0", words.levels[level][:LONGEST_LABEL]))
        if wording and not _is_scattered(words.codes, level):
            labels[level] = wording
    return labels


@lru_cache(maxsize=4096)
def _wording(text: str) -> Wording:
    name = words_of(_ASIDE.sub("", text) or text) if len(text) < LONGEST_LABEL else []
    is_bare = not re.search(r"^[^(（]*\d", text)  # "N1" and "Mean 2" name samples
    if TOTALS.equal(name) and is_bare:
        return Wording.TOTAL
    if STATISTICS.equal(name) and is_bare:
        return Wording.STATISTIC
    is_short = len(name) <= MOST_WORDS  # "Average time to clear imports through customs" is an indicator
    return Wording.MENTIONS_TOTAL if is_short and TOTALS.occur(name) else Wording.NONE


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
        recurs = len(cuts) > 2 and int((labels[labelled] == labels[run].max()).sum()) > len(run) + 1
        # So is one that names a good share of the rows, unless they average to the mean, as group means do.
        named = run[labels[run] == Wording.TOTAL]
        if len(named) > max(2, len(plain) / 5):
            recurs = bool(recurs or everything.distance_to(mean_of_present(numbers[:, named])) > 0.1)
        # Zeros are minima too, so amid the table they would make Sweden (SE) pass for a statistic.
        is_doubtful = (labels[run] == Wording.STATISTIC) & (numbers[:, run] == 0).any(axis=0)
        if is_doubtful.all() and not at_edge:
            continue
        sure = [
            any(rows.are_summed_up_by(numbers[:, row], labels[row]) for rows in (before, after, everything))
            or (at_edge and not recurs and _is_unlike_a_sample(numbers[:, row], labels[row], everything))
            for row in run
        ]
        # After one sure summary come others, unless these are the many rows of a group named N or SD.
        is_summary = any(sure) and (len(run) <= MOST_STATISTICS or labels[run].max() == Wording.TOTAL)
        for row, is_sure in zip(run.tolist(), sure, strict=True):
            may_follow = is_summary and (row > run[sure.index(True)] or labels[row] == Wording.TOTAL)
            if is_sure or (may_follow and labels[row] >= Wording.STATISTIC):
                found.append(row)
    # Where most rows that mention an average prove to be one, so are the others.
    mentions = labelled[labels[labelled] == Wording.MENTIONS_TOTAL]
    if np.isin(mentions, found).sum() > max(1, len(mentions) / 2):
        found = np.union1d(found, mentions).tolist()
    # A few more figures, under labels that we do not know, may follow the table's only summary.
    if found and len(rest := plain[plain > found[0]]) <= min(3, len(plain) // 5):
        last_sample = plain[-len(rest) - 1]
        if all(row > found[-1] and not is_named_alike(names, last_sample, row) for row in rest):
            found += [*rest.tolist(), *labelled[labelled > found[-1]].tolist()]
    return found


def _is_unlike_a_sample(values: Floats, label: int, samples: Members) -> bool:
    """For a row that is no exact sum or mean. "National average" needs more evidence than "Average"."""
    if label == Wording.MENTIONS_TOTAL:
        return samples.have_partial_mean(values)
    return label == Wording.TOTAL and not samples.could_include(values)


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
            first, second = (_DIGITS.sub("0", text) for text in words.levels[codes])
            if first == second:
                return True
    return False
