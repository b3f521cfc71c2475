"""The rows of a table as the columns of its turned form. There may be 60,000, so all are made at once."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.table.roles import reasons
from pca_desktop.table.spelling import means_no_value
from pca_desktop.table.table import Categories, Column, Hint, Role, Table
from pca_desktop.table.written_numbers import parse_number

MEASURED = {"hints": frozenset({Hint.MEASURED})}
CONSTANT = {**MEASURED, "default_role": Role.IGNORED, "reason": reasons.CONSTANT}
MOSTLY_EMPTY = {**CONSTANT, "reason": reasons.MOSTLY_EMPTY}


def turned_rows(table: Table, samples: Sequence[str], names: Sequence[str]) -> tuple[list[Column], Floats]:
    """The columns, each a feature unless constant or mostly empty, and the matrix that holds them."""
    matrix, slots = table.lines(samples)
    numbers = np.ascontiguousarray(matrix[slots].T)
    texts = _turned_texts([table.by_name[name] for name in samples], len(names))
    units = {}
    for row in np.flatnonzero(np.isnan(numbers).all(axis=1)).tolist():
        if row in texts and (unit := _read_with_unit(texts[row], table.origin.decided.decimal, numbers[row])):
            units[row] = unit
    numbers.flags.writeable = False

    is_gap = np.isnan(numbers)
    is_constant = np.fmin.reduce(numbers, axis=1) == np.fmax.reduce(numbers, axis=1)
    is_sparse = 2 * (~is_gap).sum(axis=1) < (~is_gap).any(axis=0).sum()
    verdicts = np.array([MEASURED, CONSTANT, MOSTLY_EMPTY])[np.where(is_sparse, 2, is_constant)].tolist()
    columns = Column.many(names, numbers, verdicts)
    for row, cells in texts.items():
        if row in units:
            cells = Categories(np.where(is_gap[row], cells.codes, -1), cells.levels)
        if len(cells.levels) > 1:
            cells = cells.take(np.arange(len(samples)))
        column = replace(columns[row], texts=cells if len(cells.levels) else None, unit=units.get(row, ""))
        columns[row] = column
    return columns, numbers


def _turned_texts(samples: list[Column], row_count: int) -> dict[int, Categories]:
    """Of the rows that have cells such as `<LOD`. All share their levels."""
    worded = [(at, c.texts) for at, c in enumerate(samples) if c.texts and Hint.DIGITS not in c.hints]
    if not worded:
        return {}
    shared = Categories.of(level for _, texts in worded for level in texts.levels)
    codes = np.full((row_count, len(samples)), -1, np.int32)
    start = 0
    for at, texts in worded:
        stop = start + len(texts.levels)
        codes[:, at] = np.append(shared.codes[start:stop], np.int32(-1))[texts.codes]
        start = stop
    rows = np.flatnonzero((codes >= 0).any(axis=1)).tolist()
    return {row: Categories(codes[row], shared.levels) for row in rows}


def _read_with_unit(cells: Categories, decimal: str | None, line: Floats) -> str:
    """A row such as 12%, 15% was text to its columns. If it has one unit, fill its line and give that."""
    texts = cells.cells()
    written = list(map(parse_number, texts))
    units = {number.unit for number in written if number}
    others = (text for text, number in zip(texts, written, strict=True) if text and not number)
    if len(units) != 1 or not all(map(means_no_value, others)):
        return ""
    line[:] = [(number.comma if decimal == "," else number.point) if number else np.nan for number in written]
    return units.pop()
