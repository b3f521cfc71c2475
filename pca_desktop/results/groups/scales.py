"""The tables and sentences on a survey's scales, and on what a component's score means."""

from dataclasses import replace

import numpy as np

from pca_desktop.core.messages import Message, tr
from pca_desktop.diagnostics.equations import strongest
from pca_desktop.diagnostics.scales import (
    Scale,
    rated_scales,
    scale_means,
    scales,
    standardised_loadings,
)
from pca_desktop.model.analysis import Analysis, Trait
from pca_desktop.model.items import LEAST_LOADING
from pca_desktop.results.fields import Field, Sheet, paragraph, shortened
from pca_desktop.results.section import Medium, Results
from pca_desktop.results.wording import in_short

MOST_NAMED, LONGEST_NAME = 3, 60
GOOD_ALPHA = 0.7
NAMED_SHARE = 0.6  # of the strongest loading; a weaker feature is no part of a component's meaning


def high_score_meaning(analysis: Analysis, component: int) -> str:
    """Which way the component runs, for whoever is about to name or flip it."""
    loadings = analysis.components.loadings[component]
    sizes = np.abs(loadings)
    strong = strongest(loadings, int(np.count_nonzero(sizes >= NAMED_SHARE * sizes.max())))

    def named(sign: int) -> list[str]:
        features = strong[sign * loadings[strong] > 0][:MOST_NAMED].tolist()
        names = (analysis.table.short_name(analysis.features[feature]) for feature in features)
        return [tr("“{name}”", name=shortened(name, LONGEST_NAME)) for name in names]

    high, low = named(1), named(-1)
    if high and low:
        return tr("A high score means more of {high}, and less of {low}.", high=high, low=low)
    if high:
        return tr("A high score means more of {high}.", high=high)
    return tr("A high score means less of {low}.", low=low)


def sorted_loadings(results: Results) -> Sheet:
    """Each feature under the component on which it loads most, strongest first."""
    analysis = results.analysis
    least = analysis.recipe.small_loading
    sizes = np.abs(standardised_loadings(analysis))
    order = np.lexsort((-sizes.max(axis=0).round(9), sizes.argmax(axis=0)))
    loadings = np.where(sizes >= least, analysis.components.loadings, np.nan)[:, order]
    names = [results.feature_names[feature] for feature in order.tolist()]
    sheet = Sheet.of_numbers(tr("Feature"), names, analysis.components.names, loadings, shaded=True)
    note = tr("Sorted by component. Loadings under {least:g}, once standardised, are hidden.", least=least)
    return replace(sheet, title=tr("Sorted loadings"), note=note)


def reliability_sentence(results: Results) -> str:
    names = results.analysis.components.names
    measured = [scale for scale in results.of(scales) if not np.isnan(scale.alpha)]
    if not measured:
        return tr("No component has two items, so there is no scale.")
    alphas = [
        tr("{alpha:.2f} for {name}", alpha=scale.alpha, name=names[scale.component]) for scale in measured
    ]
    said = [
        tr(
            "Taking each component's items as a scale, Cronbach's α is {alphas}.",
            alphas=tr(", ").join(alphas),
        )
    ]
    if weak := [names[scale.component] for scale in measured if scale.alpha < GOOD_ALPHA]:
        return paragraph([*said, tr("It is under the usual minimum of 0.7 for {names}.", names=weak)])
    return paragraph([*said, tr("Every scale reaches the usual minimum of 0.7.")])


def reliability(results: Results) -> Sheet:
    analysis = results.analysis
    found = results.of(scales)
    fields = [
        Field.of_texts(tr("Scale"), analysis.components.names),
        Field(tr("Items"), np.array([len(scale.items) for scale in found], float), style=".0f"),
        Field(tr("Reversed"), np.array([len(scale.reversed) for scale in found], float), style=".0f"),
        Field(tr("Cronbach's α"), np.array([scale.alpha for scale in found]), style=".3f"),
        Field("n", np.array([scale.row_count or np.nan for scale in found], float), style=".0f"),
    ]
    notes = [
        tr(
            "A feature is an item of the component on which it loads most, if by {least:g} or more, and is "
            "reversed if it loads negatively.",
            least=LEAST_LOADING,
        )
    ]
    if Trait.WEIGHTS in analysis.traits:
        notes.append(tr("α uses the row weights, over the rows that answered all of the scale's items."))
    elif any(0 < scale.row_count != analysis.used_count for scale in found):
        notes.append(tr("α is over the rows that answered all of the scale's items."))
    return Sheet(tr("Scale reliability"), fields, paragraph(notes))


def items(results: Results) -> Sheet:
    analysis = results.analysis
    found: list[Scale] = results.of(scales)
    loadings = standardised_loadings(analysis)
    lines = [
        (scale, place)
        for scale in found
        for place in np.argsort(-np.abs(loadings[scale.component, scale.features]), kind="stable").tolist()
    ]
    names = results.feature_names
    fields = [
        Field.of_texts(tr("Item"), (names[scale.features[place]] for scale, place in lines)),
        Field.of_texts(tr("Scale"), (analysis.components.names[scale.component] for scale, _ in lines)),
        Field.of_texts(
            tr("Reversed"), (tr("Yes") if scale.keys[place] < 0 else "" for scale, place in lines)
        ),
        Field(tr("Item–total r"), np.array([scale.item_total[place] for scale, place in lines]), style=".3f"),
        Field(tr("Cronbach's α"), np.array([scale.alpha for scale, _ in lines]), style=".3f"),
        Field(
            tr("α if dropped"),
            np.array([scale.alpha_if_dropped[place] for scale, place in lines]),
            style=".3f",
        ),
    ]
    if results.medium is not Medium.FILE:  # where room is short, the table of reliability has each α
        del fields[-2]
    placed = {feature for scale in found for feature in scale.features.tolist()}
    loose = [name for feature, name in enumerate(names) if feature not in placed]
    notes = [
        tr("The item–total r is with the sum of the scale's other items."),
        in_short(Message("In no scale: {names}.", names=loose)) if loose else "",
    ]
    return Sheet(tr("Scale items"), fields, paragraph(notes))


def mean_fields(results: Results) -> list[Field]:
    """A column over the source rows for each scale of ratings."""
    analysis = results.analysis
    return [
        Field(
            f"{analysis.components.names[scale.component]} mean",
            scale_means(analysis, scale, ends),
            style=".3f",
        )
        for scale, ends in results.of(rated_scales)
    ]
