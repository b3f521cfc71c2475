"""pyqtgraph's part of a plot: the ViewBox that pans and zooms it, and the handles that lie in it."""

import pyqtgraph as pg
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QGraphicsView

from pca_desktop.plotting.drawing import Drawing
from pca_desktop.plotting.frame import FINEST, Box
from pca_desktop.ui.plots.handle_items import HandleItems

CLOSEST, FARTHEST = 1e-7, 1e3  # the zoom's limits, as times the first view's width
ORDINARY = 1e6
pg.setConfigOption("mouseRateLimit", 0)  # or the last move of a quick drag could be dropped


class Navigator(QObject):
    """It takes over the view's scene. Its ViewBox lies over the chart's frame and owns the range."""

    moved = Signal()  # by the user

    def __init__(self, view: QGraphicsView) -> None:
        super().__init__(view)
        self.scene = pg.GraphicsScene(parent=view)
        view.setScene(self.scene)
        self._view_box = pg.ViewBox(enableMenu=False, defaultPadding=0)
        self._view_box.disableAutoRange()
        self.scene.addItem(self._view_box)
        self.handles = HandleItems(self._view_box, self)
        self._units = 1.0, 1.0  # the data units in one of the view box's, along x and y
        self._is_fitting = False
        self._view_box.sigRangeChanged.connect(self._report_move)

    @property
    def box(self) -> Box:
        ranges = zip(self._view_box.viewRange(), self._units, strict=True)
        return Box(*(end * unit for ends, unit in ranges for end in ends))

    def pan(self, across: float, down: float) -> None:
        """By so many pixels."""
        x_size, y_size = self._view_box.viewPixelSize()
        self._view_box.translateBy((across * x_size, -down * y_size))

    def zoom(self, factor: float) -> None:
        self._view_box.scaleBy((factor, factor))

    def fit(self, drawing: Drawing, is_zoomed: bool) -> None:
        """Lie over this drawing. Unless `is_zoomed`, take its range too."""
        chart = drawing.chart
        self._is_fitting = True
        try:
            self._view_box.setGeometry(drawing.inside)
            self._view_box.setMouseEnabled(chart.zoomable, chart.zoomable)
            if not is_zoomed:
                self._show_home(drawing.frame.box, drawing.aspect)
            self._view_box.updateMatrix()
        finally:
            self._is_fitting = False
        self.handles.show(chart.handles, drawing.style, self._units)

    def _report_move(self) -> None:
        if not self._is_fitting:
            self.moved.emit()

    def _show_home(self, box: Box, aspect: float | None) -> None:
        x_unit, y_unit = self._units = _unit(box.right - box.left), _unit(box.top - box.bottom)
        home = Box(box.left / x_unit, box.right / x_unit, box.bottom / y_unit, box.top / y_unit)
        width = home.right - home.left
        height = home.top - home.bottom
        closest = min(max(CLOSEST, 2 * FINEST * max(abs(home.left) / width, abs(home.top) / height)), 1)
        view_box = self._view_box
        view_box.setLimits(minXRange=None, maxXRange=None, minYRange=None, maxYRange=None)
        view_box.setAspectLocked(aspect is not None, aspect and aspect / y_unit * x_unit)
        view_box.setRange(xRange=home[:2], yRange=home[2:], padding=0)
        view_box.setLimits(minXRange=width * closest, maxXRange=width * FARTHEST)
        view_box.setLimits(minYRange=height * closest, maxYRange=height * FARTHEST)


def _unit(span: float) -> float:
    """1, unless the data are so large or so small that Qt could not invert the view's transform."""
    return 1.0 if 1 / ORDINARY < span < ORDINARY else span
