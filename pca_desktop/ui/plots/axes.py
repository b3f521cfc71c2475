"""Axes with one quiet level of ticks, and the titles and caption around them."""

import math
from collections.abc import Sequence

import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsWidget

from pca_desktop.ui.plots.chart import Axis
from pca_desktop.ui.plots.style import LINE_HEIGHT, fitted, font, pen, text_width
from pca_desktop.ui.theme import Theme

TICK_FONT_SIZE = 10
TICK_GAP = 5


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


class QuietAxis(pg.AxisItem):
    def __init__(self, side: str, view: pg.ViewBox) -> None:
        self.axis, self._view = Axis(), view
        super().__init__(side, linkView=view, maxTickLength=0)
        self.enableAutoSIPrefix(False)
        self.setStyle(tickFont=font(TICK_FONT_SIZE), tickAlpha=255, tickTextOffset=TICK_GAP - 1)
        self.setStyle(autoExpandTextSpace=False, autoReduceTextSpace=False, hideOverlappingLabels=False)
        self.setZValue(-10)
        self.setMinimumSize(0, 0)
        self.setMaximumSize(1e5, 1e5)
        self._look: tuple[bool, Theme] | None = None

    def show_axis(self, axis: Axis, theme: Theme) -> None:
        self.axis = axis
        self.setScale(axis.factor)
        if (axis.grid, theme) != self._look:
            self._look = axis.grid, theme
            self.setPen(pg.mkPen(None))
            self.setTickPen(pen(theme.grid))
            self.setTextPen(QColor(theme.muted))
            self.setGrid(255 if axis.grid else False)

    def text_room(self, low: float, high: float, length: float, most: float) -> float:
        """How wide the tick labels of an upright axis are over this range."""
        (spacing, values), *_ = self.tickValues(low, high, length)
        texts = self.tickStrings(values, self.axis.factor, spacing, most)
        return max((text_width(text, font(TICK_FONT_SIZE)) for text in texts), default=0) + TICK_GAP + 1

    def tickValues(self, low: float, high: float, _length: float) -> Sequence[tuple[float, list[float]]]:
        upright = self.orientation != "bottom"
        # pyqtgraph gives the length in the device's pixels, which on paper are not ours.
        length = max(self.size().height() if upright else self.size().width(), 1)
        if self.axis.ticks is not None:
            widest = max((text_width(text, font(TICK_FONT_SIZE)) for _, text in self.axis.ticks), default=0)
            apart = abs(self.axis.ticks[1][0] - self.axis.ticks[0][0]) if len(self.axis.ticks) > 1 else 1
            stride = math.ceil((11 if upright else widest + 4) * (high - low) / apart / length) or 1
            return [(1, [value for value, _ in self.axis.ticks[::stride] if low <= value <= high])]
        low, high = low * self.axis.factor, high * self.axis.factor
        digits = len(tick_text(max(abs(low), abs(high)), (high - low) / 5))
        room = max(25 if upright else (16 if self.axis.whole else 30) + 6 * digits, length / 10)
        least = (high - low) * min(room / length, 0.5)
        power = 10.0 ** math.floor(math.log10(least))
        spacing = max(next(power * step for step in (1, 2, 5, 10) if power * step >= least), self.axis.whole)
        steps = range(math.ceil(low / spacing), math.floor(high / spacing) + 1)
        return [(spacing, [step * spacing / self.axis.factor for step in steps])]

    def tickStrings(
        self, values: Sequence[float], scale: float, spacing: float, most: float = 0
    ) -> list[str]:
        if self.axis.ticks is None:
            return [tick_text(value * scale, spacing) for value in values]
        names, room = dict(self.axis.ticks), most or self.size().width() - TICK_GAP
        return [fitted(names[value], room, font(TICK_FONT_SIZE)) for value in values]

    def boundingRect(self) -> QRectF:
        """With room for the labels at either end, which pyqtgraph would otherwise leave out."""
        return self.rect().united(self._view.geometry().translated(-self.pos())).adjusted(-12, -6, 12, 6)

    def _adjustSize(self) -> None:
        """The plot sets the size; pyqtgraph would change it after painting."""

    _updateWidth = _updateHeight = _adjustSize

    def paint(self, painter: QPainter, *_: object) -> None:
        # pyqtgraph would replay a QPicture, which rescales itself on devices of another resolution.
        if specs := self.generateDrawSpecs(painter):
            self.drawPicture(painter, *specs)


class Surround(QGraphicsWidget):
    """The plot's border, axis titles and caption, all as plain text."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.theme, self.inside = theme, QRectF()
        self.x_title = self.y_title = self.right_title = self.caption = ""
        self.right_edge = 0.0

    def paint(self, painter: QPainter, *_: object) -> None:
        inside, whole = self.inside, self.size()
        painter.setPen(pen(self.theme.border))
        painter.drawRect(inside)
        painter.setPen(QColor(self.theme.muted))
        painter.setFont(font(10))
        strip = QRectF(inside.left(), 0, whole.width() - inside.left() - 2, inside.top() - 1)
        caption = fitted(self.caption, strip.width(), painter.font())
        painter.drawText(strip, Qt.AlignmentFlag.AlignBottom | Qt.TextFlag.TextDontClip, caption)
        painter.setPen(QColor(self.theme.text))
        painter.setFont(font())
        self._title(
            painter, self.x_title, inside.center().x(), whole.height() - LINE_HEIGHT - 2, inside.width()
        )
        painter.rotate(-90)
        self._title(painter, self.y_title, -inside.center().y(), 3, inside.height() + 20)
        self._title(
            painter, self.right_title, -inside.center().y(), self.right_edge - LINE_HEIGHT, inside.height()
        )

    def _title(self, painter: QPainter, text: str, centre: float, top: float, room: float) -> None:
        rect = QRectF(centre - room / 2, top, room, LINE_HEIGHT)
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, fitted(text, room))
