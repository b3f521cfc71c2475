"""The composite score: which way each feature counts, the formula, and the rows in order."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QWidget

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import Message, tr
from pca_desktop.core.text import decimals_for, number, one_line
from pca_desktop.diagnostics.ranking import Ranking, ranking
from pca_desktop.model.analysis import Analysis
from pca_desktop.plotting.chart import Chart
from pca_desktop.plotting.charts.bars import ranking_chart
from pca_desktop.session.session import Session
from pca_desktop.ui import theme
from pca_desktop.ui.context import ViewContext
from pca_desktop.ui.live import Live
from pca_desktop.ui.panels.plot_card import PlotCard
from pca_desktop.ui.tables.cell_model import Cell, CellModel
from pca_desktop.ui.tables.cell_view import CellView
from pca_desktop.ui.tables.row_model import RowsModel, Sorting, column_sort_values
from pca_desktop.ui.tables.row_view import RowsView
from pca_desktop.ui.widgets import Card, column, label, padded, side_by_side

RANK, NAME = 0, 1  # and then the score
Ranked = tuple[Analysis, Ranking, Chart]


class DirectionModel(CellModel):
    tick_column = 1

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.ranked: Ranked | None = None

    def redraw(self) -> None:
        self.reshape(len(self.ranked[0].features) if self.ranked else 0, 3)

    def heading(self, column: int) -> Cell:
        return Cell((tr("Feature"), tr("Lower is better"), tr("Net weight"))[column], right=column == 2)

    def cell(self, row: int, column: int) -> Cell:
        assert self.ranked is not None
        analysis, result, _ = self.ranked
        name = analysis.features[row]
        if column == 0:
            return Cell(name)
        if column == 1:
            return Cell(checked=name in self.session.document.recipe.lower_is_better)
        ink = theme.current().negative if name in result.opposing else None
        return Cell(number(result.net_weights[row]), right=True, ink=ink)

    def tick(self, row: int, checked: bool) -> None:
        assert self.ranked is not None
        name, lower = self.ranked[0].features[row], self.session.document.recipe.lower_is_better
        names = (*lower, name) if checked else tuple(other for other in lower if other != name)
        self.session.change_recipe(Message("mark a feature's direction"), lower_is_better=names)


class RankModel(RowsModel):
    ranked: Ranked | None = None

    def heading(self, column: int) -> Cell:
        return Cell(
            (tr("Rank"), tr("Row"), tr("Score"))[column] + self.sort_mark(column), right=column != NAME
        )

    def cell(self, place: int, column: int) -> Cell:
        assert self.ranked is not None
        (analysis, result, _), row = self.ranked, self.source_row(place)
        if column == NAME:
            return Cell(analysis.row_name(row))
        decimals = decimals_for(np.sqrt(analysis.spectrum.eigenvalues(1)[0]))
        return Cell(
            number(result.ranks[row], 0) if column == RANK else number(result.scores[row], decimals), True
        )

    def sort_values(self, key: str | int) -> Callable[[], Floats] | None:
        if self.ranked is None:
            return None
        analysis, result, _ = self.ranked
        if key != NAME:
            return lambda: result.ranks if key == RANK else result.scores
        named_by = analysis.table.by_name.get(analysis.recipe.label or "")
        return partial(column_sort_values, named_by) if named_by else None


class RankTable(RowsView):
    cells: RankModel

    def show_ranking(self, ranked: Ranked | None) -> None:
        model = self.cells
        sorting, model.ranked = model.sorting or Sorting(RANK), ranked
        if ranked is None or ranked[0].table.row_count != model.row_count:
            self.start_over(ranked[0].table.row_count if ranked else 0)
        model.relist(3 if ranked else 0)
        if ranked:
            self.fit_columns()
            self.horizontalHeader().setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
            self.sort(sorting)

    def copied_rows(self) -> Iterable[Sequence[str | float]]:
        if self.cells.ranked is None:
            return ()
        analysis, result, _ = self.cells.ranked
        return (
            (result.ranks[row], analysis.row_name(row), result.scores[row]) for row in self.rows_to_copy()
        )


class RankingTab(QWidget):
    def __init__(self, context: ViewContext) -> None:
        super().__init__()
        self.session = session = context.session
        self.model = DirectionModel(session)
        self.directions = CellView(self.model, tr("Which way each feature counts"), session.jobs)
        self.formula, self.opposing = label(wrap=True), label(look="muted", wrap=True)
        self.formula.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.formula.setToolTip(
            tr("Each component is weighted by its eigenvalue, and turned so that higher is better.")
        )
        self.table = RankTable(RankModel(), session, tr("Ranking"))
        self.table.verticalHeader().hide()
        self.leaders = PlotCard(context, tr("Leaders"), "ranking")
        self.leaders.plot.mark_clicked.connect(self._select_row)
        marks = Card(
            tr("Which way each feature counts"), self.directions, padded(self.formula, self.opposing)
        )
        self.setLayout(
            column(side_by_side((marks, 37), (Card(tr("Ranking"), self.table), 28), (self.leaders, 35)))
        )
        Live(self, session, _rank, self._show)
        session.document_changed.connect(self.model.redraw)

    def _show(self, ranked: Ranked | None) -> None:
        self.model.ranked = ranked
        self.model.redraw()
        self.directions.fit_columns()
        self.directions.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.table.show_ranking(ranked)
        self.leaders.show_chart(ranked[2] if ranked else None)
        self.formula.setText(one_line(ranked[1].formula, 240) if ranked else "")
        opposing = ranked[1].opposing if ranked else ()
        self.opposing.setText(one_line(tr("Counted against their marks: {names}.", names=opposing), 240))
        self.opposing.setVisible(bool(opposing))

    def _select_row(self, row: int) -> None:
        self.session.selection.select(np.arange(len(self.session.selection.mask)) == row)


def _rank(analysis: Analysis) -> Ranked:
    result = ranking(analysis)
    return analysis, result, ranking_chart(analysis, result)
