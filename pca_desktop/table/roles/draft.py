"""The roles so far, which the rules that compare columns read and amend."""

from collections.abc import Sequence
from dataclasses import dataclass

from pca_desktop.table.roles.evidence import ColumnEvidence
from pca_desktop.table.roles.reasons import MEASURED, Verdict
from pca_desktop.table.table import Column, Hint, Role, Table

KNOWN_MEASUREMENTS = frozenset([Hint.MEASURED, Hint.SCORED, Hint.LABELLED])


@dataclass(frozen=True, eq=False)
class Draft:
    """Both mappings are in the table's order, and skip the plain measurements of a very wide table."""

    table: Table
    verdicts: dict[Column, Verdict]
    evidence: dict[Column, ColumnEvidence]  # of the numeric columns

    def having(self, role: Role) -> list[Column]:
        return [column for column, verdict in self.verdicts.items() if verdict.role is role]

    def features(self) -> list[ColumnEvidence]:
        return [it for column, it in self.evidence.items() if self.verdicts[column] == MEASURED]

    def guessable(self) -> list[ColumnEvidence]:
        """The features that nothing is known of but their names and numbers."""
        return [it for it in self.features() if it.column.hints.isdisjoint(KNOWN_MEASUREMENTS)]

    def set_aside(self, found: Sequence[ColumnEvidence], verdict: Verdict) -> None:
        """Unless that would leave too little to analyse: then they are what the user came for."""
        unjudged = len(self.table.columns) - len(self.verdicts)
        if found and unjudged + len(self.features()) - len(found) >= 2:
            self.verdicts.update((it.column, verdict) for it in found)
