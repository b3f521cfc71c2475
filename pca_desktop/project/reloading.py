"""Carry the work over to an updated table. An exclusion follows its row, or is given up and reported."""

from dataclasses import replace

import numpy as np

from pca_desktop.core.arrays import Ints, Mask
from pca_desktop.core.messages import LISTED_ITEMS, Message
from pca_desktop.document import Document
from pca_desktop.look import Look
from pca_desktop.model.identity import Identities
from pca_desktop.model.recipe import Recipe
from pca_desktop.project.replaying import replayed
from pca_desktop.project.row_matching import LOST, find_rows
from pca_desktop.reading import Source, read_table
from pca_desktop.table.row_set import RowSet
from pca_desktop.table.table import ImportChoices, Role, Table

UNCHANGED = Message("Nothing changed.")


def reloaded(
    document: Document, source: Source, choices: ImportChoices | None = None
) -> tuple[Document, list[Message]]:
    """Read the source again, as before or with other choices, replay the edits, and carry the work over."""
    choices = choices or replace(document.table.origin.asked, transpose=None)
    table, edit_changes = replayed(document.table, read_table(source, choices), choices.transpose)
    carried, changes = carry_over(document, table)
    return carried, edit_changes + [
        change for change in changes if not (edit_changes and change is UNCHANGED)
    ]


def carry_over(document: Document, table: Table) -> tuple[Document, list[Message]]:
    """The document on the new table, and what changed, most serious first."""
    old = document.table
    recipe, column_changes = carry_columns(old, document.recipe, table)
    excluded = recipe.excluded.mask(old.row_count)
    places, edited = find_rows(old, table, excluded)
    still_excluded = np.zeros(table.row_count, bool)
    still_excluded[places[excluded & (places != LOST)]] = True
    changes = _exclusion_changes(document, excluded & (places == LOST), excluded & edited)
    changes += column_changes + _row_changes(places, edited, table.row_count)
    recipe, look = replace(recipe, excluded=RowSet.of(still_excluded)), carry_look(document, recipe, table)
    return replace(document, table=table, recipe=recipe, look=look), changes or [UNCHANGED]


def carry_columns(old: Table, recipe: Recipe, new: Table) -> tuple[Recipe, list[Message]]:
    before, now = Recipe.default_for(old), Recipe.default_for(new)
    if recipe.features and not recipe.feature_set & new.slot_by_name.keys():
        fresh = replace(recipe, features=now.features, groups=now.groups, label=now.label)
        fresh = replace(fresh, identities=Identities(), transforms=(), weight=None, lower_is_better=())
        return fresh, [Message("The features are all different, so the default ones are ticked.")]

    def role(name: str) -> Role:
        chosen, default = recipe.role_of(name), now.role_of(name)
        if name not in old.by_name:  # a chosen set of features does not grow unasked
            grows = recipe.feature_set == before.feature_set
            return default if grows or default is not Role.FEATURE else Role.IGNORED
        if chosen is Role.FEATURE and name in new.slot_by_name:
            return chosen
        if chosen is Role.FEATURE or chosen is before.role_of(name):
            return default
        return chosen

    roles = {name: role(name) for name in new.by_name}
    features, groups, labels = (
        tuple(name for name in roles if roles[name] is wanted)
        for wanted in (Role.FEATURE, Role.GROUP, Role.LABEL)
    )
    carried = replace(
        recipe,
        features=recipe.features if set(features) == recipe.feature_set else features,
        groups=groups,
        label=recipe.label if recipe.label in labels else next(iter(labels), None),
    )
    changes = []
    if names := [name for name in recipe.features if name not in carried.feature_set]:
        changes.append(Message("No longer among the features: {names}.", names=names))
    if names := [name for name in features if name not in recipe.feature_set]:
        changes.append(Message("Now among the features: {names}.", names=names))
    if names := [name for name in old.by_name if name not in roles and name not in recipe.feature_set]:
        changes.append(Message("Other columns that are gone: {names}.", names=names))
    if names := [name for name in roles if name not in old.by_name and name not in carried.feature_set]:
        changes.append(Message("New columns that are not ticked: {names}.", names=names))
    return carried, changes


def carry_look(document: Document, recipe: Recipe, table: Table) -> Look:
    look = document.look
    if look.colour_by is None or look.colour_by in table.by_name:
        return look
    return replace(look, colour_by=next(iter(recipe.groups), None))


def _exclusion_changes(document: Document, lost: Mask, edited: Mask) -> list[Message]:
    label = document.table.by_name.get(document.recipe.label or "")

    def listed(mask: Mask) -> dict[str, object]:
        rows = np.flatnonzero(mask)
        names = [(label and label.text(row)) or str(row + 1) for row in rows[:LISTED_ITEMS]]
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
    if edited.any():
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
