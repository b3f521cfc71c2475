"""The notes on a sheet's hidden rows and columns, by which the window knows that it has any.

They give places and never names or cells, since notes are saved in projects and exports.
"""

from collections.abc import Sequence
from itertools import groupby

from pca_desktop.core.messages import LISTED_ITEMS, Message
from pca_desktop.table.table import Origin

INCLUDED = Message("hidden rows and columns included")


def left_out_notes(rows: Sequence[int], columns: Sequence[int]) -> tuple[Message, ...]:
    """Both count from 0, and are in order."""
    notes = []
    if columns:
        letters = list(map(_letters, columns))
        notes.append(
            Message("{n} hidden {n:column|columns} left out ({places})", n=len(columns), places=letters)
        )
    if rows:
        stretches = _stretches(rows)
        places = [*stretches[: LISTED_ITEMS - 1], "…"] if len(stretches) > LISTED_ITEMS else stretches
        notes.append(
            Message("{n} hidden or filtered {n:row|rows} left out ({places})", n=len(rows), places=places)
        )
    return tuple(notes)


def has_hidden(origin: Origin) -> bool:
    """Whether `ImportChoices.include_hidden` makes a difference to this table, whichever way it is set."""
    return are_noted(origin.notes)


def are_noted(notes: Sequence[Message]) -> bool:
    """Whether one of the notes tells of hidden rows or columns."""
    templates = {note.template for note in (INCLUDED, *left_out_notes([0], [0]))}
    return any(note.template in templates for note in notes)


def _letters(column: int) -> str:
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _stretches(rows: Sequence[int]) -> list[str]:
    """Like 3, 7–9, counting from 1."""
    stretches = []
    for _, run in groupby(enumerate(rows), lambda pair: pair[1] - pair[0]):
        first, *rest = (row + 1 for _, row in run)
        stretches.append(f"{first}–{rest[-1]}" if rest else str(first))
    return stretches
