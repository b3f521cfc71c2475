"""What a check reports."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from pca_desktop.core.messages import Message
from pca_desktop.document import Document
from pca_desktop.model.recipe import Recipe
from pca_desktop.table.row_set import RowSet


class Severity(StrEnum):
    """Most serious first."""

    WARNING = "warning"  # the result is probably misleading
    ADVICE = "advice"  # it could be better
    INFO = "info"  # what it means


@dataclass(frozen=True)
class Fix:
    """One click. It edits whatever the document is by then, and so undoes no other change."""

    label: Message
    change: Callable[[Document], Document]

    @classmethod
    def of_recipe(cls, label: Message, change: Callable[[Recipe], Recipe]) -> Fix:
        return cls(label, lambda document: replace(document, recipe=change(document.recipe)))

    @classmethod
    def setting(cls, label: Message, **settings: Any) -> Fix:
        return cls.of_recipe(label, lambda recipe: replace(recipe, **settings))


@dataclass(frozen=True)
class Finding:
    severity: Severity
    text: Message
    fix: Fix | None = None
    rows: RowSet = field(default_factory=RowSet)  # the rows that it is about, if any
