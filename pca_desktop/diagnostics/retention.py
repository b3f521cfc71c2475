"""How many components are worth keeping."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from pca_desktop.model.analysis import Analysis
from pca_desktop.model.arrays import Floats
from pca_desktop.model.pca import Fit
from pca_desktop.model.progress import checkpoint

SEED = 1965
PERCENTILE = 0.95
FEWEST_DRAWS, ENOUGH_FOR_PERCENTILE, MOST_DRAWS = 3, 100, 1000
CELL_BUDGET = 3_000_000  # over all the simulated matrices
TIE = 1 + 1e-9

_simulated: WeakKeyDictionary[Fit, Floats] = WeakKeyDictionary()


@dataclass(frozen=True, eq=False)
class Parallel:
    thresholds: Floats  # one for each of `components.eigenvalues`, on their scale
    count: int  # of leading components above their thresholds; may be 0


def above_mean(analysis: Analysis) -> int:
    """Kaiser's rule: the eigenvalues above the mean variance of a feature, which is 1 when standardised."""
    return int(np.count_nonzero(analysis.fit.explained_ratio * len(analysis.features) > TIE))


def parallel_analysis(analysis: Analysis) -> Parallel:
    """Horn's test: compare each eigenvalue with those of unrelated features that have the same variances."""
    fit = analysis.fit
    if fit not in _simulated:
        _simulated[fit] = _noise_shares(fit)
    above = fit.explained_ratio > _simulated[fit] * TIE
    count = int(np.logical_and.accumulate(above).sum())
    return Parallel(_simulated[fit] * analysis.components.eigenvalues.sum(), count)


def beats_noise(analysis: Analysis) -> bool:
    """Whether parallel analysis finds any structure. Plain cases need no simulation."""
    fit = analysis.fit
    largest, freedom = fit.feature_shares.max(), analysis.used_count - 1
    # Noise's first eigenvalue is rarely more than (sqrt(largest) + sqrt(total / freedom))², plus a margin.
    if np.sqrt(fit.explained_ratio[0]) > np.sqrt(largest) * (1 + 2 / np.sqrt(freedom)) + 1 / np.sqrt(freedom):
        return True
    parallel = parallel_analysis(analysis)
    # Unscaled, one large unrelated feature can come first, with real structure behind it.
    return parallel.count > 0 or bool(
        np.any(analysis.components.eigenvalues[:5] > 1.2 * parallel.thresholds[:5])
    )


def _noise_shares(fit: Fit) -> Floats:
    """The share of the variance that each component of noise stays below, 19 times in 20."""
    shares, freedom = np.sort(fit.feature_shares)[::-1], fit.moments.row_count - 1
    draws = int(np.clip(CELL_BUDGET // min(len(shares), freedom) ** 2, FEWEST_DRAWS, MOST_DRAWS))
    random = np.random.default_rng(SEED)
    spectra = np.empty((draws, len(fit.eigenvalues)))
    for draw in range(draws):
        checkpoint(draw / draws)
        spectra[draw] = np.linalg.eigvalsh(_noise(random, shares, freedom))[::-1][: spectra.shape[1]]
    if draws >= ENOUGH_FOR_PERCENTILE:
        return np.quantile(spectra, PERCENTILE, axis=0)
    from scipy.special import stdtrit

    # Large matrices vary so little that a few draws and Student's prediction bound will do.
    margin = stdtrit(draws - 1, PERCENTILE) * np.sqrt(1 + 1 / draws)
    return spectra.mean(axis=0) + margin * spectra.std(axis=0, ddof=1)


def _noise(random: np.random.Generator, shares: Floats, freedom: int) -> Floats:
    """A matrix of the table's short side, with the eigenvalues of unrelated features' covariance."""
    if len(shares) <= freedom:
        lines = _with_variances(_wishart_root(random, len(shares), freedom), shares)
        return lines @ lines.T
    # Wide data: draw the strongest features, and many weaker ones as one Wishart of equal mean and spread.
    strong, weak = np.split(shares, [freedom if len(shares) > 4 * freedom else len(shares)])
    lines = _with_variances(random.standard_normal((len(strong), freedom)), strong)
    gram = lines.T @ lines
    if weak.any():
        like_equal = 1 / np.sum((weak / weak.sum()) ** 2) * (freedom + 2) / freedom
        root = _wishart_root(random, freedom, max(like_equal, freedom))
        gram += root @ root.T * (weak.sum() / np.sum(root**2))
    return gram


def _wishart_root(random: np.random.Generator, size: int, freedom: float) -> Floats:
    """Bartlett's triangle, whose cross-products are those of `freedom` rows of normal noise."""
    root = np.tril(random.standard_normal((size, size)))
    np.fill_diagonal(root, np.sqrt(random.chisquare(freedom - np.arange(size))))
    return root


def _with_variances(lines: Floats, variances: Floats) -> Floats:
    return lines * np.sqrt(variances / np.einsum("ij,ij->i", lines, lines))[:, None]
