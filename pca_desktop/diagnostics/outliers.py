"""How unusual each row is: Hotelling's T² within the kept components, and Q away from them.

Neither depends on rotation, signs or the convention.
"""

from dataclasses import dataclass, replace

import numpy as np
lazy from scipy.special import betaincinv, chdtri, fdtri, ndtri

from pca_desktop.core.arrays import Floats, Mask
from pca_desktop.core.blocks import each_block
from pca_desktop.diagnostics.cross_validation import cross_validated_q
from pca_desktop.diagnostics.scope import ROWS_OF_NUMBERS
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.data import Data
from pca_desktop.model.spectrum import Residual

LIMITS_SCOPE = ROWS_OF_NUMBERS  # they assume normal values
ROUNDING = 1e-20  # of the total variance: a Q this small is no departure from an exact model


@dataclass(frozen=True, eq=False)
class Distances:
    t2: Floats
    q: Floats


@dataclass(frozen=True)
class Limits:
    t2: float | None  # None with too few rows for so many components
    q: float | None  # None when every component is kept


@dataclass(frozen=True, eq=False)
class Explanation:
    """Each is [feature], and 0 where there is no row to explain."""

    t2: Floats  # adds up to the rows' mean T²; negative for a feature that makes them less unusual
    q: Floats  # adds up to the rows' mean Q


def distances(analysis: Analysis, data: Data | None = None) -> Distances:
    """Of the fitted rows, or of other `data` such as new or excluded rows."""
    source = data or analysis.prepared.data
    eigenvalues = analysis.spectrum.eigenvalues(analysis.components.count)[:, None]
    has_q = _leaves_residuals(analysis, data is None)
    t2, q = np.full((2, len(source.used)), np.nan)

    def measure(rows: slice) -> None:
        used = source.used[rows]
        scores, residuals = _split(analysis, analysis.fit.to_analysed(source.take_used(rows)))
        t2[rows][used] = np.einsum("ij,ij->j", scores, scores / eigenvalues)
        q[rows][used] = np.einsum("ij,ij->j", residuals, residuals) * has_q

    each_block(measure, len(source.used), len(source.slots))
    return Distances(t2, q)


def limits(analysis: Analysis, confidence: float = 0.95, new_rows: bool = False) -> Limits:
    """Rows that were not fitted get wider limits, as the components never bent towards them."""

    if not LIMITS_SCOPE.covers(analysis):
        return Limits(None, None)
    n, k = analysis.used_count, analysis.components.count
    if new_rows:
        new_t2 = float(k * (n * n - 1) / (n * (n - k)) * fdtri(k, n - k, confidence))
        if not _leaves_residuals(analysis, fitted_rows=False):
            return Limits(new_t2, None)
        return Limits(new_t2, _q_limit_for_new_rows(analysis, confidence))
    t2 = None
    if n > k + 1:
        t2 = float((n - 1) ** 2 / n * betaincinv(k / 2, (n - k - 1) / 2, confidence))
    residual = analysis.spectrum.residual(k)
    return Limits(t2, residual and _q_limit(residual, confidence))


def explain(analysis: Analysis, rows: Mask, data: Data | None = None) -> Explanation:
    """Which features make these rows unusual: the model's own, even if excluded, or those of other `data`."""
    fit, k = analysis.fit, analysis.components.count
    chosen = rows & (data.used if data else analysis.used | analysis.excluded_rows().used)
    count = max(int(np.count_nonzero(chosen)), 1)

    def means(block: Floats) -> Floats:
        values = fit.to_analysed(block)
        scores, residuals = _split(analysis, values.copy())
        pull = fit.spectrum.eigenvectors(k).T @ (scores / fit.spectrum.eigenvalues(k)[:, None])
        return np.array([(part / count).sum(axis=1) for part in (values * pull, residuals**2)])

    t2, q = np.sum(list(replace(data or analysis.prepared.data, used=chosen).map_used(means)), axis=0)
    all_fitted = data is None and not (chosen & ~analysis.used).any()
    return Explanation(t2, q * _leaves_residuals(analysis, all_fitted))


def _leaves_residuals(analysis: Analysis, fitted_rows: bool) -> bool:
    """If not, Q would be mere rounding. New rows can leave the space that few fitted rows span."""
    count = analysis.components.count
    return analysis.spectrum.has_more_than(count) if fitted_rows else count < len(analysis.features)


def _split(analysis: Analysis, values: Floats) -> tuple[Floats, Floats]:
    """The unrotated kept scores of analysed values, which are overwritten with what those leave over."""
    eigenvectors = analysis.spectrum.eigenvectors(analysis.components.count)
    scores = eigenvectors @ values
    values -= eigenvectors.T @ scores
    return scores, values


def _q_limit_for_new_rows(analysis: Analysis, confidence: float) -> float:
    limit = float(np.quantile(cross_validated_q(analysis), confidence, method="weibull"))
    return max(limit, ROUNDING * analysis.spectrum.total)


def _q_limit(residual: Residual, confidence: float) -> float:
    """Jackson and Mudholkar's limit, from the eigenvalues that are not kept."""

    total, second, third = residual
    h = 1 - 2 * third / (3 * second**2)
    step = ndtri(confidence) * np.sqrt(2 * second) + second * (h - 1)
    if h * step <= -1:  # their formula has no value here, so a chi-square with the same three moments serves
        freedom = second**3 / third**2
        return float(total * (1 + third / second * (chdtri(freedom, 1 - confidence) - freedom)))
    return float(total * np.exp(np.log1p(h * step) / h if h else step))
