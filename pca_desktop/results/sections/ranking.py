"""The composite score, for those who ask for a ranking."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from pca_desktop.core.messages import Message, tr
from pca_desktop.diagnostics.equations import equation_of
from pca_desktop.diagnostics.periods import ByPeriod, by_period
from pca_desktop.diagnostics.ranking import NAME, SCOPE, Ranking, is_asked_for, obstacle, ranking
from pca_desktop.diagnostics.ranking_checks import COMPOSITES, LEADERS, MEASURED_KINDS, cautions, disagreement
from pca_desktop.model.handover import Composite
from pca_desktop.results import ranking_tables as tables
from pca_desktop.results.fields import Field, Sheet, paragraph, style_of
from pca_desktop.results.row_fields import row_names, row_numbers, source_field
from pca_desktop.results.section import (
    MOST_NEEDED_ROWS,
    Block,
    Figure,
    Formula,
    Medium,
    Results,
    ResultTable,
    Section,
)
from pca_desktop.results.sections.equations import MOST_USUAL_TERMS, NUMBERING
from pca_desktop.results.wording import in_full, named
from pca_desktop.table.roles import find_panel


def description(ranked: Ranking) -> str:
    """How F is made, in words that fit the weights of its formula."""
    shown, method = ranked.analysis.components, COMPOSITES[ranked.composite]
    if ranked.composite is Composite.PRINCIPAL:
        how = tr("Each component's score is weighted by its share of the kept eigenvalues.")
        terms = tr(
            "{symbols} are the scores before any rotation, each with its eigenvalue as its variance.",
            symbols=named(ranked.symbols),
        )
    elif shown.rotated:
        how = tr("Each rotated component's score is weighted by its share of the rotated variances.")
        terms = tr(
            "{symbols} are the rotated scores, each scaled to variance 1.", symbols=named(ranked.symbols)
        )
    else:
        how = tr("Each component's score is weighted by its share of the kept eigenvalues.")
        terms = tr(
            "{symbols} are the scores, each scaled to variance 1; they were not rotated.",
            symbols=named(ranked.symbols),
        )
    sentences = [tr("The composite score F is the {method}.", method=method), how]
    if not ranked.terms_are_shown:
        sentences += [terms, tr("Each is turned so that it rises as the features get better.")]
    elif subtracted := [ranked.symbols[at] for at in np.flatnonzero(ranked.component_weights < 0)]:
        sentences.append(
            tr(
                "A component that falls as the features get better is subtracted: here {names}.",
                names=named(subtracted),
            )
        )
    return paragraph(sentences)


def _marks(ranked: Ranking) -> str:
    analysis = ranked.analysis
    lower = [name for name in analysis.recipe.lower_is_better if name in analysis.feature_index]
    if lower:
        return tr("Lower is better for {names}, and higher for all other features.", names=named(lower))
    return tr("Higher is taken as better for every feature.")


def _leaders(ranked: Ranking, panel: ByPeriod | None) -> str:
    if panel:
        ends = panel.places
        return tr(
            "On average over the {n} periods, the highest scores are those of {names}, "
            "and the lowest that of {last}.",
            n=len(panel.periods),
            names=named(ends[: min(LEADERS, len(ends) - 1)]),
            last=named(ends[-1:]),
        )
    if ranked.within or not ranked.analysis.recipe.label or len(ranked.order) <= LEADERS:
        return ""
    *first, last = (ranked.analysis.row_name(row) for row in [*ranked.order[:LEADERS], ranked.order[-1]])
    return tr(
        "The highest scores are those of {names}, and the lowest that of {last}.",
        names=named(first),
        last=named([last]),
    )


def _blocks(results: Results) -> Iterator[Block]:
    if reason := results.of(obstacle):
        yield str(reason)
        return
    ranked = results.of(ranking)
    panel = by_period(ranked)
    yield paragraph([_marks(ranked), description(ranked)])
    if results.medium is not Medium.SUMMARY:
        yield tables.term_weights(ranked)
    yield Formula(ranked.formula)
    is_short = len(results.feature_names) <= MOST_USUAL_TERMS and results.medium is not Medium.SUMMARY
    has_equations = is_short and not ranked.terms_are_shown  # or the equations' section has them
    if has_equations:
        for symbol, coefficients in zip(ranked.symbols, ranked.coefficients, strict=True):
            yield Formula(equation_of(results.analysis, symbol, coefficients, numbered=True))
        yield str(NUMBERING)
    if results.medium is not Medium.SUMMARY and len(results.feature_names) <= (results.most_rows or 0):
        weights = tables.net_weights(results)
        yield weights.numbered() if has_equations else weights
    yield paragraph(map(in_full, cautions(ranked)))
    differing = disagreement(ranked)
    yield paragraph([_leaders(ranked, panel), differing and in_full(differing)])
    yield from _of_panel(results, panel) if panel else _of_rows(results)


def _of_rows(results: Results) -> Iterator[Block]:
    ranked = results.of(ranking)
    yield tables.ranked_rows(ranked, [row_names(results.analysis)])
    if not ranked.within:
        yield Figure("ranking", tr("The rows with the highest composite scores"), 85)


def _of_panel(results: Results, panel: ByPeriod) -> Iterator[Block]:
    yield tables.scores_by_period(panel)
    yield Figure("ranking-over-time", tr("Composite scores over time"), 100)
    yield tables.ranks_by_period(panel)
    if results.analysis.used_count <= MOST_NEEDED_ROWS:  # beyond that, the tables above say it better
        naming = [source_field(results.analysis.table.column(name), None) for name in panel.panel]
        yield tables.ranked_rows(results.of(ranking), naming)


def _row_fields(results: Results) -> list[Field]:
    if not is_asked_for(results.analysis.recipe):
        return []
    if results.of(obstacle):
        return [Field(name, np.full(results.analysis.table.row_count, np.nan)) for name in ("F", "Rank")]
    ranked = results.of(ranking)
    return [
        Field("F", ranked.scores, style=style_of(ranked.scores)),
        Field("Rank", ranked.ranks, style=".0f"),
    ]


def _json(results: Results) -> dict[str, Any] | None:
    if results.of(obstacle):
        return None
    ranked = results.of(ranking)
    is_asked = is_asked_for(results.analysis.recipe)
    return {
        "composite": ranked.composite,
        "formula": ranked.formula_as_shown,
        "weights": ranked.weights,
        "net_weights": ranked.net_weights,
        "opposing": ranked.opposing,
        "cautions": list(cautions(ranked)),
        "disagreement": disagreement(ranked) if is_asked else None,
    }


def _has_sheets(results: Results) -> bool:
    recipe = results.analysis.recipe
    return (is_asked_for(recipe) or recipe.kind not in MEASURED_KINDS) and not results.of(obstacle)


def _ranking_sheet(results: Results) -> Sheet:
    ranked = results.of(ranking)
    analysis = results.analysis
    sheet = tables.ranked_rows(
        ranked, [*([row_names(analysis)] if analysis.recipe.label else []), row_numbers(analysis)]
    )
    return replace(
        sheet,
        note=paragraph(
            [ranked.formula + ".", description(ranked), sheet.note, *map(in_full, cautions(ranked))]
        ),
    )


def _panel_table(title: Message, build: Callable[[ByPeriod], Sheet]) -> ResultTable:
    def sheet(results: Results) -> Sheet:
        panel = by_period(results.of(ranking))
        assert panel is not None
        return build(panel)

    return ResultTable(
        title, sheet, lambda results: _has_sheets(results) and find_panel(results.analysis.table) is not None
    )


SECTION = Section(
    NAME,
    Message("Composite score and ranking"),
    _blocks,
    tables=(
        ResultTable(Message("Ranking"), _ranking_sheet, _has_sheets),
        ResultTable(Message("Ranking weights"), tables.net_weights, _has_sheets),
        _panel_table(Message("Composite scores by period"), tables.scores_by_period),
        _panel_table(Message("Ranks by period"), tables.ranks_by_period),
    ),
    applies=lambda results: SCOPE.covers(results.analysis) or is_asked_for(results.analysis.recipe),
    by_default=lambda results: is_asked_for(results.analysis.recipe),
    row_fields=_row_fields,
    json={"ranking": _json},
)
