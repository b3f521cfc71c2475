"""Table edits: the replayable steps from the source table to the one that is analysed."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import ClassVar, Self

from pca_desktop.core.arrays import Ints
from pca_desktop.core.messages import Message
from pca_desktop.core.progress import checkpoint
from pca_desktop.table.table import Table


class TableEdit(ABC):
    """A frozen dataclass that holds a decision, never the means to decide it again.

    Projects save its fields under `tag` and replay it, so what it does to a table must never change.
    """

    tag: ClassVar[str]

    @abstractmethod
    def apply(self, table: Table) -> Table:
        """The edited table. Whatever it leaves out is named in the new table's notes."""

    @abstractmethod
    def label(self) -> Message:
        """A short phrase, such as "samples in columns"."""

    def renames(self) -> Mapping[str, str]:
        """The new name of each column that it renames, so that settings can follow."""
        return {}

    def following_rows(self, places: Ints, row_count: int) -> Self:
        """The same edit after a reload put each row of its table at `places`, or nowhere (-1)."""
        return self


def edited(table: Table, edits: Iterable[TableEdit]) -> Table:
    """The table after these further edits."""
    for edit in edits:
        checkpoint()
        table = replace(edit.apply(table), step=(table, edit))
    return table
