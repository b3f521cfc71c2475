"""The small shapes that stand for points."""

import math
from functools import lru_cache
from typing import NamedTuple

from pyqtgraph.graphicsItems.ScatterPlotItem import Symbols
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QTransform

from pca_desktop.plotting.pens import pen

# Seven shapes against ten colours: seventy groups pass before a pair repeats.
SHAPES = ("o", "t1", "s", "d", "t", "p", "star")
SHAPE_SIZES = {"t1": 1.1, "t": 1.1, "s": 0.88, "d": 1.3, "p": 1.1, "star": 1.4}


class Marker(NamedTuple):
    shape: str  # a pyqtgraph symbol
    size: float
    rgba: int
    rim: str | None = None
    hollow: bool = False

    @property
    def stamp_side(self) -> int:
        return 2 * math.ceil(self.size * 0.75 + 1)

    def draw(self, painter: QPainter, at: QPointF) -> None:
        """Pens are opaque, or a PDF would trace each outline as a shape of its own."""
        if self.hollow:
            painter.setPen(pen(QColor.fromRgb(self.rgba), 1.1))
            painter.setBrush(Qt.BrushStyle.NoBrush)
        else:
            painter.setPen(pen(self.rim, 0.45) if self.rim else Qt.PenStyle.NoPen)
            painter.setBrush(QColor.fromRgba(self.rgba))
        painter.drawPath(_outline(self.shape, self.size).translated(at))


@lru_cache(5000)
def stamp(marker: Marker, scale: float) -> QImage:
    """Copying a ready-made marker is ten times quicker than drawing it."""
    side = round(marker.stamp_side * scale)
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(scale)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        marker.draw(painter, QPointF(marker.stamp_side, marker.stamp_side) / 2)
    return image


@lru_cache(1000)
def _outline(shape: str, size: float) -> QPainterPath:
    side = size * SHAPE_SIZES.get(shape, 1)
    return QTransform.fromScale(side, side).map(Symbols[shape])
