"""The mark for features and components: arrows from one start, with their names."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from pca_desktop.core.arrays import Floats
from pca_desktop.plotting.frame import Frame
from pca_desktop.plotting.ink import Ink, Tone
from pca_desktop.plotting.labels import Label, Labels
from pca_desktop.plotting.mark import REACH, Hit, Mark, PaintContext
from pca_desktop.plotting.pens import pen, polygon
from pca_desktop.plotting.theme import with_alpha

MANY_SPECKS = 3000
MOST_ARROWS = 200  # beyond this, only their tips are drawn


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
    tip_of: Callable[[str], str] = str  # what hovering says of a key
    printed: bool = True
    label_ink: Ink = Tone.TEXT
    bold_labels: bool = False

    @property
    def responds_to_pointing(self) -> bool:
        return bool(self.keys)

    @property
    def is_printed(self) -> bool:
        return self.printed

    def paint(self, context: PaintContext) -> None:
        painter = context.painter
        start = context.frame.pixels(*self.start)
        ends = context.frame.pixels(*self.ends.T)
        colour = context.colour(self.ink)
        unnamed = with_alpha(colour, 0.55 if len(ends) < 40 else 0.2)
        if len(ends) > MOST_ARROWS:
            _draw_specks(context, ends, with_alpha(unnamed, 0.45 if len(ends) < MANY_SPECKS else 0.3))
        else:
            for index in set(range(len(ends))) - set(self.labels):
                self._draw(painter, start, ends[index], unnamed, 0.8)
        for index in self.labels if self.over_points else ():
            self._draw(
                painter, start, ends[index], with_alpha(context.style.theme.base, 0.7), self.width, 1.6
            )
        for index in self.labels:
            self._draw(painter, start, ends[index], colour, self.width)
        if isinstance(context.pointed, str) and context.pointed in self.keys:
            end = ends[self.keys.index(context.pointed)]
            self._draw(painter, start, end, context.colour(Tone.NEGATIVE), self.width + 1)

    def annotate(self, labels: Labels) -> None:
        start = labels.frame.pixels(*self.start)
        ends = labels.frame.pixels(*self.ends.T)
        labels.avoid_lines(start[None], ends[list(self.labels)])
        labels.avoid_points(ends)
        bold = self.bold_labels or self.over_points
        for index, text in self.labels.items():
            across, down = ends[index] - start
            length = np.hypot(across, down)
            if length > 2 * REACH or not self.over_points:
                origin = start if length > 1 else None
                angle = np.arctan2(down, across)
                key = self.keys[index] if self.keys else text
                labels.add(
                    Label(
                        text,
                        ends[index],
                        angle,
                        self.label_ink,
                        bold,
                        key,
                        origin,
                        reach=220,
                        makes_room=not self.over_points,
                    )
                )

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
        return Hit(self.keys[index], self.tip_of(self.keys[index])) if distance[index] <= REACH else None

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


def _draw_specks(context: PaintContext, pixels: Floats, colour: QColor) -> None:
    """Points are far quicker on screen, and squares in a PDF, where a point also has no certain size."""
    side = 2 if len(pixels) < MANY_SPECKS else 1
    if context.style.is_paper:
        context.painter.setPen(Qt.PenStyle.NoPen)
        context.painter.setBrush(colour)
        for x, y in (pixels - 0.4 * side).tolist():
            context.painter.drawRect(QRectF(x, y, 0.8 * side, 0.8 * side))
    else:
        context.painter.setPen(QPen(colour, side if side > 1 else 0))  # width 0 is Qt's quickest
        context.painter.drawPoints(polygon(pixels))
