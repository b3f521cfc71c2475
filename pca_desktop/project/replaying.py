"""Replay a table's edits on its source as it now is."""

from functools import partial

import numpy as np

from pca_desktop.core.messages import Message, UserError
from pca_desktop.project.row_keys import LOST
from pca_desktop.project.row_matching import find_rows, followed
from pca_desktop.project.sample_sheets import read_again, workbook_joins
from pca_desktop.table import meaning
from pca_desktop.table.edit import TableEdit, edited, steps
from pca_desktop.table.row_set import RowSet
from pca_desktop.table.shape.feature_names import cell_texts
from pca_desktop.table.shape.groups import NameGroup, RenameGroups
from pca_desktop.table.shape.new_rows import NAME_COLUMNS_TRIED
from pca_desktop.table.shape.rename import RenameColumns
from pca_desktop.table.shape.row_filter import FilterRows
from pca_desktop.table.shape.sample_sheet import JoinSampleSheet
from pca_desktop.table.shape.turn import Turn
from pca_desktop.table.table import Column, Role, Table
from pca_desktop.table.understanding import Rule, decide_layout, understood

USERS_OWN = (FilterRows, JoinSampleSheet, NameGroup, RenameColumns, RenameGroups)


def replayed(old: Table, source: Table, transpose: bool | None) -> tuple[Table, list[Message]]:
    """The new source with the old table's edits, and what had to be given up.

    Nothing is decided again unless the user overrules the orientation, or it is another table altogether.
    """
    was_turned = bool(old.origin.decided.transpose)
    if transpose not in (None, was_turned) or _is_another_table(old.source, source):
        return laid_out_again(old, source, partial(decide_layout, transpose=transpose))
    table = (
        edited(source, [_former_turn(old.source, source)]) if old.source.origin.decided.transpose else source
    )
    changes: list[Message] = []
    for before, edit, _ in steps(old):
        try:
            table = edited(table, [_following_rows(read_again(edit, table), before, table, changes)])
        except UserError:
            if edit.reshapes:
                layout = partial(decide_layout, transpose=was_turned or None)
                table, changes = laid_out_again(old, source, layout)
                return table, [given_up(edit), *changes]
            changes.append(given_up(edit))
    return meaning.decide_anew(old, table), changes


def laid_out_again(old: Table, source: Table, layout: Rule) -> tuple[Table, list[Message]]:
    """With all that follows the layout decided afresh, and what the user had added reported as given up."""
    table = understood(source, layout, workbook_joins)
    lost = [edit for edit in old.edits if isinstance(edit, USERS_OWN) and edit not in table.edits]
    return table, list(map(given_up, lost))


def given_up(edit: TableEdit) -> Message:
    return Message("This no longer applies to the table, and was given up: {edit}.", edit=edit.label())


def _is_another_table(old: Table, new: Table) -> bool:
    """Other import choices, such as another sheet, have given mostly other columns."""
    same_choices = all(
        choice == getattr(new.origin.asked, name) or name == "transpose"
        for name, choice in vars(old.origin.asked).items()
    )
    if same_choices or (
        old.origin.decided.transpose and old.origin.decided.sheet == new.origin.decided.sheet
    ):
        return False
    return 2 * len(old.by_name.keys() & new.by_name.keys()) <= len(old.by_name)


def _former_turn(old: Table, source: Table) -> Turn:
    """A project of version 1 holds its table already turned, with every other numeric column a sample."""

    def shared_names(column: Column) -> int:
        return len(old.by_name.keys() & cell_texts(column))

    naming = max(source.columns[:NAME_COLUMNS_TRIED], key=shared_names)
    if not shared_names(naming):
        return Turn(trims_names=False).with_descriptions_of(source)
    label = next((c for c in old.columns if c.default_role is Role.LABEL), old.columns[0])
    return Turn((naming.name,), label_name=label.name, trims_names=False).with_descriptions_of(source)


def _following_rows(edit: TableEdit, old: Table, new: Table, changes: list[Message]) -> TableEdit:
    lost = 0

    def follow(ids: RowSet) -> RowSet:
        nonlocal lost
        held = old.mask_of(ids)
        places, _ = find_rows(old, new, held)
        lost += int(np.count_nonzero(places[held] == LOST))
        return new.ids_of(followed(held, places, new.row_count))

    moved = edit.following_rows(follow) if edit.holds_rows() else edit
    if lost and isinstance(edit, meaning.LeaveOutRows):
        return meaning.found_again(edit, new) or moved
    if lost:
        changes.append(
            Message(
                "{edit}: {n} {n:row is|rows are} gone or can no longer be told apart.",
                edit=edit.label(),
                n=lost,
            )
        )
    return moved
