"""Small helpers for QPainter."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF
from shiboken6 import VoidPtr

from pca_desktop.core.arrays import Floats

POINTS_PER_STROKE = 200
_ROUND_PEN = QPen(QColor(), 1, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)


def pen(colour: QColor | str, width: float = 1, dashed: bool = False) -> QPen:
    result = QPen(_ROUND_PEN)
    result.setColor(colour)
    result.setWidthF(width)
    if dashed:
        result.setDashPattern([3, 3.5])
    return result


@contextmanager
def restoring(painter: QPainter) -> Iterator[None]:
    painter.save()
    try:
        yield
    finally:
        painter.restore()


def polygon(pixels: Floats) -> QPolygonF:
    """From [point][x, y], without a Python object for each point."""
    result = QPolygonF()
    result.resize(len(pixels))
    if len(pixels):
        memory: Any = VoidPtr(result.data(), pixels.size * 8, True)  # type: ignore[call-arg, arg-type]
        np.frombuffer(memory)[:] = np.nan_to_num(pixels).ravel()
    return result


def draw_line(painter: QPainter, pixels: Floats) -> None:
    """In parts, as Qt strokes a wide line as one outline, which takes seconds for a long jagged one."""
    step = POINTS_PER_STROKE if painter.pen().widthF() else len(pixels) + 1
    for start in range(0, len(pixels), step):
        painter.drawPolyline(polygon(pixels[start : start + step + 1]))
