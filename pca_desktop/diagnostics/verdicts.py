"""Whether each row lies inside the model's limits of T² and Q, at the recipe's confidence."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.diagnostics.outliers import Distances, Limits, distances, limits
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.data import Data
from pca_desktop.model.new_rows import label_of_new_rows, name_of_row
from pca_desktop.table.table import Categories, Column, Table

WORDS = "inside", "outside"  # programs read these, so they are never translated


@dataclass(frozen=True, eq=False)
class Verdicts:
    """Over the rows of `table`, which is the model's own or one of new rows."""

    analysis: Analysis
    table: Table
    data: Data | None  # the new rows as prepared; None for the fitted ones
    label: Column | None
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

    @cached_property
    def outside(self) -> Mask:
        return self.excess > 1

    @cached_property
    def worst(self) -> Ints:
        """The rows that are outside, furthest first."""
        rows = np.flatnonzero(self.outside)
        return rows[np.argsort(-self.excess[rows], kind="stable")]

    def row_name(self, row: int) -> str:
        return name_of_row(self.label, row)

    def as_words(self) -> Categories:
        return Categories(np.where(self.judged, self.outside, -1).astype(np.int32), np.array(WORDS, object))


def verdicts(analysis: Analysis, new_rows: Table | None = None) -> Verdicts:
    """Of the fitted rows; or of new rows, by the wider limits that hold for those."""
    limit = limits(analysis, analysis.recipe.checking.confidence, new_rows=new_rows is not None)
    if new_rows is None:
        label = analysis.table.by_name.get(analysis.recipe.label or "")
        return Verdicts(analysis, analysis.table, None, label, distances(analysis), limit)
    data = analysis.new_rows(new_rows)
    label = label_of_new_rows(new_rows, analysis.recipe)
    return Verdicts(analysis, new_rows, data, label, distances(analysis, data), limit)
