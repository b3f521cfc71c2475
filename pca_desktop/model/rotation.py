"""Varimax and promax, each as the matrix T that rotates [feature][component] loadings: `loadings @ T`."""

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.progress import checkpoint
from pca_desktop.model.recipe import Rotation

MOST_ROUNDS = 20_000
PLAIN_ROUNDS = 100  # without momentum, which could carry an early step to another maximum
SETTLED = 1e-11
PROMAX_POWER = 4


def rotation_matrix(loadings: Floats, rotation: Rotation) -> Floats:
    loadings = loadings / np.abs(loadings).max()
    return varimax(loadings) if rotation is Rotation.VARIMAX else promax(loadings)


def varimax(loadings: Floats) -> Floats:
    """With Kaiser normalisation, run to convergence."""
    length = np.linalg.norm(loadings, axis=1, keepdims=True)
    normalised = (loadings / np.where(length > 1e-12 * length.max(), length, np.inf)).T.copy()
    size = loadings.shape[1]
    # Symmetric loadings start exactly at the criterion's minimum; a slight turn lets them leave it.
    turn = _nearest_orthogonal(np.eye(size) + 1e-3 * np.tri(size, k=-1))
    reached, move, run = turn, np.zeros_like(turn), -PLAIN_ROUNDS
    for _ in range(MOST_ROUNDS):
        checkpoint()
        rotated = turn.T @ normalised
        squares = rotated * rotated
        squares -= squares.mean(axis=1, keepdims=True)
        gradient = normalised @ (rotated * squares).T
        # A full step can swing for ever between two positions, so a little of the old one stays.
        previous, reached = reached, _nearest_orthogonal(_nearest_orthogonal(gradient) + turn / 8)
        if np.abs(reached - turn).max() < SETTLED:
            break
        # Loadings without simple structure creep for thousands of rounds, which momentum cuts short.
        earlier, move = move, reached - previous
        creeping = np.vdot(move, earlier) > 0 and np.vdot(move, reached - turn) > 0
        run = run + 1 if run < 0 or creeping else 0
        turn = _nearest_orthogonal(reached + run / (run + 3) * move) if run > 0 else reached
    return reached


def promax(loadings: Floats) -> Floats:
    """Varimax, then the oblique least-squares step towards those loadings raised to a power."""
    turn = varimax(loadings)
    rotated = loadings @ turn
    target = rotated * np.abs(rotated) ** (PROMAX_POWER - 1)
    shear = np.linalg.lstsq(rotated, target / np.abs(target).max(axis=0))[0]
    return turn @ (shear * np.linalg.norm(np.linalg.pinv(shear), axis=1))


def _nearest_orthogonal(matrix: Floats) -> Floats:
    left, _, right = np.linalg.svd(matrix)
    return left @ right
