"""Edits and rules for how a table is laid out: which way round, what its rows are, their groups."""

from pca_desktop.table.edit import Question, TableEdit

EDITS: tuple[type[TableEdit], ...] = (Question,)
