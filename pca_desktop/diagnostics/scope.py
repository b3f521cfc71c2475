"""Which fits a diagnostic holds for. Where it does not hold, it gives a reason and no number."""

from pca_desktop.core.messages import Message
from pca_desktop.model.analysis import Analysis, Trait

REASONS = {
    Trait.NO_ROWS: Message("Not defined for a correlation or covariance matrix, which has no rows."),
    Trait.CATEGORIES: Message("Not defined with categorical features."),
    Trait.WEIGHTS: Message("Not defined with row weights."),
}


class Scope:
    def __init__(self, *excluded: Trait) -> None:
        self._excluded = frozenset(excluded)

    def covers(self, analysis: Analysis) -> bool:
        return not self._excluded & analysis.traits

    def obstacle(self, analysis: Analysis) -> Message | None:
        """Why the diagnostic does not hold for this analysis, if it does not."""
        barred = self._excluded & analysis.traits
        return next((reason for trait, reason in REASONS.items() if trait in barred), None)


ANY_FIT = Scope()
ROWS = Scope(Trait.NO_ROWS)
NUMBERS = Scope(Trait.CATEGORIES)
ROWS_OF_NUMBERS = Scope(Trait.NO_ROWS, Trait.CATEGORIES)
