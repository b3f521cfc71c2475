"""The eigenvalues, and why so many components were kept."""

from collections.abc import Iterator

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import Message, tr
from pca_desktop.diagnostics import retention
from pca_desktop.diagnostics.ranking_checks import MEASURED_KINDS
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.choices import CountRule, Scaling
from pca_desktop.model.conventions import TOOL_STYLES
from pca_desktop.results.fields import Field, Sheet, cut_note, paragraph, style_for_all
from pca_desktop.results.section import Block, Figure, Medium, Results, ResultTable, Section

# A table with up to the first number of eigenvalues is whole. A longer one stops after the second.
LISTED = {Medium.WINDOW: (499, 30), Medium.REPORT: (40, 10), Medium.SUMMARY: (15, 10)}
PAST_THE_KEPT = 2


def listed_count(results: Results) -> int | None:
    """How many eigenvalues this medium shows. On a large table each takes time."""
    analysis = results.analysis
    if results.medium not in LISTED:
        return None
    # Only theses and surveys report every eigenvalue.
    is_brief = results.medium is Medium.REPORT and analysis.recipe.kind in MEASURED_KINDS
    most, leading = LISTED[Medium.SUMMARY if is_brief else results.medium]
    kept = analysis.components.count
    if results.must_be_quick:
        return kept
    if analysis.spectrum.size <= most:
        return None
    return min(max(leading, kept + PAST_THE_KEPT), analysis.spectrum.affordable(kept))


def variance(results: Results) -> Sheet:
    analysis, count = results.analysis, listed_count(results)
    eigenvalues = analysis.components.eigenvalues(count)
    fields = [
        Field(tr("Component"), np.arange(1.0, len(eigenvalues) + 1), style=".0f"),
        *_variance_fields(analysis, tr("Eigenvalue"), eigenvalues, analysis.spectrum.shares(count)),
    ]
    total = analysis.spectrum.size if len(eigenvalues) == count else len(eigenvalues)
    kept = tr("{k} of {total} {total:component|components} kept.", k=analysis.components.count, total=total)
    return Sheet(tr("Variance explained"), fields, cut_note(len(eigenvalues), total) or kept)


def rotated_variance(results: Results) -> Sheet:
    analysis = results.analysis
    shown, recipe = analysis.components, analysis.recipe
    fields = [
        Field.of_texts(tr("Component"), shown.names),
        *_variance_fields(analysis, tr("Variance"), shown.variances, shown.shares),
    ]
    if recipe.rotation.is_oblique and TOOL_STYLES[recipe.convention].sums_squared_structure:
        note = tr("The components are correlated, so these shares overlap and cannot be added up.")
        return Sheet(tr("Variance after rotation"), fields[:-1], note)
    return Sheet(tr("Variance after rotation"), fields)


def _variance_fields(analysis: Analysis, name: str, variances: Floats, shares: Floats) -> list[Field]:
    return [
        Field(
            name,
            variances,
            style=".3f" if analysis.recipe.scaling is Scaling.STANDARD else style_for_all(variances),
        ),
        Field(tr("Share of variance"), shares, style=".2%"),
        Field(tr("Cumulative share"), np.cumsum(shares), style=".2%"),
    ]


def _rule(analysis: Analysis) -> Iterator[str]:
    recipe, shown = analysis.recipe, analysis.components
    facts = {"k": shown.count, "target": 100 * recipe.target}
    if shown.count_rule is CountRule.PARALLEL:
        advised = retention.parallel_count(analysis) or 0
        yield tr(
            "The number of components was decided by parallel analysis, "
            "in which {n} {n:eigenvalue|eigenvalues} exceeded the 95th percentile of those of random data.",
            n=advised,
        )
    elif shown.count_rule is CountRule.TARGET:
        advised = analysis.spectrum.count_for(recipe.target, shown.count)
        yield tr(
            "The rule was to keep the fewest components that explain at least {target:g}% of the variance.",
            **facts,
        )
    else:
        advised = shown.count
        yield tr("The number of components was set to {k}.", **facts)
    if advised < shown.count:
        yield tr("Two were kept all the same, so that the results can be drawn in a plane.")
    if shown.count == 1:
        yield tr("The first component explains {share:.2%} of the variance.", share=shown.explained)
    else:
        yield tr(
            "The first {k} components together explain {share:.2%} of the variance.",
            share=shown.explained,
            **facts,
        )


def _other_rules(results: Results) -> Iterator[str]:
    analysis = results.analysis
    if analysis.spectrum.at_hand < analysis.spectrum.size:
        return  # a second opinion is not worth the wait
    if analysis.recipe.scaling is Scaling.STANDARD and not analysis.encoding.categorical:
        yield tr("There {n:is|are} {n} {n:eigenvalue|eigenvalues} above 1.", n=retention.above_mean(analysis))
    if analysis.components.count_rule is not CountRule.PARALLEL:
        advised = retention.parallel_count(analysis)
        if advised is not None:
            yield tr("Parallel analysis would keep {n}.", n=advised)


def _blocks(results: Results) -> Iterator[Block]:
    yield paragraph([*_rule(results.analysis), *_other_rules(results)])
    yield variance(results)
    if results.analysis.components.rotated:
        yield rotated_variance(results)
    yield Figure("scree", tr("Scree plot"), height_mm=75)


SECTION = Section(
    "variance",
    Message("Number of components"),
    _blocks,
    tables=(
        ResultTable(Message("Variance explained"), variance),
        ResultTable(
            Message("Variance after rotation"),
            rotated_variance,
            lambda results: results.analysis.components.rotated,
        ),
    ),
)
