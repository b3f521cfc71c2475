"""The widget that shows a Chart."""

from collections.abc import Hashable
from dataclasses import replace

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent

from pca_desktop.core.arrays import Mask
from pca_desktop.plotting.chart import Chart
from pca_desktop.plotting.charts.blank import blank_chart
from pca_desktop.plotting.cloud import CloudImage, Surface
from pca_desktop.plotting.drawing import Drawing
from pca_desktop.plotting.frame import FINEST, Box, Frame
from pca_desktop.plotting.layout import Layout
from pca_desktop.plotting.style import Style
from pca_desktop.ui import theme
from pca_desktop.ui.plots.handle_items import HandleItems
from pca_desktop.ui.plots.pointer import Pointer
from pca_desktop.ui.plots.renderer import Order, Renderer

CLOSEST, FARTHEST = 1e-7, 1e3  # the zoom's limits, as times the first view's width
MANY_LABELS, PAUSE_MS = 16, 120  # more only follow a zoom, and are placed afresh when it pauses
PATIENCE_MS = 30  # a picture that takes longer is stood in for by the last one, moved and stretched
ORDINARY = 1e6
SMALL_WIDTH, SMALL_HEIGHT = 330, 190  # pixels
pg.setConfigOption("mouseRateLimit", 0)  # or the last move of a quick drag could be dropped


BLANK = blank_chart()


class Plot(pg.GraphicsView):
    """The chart is the view's cached background, the handles its items, and the pointer its foreground.

    `view_box` lies over the chart's frame and owns the range: it pans, zooms, locks the aspect, and can be
    linked to another plot's. `InteractivePlot` adds selecting and pointing.
    """

    arranged = Signal()  # the chart, its size or its range has changed

    def __init__(self) -> None:
        super().__init__(background=None)
        self.chart = BLANK
        self.pointer = Pointer()
        self.renderer = Renderer(self)
        self.selection: Mask | None = None  # None while nothing is selected
        self.new_selection: Mask | None = None
        self.pointed: Hashable = None
        self.view_box = pg.ViewBox(enableMenu=False, defaultPadding=0)
        self.view_box.disableAutoRange()
        self.addItem(self.view_box)
        self.handles = HandleItems(self.view_box, self)
        self._units = 1.0, 1.0  # the data units in one of the view box's, along x and y
        self._is_zoomed = False
        self._is_arranging = False
        self._legend_scroll = 0
        self._pixel_ratio = self.devicePixelRatioF()
        self.drawing = Drawing(Layout(BLANK, self._style(), QRectF(self.rect())))
        self.view_box.sigRangeChanged.connect(self._follow_view_box)
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._arrange)
        self._patience = QTimer(self, singleShot=True, interval=PATIENCE_MS)
        self._patience.timeout.connect(self.resetCachedContent)
        self.renderer.rendered.connect(self._patience.stop)
        self.renderer.rendered.connect(self.resetCachedContent)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setMinimumSize(140, 90)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def frame(self) -> Frame:
        return self.drawing.frame

    @property
    def images(self) -> list[CloudImage]:
        """The pictures of this chart's clouds. Until they are ready, the last chart's stand in on screen."""
        pairs = zip(self.renderer.images, self.chart.clouds, strict=False)
        return [image for image, cloud in pairs if cloud.looks_like(image.cloud)]

    def sizeHint(self) -> QSize:
        return QSize(400, 260)

    def show_chart(self, chart: Chart) -> None:
        """The user's zoom stays for as long as the chart covers the same ground."""
        if (chart.box, chart.aspect) != (self.chart.box, self.chart.aspect):
            self._is_zoomed = False
        if chart.legend != self.chart.legend:
            self._legend_scroll = 0
        if not (chart.clouds and self.isVisible()):
            self.renderer.clear()
        self.chart = chart
        self.setAccessibleDescription(chart.caption)
        self._arrange()

    @property
    def zoomed_box(self) -> Box | None:
        """The user's view, if it is not the chart's own."""
        if not self._is_zoomed:
            return None
        ranges = zip(self.view_box.viewRange(), self._units, strict=True)
        return Box(*(end * unit for ends, unit in ranges for end in ends))

    def pan(self, across: float, down: float) -> None:
        """By so many pixels."""
        x_size, y_size = self.view_box.viewPixelSize()
        self.view_box.translateBy((across * x_size, -down * y_size))

    def reset_view(self) -> None:
        self._is_zoomed = False
        self._rearrange_at_once()

    def scroll_legend(self, entries: int) -> None:
        self._legend_scroll = min(max(self._legend_scroll + entries, 0), self.drawing.legend.left_out)
        self._rearrange_at_once()

    def redraw(self) -> None:
        """A large cloud's picture is started now, and the old chart stays on screen until it is ready."""
        if self.isVisible() and self.renderer.is_slow_with(self.chart.clouds):
            self._order_images()
            if self.renderer.is_busy:
                return
        self.resetCachedContent()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        self._order_images()
        painter.fillRect(rect, QColor(self.drawing.style.theme.base))
        self.drawing.paint(painter, self.renderer.images, self.devicePixelRatioF(), self.pointed)

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        self.pointer.paint(painter, self.drawing)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._pixel_ratio != self.devicePixelRatioF():  # on another screen now
            self._pixel_ratio = self.devicePixelRatioF()
            self.resetCachedContent()
        super().paintEvent(event)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if "drawing" in vars(self):  # pyqtgraph's constructor gets here first
            self._rearrange_at_once()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if "drawing" in vars(self) and self.drawing.style != self._style():
            self._arrange()

    def _style(self) -> Style:
        return Style.on_screen(theme.current(), self.chart.appearance)

    def _follow_view_box(self) -> None:
        if not self._is_arranging:
            self._is_zoomed = True
            self._rearrange_at_once()

    def _rearrange_at_once(self) -> None:
        labels = self.drawing.label_layout
        self._arrange()
        if self.renderer.is_busy and self.images:
            self.drawing.borrow_labels(labels, self.renderer.images)
        elif len(labels.wanted) > MANY_LABELS and self._is_zoomed:
            self._order_images()
            self.drawing.borrow_labels(labels, self.renderer.images)
            self._pause.start()
        if self.renderer.is_busy and not self._patience.isActive():
            self._patience.start()

    def _arrange(self) -> None:
        area = QRectF(self.rect())
        is_small = area.width() < SMALL_WIDTH or area.height() < SMALL_HEIGHT
        chart = _compact(self.chart) if is_small else self.chart
        self.drawing = Drawing(
            Layout(chart, self._style(), area, self.zoomed_box, legend_scroll=self._legend_scroll)
        )
        self._is_arranging = True
        try:
            self._fit_view_box()
        finally:
            self._is_arranging = False
        if box := self.zoomed_box:
            self.drawing.look_at(box)
        self.handles.show(self.chart.handles, self.drawing.style, self._units)
        self.redraw()
        self.arranged.emit()

    def _fit_view_box(self) -> None:
        view_box = self.view_box
        view_box.setGeometry(self.drawing.inside)
        view_box.setMouseEnabled(self.chart.zoomable, self.chart.zoomable)
        if not self._is_zoomed:
            self._show_home()
        view_box.updateMatrix()

    def _show_home(self) -> None:
        box = self.frame.box
        x_unit, y_unit = self._units = _unit(box.right - box.left), _unit(box.top - box.bottom)
        home = Box(box.left / x_unit, box.right / x_unit, box.bottom / y_unit, box.top / y_unit)
        width = home.right - home.left
        height = home.top - home.bottom
        closest = min(max(CLOSEST, 2 * FINEST * max(abs(home.left) / width, abs(home.top) / height)), 1)
        aspect = self.drawing.aspect
        view_box = self.view_box
        view_box.setLimits(minXRange=None, maxXRange=None, minYRange=None, maxYRange=None)
        view_box.setAspectLocked(aspect is not None, aspect and aspect / y_unit * x_unit)
        view_box.setRange(xRange=home[:2], yRange=home[2:], padding=0)
        view_box.setLimits(minXRange=width * closest, maxXRange=width * FARTHEST)
        view_box.setLimits(minYRange=height * closest, maxYRange=height * FARTHEST)

    def _order_images(self) -> None:
        surface = Surface(self.frame, self.drawing.style, self.devicePixelRatioF())
        self.renderer.order(Order(self.chart.clouds, surface, self.selection, self.new_selection))


def _unit(span: float) -> float:
    """1, unless the data are so large or so small that Qt could not invert the view's transform."""
    return 1.0 if 1 / ORDINARY < span < ORDINARY else span


def _compact(chart: Chart) -> Chart:
    """For a small plot, whose words would leave the data no room."""
    legend = replace(chart.legend, keys=()) if len(chart.legend.keys) > 2 else chart.legend
    right = chart.right and replace(chart.right, title="")
    return replace(chart, caption="", legend=legend, right=right)
