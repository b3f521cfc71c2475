"""Columns worked out from others. As features they would count those others twice."""

import re
from itertools import compress, pairwise

import numpy as np

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.table import places
from pca_desktop.table import vocabulary as terms
from pca_desktop.table.roles import reasons
from pca_desktop.table.roles.draft import Draft
from pca_desktop.table.roles.evidence import (
    ColumnEvidence,
    correlation,
    last_places,
    mean_of_present,
    spread_rows,
)
from pca_desktop.table.roles.reasons import Verdict
from pca_desktop.table.table import Hint, Role

ROWS_COMPARED = 60
FEWEST_ROWS = 5
FEWEST_COPIES = 3
MOST_SEARCHED = 80  # among more features, only those named as totals are tried
MOST_COLUMNS = 400
_SAVED_SCORE = re.compile(r"fac\d+_\d+|pc\d|(?:主成分|因子)\d得分", re.IGNORECASE)
_THESIS_SCORE = re.compile(r"F\d?")
DERIVED = Verdict(Role.IGNORED, reasons.TOTAL)


def workings_beside(draft: Draft) -> None:
    """A block beyond an empty column that is mostly named as results, or repeats the table on another scale.

    Empty columns also part the groups of an ordinary table, so the gap alone says nothing.
    """
    columns = draft.table.columns
    if len(columns) > MOST_COLUMNS:
        return
    starts = [at for at, column in enumerate(columns) if Hint.SET_APART in column.hints]
    for start, stop in pairwise([*starts, len(columns)]):
        features = draft.guessable()
        before = [it for it in features if it.column in columns[:start]]
        block = [it for it in features if it.column in columns[start:stop]]
        named = sum(bool(terms.RESULTS.search(it.name)) for it in block)
        if len(before) >= 2 and 2 * max(named, _rescaled_count(before, block)) > len(block):
            draft.set_aside(block, Verdict(Role.IGNORED, reasons.WORKINGS))


def _rescaled_count(before: list[ColumnEvidence], block: list[ColumnEvidence]) -> int:
    """How many columns recur in the block, in their order."""
    if len(before[0].line) < 2 * FEWEST_ROWS:
        return 0
    rows = spread_rows(len(before[0].line), 5 * ROWS_COMPARED)
    pairs = zip(before, block, strict=False)
    return sum(abs(correlation(first.line[rows], second.line[rows])) > 0.9999 for first, second in pairs)


def sums_and_means(draft: Draft) -> None:
    """A column that equals the sum or mean of a run of others, to the last digit shown.

    Two columns often add up to a third that matters as much, so there the name must agree.
    """
    features = draft.features()
    if (
        len(features) < 3
        or len(draft.table.slot_by_name) > MOST_COLUMNS
        or draft.table.row_count < FEWEST_ROWS
    ):
        return
    tried = dict.fromkeys(draft.guessable() if len(features) <= MOST_SEARCHED else (), 3)
    tried |= {it: 2 for it in features if terms.SCORES.occur(it.words)}
    while tried:  # a grand total adds up a run only once its subtotals are out of the way
        runs = _Runs(features)
        found = [it for at, it in enumerate(features) if it in tried and runs.give(at, tried[it])]
        draft.set_aside(found, DERIVED)
        if len(draft.features()) == len(features):
            return
        features = draft.features()


def named_total(draft: Draft) -> None:
    """Named just "Total", and near the sum of its neighbours: it may count a part that is not listed."""
    features = draft.features()
    for at, it in enumerate(features):
        for parts in (
            (features[:at][::-1], features[:at], features[at + 1 :]) if terms.SUMS.equal(it.words) else ()
        ):
            rows = spread_rows(len(it.line), ROWS_COMPARED)
            known = np.abs(it.line[rows]) > 0
            if len(parts) >= 2 and known.any():
                sums = np.nancumsum([part.line[rows][known] for part in parts], axis=0)[1:]
                is_near = np.median(np.abs(sums / it.line[rows][known] - 1), axis=1).min() < 0.1
                draft.set_aside([it] if is_near and it in draft.features() else [], DERIVED)


def named_composite(draft: Draft) -> None:
    """A column named as a total or score that the others give exactly, with any weights."""
    features = draft.features()
    named = [it for it in features if terms.SCORES.occur(it.words)]
    parts = [it for it in features if it not in named]
    draft.set_aside(list(compress(named, _are_composites(named, parts))), DERIVED)


def _are_composites(named: list[ColumnEvidence], parts: list[ColumnEvidence]) -> list[bool]:
    """Empty where there is too little to judge by."""
    if not named or not 2 <= len(parts) <= MOST_SEARCHED:
        return []
    rows = spread_rows(len(parts[0].line), 5 * MOST_SEARCHED)
    lines = np.array([it.line[rows] for it in parts + named])
    lines = lines[:, (np.abs(lines) < 1e150).all(axis=0)]
    if lines.shape[1] < len(parts) + 2 * FEWEST_ROWS:
        return []
    lines -= lines.mean(axis=1, keepdims=True)
    lines /= np.fmax(np.linalg.norm(lines, axis=1, keepdims=True), 1e-300)
    x, y = lines[: len(parts)].T, lines[len(parts) :].T
    weights = np.linalg.lstsq(x, y)[0]
    unexplained = np.linalg.norm(y - x @ weights, axis=0)
    # A total that merely follows one column, as size does, is a measurement of its own.
    is_composite = (unexplained < 0.03) & (np.abs(x.T @ y).max(axis=0) < 0.99)
    is_a_share = weights.max(axis=0) < 0.1  # what the other shares leave of 100%
    return (is_composite & ~is_a_share).tolist()


def saved_scores(draft: Draft) -> None:
    """FAC1_1 or PC1 from an earlier analysis, at the end of the table, and what was worked out from them."""
    features = draft.guessable()
    # F1 and F2 alone may be a vowel's formants, and F alone fluoride.
    is_thesis = {"F1", "F2", "F"} <= {it.name for it in features if not it.is_whole}
    pattern = _THESIS_SCORE if is_thesis else _SAVED_SCORE
    named = [at for at, it in enumerate(features) if pattern.fullmatch(it.name)]
    if named and named[0] >= len(features) / 2:
        scores = [features[at] for at in named]
        later = [it for it in features[named[0] :] if it not in scores]
        composites = compress(later, _are_composites(later, scores))
        draft.set_aside([*scores, *composites], Verdict(Role.IGNORED, reasons.WORKINGS))


def standardised_copies(draft: Draft) -> None:
    """SPSS saves z-scores beside the columns that they were made from."""
    if not draft.table.row_count >= 2 * FEWEST_ROWS or len(draft.table.columns) > MOST_COLUMNS:
        return
    standardised = [it for it in draft.guessable() if _is_standardised(it)]
    others = [it for it in draft.evidence.values() if it not in standardised] if standardised else []
    copies = [it for it in standardised if any(it.correlation_with(other) > 0.9999 for other in others)]
    draft.set_aside(copies, Verdict(Role.IGNORED, reasons.WORKINGS))


def rescaled_block(draft: Draft) -> None:
    """Three or more columns again, in other units. Columns that are all alike are a spectrum or a series."""
    features = draft.guessable()
    if len(features) < 2 * FEWEST_COPIES or len(draft.table.columns) > MOST_SEARCHED:
        return
    lines = np.array([it.line[spread_rows(len(it.line), 5 * ROWS_COMPARED)] for it in features])
    lines = lines[:, np.isfinite(lines).all(axis=0)]
    if lines.shape[1] < 3 * FEWEST_ROWS:
        return
    low, high = np.quantile(lines, [0.1, 0.9], axis=1, keepdims=True)
    lines = lines.clip(low, high)  # one giant row makes all alike
    likeness = np.nan_to_num(np.abs(np.corrcoef(lines)))
    is_varied = np.array([len(it.sampled_levels) > 2 * FEWEST_ROWS for it in features])
    is_copy = (np.tril(likeness, -1) > 0.99999).any(axis=1) & is_varied
    if is_copy.sum() >= FEWEST_COPIES and np.median(likeness) < 0.8:
        draft.set_aside(list(compress(features, is_copy)), Verdict(Role.IGNORED, reasons.WORKINGS))


def _is_standardised(it: ColumnEvidence) -> bool:
    is_likely = not it.is_whole and abs(it.sample.mean()) < 0.2 and abs(it.sample.std() - 1) < 0.2
    return bool(is_likely and abs(it.values.mean()) < 1e-3 and abs(it.values.std(ddof=1) - 1) < 0.06)


def wholes_among_places(draft: Draft) -> None:
    """Where the columns are countries or provinces, so may be the European Union or 全国."""
    features = draft.features()
    names = [places.plain_place(it.name) for it in features]
    if places.wholes_of(names):
        pairs = zip(features, names, strict=True)
        draft.set_aside([it for it, name in pairs if places.is_whole(name) or places.is_bloc(name)], DERIVED)


class _Runs:
    """Every run of two or more neighbouring columns, over a sample of rows."""

    def __init__(self, features: list[ColumnEvidence]) -> None:
        rows = spread_rows(len(features[0].line), ROWS_COMPARED)
        self.lines = np.array([it.line[rows] for it in features])
        self.steps = last_places(self.lines)
        self.spreads = mean_of_present(np.abs(self.lines - mean_of_present(self.lines)[:, None]))
        self.sums = _running(np.nan_to_num(self.lines))
        self.counts = _running(~np.isnan(self.lines))
        self.roundings = _running(self.steps / 2)
        self.starts, self.stops = np.triu_indices(len(features) + 1, 2)

    def give(self, at: int, fewest_parts: int) -> bool:
        """Whether some run that leaves out this column has it as its sum or its mean."""
        line = self.lines[at]
        telling = np.flatnonzero(np.abs(line) > 0)  # zeros add up to zero by chance
        if len(telling) < FEWEST_ROWS or len(np.unique(line[telling])) < 2:
            return False
        is_outside = (self.stops <= at) | (self.starts > at)
        is_outside &= self.stops - self.starts >= fewest_parts
        for as_mean in (False, True):
            runs = np.flatnonzero(is_outside)
            runs = runs[self._matches(at, runs, telling[:3], as_mean).sum(axis=1) >= 2]
            for rows in (telling, np.flatnonzero(~np.isnan(line))) if len(runs) else ():
                runs = runs[self._matches(at, runs, rows, as_mean).mean(axis=1) >= 0.9]
            if any(self._are_its_parts(at, int(run), telling) for run in runs[:20]):
                return True
        return False

    def _tolerance(self, at: int, rounding: Floats | float) -> Floats:
        spread = self.spreads[at]
        return np.fmin(self.steps[at] / 2 + rounding, spread / 8) + 1e-7 * spread

    def _matches(self, at: int, runs: Ints, rows: Ints, as_mean: bool) -> Mask:
        """[run][row]"""
        starts, stops = self.starts[runs], self.stops[runs]
        sums = self.sums[:, rows]
        figures = sums[stops] - sums[starts]
        rounding = self.roundings[stops] - self.roundings[starts]
        if as_mean:
            counts = self.counts[:, rows]
            figures /= counts[stops] - counts[starts]
            rounding = rounding / (stops - starts)
        return np.abs(figures - self.lines[at, rows]) <= self._tolerance(at, rounding)[:, None]

    def _are_its_parts(self, at: int, run: int, rows: Ints) -> bool:
        """Not if it is a copy of one of them, nor as wins are the losses plus a lead that may be negative."""
        members = self.lines[self.starts[run] : self.stops[run], rows]
        is_close = np.abs(members - self.lines[at, rows]) <= 3 * self._tolerance(at, self.steps[at])
        has_a_difference = (members < 0).any() and not (self.lines[at] < 0).any()
        return bool(is_close.mean(axis=1).max() < 0.8 and not has_a_difference)


def _running(values: Floats | Mask) -> Floats:
    """Item i is the sum of the first i values."""
    return np.cumulative_sum(values, axis=0, dtype=float, include_initial=True)
