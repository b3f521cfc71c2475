"""What a check reports."""

from dataclasses import dataclass, field
from enum import StrEnum

from pca_desktop.core.messages import Message
from pca_desktop.model.recipe import Recipe
from pca_desktop.table.row_set import RowSet


class Severity(StrEnum):
    """Most serious first."""

    WARNING = "warning"  # the result is probably misleading
    ADVICE = "advice"  # it could be better
    INFO = "info"  # what it means


@dataclass(frozen=True)
class Fix:
    """One click: a recipe to adopt, or a column to colour by."""

    label: Message
    recipe: Recipe | None = None
    colour_by: str | None = None


@dataclass(frozen=True)
class Finding:
    severity: Severity
    text: Message
    fix: Fix | None = None
    rows: RowSet = field(default_factory=RowSet)  # the rows that it is about, if any
