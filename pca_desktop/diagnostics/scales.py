"""A survey's scales: the items of each rotated component, how well they agree, and each row's mean."""

from dataclasses import dataclass

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.blocks import each_block, map_blocks
from pca_desktop.diagnostics.groups.partition import ratio
from pca_desktop.diagnostics.scope import NUMBERS
from pca_desktop.model.analysis import Analysis, Trait
from pca_desktop.model.data import Data
from pca_desktop.model.items import item_keys
from pca_desktop.table.kind import Kind

WIDEST_RATING = 10  # from the lowest answer to the highest, unless the table is known to hold ratings
LEAST_ANSWERED = 0.5  # of a scale's items, for a row to have its mean


@dataclass(frozen=True, eq=False)
class Scale:
    """Arrays are over the items, which are in the features' order. What is not defined is NaN."""

    component: int
    features: Ints
    items: tuple[str, ...]
    keys: Ints  # -1 for a reversed item, and otherwise 1
    row_count: int  # those that answered every item
    alpha: float
    alpha_if_dropped: Floats
    item_total: Floats  # each item's correlation with the sum of the others

    @property
    def reversed(self) -> tuple[str, ...]:
        return tuple(item for item, key in zip(self.items, self.keys.tolist(), strict=True) if key < 0)


def has_scales(analysis: Analysis) -> bool:
    return analysis.components.rotated and NUMBERS.covers(analysis)


def standardised_loadings(analysis: Analysis) -> Floats:
    return analysis.components.source_loadings / analysis.fit.moments.deviation


def scales(analysis: Analysis) -> list[Scale]:
    """One for each component, even if it has no items."""
    return [_scale(analysis, *each) for each in enumerate(item_keys(standardised_loadings(analysis)))]


def rating_range(analysis: Analysis, scale: Scale) -> tuple[float, float] | None:
    """The lowest and highest answer to any item; None unless they are ratings, whose mean makes sense."""
    if not scale.items or Trait.NO_ROWS in analysis.traits:
        return None

    def survey(block: Floats) -> list[float]:
        ends = [float(pick.reduce(block, axis=None, initial=np.nan)) for pick in (np.fmin, np.fmax)]
        return [*ends, float((block > np.floor(block)).any())]

    lows, highs, fractions = np.array(list(_answers(analysis, scale.items).map_viewed(survey))).T
    low, high = float(np.nanmin(lows)), float(np.nanmax(highs))
    are_ratings = analysis.recipe.kind is Kind.RATINGS or (
        high - low <= WIDEST_RATING and not fractions.any()
    )
    return (low, high) if are_ratings else None


def rated_scales(analysis: Analysis) -> list[tuple[Scale, tuple[float, float]]]:
    """The scales that have a mean, each with its lowest and highest answer."""
    found = [scale for scale in scales(analysis) if len(scale.items) > 1] if has_scales(analysis) else []
    return [(scale, ends) for scale in found if (ends := rating_range(analysis, scale))]


def scale_means(analysis: Analysis, scale: Scale, ends: tuple[float, float]) -> Floats:
    """[source row]: the mean of the items answered, a reversed one counting as lowest + highest - answer."""
    answers = _answers(analysis, scale.items)
    wanted = analysis.prepared.cells.data.used
    means = np.empty(len(wanted))

    def average(rows: slice) -> None:
        values = answers.take(rows)
        values[scale.keys < 0] = sum(ends) - values[scale.keys < 0]
        answered = np.count_nonzero(~np.isnan(values), axis=0)
        enough = wanted[rows] & (answered >= LEAST_ANSWERED * len(values))
        means[rows] = ratio(np.nansum(values, axis=0), answered * enough)

    each_block(average, len(means), len(scale.items))
    return means


def _answers(analysis: Analysis, items: tuple[str, ...]) -> Data:
    """As the file has them, with NaN at the gaps."""
    cells = analysis.prepared.cells
    slots = cells.data.slots[[cells.line_by_name[item] for item in items]]
    return Data(cells.data.matrix, slots, cells.data.used, analysis.prepared.data.weights)


def _scale(analysis: Analysis, component: int, all_keys: Ints) -> Scale:
    features = np.flatnonzero(all_keys)
    items = tuple(analysis.features[feature] for feature in features.tolist())
    keys = all_keys[features]
    count = len(items)
    if count < 2:
        return Scale(component, features, items, keys, 0, np.nan, *np.full((2, count), np.nan))
    row_count, variances, with_sum = _covariances(analysis, features, items, keys)
    of_sum = with_sum.sum()
    of_others = of_sum - 2 * with_sum + variances
    item_total = ratio(with_sum - variances, np.sqrt(variances.clip(0)) * np.sqrt(of_others.clip(0)))
    alpha = float(_alpha(count, np.asarray(variances.sum()), np.asarray(of_sum)))
    if_dropped = _alpha(count - 1, variances.sum() - variances, of_others)
    return Scale(component, features, items, keys, row_count, alpha, if_dropped, item_total)


def _alpha(count: int, item_variances: Floats, variance_of_sum: Floats) -> Floats:
    return (count / (count - 1) if count > 1 else np.nan) * (1 - ratio(item_variances, variance_of_sum))


def _covariances(
    analysis: Analysis, features: Ints, items: tuple[str, ...], keys: Ints
) -> tuple[int, Floats, Floats]:
    """The number of complete rows; and over them, each keyed item's variance and covariance with the sum."""
    if Trait.NO_ROWS in analysis.traits:
        moments = analysis.fit.moments
        deviations = moments.deviation[features] * keys
        return moments.row_count, deviations**2, deviations * (moments.correlation_of(features) @ deviations)
    answers = _answers(analysis, items)
    complete = answers.complete_rows() & answers.used
    weights = complete if answers.weights is None else complete * answers.weights
    origin = answers.take(np.array([complete.argmax()]))  # so that a large offset loses no digits

    def sums(rows: slice) -> Floats:
        values = (answers.take(rows) - origin).compress(complete[rows], axis=1) * keys[:, None]
        return np.array([values, values**2, values * values.sum(axis=0)]) @ weights[rows][complete[rows]]

    means, squares, products = ratio(
        np.sum(list(map_blocks(sums, len(weights), 3 * len(items))), axis=0), np.asarray(weights.sum())
    )
    return int(np.count_nonzero(complete)), squares - means**2, products - means * means.sum()
