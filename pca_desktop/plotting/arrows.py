"""The mark for features and components: arrows from one start, with their names."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from pca_desktop.core.arrays import Floats
from pca_desktop.plotting.chart import Hit, Ink, Tone
from pca_desktop.plotting.frame import Frame
from pca_desktop.plotting.labels import Label
from pca_desktop.plotting.marks import REACH, Mark, PaintContext
from pca_desktop.plotting.style import pen, polygon
from pca_desktop.plotting.theme import PAPER, with_alpha

MOST_ARROWS = 500  # beyond this, only their tips are drawn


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

    def paint(self, easel: PaintContext) -> None:
        start, ends = easel.frame.pixels(*self.start), easel.frame.pixels(*self.ends.T)
        unnamed = with_alpha(easel.colour(self.ink), 0.6 if len(ends) < 40 else 0.22)
        if len(ends) > MOST_ARROWS:
            _draw_specks(easel, ends, with_alpha(unnamed, 0.45))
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


def _draw_specks(easel: PaintContext, pixels: Floats, colour: QColor) -> None:
    """Points are far quicker on screen, and squares in a PDF, where a point also has no certain size."""
    if easel.theme is PAPER:
        easel.painter.setPen(Qt.PenStyle.NoPen)
        easel.painter.setBrush(colour)
        for x, y in pixels.tolist():
            easel.painter.drawRect(QRectF(x - 0.4, y - 0.4, 0.8, 0.8))
    else:
        easel.painter.setPen(pen(colour, 0))
        easel.painter.drawPoints(polygon(pixels))
