"""The matrix that is decomposed: the analysed features' covariance, or for wide data the rows' Gram matrix.

The two have the same eigenvalues, so the smaller serves.
"""

from functools import cached_property

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import UserError
from pca_desktop.model.moments import Moments
from pca_desktop.model.unit_lines import UnitLines, times_symmetric

LARGEST_DEVIATION = 1e152  # beyond it and its inverse, a variance does not fit in a float
TRUSTED_RANGE = 1e-7  # an eigenvalue this far below the first still has about nine good digits
SIDE_PER_PRODUCT = 100  # making the matrix costs as much as one product with the data for each so many lines


class Covariance:
    """It is in units of `unit` squared, which keeps squares of huge or tiny values in range."""

    def __init__(self, moments: Moments, deviation: Floats) -> None:
        self.moments = moments
        self.unit = float(deviation.max())
        if not 1 / LARGEST_DEVIATION < self.unit < LARGEST_DEVIATION:
            raise UserError("These values are too large or too small to analyse unscaled. Standardise them.")
        self.spreads = deviation / self.unit
        self.total = float(self.spreads @ self.spreads) * self.unit**2
        self.side = moments.row_count if moments.is_wide else len(deviation)
        self._products = 0

    @cached_property
    def matrix(self) -> Floats:
        if self.moments.is_wide:
            return self._lines.gram(self.spreads)
        correlation = self.moments.correlation
        assert correlation is not None
        return (
            correlation if (self.spreads == 1).all() else correlation * np.outer(self.spreads, self.spreads)
        )

    def multiply(self, vectors: Floats) -> Floats:
        """`vectors @ matrix`. The matrix itself is made only once the products have cost as much."""
        self._products += 1
        has_matrix = not isinstance(self.moments.correlations, UnitLines)
        if has_matrix or self._products > self.side // SIDE_PER_PRODUCT:
            return times_symmetric(vectors, self.matrix)
        if self.moments.is_wide:
            return self._lines.over_features(self._lines.over_rows(vectors) * self.spreads**2)
        return self._lines.times_correlation(vectors * self.spreads) * self.spreads

    def eigenvectors(self, values: Floats, vectors: Floats) -> Floats:
        """[component][feature], from eigenpairs of `matrix`."""
        if not self.moments.is_wide:
            return vectors
        return self._lines.over_rows(vectors / np.sqrt(values)[:, None]) * self.spreads

    def matrix_without(self, eigenvalues: Floats, eigenvectors: Floats) -> Floats:
        """A fresh copy of `matrix`, less these components of the fit."""
        if self.moments.is_wide:
            part = self._lines.over_features(eigenvectors * self.spreads)
        else:
            part = eigenvectors * (np.sqrt(eigenvalues) / self.unit)[:, None]
        return self.matrix - part.T @ part

    @property
    def _lines(self) -> UnitLines:
        assert isinstance(self.moments.correlations, UnitLines)
        return self.moments.correlations
