"""The Q that each fitted row would have had as a new row."""

from weakref import WeakKeyDictionary

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.progress import checkpoint
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.pca import Fit

FOLDS = 10
MOST_CELLS, ENOUGH_ROWS = 4_000_000, 5000  # a larger table lends a seeded sample of its rows
SMALL_SIDE = 300
SPARE_DIRECTIONS, ITERATIONS = 15, 8

_known: WeakKeyDictionary[Fit, dict[int, Floats]] = WeakKeyDictionary()


def cross_validated_q(analysis: Analysis) -> Floats:
    """From ten interleaved folds, each judged by the mean and the components of the other nine."""
    count = analysis.components.count
    by_count = _known.setdefault(analysis.fit, {})
    if count not in by_count:
        data, rows = analysis.prepared.data, _rows(analysis)
        values = analysis.fit.to_analysed(data.take(rows)) / np.sqrt(analysis.spectrum.total)
        weights = np.ones(len(rows)) if data.weights is None else data.weights[rows]
        by_count[count] = _held_out_q(values, weights / weights.mean(), count) * analysis.spectrum.total
    return by_count[count]


def _rows(analysis: Analysis) -> Ints:
    rows = np.flatnonzero(analysis.used)
    most = max(MOST_CELLS // len(analysis.features), ENOUGH_ROWS)
    return rows if len(rows) <= most else np.sort(np.random.default_rng(0).choice(rows, most, replace=False))


def _held_out_q(values: Floats, weights: Floats, count: int) -> Floats:
    if len(values) > len(weights):  # the rows span few dimensions, and Q is the same within those
        values = np.asarray(np.linalg.qr(values, mode="r"))
    weighted = values * weights
    products, sums = weighted @ values.T, weighted.sum(axis=1)
    q = np.empty(len(weights))
    for fold in range(min(FOLDS, len(weights))):
        checkpoint(fold / FOLDS)
        held = slice(fold, None, FOLDS)
        weight = weights.sum() - weights[held].sum()
        mean = (sums - weighted[:, held].sum(axis=1)) / weight
        scatter = products - weighted[:, held] @ values[:, held].T - weight * np.outer(mean, mean)
        directions = _leading_eigenvectors(scatter, min(count, len(weights) - len(weights[held]) - 1))
        residuals = values[:, held] - mean[:, None]
        residuals -= directions @ (directions.T @ residuals)
        q[held] = np.einsum("ij,ij->j", residuals, residuals)
    return q


def _leading_eigenvectors(scatter: Floats, count: int) -> Floats:
    """[dimension][component]. A large matrix needs only subspace iteration, as Q forgives small errors."""
    size = len(scatter)
    if size <= max(SMALL_SIDE, 4 * count):
        return np.linalg.eigh(scatter)[1][:, size - count :]
    basis = np.random.default_rng(0).standard_normal((size, count + SPARE_DIRECTIONS))
    for _ in range(ITERATIONS):
        basis = np.linalg.qr(scatter @ basis)[0]
    return basis @ np.linalg.eigh(basis.T @ scatter @ basis)[1][:, SPARE_DIRECTIONS:]
