"""Whether the features are related enough for PCA: the KMO measure and Bartlett's test."""

import math
from dataclasses import dataclass

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.diagnostics.scope import NUMBERS
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.choices import Scaling
from pca_desktop.model.solvers import non_null_eigenpairs

SCOPE = NUMBERS
UNDERFLOW = 746  # exp(-746) is 0
UNRELATED = 1e-24  # a sum of squared correlations that is only rounding


@dataclass(frozen=True)
class Bartlett:
    chi2: float
    df: int
    p: float


@dataclass(frozen=True, eq=False)
class Adequacy:
    kmo: float
    kmo_per_feature: Floats
    bartlett: Bartlett | None  # None for a correlation matrix of unknown sample size


def adequacy(analysis: Analysis) -> Adequacy | None:
    """None where the correlation matrix is singular, as it always is without more rows than features."""
    if not SCOPE.covers(analysis) or has_too_few_rows(analysis):
        return None
    correlation = analysis.fit.moments.correlation
    if correlation is None:
        return None
    if analysis.recipe.scaling is Scaling.STANDARD:
        eigenvalues, eigenvectors = analysis.spectrum.eigenvalues(), analysis.spectrum.eigenvectors()
    else:
        eigenvalues, eigenvectors = non_null_eigenpairs(correlation, analysis.fit.moments)
    if len(eigenvalues) < len(analysis.features):
        return None
    root = eigenvectors / np.sqrt(eigenvalues)[:, None]
    root /= np.linalg.norm(root, axis=0)
    # Off its diagonal, root.T @ root holds the partial correlations, negated.
    plain, partial = _off_diagonal_squares(correlation), _off_diagonal_squares(root.T @ root)
    kmo = float(plain.sum() / (plain + partial).sum())
    return Adequacy(kmo, plain / (plain + partial), _bartlett(eigenvalues, analysis.used_count))


def has_too_few_rows(analysis: Analysis) -> bool:
    return 0 < analysis.used_count <= len(analysis.features)


def _bartlett(eigenvalues: Floats, n: int) -> Bartlett | None:
    if not n:
        return None
    p = len(eigenvalues)
    chi2 = max(0.0, -(n - 1 - (2 * p + 5) / 6) * float(np.log(eigenvalues).sum()))
    df = p * (p - 1) // 2
    return Bartlett(chi2, df, _chi_square_tail(chi2, df))


def _chi_square_tail(chi2: float, df: int) -> float:
    """For whole degrees of freedom it is a finite sum. SciPy would take a quarter of a second to load."""
    if not (half := chi2 / 2):
        return 1.0
    # A wide table has millions of terms, and mostly a tail below the least float.
    if chi2 > df + 2 * math.sqrt(df * UNDERFLOW) + 2 * UNDERFLOW:  # Laurent and Massart's bound
        return 0.0
    powers = np.arange(df % 2 / 2, df / 2)
    log_factorials = np.fromiter(map(math.lgamma, (powers + 1).tolist()), float)
    terms = np.exp(powers * math.log(half) - half - log_factorials)
    return min(float(terms.sum()) + df % 2 * math.erfc(math.sqrt(half)), 1.0)


def _off_diagonal_squares(matrix: Floats) -> Floats:
    """Never 0, so that a feature related to no other gets the measure's limit there, 0.5."""
    squares = matrix**2
    np.fill_diagonal(squares, 0)
    return np.maximum(squares.sum(axis=0), UNRELATED)
