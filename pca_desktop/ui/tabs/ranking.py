"""The composite score: which way each feature counts, the formula, and the rows in order."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QStackedWidget, QWidget

from pca_desktop.core.messages import Message, tr
from pca_desktop.core.text import one_line
from pca_desktop.diagnostics.periods import by_period
from pca_desktop.diagnostics.ranking import SCOPE, Ranking, obstacle, ranking
from pca_desktop.diagnostics.ranking_checks import cautions, disagreement
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.choices import Rotation
from pca_desktop.model.handover import Composite
from pca_desktop.plotting.chart import NO_AXIS, Chart
from pca_desktop.plotting.charts.ranking import leaders_chart, over_time_chart
from pca_desktop.plotting.frame import Box
from pca_desktop.plotting.marks import Notice
from pca_desktop.results.fields import Sheet, paragraph
from pca_desktop.results.ranking_tables import ranks_by_period, scores_by_period
from pca_desktop.results.sections.ranking import SECTION, description
from pca_desktop.results.wording import in_short
from pca_desktop.ui.context import ViewContext
from pca_desktop.ui.live import Live
from pca_desktop.ui.panels.plot_card import PlotCard
from pca_desktop.ui.recipe_choices import rotation_choice
from pca_desktop.ui.report.dialog import SectionBox
from pca_desktop.ui.tables.cell_view import CellView
from pca_desktop.ui.tables.ranks import DirectionModel, RankedRows, RankModel, RankTable
from pca_desktop.ui.tables.results import SheetView
from pca_desktop.ui.text import tooltip
from pca_desktop.ui.widgets import (
    STRETCH,
    Card,
    Choice,
    button,
    column,
    holder,
    label,
    padded,
    row,
    side_by_side,
)

COMPOSITES = {
    Composite.PRINCIPAL: Message("Principal components"),
    Composite.FACTOR: Message("Factor scores (SPSS)"),
}
VIEWS = {
    "ranks": Message("Ranks by period"),
    "scores": Message("Scores by period"),
    "rows": Message("Each row"),
}
LONGEST_TEXT = 420


@dataclass(frozen=True)
class Ranked:
    """What the tab shows. Where there is no composite score, the chart gives the reason."""

    leaders: Chart | None = None
    ranking: Ranking | None = None
    rows: RankedRows | None = None
    remarks: str = ""
    by_period: dict[str, Sheet] | None = None  # for a panel
    over_time: Chart | None = None


def _rank(analysis: Analysis) -> Ranked:
    if reason := obstacle(analysis):
        notice = Chart(Box(0, 1, 0, 1), NO_AXIS, NO_AXIS, over=[Notice(str(reason))], zoomable=False)
        return Ranked(notice, ranking(analysis) if SCOPE.covers(analysis) else None)
    found = ranking(analysis)
    remarks = paragraph(in_short(text) for text in (*cautions(found), disagreement(found)) if text)
    ranked = Ranked(leaders_chart(found), found, RankedRows.of(found), remarks)
    if panel := by_period(found):
        sheets = {"ranks": ranks_by_period(panel), "scores": scores_by_period(panel)}
        return replace(ranked, by_period=sheets, over_time=over_time_chart(analysis, panel))
    return ranked


class RankingTab(QWidget):
    def __init__(self, context: ViewContext) -> None:
        super().__init__()
        self.session = context.session
        self._ranked = Ranked()
        self.leaders = PlotCard(context, tr("Leaders"), "ranking")
        self.leaders.plot.mark_clicked.connect(self._select_row)
        self.over_time = PlotCard(context, tr("Ranking over time"), "ranking-over-time")
        self._charts = _stack(self.leaders, self.over_time)
        parts = (self._composite_card(), 31), (self._table_card(), 38), (self._charts, 31)
        self.setLayout(column(side_by_side(*parts)))
        self.in_report.refresh()
        self._show_settings()
        Live(self, self.session, _rank, self._show)
        self.session.document_changed.connect(self._show_settings)

    def _composite_card(self) -> Card:
        self.model = DirectionModel(self.session)
        self.directions = CellView(self.model, tr("Which way each feature counts"), self.session.jobs)
        tip = tr(
            "Principal components weights the unrotated scores by their eigenvalues. Factor scores weights "
            "the rotated scores, each of variance 1, by their rotated variances."
        )
        self.composite = Choice(tr("Composite score"), COMPOSITES, tip, width=20)
        self.composite.chosen.connect(self._use_composite)
        self.rotation = rotation_choice(self.session)
        self._rotating = holder(row(label(tr("Rotation")), self.rotation, STRETCH))
        self.formula = label(wrap=True)
        self.formula.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.remarks = label(look="muted", wrap=True)
        self.in_report = SectionBox(self.session, SECTION, tr("Put the ranking in the report"))
        below = padded(self._rotating, self.formula, self.remarks, self.in_report)
        return Card(tr("Composite score"), self.directions, below, controls=[self.composite])

    def _table_card(self) -> Card:
        self.table = RankTable(RankModel(), self.session, tr("Ranking"))
        self.table.verticalHeader().hide()
        self.periods = SheetView(tr("Ranks by period"), self.session.jobs)
        self._tables = _stack(self.table, self.periods)
        self.view = Choice(tr("Table"), VIEWS, width=14)
        self.view.chosen.connect(self._show_view)
        self.within = Choice(
            tr("Rank within"), tip=tr("Count the ranks within each of this column's values.")
        )
        self.within.chosen.connect(self._rank_within)
        self._grouping = holder(row(label(tr("Rank within")), self.within))
        below = padded(row(self._grouping, STRETCH, button(tr("Copy"), self._copy)))
        return Card(tr("Ranking"), self._tables, below, controls=[self.view])

    def _show_settings(self) -> None:
        if not self.session.is_open:
            return
        recipe = self.session.document.recipe
        self.model.redraw()
        self.composite.show_value(recipe.handover.composite)
        self._rotating.setVisible(recipe.handover.composite is Composite.FACTOR)
        columns = [name for name in dict.fromkeys([*recipe.groups, recipe.handover.rank_within]) if name]
        self.within.offer([None, *columns], [tr("All rows"), *columns])
        self.within.show_value(recipe.handover.rank_within)
        self._show_view()

    def _show(self, ranked: Ranked | None) -> None:
        self._ranked = ranked = ranked or Ranked()
        self.model.show(ranked.ranking)
        self.directions.fit_columns()
        self.directions.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.table.show_rows(ranked.rows)
        self.leaders.show_chart(ranked.leaders)
        self.over_time.show_chart(ranked.over_time)
        found = ranked.rows.ranking if ranked.rows else None
        self.formula.setText(one_line(found.formula, LONGEST_TEXT) if found else "")
        self.formula.setToolTip(tooltip(description(found)) if found else "")
        self.remarks.setText(one_line(ranked.remarks, LONGEST_TEXT))
        self.remarks.setVisible(bool(self.remarks.text()))
        self._show_view()

    def _show_view(self) -> None:
        sheets = self._ranked.by_period or {}
        sheet = sheets.get(self.view.value)
        self.view.setVisible(bool(sheets))
        self.periods.show_sheet(sheet)
        self._tables.setCurrentWidget(self.periods if sheet else self.table)
        self._charts.setCurrentWidget(self.over_time if sheet else self.leaders)
        self._grouping.setVisible(sheet is None and self.within.count() > 1)

    def _use_composite(self, composite: Composite) -> None:
        """Factor scores are nearly always rotated by varimax, so that comes with them."""
        recipe = self.session.document.recipe
        rotates = composite is Composite.FACTOR and recipe.rotation is Rotation.NONE
        handover = replace(recipe.handover, composite=composite)
        self._change(handover=handover, rotation=Rotation.VARIMAX if rotates else recipe.rotation)

    def _rank_within(self, name: str | None) -> None:
        self._change(handover=replace(self.session.document.recipe.handover, rank_within=name))

    def _change(self, **changes: Any) -> None:
        self.session.change_recipe(Message("change the ranking"), **changes)

    def _copy(self) -> None:
        (self.periods if self.periods.isVisible() else self.table).copy()

    def _select_row(self, row: int) -> None:
        self.session.selection.select(np.arange(len(self.session.selection.mask)) == row)


def _stack(*widgets: QWidget) -> QStackedWidget:
    stack = QStackedWidget()
    for widget in widgets:
        stack.addWidget(widget)
    return stack
