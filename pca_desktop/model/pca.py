"""Principal component analysis: fit, project and reconstruct."""

from dataclasses import dataclass

import numpy as np

from pca_desktop.model.arrays import Floats
from pca_desktop.model.blocks import Data
from pca_desktop.model.messages import UserError
from pca_desktop.model.moments import Moments
from pca_desktop.model.recipe import Scaling

SIGN_TIE = 1e-9
LARGEST_DEVIATION = 1e152  # beyond it and its inverse, a variance does not fit in a float


@dataclass(frozen=True, eq=False)
class Fit:
    moments: Moments
    scale: Floats  # one analysed unit, in each feature's own units
    eigenvalues: Floats  # every non-null one, largest first
    eigenvectors: Floats  # [component][feature], unit length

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
        return self.eigenvectors[:count] @ self.to_analysed(values)

    def reconstruct(self, scores: Floats) -> Floats:
        """The [feature][row] values that these leading scores stand for."""
        return self.eigenvectors[: len(scores)].T @ scores * self.scale[:, None] + self.mean[:, None]


def fit(data: Data, moments: Moments, scaling: Scaling) -> Fit:
    """Fit the used rows, whose features all vary."""
    rows, features = moments.row_count, len(moments.mean)
    scale = scale_of(moments, scaling)
    deviation = moments.deviation / scale
    unit = deviation.max()  # working in this unit keeps squares of huge or tiny values in range
    if not 1 / LARGEST_DEVIATION < unit < LARGEST_DEVIATION:
        raise UserError("These values are too large or too small to analyse unscaled. Standardise them.")

    if moments.correlation is not None:
        covariance = moments.correlation * np.outer(deviation / unit, deviation / unit)
        eigenvalues, eigenvectors = non_null_eigenpairs(covariance, rows, features)
    else:
        # Wide data: the rows' small Gram matrix has the same eigenvalues as the covariance matrix.
        analysed = data.take_used()
        analysed -= moments.mean[:, None]
        analysed *= (1 / (scale * unit * np.sqrt(rows - 1)))[:, None]
        eigenvalues, row_vectors = non_null_eigenpairs(analysed.T @ analysed, rows, features)
        eigenvectors = (row_vectors / np.sqrt(eigenvalues)[:, None]) @ analysed.T

    eigenvectors *= largest_entry_signs(eigenvectors)[:, None]
    return Fit(moments, scale, eigenvalues * unit**2, eigenvectors)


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
