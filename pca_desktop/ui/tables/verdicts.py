"""Rows with their distances and verdicts: the fitted ones that are outside, or every new one."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import tr
from pca_desktop.core.text import decimals_for, number
from pca_desktop.diagnostics.verdicts import Verdicts
from pca_desktop.ui import theme
from pca_desktop.ui.tables.cell_model import Cell
from pca_desktop.ui.tables.row_model import RowsModel, Sorting, column_sort_values
from pca_desktop.ui.tables.row_view import RowsView

NAME, VERDICT, EXCESS, T2, Q, FIRST_SCORE = range(6)  # a new row's scores and its own cells follow
WORST_FIRST = Sorting(EXCESS, falling=True)


class VerdictModel(RowsModel):
    found: Verdicts | None = None
    scores: Floats = np.empty((0, 0))  # [component][row], of new rows only

    @property
    def first_cell(self) -> int:
        return FIRST_SCORE + len(self.scores)

    def heading(self, column: int) -> Cell:
        assert self.found is not None
        mark = self.sort_mark(column)
        if column >= self.first_cell:
            source = self.found.table.columns[column - self.first_cell]
            return Cell(source.name + mark, right=source.numbers is not None)
        titles = tr("Row"), tr("Verdict"), tr("× limit"), "T²", "Q", *self.found.analysis.components.names
        tip = tr("T² or Q over its limit, whichever is greater.") if column == EXCESS else ""
        return Cell(titles[column] + mark, right=column >= EXCESS, tip=tip)

    def cell(self, place: int, column: int) -> Cell:
        found, row = self.found, self.source_row(place)
        assert found is not None
        if column == NAME:
            return Cell(found.row_name(row))
        if column == VERDICT:
            return Cell(
                verdict_text(found, row), ink=theme.current().negative if found.outside[row] else None
            )
        if column >= self.first_cell:
            source = found.table.columns[column - self.first_cell]
            return Cell(source.text(row), right=source.numbers is not None)
        return Cell(number(self.numbers(column)[row], self.decimals(found, column)), right=True)

    def decimals(self, found: Verdicts, column: int) -> int:
        if column >= FIRST_SCORE:
            return decimals_for(found.analysis.components.score_deviations[0])
        return decimals_for(found.limits.q or 1) if column == Q else 2

    def numbers(self, column: int) -> Floats:
        assert self.found is not None
        if column >= FIRST_SCORE:
            return self.scores[column - FIRST_SCORE]
        return {T2: self.found.distances.t2, Q: self.found.distances.q}.get(column, self.found.excess)

    def sort_values(self, key: str | int) -> Callable[[], Floats] | None:
        if self.found is None or isinstance(key, str) or key >= self.shape[1]:
            return None
        if key >= self.first_cell:
            return partial(column_sort_values, self.found.table.columns[key - self.first_cell])
        if key == NAME:
            return partial(column_sort_values, self.found.label) if self.found.label else None
        return partial(np.asarray, self.numbers(key))


def verdict_text(found: Verdicts, row: int) -> str:
    if not found.judged[row]:
        return tr("Not judged")
    beyond = [name for name, ratio in zip(("T²", "Q"), found.ratios[:, row], strict=True) if ratio > 1]
    return tr("Outside: {limits}", limits=beyond) if beyond else tr("Inside")


class VerdictTable(RowsView):
    cells: VerdictModel

    def show_verdicts(self, found: Verdicts | None, scores: Floats | None = None) -> None:
        """With `scores` the rows are new ones: all are listed, and in full."""
        model = self.cells
        sorting = model.sorting or WORST_FIRST
        self.start_over(found.table.row_count if found else 0)
        model.found = found
        model.scores = VerdictModel.scores if scores is None else scores
        if found is None:
            return
        model.only = found.outside if scores is None else None
        model.relist(FIRST_SCORE if scores is None else model.first_cell + len(found.table.columns))
        self.verticalHeader().setVisible(found.label is not None)
        self.fit_columns()
        widest = tr("Outside: {limits}", limits=["T²", "Q"])
        self.setColumnWidth(VERDICT, self.fontMetrics().horizontalAdvance(widest) + 15)
        for column in (EXCESS, T2, Q):  # the largest are about to come first
            widest = number(float(np.fmax.reduce(model.numbers(column))), model.decimals(found, column))
            needed = self.fontMetrics().horizontalAdvance(widest) + 15
            self.setColumnWidth(column, max(self.columnWidth(column), needed))
        self.sort(sorting if int(sorting.key) < FIRST_SCORE else WORST_FIRST)

    def copied_rows(self) -> Iterable[Sequence[str | float]]:
        model, found = self.cells, self.cells.found
        if found is None:
            return ()
        lines = [model.numbers(column) for column in range(EXCESS, model.first_cell)]
        columns = found.table.columns[: model.shape[1] - model.first_cell]
        return (
            [
                found.row_name(row),
                verdict_text(found, row),
                *(float(line[row]) for line in lines),
                *(column.text(row) for column in columns),
            ]
            for row in self.rows_to_copy().tolist()
        )
