"""The composite score (综合得分): one number for each row, a weighted sum of its component scores."""

from dataclasses import dataclass
from functools import cached_property
from itertools import compress

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.messages import Message
from pca_desktop.diagnostics.equations import written_sum
from pca_desktop.diagnostics.scope import ROWS_OF_NUMBERS
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.handover import Composite
from pca_desktop.model.recipe import Recipe
from pca_desktop.table.table import Column

NAME = "ranking"  # of its section in the report
SCOPE = ROWS_OF_NUMBERS
NO_DIRECTION = 1e-9


@dataclass(frozen=True, eq=False)
class Ranking:
    """The composite's terms are components, each turned so that it rises as the features get better.

    Scores, ranks and net weights depend on no flip.
    """

    analysis: Analysis
    composite: Composite
    coefficients: Floats  # [term][feature]: from the analysed values to each term, as turned
    variances: Floats  # [term]: what its component accounts for
    agreements: Floats  # [term]: the cosine of its component with the marks, whose sign turned it

    @property
    def directions(self) -> Floats:
        """+1 or -1 for each term, or 0 for one that the marks give no direction."""
        return _directions(self.agreements, len(self.analysis.features))

    @property
    def weights(self) -> Floats:
        return np.abs(self.directions) * self.variances / self.variances.sum()

    @cached_property
    def net_weights(self) -> Floats:
        """[feature], on the analysed values."""
        return self.weights @ self.coefficients

    @property
    def opposing(self) -> tuple[str, ...]:
        """The features whose net weight goes against their mark."""
        return tuple(
            compress(self.analysis.features, self.net_weights * marks(self.analysis) < -NO_DIRECTION)
        )

    @cached_property
    def component_weights(self) -> Floats:
        """Signed, on the scores as shown, whatever their rotation and scale."""
        shown = self.analysis.components
        weights = shown.source_loadings / self.analysis.fit.scale @ self.net_weights / shown.score_deviations
        weights[np.abs(weights) < NO_DIRECTION * np.abs(weights).max()] = 0
        return weights

    @cached_property
    def terms_are_shown(self) -> bool:
        """Whether the terms are the scores on screen, but for their signs."""
        shown = self.analysis.components.weights
        return np.allclose(np.abs(self.coefficients), np.abs(shown), 1e-9, 1e-12 * np.abs(shown).max())

    @property
    def symbols(self) -> tuple[str, ...]:
        if self.terms_are_shown:
            return self.analysis.components.symbols
        return tuple(f"F{number}" for number in range(1, len(self.variances) + 1))

    @property
    def formula(self) -> str:
        """In the terms' own symbols, so that each weight is its component's share of the kept variance."""
        return _written(self.component_weights if self.terms_are_shown else self.weights, self.symbols)

    @property
    def formula_as_shown(self) -> str:
        """The same sum, rewritten for the scores on screen."""
        return _written(self.component_weights, self.analysis.components.symbols)

    @property
    def term_deviation(self) -> float:
        """The size of the first term's scores, and so roughly of the composite's."""
        return float(np.sqrt(self.variances[0])) if self.composite is Composite.PRINCIPAL else 1.0

    def term_scores(self) -> Floats:
        """[term][source row]: what `formula` adds up."""
        return (
            self.analysis.scores() if self.terms_are_shown else self.analysis.weighted_sums(self.coefficients)
        )

    @cached_property
    def scores(self) -> Floats:
        return self.analysis.weighted_sums(self.net_weights[None])[0]

    @property
    def within(self) -> Column | None:
        return self.analysis.table.by_name.get(self.analysis.recipe.handover.rank_within or "")

    @cached_property
    def ranks(self) -> Floats:
        """1 is best, among all rows or within each value of `within`."""
        return ranks_of(self.scores, self.within.categories.codes if self.within else None)

    @cached_property
    def order(self) -> Ints:
        """The ranked rows, best first, and one value of `within` after another."""
        rows = np.flatnonzero(~np.isnan(self.ranks))
        keys = [self.within.categories.codes[rows]] if self.within else []
        return rows[np.lexsort([self.ranks[rows], *keys])]


def ranking(analysis: Analysis, composite: Composite | None = None) -> Ranking:
    """By default the recipe's composite. Ask for its `obstacle` first. No row is read until one is needed."""
    shown = analysis.components
    composite = composite or analysis.recipe.handover.composite or Composite.PRINCIPAL
    if composite is Composite.PRINCIPAL:
        axes = coefficients = analysis.spectrum.eigenvectors(shown.count)
        variances = shown.eigenvalues(shown.count)
    else:
        axes = shown.directions
        coefficients = shown.score_coefficients
        variances = shown.variances
    agreements = axes @ marks(analysis) / np.sqrt(len(analysis.features))
    turned = coefficients * np.where(_directions(agreements, len(analysis.features)) < 0, -1, 1)[:, None]
    return Ranking(analysis, composite, turned, variances, agreements)


def obstacle(analysis: Analysis) -> Message | None:
    """Why there is no composite score, if there is none."""
    if reason := SCOPE.obstacle(analysis):
        return reason
    if ranking(analysis).directions.any():
        return None
    return Message(
        "There is no composite score: no kept component rises as the features get better, "
        "as happens when each row has been scaled to the same mean or total."
    )


def is_asked_for(recipe: Recipe) -> bool:
    handover = recipe.handover
    return bool(
        handover.composite or handover.rank_within or recipe.lower_is_better or NAME in handover.ticked
    )


def marks(analysis: Analysis) -> Ints:
    """+1 for a feature in which higher is better, and -1 where lower is."""
    lower = set(analysis.recipe.lower_is_better)
    return np.array([-1 if name in lower else 1 for name in analysis.features])


def ranks_of(scores: Floats, groups: Ints | None = None) -> Floats:
    """Equal scores share the better rank. A row with no score, or with the group code -1, has none."""
    # Identical rows can differ in their scores' last bits, by where they fall in a matrix product.
    tie = 1e-14 * np.nanmax(np.abs(scores))
    if groups is None:
        groups = np.zeros(len(scores), np.int8)
    rows = np.flatnonzero(~np.isnan(scores) & (groups >= 0))
    order = rows[np.argsort(-scores[rows])]
    order = order[np.argsort(groups[order], kind="stable")]
    places = np.arange(len(order))
    opens_group = np.diff(groups[order], prepend=-1) != 0
    is_worse = opens_group | (np.diff(scores[order], prepend=np.inf) < -tie)
    ranks = np.full(len(scores), np.nan)
    ranks[order] = np.maximum.accumulate(places * is_worse) - np.maximum.accumulate(places * opens_group) + 1
    return ranks


def _directions(agreements: Floats, feature_count: int) -> Floats:
    return np.sign(agreements) * (np.abs(agreements) * np.sqrt(feature_count) >= NO_DIRECTION)


def _written(weights: Floats, symbols: tuple[str, ...]) -> str:
    terms = np.flatnonzero(weights)
    return written_sum("F", weights[terms], np.arange(len(terms)), lambda at: symbols[terms[at]])
