"""Find rows by name."""

import numpy as np

from pca_desktop.core.arrays import Ints
from pca_desktop.core.progress import checkpoint
from pca_desktop.document import Document
from pca_desktop.table.table import Column

NAMES_AT_ONCE = 20_000
MOST_COLUMNS = 30


def find_rows(document: Document, text: str) -> Ints:
    """By the label, else by the row's number, else by any other text. Whole names come first."""
    table = document.table
    text = text.strip().casefold()
    label = table.by_name.get(document.recipe.label or "")
    if not text:
        return np.zeros(0, np.intp)
    if label and len(rows := _rows_named(label, text)):
        return rows
    if text.isdecimal() and len(text) < 12 and 1 <= int(text) <= table.row_count:
        return np.array([int(text) - 1])
    others = [column for column in table.columns if column.numbers is None and column is not label]
    found = (_rows_named(column, text) for column in others[:MOST_COLUMNS])
    return next((rows for rows in found if len(rows)), np.zeros(0, np.intp))


def _rows_named(column: Column, text: str) -> Ints:
    whole = np.zeros(0, np.intp)
    if column.numbers is not None and text.isdecimal():
        whole = np.flatnonzero(column.numbers == float(text))
    if column.texts is None or len(whole):
        return whole
    levels = column.texts.levels
    fit = np.zeros(len(levels) + 1, np.int8)  # 1 for a part of the name, 2 for all of it
    for start in range(0, len(levels), NAMES_AT_ONCE):
        checkpoint()
        names = [level.casefold() for level in levels[start : start + NAMES_AT_ONCE]]
        fit[start : start + len(names)] = [(text in name) + (text == name) for name in names]
    by_row = fit[column.texts.codes]
    return np.concatenate([np.flatnonzero(by_row == 2), np.flatnonzero(by_row == 1)])
