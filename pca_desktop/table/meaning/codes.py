"""Numbers that stand for "missing", where nothing else could be meant."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from enum import IntEnum
from itertools import compress

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.blocks import map_blocks
from pca_desktop.core.progress import checkpoint
from pca_desktop.table.meaning.blanking import Code, MissingCodes
from pca_desktop.table.meaning.scales import is_no_answer
from pca_desktop.table.roles import is_quantity, reasons
from pca_desktop.table.roles.evidence import spread_rows
from pca_desktop.table.table import Column, Hint, Table

NINES = [*(10**digits - 1 for digits in range(2, 10)), 99.9, 99.99, 999.9, 999.99, 9999.9, 9999.99]
SURVEY_CODES = [77, 88, 97, 98, 777, 888, 997, 998, 7777, 8888, 9997, 9998]
HIGH_CODES = frozenset([8, 9, *NINES, *SURVEY_CODES])
LOW_CODES = frozenset(
    -code for code in [*range(1, 10), 66, 100, 200, 1000, 999.25, 32767, 32768, *HIGH_CODES]
)
ROWS_JUDGED = 20_000
MANY_COLUMNS = 1000  # among more, some column has any small number standing apart by chance
TOP_OF_A_SCALE = 11
FEWEST_VALUES = 8


class Sign(IntEnum):
    """What one column says of a number."""

    REAL = 0  # it lies among the other values
    APART = 1  # a code if other columns agree
    CODE = 2


def find_missing_codes(table: Table) -> MissingCodes | None:
    extents = _extents(table)
    signs: dict[float, dict[Column, Sign]] = defaultdict(dict)
    for column, (low, high) in extents.items():
        checkpoint()
        if low in LOW_CODES or high in HIGH_CODES or Hint.LABELLED in column.hints:
            for value, sign in _signs(column, low, high):
                signs[value][column] = sign
    codes = []
    for value, sign_in in sorted(signs.items()):
        count = Counter(sign_in.values())
        # 9 beyond a scale of five is real if other columns run all the way up to it.
        if count[Sign.CODE] or count[Sign.APART] >= max(3, 4 * count[Sign.REAL]):
            holding = (c for c in extents if sign_in.get(c, _could_not_be_real(value, *extents[c])))
            codes.append(Code(value, tuple(column.name for column in holding)))
    return MissingCodes(tuple(codes)) if codes else None


def _could_not_be_real(code: float, low: float, high: float) -> bool:
    """In a column that does not hold it yet: rows added or projected later may."""
    if code < 0:
        return low >= 1 or (low >= 0 and code <= -9)
    return code >= min(SURVEY_CODES) and 0 <= low <= high <= TOP_OF_A_SCALE


def _extents(table: Table) -> dict[Column, tuple[float, float]]:
    """The lowest and highest value of each column that could hold a code."""
    columns = [column for column in table.columns if column.numbers is not None]
    if len(columns) > MANY_COLUMNS:
        labelled = [column for column in columns if column.texts and Hint.LABELLED in column.hints]
        matrix, slots = table.lines(list(table.slot_by_name))
        lows = map_blocks(
            lambda lines: np.fmin.reduce(matrix[lines], axis=1), len(matrix), table.row_count, 1
        )
        is_suspect = np.isin(np.concatenate(list(lows))[slots], [-code for code in NINES])
        columns = [*compress(columns, is_suspect), *labelled]
    return {
        column: (float(np.fmin.reduce(column.numbers)), float(np.fmax.reduce(column.numbers)))
        for column in columns
        if column.numbers is not None
        and Hint.SCORED not in column.hints
        and (is_quantity(column) or column.reason == reasons.MOSTLY_EMPTY)
    }


def _signs(column: Column, low: float, high: float) -> Iterator[tuple[float, Sign]]:
    assert column.numbers is not None
    rows = spread_rows(len(column.numbers), ROWS_JUDGED)
    sample = column.numbers[rows]
    unseen = [extreme for extreme in (low, high) if extreme not in sample]
    yield from _signs_at_the_ends(*np.unique_counts(np.append(sample[~np.isnan(sample)], unseen)))
    if Hint.LABELLED in column.hints and column.texts:  # 8, labelled "Don't know" but not declared missing
        is_declined = np.array([*map(_is_declined, column.texts.levels), False])
        declined = sample[is_declined[column.texts.codes[rows]] & ~np.isnan(sample)]
        yield from ((value, Sign.CODE) for value in np.unique(declined).tolist())


def _is_declined(label: str) -> bool:
    """The inner steps of a scale are often labelled with a dash, or with nothing."""
    return any(map(str.isalnum, label)) and is_no_answer(label)


def _signs_at_the_ends(values: Floats, counts: Ints) -> Iterator[tuple[float, Sign]]:
    """Of the distinct values in rising order, those from `first` up to `last` are surely real."""
    first = next((at for at, value in enumerate(values) if value not in LOW_CODES), len(values))
    last = len(values)
    while last > first + 2 and values[last - 1] in HIGH_CODES:
        last -= 1
    if last - first < 2:
        return
    step = np.median(np.diff(values[first:last][:10]))
    while first and values[first] - values[first - 1] <= step:  # -2 and -1 before 0
        first -= 1
        yield float(values[first]), Sign.REAL
    while last < len(values) and values[last] <= values[last - 1] + 1:  # 8 and 9 after 7
        yield float(values[last]), Sign.REAL
        last += 1
    rest = np.repeat(values[first:last], counts[first:last])
    for at in range(first) if len(rest) >= FEWEST_VALUES else ():
        yield float(values[at]), _sign_below(values[at], counts[at], rest, values[:first])
    for at in range(last, len(values)) if len(rest) >= FEWEST_VALUES else ():
        yield float(values[at]), _sign_above(values[at], counts[at], rest)


def _is_scale(rest: Floats) -> bool:
    return bool(rest[0] >= 0 and rest[-1] <= TOP_OF_A_SCALE and not (rest % 1).any())


def _sign_below(code: float, repeats: int, rest: Floats, negatives: Floats) -> Sign:
    """`rest` is sorted, and `negatives` are all the code-like values below it."""
    gap = rest[0] - code
    spread = rest[-1] - rest[0]
    if rest[0] < 0:  # temperatures, say: the code must lie far beyond them
        is_far = gap >= 2 * spread and code < -9
        return Sign.REAL if not is_far else Sign.CODE if repeats >= 3 or -code in NINES else Sign.APART
    is_centred = negatives[0] >= -rest[-1] - 1 and negatives[-1] >= -rest[0] - 1  # -2, -1, 0, 1, 2
    if _is_scale(rest):
        is_real = code > -10 and (
            (is_centred and (rest[0] == 0 or len(negatives) > 1)) or code == -rest[-1] > -3
        )
        if is_real or gap < 2:
            return Sign.REAL
        may_be_a_difference = rest[0] == 0 and code > -7
        return Sign.CODE if code < -9 or (repeats >= 2 and not may_be_a_difference) else Sign.APART
    lowest = np.unique(rest)[:10]
    if gap < 5 * np.median(np.diff(lowest)) or (code > -9 and gap < rest.std() / 2):
        return Sign.REAL
    is_sure = repeats >= 3 or (-code in NINES and (repeats > 1 or gap > spread))
    return Sign.CODE if is_sure else Sign.APART


def _sign_above(code: float, repeats: int, rest: Floats) -> Sign:
    gap = code - rest[-1]
    if not _is_scale(rest):
        is_far = code in NINES and gap >= 2 * (rest[-1] - rest[0]) and code > 2 * rest[-1]
        return Sign.REAL if not is_far else Sign.CODE if repeats >= 3 else Sign.APART
    are_counts = (rest == 0).mean() > 0.5  # of a rare species, with a long tail
    if code < 10:
        is_top_well_used = (rest == rest[-1]).sum() >= max(3, repeats / 2)
        return Sign.APART if gap >= 3 and is_top_well_used and not are_counts else Sign.REAL
    return Sign.CODE if repeats >= 3 or (not are_counts and code in NINES) else Sign.APART
