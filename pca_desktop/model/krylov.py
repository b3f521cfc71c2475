"""The leading eigenpairs of a large symmetric matrix, from its products with a few vectors at a time.

This is block Lanczos with full reorthogonalisation. Each step multiplies the newest block by the matrix and
adds what is new in the result to a basis. The matrix's eigenpairs within that basis, its Ritz pairs, approach
the leading true ones from below.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.progress import checkpoint

BLOCK = 12
SEED = 1950


@dataclass(frozen=True, eq=False)
class RitzPairs:
    values: Floats  # largest first
    errors: Floats  # a true eigenvalue lies within this of each value
    coordinates: Floats  # [pair][basis vector]
    basis: Floats

    def vectors(self, count: int) -> Floats:
        return self.coordinates[:count] @ self.basis


class Krylov:
    """`multiply` takes [vector][entry] values. Growing is all or nothing, so it can be cancelled."""

    def __init__(self, multiply: Callable[[Floats], Floats], side: int) -> None:
        self._multiply = multiply
        self._random = np.random.default_rng(SEED)
        self._basis = np.empty((0, side))
        self._projected = np.empty((0, 0))  # the matrix within the basis; only its lower triangle is kept
        self._outside = self._random.standard_normal((BLOCK, side))  # what the last product adds to the basis
        self.pairs = RitzPairs(np.empty(0), np.empty(0), np.empty((0, 0)), self._basis)

    def grow(self) -> None:
        """By a fifth or so, as a large basis costs more to solve than to extend."""
        for _ in range(1 + len(self._basis) // (5 * BLOCK)):
            checkpoint()
            self._step()
        values, coordinates = np.linalg.eigh(self._projected)
        values, coordinates = values[::-1], coordinates.T[::-1]
        # Only the newest block's product leaves the basis.
        leaving = np.linalg.qr(self._outside.T).R
        errors = np.linalg.norm(coordinates[:, -BLOCK:] @ leaving.T, axis=1)
        self.pairs = RitzPairs(values, errors, coordinates, self._basis)

    def _step(self) -> None:
        # Where the matrix has no more to give, a trace of noise supplies fresh directions.
        trace = np.finfo(float).eps * max(np.abs(self._outside).max(), np.finfo(float).eps)
        block = self._outside + trace * self._random.standard_normal(self._outside.shape)
        for _ in range(2):  # once is not enough where most of a vector cancels
            block = np.linalg.qr((block - block @ self._basis.T @ self._basis).T).Q.T
        product = self._multiply(block)
        basis = np.vstack([self._basis, block])
        within = product @ basis.T
        projected = np.pad(self._projected, (0, BLOCK))
        projected[-BLOCK:] = within
        self._basis, self._projected, self._outside = basis, projected, product - within @ basis
