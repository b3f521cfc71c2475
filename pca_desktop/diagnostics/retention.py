"""How many components are worth keeping."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.progress import checkpoint
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.pca import Fit

SEED = 1965
PERCENTILE = 0.95
FEWEST_DRAWS, ENOUGH_FOR_PERCENTILE, MOST_DRAWS = 3, 100, 1000
CELL_BUDGET = 3_000_000  # over all the simulated matrices
CELLS_AT_ONCE = 1 << 17
LARGE_SIDE = 175
TRACY_WIDOM_MARGIN = 2.19  # from that law's mean to its 95th percentile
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
    count = _leading_above(fit, _simulated[fit] * TIE)
    return Parallel(_simulated[fit] * analysis.components.eigenvalues.sum(), count)


def parallel_count(analysis: Analysis) -> int:
    """Just the count, which on a long table seldom needs the simulation."""
    fit = analysis.fit
    shares = np.sort(fit.feature_shares)[::-1][: len(fit.eigenvalues)]
    # Noise moves the square root of each sorted variance by less than this part of it.
    reach = (np.sqrt(len(analysis.features)) + 6) / np.sqrt(analysis.used_count - 1)
    fewest, most = (_leading_above(fit, shares * factor**2) for factor in (1 + reach, 1 - reach))
    return fewest if reach < 1 and fewest == most else parallel_analysis(analysis).count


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


def _leading_above(fit: Fit, shares: Floats) -> int:
    return int(np.logical_and.accumulate(fit.explained_ratio > shares).sum())


def _noise_shares(fit: Fit) -> Floats:
    """The share of the variance that each component of noise stays below, 19 times in 20."""
    shares, freedom = np.sort(fit.feature_shares)[::-1], fit.moments.row_count - 1
    side, count = min(len(shares), freedom), len(fit.eigenvalues)
    if side >= LARGE_SIDE and shares[0] < shares[-1] * TIE:
        return _limiting_shares(len(shares), freedom)[:count]

    draws = int(np.clip(CELL_BUDGET // side**2, FEWEST_DRAWS, MOST_DRAWS))
    random, step = np.random.default_rng(SEED), max(CELLS_AT_ONCE // side**2, 1)
    spectra = np.empty((draws, count))
    for start in range(0, draws, step):
        checkpoint(start / draws)
        noise = _noise(random, shares, freedom, min(step, draws - start))
        spectra[start : start + step] = np.linalg.eigvalsh(noise)[:, ::-1][:, :count]
    if draws >= ENOUGH_FOR_PERCENTILE:
        return np.quantile(spectra, PERCENTILE, axis=0)
    from scipy.special import stdtrit

    # Large matrices vary so little that a few draws and Student's prediction bound will do.
    margin = stdtrit(draws - 1, PERCENTILE) * np.sqrt(1 + 1 / draws)
    return spectra.mean(axis=0) + margin * spectra.std(axis=0, ddof=1)


def _limiting_shares(features: int, freedom: int) -> Floats:
    """For a large table of equal variances, the Marchenko-Pastur law gives what a simulation would."""
    short, long = sorted((features, freedom))
    root = np.sqrt((short - 2) / long)  # less 2, as exactly equal variances spread the eigenvalues less
    angles = np.linspace(0, np.pi, 20 * short, endpoint=False)
    values = 1 + root**2 + 2 * root * np.cos(angles)  # from the largest eigenvalue down
    above = np.cumsum(np.sin(angles) ** 2 / values)  # in proportion to how many exceed each value
    ranks = np.arange(1, short + 1)
    means = np.interp((ranks - 0.75) / short, above / above[-1], values)
    # The largest varies by the Tracy-Widom law, and each later one by less.
    spread = (root * (long * (1 + root)) ** 2) ** (-1 / 3)
    return means / short * (1 + TRACY_WIDOM_MARGIN * spread / ranks ** (1 / 4))


def _noise(random: np.random.Generator, shares: Floats, freedom: int, draws: int) -> Floats:
    """Matrices of the table's short side, with the eigenvalues of unrelated features' covariance."""
    if len(shares) <= freedom:
        lines = _with_variances(_wishart_roots(random, len(shares), freedom, draws), shares)
        return lines @ lines.mT
    # Wide data: draw the strongest features, and many weaker ones as one Wishart of equal mean and spread.
    strong, weak = np.split(shares, [freedom if len(shares) > 4 * freedom else len(shares)])
    lines = _with_variances(random.standard_normal((draws, len(strong), freedom)), strong)
    grams = lines.mT @ lines
    if weak.any():
        like_equal = 1 / np.sum((weak / weak.sum()) ** 2) * (freedom + 2) / freedom
        roots = _wishart_roots(random, freedom, max(like_equal, freedom), draws)
        grams += roots @ roots.mT * (weak.sum() / np.sum(roots**2, axis=(1, 2), keepdims=True))
    return grams


def _wishart_roots(random: np.random.Generator, size: int, freedom: float, draws: int) -> Floats:
    """Bartlett's triangles, whose cross-products are those of `freedom` rows of normal noise."""
    roots, freedoms = np.empty((draws, size, size)), freedom - np.arange(size)
    for root in roots:  # one by one, so that the size of a batch does not change the advice
        random.standard_normal(out=root)
        np.fill_diagonal(root, np.sqrt(random.chisquare(freedoms)))
    return np.tril(roots)


def _with_variances(lines: Floats, variances: Floats) -> Floats:
    return lines * np.sqrt(variances / np.vecdot(lines, lines))[..., None]
