"""The one way to add, remove or overrule a document's table edits."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile

import numpy as np

from pca_desktop.core.messages import Message, UserError
from pca_desktop.document import Document
from pca_desktop.look import Look
from pca_desktop.project.carrying import carry_columns, lost_settings, on_table
from pca_desktop.project.opening import default_document
from pca_desktop.project.reloading import exclusion_changes
from pca_desktop.project.replaying import given_up, laid_out_again
from pca_desktop.table.edit import Question, TableEdit, edited, steps
from pca_desktop.table.meaning import without_false_rows
from pca_desktop.table.roles import likeliest_group
from pca_desktop.table.shape.groups import NameGroup, RenameGroups
from pca_desktop.table.shape.new_rows import shaped_like
from pca_desktop.table.shape.rename import RenameColumns
from pca_desktop.table.shape.sample_sheet import JoinSampleSheet
from pca_desktop.table.table import Table

Changed = tuple[Document, list[Message]]


def with_edits(document: Document, edits: Sequence[TableEdit]) -> Changed:
    """The document with these edits in place of its own, and what else that changed.

    A new edit that does not fit raises UserError; an old one that no longer does is given up and reported.
    To turn, spread or undo either is to start anew: what follows is decided afresh, and so are the settings.
    """
    old = document.table
    if _layout_tags(edits) != _layout_tags(old.edits):
        end = max((at + 1 for at, edit in enumerate(edits) if edit.reshapes), default=0)
        table, changes = laid_out_again(old, old.source, lambda _: edits[:end])
        fresh = default_document(table)
        recipe = replace(fresh.recipe, checking=document.recipe.checking)  # so that a lock refuses it
        return replace(fresh, recipe=recipe), changes
    table, changes = _replayed(old, edits)
    if excluded := document.recipe.excluded:
        stays = old.carried_mask(np.ones(table.row_count, bool), table)
        changes += exclusion_changes(document, excluded.mask(old.row_count) & ~stays)
    renames = _renames(old, table)
    recipe = document.recipe.renamed(renames)
    renamed = RenameColumns(tuple(renames.items())).apply(old) if renames else old
    carried = carry_columns(renamed, recipe, table)
    document = replace(document, look=_renamed_look(document.look.renamed(renames), old, table))
    document = on_table(document, carried, table, partial(table.carried_mask, other=old))
    look = _coloured_by_new_groups(document.look, renamed, table)
    new_rows = document.new_rows and shaped_like(table, without_false_rows(document.new_rows.source))
    return replace(document, look=look, new_rows=new_rows), changes + lost_settings(recipe, carried)


def with_edit(document: Document, edit: TableEdit) -> Changed:
    return with_edits(document, [*document.table.edits, edit])


def without_edit(document: Document, edit: TableEdit) -> Changed:
    return with_edits(document, [each for each in document.table.edits if each != edit])


def with_replaced_edit(document: Document, old: TableEdit, new: TableEdit) -> Changed:
    return with_edits(document, [new if each == old else each for each in document.table.edits])


def with_sample_sheet(document: Document, join: JoinSampleSheet) -> Changed:
    """A newer version of a sheet takes the place of the older."""
    for edit in document.table.edits:
        if isinstance(edit, JoinSampleSheet) and edit.title == join.title:
            return with_replaced_edit(document, edit, join)
    return with_edit(document, join)


def with_layout(document: Document, layout: TableEdit | None) -> Changed:
    """Turned, spread or read as a matrix by this edit of the source table; with None, as the file has it."""
    edits = [edit for edit in document.table.edits if not _asks_about_layout(edit)]
    at = next((at for at, edit in enumerate(edits) if edit.reshapes), 0)
    later = [edit for edit in edits[at:] if not edit.reshapes]
    return with_edits(document, [*edits[:at], *([layout] if layout else []), *later])


def answered(document: Document, question: Question, is_yes: bool) -> Changed:
    if is_yes and _asks_about_layout(question):
        if not question.removes:  # it was made for the table as it stood at the question
            return with_replaced_edit(document, question, question.adds[0])
        return with_layout(document, next(iter(question.adds), None))
    removed = (question, *question.removes) if is_yes else (question,)
    kept = [edit for edit in document.table.edits if edit not in removed]
    return with_edits(document, [*kept, *question.adds] if is_yes else kept)


def _asks_about_layout(edit: TableEdit) -> bool:
    return isinstance(edit, Question) and bool(_layout_tags((*edit.adds, *edit.removes)))


def _layout_tags(edits: Sequence[TableEdit]) -> list[str]:
    return [edit.tag for edit in edits if edit.reshapes]


def _replayed(old: Table, edits: Sequence[TableEdit]) -> tuple[Table, list[Message]]:
    """The tables that the first, unchanged edits made are used again."""
    shared = list(takewhile(lambda pair: pair[0][1] == pair[1], zip(steps(old), edits, strict=False)))
    table = shared[-1][0][2] if shared else old.source
    inputs = {edit: before for before, edit, _ in steps(old)}
    changes = []
    for edit in edits[len(shared) :]:
        if edit in inputs and edit.holds_rows() and inputs[edit].row_ids.kind != table.row_ids.kind:
            changes.append(given_up(edit))
            continue
        try:
            table = edited(table, [edit])
        except UserError:
            if edit not in inputs or edit.reshapes:
                raise
            changes.append(given_up(edit))
    return table, changes


def _renames(old: Table, new: Table) -> dict[str, str]:
    """What each of the old table's columns is now called, where that differs."""
    mappings = [{now: was for was, now in edit.renames().items()} for edit in reversed(old.edits)]
    mappings += [dict(edit.renames()) for edit in new.edits]
    renames = {}
    for name in {name for mapping in mappings for name in mapping} & old.by_name.keys():
        now = name
        for mapping in mappings:
            now = mapping.get(now, now)
        if now != name and now in new.by_name:
            renames[name] = now
    return renames


def _renamed_look(look: Look, old: Table, new: Table) -> Look:
    """A renamed group keeps its colour, also when the renaming is taken back."""
    for edit in reversed(old.edits):
        if isinstance(edit, RenameGroups) and edit not in new.edits:
            look = look.with_groups_renamed(edit.column, {now: was for was, now in reversed(edit.names)})
    for edit in new.edits:
        if isinstance(edit, RenameGroups) and edit not in old.edits:
            look = look.with_groups_renamed(edit.column, dict(edit.names))
    return look


def _coloured_by_new_groups(look: Look, old: Table, new: Table) -> Look:
    """Whoever adds groups wants to see them."""
    last = new.edits[-1] if new.edits else None
    if isinstance(last, NameGroup) and last not in old.edits:
        return replace(look, colour_by=last.column)
    added = tuple(column for column in new.columns if column.name not in old.by_name)
    return replace(look, colour_by=likeliest_group(replace(new, columns=added)) or look.colour_by)
