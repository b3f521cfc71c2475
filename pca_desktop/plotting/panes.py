"""The axes of a matrix of scatter plots, which is one chart so that it selects and exports as one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from pca_desktop.core.arrays import Floats
from pca_desktop.look import Appearance
from pca_desktop.plotting.axes import GAP, TICK_LENGTH
from pca_desktop.plotting.frame import Box, Frame
from pca_desktop.plotting.labels import Labels
from pca_desktop.plotting.mark import Mark, PaintContext
from pca_desktop.plotting.pens import pen, restoring
from pca_desktop.plotting.style import Style
from pca_desktop.plotting.text import END, MIDDLE
from pca_desktop.plotting.ticks import Tick, few_ticks, tick_text

FEWEST_TICKS, MOST_TICKS = 3, 6
SPACING = 0.015  # between the panes, as a share of the whole


@dataclass(frozen=True, eq=False)
class Panes(Mark):
    """The lower triangle: axis i runs across column i, and up row i - 1 from the top."""

    titles: Sequence[str]
    ranges: Floats  # [axis][low, high]
    grid: bool = True
    zero_lines: bool = True

    @property
    def pairs(self) -> list[tuple[int, int]]:
        """The x and y axis of each pane."""
        return [(x, y) for y in range(1, len(self.titles)) for x in range(y)]

    def box(self) -> Box:
        count = len(self.titles) - 1
        return Box(0, self._pane(count - 1, count).right, self._pane(0, count).bottom, 1)

    def fringe(self, style: Style, area: QSizeF) -> QMarginsF:
        """Room for the numbers and the titles, which wrap to a little less than a pane will measure."""
        side = (area - QSizeF(7, 6.5) * style.text.size) / (self._pitch * (len(self.titles) - 1))
        left = max(len(self._title(style, axis, side.height())) for axis in range(1, len(self.titles)))
        below = max(len(self._title(style, axis, side.width())) for axis in range(len(self.titles) - 1))
        line = style.text.line_height
        return QMarginsF(
            self._number_width(style) + left * line + 2, 0, 0, style.small.line_height + below * line
        )

    def empty_corner(self) -> tuple[float, float]:
        """The shares of the plot's width and height that are surely free at its top right."""
        count = len(self.titles) - 1
        return 0.85 * (count // 2) / count, 0.82 * (count - count // 2) / count

    def across(self, axis: int, values: Floats) -> Floats:
        """The chart's x for values on an axis."""
        return self._shares(axis, values) + axis * self._pitch

    def up(self, axis: int, values: Floats) -> Floats:
        return self._shares(axis, values) - (axis - 1) * self._pitch

    def pair_at(self, x: float, y: float) -> tuple[int, int] | None:
        for pair in self.pairs:
            pane = self._pane(*pair)
            if pane.left <= x <= pane.right and pane.bottom <= y <= pane.top:
                return pair
        return None

    def with_appearance(self, appearance: Appearance) -> Panes:
        return replace(self, grid=appearance.grid, zero_lines=appearance.zero_lines)

    def paint(self, context: PaintContext) -> None:
        context.painter.setClipping(False)
        context.painter.setRenderHint(QPainter.RenderHint.Antialiasing, context.style.is_paper)
        for x, y in self.pairs:
            rect = self._rect(context.frame, x, y)
            across = self._ticks(context.style, x, rect.left(), rect.right(), upright=False)
            up = self._ticks(context.style, y, rect.bottom(), rect.top(), upright=True)
            self._paint_lines(context, rect, across, up)
            if y == len(self.titles) - 1:
                self._paint_bottom(context, rect, across, x)
            if x == 0:
                self._paint_left(context, rect, up, y)

    def annotate(self, labels: Labels) -> None:
        """Rows are named in the first pane, and their names stay in it."""
        labels.corner = self._rect(labels.frame, *self.pairs[0]).bottomRight().toTuple()

    @property
    def _pitch(self) -> float:
        return 1 + SPACING * len(self.titles)

    def _title(self, style: Style, axis: int, width: float) -> tuple[str, ...]:
        return style.lines(style.text, self.titles[axis], width, most=2)

    def _number_width(self, style: Style) -> float:
        """Of the widest that an upright scale may have."""
        scales = (
            few_ticks(low, high, most) for low, high in self.ranges[1:] for most in (FEWEST_TICKS, MOST_TICKS)
        )
        return style.small.width(*(text for ticks in scales for _, text in ticks))

    def _shares(self, axis: int, values: Floats) -> Floats:
        low, high = self.ranges[axis]
        return ((values - low) / (high - low)).astype(np.float32)

    def _pane(self, x: int, y: int) -> Box:
        left, bottom = x * self._pitch, (1 - y) * self._pitch
        return Box(left, left + 1, bottom, bottom + 1)

    def _rect(self, frame: Frame, x: int, y: int) -> QRectF:
        pane = self._pane(x, y)
        return QRectF(frame.point(pane.left, pane.top), frame.point(pane.right, pane.bottom))

    def _ticks(self, style: Style, axis: int, start: float, end: float, upright: bool) -> list[Tick]:
        """At pixels, from that of the axis's low end to that of its high end."""
        low, high = self.ranges[axis]
        room = (1.6 if upright else 0.6 + 0.55 * len(tick_text(low, (high - low) / 4))) * style.small.size
        ticks = few_ticks(low, high, min(max(int(abs(end - start) / room), FEWEST_TICKS), MOST_TICKS))
        return [(start + (value - low) / (high - low) * (end - start), text) for value, text in ticks]

    def _paint_lines(self, context: PaintContext, rect: QRectF, across: list[Tick], up: list[Tick]) -> None:
        painter, theme = context.painter, context.style.theme
        width = 0.7 if context.style.is_paper else 1
        lines = [(QLineF(x, rect.top(), x, rect.bottom()), text) for x, text in across]
        lines += [(QLineF(rect.left(), y, rect.right(), y), text) for y, text in up]
        painter.setPen(pen(theme.grid, width))
        painter.drawLines([line for line, _ in lines if self.grid])
        painter.setPen(pen(theme.faint, width, dashed=True))
        painter.drawLines([line for line, text in lines if text == "0" and self.zero_lines])
        painter.setPen(pen(theme.border, width))
        painter.drawRect(rect)

    def _paint_bottom(self, context: PaintContext, rect: QRectF, ticks: list[Tick], axis: int) -> None:
        painter, style = context.painter, context.style
        free_from = rect.left() - 1
        for x, text in ticks:
            painter.setPen(pen(style.theme.border, 0.7))
            painter.drawLine(QLineF(x, rect.bottom(), x, rect.bottom() + TICK_LENGTH))
            half = style.small.width(text) / 2
            painter.setPen(QColor(style.theme.muted))
            middle = min(max(x, rect.left() + half), rect.right() - half)  # clear of the next pane's
            if middle - half >= free_from:
                style.small.draw(painter, [text], QPointF(middle, rect.bottom() + GAP - 1), MIDDLE)
                free_from = middle + half + 2
        painter.setPen(QColor(style.theme.text))
        at = QPointF(rect.center().x(), rect.bottom() + style.small.line_height + GAP + 1)
        style.text.draw(painter, self._title(style, axis, rect.width()), at, MIDDLE)

    def _paint_left(self, context: PaintContext, rect: QRectF, ticks: list[Tick], axis: int) -> None:
        painter, style = context.painter, context.style
        for y, text in ticks:
            painter.setPen(pen(style.theme.border, 0.7))
            painter.drawLine(QLineF(rect.left(), y, rect.left() - TICK_LENGTH, y))
            painter.setPen(QColor(style.theme.muted))
            middle = min(max(y, rect.top() + style.small.size / 3), rect.bottom() - style.small.size / 3)
            style.small.draw(painter, [text], QPointF(rect.left() - GAP, middle), END, MIDDLE)
        painter.setPen(QColor(style.theme.text))
        with restoring(painter):
            painter.translate(rect.left() - self._number_width(style) - 2 * GAP + 1, rect.center().y())
            painter.rotate(-90)
            style.text.draw(painter, self._title(style, axis, rect.height()), QPointF(), MIDDLE, END)
