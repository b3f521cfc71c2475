"""What follows the mouse, above the chart: the ring round the hovered row, its name, and the lasso."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from pca_desktop.plotting.drawing import Drawing
from pca_desktop.plotting.ink import Tone
from pca_desktop.plotting.mark import PaintContext
from pca_desktop.plotting.marks import Curve
from pca_desktop.plotting.pens import pen
from pca_desktop.plotting.text import MIDDLE
from pca_desktop.plotting.theme import with_alpha


@dataclass
class Pointer:
    """Positions are in the frame's pixels."""

    row: int | None = None
    tip: tuple[str, QPointF] | None = None
    outline: QPolygonF | None = None

    def ringed(self, drawing: Drawing) -> list[QPointF]:
        row, frame = self.row, drawing.frame
        if row is None:
            return []
        clouds = (cloud for cloud in drawing.chart.clouds if cloud.linked and row < len(cloud.x))
        points = (frame.point(cloud.x[row], cloud.y[row]) for cloud in clouds)
        return [point for point in points if 0 <= point.x() <= frame.width and 0 <= point.y() <= frame.height]

    def paint(self, painter: QPainter, drawing: Drawing) -> None:
        theme, frame = drawing.style.theme, drawing.frame
        drawing.enter(painter)
        context = PaintContext(painter, frame, drawing.style)
        for cloud in drawing.chart.clouds:
            for x, y in cloud.lines_of(self.row, frame.box) if cloud.linked and self.row is not None else ():
                Curve(x, y, Tone.BASE, 3.5).paint(context)
                Curve(x, y, Tone.TEXT, 1.5).paint(context)
        for point in self.ringed(drawing):
            for colour, width in ((theme.base, 4), (theme.text, 1.8)):
                painter.setPen(pen(colour, width))
                painter.drawEllipse(point, 6.5, 6.5)
        if self.outline is not None:
            painter.setPen(pen(theme.text, 1, dashed=True))
            painter.setBrush(with_alpha(theme.accent, 0.08))
            painter.drawPolygon(self.outline, Qt.FillRule.WindingFill)
        if self.tip is not None:
            text, at = self.tip
            face = drawing.style.text
            lines = drawing.style.lines(face, text, min(frame.width - 16, 420), most=4)
            width = face.width(*lines) + 12
            height = face.line_height * len(lines) + 7
            top = at.y() - height - 8 if at.y() > height + 10 else at.y() + 16
            pill = QRectF(max(min(at.x() + 8, frame.width - width - 2), 2), top, width, height)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(with_alpha(theme.text, 0.92))
            painter.drawRoundedRect(pill, 5, 5)
            painter.setPen(QColor(theme.base))
            face.draw(painter, lines, pill.center(), MIDDLE, MIDDLE)
