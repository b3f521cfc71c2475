"""From a table as it was read to the one that an analyst would use, and an account of each decision."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pca_desktop.core.messages import Message
from pca_desktop.table import meaning
from pca_desktop.table.edit import Question, TableEdit, edited, steps
from pca_desktop.table.shape.header_rows import KeepHeaderRows
from pca_desktop.table.shape.key_columns import decide_split
from pca_desktop.table.shape.long_tables import decide_spread
from pca_desktop.table.shape.matrix import decide_matrix
from pca_desktop.table.shape.name_groups import decide_name_groups
from pca_desktop.table.shape.orientation import decide_turn
from pca_desktop.table.shape.sample_columns import turn_for
from pca_desktop.table.shape.turn import Turn
from pca_desktop.table.table import Table

Rule = Callable[[Table], Sequence[TableEdit]]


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


def decide_layout(source: Table, transpose: bool | None = None) -> list[TableEdit]:
    """Turned as `transpose` says, if given. Otherwise the first rule with anything to say decides."""
    if transpose:
        return [turn_for(source)]
    split = decide_split(source)
    table = edited(source, split)
    rules = (decide_matrix, decide_spread, *([decide_turn] if transpose is None else []))
    return split + next((edits for rule in rules if (edits := rule(table))), [])


def understood(source: Table, layout: Rule = decide_layout, joins: Rule = lambda _: ()) -> Table:
    """The source, laid out, joined to any sample sheet, and with the edits that its cells call for."""
    table = meaning.without_false_rows(source)
    table = edited(table, [edit for edit in layout(table) if edit not in table.edits])
    if table.matrix:
        return table
    if source.origin.header_rows and not any(edit.reshapes for edit in table.edits):
        table = edited(table, [KeepHeaderRows()])
    table = edited(table, joins(table))
    table = edited(table, decide_name_groups(table, is_turned(table)))
    return meaning.decide(table)


def is_turned(table: Table) -> bool:
    return any(isinstance(edit, Turn) for edit in table.edits)


def decisions(table: Table) -> list[Decision]:
    return [
        Decision(edit, edit.phrases(after), after.origin.notes[len(before.origin.notes) :])
        for before, edit, after in steps(table)
    ]
