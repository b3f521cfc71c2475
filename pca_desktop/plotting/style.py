"""Colours, pens and fonts."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from threading import local

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPolygonF

from pca_desktop.core.arrays import Floats
from pca_desktop.core.text import one_line
from pca_desktop.plotting.chart import Ink, Tone
from pca_desktop.plotting.theme import Theme

LINE_HEIGHT = 15
_this_thread = local()  # a QFont holds on to one thread's font engine, and must end with it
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


def pen(colour: QColor | str, width: float = 1, dashed: bool = False) -> QPen:
    result = QPen(_ROUND_PEN)
    result.setColor(colour)
    result.setWidthF(width)
    if dashed:
        result.setDashPattern([3, 3.5])
    return result


def font(size: int = 11, bold: bool = False) -> QFont:
    """Sized in pixels, so that it keeps its proportion to the plot on any device."""
    made: dict[tuple[int, bool], QFont] = vars(_this_thread).setdefault("fonts", {})
    if (size, bold) not in made:
        result = made[size, bold] = QFont()
        result.setPixelSize(size)
        result.setBold(bold)
        result.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return made[size, bold]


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
