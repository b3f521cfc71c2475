"""How other tools present the same fit."""

from dataclasses import dataclass

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import Message
from pca_desktop.model.pca import SIGN_TIE, largest_entry_signs
from pca_desktop.model.recipe import Convention


@dataclass(frozen=True)
class Presentation:
    name_pattern: str
    sign_caveat: Message
    standardises_by_n: bool = False
    eigenvalues_by_n: bool = False
    unit_variance_scores: bool = False
    entries_sum_positive: bool = False

    def signs(self, vectors: Floats) -> Floats:
        signs, sums = largest_entry_signs(vectors), vectors.sum(axis=1)
        decided = self.entries_sum_positive & (np.abs(sums) > SIGN_TIE * np.abs(vectors).max(axis=1))
        return np.where(decided, np.sign(sums), signs)


PRESENTATIONS = {
    Convention.R: Presentation(
        "PC{}", Message("R's signs are arbitrary, so any component may be mirrored there.")
    ),
    Convention.SPSS: Presentation(
        "FAC{}_1",
        Message("SPSS does not document its signs, so a component may be mirrored there."),
        unit_variance_scores=True,
        entries_sum_positive=True,
    ),
    Convention.SCIKIT_LEARN: Presentation(
        "pca{zero_based}",
        Message("Signs match scikit-learn 1.5 and later, unless a component's two largest entries tie."),
        standardises_by_n=True,
    ),
    Convention.FACTOMINER: Presentation(
        "Dim.{}",
        Message("Signs match FactoMineR, unless a component's entries sum to zero."),
        standardises_by_n=True,
        eigenvalues_by_n=True,
        entries_sum_positive=True,
    ),
}
