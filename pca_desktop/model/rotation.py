"""Varimax, promax and oblimin, each as the T that rotates [feature][component] loadings: `loadings @ T`."""

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.progress import checkpoint

MOST_ROUNDS = 20_000
PLAIN_ROUNDS = 100  # without momentum, which could carry an early step to another maximum
SETTLED = 1e-11
PROMAX_POWER = 4


def varimax(loadings: Floats) -> Floats:
    """With Kaiser normalisation, run to convergence."""
    normalised = _kaiser_normalised(loadings).T.copy()
    size = loadings.shape[1]
    rotation = _start(size)
    reached, move, run = rotation, np.zeros_like(rotation), -PLAIN_ROUNDS
    for _ in range(MOST_ROUNDS):
        checkpoint()
        rotated = rotation.T @ normalised
        squares = rotated * rotated
        squares -= squares.mean(axis=1, keepdims=True)
        gradient = normalised @ (rotated * squares).T
        # A full step can swing for ever between two positions, so a little of the old one stays.
        previous, reached = reached, _nearest_orthogonal(_nearest_orthogonal(gradient) + rotation / 8)
        if np.abs(reached - rotation).max() < SETTLED:
            break
        # Loadings without simple structure creep for thousands of rounds, which momentum cuts short.
        earlier, move = move, reached - previous
        creeping = np.vdot(move, earlier) > 0 and np.vdot(move, reached - rotation) > 0
        run = run + 1 if run < 0 or creeping else 0
        rotation = _nearest_orthogonal(reached + run / (run + 3) * move) if run > 0 else reached
    return reached


def promax(rotated: Floats, normalise_target: bool = False) -> Floats:
    """From varimax loadings, the oblique least-squares step towards them raised to a power.

    SPSS raises the Kaiser-normalised loadings, and R the plain ones.
    """
    base = _kaiser_normalised(rotated) if normalise_target else rotated
    target = base * np.abs(base) ** (PROMAX_POWER - 1)
    shear = np.linalg.lstsq(rotated, target / np.abs(target).max(axis=0))[0]
    return shear * np.linalg.norm(np.linalg.pinv(shear), axis=1)


def oblimin(loadings: Floats) -> Floats:
    """Direct oblimin with delta 0 and Kaiser normalisation, by gradient projection (Jennrich, 2002)."""
    normalised = _kaiser_normalised(loadings)

    def criterion(axes: Floats) -> tuple[float, Floats]:
        """How much the components share features, and its gradient along axes of unit length."""
        inverse = np.linalg.inv(axes)
        pattern = normalised @ inverse.T
        squares = pattern**2
        others = squares.sum(axis=1, keepdims=True) - squares
        gradient = -(pattern.T @ (pattern * others) @ inverse).T
        return float(np.vdot(squares, others)) / 4, gradient - axes * np.vecdot(axes.T, gradient.T)

    axes, step = _start(loadings.shape[1]), 1.0
    value, gradient = criterion(axes)
    for _ in range(MOST_ROUNDS):
        checkpoint()
        slope = float(np.vdot(gradient, gradient))
        step *= 2
        while True:  # halve the step until it goes well downhill
            if step * np.sqrt(slope) < SETTLED:
                return np.linalg.inv(axes).T
            moved = axes - step * gradient
            moved /= np.linalg.norm(moved, axis=0)
            new_value, new_gradient = criterion(moved)
            if value - new_value > step * slope / 2:
                break
            step /= 2
        axes, value, gradient = moved, new_value, new_gradient
    return np.linalg.inv(axes).T


def _kaiser_normalised(loadings: Floats) -> Floats:
    """Each feature's loadings at length 1, so that all have an equal say."""
    length = np.linalg.norm(loadings, axis=1, keepdims=True)
    return loadings / np.where(length > 1e-12 * length.max(), length, np.inf)


def _start(size: int) -> Floats:
    """Symmetric loadings start exactly where the criterion is worst; a slight turn lets them leave it."""
    return _nearest_orthogonal(np.eye(size) + 1e-3 * np.tri(size, k=-1))


def _nearest_orthogonal(matrix: Floats) -> Floats:
    left, _, right = np.linalg.svd(matrix)
    return left @ right
