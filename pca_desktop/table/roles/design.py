"""IDs, classes and the codes of an experiment's design, known by their values when no name tells."""

import math
import re
from itertools import takewhile

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.table import vocabulary as terms
from pca_desktop.table.roles import reasons
from pca_desktop.table.roles.draft import Draft
from pca_desktop.table.roles.evidence import ColumnEvidence, correlation, spread_rows
from pca_desktop.table.roles.reasons import Verdict
from pca_desktop.table.table import Hint, Role

FEWEST_ROWS = 16
MOST_CODES = 200
MOST_STEPS = 11
LEADING_COLUMNS = 12
MOST_SETTINGS = FEWEST_MEASUREMENTS = 8
CHANCE = 1e-3
CHANCE_IN_A_DESIGN = 0.03
_PLACEHOLDER = re.compile(r"(?:v|x|a|f|var|col|column|field|att|attr|feature)?[ _.]?\d+|y|", re.IGNORECASE)


def beside_the_measures(draft: Draft) -> None:
    """Once a long table is spread, its other numbers, such as a dose or a depth, only describe the rows."""
    if any(Hint.MEASURED in column.hints for column in draft.evidence):
        draft.set_aside(draft.guessable(), Verdict(Role.IGNORED, reasons.BESIDE_MEASURES))


def unnamed_id(draft: Draft) -> None:
    """A first column of long whole numbers that hardly repeat, and have nothing to do with the others."""
    features = draft.guessable()
    if len(features) < 3:
        return
    first, *others = features
    if not first.is_first or not is_unnamed(first) or not first.is_whole:
        return
    size = np.median(first.sample)
    if size < 10_000 or len(first.sampled_levels) < 0.8 * len(first.sample) or len(first.sample) < 10:
        return
    rows = spread_rows(len(first.line))
    is_larger = all(size > 20 * np.median(np.abs(it.sample)) for it in others if len(it.sample))
    if is_larger and all(abs(correlation(first.line[rows], it.line[rows])) < 0.6 for it in others):
        draft.set_aside([first], Verdict(Role.LABEL, reasons.AN_ID))


def design_codes(draft: Draft) -> None:
    """Codes 1, 2, 3 before or after the measurements, laid out more regularly than chance would have it."""
    features = draft.guessable()
    if draft.table.row_count < FEWEST_ROWS:
        return
    leading = list(takewhile(are_codes, features))
    if len(leading) > max(LEADING_COLUMNS, 0.9 * len(features)):  # then the codes are the data
        return
    trailing = list(takewhile(are_codes, reversed(features[len(leading) :])))
    found = [it for it in leading if _is_laid_out(it) and not _is_an_item(it, features)]
    is_designed = bool(found) or any(
        verdict.reason == reasons.GROUP_CODES for verdict in draft.verdicts.values()
    )
    chance = CHANCE_IN_A_DESIGN if is_designed else CHANCE
    found += [it for it in leading if it not in found and _is_balanced(it, chance)]
    found += [it for it in trailing if _is_balanced(it, CHANCE)]
    draft.set_aside(found, Verdict(Role.GROUP, reasons.DESIGN_CODES))


def leading_factor(draft: Draft) -> None:
    """Diets of 0, 15, 30 and 45: a few settings in blocks, before many measurements that hardly repeat."""
    features = draft.guessable()
    factors = list(takewhile(_is_set_in_blocks, features))
    others = features[len(factors) :]
    if factors and len(others) >= max(FEWEST_MEASUREMENTS, 4 * len(factors)):
        are_continuous = np.mean([len(it.sampled_levels) > 2 * MOST_SETTINGS for it in others]) > 0.8
        draft.set_aside(factors if are_continuous else [], Verdict(Role.GROUP, reasons.DESIGN_CODES))


def _is_set_in_blocks(it: ColumnEvidence) -> bool:
    counts = np.unique_counts(it.sample).counts
    is_even = len(counts) <= MOST_SETTINGS and counts.max(initial=0) <= 2 * counts.min(initial=len(it.line))
    return bool(is_even and 4 * run_count(it.sample) <= len(it.sample))


def codes_of_named_groups(draft: Draft) -> None:
    """Beside the names of many sites: the sites' own numbers, and those of the few zones that they lie in."""
    suspects = [it for it in draft.guessable()[:LEADING_COLUMNS] if _are_many_codes(it) or _is_a_zone(it)]
    named = [column for column in draft.having(Role.GROUP) if column.numbers is None] if suspects else []
    rows = spread_rows(draft.table.row_count)
    for column in named[:LEADING_COLUMNS]:
        groups = column.categories.codes[rows]
        found = [it for it in suspects if _stands_for(it, it.line[rows], groups)]
        draft.set_aside(found, Verdict(Role.GROUP, reasons.GROUP_CODES))


def _are_many_codes(it: ColumnEvidence) -> bool:
    """More than a rating has steps, as its words may stand beside it."""
    return are_codes(it) and len(it.sampled_levels) > MOST_STEPS


def _is_a_zone(it: ColumnEvidence) -> bool:
    return terms.ZONES.end(it.words) and not it.column.unit and "(" not in it.name


def _stands_for(it: ColumnEvidence, values: Floats, groups: Ints) -> bool:
    """One value in each group: its own, or under a zone's name one that several groups share."""
    known = ~np.isnan(values) & (groups >= 0)
    group_count = len(np.unique(groups[known]))
    value_count = len(np.unique(values[known]))
    pair_count = np.unique([groups[known], values[known]], axis=1).shape[1]
    if not MOST_STEPS < group_count == pair_count <= known.sum() / 2:
        return False
    are_their_own = _are_many_codes(it) and value_count >= 0.9 * group_count
    return are_their_own or (_is_a_zone(it) and 3 * value_count <= group_count)


def is_unnamed(it: ColumnEvidence) -> bool:
    return bool(_PLACEHOLDER.fullmatch(it.name))


def are_codes(it: ColumnEvidence) -> bool:
    if not it.is_whole or it.column.unit or terms.QUANTITIES.end(it.words):
        return False
    levels = it.sampled_levels
    is_few = 2 <= len(levels) <= min(MOST_CODES, len(it.sample) / 2)
    return is_few and levels[0] in (0, 1) and levels[-1] - levels[0] < 1.25 * len(levels)


def _is_balanced(it: ColumnEvidence, chance: float) -> bool:
    """Every code is used equally often, and there are too many rows or codes for that to be luck."""
    counts = np.unique_counts(it.sample).counts
    if counts.max() > 1.5 * counts.min() or len(it.values) % len(counts):
        return False
    if np.count_nonzero(it.values == it.values[0]) * len(counts) != len(it.values):
        return False
    counts = np.unique_counts(it.values).counts
    if counts.max() > counts.min():
        return False
    rows, codes, each = len(it.values), len(counts), int(counts[0])
    log_chance = math.lgamma(rows + 1) - codes * math.lgamma(each + 1) - rows * math.log(codes)
    return log_chance < math.log(chance) or _is_laid_out(it)


def _is_laid_out(it: ColumnEvidence) -> bool:
    """The codes come in blocks of like size, or count up and start again."""
    values = it.values[: 5 * MOST_CODES] if len(it.values) <= len(it.sample) else it.sample
    counts = np.unique_counts(values).counts
    if counts.max() > 3 * np.median(counts) or counts.max() > 0.75 * len(values):
        return False
    steps = np.diff(values)
    changes = steps[steps != 0]
    is_in_order = ((changes == 1) | (values[1:][steps != 0] == values.min())).mean() >= 0.9
    if len(counts) > 2:
        return bool(is_in_order and (changes == 1).mean() >= 0.6)
    lengths = np.diff(np.flatnonzero(steps))  # two codes are always in order
    return len(lengths) == 0 or (len(lengths) > 2 and lengths.min() == lengths.max())


def _is_an_item(it: ColumnEvidence, features: list[ColumnEvidence]) -> bool:
    """The table may have been sorted by the first of several columns on one scale."""
    same = (other.is_whole and np.array_equal(other.sampled_levels, it.sampled_levels) for other in features)
    return sum(same) >= max(3, len(features) / 3)


def run_count(values: Floats) -> int:
    return int(np.count_nonzero(np.diff(values))) + 1
