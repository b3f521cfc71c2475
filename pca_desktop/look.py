"""Every setting that changes only the picture."""

from dataclasses import dataclass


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
