"""Varimax and promax, each as the matrix T that rotates [feature][component] loadings: `loadings @ T`."""

import numpy as np

from pca_desktop.model.arrays import Floats
from pca_desktop.model.progress import checkpoint
from pca_desktop.model.recipe import Rotation

MOST_ROUNDS = 20_000
SETTLED = 1e-11
PROMAX_POWER = 4


def rotation_matrix(loadings: Floats, rotation: Rotation) -> Floats:
    if rotation is Rotation.NONE or loadings.shape[1] < 2:
        return np.eye(loadings.shape[1])
    loadings = loadings / np.abs(loadings).max()
    return varimax(loadings) if rotation is Rotation.VARIMAX else promax(loadings)


def varimax(loadings: Floats) -> Floats:
    """With Kaiser normalisation, run to convergence."""
    length = np.linalg.norm(loadings, axis=1, keepdims=True)
    normalised = loadings / np.where(length > 1e-12 * length.max(), length, np.inf)
    size = loadings.shape[1]
    # Symmetric loadings start exactly at the criterion's minimum; a slight turn lets them leave it.
    turn = _nearest_orthogonal(np.eye(size) + 1e-3 * np.tri(size, k=-1))
    for _ in range(MOST_ROUNDS):
        checkpoint()
        rotated = normalised @ turn
        squares = rotated * rotated
        gradient = normalised.T @ (rotated * (squares - squares.mean(axis=0)))
        # A full step can swing for ever between two positions, so a little of the old one stays.
        previous, turn = turn, _nearest_orthogonal(_nearest_orthogonal(gradient) + turn / 8)
        if np.abs(turn - previous).max() < SETTLED:
            break
    return turn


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
