"""The small window that holds the style pages, beside its plot."""

from dataclasses import replace

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QDialog, QTabWidget, QWidget

from pca_desktop.core.messages import tr
from pca_desktop.ui.style.axes import AxesPage, TextPage
from pca_desktop.ui.style.form import Form, StyledPlot
from pca_desktop.ui.style.labels import LabelsPage
from pca_desktop.ui.style.legend import LegendPage
from pca_desktop.ui.style.points import PointsPage
from pca_desktop.ui.style.remembered import keep_default_style
from pca_desktop.ui.widgets import STRETCH, button, column, row

WIDTH = 330
GAP = 8  # pixels from the plot


class StylePanel(QDialog):
    def __init__(self, card: QWidget, title: str, styled: StyledPlot) -> None:
        super().__init__(card, Qt.WindowType.Tool)
        self.setWindowTitle(tr("Style: {plot}", plot=title))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._card = card
        self._styled = styled
        self.points = PointsPage(styled)
        self.legend = LegendPage(styled)
        self.labels = LabelsPage(styled)
        self.axes = AxesPage(styled)
        self.text = TextPage(styled)
        self._pages: dict[Form, str] = {
            self.points: tr("Points"),
            self.legend: tr("Legend"),
            self.labels: tr("Labels"),
            self.axes: tr("Axes"),
            self.text: tr("Text"),
        }
        self.tabs = QTabWidget(usesScrollButtons=False)
        self.tabs.tabBar().setAccessibleName(tr("Style"))
        for page, name in self._pages.items():
            self.tabs.addTab(page, name)

        styled.for_all_plots = styled.look.plot(styled.name).appearance is None
        self.for_all = QCheckBox(tr("All plots"))
        self.for_all.setChecked(styled.for_all_plots)
        self.for_all.setToolTip(
            tr("Untick to give this plot its own font, point size, opacity, lines and legend place.")
        )
        self.for_all.toggled.connect(self._choose_scope)
        self.keep = button(tr("Keep as default"), self._keep)
        self.keep.setToolTip(
            tr("Tables that you open from now on start with these fonts, sizes and palette.")
        )
        self.reset = button(tr("Reset"), self._reset)
        self.setLayout(column(self.tabs, row(self.for_all, STRETCH, self.reset, self.keep), margin=8))

        # Several signals follow one change, and the chart is not the new one until the last.
        self._refreshing = QTimer(self, singleShot=True)
        self._refreshing.timeout.connect(self._refresh)
        session = styled.session
        for signal in (session.document_changed, session.selection.changed, styled.plot.arranged):
            signal.connect(self._refresh_soon)
        self._refresh()
        self.tabs.setCurrentWidget(next(page for page in self._pages if page.applies()))

    def showEvent(self, event: QShowEvent) -> None:
        """Beside the plot, on whichever side has more of the screen."""
        super().showEvent(event)
        if event.spontaneous():
            return
        self.resize(max(WIDTH, self.minimumSizeHint().width()), self.sizeHint().height())
        screen = self._card.screen().availableGeometry()
        corner = self._card.mapToGlobal(QPoint())
        right = corner.x() + self._card.width() + GAP
        left = corner.x() - self.width() - GAP
        x = right if screen.right() - right - self.width() > left - screen.left() else left
        x = max(min(x, screen.right() - self.width()), screen.left())
        self.move(x, max(min(corner.y(), screen.bottom() - self.height() - 6 * GAP), screen.top()))

    def _refresh_soon(self) -> None:
        self._refreshing.start()

    def _refresh(self) -> None:
        if not self._styled.session.is_open:
            self.close()
            return
        self.keep.setEnabled(True)
        for index, page in enumerate(self._pages):
            self.tabs.setTabVisible(index, page.applies())
            if page.applies():
                page.refresh()

    def _choose_scope(self, for_all: bool) -> None:
        self._styled.for_all_plots = for_all

    def _keep(self) -> None:
        look = self._styled.look
        keep_default_style(look.appearance_of(self._styled.name), look.palette)
        self.keep.setEnabled(False)  # until the next change, to show that it was done

    def _reset(self) -> None:
        styled = self._styled
        if styled.for_all_plots:
            styled.change(styled.look.unstyled())
        else:
            others = tuple((name, own) for name, own in styled.look.plots if name != styled.name)
            styled.change(replace(styled.look, plots=others))
