"""The spectrum of a large table, whose eigenpairs are found only as far as they are asked for."""

from collections.abc import Callable, Iterator
from threading import Lock

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.model.covariance import TRUSTED_RANGE, Covariance
from pca_desktop.model.krylov import BLOCK, Krylov, RitzPairs
from pca_desktop.model.spectrum import Residual, Spectrum, largest_entry_signs
from pca_desktop.model.unit_lines import products

# The error allowed, over the eigenvalue. A value's own error is about the square of it.
FOR_VALUES, FOR_VECTORS = 1e-6, 1e-10
ROUNDING = 1e-14  # of the first eigenvalue: no error gets smaller
TIED = 1e-6
FEWEST_STEPS_TO_RULE_OUT = 5  # before that, a larger eigenvalue may not have shown itself
CHEAP_TO_SHOW = 12


class LeadingSpectrum(Spectrum):
    """It answers as the whole spectrum would, and turns to `solve_whole` when that is surer or quicker.

    What it has once given out never changes, so results that were made at different times agree.
    """

    def __init__(self, covariance: Covariance, solve_whole: Callable[[], Spectrum]) -> None:
        self.total = covariance.total
        self._covariance = covariance
        self._solve_whole = solve_whole
        self._krylov = Krylov(covariance.multiply, covariance.side)
        self._whole: Spectrum | None = None
        self._values: Floats = np.empty(0)
        self._vectors: Floats = np.empty((0, len(covariance.spreads)))
        self._working = Lock()  # what is already known can be read without it

    @property
    def size(self) -> int:
        return self._whole.size if self._whole else self._covariance.moments.most_components

    @property
    def at_hand(self) -> int:
        return len(self._values)

    def affordable(self, kept: int) -> int:
        return min(max(CHEAP_TO_SHOW, kept + 2), self.size)

    def eigenvalues(self, count: int | None = None) -> Floats:
        count = self.size if count is None else min(count, self.size)
        if count > len(self._values):
            with self._working:
                self._find(count, FOR_VALUES, lambda: len(self._values))
        return self._values[:count]

    def eigenvectors(self, count: int | None = None) -> Floats:
        count = self.size if count is None else min(count, self.size)
        if count > len(self._vectors):
            with self._working:
                self._find(count, FOR_VECTORS, lambda: len(self._vectors))
        return self._vectors[:count]

    def count_for(self, share: float, most: int | None = None) -> int:
        most = min(most or self.size, self.size)
        count = max(min(len(self._values), most), 1)
        while count < most and (missing := share - self.shares(count).sum()) > 1e-12:
            # No later eigenvalue exceeds the last one found, so at least this many more are needed.
            count = min(count + int(np.ceil(missing / self.shares(count)[-1])), most, self.size)
            most = min(most, self.size)
        return super().count_for(share, count)

    def count_above(self, shares: Floats) -> int:
        """Ritz values settle that long before they are exact: they lie below the truth, and near it."""
        with self._working:
            for pairs in self._attempts():
                count = min(len(pairs.values), len(shares))
                limits = shares[:count] * self.total / self._covariance.unit**2
                above = int(np.logical_and.accumulate(pairs.values[:count] > limits).sum())
                if above == len(shares):
                    return above
                is_ripe = len(pairs.values) >= FEWEST_STEPS_TO_RULE_OUT * BLOCK + 2 * above
                if is_ripe and pairs.values[above] + 2 * pairs.errors[above] < limits[above]:
                    if _may_hide_ties(pairs.values[:above]):
                        break
                    return above
            return self._whole_spectrum().count_above(shares)

    def has_more_than(self, count: int) -> bool:
        return 1 - float(self.shares(count).sum()) > TRUSTED_RANGE or super().has_more_than(count)

    def residual(self, kept: int) -> Residual | None:
        """The traces of the powers of what the kept components leave, which need no further eigenvalue."""
        variance = self.total - float(self.eigenvalues(kept).sum())
        if self._whole or variance < 1e-4 * self.total:  # too much would cancel
            return super().residual(kept)
        rest = self._covariance.matrix_without(self.eigenvalues(kept), self.eigenvectors(kept))
        rest /= variance / self._covariance.unit**2
        return Residual(variance, float(np.vdot(rest, rest)), float(np.vdot(products(rest), rest)))

    def _find(self, count: int, tolerance: float, known: Callable[[], int]) -> None:
        if count <= known():  # another thread found them meanwhile
            return
        with_vectors = tolerance == FOR_VECTORS
        for pairs in self._attempts() if count <= self._covariance.side // 12 else ():
            found = _converged(pairs, tolerance)
            if found < count:
                continue
            if pairs.values[count - 1] < TRUSTED_RANGE * pairs.values[0] or _may_hide_ties(
                pairs.values[:found]
            ):
                break
            found = min(found, int(np.count_nonzero(pairs.values >= TRUSTED_RANGE * pairs.values[0])))
            self._values = _extended(self._values, pairs.values[:found] * self._covariance.unit**2)
            if with_vectors:
                vectors = self._covariance.eigenvectors(pairs.values[:found], pairs.vectors(found))
                self._vectors = _extended(self._vectors, vectors * largest_entry_signs(vectors)[:, None])
            return
        whole = self._whole_spectrum()
        self._values = _extended(self._values, whole.eigenvalues())
        if with_vectors:
            self._vectors = _extended(self._vectors, whole.eigenvectors(count))

    def _attempts(self) -> Iterator[RitzPairs]:
        """Ever better Ritz pairs, until the basis is so large that solving the whole matrix costs less."""
        while self._whole is None and len(self._krylov.pairs.values) < self._covariance.side // 2:
            if len(self._krylov.pairs.values):
                yield self._krylov.pairs
            self._krylov.grow()

    def _whole_spectrum(self) -> Spectrum:
        self._whole = self._whole or self._solve_whole()
        return self._whole


def _converged(pairs: RitzPairs, tolerance: float) -> int:
    """How many leading pairs are exact, not counting any that tie with the next one, which is not."""
    exact = pairs.errors <= np.maximum(tolerance * pairs.values, ROUNDING * pairs.values[0])
    count = min(int(np.logical_and.accumulate(exact).sum()), len(exact) - BLOCK)
    while count > 0 and pairs.values[count - 1] - pairs.values[count] < TIED * pairs.values[count]:
        count -= 1
    return count


def _may_hide_ties(values: Floats) -> bool:
    """A block finds no more copies of one eigenvalue than it has vectors."""
    first, last = values[: max(len(values) - BLOCK + 1, 0)], values[BLOCK - 1 :]
    return bool((first - last < TIED * first).any())


def _extended(known: Floats, found: Floats) -> Floats:
    return np.concatenate([known, found[len(known) :]])
