"""Rules for one numeric column at a time. The first that applies decides; otherwise it is a measurement."""

import re
from collections.abc import Callable

import numpy as np

from pca_desktop.table import vocabulary as terms
from pca_desktop.table.detection_limits import NOT_CENSORED, below_limit, limit_of
from pca_desktop.table.roles import reasons
from pca_desktop.table.roles.evidence import ColumnEvidence
from pca_desktop.table.roles.reasons import MEASURED, Verdict
from pca_desktop.table.spelling import means_no_value
from pca_desktop.table.table import Hint, Role

MOST_CODES = 50
MOST_OCCASIONS = 31
LONG = 100_000
_CODE = re.compile(r"-?\d+(?:\.\d+)?")
CALENDAR = (
    (terms.YEARS.occur, 1800, 2200),
    (terms.YEARS.equal, 1000, 2200),
    (terms.MONTHS.equal, 1, 12),
    (terms.DAYS.equal, 1, 31),
    (terms.QUARTERS.equal, 1, 4),
)

Rule = Callable[[ColumnEvidence], Verdict | None]


def numeric_role(it: ColumnEvidence) -> Verdict:
    return _first_verdict(it, RULES) or (it.is_whole and _first_verdict(it, WHOLE_NUMBER_RULES)) or MEASURED


def _first_verdict(it: ColumnEvidence, rules: tuple[Rule, ...]) -> Verdict | None:
    return next((verdict for rule in rules if (verdict := rule(it))), None)


def _group_or_label(it: ColumnEvidence) -> Role:
    if len(it.line) > LONG and len(it.sampled_levels) in (*range(MOST_CODES), len(it.sample)):
        return Role.GROUP if len(it.sampled_levels) < MOST_CODES else Role.LABEL  # the sample leaves no doubt
    return Role.GROUP if reasons.can_group(it.level_count, len(it.values)) else Role.LABEL


def mostly_empty(it: ColumnEvidence) -> Verdict | None:
    """More than half is missing, in the rows that have any number.

    A cell such as <0.05 is a value, unless nearly all are so.
    """
    present = len(it.line) - it.column.missing_count
    is_sparse = 2 * present < len(it.line) and 2 * present < max(it.whole_table.rows_with_numbers, 1)
    if is_sparse and present >= max(3, len(it.line) / 10):
        is_sparse = 2 * (present + len(below_limit(it.column)[0])) < it.whole_table.rows_with_numbers
    return Verdict(Role.IGNORED, reasons.MOSTLY_EMPTY) if is_sparse else None


def partly_text(it: ColumnEvidence) -> Verdict | None:
    """More than a fifth is words, other than those that mean "no value"."""
    texts = it.column.texts
    most = max(2, len(it.line) / 5)
    if texts is None or it.column.missing_count <= most or it.column.hints & {Hint.LABELLED, Hint.SCORED}:
        return None
    is_word = np.array([*(_is_word(text) for text in texts.levels), False])
    word_count = np.count_nonzero(is_word[texts.codes] & np.isnan(it.line))
    if word_count <= most:
        return None
    # Samples numbered 1, 2, 3a, 3b.
    are_names = it.is_first and len(texts.levels) >= word_count and it.is_distinct
    return Verdict(Role.LABEL if are_names else Role.IGNORED, reasons.PARTLY_TEXT)


def _is_word(text: str) -> bool:
    """A code for "missing" that an edit has blanked still shows as its number."""
    return not (means_no_value(text) or limit_of(text) != NOT_CENSORED or _CODE.fullmatch(text))


def declared_by_the_file(it: ColumnEvidence) -> Verdict | None:
    if Hint.DATE in it.column.hints:
        return Verdict(Role.IGNORED, reasons.A_DATE)
    return Verdict(Role.LABEL, reasons.AN_ID) if Hint.INDEX in it.column.hints else None


def too_long_for_a_number(it: ColumnEvidence) -> Verdict | None:
    """As floats, neighbouring IDs of twenty digits are equal, and would pass for a constant."""
    texts = it.column.texts
    is_id = Hint.DIGITS in it.column.hints and texts and len(texts.levels) > 1 and it.high > 2**53
    return Verdict(Role.LABEL, reasons.AN_ID) if is_id else None


def constant(it: ColumnEvidence) -> Verdict | None:
    is_constant = (it.sample == it.sample[:1]).all() and it.low == it.high
    return Verdict(Role.IGNORED, reasons.CONSTANT) if is_constant else None


def known_measurement(it: ColumnEvidence) -> Verdict | None:
    """A gene may be named ID, and its counts may run 1, 2, 3."""
    return None if it.column.hints.isdisjoint((Hint.MEASURED, Hint.SCORED)) else MEASURED


def spreadsheet_date(it: ColumnEvidence) -> Verdict | None:
    """Spreadsheets count days from 1900."""
    is_date = terms.DATES.occur(it.words) and it.words[0] != "data" and it.lies_within(20_000, 80_000)
    return Verdict(Role.IGNORED, reasons.A_DATE) if is_date else None


def decimal_label(it: ColumnEvidence) -> Verdict | None:
    """A first column of months written 2024.01, or of samples numbered 1.1, 1.2..."""
    if not it.is_first or it.is_whole:
        return None
    is_under_corner = not it.name and it.whole_table.has_names
    if (is_under_corner or terms.YEARS.end(it.words) or terms.DATES.end(it.words)) and it.lies_within(
        1900, 2100
    ):
        return Verdict(Role.LABEL, reasons.A_DATE)
    is_id = terms.IDS.end(it.words) and it.words != ["id"]  # ID alone is also an inner diameter
    return Verdict(Role.LABEL, reasons.AN_ID) if is_id else None


def decimal_code(it: ColumnEvidence) -> Verdict | None:
    """A classification may part its class 1371 into 1371.01 and 1371.02."""
    is_code = not it.is_whole and it.words[-1:] in (["code"], ["代码"], ["编码"])
    return Verdict(_group_or_label(it), reasons.AN_ID) if is_code else None


def labelled_values(it: ColumnEvidence) -> Verdict | None:
    """Ordered items are measurements. Files often declare no measure, or leave it at nominal."""
    hints, texts = it.column.hints, it.column.texts
    if Hint.LABELLED not in hints or texts is None:
        return None
    label_sets = it.whole_table.label_sets
    labels = max((each for each in label_sets if each.issuperset(texts.levels)), key=label_sets.__getitem__)
    uses = label_sets[labels]
    is_battery = uses >= 6 and 4 <= len(labels) <= 7  # more than a first, second and third choice
    is_shared = is_battery or (Hint.NOMINAL not in hints and uses >= 3)
    is_ordered = Hint.ORDINAL in hints and len(it.sampled_levels) > 2
    if is_ordered or is_shared or any(map(terms.RATINGS.search, texts.levels)):
        return MEASURED
    is_worded = np.array([*(any(map(str.isalnum, label)) for label in texts.levels), False])
    is_all_labelled = is_worded[texts.codes[~np.isnan(it.line)]].all()
    return Verdict(Role.GROUP, reasons.GROUP_CODES) if is_all_labelled else None


def calendar(it: ColumnEvidence) -> Verdict | None:
    """A year, quarter, month or day, by its name and its range."""
    is_date = any(is_named(it.words) and it.lies_within(first, last) for is_named, first, last in CALENDAR)
    is_date = is_date or (terms.MONTHS.end(it.words) and it.sampled_levels.tolist() == [*range(1, 13)])
    is_date = is_date or (
        it.words in (["date"], ["month"], ["year"], ["年代"]) and not re.search(r"\d", it.name)
    )
    return Verdict(_group_or_label(it), reasons.A_DATE) if is_date else None


def clock_time(it: ColumnEvidence) -> Verdict | None:
    """700 and 2330, under the name "time"."""
    if it.words != ["time"] or len(it.sample) < 20 or np.median(it.sample) < 500:
        return None
    is_time = np.mean((it.sample % 100 < 60) & (it.sample <= 2400)) > 0.98
    return Verdict(Role.IGNORED, reasons.A_DATE) if is_time else None


def unnamed_year(it: ColumnEvidence) -> Verdict | None:
    """Whole numbers that reach back a century or so from about now are years under any name."""
    if len(it.sample) < 10 or it.column.unit or not it.lies_within(1870, 2040):
        return None
    recur = 2 * len(it.sampled_levels) <= len(it.sample) and it.high - it.low < 3 * len(it.sampled_levels)
    are_years = (recur and it.low >= 1950) or (it.high >= 1990 and not _is_a_channel(it))
    return Verdict(_group_or_label(it), reasons.A_DATE) if are_years else None


def _is_a_channel(it: ColumnEvidence) -> bool:
    """Among the many counts of a detector, some stay near 2000."""
    return bool(re.search(r"\d", it.name)) or not it.name


def occasion(it: ColumnEvidence) -> Verdict | None:
    """Day 0, 1, 3 or 7, or the round of sampling."""
    is_named = len(it.words) <= 2 and terms.OCCASIONS.end(it.words) and "per" not in it.words
    are_few = len(it.sampled_levels) <= min(MOST_OCCASIONS, len(it.sample) / 4)
    is_occasion = is_named and are_few and not re.search(r"[\d/]", it.name)
    return Verdict(Role.GROUP, reasons.DESIGN_CODES) if is_occasion else None


def packed_date(it: ColumnEvidence) -> Verdict | None:
    """20240131, or under a telling name 202401 or a count of seconds."""
    is_date = terms.DATES.end(it.words) and it.words[-1] != "data" and it.low > 100_000
    if not is_date and it.lies_within(19_000_101, 21_001_231):
        month, day = np.divmod(it.values % 10_000, 100)
        is_date = bool(((month >= 1) & (month <= 12) & (day >= 1) & (day <= 31)).all())
    return Verdict(_group_or_label(it), reasons.A_DATE) if is_date else None


def negative(it: ColumnEvidence) -> Verdict | None:
    """IDs and codes are not negative, though -1 may stand for "none"."""
    return MEASURED if (it.sample < -1).any() else None


def named_id(it: ColumnEvidence) -> Verdict | None:
    """Leading zeros, or a name such as PatientID, Sample No. or Subject."""
    words = it.words
    if Hint.DIGITS in it.column.hints or _is_named_id(it):
        is_id = True
    elif terms.SERIALS.end(words):
        is_id = terms.SUBJECTS.equal(words[:-1]) or terms.COUNTERS.equal(words[:-1]) or _counts_within(it)
        is_likely = it.is_first or terms.GROUPS.equal(words[:-1])
        is_id = is_id or (is_likely and len(words) > 1 and len(it.values) >= 10 and _hardly_repeats(it))
    elif re.search(r"\d", it.name):  # Sample 1 and Test 2 hold results
        is_id = False
    else:
        is_id = _counts(it) if terms.COUNTERS.equal(words) else terms.SUBJECTS.equal(words)
    return Verdict(_group_or_label(it), reasons.AN_ID) if is_id else None


def _is_named_id(it: ColumnEvidence) -> bool:
    """Also FID and userid, but not lipid or kid; nor id7_result, the rating of picture 7."""
    words = it.words
    is_led = words[:1] in (["id"], ["codigo"], ["código"], ["code"]) and not re.search(r"\d", it.name)
    is_bilingual = any(word.endswith(("代码", "编码", "编号")) for word in words)  # 股票代码_StkCd
    if terms.IDS.end(words) or is_bilingual or is_led or words[:1] == ["unnamed"]:
        return True
    if len(words) != 1 or not words[0].endswith("id"):
        return False
    stem = words[0].removesuffix("id")
    return any(known.equal([stem]) for known in (terms.SUBJECTS, terms.GROUPS, terms.OWNERS))


def _hardly_repeats(it: ColumnEvidence) -> bool:
    return len(it.sampled_levels) >= 0.9 * len(it.sample)


def _counts(it: ColumnEvidence) -> bool:
    steps = np.diff(it.values)
    gaps = np.diff(np.sort(it.values))
    starts_again = np.isin(steps, (1, it.low - it.high)).all()  # 1, 2, 3, 1, 2, 3
    # What is left of the row numbers that pandas and SAS write.
    are_row_numbers = it.is_first and re.match("index|(?i:obs)", it.name) and gaps.all()
    return bool(starts_again or np.isin(steps, (0, 1)).all() or (gaps == 1).all() or are_row_numbers)


def _counts_within(it: ColumnEvidence) -> bool:
    """1, 2, 3, 1, 1, 2: the visits to each site, however many."""
    if len(it.sample) < 10 or it.low != 1 or it.high < 3:
        return False
    goes_on = np.diff(it.values) == 1
    return bool(5 <= goes_on.sum() < len(goes_on) and (goes_on | (it.values[1:] == 1)).all())


def named_group(it: ColumnEvidence) -> Verdict | None:
    """A few codes under a name such as class or batch."""
    words = it.words[:-1] if terms.SERIALS.end(it.words) else it.words
    words = words[:1] if words[:2] == ["type", "of"] else words
    if not terms.GROUPS.end(words) or it.column.unit or terms.STATEMENT.search(it.name):
        return None
    if "__" in it.name:  # a lineage such as f__NK4A214_group
        return None
    count = len(it.sampled_levels)
    most_uneven = 20 if words[-1] in ("cat", "category", "group", "class") else 6  # age groups 16, 18, 20
    are_codes = count <= MOST_CODES and (count <= most_uneven or it.high - it.low < 1.2 * count)
    return Verdict(Role.GROUP, reasons.GROUP_CODES) if are_codes and count < len(it.sample) else None


def serial_number(it: ColumnEvidence) -> Verdict | None:
    """Named "No.", or under the blank corner where R and pandas put row numbers. It may start again."""
    is_serial = terms.SERIALS.equal(it.words) and not re.match(r"NO(?!\.)", it.name)  # NO, NO2
    is_under_corner = it.is_first and not it.name and it.whole_table.has_names
    if (is_serial or is_under_corner) and (it.is_distinct or _mostly_counts_up(it)):
        return Verdict(_group_or_label(it), reasons.AN_ID)
    return None


def _mostly_counts_up(it: ColumnEvidence) -> bool:
    """A patient's number stands in each row of that patient."""
    steps = np.diff(it.values)
    return bool(np.mean(steps[steps != 0] == 1) >= 0.75)


def running_number(it: ColumnEvidence) -> Verdict | None:
    """1, 2, 3..., up or down, even after some rows were deleted; in the first column, in any order."""
    if terms.QUANTITIES.end(it.words) or len(it.sample) < 5:
        return None
    direction = np.sign(it.sample[-1] - it.sample[0])
    runs = False
    if (np.diff(it.sample) * direction > 0).all():
        steps = np.diff(it.values) * direction
        runs = bool((steps > 0).all() and (steps == 1).mean() >= 0.75)
    if not runs and it.is_first and len(it.values) >= 10:
        runs = it.high - it.low + 1 == len(it.values) and it.is_distinct
    return Verdict(Role.LABEL, reasons.RUNNING) if runs else None


RULES: tuple[Rule, ...] = (
    mostly_empty,
    partly_text,
    declared_by_the_file,
    too_long_for_a_number,
    constant,
    known_measurement,
    spreadsheet_date,
    decimal_label,
    decimal_code,
)
WHOLE_NUMBER_RULES: tuple[Rule, ...] = (
    labelled_values,
    calendar,
    clock_time,
    unnamed_year,
    packed_date,
    negative,
    named_id,
    named_group,
    occasion,
    serial_number,
    running_number,
)
