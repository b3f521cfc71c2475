"""What each column is for by default: a feature, a group to colour by, the row label, or nothing."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from pca_desktop.core.arrays import Floats, Mask
from pca_desktop.core.messages import Message
from pca_desktop.reading.cells import is_date
from pca_desktop.reading.grid import Declared
from pca_desktop.reading.styles import Style
from pca_desktop.table import vocabulary as terms
from pca_desktop.table.table import Categories, Column, ColumnKind, Role, Table

MOST_GROUPS = 2000
MOST_CODES = 50
MOST_COLOURS = 20
ROWS_SAMPLED = 64
SURVEY_COLUMNS = 25  # a survey tool puts its own columns first
AN_ID, A_DATE, CONSTANT = Message("an ID"), Message("a date"), Message("constant")
GROUP_CODES, MOSTLY_EMPTY = Message("group codes"), Message("mostly empty")
RUNNING = Message("a running number")
CALENDAR = (
    (terms.YEARS.occur, 1800, 2200),
    (terms.MONTHS.equal, 1, 12),
    (terms.DAYS.equal, 1, 31),
    (terms.QUARTERS.equal, 1, 4),
)
CALENDAR_UNITS = {"年": "year", "月": "month", "日": "day"}

Verdict = tuple[Role, Message | None]


class Evidence(NamedTuple):
    """What is known of a numeric column besides its numbers."""

    name: str  # as written
    style: Style
    declared: Declared
    missing: int
    share_missing: float  # of the rows that have any number
    words: int  # cells of text, apart from those that mean "no value"
    spellings: int  # how many different texts are kept beside its numbers
    is_first: bool
    is_under_corner: bool  # first, under a blank cell in the header: where R and pandas put row numbers
    is_rating: bool


def text_column(name: str, texts: Categories) -> Column:
    missing = int(np.count_nonzero(texts.codes < 0))
    present, levels = len(texts.codes) - missing, len(texts.levels)
    sample = texts.levels[:: 1 + levels // ROWS_SAMPLED]
    kind = ColumnKind.DATE if sum(map(is_date, sample)) > 0.8 * len(sample) else ColumnKind.TEXT
    role, reason = Role.IGNORED, A_DATE if kind is ColumnKind.DATE else Message("text")
    if not levels:
        reason = Message("empty")
    elif levels == 1 and not missing:
        reason = CONSTANT
    elif levels > 1 and _can_group(levels, present):
        role = Role.GROUP
    elif present > missing and levels > present / 2:
        role = Role.LABEL
    return Column(name, kind, None, texts, missing, role, reason)


def _can_group(levels: int, rows: int) -> bool:
    return levels <= min(MOST_GROUPS, 2 * rows / 3)


def plainly_measured(numbers: Floats) -> Mask:
    """Which lines vary and have fractions in a sample of rows: these need no closer look."""
    sample = numbers[:, :: 1 + numbers.shape[1] // ROWS_SAMPLED]
    varies = np.fmin.reduce(sample, axis=1) < np.fmax.reduce(sample, axis=1)
    return varies & (np.abs(sample - np.rint(sample)) > 0).any(axis=1)


def numeric_role(line: Floats, evidence: Evidence, is_measured: bool) -> Verdict:
    if evidence.share_missing > 0.5:
        return Role.IGNORED, MOSTLY_EMPTY
    if evidence.words > max(2, len(line) / 5):
        return Role.IGNORED, Message("partly text")
    if evidence.declared.is_date:
        return Role.IGNORED, A_DATE
    if evidence.declared.is_index:
        return Role.LABEL, AN_ID
    if evidence.style.code and evidence.spellings > 1 and np.nanmax(line) > 2**53:
        return Role.LABEL, AN_ID  # as floats, neighbouring IDs are equal
    if is_measured and not evidence.is_first and not 20_000 < line[0] < 80_000:
        return Role.FEATURE, None
    values = line[~np.isnan(line)] if evidence.missing else line
    low, high = float(values.min()), float(values.max())
    if low == high:
        return Role.IGNORED, CONSTANT
    name = terms.words_of(CALENDAR_UNITS.get(evidence.style.unit, evidence.name))
    # Spreadsheets count days from 1900.
    if 20_000 < low < high < 80_000 and terms.DATES.occur(name) and name[0] != "data":
        return Role.IGNORED, A_DATE
    if is_measured or (values != np.rint(values)).any():
        is_named_time = terms.YEARS.end(name) or terms.DATES.end(name)
        if evidence.is_first and is_named_time and 1900 < low < high < 2100:
            return Role.LABEL, A_DATE  # 2024.01
        # Samples are numbered 1.1, 1.2..., but ID alone is also an inner diameter.
        is_id = evidence.is_first and terms.IDS.end(name) and name != ["id"]
        return (Role.LABEL, AN_ID) if is_id else (Role.FEATURE, None)
    return _whole_number_role(values, low, high, name, evidence)


def _whole_number_role(
    values: Floats, low: float, high: float, name: list[str], evidence: Evidence
) -> Verdict:
    def distinct() -> int:
        return int(np.count_nonzero(np.diff(np.sort(values)))) + 1

    def are_distinct() -> bool:
        return distinct() == len(values)

    def group_or(role: Role) -> Role:
        return Role.GROUP if _can_group(distinct(), len(values)) else role

    if evidence.is_rating:
        return Role.FEATURE, None
    if evidence.declared.labels and np.isin(values, list(evidence.declared.labels)).all():
        return Role.GROUP, GROUP_CODES
    is_calendar = any(named(name) and first <= low and high <= last for named, first, last in CALENDAR)
    if is_calendar or _are_packed_dates(values, low, high, name):
        return group_or(Role.LABEL), A_DATE
    if low < -1:
        return Role.FEATURE, None
    if evidence.style.code or _is_id(values, name, evidence):
        return group_or(Role.LABEL), AN_ID
    is_named_group = terms.GROUPS.end(name[:-1] if terms.SERIALS.end(name) else name)
    if is_named_group and not evidence.style.unit and not terms.STATEMENT.search(evidence.name):
        count = distinct()
        if count <= MOST_CODES and count < len(values) and (count <= 6 or high - low < 1.2 * count):
            return Role.GROUP, GROUP_CODES
    is_serial = terms.SERIALS.equal(name) and not re.match(r"NO(?!\.)", evidence.name)  # NO, NO2
    is_shuffled_count = evidence.is_first and len(values) >= 10 and high - low + 1 == len(values)
    is_count = is_serial or evidence.is_under_corner  # which may start again in each group
    if is_count and (are_distinct() or (np.diff(values) == 1).mean() >= 0.75):
        return group_or(Role.LABEL), AN_ID
    runs = _is_running(values, low, high) or (is_shuffled_count and are_distinct())
    return (Role.LABEL, RUNNING) if runs and not terms.QUANTITIES.end(name) else (Role.FEATURE, None)


def _is_id(values: Floats, name: list[str], evidence: Evidence) -> bool:
    if terms.IDS.end(name) or name[:1] in (["id"], ["unnamed"]):
        return True
    if terms.SERIALS.end(name):  # Sample No.
        return terms.SUBJECTS.equal(name[:-1]) or terms.COUNTERS.equal(name[:-1])
    if re.search(r"\d", evidence.name):  # Sample 1 and Test 2 hold results
        return False
    if not terms.COUNTERS.equal(name):
        return terms.SUBJECTS.equal(name)
    steps, gaps = np.diff(values), np.diff(np.sort(values))
    starts_again = np.isin(steps, (1, -float(np.ptp(values)))).all()  # 1, 2, 3, 1, 2, 3
    # What is left of the row numbers that pandas and SAS write.
    are_row_numbers = evidence.is_first and re.match("index|(?i:obs)", evidence.name) and gaps.all()
    return bool(starts_again or np.isin(steps, (0, 1)).all() or (gaps == 1).all() or are_row_numbers)


def _is_running(values: Floats, low: float, high: float) -> bool:
    """1, 2, 3..., up or down, even after some rows were deleted."""
    if len(values) < 5 or {values[0], values[-1]} != {low, high}:
        return False
    steps = np.diff(values) * np.sign(values[-1] - values[0])
    return bool((steps > 0).all() and (steps == 1).mean() >= 0.75)


def _are_packed_dates(values: Floats, low: float, high: float, name: list[str]) -> bool:
    """20240131, or under a telling name 202401 or a count of seconds."""
    if terms.DATES.end(name) and name[-1] != "data" and low > 100_000:
        return True
    if not 19_000_101 <= low < high <= 21_001_231:
        return False
    month, day = np.divmod(values % 10_000, 100)
    return bool(((month >= 1) & (month <= 12) & (day >= 1) & (day <= 31)).all())


def find_ratings(declared: Sequence[Declared]) -> list[bool]:
    """Which labelled columns are ordered items. Files often declare no measure, or leave it at nominal."""
    scales = Counter(tuple(column.labels.items()) for column in declared)
    return [
        bool(column.labels)
        and (
            column.measure == "ordinal"
            or any(map(terms.RATINGS.search, column.labels.values()))
            or (column.measure != "nominal" and scales[tuple(column.labels.items())] >= 3)
        )
        for column in declared
    ]


def settled(columns: list[Column]) -> list[Column]:
    """The roles that depend on the other columns."""
    numeric = [at for at, column in enumerate(columns) if column.kind is ColumnKind.NUMBER]
    names = ["".join(terms.words_of(column.name)) for column in columns[:SURVEY_COLUMNS]]
    for at, name in enumerate(names if terms.SURVEY_MARKS.intersection(names) else ()):
        if name in terms.SURVEY_RECORDS and columns[at].default_role is Role.FEATURE:
            columns[at] = replace(columns[at], default_role=Role.IGNORED, reason=Message("survey metadata"))
    for at in numeric if len(numeric) == 2 else ():
        if columns[at].reason is RUNNING:  # in a table of just x and y, x is a feature all the same
            columns[at] = replace(columns[at], default_role=Role.FEATURE, reason=None)
    return _with_one_label(columns)


def _with_one_label(columns: list[Column]) -> list[Column]:
    """Of the columns that could name the rows, prefer short text, then numbers, then dates."""

    def demerit(at: int) -> tuple[bool, ...]:
        column = columns[at]
        is_text = column.kind is ColumnKind.TEXT
        is_prose = is_text and np.mean([len(text) for text in column.categories.levels[:ROWS_SAMPLED]]) > 40
        return bool(is_prose), column.reason == A_DATE, not is_text

    candidates = sorted((at for at, c in enumerate(columns) if c.default_role is Role.LABEL), key=demerit)
    for at in candidates[1:]:
        columns[at] = replace(columns[at], default_role=Role.IGNORED)
    return columns


def likeliest_group(table: Table) -> str | None:
    """The column to colour by on opening: few groups, few gaps and a telling name."""

    def demerit(column: Column) -> tuple[bool, ...]:
        name = terms.words_of(column.name)
        is_design = bool(re.search(r"sex|gender|rep|block|性别|性別|重复", " ".join(name)))
        return column.missing_count > table.row_count / 5, not terms.GROUPS.end(name) or is_design

    groups = (c for c in table.columns if c.default_role is Role.GROUP and c.reason not in (A_DATE, AN_ID))
    fit = (c.name for c in sorted(groups, key=demerit) if len(c.categories.levels) <= MOST_COLOURS)
    return next(fit, None)
