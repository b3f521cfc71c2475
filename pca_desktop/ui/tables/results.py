"""A result table on screen: it can be shaded, sorted by size, and thinned of small values."""

import math
from collections.abc import Iterable, Sequence

import numpy as np
from PySide6.QtGui import QResizeEvent

from pca_desktop.core.text import one_line
from pca_desktop.plotting.theme import with_alpha
from pca_desktop.results.fields import Field, Sheet, text_width
from pca_desktop.session.jobs import Jobs
from pca_desktop.ui import theme
from pca_desktop.ui.tables.cell_model import Cell, CellModel
from pca_desktop.ui.tables.cell_view import CellView

EMPTY = Sheet("", [Field.of_texts("", ())])
MOST_FITTED_COLUMNS, ROWS_MEASURED = 40, 200
PADDING, NARROWEST_NAMES, WIDEST_HEADING = 13, 110, 130  # pixels


class SheetModel(CellModel):
    def __init__(self) -> None:
        super().__init__()
        self.sheet = EMPTY
        self.order = np.arange(0)
        self.sorted_by = 0  # the first column keeps the rows' own order
        self.hide_below = 0.0
        self._largest = 1.0

    def show(self, sheet: Sheet) -> None:
        self.sheet = sheet
        shaded = (field.numbers for field in sheet.fields if field.shaded and field.numbers is not None)
        self._largest = (
            max((float(np.fmax.reduce(np.abs(line), initial=0)) for line in shaded), default=0) or 1
        )
        self.sort_by(self.sorted_by if self.sorted_by < len(sheet.fields) else 0)

    def sort_by(self, column: int) -> None:
        """The largest in size first, whatever its sign."""
        field = self.sheet.fields[column]
        self.sorted_by = 0 if field.numbers is None else column
        self.order = np.arange(self.sheet.row_count)
        if column and field.numbers is not None:
            self.order = np.argsort(-np.abs(field.numbers), kind="stable")
        self.reshape(len(self.order), len(self.sheet.fields))

    def heading(self, column: int) -> Cell:
        field = self.sheet.fields[column]
        mark = " ↓" if column and column == self.sorted_by else ""
        return Cell(field.name + mark, right=column > 0 and field.numbers is not None)

    def cell(self, row: int, column: int) -> Cell:
        field, line = self.sheet.fields[column], self.order[row]
        if field.texts and field.texts.codes[line] >= 0:
            return Cell(
                field.texts.levels[field.texts.codes[line]], right=column > 0 and field.numbers is not None
            )
        value = math.nan if field.numbers is None else float(field.numbers[line])
        if not abs(value) >= (self.hide_below if field.shaded else 0):
            return Cell()
        colours = theme.current()
        tint = value / self._largest * field.shaded if field.tints is None else float(field.tints[line])
        fill = (
            with_alpha(colours.accent if tint > 0 else colours.negative, 0.45 * abs(tint)) if tint else None
        )
        return Cell(field.rounded(float(value)).replace("-", "−"), right=column > 0, fill=fill)


class SheetView(CellView):
    """The numbers get the width that they need, and the names in the first column get the rest."""

    cells: SheetModel

    def __init__(self, name: str, jobs: Jobs, sortable: bool = False) -> None:
        super().__init__(SheetModel(), name, jobs)
        self.sortable = sortable
        self._names_width = 0
        if sortable:
            self.horizontalHeader().sectionClicked.connect(self.cells.sort_by)

    @property
    def needed_width(self) -> int:
        return self.horizontalHeader().length() - self.columnWidth(0) + self._names_width

    def show_sheet(self, sheet: Sheet | None) -> None:
        sheet = sheet or EMPTY
        self.cells.show(sheet)
        self._names_width, *widths = map(self._width_for, sheet.fields[:MOST_FITTED_COLUMNS])
        for column, width in enumerate(widths, 1):
            self.setColumnWidth(column, width)
        self._fit_names()

    def hide_below(self, size: float) -> None:
        self.cells.hide_below = size
        self.cells.reshape(*self.cells.shape)

    def copied_rows(self) -> Iterable[Sequence[str | float]]:
        sheet = self.cells.sheet.take(self.cells.order[list(self.places_to_copy())])
        return zip(*(field.cells() for field in sheet.fields), strict=True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_names()

    def _width_for(self, field: Field) -> int:
        width_of = self.fontMetrics().horizontalAdvance
        if field.numbers is not None and not field.texts:
            extremes = [pick.reduce(field.numbers, initial=np.nan) for pick in (np.fmin, np.fmax)]
            sample = np.r_[extremes, field.numbers[:3], field.numbers[-3:]].tolist()
            texts = [field.rounded(value).replace("-", "−") for value in sample if np.isfinite(value)]
        else:
            texts = sorted(field.take(slice(ROWS_MEASURED)).shown(), key=text_width)[-3:]
        heading = min(width_of(one_line(field.name) + " ↓" * self.sortable), WIDEST_HEADING)
        return max([heading, *(width_of(one_line(text)) for text in texts)]) + PADDING

    def _fit_names(self) -> None:
        room = self.viewport().width() - (self.horizontalHeader().length() - self.columnWidth(0))
        self.setColumnWidth(0, min(self._names_width, max(room, NARROWEST_NAMES)))
