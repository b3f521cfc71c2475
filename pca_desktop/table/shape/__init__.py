"""Edits and rules for how a table is laid out: which way round, what its rows are, their groups."""

from pca_desktop.table.edit import TableEdit

EDITS: tuple[type[TableEdit], ...] = ()
