"""The roles so far, which the rules that compare columns read and amend."""

from dataclasses import dataclass

from pca_desktop.table.roles.evidence import ColumnEvidence
from pca_desktop.table.roles.reasons import MEASURED, Verdict
from pca_desktop.table.table import Column, Role, Table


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
