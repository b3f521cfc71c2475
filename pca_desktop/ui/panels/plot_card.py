"""A plot in a card, linked to the one selection."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QHideEvent
from PySide6.QtWidgets import QDialog, QLayout, QMenu, QToolButton, QWidget

from pca_desktop.core.messages import Message, tr
from pca_desktop.document import Document
from pca_desktop.look import Look, MovedLabel
from pca_desktop.model.analysis import Analysis
from pca_desktop.plotting.chart import Chart
from pca_desktop.plotting.styling import styled, subjects
from pca_desktop.ui.context import ViewContext
from pca_desktop.ui.live import Live
from pca_desktop.ui.panels.one_legend import LegendClaim
from pca_desktop.ui.plots.interactive import InteractivePlot
from pca_desktop.ui.plots.plot import BLANK
from pca_desktop.ui.widgets import Card, tool_button
lazy from pca_desktop.plotting.page import Page
lazy from pca_desktop.ui.plots.clipboard import copy_figure, spec_like
lazy from pca_desktop.ui.style.form import StyledPlot
lazy from pca_desktop.ui.style.panel import StylePanel

STYLE_PANEL = "style_panel"
SCORES_WEIGHT = 1.2  # the score plot keeps the legend beside a plot that is a little larger


class PlotCard(Card):
    """`figure` names the plot for its style and export. An unlinked card ignores the selection."""

    def __init__(
        self,
        context: ViewContext,
        title: str,
        figure: str = "",
        controls: Sequence[QWidget | None] = (),
        below: Sequence[QWidget | QLayout] = (),
        linked: bool = True,
    ) -> None:
        self.plot = InteractivePlot()
        super().__init__(title, self.plot, *below, controls=controls)
        self.context = context
        self.session = context.session
        self.figure = figure
        self.chart = BLANK  # as it would be without the user's settings
        self._styled_with: object = None
        self.toggles: dict[str, QAction] = {}
        self._options: QMenu | None = None
        if figure:
            self._options_menu()
        weight = SCORES_WEIGHT if figure == "projected" else 1
        self._legend = LegendClaim(self, lambda: [scale.title for scale in self.chart.legend.scales], weight)
        self._legend.reconsidered.connect(self._restyle)
        self.plot.setAccessibleName(title)
        self.plot.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.plot.customContextMenuRequested.connect(self._show_menu)
        self.plot.label_moved.connect(self._keep_label)
        self.session.document_changed.connect(self._restyle)
        context.tool_changed.connect(self._show_tool)
        self._show_tool()
        if linked:
            self._link()

    def follow(
        self, chart_of: Callable[[Analysis, Document], Any], show: Callable[[Any], None] | None = None
    ) -> None:
        """Keep showing this function's chart. It is not called again for a change of appearance alone.

        `show` takes a result that is not yet a chart.
        """

        def inputs() -> tuple[Document]:
            document = self.session.document
            return (replace(document, look=document.look.content()),)

        Live(self, self.session, chart_of, show or self.show_chart, inputs)

    def show_chart(self, chart: Chart | None) -> None:
        self.chart = chart or BLANK
        self._restyle()
        self._legend.announce()

    def add_toggles(self, toggles: Mapping[str, str]) -> None:
        """A tick in the options menu for each of these fields of the Look."""
        menu = self._options_menu()
        before = next((action for action in menu.actions() if action.isSeparator()), None)
        for field, text in toggles.items():
            action = self.toggles[field] = QAction(text, menu, checkable=True)
            action.triggered.connect(lambda *_, field=field: self._toggle(field))
            menu.insertAction(before, action)  # type: ignore[arg-type]

    def add_action(self, text: str, action: Callable[[], object]) -> None:
        """An item of the options menu, after the ticks."""
        menu = self._options_menu()
        item = QAction(text, menu)
        item.triggered.connect(lambda: action())
        menu.insertAction(next(each for each in menu.actions() if each.isSeparator()), item)

    def copy(self) -> None:
        chart = replace(self.plot.chart, legend=self.chart.legend)
        if zoomed := self.plot.zoomed_box:
            chart = replace(chart, box=zoomed, exact_box=True, aspect=self.plot.drawing.aspect)
        copy_figure(
            self.session.jobs, self, partial(Page, [chart], spec_like(self.plot.size()), self.plot.selection)
        )

    def show_style(self) -> None:
        for other in self.window().findChildren(StylePanel):
            other.close()
        if self.session.is_open:
            panel = StylePanel(
                self, self.title.text(), StyledPlot(self.session, self.figure, self.plot, lambda: self.chart)
            )
            panel.setObjectName(STYLE_PANEL)
            panel.show()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # not when the whole window is minimised
            for panel in self.findChildren(QDialog, STYLE_PANEL):
                panel.close()

    def _options_menu(self) -> QMenu:
        if self._options is None:
            self._options = QMenu(self)
            self._options.aboutToShow.connect(self._show_toggles)
            if self.figure:
                self._options.addSeparator()
                self._options.addAction(tr("Style…"), self.show_style)
                self._options.addAction(
                    tr("Export figure…"), lambda: self.context.figure_requested.emit(self.figure)
                )
            self._options.addAction(tr("Copy plot"), self.copy)
            options = tool_button(tr("Plot options"), icon_name="options")
            options.setMenu(self._options)
            options.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
            self.header.addWidget(options)
        return self._options

    def _restyle(self) -> None:
        look = self.session.document.look if self.session.is_open else Look()
        explains = self._legend.is_granted
        settings = self.chart, look.appearance, look.plot(self.figure), explains
        if settings != self._styled_with:
            self._styled_with = settings
            chart = BLANK if self.chart is BLANK else styled(self.chart, look, self.figure)
            self.plot.show_chart(chart if explains else chart.without_scales())

    def _keep_label(self, moved: MovedLabel) -> None:
        if self.figure:
            moved = replace(moved, subjects=subjects(self.chart))
            look = self.session.document.look.with_moved_label(self.figure, moved)
            self.session.change(Message("move a label"), look=look)

    def _link(self) -> None:
        plot, selection = self.plot, self.session.selection
        plot.rows_selected.connect(selection.select)
        plot.new_rows_selected.connect(self.session.new_selection.select)
        plot.row_pointed.connect(selection.point_at_row)
        plot.mark_pointed.connect(self._point_at_mark)
        selection.changed.connect(self._show_selection)
        self.session.new_selection.changed.connect(self._show_new_selection)
        selection.row_pointed.connect(self._show_pointed_row)
        selection.feature_pointed.connect(self._show_pointed_feature)
        self._show_selection()
        self._show_new_selection()

    def _show_tool(self) -> None:
        self.plot.tool = self.context.tool

    def _show_selection(self) -> None:
        self.plot.show_selection(self.session.selection.highlighted)

    def _show_new_selection(self) -> None:
        self.plot.show_new_selection(self.session.new_selection.highlighted)

    def _show_pointed_row(self) -> None:
        self.plot.show_pointed_row(self.session.selection.row)

    def _show_pointed_feature(self) -> None:
        self.plot.show_pointed_mark(self.session.selection.feature)

    def _point_at_mark(self, key: object) -> None:
        is_column = self.session.is_open and key in self.session.document.table.by_name
        self.session.selection.point_at_feature(str(key) if is_column else None)

    def _toggle(self, field: str) -> None:
        self.session.change_look(**{field: not getattr(self.session.document.look, field)})

    def _show_toggles(self) -> None:
        for field, action in self.toggles.items():
            action.setChecked(getattr(self.session.document.look, field))

    def _show_menu(self, at: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if self._options:
            self._show_toggles()
            menu.addActions(self._options.actions())
        else:
            menu.addAction(tr("Copy plot"), self.copy)
        if self.plot.chart.zoomable:
            menu.addAction(tr("Reset zoom"), self.plot.reset_view)
        menu.popup(self.plot.mapToGlobal(at))
