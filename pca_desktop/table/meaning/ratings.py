"""Which columns hold ratings in words, and which of them share a scale."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import lru_cache

import numpy as np

from pca_desktop.core.progress import checkpoint
from pca_desktop.table.meaning import scales
from pca_desktop.table.meaning.scales import Scores
from pca_desktop.table.meaning.scoring import Scale, ScoreWords, answers_in
from pca_desktop.table.roles.evidence import spread_rows
from pca_desktop.table.table import Categories, Column, ColumnKind, Hint, Role, Table
from pca_desktop.table.vocabulary import RATINGS

FEWEST_ITEMS = 3
LONG_CHECKLIST = 15
MOST_ANSWERS = 18
MOST_COUNTED = 2000
Answers = frozenset[str]
Scorer = Callable[[Answers], Scores | None]


def find_ratings(table: Table) -> ScoreWords | None:
    """One column of Low, Medium and High is a grouping. Several on ordered scales are a questionnaire."""
    worded = [column for column in table.columns if column.texts]
    answers = {column: _usual_answers(answers_in(column)) for column in worded if _may_be_rated(column)}
    features = [column for column in table.columns[:MOST_COUNTED] if column.default_role is Role.FEATURE]
    numeric = sum(column not in answers for column in features)
    found = [scale for scale in _shared_scales(answers, _scores_of) if _is_graded(scale)]
    rest = {column: given for column, given in answers.items() if not _is_in(column, found)}
    numbered = _shared_scales(rest, scales.scores_as_numbered)
    found += [scale for scale in numbered if len(scale.columns) >= FEWEST_ITEMS]
    count = sum(len(scale.columns) for scale in found)
    checklist = _shared_scales(answers, scales.scores_of_yes_and_no)
    if _is_all_there_is(checklist, numeric + count):
        return ScoreWords(tuple(checklist))
    are_opinions = any(RATINGS.search(level) for scale in found for level in scale.levels)
    is_questionnaire = count >= FEWEST_ITEMS and (are_opinions or count > numeric)
    if (
        numeric + count < 2
        or not found
        or not (is_questionnaire or numeric < 2)
        or _are_factors(table, found)
    ):
        return None
    return ScoreWords(tuple(found))


def _is_all_there_is(checklist: list[Scale], other_features: int) -> bool:
    """Yes and No are scored only beside next to nothing, such as an age."""
    count = sum(len(scale.columns) for scale in checklist)
    return count >= FEWEST_ITEMS if other_features < 2 else other_features <= 3 and count >= LONG_CHECKLIST


def suggested_scale(table: Table, name: str) -> Scale:
    """A first order for a column that the user wants scored, with the others that hold the same answers."""
    answers = answers_in(table.column(name)).levels.tolist()
    worded = (column for column in table.columns if column.texts and len(column.texts.levels) <= len(answers))
    alike = [column.name for column in worded if set(answers_in(column).levels) == set(answers)] or [name]
    given = frozenset(answers)
    if scores := _scores_of(given) or scales.scores_of_yes_and_no(given) or scales.scores_as_numbered(given):
        return Scale(tuple(alike), tuple(scores), tuple(scores.values()))
    return Scale.in_order(alike, sorted(answer for answer in answers if not scales.is_no_answer(answer)))


def _may_be_rated(column: Column) -> bool:
    texts = column.texts
    if texts is None or column.kind is ColumnKind.DATE or not 2 <= len(texts.levels) <= MOST_ANSWERS:
        return False
    if column.numbers is None:
        return True
    sample = column.numbers[spread_rows(len(column.numbers))]
    is_short_scale = not (sample % 1 > 0).any() and not (np.abs(sample) > scales.MOST_STEPS).any()
    return is_short_scale and column.hints.isdisjoint((Hint.LABELLED, Hint.SCORED, Hint.DIGITS))


def _usual_answers(answers: Categories) -> Answers:
    """Without a slip or a remark that stands once in a long column, and spoils the scale."""
    every = frozenset(answers.levels)
    if _scores_of(every) or len(answers.codes) < 30:
        return every
    counts = np.bincount(
        answers.codes[spread_rows(len(answers.codes))] + 1, minlength=len(answers.levels) + 1
    )
    strays = answers.levels[counts[1:] <= 1]
    usual = every.difference(strays)
    for answer in strays if _scores_of(usual) else ():
        usual = usual | {answer} if _scores_of(usual | {answer}) else usual
    return usual if len(every - usual) <= 2 and _scores_of(usual) else every


@lru_cache(maxsize=1024)
def _scores_of(answers: Answers) -> Scores | None:
    return scales.scores_of(answers)


def _shared_scales(answers: Mapping[Column, Answers], score: Scorer) -> list[Scale]:
    """A column joins the first scale that has all its answers, so a step that it lacks keeps its place."""
    pools: list[Answers] = []
    pool_of: dict[Answers, int] = {}
    counts = Counter(answers.values())
    for given in sorted(counts, key=lambda given: (-len(given), -counts[given])):
        checkpoint()
        steps = scales.steps_among(given)
        if not score(steps):
            continue
        # Many columns that all lack the middle were asked without one.
        stands_alone = (
            counts[given] >= FEWEST_ITEMS and len(set((score(steps) or {}).values())) == len(steps) == 4
        )
        fitting = (at for at, pool in enumerate(pools) if _belong_together(pool, steps, score))
        at = len(pools) if stands_alone else next(fitting, len(pools))
        pools[at : at + 1] = [steps.union(*pools[at : at + 1])]
        pool_of[given] = at
    found = []
    for at, pool in enumerate(pools):
        scores = score(pool) or {}
        names = tuple(column.name for column, given in answers.items() if pool_of.get(given) == at)
        found.append(Scale(names, tuple(scores), tuple(scores.values())))
    return found


def _belong_together(pool: Answers, steps: Answers, score: Scorer) -> bool:
    """Each may lack a step that the other has."""
    return len(steps - pool) <= 1 and len(steps & pool) > 1 and bool(score(pool | steps))


def _is_graded(scale: Scale) -> bool:
    """True and False, or High and Low, are two groups. A lone "I agree" gives consent."""
    are_opinions = len(scale.columns) > 1 and any(map(RATINGS.search, scale.levels))
    return len(set(scale.scores)) > 2 or are_opinions


def _is_in(column: Column, found: list[Scale]) -> bool:
    return any(column.name in scale.columns for scale in found)


def _are_factors(table: Table, found: list[Scale]) -> bool:
    """In a designed experiment, every level of every factor is used equally often."""
    columns = (table.by_name[name] for scale in found for name in scale.columns)
    counts = (np.bincount(answers_in(column).codes + 1)[1:] for column in columns)
    return all(each.min() == each.max() > 1 for each in counts)
