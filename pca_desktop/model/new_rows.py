"""Another table's rows, taken through a fitted preparation without changing it."""

from dataclasses import replace

import numpy as np

from pca_desktop.core.messages import UserError
from pca_desktop.model.choices import Missing
from pca_desktop.model.data import Data
from pca_desktop.model.filling import fill_with_values
from pca_desktop.model.missing import count_gaps, fillable_rows, read_cells
from pca_desktop.model.preparation import Prepared
from pca_desktop.model.recipe import Preparation, Recipe
from pca_desktop.model.transforms.transform import Stage
from pca_desktop.table.table import Column, ColumnKind, Role, Table
from pca_desktop.table.units import unit_factor


def absent_columns(table: Table, fitted: Prepared) -> list[str]:
    """What the model reads and the table lacks. A transform of whole rows reads even a constant feature."""
    numeric = [name for name in fitted.cells.names if name not in table.slot_by_name]
    others = [each.name for each in fitted.encoding.categorical]
    others += [name for step in fitted.chain.steps for name in step.transform.columns]
    return numeric + [name for name in others if name not in table.by_name]


def can_take(table: Table, fitted: Prepared) -> bool:
    """A feature that was ticked after the new rows came may be one that they lack."""
    return fitted.cells.table.matrix is None and not absent_columns(table, fitted)


def name_of_row(label: Column | None, row: int) -> str:
    """Its label, or else its number counting from 1."""
    return (label.text(row) if label else "") or str(row + 1)


def label_of_new_rows(table: Table, recipe: Recipe) -> Column | None:
    """The column that names them: the model's, or else their own. In a few rows a group can look like one."""
    if recipe.label and recipe.label in table.by_name:
        return table.by_name[recipe.label]
    others = [column for column in table.columns if recipe.role_of(column.name) is Role.IGNORED]
    labels = [column for column in others if column.default_role is Role.LABEL]
    texts = [column for column in others if column.kind is ColumnKind.TEXT]
    return next(iter(labels + texts), None)


def prepare_new_rows(table: Table, settings: Preparation, fitted: Prepared) -> Data:
    """A row is used if every value of it could be prepared."""
    if fitted.cells.table.matrix is not None:
        raise UserError("A correlation or covariance matrix holds no means, so it cannot give rows scores.")
    if absent := absent_columns(table, fitted):
        raise UserError(
            "“{file}” has no numeric column for {names}, so its rows cannot be projected.",
            file=table.origin.name,
            names=absent,
        )
    names, filling = fitted.cells.names, fitted.filling
    factors = np.array([unit_factor(fitted.cells.table.by_name[name], table.by_name[name]) for name in names])
    cells = read_cells(table, names, np.ones(table.row_count, bool), settings, fitted.cells, factors)
    gaps_in_row, _ = count_gaps(cells, drop_empty=False)
    fillable = (
        gaps_in_row == 0 if filling.values is None else fillable_rows(settings, gaps_in_row, len(names))
    )

    data = replace(cells.data, used=fillable)
    if filling.method is Missing.HALF_MINIMUM:
        data, _ = fill_with_values(data, names, filling.method, fillable, filling.values)
    data = fitted.before_filling.apply(Stage(table, names, data)).data
    if filling.method in (Missing.MEAN, Missing.MEDIAN):
        # A value that a log cannot take is no gap, and leaves its row without a score.
        fillable &= np.isnan(data.take()).sum(axis=0) == gaps_in_row
        data, _ = fill_with_values(data, names, filling.method, fillable, filling.values)
    stage = fitted.after_filling.apply(Stage(table, names, data))

    wanted = set(fitted.encoding.numeric)
    numbers = stage.data.subset(np.array([name in wanted for name in stage.features], bool))
    return fitted.encoding.encode(table, replace(numbers, used=numbers.used & numbers.complete_rows()))
