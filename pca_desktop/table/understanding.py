"""From a table as it was read to the one that an analyst would use, and an account of each decision."""

from dataclasses import dataclass

from pca_desktop.core.messages import Message
from pca_desktop.table import meaning
from pca_desktop.table.edit import Question, TableEdit, steps
from pca_desktop.table.table import Table


@dataclass(frozen=True)
class Decision:
    """One edit, as the user is told of it."""

    edit: TableEdit
    phrases: tuple[Message, ...]  # for the line above the plots
    notes: tuple[Message, ...]

    @property
    def names(self) -> list[str]:
        """Every row and column that its notes name. Shown as text, a note gives only the first few."""
        return [str(name) for note in self.notes for name in note.arguments.get("names", ())]

    @property
    def is_question(self) -> bool:
        return isinstance(self.edit, Question)


def understood(source: Table) -> Table:
    """The source with the edits that its layout and its cells call for."""
    return meaning.decide(meaning.without_false_rows(source))


def decisions(table: Table) -> list[Decision]:
    return [
        Decision(edit, edit.phrases(after), after.origin.notes[len(before.origin.notes) :])
        for before, edit, after in steps(table)
    ]
