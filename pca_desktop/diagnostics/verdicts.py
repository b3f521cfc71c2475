"""Whether each row lies inside the model's limits of T² and Q, at the recipe's confidence."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.diagnostics.outliers import Distances, Limits, distances, limits
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.data import Data
from pca_desktop.table.table import Categories

WORDS = "inside", "outside"  # programs read these, so they are never translated


@dataclass(frozen=True, eq=False)
class Verdicts:
    distances: Distances
    limits: Limits

    @cached_property
    def ratios(self) -> Floats:
        """[T², Q][row]: each distance over its limit. NaN where either is not defined."""
        pairs = (self.distances.t2, self.limits.t2), (self.distances.q, self.limits.q)
        return np.array([distance / (limit or np.nan) for distance, limit in pairs])

    @cached_property
    def excess(self) -> Floats:
        """[row]: the greater of its two ratios."""
        return np.fmax(*self.ratios)

    @property
    def judged(self) -> Mask:
        return ~np.isnan(self.excess)

    @property
    def outside(self) -> Mask:
        return self.excess > 1

    def worst_first(self, among: Mask) -> Ints:
        """These rows, with those that have no verdict last."""
        rows = np.flatnonzero(among)
        return rows[np.argsort(-self.excess[rows], kind="stable")]

    def as_words(self) -> Categories:
        return Categories(np.where(self.judged, self.outside, -1).astype(np.int32), np.array(WORDS, object))


def verdicts(analysis: Analysis, data: Data | None = None) -> Verdicts:
    """Of the fitted rows; or of other `data`, such as `analysis.new_rows(table)`, by the limits for those."""
    confidence = analysis.recipe.checking.confidence
    return Verdicts(distances(analysis, data), limits(analysis, confidence, new_rows=data is not None))
