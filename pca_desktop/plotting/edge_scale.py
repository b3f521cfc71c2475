"""A scale along a line at any angle: its ticks, its numbers, and beyond them its title."""

import math
from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QLineF, QPointF

from pca_desktop.core.arrays import Floats
from pca_desktop.plotting.ink import Tone
from pca_desktop.plotting.mark import PaintContext
from pca_desktop.plotting.pens import pen, restoring
from pca_desktop.plotting.style import Style
from pca_desktop.plotting.text import MIDDLE
from pca_desktop.plotting.ticks import Tick

TICK_LENGTH, GAP = 3, 3  # pixels
TITLE_WIDTH = 13  # in text sizes; a title wraps at this, or at the line's length if that is more


class EdgeScale:
    """In pixels, from `start` to `end`, on the side away from `inner`. Ticks are placed from -1 to 1."""

    def __init__(
        self, start: Floats, end: Floats, inner: Floats, ticks: Sequence[Tick], title: str, style: Style
    ) -> None:
        self._middle = (start + end) / 2
        self._half = (end - start) / 2
        self._ticks = ticks
        self._style = style
        self._length = float(np.hypot(*(end - start)))
        self._along = (end - start) / self._length
        across = np.array([-self._along[1], self._along[0]])
        self._outward = across * np.sign(across @ (start - inner))
        sizes = [[style.small.width(text), style.small.size] for _, text in ticks]
        self._sizes = np.array(sizes).reshape(-1, 2)
        self._largest = self._sizes.max(axis=0, initial=0)
        self._title = style.lines(style.text, title, max(self._length, TITLE_WIDTH * style.text.size), most=2)
        self._title_distance = TICK_LENGTH + 2 * GAP + np.abs(self._outward) @ self._largest

    def extent(self) -> Floats:
        """[point][x, y]: the outer corners of its title, and of the numbers at its ends."""
        face = self._style.text
        outer = self._middle + self._outward * (self._title_distance + len(self._title) * face.line_height)
        numbers = self._middle + self._outward * (self._title_distance - GAP)
        sides = np.array([[-1], [1]])
        return np.vstack(
            [outer + sides * self._along * face.width(*self._title) / 2, numbers + sides * self._half]
        )

    def footprint(self) -> Floats:
        """[point][x, y] all over its numbers and its title, closer together than a label is high."""
        face = self._style.text
        along = np.arange(-self._length / 2, self._length / 2, face.size)[:, None, None] * self._along
        depths = np.arange(0, self._title_distance + len(self._title) * face.line_height, face.size / 2)
        return (self._middle + along + depths[:, None] * self._outward).reshape(-1, 2)

    def paint(self, context: PaintContext) -> None:
        """The text may lie outside the frame, as long as what it labels is inside."""
        painter, style = context.painter, self._style
        in_view = context.frame.rect.adjusted(-1, -1, 1, 1)
        painter.setPen(pen(context.colour(Tone.MUTED), 0.8))
        painter.drawLine(QLineF(*(self._middle - self._half), *(self._middle + self._half)))
        painter.setClipping(False)
        numbered = self._numbered()
        for index, (place, text) in enumerate(self._ticks):
            foot = self._middle + self._half * place
            if not in_view.contains(QPointF(*foot)):
                continue
            painter.drawLine(QLineF(*foot, *(foot + self._outward * TICK_LENGTH)))
            if index in numbered:
                distance = TICK_LENGTH + GAP + np.abs(self._outward) @ self._sizes[index] / 2
                style.small.draw(painter, [text], QPointF(*(foot + self._outward * distance)), MIDDLE, MIDDLE)
        if in_view.contains(QPointF(*self._middle)):
            self._paint_title(context)

    def _numbered(self) -> list[int]:
        """The ticks that get a number: as many as have room, and none so near a corner as to be ambiguous."""
        places = np.array([place for place, _ in self._ticks])
        clear = np.flatnonzero(
            (1 - np.abs(places)) * self._length / 2 > 0.4 * self._style.small.size
        ).tolist()
        if len(clear) < 2:
            return list(clear)
        pitch = np.abs(self._half) * (places[1] - places[0])
        stride = math.ceil(1 / (pitch / (self._largest + 2)).max())
        choices = (clear[first::stride] for first in range(stride))
        return list(max(choices, key=lambda each: (len(each), "0" in [self._ticks[at][1] for at in each])))

    def _paint_title(self, context: PaintContext) -> None:
        painter, face = context.painter, self._style.text
        distance = self._title_distance + len(self._title) * face.line_height / 2
        angle = math.degrees(math.atan2(self._along[1], self._along[0]))
        with restoring(painter):
            painter.setPen(context.colour(Tone.TEXT))
            painter.translate(*(self._middle + self._outward * distance))
            painter.rotate((angle + 90.01) % 180 - 90.01)  # never upside down; an upright one reads upwards
            face.draw(painter, self._title, QPointF(), MIDDLE, MIDDLE)
