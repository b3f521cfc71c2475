"""Single values that are probably not measurements."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.core.messages import Message
from pca_desktop.core.progress import checkpoint
from pca_desktop.diagnostics.findings.evidence import Evidence, beyond_chance
from pca_desktop.diagnostics.findings.finding import Finding, Fix, Severity
from pca_desktop.model.recipe import MissingCode, Recipe
from pca_desktop.table.row_set import RowSet

NINES = [*(10**digits - 1 for digits in range(2, 10)), 99.9, 99.99, 999.9, 999.99, 9999.9, 9999.99]
OTHER_CODES = [8, 9, 77, 88, 97, 98, 777, 888, 997, 998, 7777, 8888, 9997, 9998]
REPEATED_DIGITS = [int(digit * length) for digit in "12345678" for length in range(5, 10)]  # such as 666666
CODES = frozenset(
    [-1, -2, *(sign * code for code in NINES + OTHER_CODES + REPEATED_DIGITS for sign in (1, -1))]
)
LONG_COLUMN = 200
MANY_FEATURES = 200  # among more, some column has a few far values by chance
MOST_STRAYS = 3  # more are the nature of the data, or a whole odd row


def missing_codes(evidence: Evidence) -> Iterator[Finding]:
    analysis, source = evidence.analysis, evidence.source
    columns: dict[float, list[str]] = defaultdict(list)
    rows: dict[float, Mask] = defaultdict(lambda: np.zeros_like(analysis.used))
    for feature in np.flatnonzero(_may_hold_codes(evidence)).tolist():
        checkpoint()
        line = source.line(feature)
        for code in _codes_in(line, heap=3 if len(analysis.features) <= MANY_FEATURES else 6):
            columns[code].append(analysis.features[feature])
            rows[code] |= line == code
    for code, names in columns.items():
        text = Message(
            "{code:.12g} appears in {names} in {n} {n:row|rows}, well apart from the other values. "
            "It looks like a code for “missing”, but is being analysed as a real number.",
            code=code,
            names=names,
            n=int(np.count_nonzero(rows[code])),
        )
        label = Message("Treat {code:.12g} as missing there", code=code)
        fix = Fix.of_recipe(label, partial(_declaring, MissingCode(code, tuple(names))))
        yield Finding(Severity.WARNING, text, fix, RowSet.of(rows[code]))


def _declaring(code: MissingCode, recipe: Recipe) -> Recipe:
    return replace(recipe, missing_codes=(*recipe.missing_codes, code))


def _may_hold_codes(evidence: Evidence) -> Mask:
    """Features that end in a code-like value, except short scales, such as 1 to 9, with every step in use."""
    extent = evidence.extent

    def whole_scale(features: Ints) -> Mask:
        ordered = np.sort(evidence.sampled(features), axis=1)
        steps, reaches_ends = np.diff(ordered), (extent[:, features] == ordered[:, [0, -1]].T).all(axis=0)
        return reaches_ends & ((steps == 0) | (steps == 1)).all(axis=1)

    suspects = np.logical_or(*np.isin(extent, list(CODES)))
    return suspects & ~evidence.which(whole_scale, suspects & (np.abs(extent) < 10).all(axis=0))


def _codes_in(line: Floats, heap: int) -> Iterator[float]:
    """Code-like values at either end of a column that stand clear of its other values.

    A value that is repeated `heap` times needs less of a gap to be suspect.
    """
    values, counts = np.unique(line[~np.isnan(line)], return_counts=True)
    for side in (1, -1):
        outward, tally = values[::side], counts[::side]
        start = len(outward)
        while start > 2 and outward[start - 1] in CODES:
            start -= 1
        # A run of code-like values may begin with real ones, such as 8 and 9 on a scale of 0 to 9.
        for first in range(start, len(outward)):
            if _stands_clear(outward, tally, first, heap):
                yield from outward[first:].tolist()
                break


def _stands_clear(outward: Floats, tally: Ints, first: int, heap: int) -> bool:
    """Whether the distinct values from `first` on, each seen `tally` times, are apart from those before."""
    code, nearest = float(outward[first]), float(outward[first - 1])
    rest = outward[:first]
    repeats, others = int(tally[first:].max()), int(tally[:first].sum())
    gap = abs(code - nearest)
    step = float(np.abs(np.diff(rest[-6:])).max())
    only_negative = code < 0 <= nearest
    if abs(code) < 10:  # also a likely real value, so it takes a clear minority beyond a well-used end
        return (
            (only_negative or int(tally[first - 1]) >= 10) and 3 <= repeats <= others / 3 and gap >= 2 * step
        )
    if abs(code) in REPEATED_DIGITS:  # hardly ever a real value
        return others >= 5 and gap >= abs(code) / 5
    # The far end may hold a code of its own, which is no part of the spread.
    spread = abs(nearest - float(rest[1 if rest[0] in CODES and first > 2 else 0]))
    if repeats >= heap and gap >= max(4 * step, spread / 6):
        return others >= 10
    # In a long column the real values at the end of a scale, such as 97 to 99, are much repeated too.
    is_real = gap <= step and tally[first] <= 5 * tally[first - 1]
    trusted = (repeats > 1 or abs(code) in NINES) and not is_real
    return others >= 5 and (only_negative or (trusted and gap >= spread * 4 / repeats))


def stray_values(evidence: Evidence) -> Iterator[Finding]:
    """One cell far beyond the rest of its column, as a slipped decimal point is."""
    analysis = evidence.analysis
    if analysis.used_count < 6 or len(analysis.features) > MANY_FEATURES:
        return
    if analysis.prepared.chain.is_cellwise:
        strays = [stray for feature in _may_hold_strays(evidence) if (stray := _stray(evidence, feature))]
        yield from strays if len(strays) <= MOST_STRAYS else ()


def _may_hold_strays(evidence: Evidence) -> list[int]:
    """Features in which one value holds most of the variance; or in a long column, is very far out."""
    analysis, moments = evidence.analysis, evidence.analysis.fit.moments
    n, p = analysis.used_count, len(analysis.features)
    reach = np.maximum(moments.high - moments.mean, moments.mean - moments.low) / moments.deviation
    share = reach**2 * n / (n - 1) ** 2
    extreme = share * (n - 2) > beyond_chance(n - 2, n * p) ** 2 * (1 - share)
    if n >= LONG_COLUMN:
        suspects = np.flatnonzero(extreme & (reach > 10))
        return suspects[np.argsort(-reach[suspects])][: 2 * MOST_STRAYS].tolist()
    suspects = np.flatnonzero(extreme & (share > 0.5) & ~evidence.skewed)
    return suspects.tolist() if len(suspects) <= MOST_STRAYS else []


def _stray(evidence: Evidence, feature: int) -> Finding | None:
    analysis = evidence.analysis
    distance = np.abs(analysis.prepared.data.line(feature) - analysis.fit.mean[feature])
    row = int(np.argmax(np.where(analysis.used, distance, 0)))
    line = evidence.source.line(feature)
    value = float(line[row])
    line[row] = np.nan
    others = line[~np.isnan(line)]
    low, high = float(others.min(initial=np.inf)), float(others.max(initial=-np.inf))
    if not 0 < high - low < max(value - high, low - value) / 2 or _is_long_tail(value, others):
        return None
    text = Message(
        "Row {row} has {name} = {value}, while all other rows lie between {low} and {high}. "
        "Check it for a typing error: this one value distorts the whole column.",
        row=analysis.row_name(row),
        name=analysis.features[feature],
        value=value,
        low=low,
        high=high,
    )
    return Finding(Severity.WARNING, text, *evidence.excluding(np.array([row])))


def _is_long_tail(value: float, others: Floats) -> bool:
    """Whether it is an ordinary largest value on a log scale. A long column's own tail tells best."""
    high = others.max()
    if not 0 < high < value:
        return False
    if len(others) + 1 < LONG_COLUMN:
        return bool(others.min() > 0 and value / high < np.sqrt(high / others.min()))
    tenth = np.partition(others, -10)[-10]
    return bool(tenth <= 0 or value / high < (high / tenth) ** 3)
