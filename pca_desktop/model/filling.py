"""Fill missing cells by regularised iterative PCA (Josse and Husson, 2012)."""

import numpy as np

from pca_desktop.core.arrays import Floats, Mask
from pca_desktop.core.blocks import map_blocks
from pca_desktop.model.data import Data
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
    if len(varying) < 2 or not gaps[varying].any():
        return True
    data, size = Data(data.matrix, data.slots[varying], data.used), (len(data.used), len(varying))
    blocks = dict(map_blocks(lambda rows: (rows.start, _Block(data, rows, gaps[varying, rows])), *size))
    tolerance = SETTLED**2 * sum(len(block.guesses) for block in blocks.values())

    def refill(model: Fit, momentum: float) -> Floats:
        shrinkage = _shrinkage(model, components)
        steps = map_blocks(lambda rows: blocks[rows.start].refill(model, shrinkage, momentum), *size)
        return np.sum(list(steps), axis=0)

    # Nesterov's momentum, dropped whenever it overshoots, reaches the same values in far fewer rounds.
    run = 0
    for _ in range(MOST_ROUNDS):
        moved, onward = refill(fit(measure(data), scaling), run / (run + 3))
        if moved < tolerance:
            return True
        run = run + 1 if onward > 0 else 0
    return False


class _Block:
    """The gaps in one block of rows."""

    def __init__(self, data: Data, rows: slice, gaps: Mask) -> None:
        self.data, self.rows, self.cells = data, rows, np.flatnonzero(gaps)
        self.guesses = data.take(rows).take(self.cells)

    def refill(self, model: Fit, shrinkage: Floats, momentum: float) -> Floats:
        """Move the gaps to their shrunken reconstruction, and on by their momentum.

        Returns the step's squared length, and its product with the whole move since the last round.
        """
        data, values = self.data, self.data.take(self.rows)
        scores = model.project(values, len(shrinkage)) * shrinkage[:, None]
        guesses = model.reconstruct(scores).take(self.cells)
        feature = self.cells // values.shape[1]
        row, unit = self.cells - feature * values.shape[1], model.moments.deviation[feature]
        step, move = (guesses - values.take(self.cells)) / unit, guesses - self.guesses
        data.matrix[data.slots[feature], self.rows.start + row] = guesses + momentum * move
        self.guesses = guesses
        return np.array([step @ step, step @ (move / unit)])


def _shrinkage(model: Fit, components: int) -> Floats:
    """The share of each kept component that is signal, judging the noise from those left out."""
    n, p, ratios = model.moments.row_count, len(model.mean), model.explained_ratio
    k = min(components, len(ratios) - 1)
    noise = n * p / min(p, n - 1) * ratios[k:].sum() / ((n - 1 - k) * (p - k))
    return 1 - min(noise, ratios[k]) / ratios[:k]
