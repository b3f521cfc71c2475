"""From the moments to the spectrum, by the way that suits the table's shape and units."""

from collections.abc import Callable
from functools import partial

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.progress import checkpoint
from pca_desktop.model.covariance import LARGEST_DEVIATION, TRUSTED_RANGE, Covariance
from pca_desktop.model.limits import check_memory
from pca_desktop.model.moments import Moments
from pca_desktop.model.spectrum import Spectrum, WholeSpectrum
lazy from pca_desktop.model.leading import LeadingSpectrum

UNEVEN_SPREADS = 0.01  # the least deviation over the greatest
EIGH_COPIES = 4  # of the matrix: its input, its eigenvectors and twice as much to work in
LARGE_SIDE = 500  # from here on, a few eigenpairs cost much less than all

Eigenpairs = tuple[Floats, Callable[[int], Floats]]  # all eigenvalues, and the first so many eigenvectors


def decompose(moments: Moments, deviation: Floats) -> Spectrum:
    """The spectrum of features that correlate as in `moments`, and have these standard deviations."""
    covariance = Covariance(moments, deviation)
    if covariance.side >= LARGE_SIDE:
        return LeadingSpectrum(covariance, partial(_whole_spectrum, covariance))
    return _whole_spectrum(covariance)


def non_null_eigenpairs(symmetric: Floats, moments: Moments) -> tuple[Floats, Floats]:
    """Eigenvalues, largest first, and their eigenvectors one to a line, without rounding noise."""
    values, vectors = _eigenpairs(symmetric)
    long_side = max(moments.row_count, len(moments.mean))
    noise = values[0] * min(long_side * np.finfo(float).eps, 1e-12)
    rank = min(int(np.count_nonzero(values >= noise)), moments.most_components)
    return values[:rank].copy(), vectors[:rank].copy()


def _eigenpairs(symmetric: Floats) -> tuple[Floats, Floats]:
    check_memory(EIGH_COPIES * symmetric.size)
    values, vectors = np.linalg.eigh(symmetric)
    return values[::-1], vectors.T[::-1]


def _whole_spectrum(covariance: Covariance) -> Spectrum:
    eigenvalues, eigenvectors = _by_eigh(covariance)
    may_have_lost_some = (
        len(eigenvalues) < covariance.moments.most_components or eigenvalues[-1] < TRUSTED_RANGE
    )
    if may_have_lost_some and covariance.spreads.min() < UNEVEN_SPREADS:
        eigenvalues, eigenvectors = _by_square_root(covariance.moments, covariance.spreads)
    return WholeSpectrum(eigenvalues * covariance.unit**2, eigenvectors)


def _by_eigh(covariance: Covariance) -> Eigenpairs:
    values, vectors = non_null_eigenpairs(covariance.matrix, covariance.moments)
    return values, lambda count: covariance.eigenvectors(values[:count], vectors[:count])


def _by_square_root(moments: Moments, spreads: Floats) -> Eigenpairs:
    """For spreads that differ by many powers of ten, where the covariance matrix rounds the small away.

    The rank is that of the correlations. Their square root is scaled, and its components are peeled off a
    few powers of ten at a time, so that each is found among others of its own size.
    """
    unit_values, unit_vectors = _by_eigh(Covariance(moments, np.ones_like(spreads)))
    rest = np.sqrt(unit_values)[:, None] * unit_vectors(len(unit_values)) * spreads
    lengths = np.empty(0)
    vectors = np.empty((0, len(spreads)))
    while len(rest) and (size := np.abs(rest).max()) > 1 / LARGEST_DEVIATION:
        checkpoint()
        values, rotation = _eigenpairs((rest / size) @ (rest / size).T)
        clear = values > TRUSTED_RANGE * values[0]
        rest = rotation @ rest
        new_lengths = np.sqrt(values[clear]) * size
        lengths = np.append(lengths, new_lengths)
        vectors = np.vstack([vectors, rest[clear] / new_lengths[:, None]])
        rest = rest[~clear]
        for _ in range(3):  # each pass leaves a trace of the large ones, sixteen digits smaller
            rest -= rest @ vectors.T @ vectors
    return lengths**2, lambda count: vectors[:count]
