"""Parallel analysis (Horn's test): the eigenvalues of unrelated features with the same variances."""

from weakref import WeakKeyDictionary

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.parallel import in_order
from pca_desktop.core.progress import checkpoint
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


def noise_shares(fit: Fit) -> Floats:
    """The share of the variance that each component of noise stays below, 19 times in 20."""
    if fit not in _simulated:
        _simulated[fit] = _simulate(fit)
    return _simulated[fit]


def parallel_count(fit: Fit) -> int:
    """How many leading components beat noise, which may be none. A long table seldom needs the simulation."""
    shares = fit.dimension_shares
    # Noise moves the square root of each sorted variance by less than this part of it.
    reach = (np.sqrt(len(shares)) + 6) / np.sqrt(fit.moments.row_count - 1)
    if reach < 1 and not _follows_limiting_law(shares, fit.moments.most_components):
        fewest = fit.spectrum.count_above(shares * (1 + reach) ** 2)
        if fewest == fit.spectrum.count_above(shares[: fewest + 1] * (1 - reach) ** 2):
            return fewest
    return fit.spectrum.count_above(noise_shares(fit) * TIE)


def _follows_limiting_law(shares: Floats, side: int) -> bool:
    """Whether the table is large and its sorted variances are equal, so that a formula will do."""
    return side >= LARGE_SIDE and shares[0] < shares[-1] * TIE


def _simulate(fit: Fit) -> Floats:
    shares, freedom = fit.dimension_shares, fit.moments.row_count - 1
    side = min(len(shares), freedom)
    count = min(side, fit.moments.most_components)
    if _follows_limiting_law(shares, side):
        return _limiting_shares(len(shares), freedom)[:count]

    draws = int(np.clip(CELL_BUDGET // side**2, FEWEST_DRAWS, MOST_DRAWS))
    random, step = np.random.default_rng(SEED), max(CELLS_AT_ONCE // side**2, 1)
    batches = (_noise(random, shares, freedom, min(step, draws - start)) for start in range(0, draws, step))
    spectra = np.empty((draws, count))
    # Large matrices come one at a time, to save memory.
    solved = in_order(np.linalg.eigvalsh, batches) if step > 1 else map(np.linalg.eigvalsh, batches)
    for start, values in zip(range(0, draws, step), solved, strict=True):
        checkpoint(start / draws)
        spectra[start : start + step] = values[:, ::-1][:, :count]
    if draws >= ENOUGH_FOR_PERCENTILE:
        return np.quantile(spectra, PERCENTILE, axis=0)
    # Large matrices vary so little that a few draws and Student's prediction bound will do.
    margin = _student_quantile(draws - 1) * np.sqrt(1 + 1 / draws)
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
        roots = _wishart_roots(random, freedom, max(float(like_equal), freedom), draws)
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


def _student_quantile(freedom: int) -> float:
    """Student's t at PERCENTILE. The angle arctan(t / sqrt(freedom)) has density cos^(freedom - 1)."""
    edges = np.linspace(-np.pi / 2, np.pi / 2, 20_001)
    below = np.cumsum(np.cos((edges[1:] + edges[:-1]) / 2) ** (freedom - 1))
    return float(np.sqrt(freedom) * np.tan(np.interp(PERCENTILE, below / below[-1], edges[1:])))
