"""Fill missing cells by regularised iterative PCA (Josse and Husson, 2012)."""

from dataclasses import replace

import numpy as np

from pca_desktop.core.arrays import Floats, Mask
from pca_desktop.core.blocks import each_block, map_blocks
from pca_desktop.model.choices import Scaling
from pca_desktop.model.data import Data
from pca_desktop.model.moments import measure
from pca_desktop.model.pca import Fit, fit
from pca_desktop.model.projection import Projection

SEED = 2012
LEAST_NOISE = 1e-9  # without any, a row's gaps could have no single solution
MOST_ROUNDS = 1000
SETTLED = 1e-5  # the filled cells' root-mean-square step, in standard deviations


def refine_filled(data: Data, gaps: Mask, components: int, scaling: Scaling) -> bool:
    """Move the cells under `gaps`, from their means to where PCA of the rest puts them.

    Works in place on `data.matrix`, and tells whether the values settled.
    """
    np.copyto(data.matrix, data.known_means(data.used & ~gaps)[:, None], where=gaps)
    moments = measure(data)
    varying = np.flatnonzero(moments.deviation)
    if len(varying) < 2 or not gaps[varying].any():
        return True
    data = replace(data, slots=data.slots[varying])
    size = len(data.used), len(varying)
    blocks = dict(map_blocks(lambda rows: (rows.start, _Gaps(data, rows, gaps[varying, rows])), *size))
    tolerance = SETTLED**2 * sum(len(block.guesses) for block in blocks.values())

    def refill(model: Fit, momentum: float) -> Floats:
        shrinkage = _shrinkage(model, components)
        vectors = model.spectrum.eigenvectors(len(shrinkage))
        scores = Projection(model, vectors * shrinkage[:, None], data)
        steps = map_blocks(lambda rows: blocks[rows.start].refill(model, scores.of(rows), momentum), *size)
        return np.sum(list(steps), axis=0)

    # Nesterov's momentum, dropped whenever it overshoots, reaches the same values in far fewer rounds.
    run = 0
    moments = moments.subset(varying)
    for _ in range(MOST_ROUNDS):
        moved, onward = refill(fit(moments, scaling), run / (run + 3))
        if moved < tolerance:
            return True
        run = run + 1 if onward > 0 else 0
        moments = measure(data)
    return False


def fill_from_sample(data: Data, size: int, components: int, scaling: Scaling) -> tuple[Data, Mask, bool]:
    """For a tall table: learn the model from a seeded sample, then solve for each row's gaps at once.

    Returns a filled copy, its gaps, and whether the model settled.
    """
    rows = np.sort(np.random.default_rng(SEED).choice(np.flatnonzero(data.used), size, replace=False))
    weights = None if data.weights is None else data.weights[rows]
    sample = Data(data.take(rows), np.arange(len(data.slots)), np.ones(size, bool), weights)
    for unseen in np.flatnonzero(np.isnan(sample.matrix).all(axis=1)).tolist():
        sample.matrix[unseen] = np.nanmean(data.line(unseen)[data.used])
    settled = refine_filled(sample, np.isnan(sample.matrix), components, scaling)

    moments = measure(sample)
    varies = moments.deviation > 0
    scale, vectors, shrinkage = np.ones(len(varies)), np.zeros((0, len(varies))), np.zeros(0)
    if np.count_nonzero(varies) > 1:
        model = fit(moments.subset(np.flatnonzero(varies)), scaling)
        shrinkage = np.minimum(_shrinkage(model, components), 1 - LEAST_NOISE)
        vectors = np.zeros((len(shrinkage), len(varies)))
        vectors[:, varies] = model.spectrum.eigenvectors(len(shrinkage))
        scale[varies] = model.scale
    mean = moments.mean.clip(moments.low, moments.high)[:, None]
    shrunken = vectors * shrinkage[:, None]
    matrix = np.empty((len(varies), len(data.used)))
    gaps = np.empty(matrix.shape, bool)

    def fill(block: slice) -> None:
        values = data.take(block)
        holes = gaps[:, block] = np.isnan(values) & data.used[block]
        gappy = np.flatnonzero(holes.any(axis=0))
        holes, known = holes[:, gappy], values[:, gappy]
        analysed = np.where(holes, 0, (known - mean) / scale[:, None])
        # The fixed point: shrunken scores = those of the known cells + those of the gaps that they rebuild.
        feedback = np.tensordot(holes.T.astype(float), np.einsum("af,bf->fab", shrunken, vectors), 1)
        scores = np.linalg.solve(np.eye(len(vectors)) - feedback, (shrunken @ analysed).T[..., None])[..., 0]
        values[:, gappy] = np.where(holes, mean + (vectors * scale).T @ scores.T, known)
        matrix[:, block] = values

    each_block(fill, len(data.used), len(matrix))
    return replace(data, matrix=matrix, slots=np.arange(len(matrix))), gaps, settled


class _Gaps:
    """The gaps in one block of rows, of data that has a matrix of its own."""

    def __init__(self, data: Data, rows: slice, gaps: Mask) -> None:
        self._features, self._rows = np.nonzero(gaps)
        self._cells = data.slots[self._features] * len(data.used) + rows.start + self._rows
        self._values = data.matrix.reshape(-1)
        self.guesses = self._values[self._cells]

    def refill(self, model: Fit, scores: Floats, momentum: float) -> Floats:
        """Move the gaps to what the block's shrunken scores rebuild, and on by their momentum.

        Returns the step's squared length, and its product with the whole move since the last round.
        """
        guesses = model.mean[self._features]
        for loadings, line in zip(
            model.spectrum.eigenvectors(len(scores)) * model.scale, scores, strict=True
        ):
            guesses += loadings[self._features] * line[self._rows]
        unit = model.moments.deviation[self._features]
        step = (guesses - self._values[self._cells]) / unit
        move = guesses - self.guesses
        self._values[self._cells] = guesses + momentum * move
        self.guesses = guesses
        return np.array([step @ step, step @ (move / unit)])


def _shrinkage(model: Fit, components: int) -> Floats:
    """The share of each kept component that is signal, judging the noise from those left out."""
    n, p = model.moments.row_count, len(model.mean)
    spectrum = model.spectrum
    k = components if spectrum.has_more_than(components) else spectrum.size - 1
    shares = spectrum.shares(k)
    noise = n * p / min(p, n - 1) * max(1 - float(shares.sum()), 0) / ((n - 1 - k) * (p - k))
    # The noise is no stronger than the next component, which seldom needs to be known exactly.
    if spectrum.count_above(np.full(k + 1, noise)) <= k:
        noise = spectrum.shares(k + 1)[k]
    return 1 - noise / shares
