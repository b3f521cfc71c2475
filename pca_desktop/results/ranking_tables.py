"""The tables of the composite score."""

from dataclasses import replace

import numpy as np

from pca_desktop.core.messages import tr
from pca_desktop.diagnostics.periods import ByPeriod
from pca_desktop.diagnostics.ranking import Ranking, marks, ranking
from pca_desktop.model.handover import Composite
from pca_desktop.results.feature_tables import by_feature
from pca_desktop.results.fields import Field, Sheet, style_of
from pca_desktop.results.row_fields import source_field
from pca_desktop.results.section import Results


def ranked_rows(ranked: Ranking, naming: list[Field]) -> Sheet:
    """Best first, with the scores that each composite adds up. `naming` tells the source rows apart."""
    terms = ranked.term_scores()
    if ranked.within and ranked.within.name not in (field.name for field in naming):
        naming = [*naming, source_field(ranked.within, None)]
    style = style_of(terms[0])
    fields = [
        Field(tr("Rank"), ranked.ranks, style=".0f"),
        *naming,
        Field(tr("Composite score"), ranked.scores, style=style),
        *(Field(symbol, line, style=style) for symbol, line in zip(ranked.symbols, terms, strict=True)),
    ]
    note = tr("Ranks count within each value of “{name}”.", name=ranked.within.name) if ranked.within else ""
    return Sheet(tr("Ranking"), fields, note, needed_whole=True).take(ranked.order)


def term_weights(ranked: Ranking) -> Sheet:
    is_rotated = ranked.composite is Composite.FACTOR and ranked.analysis.components.rotated
    fields = [
        Field.of_texts(tr("Component"), ranked.symbols),
        Field(
            tr("Variance") if is_rotated else tr("Eigenvalue"),
            ranked.variances,
            style=style_of(ranked.variances),
        ),
        Field(tr("Weight"), ranked.weights, style=".3f"),
    ]
    note = tr("Each weight is the component's part of their sum, {total:.3f}.", total=ranked.variances.sum())
    if not ranked.directions.all():
        note += " " + tr("A component that neither rises nor falls as the features get better has none.")
    return Sheet(tr("Weights of the components"), fields, note)


def net_weights(results: Results) -> Sheet:
    ranked = results.of(ranking)
    directions = {1: tr("Higher is better"), -1: tr("Lower is better")}
    fields = [
        Field.of_texts(tr("Direction"), (directions[mark] for mark in marks(ranked.analysis).tolist())),
        Field(tr("Net weight"), ranked.net_weights, style=style_of(ranked.net_weights)),
    ]
    note = tr("A net weight is the coefficient of the centred and scaled feature in F.")
    return by_feature(results, tr("Ranking weights"), fields, note)


def scores_by_period(panel: ByPeriod) -> Sheet:
    values = np.vstack([panel.scores, np.nanmean(panel.scores, axis=0)])
    sheet = Sheet.of_numbers(
        panel.panel.place, panel.places, [*panel.periods, tr("Mean")], values, shaded=True
    )
    note = tr("In order of the mean. One model covers all periods, so their scores can be compared.")
    return replace(sheet, title=tr("Composite scores by period"), note=note, needed_whole=True)


def ranks_by_period(panel: ByPeriod) -> Sheet:
    sheet = Sheet.of_numbers(panel.panel.place, panel.places, panel.periods, panel.ranks, ".0f")
    return replace(
        sheet, title=tr("Ranks by period"), note=tr("Ranks count within each period."), needed_whole=True
    )
