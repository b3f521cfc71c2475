"""All that undo restores and a project saves."""

from dataclasses import dataclass, field

from pca_desktop.model.recipe import Recipe
from pca_desktop.model.table import Table


@dataclass(frozen=True)
class Look:
    """What the plots show. A choice that no longer exists falls back to the default when drawn."""

    colour_by: str | None = None
    x_feature: str | None = None
    y_feature: str | None = None
    free_axes: bool = False
    reconstruction: bool = False
    x_component: int = 0
    y_component: int = 1
    biplot: bool = False
    ellipses: bool = False
    centroids: bool = False
    row_labels: bool = False
    excluded_rows: bool = False
    unit_eigenvectors: bool = False
    supplementary: bool = False


@dataclass(frozen=True)
class Document:
    table: Table
    recipe: Recipe
    look: Look = field(default_factory=Look)
    new_rows: Table | None = None  # a second table, projected into the model but never fitted
