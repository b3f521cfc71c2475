"""A plot in a card, linked to the one selection."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QLayout, QMenu, QToolButton, QWidget

from pca_desktop.core.messages import Message, tr
from pca_desktop.document import Document
from pca_desktop.look import Look, MovedLabel
from pca_desktop.model.analysis import Analysis
from pca_desktop.plotting.chart import Chart
from pca_desktop.plotting.styling import styled
from pca_desktop.ui.context import ViewContext
from pca_desktop.ui.live import Live
from pca_desktop.ui.plots.interactive import InteractivePlot
from pca_desktop.ui.plots.plot import BLANK
from pca_desktop.ui.widgets import Card, tool_button


class PlotCard(Card):
    """`figure` names the plot for export. An unlinked card ignores the selection."""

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
        self.context, self.session, self.figure = context, context.session, figure
        self._chart: Chart | None = None  # before the user's settings are applied
        self._styled_with: object = None
        self.toggles: dict[str, QAction] = {}
        self.plot.setAccessibleName(title)
        self.plot.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.plot.customContextMenuRequested.connect(self._show_menu)
        self.plot.label_moved.connect(self._keep_label)
        self.session.document_changed.connect(self._restyle)
        context.tool_changed.connect(self._show_tool)
        self._show_tool()
        if linked:
            self._link()

    def follow(self, chart_of: Callable[[Analysis, Document], Chart]) -> None:
        """Keep showing this function's chart. It is not called again for a change of appearance alone."""

        def inputs() -> tuple[Document]:
            document = self.session.document
            return (replace(document, look=document.look.content()),)

        Live(self, self.session, chart_of, self.show_chart, inputs)

    def show_chart(self, chart: Chart | None) -> None:
        self._chart = chart
        self._styled_with = None
        self._restyle()

    def add_toggles(self, toggles: Mapping[str, str]) -> None:
        """A menu with a tick for each of these fields of the Look."""
        options, menu = tool_button(tr("Plot options"), icon_name="options"), QMenu(self)
        for field, text in toggles.items():
            action = self.toggles[field] = menu.addAction(text)
            action.setCheckable(True)
            action.triggered.connect(lambda *_, field=field: self._toggle(field))
        menu.aboutToShow.connect(self._show_toggles)
        options.setMenu(menu)
        options.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.header.addWidget(options)

    def copy(self) -> None:
        from pca_desktop.plotting.formats import as_image
        from pca_desktop.plotting.page import Page
        from pca_desktop.plotting.style import PIXELS_PER_INCH
        from pca_desktop.results.figure_spec import MM_PER_INCH, FigureSpec

        width, height = (max(side * MM_PER_INCH / PIXELS_PER_INCH, 70) for side in self.plot.size().toTuple())
        chart = replace(self.plot.chart, box=self.plot.zoomed_box or self.plot.chart.box)
        page = partial(Page, [chart], FigureSpec(width_mm=width, height_mm=height), self.plot.selection)
        self.session.jobs.submit(
            self, "copy", Message("Copying…"), lambda: as_image(page()), QApplication.clipboard().setImage
        )

    def _restyle(self) -> None:
        look = self.session.document.look if self.session.is_open else Look()
        if self._styled_with != (settings := (look.appearance, look.plot(self.figure))):
            self._styled_with = settings
            self.plot.show_chart(styled(self._chart, look, self.figure) if self._chart else BLANK)

    def _keep_label(self, moved: MovedLabel) -> None:
        if self.figure:
            look = self.session.document.look
            others = (each for each in look.plot(self.figure).moved_labels if each.key != moved.key)
            look = look.with_plot(self.figure, moved_labels=(*others, moved))
            self.session.change(Message("move a label"), look=look)

    def _link(self) -> None:
        plot, selection = self.plot, self.session.selection
        plot.rows_selected.connect(selection.select)
        plot.row_pointed.connect(selection.point_at_row)
        plot.mark_pointed.connect(self._point_at_mark)
        selection.changed.connect(self._show_selection)
        selection.row_pointed.connect(self._show_pointed_row)
        selection.feature_pointed.connect(self._show_pointed_feature)
        self._show_selection()

    def _show_tool(self) -> None:
        self.plot.tool = self.context.tool

    def _show_selection(self) -> None:
        selection = self.session.selection
        self.plot.show_selection(selection.mask if selection.count else None)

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
        menu.addAction(tr("Copy plot"), self.copy)
        if self.figure:
            menu.addAction(tr("Export figure…"), lambda: self.context.figure_requested.emit(self.figure))
        if self.plot.chart.zoomable:
            menu.addAction(tr("Reset zoom"), self.plot.reset_view)
        menu.addSeparator()
        self._show_toggles()
        menu.addActions(list(self.toggles.values()))
        menu.popup(self.plot.mapToGlobal(at))
