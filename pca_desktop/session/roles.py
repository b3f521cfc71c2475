"""Roles that are never given by default: categories as features, and row weights."""

from collections.abc import Collection
from dataclasses import replace

from pca_desktop.document import Document
from pca_desktop.model.encoding import MOST_LEVELS
from pca_desktop.model.recipe import Recipe
from pca_desktop.table.table import Column, ColumnKind, Role


def is_category(column: Column) -> bool:
    """Whether it is text that sorts the rows, and so could be a feature."""
    is_group = column.kind is ColumnKind.TEXT and column.default_role is Role.GROUP
    return is_group and 2 <= len(column.categories.levels) <= MOST_LEVELS


def categories_to_offer(document: Document) -> list[str]:
    """Those of a table that is mostly categories, or has too few numbers, while none of them is ticked."""
    columns = document.table.columns
    number_count = len(document.table.slot_by_name)
    if number_count > 4 * (len(columns) - number_count):  # spares a wide table the search
        return []
    names = [column.name for column in columns if is_category(column)]
    measured = sum(column.default_role is Role.FEATURE for column in columns)
    is_needed = len(names) > max(measured, 2) or measured < 2 <= measured + len(names)
    return names if is_needed and document.recipe.feature_set.isdisjoint(names) else []


def grouping_columns(document: Document) -> list[str]:
    """The group columns, and the categories that are ticked as features."""
    recipe = document.recipe
    return [*recipe.groups, *sorted(recipe.feature_set.difference(document.table.slot_by_name))]


def with_role(document: Document, names: Collection[str], role: Role) -> Recipe:
    recipe = document.recipe.with_role(document.table, set(names), role)
    return replace(recipe, weight=None) if recipe.weight in names else recipe


def with_ticks(document: Document, names: Collection[str], ticked: bool) -> Recipe:
    """An unticked category is a group again."""
    if ticked:
        return with_role(document, names, Role.FEATURE)
    features = document.recipe.feature_set.intersection(names)
    groups = {name for name in features if document.table.by_name[name].default_role is Role.GROUP}
    recipe = with_role(document, features, Role.IGNORED)
    return recipe.with_role(document.table, groups, Role.GROUP) if groups else recipe


def with_weight(document: Document, name: str | None) -> Recipe:
    return replace(with_role(document, [name] if name else [], Role.IGNORED), weight=name)
