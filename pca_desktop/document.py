"""All that undo restores and a project saves."""

from dataclasses import dataclass, field

from pca_desktop.look import Look
from pca_desktop.model.recipe import Recipe
from pca_desktop.table.table import Table


@dataclass(frozen=True)
class Document:
    table: Table
    recipe: Recipe
    look: Look = field(default_factory=Look)
    new_rows: Table | None = None  # a second table, projected into the model but never fitted
