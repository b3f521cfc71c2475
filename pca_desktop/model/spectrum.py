"""The eigenvalues and eigenvectors of a fit, and what is known of the rest without them."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from pca_desktop.core.arrays import Floats

SIGN_TIE = 1e-9


class Residual(NamedTuple):
    """The eigenvalues that are not kept: their sum, and the sums of their squared and cubed shares of it."""

    variance: float
    squares: float
    cubes: float


class Spectrum(ABC):
    """Ask for no more than is needed, as a large table's later eigenpairs are found only on demand.

    Null components do not count, so an answer may be shorter than asked. A `count` of None asks for all.
    """

    total: float  # the sum of all eigenvalues, which is that of the analysed features' variances

    @property
    @abstractmethod
    def size(self) -> int:
        """How many components there can be. It is quick, and may count null ones not yet come upon."""

    @abstractmethod
    def eigenvalues(self, count: int | None = None) -> Floats:
        """The largest so many, largest first."""

    @abstractmethod
    def eigenvectors(self, count: int | None = None) -> Floats:
        """[component][feature], of unit length, each with its largest entry positive."""

    @property
    def rank(self) -> int:
        """How many components there are, which takes all eigenvalues."""
        return len(self.eigenvalues())

    @property
    def at_hand(self) -> int:
        """How many eigenvalues can be had with no work, even on the window's thread."""
        return self.size

    def shares(self, count: int | None = None) -> Floats:
        """Of the total variance."""
        return self.eigenvalues(count) / self.total

    def count_for(self, share: float, most: int | None = None) -> int:
        """The fewest components that explain this share of the variance, or `most` if that is fewer."""
        cumulative = np.cumsum(self.shares(most))
        return min(int(np.searchsorted(cumulative, share - 1e-12)) + 1, len(cumulative))

    def count_above(self, shares: Floats) -> int:
        """How many leading components each explain more than their own of these shares of the variance."""
        found = self.shares(len(shares))
        return int(np.logical_and.accumulate(found > shares[: len(found)]).sum())

    def has_more_than(self, count: int) -> bool:
        return len(self.eigenvalues(count + 1)) > count

    def affordable(self, kept: int) -> int:
        """How many eigenvalues a scree plot or a table can show without a long wait."""
        return self.size

    def residual(self, kept: int) -> Residual | None:
        """None if every component is kept."""
        rest = self.eigenvalues()[kept:]
        if not len(rest):
            return None
        shares = rest / rest.sum()
        return Residual(float(rest.sum()), float(np.sum(shares**2)), float(np.sum(shares**3)))


class WholeSpectrum(Spectrum):
    """Every eigenvalue is known. `unsigned(count)` gives the first eigenvectors, facing either way."""

    def __init__(self, eigenvalues: Floats, unsigned: Callable[[int], Floats]) -> None:
        @lru_cache(maxsize=2)
        def signed(count: int) -> Floats:
            vectors = unsigned(count)
            return vectors * largest_entry_signs(vectors)[:, None]

        self.total = float(eigenvalues.sum())
        self._eigenvalues = eigenvalues
        self._signed = signed

    @property
    def size(self) -> int:
        return len(self._eigenvalues)

    def eigenvalues(self, count: int | None = None) -> Floats:
        return self._eigenvalues[:count]

    def eigenvectors(self, count: int | None = None) -> Floats:
        return self._signed(len(self.eigenvalues(count)))


def largest_entry_signs(vectors: Floats) -> Floats:
    """The sign of each line's largest entry. Among near ties the first decides, so row order cannot."""
    tied = np.maximum(vectors.max(axis=1), -vectors.min(axis=1))[:, None] * (1 - SIGN_TIE)
    deciding = ((vectors >= tied) | (vectors <= -tied)).argmax(axis=1)
    return np.where(vectors[np.arange(len(vectors)), deciding] < 0, -1.0, 1.0)
