"""Principal component analysis, as in the textbook.

1. Centre each feature on its mean, and divide it by a scale.
2. Find the eigenvalues and eigenvectors of the covariance matrix of those analysed values.
3. A row's scores are its analysed values projected on the eigenvectors.
4. The leading scores, carried back along the eigenvectors, nearly rebuild the row.
"""

from dataclasses import dataclass

import numpy as np

from pca_desktop.core.arrays import Floats, Mask
from pca_desktop.model.choices import Scaling
from pca_desktop.model.moments import Moments
from pca_desktop.model.solvers import decompose
from pca_desktop.model.spectrum import Spectrum


@dataclass(frozen=True, eq=False)
class Fit:
    moments: Moments
    scale: Floats  # one analysed unit, in each feature's own units
    spectrum: Spectrum
    has_categories: bool = False

    @property
    def mean(self) -> Floats:
        return self.moments.mean

    @property
    def feature_shares(self) -> Floats:
        """Each feature's share of the total variance, as analysed."""
        return (self.moments.deviation / self.scale / np.sqrt(self.spectrum.total)) ** 2

    @property
    def dimension_shares(self) -> Floats:
        """Those of the dimensions in which unrelated features would vary, largest first.

        A feature's L indicators span only L - 1 dimensions, each of variance 1.
        """
        if not self.has_categories:
            return np.sort(self.feature_shares)[::-1]
        count = round(self.spectrum.total)
        return np.full(count, 1 / count)

    def to_analysed(self, values: Floats) -> Floats:
        """Centre and scale [feature][row] values."""
        analysed = values - self.mean[:, None]
        analysed *= 1 / self.scale[:, None]
        return analysed

    def project(self, values: Floats, count: int) -> Floats:
        """The first `count` scores, [component][row], of fitted or new rows."""
        return self.spectrum.eigenvectors(count) @ self.to_analysed(values)

    def reconstruct(self, scores: Floats) -> Floats:
        """The [feature][row] values that these leading scores stand for."""
        eigenvectors = self.spectrum.eigenvectors(len(scores))
        values = (eigenvectors * self.scale).T @ scores
        values += self.mean[:, None]
        return values


def fit(moments: Moments, scaling: Scaling, indicators: Mask | None = None) -> Fit:
    """Fit the used rows, whose features all vary. `indicators` marks those that stand for a category."""
    scale = scale_of(moments, scaling)
    if indicators is not None:
        # A category held by a share q of the rows gets the variance 1 - q, as in FAMD and MCA.
        scale = scale / np.sqrt(1 - np.where(indicators, moments.mean, 0))
    analysed_deviation = moments.deviation / scale
    has_categories = indicators is not None and bool(indicators.any())
    return Fit(moments, scale, decompose(moments, analysed_deviation), has_categories)


def scale_of(moments: Moments, scaling: Scaling) -> Floats:
    """What each centred feature is divided by."""
    match scaling:
        case Scaling.STANDARD:
            return moments.deviation
        case Scaling.PARETO:
            return np.sqrt(moments.deviation)
        case Scaling.RANGE:
            return moments.high - moments.low
        case Scaling.NONE:
            return np.ones_like(moments.deviation)
