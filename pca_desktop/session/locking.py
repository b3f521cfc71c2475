"""What a locked model refuses."""

from dataclasses import replace

from pca_desktop.document import Document
from pca_desktop.model.recipe import Recipe


def with_lock(recipe: Recipe, locked: bool) -> Recipe:
    return replace(recipe, checking=replace(recipe.checking, locked=locked))


def refits(old: Document, new: Document) -> bool:
    """Whether the change could alter the model. Names, flips, groups and looks cannot."""
    if _model_settings(old.recipe) != _model_settings(new.recipe):
        return True
    if new.table is old.table:
        return False
    used = filter(None, (*old.recipe.features, old.recipe.weight))
    same_columns = all(new.table.by_name.get(name) is old.table.by_name[name] for name in used)
    return not (same_columns and new.table.has_rows_of(old.table))


def _model_settings(recipe: Recipe) -> tuple[object, ...]:
    return recipe.fitting, recipe.components, recipe.variance_target, recipe.rotation
