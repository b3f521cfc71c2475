"""The Q that each fitted row would have had as a new row."""

from collections.abc import Sequence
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
    folds = [slice(fold, None, FOLDS) for fold in range(min(FOLDS, len(weights)))]
    rooted = values * np.sqrt(weights)
    sums = values @ weights
    means = []
    removed = []  # for each fold, the columns whose products turn those of all rows into the others' scatter
    for held in folds:
        weight = weights.sum() - weights[held].sum()
        means.append((sums - values[:, held] @ weights[held]) / weight)
        removed.append(np.column_stack([rooted[:, held], np.sqrt(weight) * means[-1]]))

    q = np.empty(len(weights))
    eigenvectors = _eigenvectors(rooted @ rooted.T, removed, count)
    for held, mean, vectors in zip(folds, means, eigenvectors, strict=True):
        directions = vectors[:, : min(count, len(weights) - len(weights[held]) - 1)]
        residuals = values[:, held] - mean[:, None]
        residuals -= directions @ (directions.T @ residuals)
        q[held] = np.einsum("ij,ij->j", residuals, residuals)
    return q


def _eigenvectors(products: Floats, removed: list[Floats], count: int) -> list[Floats]:
    """Each fold's [dimension][component], strongest first.

    A large matrix needs only subspace iteration, as Q forgives small errors. The folds share each pass.
    """
    size = len(products)
    if size <= max(SMALL_SIDE, 4 * count):
        return [np.linalg.eigh(products - part @ part.T)[1][:, ::-1] for part in removed]

    def scattered(bases: Sequence[Floats]) -> list[Floats]:
        wholes = np.hsplit(products @ np.hstack(bases), len(bases))
        return [
            whole - part @ (part.T @ basis) for whole, part, basis in zip(wholes, removed, bases, strict=True)
        ]

    bases = [np.random.default_rng(0).standard_normal((size, count + SPARE_DIRECTIONS))] * len(removed)
    for iteration in range(ITERATIONS):
        checkpoint(iteration / ITERATIONS)
        bases = [np.linalg.qr(each)[0] for each in scattered(bases)]
    pairs = zip(bases, scattered(bases), strict=True)
    return [basis @ np.linalg.eigh(basis.T @ image)[1][:, ::-1] for basis, image in pairs]
