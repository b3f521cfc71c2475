"""Principal component analysis: fit, project and reconstruct."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import UserError
from pca_desktop.model.moments import Moments
from pca_desktop.model.recipe import Scaling

SIGN_TIE = 1e-9
LARGEST_DEVIATION = 1e152  # beyond it and its inverse, a variance does not fit in a float


@dataclass(frozen=True, eq=False)
class Fit:
    moments: Moments
    scale: Floats  # one analysed unit, in each feature's own units
    eigenvalues: Floats  # every non-null one, largest first
    leading: Callable[[int], Floats]  # the first so many eigenvectors, [component][feature], unit length

    @property
    def eigenvectors(self) -> Floats:
        """All of them, which for wide data takes longer than the fit itself."""
        return self.leading(len(self.eigenvalues))

    @property
    def mean(self) -> Floats:
        return self.moments.mean

    @property
    def explained_ratio(self) -> Floats:
        return self.eigenvalues / self.eigenvalues.sum()

    @property
    def feature_shares(self) -> Floats:
        """Each feature's share of the total variance, as analysed."""
        return (self.moments.deviation / self.scale / np.sqrt(self.eigenvalues.sum())) ** 2

    def to_analysed(self, values: Floats) -> Floats:
        """Centre and scale [feature][row] values."""
        analysed = values - self.mean[:, None]
        analysed *= 1 / self.scale[:, None]
        return analysed

    def project(self, values: Floats, count: int) -> Floats:
        """The first `count` scores, [component][row], of fitted or new rows."""
        return self.leading(count) @ self.to_analysed(values)

    def reconstruct(self, scores: Floats) -> Floats:
        """The [feature][row] values that these leading scores stand for."""
        values = (self.leading(len(scores)) * self.scale).T @ scores
        values += self.mean[:, None]
        return values


def fit(moments: Moments, scaling: Scaling) -> Fit:
    """Fit the used rows, whose features all vary."""
    rows, features = moments.row_count, len(moments.mean)
    scale = scale_of(moments, scaling)
    deviation = moments.deviation / scale
    unit = deviation.max()  # working in this unit keeps squares of huge or tiny values in range
    if not 1 / LARGEST_DEVIATION < unit < LARGEST_DEVIATION:
        raise UserError("These values are too large or too small to analyse unscaled. Standardise them.")

    weights, wide = deviation / unit, moments.wide
    if wide is None:
        covariance = moments.correlation * np.outer(weights, weights)
        eigenvalues, vectors = non_null_eigenpairs(covariance, rows, features)
    else:
        # The rows' small Gram matrix has the same eigenvalues as the covariance matrix.
        eigenvalues, vectors = non_null_eigenpairs(wide.gram(weights), rows, features)

    @lru_cache(maxsize=2)
    def leading(count: int) -> Floats:
        first = vectors[:count]
        if wide is not None:
            first = (first / np.sqrt(eigenvalues[:count, None]) @ wide.lines.T)[:, wide.chosen] * weights
        return first * largest_entry_signs(first)[:, None]

    return Fit(moments, scale, eigenvalues * unit**2, leading)


def scale_of(moments: Moments, scaling: Scaling) -> Floats:
    return {
        Scaling.STANDARD: moments.deviation,
        Scaling.NONE: np.ones_like(moments.deviation),
        Scaling.PARETO: np.sqrt(moments.deviation),
        Scaling.RANGE: moments.high - moments.low,
    }[scaling]


def non_null_eigenpairs(symmetric: Floats, rows: int, features: int) -> tuple[Floats, Floats]:
    """Eigenvalues, largest first, and their eigenvectors one to a line, without rounding noise."""
    values, vectors = np.linalg.eigh(symmetric)
    values, vectors = values[::-1], vectors.T[::-1]
    noise = values[0] * min(max(rows, features) * np.finfo(float).eps, 1e-12)
    rank = min(int(np.count_nonzero(values >= noise)), rows - 1)
    return values[:rank].copy(), vectors[:rank].copy()


def largest_entry_signs(vectors: Floats) -> Floats:
    """The sign of each line's largest entry. Among near ties the first decides, so row order cannot."""
    tied = np.maximum(vectors.max(axis=1), -vectors.min(axis=1))[:, None] * (1 - SIGN_TIE)
    deciding = ((vectors >= tied) | (vectors <= -tied)).argmax(axis=1)
    return np.where(vectors[np.arange(len(vectors)), deciding] < 0, -1.0, 1.0)


def count_for_share(explained_ratio: Floats, share: float) -> int:
    """The fewest components that explain this share of the variance."""
    return min(int(np.searchsorted(np.cumsum(explained_ratio), share - 1e-12)) + 1, len(explained_ratio))
