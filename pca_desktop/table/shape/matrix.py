"""A table that is itself a correlation or covariance matrix, full or triangular."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import Message, UserError
from pca_desktop.table.edit import TableEdit, edited
from pca_desktop.table.editing import noting, put_columns
from pca_desktop.table.row_set import RowIds
from pca_desktop.table.shape.feature_names import cell_texts, feature_names
from pca_desktop.table.shape.row_filter import FilterRows
from pca_desktop.table.shape.sample_names import matching_key
from pca_desktop.table.table import Categories, Column, Hint, MatrixInput, Role, Table

FEWEST_VARIABLES = FEWEST_OBSERVATIONS = 3
MOST_OTHER_LINES = 4  # means, deviations, counts
ROUNDING = 0.011  # of a correlation printed with two decimals
_COEFFICIENT = re.compile(r"correl|korrel|相关|相關", re.IGNORECASE)
_STARRED = re.compile(r"([-−–]?\d*[.,]?\d+) ?[*†]*")


@dataclass(frozen=True)
class ReadAsMatrix(TableEdit):
    """The first rows hold the matrix, one for each of `columns`."""

    tag = "read-as-matrix"
    reshapes = True
    columns: tuple[str, ...]
    named_by: str | None = None  # the column of names, where the header only numbers the variables
    observations: int | None = None

    def apply(self, table: Table) -> Table:
        if self.observations in range(FEWEST_OBSERVATIONS):
            raise UserError("A sample size must be at least 3.")
        matrix = _completed(_cells([table.column(name) for name in self.columns]))
        if matrix is None:
            raise UserError(
                "The table is not a correlation or covariance matrix: it must be square and symmetric."
            )
        size = len(matrix)
        names = feature_names(table, [self.named_by])[:size] if self.named_by else self.columns
        square = Table.of_numbers(names, matrix)
        is_correlation = bool((np.diag(matrix) == 1).all())
        notes = [
            Message("read as a correlation matrix")
            if is_correlation
            else Message("read as a covariance matrix")
        ]
        label = _label_column(table)
        unused = [c.name for c in table.columns if c.name not in self.columns and c is not label]
        unused += [label.text(row) if label else str(row + 1) for row in range(size, table.row_count)]
        if unused:
            notes.append(Message("outside the matrix, and left out: {names}", names=unused))
        square = replace(
            square, origin=table.origin, row_ids=RowIds((self.tag,)), matrix=MatrixInput(self.observations)
        )
        if label and label.name not in square.by_name:
            square = put_columns(
                square, [Column.of_texts(label.name, Categories.of(names), Role.LABEL)], at=0
            )
        return noting(square, *notes)

    def label(self) -> Message:
        return Message("a correlation or covariance matrix")

    def phrases(self, edited: Table) -> tuple[Message, ...]:
        is_correlation = (np.diag(edited.numbers) == 1).all()
        return (Message("a correlation matrix") if is_correlation else Message("a covariance matrix"),)

    def for_new_rows(self) -> None:
        return None


def _label_column(table: Table) -> Column | None:
    return next((c for c in table.columns[:2] if c.numbers is None and len(c.categories.levels) > 2), None)


def _cells(columns: Sequence[Column]) -> Floats:
    """[column][row], square. Papers star their correlations, and a triangle's empty last row is not read."""
    size = len(columns)
    cells = np.full((size, size), np.nan)
    for line, column in zip(cells, columns, strict=True):
        if column.numbers is not None:
            line[: len(column.numbers)] = column.numbers[:size]
        if column.texts:
            for row, text in enumerate(column.texts.cells()[:size]):
                if np.isnan(line[row]) and (match := _STARRED.fullmatch(text)):
                    line[row] = float(re.sub("[−–]", "-", match[1]).replace(",", "."))
    return cells


def _completed(cells: Floats) -> Floats | None:
    """The full matrix, if the cells are one or half of one."""
    size = len(cells)
    diagonal = np.diag(cells).copy()
    is_unit = np.isnan(diagonal) | (np.abs(diagonal - 1) < 1e-6)
    diagonal[is_unit.all() & is_unit] = 1
    if not (diagonal > 0).all():
        return None
    first, second = np.triu_indices(size, 1)
    halves = [half for half in (cells[first, second], cells[second, first]) if np.nan_to_num(half).any()]
    bounds = np.sqrt(diagonal[first] * diagonal[second])
    if not halves or not (np.abs(halves[0] - halves[-1]) <= ROUNDING * bounds).all():
        return None
    values = np.mean(halves, axis=0)
    are_ticks = np.isin(values, (0, 1)).all()
    if are_ticks or (np.abs(values) > bounds * (1 + ROUNDING)).any():
        return None
    matrix = np.diag(diagonal)
    matrix[first, second] = matrix[second, first] = values
    return matrix


def decide_matrix(table: Table) -> list[TableEdit]:
    """Symmetry does not come by chance. Distances, with zeros on the diagonal, are no such matrix."""
    if table.row_count > 3 * len(table.columns) + MOST_OTHER_LINES:
        return []
    for column in table.columns[:3]:  # SPSS gives each variable rows for the significance and N too
        levels = column.categories.levels[:4].tolist() if column.numbers is None else []
        if 1 < len(levels) <= 3 and _COEFFICIENT.search(levels[0]) and column.missing_count == 0:
            with suppress(UserError):
                coefficients = FilterRows(column.name, (levels[0],))
                if found := _find_matrix(edited(table, [coefficients])):
                    return [coefficients, *found]
    return _find_matrix(table)


def _find_matrix(table: Table) -> list[TableEdit]:
    label = _label_column(table)
    columns = [column for column in table.columns if column is not label]
    if not len(columns) - MOST_OTHER_LINES <= table.row_count <= 2 * len(columns):
        return []
    largest = min(len(columns), table.row_count + 1)
    for size in range(largest, max(largest - MOST_OTHER_LINES, FEWEST_VARIABLES - 1), -1):
        for start in range(len(columns) - size + 1):
            chosen = columns[start : start + size]
            is_whole_table = size >= max(len(columns), table.row_count)
            if not (is_whole_table or size > FEWEST_VARIABLES) or _completed(_cells(chosen[:8])) is None:
                continue
            if _completed(_cells(chosen)) is not None:
                named_by = label.name if label and _needs_names(chosen, label) else None
                return [ReadAsMatrix(tuple(column.name for column in chosen), named_by)]
    return []


def _needs_names(columns: Sequence[Column], label: Column) -> bool:
    are_numbered = all(Hint.UNNAMED in c.hints or matching_key(c.name).isdigit() for c in columns)
    return are_numbered and len(cell_texts(label)) >= len(columns)
