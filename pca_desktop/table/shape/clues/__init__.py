"""Clues to whether the samples are in the columns. Each gives points for it, or below zero against it."""

from collections.abc import Callable

from pca_desktop.table.shape.clues import columns, rows, values
from pca_desktop.table.shape.clues.evidence import Turned

CLUES: tuple[Callable[[Turned], int], ...] = (*rows.CLUES, *columns.CLUES, *values.CLUES)
