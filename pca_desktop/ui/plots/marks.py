"""What a chart can draw besides its points. Positions are in data units, sizes in pixels."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from pca_desktop.model.arrays import Floats
from pca_desktop.ui.plots.chart import Hit, Ink, Tone
from pca_desktop.ui.plots.frame import Frame
from pca_desktop.ui.plots.labels import Label, Labels
from pca_desktop.ui.plots.style import colour_of, draw_marker, font, pen, polygon
from pca_desktop.ui.theme import Theme, with_alpha

REACH = 7  # pixels within which the mouse is on a mark
MOST_ARROWS = 500  # beyond this, only their tips are drawn
UP = -np.pi / 2


@dataclass(frozen=True)
class Easel:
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

    def paint(self, easel: Easel) -> None:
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

    def paint(self, easel: Easel) -> None:
        painter, colour = easel.painter, easel.colour(self.ink)
        pixels = easel.frame.pixels(self.x, self.y)
        if self.filled:
            painter.setPen(
                pen(with_alpha(easel.theme.base, 0.6), self.width + 1.6)
            )  # to show on its own colour
            painter.setBrush(with_alpha(colour, 0.08))
            painter.drawPolygon(polygon(pixels))
        # Qt strokes a wide line as one outline, which takes seconds for a long jagged one.
        painter.setPen(pen(colour, self.width if len(pixels) < 1000 else 0, self.dashed))
        painter.drawPolyline(polygon(pixels))
        for pixel in pixels if self.dots else ():
            draw_marker(painter, QPointF(*pixel), "o", 5, colour, easel.theme.base)


@dataclass(frozen=True, eq=False)
class Segments(Mark):
    starts: Floats  # [segment][x, y]
    ends: Floats
    ink: Ink = Tone.FAINT
    width: float = 0.8

    def paint(self, easel: Easel) -> None:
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

    def paint(self, easel: Easel) -> None:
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

    def paint(self, easel: Easel) -> None:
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


@dataclass(frozen=True, eq=False)
class Arrows(Mark):
    """From one start. Those in `labels` are named, most important first, and the rest recede."""

    ends: Floats  # [arrow][x, y]
    labels: Mapping[int, str] = field(default_factory=dict)
    start: tuple[float, float] = (0, 0)
    ink: Ink = Tone.TEXT
    width: float = 1.3
    dashed: bool = False
    over_points: bool = False  # outlined and in bold, to stand out from a cloud
    keys: Sequence[str] = ()  # one for each arrow, where pointing at it means something

    @property
    def responds_to_pointing(self) -> bool:
        return bool(self.keys)

    def paint(self, easel: Easel) -> None:
        start, ends = easel.frame.pixels(*self.start), easel.frame.pixels(*self.ends.T)
        unnamed = with_alpha(easel.colour(self.ink), 0.6 if len(ends) < 40 else 0.22)
        if len(ends) > MOST_ARROWS:
            easel.painter.setPen(pen(with_alpha(unnamed, 0.45), 0))
            easel.painter.drawPoints(polygon(ends))
        else:
            for index in set(range(len(ends))) - set(self.labels):
                self._draw(easel.painter, start, ends[index], unnamed, 0.9)

        labels = dict(self.labels)
        pointed = self.keys.index(easel.pointed) if easel.pointed and easel.pointed in self.keys else None
        if pointed is not None:
            labels.setdefault(pointed, self.keys[pointed])
        easel.labels.avoid_lines(start[None], ends[list(labels)])
        named = []
        for index, text in labels.items():
            end, marked = ends[index], index == pointed
            colour = easel.colour(Tone.NEGATIVE if marked else self.ink)
            if self.over_points:
                self._draw(easel.painter, start, end, with_alpha(easel.theme.base, 0.8), self.width, halo=2)
            self._draw(easel.painter, start, end, colour, self.width + marked)
            across, down = end - start
            if not self.over_points or np.hypot(across, down) > 2 * REACH:
                text_colour = colour if marked or self.dashed else easel.colour(Tone.TEXT)
                named.append(Label(text, end, np.arctan2(down, across), text_colour, self.over_points))
        easel.labels.add_around(named, start)

    def hit(self, frame: Frame, point: QPointF) -> Hit | None:
        if not self.keys:
            return None
        start = frame.pixels(*self.start)
        shafts, mouse = frame.pixels(*self.ends.T) - start, np.array(point.toTuple()) - start
        along = shafts @ mouse / np.maximum((shafts**2).sum(axis=1), 1e-9)
        nearest = shafts * along.clip(0.3 if len(shafts) <= MOST_ARROWS else 1, 1)[:, None]
        # Among arrows that lie on top of each other, the one whose tip is closest wins.
        distance = np.hypot(*(nearest - mouse).T)
        index = int((distance + 0.02 * np.hypot(*(shafts - mouse).T)).argmin())
        return Hit(self.keys[index], self.keys[index]) if distance[index] <= REACH else None

    def _draw(
        self, painter: QPainter, start: Floats, end: Floats, colour: QColor, width: float, halo: float = 0
    ) -> None:
        shaft = QLineF(*end.tolist(), *start.tolist())
        if (length := shaft.length()) < 0.5:
            return
        tip, back = shaft.p1(), (shaft.p2() - shaft.p1()) * min((4.5 + 2 * width) / length, 0.6)
        side = QPointF(-back.y(), back.x()) * 0.36
        painter.setPen(pen(colour, width + halo, self.dashed))
        painter.drawLine(shaft.p2(), tip + back)
        painter.setPen(pen(colour, halo) if halo else Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawPolygon([tip, tip + back + side, tip + back - side])


@dataclass(frozen=True)
class Spot(Mark):
    """One large marker. With a `key` it is a handle that can be dragged."""

    x: float
    y: float
    ink: Ink = Tone.TEXT
    shape: str = "o"
    label: str = ""
    key: Hashable = None

    def paint(self, easel: Easel) -> None:
        at = easel.frame.point(self.x, self.y)
        for size, ink in ((15, Tone.BASE), (13, Tone.TEXT), (10, self.ink)):
            draw_marker(easel.painter, at, self.shape, size, easel.colour(ink), easel.theme.base)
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

    def paint(self, easel: Easel) -> None:
        easel.painter.setFont(font(12))
        easel.painter.setPen(easel.colour(Tone.MUTED))
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
        easel.painter.drawText(easel.frame.rect.adjusted(16, 0, -16, 0), flags, self.text)
