"""Table edits: the replayable steps from the source table to the one that is analysed."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from pca_desktop.core.messages import Message
from pca_desktop.core.progress import checkpoint
from pca_desktop.table.editing import noting
from pca_desktop.table.row_set import RowSet
from pca_desktop.table.table import Table


class TableEdit(ABC):
    """A frozen dataclass that holds a decision, never the means to decide it again.

    Projects save its fields under `tag` and replay it, so what it does to a table must never change.
    It names columns, and holds rows by their values or in a `RowSet` field made by `Table.ids_of`.
    """

    tag: ClassVar[str]
    # Whether its rows and columns are other things than before, so that later edits cannot outlive it.
    reshapes: ClassVar[bool] = False

    @abstractmethod
    def apply(self, table: Table) -> Table:
        """The edited table, or a UserError if the edit no longer fits.

        Whatever it leaves out is listed in the `names` of a note.
        """

    @abstractmethod
    def label(self) -> Message:
        """A short phrase, such as "samples in columns"."""

    def phrases(self, edited: Table) -> tuple[Message, ...]:
        """For the line above the plots, given the table that it made."""
        return (self.label(),)

    def renames(self) -> Mapping[str, str]:
        """The new name of each column that it renames, so that settings can follow."""
        return {}

    def for_new_rows(self) -> TableEdit | None:
        """What of it applies to another file's rows that are to be projected. None if it picks rows."""
        return None if self.holds_rows() else self

    def holds_rows(self) -> bool:
        return any(isinstance(value, RowSet) for value in vars(self).values())

    def following_rows(self, follow: Callable[[RowSet], RowSet]) -> Self:
        """The same edit after a reload has moved the rows."""
        record: Any = self
        moved = {name: follow(value) for name, value in vars(self).items() if isinstance(value, RowSet)}
        return replace(record, **moved)


@dataclass(frozen=True)
class Question(TableEdit):
    """A doubt about the reading, kept among the edits until it is answered. It changes no cell."""

    tag = "question"
    text: Message  # "yes" takes the other reading
    adds: tuple[TableEdit, ...] = ()
    removes: tuple[TableEdit, ...] = ()

    def apply(self, table: Table) -> Table:
        return noting(table, self.text)

    def label(self) -> Message:
        return self.text

    def for_new_rows(self) -> None:
        return None


def edited(table: Table, edits: Iterable[TableEdit]) -> Table:
    """The table after these further edits."""
    for edit in edits:
        checkpoint()
        table = edit.apply(table).changed(step=(table, edit))
    return table


def steps(table: Table) -> list[tuple[Table, TableEdit, Table]]:
    """Each edit, between the table that it was given and the one that it made."""
    return [*steps(table.step[0]), (*table.step, table)] if table.step else []
