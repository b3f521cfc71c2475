"""Pens, fonts and marker shapes."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from threading import get_ident

import numpy as np
import pyqtgraph as pg
from pyqtgraph.graphicsItems.ScatterPlotItem import Symbols
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from pca_desktop.model.arrays import Floats
from pca_desktop.ui.plots.chart import Ink, Tone
from pca_desktop.ui.text import one_line
from pca_desktop.ui.theme import Theme, with_alpha

# Seven shapes against ten colours: seventy groups pass before a pair repeats.
SHAPES = ("o", "t1", "s", "d", "t", "p", "star")
SHAPE_SIZES = {"t1": 1.1, "t": 1.1, "s": 0.88, "d": 1.3, "p": 1.1, "star": 1.4}
LINE_HEIGHT = 15
_ROUND_PEN = QPen(QColor(), 1, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)


def colour_of(ink: Ink, theme: Theme) -> QColor:
    if isinstance(ink, Tone):
        return QColor(getattr(theme, ink.value))
    if isinstance(ink, float):
        return _viridis().mapToQColor(0.08 + 0.87 * ink)  # its very ends vanish on dark and on white
    return QColor(theme.series[ink % len(theme.series)])


@cache
def _viridis() -> pg.ColorMap:
    return pg.colormap.get("viridis")


def shape_of(group: int) -> str:
    return SHAPES[group % len(SHAPES)]


def pen(colour: QColor | str, width: float = 1, dashed: bool = False) -> QPen:
    result = QPen(_ROUND_PEN)
    result.setColor(colour)
    result.setWidthF(width)
    if dashed:
        result.setDashPattern([3, 3.5])
    return result


def font(size: int = 11, bold: bool = False) -> QFont:
    """Sized in pixels, so that it keeps its proportion to the plot on any device."""
    return _font_for(get_ident(), size, bold)


@cache
def _font_for(_thread: int, size: int, bold: bool) -> QFont:
    """Threads must not share a QFont, which holds on to one thread's font engine."""
    result = QFont()
    result.setPixelSize(size)
    result.setBold(bold)
    result.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return result


def text_width(text: str, of: QFont | None = None) -> float:
    return QFontMetricsF(of or font()).horizontalAdvance(text)


def fitted(text: str, width: float, of: QFont | None = None) -> str:
    return QFontMetricsF(of or font()).elidedText(one_line(text), Qt.TextElideMode.ElideMiddle, width)


@contextmanager
def restoring(painter: QPainter) -> Iterator[None]:
    painter.save()
    try:
        yield
    finally:
        painter.restore()


def polygon(pixels: Floats) -> QPolygonF:
    result = pg.functions.create_qpolygonf(len(pixels))
    if len(pixels):
        pg.functions.ndarray_from_qpolygonf(result)[:] = np.nan_to_num(pixels)
    return result


def draw_marker(
    painter: QPainter, at: QPointF, shape: str, size: float, colour: QColor, rim: str | None
) -> None:
    """With no `rim` the marker is hollow."""
    painter.setPen(pen(with_alpha(rim, 0.75), 0.6) if rim else pen(colour, 1.2))
    painter.setBrush(colour if rim else Qt.BrushStyle.NoBrush)
    painter.drawPath(_marker_path(shape, size).translated(at))


@cache
def _marker_path(shape: str, size: float) -> QPainterPath:
    side = size * SHAPE_SIZES.get(shape, 1)
    return QTransform.fromScale(side, side).map(Symbols[shape])
