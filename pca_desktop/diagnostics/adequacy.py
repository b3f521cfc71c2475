"""Whether the features are related enough for PCA: the KMO measure and Bartlett's test."""

from dataclasses import dataclass

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.diagnostics.scope import NUMBERS
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.choices import Scaling
from pca_desktop.model.solvers import non_null_eigenpairs

SCOPE = NUMBERS
UNRELATED = 1e-24  # a sum of squared correlations that is only rounding


@dataclass(frozen=True, eq=False)
class Adequacy:
    kmo: float
    kmo_per_feature: Floats
    chi2: float
    df: int
    p: float


def adequacy(analysis: Analysis) -> Adequacy | None:
    """None where the correlation matrix is singular, as it always is without more rows than features."""
    from scipy.special import chdtrc

    correlation, n, p = analysis.fit.moments.correlation, analysis.used_count, len(analysis.features)
    if correlation is None or not SCOPE.covers(analysis):
        return None
    if analysis.recipe.scaling is Scaling.STANDARD:
        eigenvalues, eigenvectors = analysis.spectrum.eigenvalues(), analysis.spectrum.eigenvectors()
    else:
        eigenvalues, eigenvectors = non_null_eigenpairs(correlation, analysis.fit.moments)
    if len(eigenvalues) < p:
        return None
    root = eigenvectors / np.sqrt(eigenvalues)[:, None]
    root /= np.linalg.norm(root, axis=0)
    # Off its diagonal, root.T @ root holds the partial correlations, negated.
    plain, partial = _off_diagonal_squares(correlation), _off_diagonal_squares(root.T @ root)
    chi2 = max(0.0, -(n - 1 - (2 * p + 5) / 6) * float(np.log(eigenvalues).sum()))
    df = p * (p - 1) // 2
    kmo = float(plain.sum() / (plain + partial).sum())
    return Adequacy(kmo, plain / (plain + partial), chi2, df, float(chdtrc(df, chi2)))


def _off_diagonal_squares(matrix: Floats) -> Floats:
    """Never 0, so that a feature related to no other gets the measure's limit there, 0.5."""
    squares = matrix**2
    np.fill_diagonal(squares, 0)
    return np.maximum(squares.sum(axis=0), UNRELATED)
