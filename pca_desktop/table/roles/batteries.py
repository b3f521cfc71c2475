"""A questionnaire's items come in batteries: neighbouring columns, on one scale, that go together."""

from collections.abc import Iterator
from itertools import groupby, pairwise

import numpy as np

from pca_desktop.table import vocabulary as terms
from pca_desktop.table.roles.draft import Draft
from pca_desktop.table.roles.evidence import ColumnEvidence
from pca_desktop.table.roles.surveys import FEWEST_ITEMS, follows_an_item, is_rating, set_aside_as_background

FEWEST_RESPONDENTS = 30
SHORTEST_RUN = 3
LONG_RUN = 8
LEAST_SHARE = 0.4  # of the features, for the batteries to be what the table is about
LIKERT_TOPS = range(3, 8)  # tasters score out of ten, beside what is measured
SLIDER_TOP = 100


def between_the_batteries(draft: Draft) -> None:
    """Under any name and in any language: lone yes-or-no questions, ages, and codes on other scales."""
    features = draft.features()
    if draft.table.row_count < FEWEST_RESPONDENTS or sum(map(is_rating, features)) < FEWEST_ITEMS:
        return
    batteries = [run for run in _runs_on_one_scale(features) if _go_together(run)]
    items = [it for battery in batteries for it in battery]
    tops = {max(it.top for it in battery) for battery in batteries}
    if len(items) < max(FEWEST_ITEMS, LEAST_SHARE * len(features)) or tops.isdisjoint(LIKERT_TOPS):
        return
    measured = [it for it in features if not it.is_whole and not _is_a_scale_score(it, items)]
    if len(measured) > max(1, len(items) / 10):  # wines are both tasted and analysed
        return
    answers = {*items, *_tick_boxes_and_sliders(features)}
    for it in features:
        if it not in answers and _is_background(it, items, tops):
            set_aside_as_background(draft, it)


def _is_background(it: ColumnEvidence, items: list[ColumnEvidence], tops: set[float]) -> bool:
    if it.is_scored or not it.is_short_scale:
        return not it.is_scored
    is_on_scale = it.top in tops or bool(terms.STATEMENT.search(it.name))
    return not is_on_scale and not follows_an_item(it, items, max(0.3, 3 / len(it.sample) ** 0.5))


def _is_a_scale_score(it: ColumnEvidence, items: list[ColumnEvidence]) -> bool:
    return it.top <= max(item.top for item in items) and follows_an_item(it, items, 0.6)


def _runs_on_one_scale(features: list[ColumnEvidence]) -> Iterator[list[ColumnEvidence]]:
    """Nobody may have chosen an item's top step."""
    for are_ratings, neighbours in groupby(features, is_rating):
        run: list[ColumnEvidence] = []
        for it in neighbours if are_ratings else ():
            if run and abs(it.top - run[-1].top) > 1:
                yield run
                run = []
            run.append(it)
        yield run


def _go_together(run: list[ColumnEvidence]) -> bool:
    """A long run needs no other sign."""
    if not SHORTEST_RUN <= len(run) < LONG_RUN:
        return len(run) >= LONG_RUN
    return bool(np.median([abs(left.correlation_with(right)) for left, right in pairwise(run)]) > 0.2)


def _tick_boxes_and_sliders(features: list[ColumnEvidence]) -> Iterator[ColumnEvidence]:
    """They too come in runs."""

    def form(it: ColumnEvidence) -> tuple[float, ...]:
        if len(it.sampled_levels) == 2:
            return tuple(it.sampled_levels)
        return (SLIDER_TOP,) if 0.8 * SLIDER_TOP < it.top <= SLIDER_TOP else ()

    for shared, neighbours in groupby(features, form):
        if shared and len(run := list(neighbours)) >= SHORTEST_RUN:
            yield from run
