"""The composite score (综合得分): one number for each row, weighting components by their eigenvalues."""

from dataclasses import dataclass
from itertools import compress

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.diagnostics.equations import written_sum
from pca_desktop.model.analysis import Analysis

NO_DIRECTION = 1e-9
MOST_TERMS = 12


@dataclass(frozen=True, eq=False)
class Ranking:
    """Scores, ranks and net weights do not depend on flips, rotation or the convention."""

    scores: Floats
    ranks: Floats  # 1 is best; equal scores share the better rank
    component_weights: Floats  # signed, on the scores as shown, so that the formula can be checked by hand
    net_weights: Floats  # [feature], on the analysed values
    opposing: tuple[str, ...]  # features whose net weight goes against their mark
    formula: str


def ranking(analysis: Analysis, top: int | None = None) -> Ranking:
    """With `top`, only so many rows and their equals get a rank, which saves sorting them all."""
    fit, shown = analysis.fit, analysis.components
    lower = set(analysis.recipe.lower_is_better)
    marks = np.array([-1 if name in lower else 1 for name in analysis.features])
    eigenvalues, eigenvectors = fit.spectrum.eigenvalues(shown.count), fit.spectrum.eigenvectors(shown.count)
    agreement = eigenvectors @ marks
    directions = np.sign(agreement) * (np.abs(agreement) >= NO_DIRECTION)
    net_weights = directions * eigenvalues / eigenvalues.sum() @ eigenvectors

    weights = shown.source_loadings / fit.scale @ net_weights / shown.score_deviations
    weights[np.abs(weights) < NO_DIRECTION * np.abs(weights).max()] = 0
    scores = analysis.weighted_sums(net_weights[None])[0]
    return Ranking(
        scores,
        _ranks(scores, top),
        weights,
        net_weights,
        tuple(compress(analysis.features, net_weights * marks < -NO_DIRECTION)),
        written_sum("F", weights, np.arange(min(shown.count, MOST_TERMS)), shown.symbols.__getitem__),
    )


def _ranks(scores: Floats, top: int | None) -> Floats:
    # Identical rows can differ in their scores' last bits, by where they fall in a matrix product.
    tie = 1e-14 * np.nanmax(np.abs(scores))
    rows = np.flatnonzero(~np.isnan(scores))
    if top and top < len(rows):
        rows = np.flatnonzero(scores >= np.partition(scores[rows], -top)[-top] - tie)
    order = rows[np.argsort(-scores[rows])]
    worse = np.diff(scores[order], prepend=np.inf) < -tie
    ranks = np.full(len(scores), np.nan)
    ranks[order] = np.maximum.accumulate(np.arange(1, len(order) + 1) * worse)
    return ranks
