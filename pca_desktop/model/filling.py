"""Fill missing cells by regularised iterative PCA (Josse and Husson, 2012)."""

import numpy as np

from pca_desktop.model.arrays import Floats, Mask
from pca_desktop.model.blocks import Data, map_blocks
from pca_desktop.model.moments import measure
from pca_desktop.model.pca import Fit, fit
from pca_desktop.model.recipe import Scaling

MOST_ROUNDS = 1000
SETTLED = 1e-5  # the filled cells' root-mean-square step, in standard deviations


def refine_filled(data: Data, gaps: Mask, components: int, scaling: Scaling) -> bool:
    """Move the cells under `gaps`, which start at their means, to where PCA of the rest puts them.

    Works in place on `data.matrix`, and tells whether the values settled.
    """
    varying = np.flatnonzero(measure(data).deviation)
    data, gaps = Data(data.matrix, data.slots[varying], data.used), gaps[varying]
    if len(varying) < 2 or not gaps.any():
        return True
    gap_count = np.count_nonzero(gaps)
    return any(
        _step(data, gaps, fit(data, measure(data), scaling), components) < SETTLED**2 * gap_count
        for _ in range(MOST_ROUNDS)
    )


def _step(data: Data, gaps: Mask, model: Fit, components: int) -> float:
    """Replace the gaps by their shrunken reconstruction, and return the squared distance moved."""
    shrinkage = _shrinkage(model, components)

    def refill(block: slice) -> float:
        rows = block.start + np.flatnonzero(gaps[:, block].any(axis=0))
        values = data.take(rows)
        guesses = model.reconstruct(model.project(values, len(shrinkage)) * shrinkage[:, None])
        feature, row = np.nonzero(gaps[:, rows])
        data.matrix[data.slots[feature], rows[row]] = guesses[feature, row]
        return float(np.sum(((guesses - values)[feature, row] / model.moments.deviation[feature]) ** 2))

    return sum(map_blocks(refill, len(data.used), len(data.slots)))


def _shrinkage(model: Fit, components: int) -> Floats:
    """The share of each kept component that is signal, judging the noise from those left out."""
    n, p, ratios = model.moments.row_count, len(model.mean), model.explained_ratio
    k = min(components, len(ratios) - 1)
    noise = n * p / min(p, n - 1) * ratios[k:].sum() / ((n - 1 - k) * (p - k))
    return 1 - min(noise, ratios[k]) / ratios[:k]
