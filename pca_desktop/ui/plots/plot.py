"""The widget that shows a Chart."""

from collections.abc import Hashable
from dataclasses import replace

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView

from pca_desktop.core.arrays import Mask
from pca_desktop.plotting.chart import Chart
from pca_desktop.plotting.charts.blank import blank_chart
from pca_desktop.plotting.cloud import CloudImage, Surface
from pca_desktop.plotting.drawing import Drawing
from pca_desktop.plotting.frame import Box, Frame
from pca_desktop.plotting.handles import Handle
from pca_desktop.plotting.layout import Layout
from pca_desktop.plotting.style import Style
from pca_desktop.ui import theme
from pca_desktop.ui.plots.pointer import Pointer
from pca_desktop.ui.plots.preloading import preloader
from pca_desktop.ui.plots.renderer import Order, Renderer
lazy from pca_desktop.ui.plots.navigator import Navigator

MANY_LABELS, PAUSE_MS = 16, 120  # more only follow a zoom, and are placed afresh when it pauses
PATIENCE_MS = 30  # a picture that takes longer is stood in for by the last one, moved and stretched
SMALL_WIDTH, SMALL_HEIGHT = 330, 190  # pixels
BLANK = blank_chart()


class Plot(QGraphicsView):
    """The chart is the view's cached background, the handles its items, and the pointer its foreground.

    The first gesture or handle that needs one gives it a `Navigator`. `InteractivePlot` adds selecting and
    pointing.
    """

    arranged = Signal()  # the chart, its size or its range has changed
    handle_moved = Signal(object, float, float)  # as `HandleItems.dragged`
    # pyqtgraph's items listen to their view for these. Ours keeps its pixels, so it never sends them.
    sigDeviceRangeChanged = Signal()
    sigDeviceTransformChanged = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.chart = BLANK
        self.pointer = Pointer()
        self.renderer = Renderer(self)
        self.selection: Mask | None = None  # None while nothing is selected
        self.new_selection: Mask | None = None
        self.pointed: Hashable = None
        self._navigator: Navigator | None = None
        self._is_zoomed = False
        self._legend_scroll = 0
        self._pixel_ratio = self.devicePixelRatioF()
        self.drawing = Drawing(Layout(BLANK, self._style(), QRectF(self.rect())))
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._arrange)
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._arrange)
        self._patience = QTimer(self, singleShot=True, interval=PATIENCE_MS)
        self._patience.timeout.connect(self.resetCachedContent)
        self.renderer.rendered.connect(self._patience.stop)
        self.renderer.rendered.connect(self.resetCachedContent)
        preloader.finished.connect(self.navigator)
        self.setScene(QGraphicsScene(self))  # without one, Qt paints nothing
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMouseTracking(True)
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
        return self._navigator.box if self._navigator and self._is_zoomed else None

    def navigator(self) -> Navigator:
        if self._navigator is None:
            self._navigator = Navigator(self)
            self._navigator.moved.connect(self._follow_navigator)
            self._navigator.handles.dragged.connect(self.handle_moved)
            self._fit_navigator()
        return self._navigator

    def handle_at(self, position: QPointF) -> Handle | None:
        return self._navigator.handles.at(position) if self._navigator else None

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

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.navigator()
        super().mousePressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.navigator()
        super().wheelEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        if self._navigator:
            self._navigator.scene.leaveEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setSceneRect(self.rect())
        self._rearrange_at_once()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if self.drawing.style != self._style():
            self._soon.start()  # restyling the rest of the window is long enough a wait

    def _style(self) -> Style:
        return Style.on_screen(theme.current(), self.chart.appearance)

    def _follow_navigator(self) -> None:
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
        self._fit_navigator()
        if box := self.zoomed_box:
            self.drawing.look_at(box)
        self.redraw()
        self.arranged.emit()

    def _fit_navigator(self) -> None:
        if self._navigator:
            self._navigator.fit(self.drawing, self._is_zoomed)
        elif self.chart.handles and not preloader.is_pending:
            self.navigator()

    def _order_images(self) -> None:
        surface = Surface(self.frame, self.drawing.style, self.devicePixelRatioF())
        self.renderer.order(Order(self.chart.clouds, surface, self.selection, self.new_selection))


def _compact(chart: Chart) -> Chart:
    """For a small plot, whose words would leave the data no room."""
    legend = replace(chart.legend, keys=()) if len(chart.legend.keys) > 2 else chart.legend
    right = chart.right and replace(chart.right, title="")
    return replace(chart, caption="", legend=legend, right=right)
