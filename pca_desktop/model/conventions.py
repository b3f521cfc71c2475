"""How other tools present the same fit."""

from dataclasses import dataclass

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import Message
from pca_desktop.model.choices import Convention, Scaling
from pca_desktop.model.spectrum import SIGN_TIE, largest_entry_signs


@dataclass(frozen=True)
class ToolStyle:
    name_pattern: str
    sign_caveat: Message
    standardises_by_n: bool = False
    eigenvalues_by_n: bool = False
    unit_variance_scores: bool = False
    entries_sum_positive: bool = False
    sums_squared_structure: bool = False  # for a rotated component's variance, though correlated ones overlap

    def divisor_factors(self, rows: int, scaling: Scaling) -> tuple[float, float]:
        """What its divisors make of the variance of our scores, and of our eigenvalues."""
        by_n = (rows - 1) / rows if rows else 1
        score_factor = 1 / by_n if self.standardises_by_n and scaling is Scaling.STANDARD else 1
        return score_factor, score_factor * (by_n if self.eigenvalues_by_n else 1)

    def signs(self, vectors: Floats) -> Floats:
        signs, sums = largest_entry_signs(vectors), vectors.sum(axis=1)
        decided = self.entries_sum_positive & (np.abs(sums) > SIGN_TIE * np.abs(vectors).max(axis=1))
        return np.where(decided, np.sign(sums), signs)


TOOL_STYLES = {
    Convention.R: ToolStyle(
        "PC{}", Message("R's signs are arbitrary, so any component may be mirrored there.")
    ),
    Convention.SPSS: ToolStyle(
        "FAC{}_1",
        Message("SPSS does not document its signs, so a component may be mirrored there."),
        unit_variance_scores=True,
        sums_squared_structure=True,
        entries_sum_positive=True,
    ),
    Convention.SCIKIT_LEARN: ToolStyle(
        "pca{zero_based}",
        Message("Signs match scikit-learn 1.5 and later, unless a component's two largest entries tie."),
        standardises_by_n=True,
    ),
    Convention.FACTOMINER: ToolStyle(
        "Dim.{}",
        Message("Signs match FactoMineR, unless a component's entries sum to zero."),
        standardises_by_n=True,
        eigenvalues_by_n=True,
        entries_sum_positive=True,
    ),
}
