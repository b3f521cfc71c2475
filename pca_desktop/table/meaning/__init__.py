"""Edits and rules for what cells mean: ratings in words, missing codes, rows that are no samples."""

from pca_desktop.table.edit import TableEdit

EDITS: tuple[type[TableEdit], ...] = ()
