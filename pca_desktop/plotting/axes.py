"""Axes with one quiet level of ticks, and the titles and caption around them."""

import math

from PySide6.QtCore import QLineF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from pca_desktop.plotting.chart import Axis, Chart
from pca_desktop.plotting.frame import Box, Frame
from pca_desktop.plotting.style import LINE_HEIGHT, fitted, font, pen, text_width
from pca_desktop.plotting.theme import Theme

TICK_GAP = 4
TITLE_ROOM = LINE_HEIGHT + 3
RIGHT_AXIS_ROOM = 26 + TITLE_ROOM
_CENTRED, _TO_THE_LEFT, _TO_THE_RIGHT = (
    side | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
    for side in (Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight, Qt.AlignmentFlag.AlignLeft)
)


def tick_text(value: float, spacing: float) -> str:
    """Just enough digits to tell neighbouring ticks apart, however large their offset."""
    if abs(value) < spacing / 2:
        return "0"
    last_digit, first_digit = (
        math.floor(math.log10(spacing) + 1e-9),
        math.floor(math.log10(abs(value)) + 1e-9),
    )
    if -6 < last_digit < 6:
        text = f"{value:.{max(-last_digit, 0)}f}"
    else:
        text = f"{value:.{max(first_digit - last_digit, 0)}e}".replace("e+", "e")
    return text.replace("-", "−")


def ticks(axis: Axis, low: float, high: float, length: float, upright: bool) -> list[tuple[float, str]]:
    """The values to label between these ends, `length` pixels apart, and their texts."""
    if axis.ticks is not None:
        widest = 0 if upright else max((text_width(text, _font()) for _, text in axis.ticks), default=0)
        apart = abs(axis.ticks[1][0] - axis.ticks[0][0]) if len(axis.ticks) > 1 else 1
        stride = math.ceil((12 if upright else widest + 9) * (high - low) / apart / length) or 1
        return [(value, text) for value, text in axis.ticks[::stride] if low <= value <= high]
    low, high = low * axis.factor, high * axis.factor
    digits = len(tick_text(max(abs(low), abs(high)), (high - low) / 5))
    room = max(25 if upright else (16 if axis.whole else 30) + 6 * digits, length / 10)
    least = (high - low) * min(room / length, 0.5)
    power = 10.0 ** math.floor(math.log10(least))
    spacing = max(next(power * step for step in (1, 2, 5, 10) if power * step >= least), axis.whole)
    steps = range(math.ceil(low / spacing), math.floor(high / spacing) + 1)
    return [(step * spacing / axis.factor, tick_text(step * spacing, spacing)) for step in steps]


def label_room(axis: Axis, box: Box, length: float, most: float) -> float:
    """How wide the labels of the left axis are."""
    widths = (text_width(text, _font()) for _, text in ticks(axis, box.bottom, box.top, length, True))
    return min(max(widths, default=0), most) + TICK_GAP + 1


def _font() -> QFont:
    return font(10)


def paint_axes(
    painter: QPainter, chart: Chart, theme: Theme, frame: Frame, inside: QRectF, size: QSizeF
) -> None:
    """All that surrounds the frame or lies behind it: grid, border, labels, titles and caption.

    pyqtgraph's AxisItem reads titles as HTML, sizes itself only after painting, and needs the GUI thread.
    """
    box, small = frame.box, _font()

    def heights(axis: Axis) -> list[tuple[float, str]]:
        found = ticks(axis, box.bottom, box.top, frame.height, True)
        return [(inside.top() + (value - box.top) * frame.y_scale, text) for value, text in found]

    found = ticks(chart.x, box.left, box.right, frame.width, False)
    across = [(inside.left() + (x - box.left) * frame.x_scale, text) for x, text in found]
    up = heights(chart.y)
    grid = [QLineF(x, inside.top(), x, inside.bottom()) for x, _ in across if chart.x.grid]
    grid += [QLineF(inside.left(), y, inside.right(), y) for y, _ in up if chart.y.grid]
    painter.setPen(pen(theme.grid))
    painter.drawLines(grid)
    painter.setPen(pen(theme.border))
    painter.drawRect(inside)

    painter.setPen(QColor(theme.muted))
    painter.setFont(small)
    for x, text in across:
        painter.drawText(QRectF(x, inside.bottom() + 2, 0, LINE_HEIGHT), _CENTRED, text)
    room = inside.left() - TICK_GAP - (TITLE_ROOM if chart.y.title else 0)
    for y, text in up:
        painter.drawText(QRectF(inside.left() - TICK_GAP, y, 0, 0), _TO_THE_LEFT, fitted(text, room, small))
    for y, text in heights(chart.right) if chart.right else ():
        painter.drawText(QRectF(inside.right() + TICK_GAP, y, 0, 0), _TO_THE_RIGHT, text)
    caption = fitted(chart.caption, size.width() - inside.left() - 2, small)
    painter.drawText(QRectF(inside.left(), inside.top() - 7, 0, 0), _TO_THE_RIGHT, caption)

    painter.setPen(QColor(theme.text))
    painter.setFont(font())
    _title(painter, chart.x.title, inside.center().x(), size.height() - TITLE_ROOM, inside.width())
    painter.rotate(-90)
    _title(painter, chart.y.title, -inside.center().y(), 2, inside.height() + 20)
    if chart.right:
        top = inside.right() + RIGHT_AXIS_ROOM - LINE_HEIGHT
        _title(painter, chart.right.title, -inside.center().y(), top, inside.height())


def _title(painter: QPainter, text: str, centre: float, top: float, room: float) -> None:
    painter.drawText(QRectF(centre, top + 1, 0, LINE_HEIGHT), _CENTRED, fitted(text, room))
