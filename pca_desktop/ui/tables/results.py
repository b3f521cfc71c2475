"""A table of results: named rows of numbers, which can be shaded and sorted."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.text import decimals_for, number
from pca_desktop.plotting.theme import with_alpha
from pca_desktop.session.jobs import Jobs
from pca_desktop.ui import theme
from pca_desktop.ui.tables.cell_model import Cell, CellModel
from pca_desktop.ui.tables.cell_view import CellView

SIGNIFICANT = -1  # in place of a number of decimals, for values that differ greatly in size


@dataclass(frozen=True, eq=False)
class Sheet:
    corner: str
    rows: Sequence[str]
    columns: Sequence[str]
    values: Floats  # [column][row]
    shaded: bool = False
    decimals: Sequence[int] = ()  # for each column; by default, to suit the largest value


class SheetModel(CellModel):
    def __init__(self) -> None:
        super().__init__()
        self.sheet = Sheet("", (), (), np.empty((0, 0)))
        self.order = np.arange(0)
        self.sorted_by = 0  # the first column keeps the features' own order
        self.hide_below = 0.0
        self._largest = 1.0

    def show(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self._largest = float(np.fmax.reduce(np.abs(sheet.values), axis=None, initial=0)) or 1
        self.sort_by(self.sorted_by if self.sorted_by <= len(sheet.columns) else 0)

    def sort_by(self, column: int) -> None:
        values, self.sorted_by = self.sheet.values, column
        self.order = (
            np.argsort(-np.abs(values[column - 1]), kind="stable") if column else np.arange(values.shape[1])
        )
        self.reshape(len(self.order), len(self.sheet.columns) + 1)

    def heading(self, column: int) -> Cell:
        if not column:
            return Cell(self.sheet.corner)
        return Cell(self.sheet.columns[column - 1] + " ↓" * (column == self.sorted_by), right=True)

    def cell(self, row: int, column: int) -> Cell:
        sheet, colours = self.sheet, theme.current()
        if not column:
            return Cell(sheet.rows[self.order[row]])
        value = float(sheet.values[column - 1, self.order[row]])
        if not abs(value) >= self.hide_below:
            return Cell()
        decimals = sheet.decimals[column - 1] if sheet.decimals else decimals_for(self._largest)
        if decimals == SIGNIFICANT:
            decimals = decimals_for(abs(value))
        ink = colours.accent if value > 0 else colours.negative
        fill = with_alpha(ink, 0.45 * abs(value) / self._largest) if sheet.shaded else None
        return Cell(number(value, decimals), right=True, fill=fill)


class SheetView(CellView):
    cells: SheetModel

    def __init__(self, name: str, jobs: Jobs, sortable: bool = False) -> None:
        super().__init__(SheetModel(), name, jobs)
        self.sortable = sortable
        if sortable:
            self.horizontalHeader().sectionClicked.connect(self.cells.sort_by)

    def show_sheet(self, sheet: Sheet | None) -> None:
        self.cells.show(sheet or Sheet("", (), (), np.empty((0, 0))))
        self.fit_columns(20)

    def hide_below(self, size: float) -> None:
        self.cells.hide_below = size
        self.cells.reshape(*self.cells.shape)

    def copied_rows(self) -> Iterable[Sequence[str | float]]:
        sheet, lines = self.cells.sheet, self.cells.order[list(self.places_to_copy())]
        return ([sheet.rows[line], *sheet.values[:, line].tolist()] for line in lines)
