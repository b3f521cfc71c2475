"""What survey tools add to the answers."""

import re
from collections import Counter

from pca_desktop.table import vocabulary as terms
from pca_desktop.table.roles import reasons
from pca_desktop.table.roles.draft import Draft
from pca_desktop.table.roles.evidence import ColumnEvidence, correlation, spread_rows
from pca_desktop.table.roles.reasons import Verdict
from pca_desktop.table.table import Column, Hint, Role, Table

SURVEY_COLUMNS = 25  # a survey tool puts its own columns first
FEWEST_ITEMS = 5
MOST_ANSWERS = 12
FEWEST_RESPONDENTS = 50
_NUMBERED = re.compile(r"\d[a-z]?$", re.IGNORECASE)
_FILLERS = frozenset(["level", "status", "group", "years", "band", "bracket", "range", "cat", "code"])


def is_survey_export(table: Table) -> bool:
    return any(_bare_name(column) in terms.SURVEY_MARKS for column in table.columns[:SURVEY_COLUMNS])


def is_survey_record(column: Column) -> bool:
    return _bare_name(column) in terms.SURVEY_RECORDS


def _bare_name(column: Column) -> str:
    return "".join(terms.words_of(column.name))


def survey_metadata(draft: Draft) -> None:
    """Duration, progress and the like, beside a column that marks the export of a survey tool."""
    leading = draft.table.columns[:SURVEY_COLUMNS] if is_survey_export(draft.table) else ()
    for column in leading:
        if draft.verdicts.get(column) == reasons.MEASURED and is_survey_record(column):
            draft.verdicts[column] = Verdict(Role.IGNORED, reasons.SURVEY_METADATA)


def page_timers(draft: Draft) -> None:
    """Under the names that Qualtrics, LimeSurvey and SoSci give them."""
    timers = [it for it in draft.guessable() if terms.PAGE_TIMERS.search(it.name)]
    is_survey = len(timers) > 2 or _ratings(draft)  # a web log has its click count too
    draft.set_aside(timers if is_survey else [], Verdict(Role.IGNORED, reasons.TIMER))


def survey_weight(draft: Draft) -> None:
    """Named as one; or named just "weight", with no unit, and scaled to average 1."""

    def is_weight(it: ColumnEvidence) -> bool:
        if terms.SURVEY_WEIGHTS.search(it.name):
            return it.low >= 0
        if not terms.WEIGHTS.occur(it.words) or it.column.unit or re.search(r"[(\[（]|[ _]k?g$", it.name):
            return False
        tolerance = 0.25 if _ratings(draft) else 0.002  # respondents may have been dropped since
        return bool(it.low >= 0 and not it.is_whole and abs(it.values.mean() - 1) < tolerance)

    draft.set_aside(list(filter(is_weight, draft.guessable())), Verdict(Role.IGNORED, reasons.WEIGHT))


def item_named_like_a_group(draft: Draft) -> None:
    """Guests also rate "Variety" and "Condition": on the items' scale, and in line with their neighbours."""
    coded = [it for it in draft.evidence.values() if draft.verdicts[it.column].reason == reasons.GROUP_CODES]
    scales = [it.sampled_levels[-1] for it in _ratings(draft)] if coded else []
    for it in coded:
        is_on_scale = 2 * scales.count(it.sampled_levels[-1]) > len(scales) and it.is_short_scale
        if is_on_scale and Hint.LABELLED not in it.column.hints and _goes_with_the_items(it):
            draft.verdicts[it.column] = reasons.MEASURED


def beside_the_ratings(draft: Draft) -> None:
    """In a questionnaire, age, education, scale scores and response times are not items."""
    ratings = _ratings(draft)
    for it in draft.guessable() if ratings else ():
        is_on_scale = it in ratings
        if _is_about_the_respondent(it):
            set_aside_as_background(draft, it)
        elif not is_on_scale and _is_named_as_a_score(it) and follows_an_item(it, ratings):
            draft.set_aside([it], Verdict(Role.IGNORED, reasons.TOTAL))
        elif not is_on_scale and terms.TIMERS.occur(it.words) and it.high > 10 * MOST_ANSWERS:
            draft.set_aside([it], Verdict(Role.IGNORED, reasons.TIMER))


def beside_known_items(draft: Draft) -> None:
    """The few other numbers, where the items were answered in words or are numbered Q1, Q2, Q3."""
    ratings = _ratings(draft)
    worded = [it for it in ratings if it.is_scored]
    off_scale = [it for it in draft.guessable() if not it.is_whole or it.top > MOST_ANSWERS]
    if len(worded) >= max(FEWEST_ITEMS, 3 * len(off_scale)):
        draft.set_aside(off_scale, Verdict(Role.IGNORED, reasons.BACKGROUND))
    items = [it for it in ratings if it in worded or _NUMBERED.search(it.name)]
    others = [it for it in draft.guessable() if not re.search(r"\d", it.name)]
    if len(items) >= max(FEWEST_ITEMS, 2 * len(others)) and draft.table.row_count >= FEWEST_RESPONDENTS:
        scale = Counter(it.sampled_levels[-1] for it in items).most_common(1)[0][0]
        are_likert = 4 <= scale <= 7  # tasters score out of ten, beside what is measured
        inner = _amid_one_scale(draft.features(), scale)
        for it in (other for other in others if are_likert and other not in inner):
            is_short = len(it.words) <= 3 and not terms.STATEMENT.search(it.name)
            if it.is_whole and is_short and not follows_an_item(it, items, 3.5 / len(it.sample) ** 0.5):
                set_aside_as_background(draft, it)


def _amid_one_scale(features: list[ColumnEvidence], top: float) -> set[ColumnEvidence]:
    """Those whose neighbours on both sides end at the same step as they do."""
    triples = zip(features, features[1:], features[2:], strict=False)
    return {three[1] for three in triples if all(it.top == top for it in three)}


def set_aside_as_background(draft: Draft, it: ColumnEvidence) -> None:
    is_few = it.is_whole and len(it.sampled_levels) <= MOST_ANSWERS
    draft.set_aside([it], Verdict(Role.GROUP if is_few else Role.IGNORED, reasons.BACKGROUND))


def _is_about_the_respondent(it: ColumnEvidence) -> bool:
    """Not "job_3", which is an item of a scale, nor a statement that mentions a job."""
    is_short = len(it.words) <= 4 and len("".join(it.words)) <= (12 if not it.name.isascii() else 24)
    is_item = re.search(r"\d$", it.name) or terms.STATEMENT.search(it.name) or terms.RATINGS.search(it.name)
    is_named = (is_short and terms.BACKGROUND.end(_without_filler(it.words))) or terms.HOW_MANY.search(
        it.name
    )
    if is_item or not is_named:
        return False
    return not it.is_short_scale or not _goes_with_the_items(it)


def _is_named_as_a_score(it: ColumnEvidence) -> bool:
    """Not a question about one's average income."""
    return len(it.words) <= 5 and terms.SCORES.occur(it.words)


def _without_filler(words: list[str]) -> list[str]:
    return [word.removesuffix("是") for word in words if word not in _FILLERS]


def _goes_with_the_items(it: ColumnEvidence) -> bool:
    """Where aspects of life are rated, "Income" and "Education" stand between two items."""
    columns = it.whole_table.table.columns
    at = columns.index(it.column)
    neighbours = [column for column in columns[max(at - 1, 0) : at + 2] if column is not it.column]
    lines = [column.numbers for column in neighbours if column.numbers is not None]
    rows = spread_rows(len(it.line))
    return any(abs(correlation(it.line[rows], line[rows])) > 0.3 for line in lines)


def follows_an_item(it: ColumnEvidence, items: list[ColumnEvidence], least: float = 0.4) -> bool:
    return any(abs(it.correlation_with(item)) > least for item in items)


def _ratings(draft: Draft) -> list[ColumnEvidence]:
    """The items, if the table is a questionnaire: short scales make up most of its features."""
    features = draft.features()
    items = list(filter(is_rating, features))
    return items if len(items) >= FEWEST_ITEMS and 2 * len(items) > len(features) else []


def is_rating(it: ColumnEvidence) -> bool:
    """Small counts heap at 0."""
    return it.is_short_scale and (it.is_scored or bool((it.sample == 0).mean() < 0.5))


def likely_weight(table: Table) -> str | None:
    """The column to offer as row weights."""
    return next((column.name for column in table.columns if column.reason == reasons.WEIGHT), None)
