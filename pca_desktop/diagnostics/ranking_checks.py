"""Whether a composite score means anything, and whether the other composite would rank alike."""

from collections.abc import Iterator

import numpy as np

from pca_desktop.core.messages import Message
from pca_desktop.diagnostics.periods import by_period
from pca_desktop.diagnostics.ranking import Ranking, ranking
from pca_desktop.model.choices import Scaling
from pca_desktop.model.handover import Composite
from pca_desktop.table.kind import Kind
from pca_desktop.table.roles import find_panel

MEASURED_KINDS = frozenset([Kind.COUNTS, Kind.INTENSITIES, Kind.SPECTRA])
LEAST_AGREEMENT = (
    0.3  # a cosine. With a third of its features against their marks, a component has about this
)
LEAST_EXPLAINED = 0.5
LEADERS = 3
COMPOSITES = {
    Composite.PRINCIPAL: Message("principal component composite"),
    Composite.FACTOR: Message("factor score composite"),
}


def cautions(ranked: Ranking) -> Iterator[Message]:
    """The reasons to doubt that a higher score is a better row."""
    analysis = ranked.analysis
    if analysis.recipe.kind in MEASURED_KINDS:
        yield Message(
            "Counts, intensities and spectra are no better for being higher, so this ranking has no meaning."
        )
        return
    if ranked.composite is Composite.PRINCIPAL and abs(ranked.agreements[0]) < LEAST_AGREEMENT:
        yield Message(
            "The first component sets some features against others, so neither of its ends is better. "
            "The ranking means little unless every feature in which lower is better is marked."
        )
    if analysis.recipe.scaling not in (Scaling.STANDARD, Scaling.RANGE):
        yield Message("The features are not standardised, so those that spread most decide the ranking.")
    if analysis.components.explained < LEAST_EXPLAINED:
        yield Message(
            "The kept components hold only {share:.1%} of the variance, "
            "so the ranking ignores most of the data.",
            share=analysis.components.explained,
        )
    if ranked.opposing:
        yield Message(
            "The net weight goes against the direction marked for {names}: a worse value raises the score.",
            names=ranked.opposing,
        )


def disagreement(ranked: Ranking) -> Message | None:
    """Says so if the other composite has other leaders."""
    analysis = ranked.analysis
    other = ranking(analysis, next(each for each in Composite if each is not ranked.composite))
    if not other.directions.any():
        return None
    method = COMPOSITES[other.composite]
    if ranked.within:
        groups = ranked.within.categories
        differing = np.unique(groups.codes[(ranked.ranks == 1) & (other.ranks != 1)])
        if len(differing):
            names = list(groups.levels[differing])
            return Message("The {method} puts another row first in {names}.", method=method, names=names)
        if not find_panel(analysis.table):  # only a panel has leaders across its groups
            return None
    own, others = _leaders(ranked), _leaders(other)
    if own == others or np.array_equal(ranked.ranks, other.ranks, equal_nan=True):
        return None
    return Message("The {method} has other leaders: in order, {names}.", method=method, names=others)


def _leaders(ranked: Ranking) -> list[str]:
    """The best rows or, in a panel, the places that are best on average."""
    if panel := by_period(ranked):
        return panel.places[:LEADERS]
    return [ranked.analysis.row_name(row) for row in ranked.order[:LEADERS].tolist()]
