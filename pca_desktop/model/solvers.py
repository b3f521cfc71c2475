"""From the moments to the spectrum, by the way that suits the table's shape and units."""

from collections.abc import Callable

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import UserError
from pca_desktop.core.progress import checkpoint
from pca_desktop.model.moments import Moments
from pca_desktop.model.spectrum import Spectrum, WholeSpectrum

LARGEST_DEVIATION = 1e152  # beyond it and its inverse, a variance does not fit in a float
UNEVEN_SPREADS = 0.01  # the least deviation over the greatest
TRUSTED_RANGE = 1e-7  # an eigenvalue this far below the first still has about nine good digits

Eigenpairs = tuple[Floats, Callable[[int], Floats]]  # all eigenvalues, and the first so many eigenvectors


def decompose(moments: Moments, deviation: Floats) -> Spectrum:
    """The spectrum of features that correlate as in `moments`, and have these standard deviations."""
    unit = deviation.max()  # working in this unit keeps squares of huge or tiny values in range
    if not 1 / LARGEST_DEVIATION < unit < LARGEST_DEVIATION:
        raise UserError("These values are too large or too small to analyse unscaled. Standardise them.")
    spreads = deviation / unit
    solve = _by_covariance if moments.wide is None else _by_gram
    eigenvalues, eigenvectors = solve(moments, spreads)
    may_have_lost_some = len(eigenvalues) < moments.most_components or eigenvalues[-1] < TRUSTED_RANGE
    if may_have_lost_some and spreads.min() < UNEVEN_SPREADS:
        eigenvalues, eigenvectors = _by_square_root(moments, spreads)
    return WholeSpectrum(eigenvalues * unit**2, eigenvectors)


def non_null_eigenpairs(symmetric: Floats, moments: Moments) -> tuple[Floats, Floats]:
    """Eigenvalues, largest first, and their eigenvectors one to a line, without rounding noise."""
    values, vectors = _eigenpairs(symmetric)
    long_side = max(moments.row_count, len(moments.mean))
    noise = values[0] * min(long_side * np.finfo(float).eps, 1e-12)
    rank = min(int(np.count_nonzero(values >= noise)), moments.most_components)
    return values[:rank].copy(), vectors[:rank].copy()


def _eigenpairs(symmetric: Floats) -> tuple[Floats, Floats]:
    values, vectors = np.linalg.eigh(symmetric)
    return values[::-1], vectors.T[::-1]


def _by_covariance(moments: Moments, spreads: Floats) -> Eigenpairs:
    assert moments.correlation is not None
    covariance = moments.correlation * np.outer(spreads, spreads)
    values, vectors = non_null_eigenpairs(covariance, moments)
    return values, lambda count: vectors[:count]


def _by_gram(moments: Moments, spreads: Floats) -> Eigenpairs:
    """With more features than rows, the rows' small Gram matrix has the same eigenvalues."""
    wide = moments.wide
    assert wide is not None
    values, row_vectors = non_null_eigenpairs(wide.gram(spreads), moments)

    def eigenvectors(count: int) -> Floats:
        return wide.combined(row_vectors[:count] / np.sqrt(values[:count, None])) * spreads

    return values, eigenvectors


def _by_square_root(moments: Moments, spreads: Floats) -> Eigenpairs:
    """For spreads that differ by many powers of ten, where the covariance matrix rounds the small away.

    The rank is that of the correlations. Their square root is scaled, and its components are peeled off a
    few powers of ten at a time, so that each is found among others of its own size.
    """
    unit_values, unit_vectors = (_by_covariance if moments.wide is None else _by_gram)(
        moments, np.ones_like(spreads)
    )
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
