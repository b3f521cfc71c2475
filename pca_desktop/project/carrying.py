"""Carry the settings from one table to another that may have other columns."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pca_desktop.core.arrays import Mask
from pca_desktop.core.messages import Message
from pca_desktop.document import Document
from pca_desktop.look import COLUMN_FIELDS, Look
from pca_desktop.model.recipe import Recipe
from pca_desktop.model.segments.settings import column_name
from pca_desktop.table.row_set import RowSet
from pca_desktop.table.table import Role, Table


def carry_columns(old: Table, recipe: Recipe, new: Table) -> Recipe:
    """Each column keeps the role that the user gave it, and otherwise takes its default."""
    before = Recipe.default_for(old)
    now = Recipe.default_for(new)
    has_default_features = recipe.feature_set == before.feature_set

    def role(name: str) -> Role:
        chosen = recipe.role_of(name)
        default = now.role_of(name)
        if name not in old.by_name:  # a chosen set of features does not grow unasked
            return default if has_default_features or default is not Role.FEATURE else Role.IGNORED
        if chosen is Role.FEATURE:  # numbers that have turned into text are no categories
            return chosen if name in new.slot_by_name or name not in old.slot_by_name else default
        return default if chosen is before.role_of(name) and name != recipe.weight else chosen

    roles = {name: role(name) for name in new.by_name}
    features, groups, labels = (
        tuple(name for name in roles if roles[name] is wanted)
        for wanted in (Role.FEATURE, Role.GROUP, Role.LABEL)
    )
    return replace(
        recipe,
        features=recipe.features if set(features) == recipe.feature_set else features,
        groups=groups,
        label=recipe.label if recipe.label in labels else next(iter(labels), None),
        weight=recipe.weight if recipe.weight in new.slot_by_name else None,
        transforms=tuple(each for each in recipe.transforms if new.by_name.keys() >= set(each.columns)),
    )


def lost_settings(recipe: Recipe, carried: Recipe) -> list[Message]:
    """Those that needed a column which is gone."""
    lost = [transform.label() for transform in recipe.transforms if transform not in carried.transforms]
    if recipe.weight != carried.weight:
        lost.append(Message("row weights from {name}", name=recipe.weight))
    return [Message("Turned off, because a column is gone: {names}.", names=lost)] if lost else []


def on_table(document: Document, recipe: Recipe, table: Table, follow: Callable[[Mask], Mask]) -> Document:
    """With this table and this recipe for its columns. `follow` finds the former table's rows in it."""

    def follow_set(rows: RowSet) -> RowSet:
        return RowSet.of(follow(rows.mask(document.table.row_count))) if rows else rows

    look = replace(document.look, labelled_rows=follow_set(document.look.labelled_rows))
    segments = column_name(table) if recipe.segments else None
    if look.colour_by not in (None, segments) and look.colour_by not in table.by_name:
        look = replace(look, colour_by=next(iter(recipe.groups), None))
    if gone := document.table.by_name.keys() - table.by_name.keys():
        recipe, look = _forgetting(gone, recipe, look)
    return replace(document, table=table, recipe=recipe.following_rows(follow_set), look=look)


def _forgetting(gone: set[str], recipe: Recipe, look: Look) -> tuple[Recipe, Look]:
    """A column that was hidden again must not leave its groups' names behind in the project."""
    unset: dict[str, Any] = {field: None for field in COLUMN_FIELDS if getattr(look, field) in gone}
    groups = tuple(styled for styled in look.groups if styled[0] not in gone)
    compared = None if recipe.compared in gone else recipe.compared
    return replace(recipe, compared=compared), replace(look, groups=groups, **unset)
