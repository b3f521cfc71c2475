"""The widget that shows a Chart."""

from dataclasses import replace

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGraphicsScene

from pca_desktop.ui import theme as themes
from pca_desktop.ui.plots.axes import RIGHT_AXIS_ROOM, TITLE_ROOM, Axes, label_room
from pca_desktop.ui.plots.canvas import Canvas, Pointer
from pca_desktop.ui.plots.chart import Axis, Chart, Legend
from pca_desktop.ui.plots.frame import Box
from pca_desktop.ui.plots.legend import LegendItem
from pca_desktop.ui.plots.marks import Notice
from pca_desktop.ui.plots.style import LINE_HEIGHT, text_width

_BARE = Axis(ticks=(), grid=False)


def blank_chart(notice: str = "") -> Chart:
    return Chart(Box(0, 1, 0, 1), _BARE, _BARE, over=[Notice(notice)], zoomable=False)


BLANK = blank_chart()


class Plot(pg.GraphicsView):
    """Draws only; `InteractivePlot` adds the mouse and the keyboard."""

    def __init__(self, on_paper: bool = False) -> None:
        super().__init__(background=None)
        self.chart, self.on_paper = BLANK, on_paper
        theme = themes.PAPER if on_paper else themes.current()
        self.view = pg.ViewBox(enableMenu=False, enableMouse=False, defaultPadding=0)
        self.view.disableAutoRange()
        self.canvas = Canvas(self.view, BLANK, theme, on_paper)
        self.pointer, self.legend, self.axes = Pointer(self.canvas), LegendItem(theme), Axes(self.canvas)
        for item in (self.view, self.axes, self.canvas, self.legend, self.pointer):
            self.addItem(item)
        self.view.sigRangeChanged.connect(self._on_range_changed)
        self._home: Box | None = BLANK.box  # None once the user has zoomed or panned
        self.setMinimumSize(140, 90)
        self.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._restyle()

    def sizeHint(self) -> QSize:
        return QSize(400, 260)

    def show_chart(self, chart: Chart) -> None:
        """The user's zoom stays for as long as the chart covers the same ground."""
        if (chart.box, chart.aspect) != (self.chart.box, self.chart.aspect):
            self._home = chart.box
        if chart.legend != self.chart.legend:
            self.legend.legend, self.legend.first = chart.legend or Legend(), 0
        self.chart = chart
        self.canvas.show_chart(chart)
        self.setAccessibleDescription(chart.caption)
        self._restyle()

    def chart_in_view(self) -> Chart:
        return replace(self.chart, box=self._home or self.canvas.frame.box)

    def reset_view(self) -> None:
        self._home = self.chart.box
        self._arrange()

    def zoom(self, factor: float, about: QPointF) -> None:
        box, home = self.canvas.frame.box, self.chart.box
        if 1e-7 < factor * (box.right - box.left) / (home.right - home.left) < 1e3:
            x, y = self.canvas.frame.values(about)
            self._look_at(Box(*(c + (edge - c) * factor for edge, c in zip(box, (x, x, y, y), strict=True))))

    def pan(self, pixels: QPointF) -> None:
        frame = self.canvas.frame
        x, y = pixels.x() / frame.x_scale, pixels.y() / frame.y_scale
        self._look_at(Box(*(edge - shift for edge, shift in zip(frame.box, (x, x, y, y), strict=True))))

    def lay_out(self, width: int, height: int, pixel_ratio: float) -> None:
        """Take this size without ever being shown, ready for `print_on`."""
        self.resize(width, height)
        self.canvas.pixel_ratio = pixel_ratio
        self.resizeEvent(None)

    def print_on(self, painter: QPainter, target: QRectF) -> None:
        self.scene().render(painter, target, QRectF(self.rect()))

    def paintEvent(self, event: QPaintEvent) -> None:
        self.canvas.pixel_ratio = self.devicePixelRatioF()
        super().paintEvent(event)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if "axes" in vars(self):  # pyqtgraph's constructor gets here first
            self._arrange()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if "axes" in vars(self) and not self.on_paper and self.canvas.theme is not themes.current():
            self.canvas.theme = self.legend.theme = themes.current()
            self._restyle()

    def _look_at(self, box: Box) -> None:
        self._home = None
        self.view.setRange(xRange=box[:2], yRange=box[2:], padding=0)
        self._arrange()

    def _on_range_changed(self) -> None:
        self.canvas.update()
        self.axes.update()

    def _restyle(self) -> None:
        if self.backgroundBrush().color() != QColor(self.canvas.theme.base):
            self.setBackground(self.canvas.theme.base)
        self._arrange()
        self.canvas.update()
        self.scene().update()

    def _arrange(self) -> None:
        """By hand, as a Qt layout would settle only after the first paint, and so draw the cloud twice."""
        chart, whole = self.chart, self._place_legend()
        box = self._home or self.canvas.frame.box
        top = LINE_HEIGHT + 1 if chart.caption else 7
        tall = max(whole.height() - top - (LINE_HEIGHT + 1) - (TITLE_ROOM if chart.x.title else 0), 10)
        ticks = label_room(chart.y, box, tall, min(whole.width() * 0.33, 170))
        ticks_left = TITLE_ROOM if chart.y.title else 4
        left = ticks_left + max(-(-ticks // 10) * 10, 30)  # rounded up, so as not to jitter with the numbers
        right = 9 + (RIGHT_AXIS_ROOM if chart.right else 0)
        inside = QRectF(left, top, max(whole.width() - left - right, 10), tall)

        for item in (self.view, self.canvas, self.pointer):
            item.setGeometry(inside)
        self.axes.setGeometry(QRectF(0, 0, self.width(), whole.height()))
        if self._home and chart.side_labels:
            room = min(max(map(text_width, chart.side_labels)) + 8, inside.width() * 0.3)
            extra = (box.right - box.left) * room / (inside.width() - 2 * room)
            box = box._replace(left=box.left - extra, right=box.right + extra)
        box = box.with_aspect(chart.aspect, inside.width() / tall, keep_height=self._home is None)
        self.view.setRange(xRange=box[:2], yRange=box[2:], padding=0)
        if self.isVisible():
            self.canvas.pixel_ratio = self.devicePixelRatioF()
            self.canvas.render_ahead()

    def _place_legend(self) -> QRectF:
        """Beside a wide plot, and under a squarer one if it fits there. Returns the room that is left."""
        width, height, legend = self.width(), self.height(), self.legend
        legend.places = legend.flowed(width - 30) if width < 1.6 * height else []
        if legend.places:
            lines = legend.places[-1][1].bottom() + 3
            legend.setGeometry(QRectF(24, height - lines, width - 30, lines))
            return QRectF(0, 0, width, height - lines)
        column = round(min(legend.wanted_width(), width * 0.27, 170))
        top = LINE_HEIGHT + 1 if self.chart.caption else 7
        legend.setGeometry(QRectF(width - column - 3, top, column, height - top - 2))
        return QRectF(0, 0, width - column - 3, height)
