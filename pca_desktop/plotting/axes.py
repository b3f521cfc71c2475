"""Axes with one quiet level of ticks, and the titles and caption around them.

pyqtgraph's AxisItem reads titles as HTML, sizes itself only after painting, and needs the GUI thread.
"""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from pca_desktop.plotting.chart import Axis, Chart
from pca_desktop.plotting.frame import Box, Frame
from pca_desktop.plotting.pens import pen, restoring
from pca_desktop.plotting.style import Style
from pca_desktop.plotting.text import END, MIDDLE, START
from pca_desktop.plotting.tick_labels import SLANT, TickLabel, TickLabels

GAP = 4  # pixels between the frame, the ticks' labels and the titles
TICK_LENGTH = 2.5
SMALLEST_FRAME = 10
TITLE_SHARE = 0.3  # of the plot's width or height, at most, for a title


class Axes:
    """Shares an area between the frame, which is `inside`, and the text around it."""

    def __init__(self, chart: Chart, style: Style, area: QRectF, box: Box, note_room: bool = False) -> None:
        self.chart = chart
        self.style = style
        self.area = area
        self.labels = labels = TickLabels(chart, style, area.size(), box)
        line_room = area.width() - 4 * style.text.size
        self._caption = [
            line for text in (chart.caption, chart.note) for line in style.lines(style.small, text, line_room)
        ]
        self._x_title = self._title_lines(chart.x.title, line_room, area.height())
        top = max((len(self._caption) + note_room) * style.small.line_height + GAP, 7)
        bottom = labels.height() + GAP + self._title_room(self._x_title) + 1
        height = max(area.height() - top - bottom, SMALLEST_FRAME)

        labels.make_room_for_names(height)
        title_room = height + min(top, bottom) * 2 - GAP
        self._y_title = self._title_lines(chart.y.title, title_room, area.width())
        self._right_title = self._title_lines(
            chart.right.title if chart.right else "", title_room, area.width()
        )
        left = max(
            self._title_room(self._y_title) + labels.width(chart.y, height) + GAP + 2, labels.overhang()
        )
        right = 8.0
        if chart.right:
            right = self._title_room(self._right_title) + labels.width(chart.right, height) + GAP + 2
        self.margins = QMarginsF(left, top, right, bottom)
        if chart.fringe:
            self.margins += chart.fringe(style, area.size())
        self.inside = area.marginsRemoved(self.margins)  # may be made smaller, to line up with other plots
        self.inside.setSize(self.inside.size().expandedTo(QSizeF(SMALLEST_FRAME, SMALLEST_FRAME)))

    def paint(self, painter: QPainter, frame: Frame, note: str = "") -> None:
        """All that surrounds the frame or lies behind it. `note` goes in the room that was kept for it."""
        chart, inside, box = self.chart, self.inside, frame.box

        def heights(axis: Axis) -> list[TickLabel]:
            labels = self.labels.beside(axis, box, frame.height)
            return [(inside.top() + (value - box.top) * frame.y_scale, lines) for value, lines in labels]

        labels = self.labels.beneath(box, frame.width)
        across = [(inside.left() + (value - box.left) * frame.x_scale, lines) for value, lines in labels]
        up = heights(chart.y)
        right = heights(chart.right) if chart.right else []
        self._paint_lines(painter, frame, [x for x, _ in across], [y for y, _ in up], [y for y, _ in right])
        self._paint_labels(painter, across, up, right)
        self._paint_titles(painter, note)

    def _paint_lines(
        self, painter: QPainter, frame: Frame, across: list[float], up: list[float], right: list[float]
    ) -> None:
        chart, inside, theme = self.chart, self.inside, self.style.theme

        def lines(columns: list[float], rows: list[float]) -> list[QLineF]:
            upright = [QLineF(x, inside.top(), x, inside.bottom()) for x in columns]
            return upright + [QLineF(inside.left(), y, inside.right(), y) for y in rows]

        width = 0.7 if self.style.is_paper else 1
        painter.setPen(pen(theme.grid, width))
        painter.drawLines(lines(across * chart.x.grid, up * chart.y.grid))
        origin = frame.point(0, 0) + inside.topLeft()
        has_x_zero = chart.x.zero_line and frame.box.left < 0 < frame.box.right
        has_y_zero = chart.y.zero_line and frame.box.bottom < 0 < frame.box.top
        painter.setPen(pen(theme.faint, width, dashed=True))
        painter.drawLines(lines([origin.x()] * has_x_zero, [origin.y()] * has_y_zero))
        if chart.fringe:
            return
        painter.setPen(pen(theme.border, width))
        painter.drawRect(inside)
        if self.style.is_paper:
            marks = [QLineF(x, inside.bottom(), x, inside.bottom() + TICK_LENGTH) for x in across]
            marks += [QLineF(inside.left(), y, inside.left() - TICK_LENGTH, y) for y in up]
            painter.drawLines(
                marks + [QLineF(inside.right(), y, inside.right() + TICK_LENGTH, y) for y in right]
            )

    def _paint_labels(
        self, painter: QPainter, across: list[TickLabel], up: list[TickLabel], right: list[TickLabel]
    ) -> None:
        inside, face, theme = self.inside, self.style.small, self.style.theme
        painter.setPen(QColor(theme.text if self.chart.x.named else theme.muted))
        for x, lines in across:
            if self.labels.is_slanted:
                with restoring(painter):
                    painter.translate(x, inside.bottom() + GAP + face.line_height * len(lines) * SLANT / 2)
                    painter.rotate(-45)
                    face.draw(painter, lines, QPointF(), END, MIDDLE)
            else:
                x = min(x, self.area.right() - face.width(*lines) / 2)
                face.draw(painter, lines, QPointF(x, inside.bottom() + GAP - 1), MIDDLE)
        painter.setPen(QColor(theme.text if self.chart.y.named else theme.muted))
        for y, lines in up:
            face.draw(painter, lines, QPointF(inside.left() - GAP, y), END, MIDDLE)
        for y, lines in right:
            face.draw(painter, lines, QPointF(inside.right() + GAP, y), START, MIDDLE)

    def _paint_titles(self, painter: QPainter, note: str) -> None:
        inside, style = self.inside, self.style
        area = inside.marginsAdded(self.margins)
        caption = (*self._caption, *filter(None, [note]))
        painter.setPen(QColor(style.theme.muted))
        left = max(min(inside.left(), area.right() - style.small.width(*caption) - 2), area.left())
        style.small.draw(painter, caption, QPointF(left, inside.top() - 2), START, END)
        painter.setPen(QColor(style.theme.text))
        middle = min(inside.center().x(), area.right() - style.text.width(*self._x_title) / 2 - 2)
        style.text.draw(painter, self._x_title, QPointF(middle, area.bottom() - 2), MIDDLE, END)
        painter.rotate(-90)
        style.text.draw(painter, self._y_title, QPointF(-inside.center().y(), area.left() + 2), MIDDLE)
        style.text.draw(
            painter, self._right_title, QPointF(-inside.center().y(), area.right() - 2), MIDDLE, END
        )

    def _title_lines(self, title: str, length: float, depth: float) -> tuple[str, ...]:
        """Even on paper, a title that would leave no plot must give way."""
        face = self.style.text
        most = max(int(depth * TITLE_SHARE / face.line_height), 1)
        return face.shortened(title, length, most if self.style.is_paper else min(most, 2))

    def _title_room(self, lines: Sequence[str]) -> float:
        return len(lines) * self.style.text.line_height + GAP if lines else 0
