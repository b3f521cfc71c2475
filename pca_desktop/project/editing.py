"""The one way to add, remove or overrule a document's table edits."""

from collections.abc import Sequence
from dataclasses import replace

from pca_desktop.core.messages import Message
from pca_desktop.document import Document
from pca_desktop.project.reloading import carry_columns, carry_look
from pca_desktop.table.edit import TableEdit, edited
from pca_desktop.table.row_set import RowSet


def with_edits(document: Document, edits: Sequence[TableEdit]) -> tuple[Document, list[Message]]:
    """The document with these edits in place of its own, and what that changed in the settings."""
    old = document.table
    table = edited(old.source, edits)
    recipe, changes = carry_columns(old, document.recipe, table)
    excluded = table.carried_mask(recipe.excluded.mask(old.row_count), old)
    recipe = replace(recipe, excluded=RowSet.of(excluded))
    return replace(document, table=table, recipe=recipe, look=carry_look(document, recipe, table)), changes
