"""Edits and rules for what cells mean: ratings in words, missing codes, rows that are no samples."""

from pca_desktop.table.edit import TableEdit
from pca_desktop.table.table import Table

EDITS: tuple[type[TableEdit], ...] = ()


def decide(table: Table) -> Table:
    """The table with the edits that its cells call for."""
    return table
