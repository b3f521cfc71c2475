"""What a chart can draw besides its points. Positions are in data units, sizes in pixels."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from pca_desktop.core.arrays import Floats
from pca_desktop.plotting.chart import Hit, Ink, Tone
from pca_desktop.plotting.frame import Frame
from pca_desktop.plotting.labels import Label, Labels
from pca_desktop.plotting.markers import Marker
from pca_desktop.plotting.style import colour_of, font, pen, polygon
from pca_desktop.plotting.theme import PAPER, Theme, with_alpha

REACH = 7  # pixels within which the mouse is on a mark
LONG_CURVE, POINTS_PER_STROKE = 1000, 200
UP = -np.pi / 2


@dataclass(frozen=True)
class PaintContext:
    painter: QPainter
    frame: Frame
    theme: Theme
    labels: Labels
    pointed: Hashable  # the key of the mark to make stand out

    def colour(self, ink: Ink) -> QColor:
        return colour_of(ink, self.theme)


class Mark:
    @property
    def responds_to_pointing(self) -> bool:
        return False

    def paint(self, easel: PaintContext) -> None:
        raise NotImplementedError

    def hit(self, frame: Frame, point: QPointF) -> Hit | None:
        return None


@dataclass(frozen=True, eq=False)
class Curve(Mark):
    x: Floats
    y: Floats
    ink: Ink = Tone.MUTED
    width: float = 1.2
    dashed: bool = False
    dots: bool = False
    filled: bool = False

    def paint(self, easel: PaintContext) -> None:
        painter, colour = easel.painter, easel.colour(self.ink)
        pixels = easel.frame.pixels(self.x, self.y)
        if self.filled:
            # A halo, so that the line shows on points of its own colour.
            painter.setPen(pen(with_alpha(easel.theme.base, 0.6), self.width + 1.6))
            painter.setBrush(with_alpha(colour, 0.08))
            painter.drawPolygon(polygon(pixels))
        # Qt strokes a wide line as one outline, which takes seconds for a long jagged one.
        thin = len(pixels) > LONG_CURVE and easel.theme is not PAPER
        painter.setPen(pen(colour, 0 if thin else self.width, self.dashed))
        for start in range(0, len(pixels), POINTS_PER_STROKE):
            painter.drawPolyline(polygon(pixels[start : start + POINTS_PER_STROKE + 1]))
        for pixel in pixels if self.dots else ():
            Marker("o", 5, colour.rgba(), easel.theme.base).draw(painter, QPointF(*pixel))


@dataclass(frozen=True, eq=False)
class Segments(Mark):
    starts: Floats  # [segment][x, y]
    ends: Floats
    ink: Ink = Tone.FAINT
    width: float = 0.8

    def paint(self, easel: PaintContext) -> None:
        lines = np.hstack([easel.frame.pixels(*self.starts.T), easel.frame.pixels(*self.ends.T)])
        easel.painter.setPen(pen(easel.colour(self.ink), self.width))
        easel.painter.drawLines([QLineF(*line) for line in lines.tolist()])


@dataclass(frozen=True)
class Level(Mark):
    """A line right across the plot. With a `key` it has a grip and can be dragged."""

    value: float
    vertical: bool = False
    ink: Ink = Tone.MUTED
    dashed: bool = True
    label: str = ""
    key: Hashable = None
    tip: str = ""

    def paint(self, easel: PaintContext) -> None:
        painter, line, colour = easel.painter, self._line(easel.frame), easel.colour(self.ink)
        painter.setPen(pen(colour, 1 if self.key is None else 1.6, self.dashed))
        painter.drawLine(line)
        if self.key is not None:
            grip = line.center()
            painter.setBrush(easel.colour(Tone.BASE))
            painter.drawRoundedRect(QRectF(grip.x() - 4, grip.y() - 10, 8, 20), 4, 4)
        if self.label:
            start, end = np.array(line.toTuple()).reshape(2, 2)
            anchor, angle = (
                (np.add(start, (0, 8)), 0.0) if self.vertical else (np.subtract(end, (4, 0)), UP - 0.9)
            )
            easel.labels.avoid_lines(start[None], end[None])
            easel.labels.add(Label(self.label, anchor, angle, colour, may_stray=False))

    def hit(self, frame: Frame, point: QPointF) -> Hit | None:
        offset = point - self._line(frame).p1()
        near = abs(offset.x() if self.vertical else offset.y()) <= REACH
        return Hit(self.key, self.tip, draggable=True) if near and self.key is not None else None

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

    @property
    def responds_to_pointing(self) -> bool:
        return self.horizontal

    def paint(self, easel: PaintContext) -> None:
        frame = easel.frame
        for index, (value, ink) in enumerate(zip(self.values.tolist(), self.inks, strict=True)):
            if self.horizontal:
                half = min(0.36, 11 / abs(frame.y_scale))
                rect = QRectF(frame.point(0, half - index), frame.point(value, -half - index))
            else:
                rect = QRectF(frame.point(index + 0.64, value), frame.point(index + 1.36, 0))
            pointed = easel.pointed is not None and self.hit_of(index).key == easel.pointed
            easel.painter.fillRect(rect.normalized(), easel.colour(Tone.TEXT if pointed else ink))

    def hit(self, frame: Frame, point: QPointF) -> Hit | None:
        x, y = frame.values(point)
        index = round(-y if self.horizontal else x - 1)
        return self.hit_of(index) if 0 <= index < len(self.values) else None


@dataclass(frozen=True)
class Spot(Mark):
    """One large marker. With a `key` it is a handle that can be dragged."""

    x: float
    y: float
    ink: Ink = Tone.TEXT
    shape: str = "o"
    label: str = ""
    key: Hashable = None

    def paint(self, easel: PaintContext) -> None:
        at = easel.frame.point(self.x, self.y)
        for size, ink in ((15, Tone.BASE), (13, Tone.TEXT), (10, self.ink)):
            Marker(self.shape, size, easel.colour(ink).rgba(), easel.theme.base).draw(easel.painter, at)
        if self.label:
            anchor = np.array([at.x(), at.y() - 5])
            easel.labels.add(Label(self.label, anchor, UP, easel.colour(Tone.TEXT), bold=True))

    def hit(self, frame: Frame, point: QPointF) -> Hit | None:
        near = QLineF(point, frame.point(self.x, self.y)).length() <= 2 * REACH
        return Hit(self.key, draggable=True) if near and self.key is not None else None


@dataclass(frozen=True)
class Notice(Mark):
    """Words in the middle of an empty plot."""

    text: str

    def paint(self, easel: PaintContext) -> None:
        easel.painter.setFont(font(12))
        easel.painter.setPen(easel.colour(Tone.MUTED))
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
        easel.painter.drawText(easel.frame.rect.adjusted(16, 0, -16, 0), flags, self.text)
