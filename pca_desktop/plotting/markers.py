"""The small shapes that stand for points."""

import math
from collections.abc import Iterable
from functools import lru_cache
from itertools import cycle
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath

from pca_desktop.plotting.pens import pen, polygon

# Seven shapes against ten colours: seventy groups pass before a pair repeats.
SHAPES = ("o", "t1", "s", "d", "t", "p", "star")


def _corners(radii: list[float], degrees: Iterable[float]) -> list[tuple[float, float]]:
    """Clockwise from the top. The radii repeat."""
    angles = map(math.radians, degrees)
    return [(r * math.sin(angle), -r * math.cos(angle)) for r, angle in zip(cycle(radii), angles)]


# As shares of the width of "o", which is a disc. Each shape is sized to look as heavy as that.
CORNERS = {
    "t1": [(0, -0.55), (0.55, 0.55), (-0.55, 0.55)],
    "t": [(0, 0.55), (0.55, -0.55), (-0.55, -0.55)],
    "s": _corners([0.622], range(45, 360, 90)),
    "d": _corners([0.65, 0.52], range(0, 360, 90)),
    "p": _corners([0.55], range(0, 360, 72)),
    "star": _corners([0.7, 0.267], range(0, 360, 36)),
    "x": _corners([0.141, 0.51, 0.51], (arm + turn for arm in range(0, 360, 90) for turn in (0, 34, 56))),
}


class Marker(NamedTuple):
    shape: str  # "o", or one of CORNERS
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
    path = QPainterPath()
    if shape == "o":
        path.addEllipse(QPointF(), size / 2, size / 2)
    else:
        path.addPolygon(polygon(np.array(CORNERS[shape]) * size))
        path.closeSubpath()
    return path
