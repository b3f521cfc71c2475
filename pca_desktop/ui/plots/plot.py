"""The widget that shows a Chart."""

from collections.abc import Hashable
from dataclasses import replace

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent

from pca_desktop.core.arrays import Mask
from pca_desktop.plotting.chart import Axis, Chart
from pca_desktop.plotting.cloud import CloudImage, Surface
from pca_desktop.plotting.drawing import Drawing
from pca_desktop.plotting.frame import Box, Frame
from pca_desktop.plotting.marks import Notice
from pca_desktop.ui import theme
from pca_desktop.ui.plots.pointer import Pointer
from pca_desktop.ui.plots.renderer import Order, Renderer

_BARE = Axis(ticks=(), grid=False)


def blank_chart(notice: str = "") -> Chart:
    return Chart(Box(0, 1, 0, 1), _BARE, _BARE, over=[Notice(notice)], zoomable=False)


BLANK = blank_chart()


class Plot(pg.GraphicsView):
    """The chart is the view's cached background, and the pointer its foreground.

    It only draws; `InteractivePlot` adds the mouse and the keyboard.
    """

    def __init__(self) -> None:
        super().__init__(background=None)
        self.chart, self.pointer, self.renderer = BLANK, Pointer(), Renderer(self)
        self.selection: Mask | None = None  # None while nothing is selected
        self.pointed: Hashable = None
        self._zoomed: Box | None = None
        self._pixel_ratio = self.devicePixelRatioF()
        self.drawing = Drawing(BLANK, theme.current(), QSizeF(self.size()))
        self.renderer.rendered.connect(self.resetCachedContent)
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
            self._zoomed = None
        if not (chart.clouds and self.isVisible()):
            self.renderer.clear()
        self.chart = chart
        self.setAccessibleDescription(chart.caption)
        self._arrange()

    def chart_in_view(self) -> Chart:
        return replace(self.chart, box=self._zoomed or self.chart.box)

    def reset_view(self) -> None:
        self._look_at(None)

    def zoom(self, factor: float, about: QPointF) -> None:
        box, home = self.frame.box, self.chart.box
        if 1e-7 < factor * (box.right - box.left) / (home.right - home.left) < 1e3:
            x, y = self.frame.values(about)
            self._look_at(Box(*(c + (edge - c) * factor for edge, c in zip(box, (x, x, y, y), strict=True))))

    def pan(self, pixels: QPointF) -> None:
        frame = self.frame
        x, y = pixels.x() / frame.x_scale, pixels.y() / frame.y_scale
        self._look_at(Box(*(edge - shift for edge, shift in zip(frame.box, (x, x, y, y), strict=True))))

    def redraw(self) -> None:
        """A large cloud's picture is started now, and the old chart stays on screen until it is ready."""
        if self.isVisible() and self.renderer.is_slow_with(self.chart.clouds):
            self._order_images()
            if self.renderer.is_busy:
                return
        self.resetCachedContent()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        self._order_images()
        painter.fillRect(rect, QColor(self.drawing.theme.base))
        self.drawing.paint(painter, self.renderer.images, self.pointed)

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
            self._look_at(self._zoomed)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if "drawing" in vars(self) and self.drawing.theme is not theme.current():
            self._arrange()

    def _look_at(self, box: Box | None) -> None:
        self._zoomed = box
        self._arrange()
        self.resetCachedContent()  # the last picture, moved and stretched, follows the hand until the next

    def _arrange(self) -> None:
        old = self.drawing.legend
        self.drawing = Drawing(self.chart, theme.current(), QSizeF(self.size()), self._zoomed)
        if self.drawing.legend.legend == old.legend:
            self.drawing.legend.first = old.first
        self.redraw()

    def _order_images(self) -> None:
        surface = Surface(self.frame, self.drawing.theme, self.devicePixelRatioF())
        self.renderer.order(Order(self.chart.clouds, surface, self.selection))
