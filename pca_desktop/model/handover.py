"""The settings for what is handed over: the ranking, and the sections of the report."""

from collections.abc import Mapping
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Handover:
    rank_within: str | None = None

    def renamed(self, new_names: Mapping[str, str]) -> "Handover":
        return replace(
            self, rank_within=self.rank_within and new_names.get(self.rank_within, self.rank_within)
        )
