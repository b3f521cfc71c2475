"""The list that names every column and row that is not analysed, however many there are."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate
from typing import Any

import numpy as np

from pca_desktop.core.messages import Message, tr
from pca_desktop.model.analysis import Analysis
from pca_desktop.project.editing import with_replaced_edit
from pca_desktop.results.descriptions import ROLES
from pca_desktop.session.roles import is_category
from pca_desktop.table.edit import steps
from pca_desktop.table.shape.name_groups import GroupsFromNames
from pca_desktop.table.shape.row_filter import FilterRows
from pca_desktop.table.shape.sample_sheet import JoinSampleSheet
from pca_desktop.table.shape.turn import Turn
from pca_desktop.table.table import Column, Role
from pca_desktop.table.understanding import decisions
from pca_desktop.ui import theme
from pca_desktop.ui.editing.editor import Editor
from pca_desktop.ui.tables.cell_model import Cell, CellModel
from pca_desktop.ui.tables.data import why_unused


@dataclass(frozen=True)
class Entry:
    name: str
    reason: str
    bring_back: Callable[[], object] | None = None


@dataclass(frozen=True)
class Block:
    """Entries that are made only when they are shown."""

    items: Sequence[Any] | np.ndarray
    entry: Callable[[Any], Entry]


class LeftOutModel(CellModel):
    tick_column = 0

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self._blocks: list[Block] = []
        self._starts = [0]

    def refresh(self) -> None:
        editor = self._editor
        analysis = editor.session.analysis
        self._blocks = [*_columns(editor), *_by_edits(editor), *(_by_analysis(analysis) if analysis else ())]
        self._starts = [0, *accumulate(len(block.items) for block in self._blocks)]
        self.reshape(self._starts[-1], 2)

    def entry(self, row: int) -> Entry:
        at = bisect_right(self._starts, row) - 1
        return self._blocks[at].entry(self._blocks[at].items[row - self._starts[at]])

    def heading(self, column: int) -> Cell:
        return Cell(tr("Why") if column else tr("Column or row"))

    def cell(self, row: int, column: int) -> Cell:
        entry = self.entry(row)
        if column:
            return Cell(entry.reason, ink=theme.current().muted)
        return Cell(entry.name, checked=False if entry.bring_back else None, indented=not entry.bring_back)

    def tick(self, row: int, checked: bool) -> None:
        if bring_back := self.entry(row).bring_back:
            bring_back()


def _columns(editor: Editor) -> Iterator[Block]:
    document = editor.session.document
    recipe = document.recipe

    def entry(column: Column) -> Entry:
        role = recipe.role_of(column.name)
        facts: list[object] = [column.reason or tr("not ticked")]
        if column.name == recipe.weight:
            facts.append(tr("Row weight"))
        elif role is not Role.IGNORED:
            facts.append(ROLES[role])
        can_be_ticked = column.numbers is not None or is_category(column)
        tick = partial(editor.tick, [column.name]) if can_be_ticked else None
        return Entry(column.name, " · ".join(map(str, facts)), tick)

    yield Block([column for column in document.table.columns if column.name not in recipe.feature_set], entry)


def _by_edits(editor: Editor) -> Iterator[Block]:
    document = editor.session.document
    for (before, edit, after), decision in zip(steps(document.table), decisions(document.table), strict=True):
        if isinstance(edit, FilterRows):
            kept = before.carried_mask(np.ones(after.row_count, bool), after)
            names = before.by_name.get(document.recipe.label or "")
            yield Block(np.flatnonzero(~kept), partial(_filtered, names, str(edit.label())))
        if isinstance(edit, GroupsFromNames):  # what its note names was added
            continue
        for note in decision.notes[isinstance(edit, JoinSampleSheet) :]:  # likewise its first note
            reason = str(Message(note.template, **note.arguments | {"names": ""})).rstrip(":： ")
            turn = edit if isinstance(edit, Turn) else None
            yield Block(note.arguments.get("names", ()), partial(_named, editor, reason, turn))


def _named(editor: Editor, reason: str, turn: Turn | None, name: object) -> Entry:
    """A numeric column that was taken for an annotation can be made a sample."""
    if turn is None or name not in turn.annotations or turn.marker not in str(name):
        return Entry(str(name), reason)
    new = replace(turn, annotations=tuple(each for each in turn.annotations if each != name))
    change = partial(with_replaced_edit, old=turn, new=new)
    return Entry(str(name), reason, partial(editor.session.edit, Message("bring rows back"), change))


def _by_analysis(analysis: Analysis) -> Iterator[Block]:
    prepared = analysis.prepared
    yield Block(analysis.constant, partial(Entry, reason=tr("constant")))
    yield Block(prepared.empty, partial(Entry, reason=tr("empty")))
    if not analysis.table.matrix:
        names = analysis.table.by_name.get(analysis.recipe.label or "")
        yield Block(
            np.flatnonzero(~analysis.used),
            lambda row: Entry(_row_name(names, row), why_unused(analysis, row)),
        )


def _filtered(names: Column | None, reason: str, row: int) -> Entry:
    return Entry(_row_name(names, row), reason)


def _row_name(names: Column | None, row: int) -> str:
    return (names and names.text(row)) or tr("row {row:d}", row=row + 1)
