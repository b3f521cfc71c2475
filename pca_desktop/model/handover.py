"""The settings for what is handed over: the ranking, and the sections of the report."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum


class Composite(StrEnum):
    PRINCIPAL = "principal"  # the unrotated scores, weighted by their eigenvalues
    FACTOR = "factor"  # the rotated scores at variance 1, weighted by their rotated variances


@dataclass(frozen=True)
class Handover:
    """A section that is neither ticked nor unticked follows the kind of table and the work done."""

    composite: Composite | None = None  # None until the user asks for a ranking
    rank_within: str | None = None  # the column within whose values the ranks count
    ticked: frozenset[str] = frozenset()
    unticked: frozenset[str] = frozenset()

    def with_section(self, name: str, wanted: bool) -> Handover:
        if wanted:
            return replace(self, ticked=self.ticked | {name}, unticked=self.unticked - {name})
        return replace(self, ticked=self.ticked - {name}, unticked=self.unticked | {name})

    def with_default_sections(self) -> Handover:
        return replace(self, ticked=frozenset(), unticked=frozenset())

    def renamed(self, new_names: Mapping[str, str]) -> Handover:
        return replace(
            self, rank_within=self.rank_within and new_names.get(self.rank_within, self.rank_within)
        )
