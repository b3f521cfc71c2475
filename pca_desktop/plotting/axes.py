"""Axes with one quiet level of ticks, and the titles and caption around them.

pyqtgraph's AxisItem reads titles as HTML, sizes itself only after painting, and needs the GUI thread.
"""

import math
from collections.abc import Sequence

from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from pca_desktop.plotting.chart import Axis, Chart
from pca_desktop.plotting.frame import Box, Frame
from pca_desktop.plotting.pens import pen, restoring
from pca_desktop.plotting.style import Style
from pca_desktop.plotting.text import END, MIDDLE, START, plain
from pca_desktop.plotting.ticks import number_ticks, own_ticks, pitch

GAP = 4  # pixels between the frame, the ticks' labels and the titles
TICK_LENGTH = 2.5
SMALLEST_FRAME = 10
NAME_SHARE = 0.42  # of the plot's width, at most, for the names on its left
MOST_NAME_SHARE = 0.55  # on paper, where wrapping them would leave some out
SLANTED_SHARE = 0.35  # of its height, for slanted names beneath it
TITLE_SHARE = 0.3  # of its width or height, at most, for a title
SLANT = math.sqrt(0.5)  # the sine and cosine of 45°
MOST_MEASURED = 600
TickLabel = tuple[float, Sequence[str]]  # a value, and the lines of its text


class Axes:
    """Shares an area between the frame, which is `inside`, and the text around it."""

    def __init__(self, chart: Chart, style: Style, area: QRectF, box: Box, note_room: bool = False) -> None:
        self.chart = chart
        self.style = style
        self.area = area
        text, small = style.text, style.small
        line_room = area.width() - 4 * text.size
        self._caption = style.lines(small, chart.caption, line_room) + style.lines(
            small, chart.note, line_room
        )
        self._x_title = self._title_lines(chart.x.title, line_room, area.height())
        self._name_room = area.width() * NAME_SHARE if style.is_paper else min(area.width() * NAME_SHARE, 220)
        self._slanted_room = area.height() * SLANTED_SHARE / SLANT
        self._is_slanted = chart.x.named and self._needs_slant(box)

        top = max((len(self._caption) + note_room) * small.line_height + GAP, 7)
        bottom = self._x_label_height(box) + self._title_room(self._x_title) + 1
        height = max(area.height() - top - bottom, SMALLEST_FRAME)
        if chart.y.named and len(self._y_labels(chart.y, box, height)) < len(chart.y.ticks or ()):
            self._name_room = max(self._name_room, area.width() * MOST_NAME_SHARE * style.is_paper)
        title_room = height + min(top, bottom) * 2 - GAP
        self._y_title = self._title_lines(chart.y.title, title_room, area.width())
        self._right_title = (
            self._title_lines(chart.right.title, title_room, area.width()) if chart.right else ()
        )
        left = self._title_room(self._y_title) + self._label_width(chart.y, box, height) + 2
        right = 8.0 if chart.x.labelled else GAP
        if chart.right:
            right = self._title_room(self._right_title) + self._label_width(chart.right, box, height) + 2
        if self._is_slanted and chart.x.ticks:  # the first name leans out to the left
            left = max(left, self._slanted_width(chart.x.ticks[0][1]) * SLANT)
        self.margins = QMarginsF(left, top, right, bottom)
        if chart.fringe:
            left, right, bottom = (side * text.size for side in chart.fringe)
            self.margins += QMarginsF(left, 0, right, bottom)
        self.inside = area.marginsRemoved(self.margins)  # may be made smaller, to line up with other plots
        self.inside.setSize(self.inside.size().expandedTo(QSizeF(SMALLEST_FRAME, SMALLEST_FRAME)))

    def names_left_out(self, frame: Frame) -> int:
        """How many of the names in view along either axis have no room."""
        box = frame.box
        sides = (
            (self.chart.x, box[:2], self._x_labels(box, frame.width)),
            (self.chart.y, box[2:], self._y_labels(self.chart.y, box, frame.height)),
        )
        return max(
            sum(low <= value <= high for value, _ in axis.ticks or ()) - len(shown) if axis.named else 0
            for axis, (low, high), shown in sides
        )

    def paint(self, painter: QPainter, frame: Frame, note: str = "") -> None:
        """All that surrounds the frame or lies behind it. `note` goes in the room that was kept for it."""
        chart, inside, box = self.chart, self.inside, frame.box

        def heights(axis: Axis) -> list[TickLabel]:
            labels = self._y_labels(axis, box, frame.height)
            return [(inside.top() + (value - box.top) * frame.y_scale, lines) for value, lines in labels]

        labels = self._x_labels(box, frame.width)
        across = [(inside.left() + (value - box.left) * frame.x_scale, lines) for value, lines in labels]
        up = heights(chart.y)
        right = heights(chart.right) if chart.right else []
        self._paint_lines(painter, frame, [x for x, _ in across], [y for y, _ in up], [y for y, _ in right])
        self._paint_labels(painter, across * chart.x.labelled, up * chart.y.labelled, right)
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
            if self._is_slanted:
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

    def _label_width(self, axis: Axis, box: Box, height: float) -> float:
        if not axis.labelled or axis.ticks == ():
            return GAP
        width = max(
            (self.style.small.width(*lines) for _, lines in self._y_labels(axis, box, height)), default=0
        )
        if not self.style.is_paper and not axis.named:  # in steps, so as not to jitter during a zoom
            width = max(
                math.ceil(width / 10) * 10, 30 if self.chart.zoomable and self.area.width() > 300 else 10
            )
        return math.ceil(width) + GAP

    def _y_labels(self, axis: Axis, box: Box, height: float) -> list[TickLabel]:
        face = self.style.small
        if axis.ticks is None:
            ticks = number_ticks(axis, box.bottom, box.top, height, face.size, upright=True)
            return [(value, [text]) for value, text in ticks]
        most = min(max(int(pitch(axis, box.bottom, box.top, height) // face.line_height), 1), 3)
        return self._own_labels(axis, box.bottom, box.top, height, self._name_room, most)

    def _x_labels(self, box: Box, width: float) -> list[TickLabel]:
        axis, face = self.chart.x, self.style.small
        if axis.ticks is None:
            ticks = number_ticks(axis, box.left, box.right, width, face.size, upright=False)
            return [(value, [text]) for value, text in ticks]
        if self._is_slanted:
            return self._own_labels(axis, box.left, box.right, width * SLANT, self._slanted_room, 1)
        if axis.named:
            room = self._upright_room(box)
            return [
                (x, face.wrapped(text, room)) for x, text in own_ticks(axis, box.left, box.right, width, 0)
            ]
        room = face.width(*(text for _, text in axis.ticks[:MOST_MEASURED])) + (2 if axis.mirrors_y else 9)
        return [(value, [plain(text)]) for value, text in own_ticks(axis, box.left, box.right, width, room)]

    def _own_labels(
        self, axis: Axis, low: float, high: float, length: float, width: float, most: int
    ) -> list[TickLabel]:
        """Labels that are stacked along an axis: as many as have room for all of their lines."""
        face = self.style.small
        for line_count in range(1, 100):
            ticks = own_ticks(axis, low, high, length, line_count * face.line_height - 2)
            labels = [(value, self.style.lines(face, text, width, most)) for value, text in ticks]
            if all(len(lines) <= line_count for _, lines in labels):
                break
        return list(labels)

    def _upright_room(self, box: Box) -> float:
        """The width that a name beneath the frame can count on, before the frame's own is known."""
        beside = self._label_width(self.chart.y, box, self.area.height()) + 3 * self.style.text.size
        return pitch(self.chart.x, box.left, box.right, max(self.area.width() - beside, SMALLEST_FRAME)) - GAP

    def _needs_slant(self, box: Box) -> bool:
        face, room = self.style.small, self._upright_room(box)
        wrapped = (face.wrapped(text, room, whole_words=True) for _, text in self.chart.x.ticks or ())
        return any(len(lines) > 2 or face.width(*lines) > room for lines in wrapped)

    def _slanted_width(self, text: str) -> float:
        return min(self.style.small.width(plain(text)), self._slanted_room)

    def _x_label_height(self, box: Box) -> float:
        axis, face = self.chart.x, self.style.small
        if not axis.labelled or axis.ticks == ():
            return GAP
        if not axis.named:
            return face.line_height + GAP
        if not self._is_slanted:
            labels = self._x_labels(box, self.area.width())
            return max((len(lines) for _, lines in labels), default=1) * face.line_height + GAP
        blocks = (
            self.style.lines(face, text, self._slanted_room) for _, text in (axis.ticks or ())[:MOST_MEASURED]
        )
        return max(face.width(*lines) + len(lines) * face.line_height for lines in blocks) * SLANT + GAP
