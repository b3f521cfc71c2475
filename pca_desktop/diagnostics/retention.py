"""How many components are worth keeping."""

from dataclasses import dataclass

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.model import noise
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.noise import TIE, noise_shares


@dataclass(frozen=True, eq=False)
class Parallel:
    thresholds: Floats  # one for each of `components.eigenvalues`, on their scale
    count: int  # of leading components above their thresholds; may be 0


def above_mean(analysis: Analysis) -> int:
    """Kaiser's rule: the eigenvalues above the mean variance of a feature, which is 1 when standardised."""
    spectrum = analysis.spectrum
    return spectrum.count_above(np.full(spectrum.size, TIE / len(analysis.fit.dimension_shares)))


def parallel_analysis(analysis: Analysis) -> Parallel | None:
    """Horn's test: compare each eigenvalue with those of unrelated features that have the same variances.

    None for a correlation matrix of unknown sample size.
    """
    if not analysis.used_count:
        return None
    thresholds = noise_shares(analysis.fit)[: analysis.spectrum.size] * analysis.components.total_variance
    return Parallel(thresholds, noise.parallel_count(analysis.fit))


def parallel_count(analysis: Analysis) -> int | None:
    """Just the count, which on a long table seldom needs the simulation."""
    return noise.parallel_count(analysis.fit) if analysis.used_count else None


def beats_noise(analysis: Analysis) -> bool:
    """Whether parallel analysis finds any structure. Plain cases need no simulation."""
    fit = analysis.fit
    if not analysis.used_count:
        return True
    largest, freedom = fit.dimension_shares[0], analysis.used_count - 1
    # Noise's first eigenvalue is rarely more than (sqrt(largest) + sqrt(total / freedom))², plus a margin.
    if np.sqrt(fit.spectrum.shares(1)[0]) > np.sqrt(largest) * (1 + 2 / np.sqrt(freedom)) + 1 / np.sqrt(
        freedom
    ):
        return True
    parallel = parallel_analysis(analysis)
    assert parallel is not None
    # Unscaled, one large unrelated feature can come first, with real structure behind it.
    return parallel.count > 0 or bool(
        np.any(analysis.components.eigenvalues(5) > 1.2 * parallel.thresholds[:5])
    )
