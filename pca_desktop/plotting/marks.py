"""What a chart can draw besides its points. Positions are in data units, sizes in pixels."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt

from pca_desktop.core.arrays import Floats
from pca_desktop.plotting.frame import Frame
from pca_desktop.plotting.ink import Ink, Tone
from pca_desktop.plotting.labels import Label, Labels
from pca_desktop.plotting.mark import Hit, Mark, PaintContext
from pca_desktop.plotting.markers import Marker
from pca_desktop.plotting.pens import draw_line, pen, polygon
from pca_desktop.plotting.text import MIDDLE
from pca_desktop.plotting.theme import with_alpha

LONG_CURVE = 1000
UP = -np.pi / 2


@dataclass(frozen=True, eq=False)
class Curve(Mark):
    x: Floats
    y: Floats
    ink: Ink = Tone.MUTED
    width: float = 1.2
    dashed: bool = False
    dots: bool = False
    filled: bool = False
    has_halo: bool = False  # so that it shows on a dense cloud

    def paint(self, context: PaintContext) -> None:
        painter, colour = context.painter, context.colour(self.ink)
        pixels = context.frame.pixels(self.x, self.y)
        if self.filled:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(with_alpha(colour, 0.03 if self.ink is Tone.MUTED else 0.08))
            painter.drawPolygon(polygon(pixels))
        if self.has_halo:
            painter.setPen(pen(with_alpha(context.style.theme.base, 0.6), self.width + 1.6))
            draw_line(painter, pixels)
        thin = len(pixels) > LONG_CURVE and not context.style.is_paper
        painter.setPen(pen(colour, 0 if thin else self.width, self.dashed))
        draw_line(painter, pixels)
        for pixel in pixels if self.dots else ():
            Marker("o", 5, colour.rgba(), context.style.theme.base).draw(painter, QPointF(*pixel))


@dataclass(frozen=True, eq=False)
class Segments(Mark):
    starts: Floats  # [segment][x, y]
    ends: Floats
    ink: Ink = Tone.FAINT
    width: float = 0.8

    def paint(self, context: PaintContext) -> None:
        lines = np.hstack([context.frame.pixels(*self.starts.T), context.frame.pixels(*self.ends.T)])
        context.painter.setPen(pen(context.colour(self.ink), self.width))
        context.painter.drawLines([QLineF(*line) for line in lines.tolist()])


@dataclass(frozen=True)
class Level(Mark):
    """A line right across the plot."""

    value: float
    vertical: bool = False
    ink: Ink = Tone.MUTED
    dashed: bool = True
    label: str = ""

    def paint(self, context: PaintContext) -> None:
        context.painter.setPen(pen(context.colour(self.ink), 1, self.dashed))
        context.painter.drawLine(self._line(context.frame))

    def annotate(self, labels: Labels) -> None:
        start, end = np.array(self._line(labels.frame).toTuple()).reshape(2, 2)
        labels.avoid_lines(start[None], end[None])
        anchor = np.add(start, (0, 9)) if self.vertical else np.subtract(end, (4, 0))
        labels.add(Label(self.label, anchor, 0 if self.vertical else UP - 0.9, self.ink, key=self.label))

    def _line(self, frame: Frame) -> QLineF:
        if self.vertical:
            x = frame.point(self.value, frame.box.top).x()
            return QLineF(x, 0, x, frame.height)
        y = frame.point(frame.box.left, self.value).y()
        return QLineF(0, y, frame.width, y)


@dataclass(frozen=True, eq=False)
class Bars(Mark):
    """Bar i stands at i + 1, or lies at -i when horizontal, so that the first is on top."""

    values: Floats
    inks: Sequence[Ink]
    hit_of: Callable[[int], Hit]
    horizontal: bool = False
    painted: bool = True  # if not, they only answer the mouse

    @property
    def responds_to_pointing(self) -> bool:
        return self.horizontal

    def paint(self, context: PaintContext) -> None:
        if not self.painted:
            return
        frame = context.frame
        for index, (value, ink) in enumerate(zip(self.values.tolist(), self.inks, strict=True)):
            if self.horizontal:
                half = min(0.36, 11 / abs(frame.y_scale))
                rect = QRectF(frame.point(0, half - index), frame.point(value, -half - index))
            else:
                rect = QRectF(frame.point(index + 0.64, value), frame.point(index + 1.36, 0))
            pointed = context.pointed is not None and self.hit_of(index).key == context.pointed
            context.painter.fillRect(rect.normalized(), context.colour(Tone.TEXT if pointed else ink))

    def hit(self, frame: Frame, point: QPointF) -> Hit | None:
        x, y = frame.values(point)
        index = round(-y if self.horizontal else x - 1)
        return self.hit_of(index) if 0 <= index < len(self.values) else None


@dataclass(frozen=True)
class Spot(Mark):
    """One large marker."""

    x: float
    y: float
    ink: Ink = Tone.TEXT
    shape: str = "o"
    label: str = ""

    def paint(self, context: PaintContext) -> None:
        at = context.frame.point(self.x, self.y)
        for size, ink in ((14, Tone.BASE), (12, Tone.TEXT), (9.5, self.ink)):
            Marker(self.shape, size, context.colour(ink).rgba()).draw(context.painter, at)

    def annotate(self, labels: Labels) -> None:
        anchor = labels.frame.pixels(self.x, self.y)
        labels.avoid_points(anchor + 4 * np.array([[-1, -1], [-1, 1], [1, -1], [1, 1]]))
        labels.add(Label(self.label, anchor, UP, bold=True, key=self.label, clearance=8, reach=220))


@dataclass(frozen=True)
class Notice(Mark):
    """Words in the middle of an empty plot."""

    text: str

    def paint(self, context: PaintContext) -> None:
        face = context.style.text._replace(size=context.style.text.size + 1)
        lines = face.wrapped(self.text, context.frame.width - 32)
        context.painter.setPen(context.colour(Tone.MUTED))
        face.draw(context.painter, lines, context.frame.rect.center(), MIDDLE, MIDDLE)
