"""Carry the work over to an updated table. An exclusion follows its row, or is given up and reported."""

from dataclasses import replace
from functools import partial

import numpy as np

from pca_desktop.core.arrays import Ints, Mask
from pca_desktop.core.messages import LISTED_ITEMS, Message
from pca_desktop.document import Document
from pca_desktop.model.identity import Identities
from pca_desktop.model.recipe import Recipe
from pca_desktop.project.carrying import carry_columns, lost_settings, on_table
from pca_desktop.project.opening import default_document
from pca_desktop.project.replaying import replayed
from pca_desktop.project.row_keys import LOST
from pca_desktop.project.row_matching import find_rows, followed
from pca_desktop.reading import Source, read_table
from pca_desktop.table.kind import Kind
from pca_desktop.table.table import ImportChoices, Table

UNCHANGED = Message("Nothing changed.")


def reloaded(
    document: Document, source: Source, choices: ImportChoices | None = None
) -> tuple[Document, list[Message]]:
    """Read the source again, as before or with other choices, replay the edits, and carry the work over."""
    choices = choices or replace(document.table.origin.asked, transpose=None)
    table, edit_changes = replayed(document.table, read_table(source, choices), choices.transpose)
    carried, changes = carry_over(document, table)
    return carried, edit_changes if edit_changes and changes == [UNCHANGED] else edit_changes + changes


def carry_over(document: Document, table: Table) -> tuple[Document, list[Message]]:
    """The document on the new table, and what changed, most serious first."""
    old = document.table
    recipe, column_changes = _carry_recipe(old, document.recipe, table)
    excluded = document.recipe.excluded.mask(old.row_count)
    places, edited = find_rows(old, table, excluded)
    follow = partial(followed, places=places, row_count=table.row_count)
    changes = exclusion_changes(document, excluded & (places == LOST), excluded & edited)
    changes += column_changes + _row_changes(places, edited, table.row_count)
    return on_table(document, recipe, table, follow), changes or [UNCHANGED]


def _carry_recipe(old: Table, recipe: Recipe, new: Table) -> tuple[Recipe, list[Message]]:
    if recipe.features and not recipe.feature_set & new.by_name.keys():
        return _on_other_features(recipe, new), [
            Message("The features are all different, so the default ones are ticked.")
        ]
    carried = carry_columns(old, recipe, new)
    changes = lost_settings(recipe, carried)
    if names := [name for name in recipe.features if name not in carried.feature_set]:
        changes.append(Message("No longer among the features: {names}.", names=names))
    if names := [name for name in carried.features if name not in recipe.feature_set]:
        changes.append(Message("Now among the features: {names}.", names=names))
    if names := [name for name in old.by_name if name not in new.by_name and name not in recipe.feature_set]:
        changes.append(Message("Other columns that are gone: {names}.", names=names))
    if names := [name for name in new.by_name if name not in old.by_name and name not in carried.feature_set]:
        changes.append(Message("New columns that are not ticked: {names}.", names=names))
    return carried, changes


def _on_other_features(recipe: Recipe, table: Table) -> Recipe:
    """The table's own defaults. Among plain tables, the choices that name no column still hold."""
    default = default_document(table).recipe
    if default.kind is not Kind.PLAIN or recipe.kind is not Kind.PLAIN:
        return replace(
            default, convention=recipe.convention, excluded=recipe.excluded, checking=recipe.checking
        )
    recipe = replace(recipe, features=default.features, groups=default.groups, label=default.label)
    return replace(recipe, identities=Identities(), transforms=(), weight=None, lower_is_better=())


def exclusion_changes(document: Document, lost: Mask, edited: Mask | None = None) -> list[Message]:
    label = document.table.by_name.get(document.recipe.label or "")

    def listed(mask: Mask) -> dict[str, object]:
        rows = np.flatnonzero(mask)
        names = [(label and label.text(row)) or str(row + 1) for row in rows[:LISTED_ITEMS].tolist()]
        return {"n": len(rows), "names": names + [""] * (len(rows) - len(names))}  # the rest are only counted

    changes = []
    if lost.any():
        changes.append(
            Message(
                "{n} {n:exclusion was|exclusions were} dropped, for rows that are gone or can no longer "
                "be told apart: {names}.",
                **listed(lost),
            )
        )
    if edited is not None and edited.any():
        changes.append(Message("Edited, and still excluded: {names}.", **listed(edited)))
    return changes


def _row_changes(places: Ints, edited: Mask, row_count: int) -> list[Message]:
    kept = places[places != LOST]
    changes = []
    if added := row_count - len(kept):
        changes.append(Message("{n} {n:row is|rows are} new or changed.", n=added))
    if gone := len(places) - len(kept):
        changes.append(Message("{n} earlier {n:row is|rows are} gone or changed.", n=gone))
    if count := int(np.count_nonzero(edited)):
        changes.append(Message("{n} {n:row was|rows were} edited.", n=count))
    if (np.diff(kept) < 0).any():
        changes.append(Message("The rows are in a new order."))
    return changes
