"""The tab's cards."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from pca_desktop.core.messages import Message, tr
from pca_desktop.diagnostics.groups.comparison import obstacle
from pca_desktop.diagnostics.groups.partition import shown_column
from pca_desktop.document import Document
from pca_desktop.model.analysis import Analysis
from pca_desktop.plotting.chart import Chart
from pca_desktop.plotting.charts.groups import association_chart, box_chart
from pca_desktop.results.fields import Sheet
from pca_desktop.results.groups import tables
from pca_desktop.results.section import Medium, Results
from pca_desktop.ui.context import ViewContext
from pca_desktop.ui.live import Live
from pca_desktop.ui.panels.plot_card import PlotCard
from pca_desktop.ui.plots.plot import blank_chart
from pca_desktop.ui.tables.results import SheetView
from pca_desktop.ui.tabs.groups.bar import GroupsBar, choose_column, current_column
from pca_desktop.ui.tabs.groups.profile import ProfileCard
from pca_desktop.ui.text import tooltip
from pca_desktop.ui.widgets import Card, Choice, column, side_by_side

Build = Callable[[Results, str], Sheet]
TABLES: dict[Build, Message] = {
    tables.means: Message("Means"),
    tables.summary: Message("Sizes and scores"),
    tables.tests: Message("Tests"),
    lambda results, _: tables.association_grid(results): Message("Components and other columns"),
}


class BoxCard(PlotCard):
    def __init__(self, context: ViewContext) -> None:
        self.component = Choice(tr("Component"), width=10)
        super().__init__(context, tr("Scores by group"), "groups", [self.component])
        self.follow(_boxes)
        self.component.chosen.connect(lambda index: self.session.change_look(groups_component=index))
        for signal in (self.session.analysis_changed, self.session.document_changed):
            signal.connect(self._show_components)
        self._show_components()

    def _show_components(self) -> None:
        if analysis := self.session.analysis:
            self.component.offer(range(analysis.components.count), analysis.components.names)
            self.component.show_value(self.session.document.look.groups_component)


class TableCard(Card):
    def __init__(self, context: ViewContext) -> None:
        session = context.session
        self.kind = Choice(tr("Table"), TABLES, width=13)
        self.table = SheetView(tr("Table of the groups"), session.jobs, sortable=True)
        super().__init__(tr("Table"), self.table, controls=[self.kind])
        live = Live(self, session, _sheet, self._show, lambda: (current_column(session), self.kind.value))
        self.kind.chosen.connect(live.refresh)

    def _show(self, sheet: Sheet | None) -> None:
        self.table.show_sheet(sheet)
        self.table.horizontalHeader().setToolTip(tooltip(sheet.note if sheet else ""))


class GroupsTab(QWidget):
    def __init__(self, context: ViewContext) -> None:
        super().__init__()
        self.session = context.session
        self.bar = GroupsBar(self.session)
        self.boxes = BoxCard(context)
        self.profile = ProfileCard(context)
        self.grid = PlotCard(context, tr("Components and other columns"), linked=False)
        self.tables = TableCard(context)
        above = side_by_side((self.boxes, 43), (self.profile, 57))
        below = side_by_side((self.grid, 43), (self.tables, 57))
        cards = side_by_side((above, 59), (below, 41))
        cards.setOrientation(Qt.Orientation.Vertical)
        layout = column(self.bar, cards)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        Live(self, self.session, _grid, self.grid.show_chart)
        self.boxes.plot.mark_clicked.connect(lambda key: self.profile.show_group(key[1]))
        self.grid.plot.mark_clicked.connect(self._show_cell)

    def _show_cell(self, cell: tuple[str, int]) -> None:
        name, component = cell
        if self.session.analysis and name in self.session.analysis.groups:
            choose_column(self.session, name, component)


def _boxes(analysis: Analysis, document: Document) -> Chart:
    name = shown_column(analysis, document.look.colour_by)
    if name is None or obstacle(analysis, name):
        return blank_chart(tr("There are no groups to show."))
    return box_chart(analysis, document)


def _grid(analysis: Analysis) -> Chart:
    return association_chart(analysis) or blank_chart(tr("There is no group column or unticked number."))


def _sheet(analysis: Analysis, name: str | None, build: Build) -> Sheet | None:
    return (
        None
        if name is None or obstacle(analysis, name)
        else build(Results(analysis, medium=Medium.WINDOW), name)
    )
