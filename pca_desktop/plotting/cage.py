"""The axes of a 3-D plot: the cube's three far walls with their grid, and scales along its outer edges."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from PySide6.QtCore import QLineF, QPointF

from pca_desktop.core.arrays import Floats
from pca_desktop.look import Appearance
from pca_desktop.plotting.camera import Camera
from pca_desktop.plotting.frame import Frame
from pca_desktop.plotting.ink import Tone
from pca_desktop.plotting.mark import Mark, PaintContext
from pca_desktop.plotting.pens import pen, polygon, restoring
from pca_desktop.plotting.text import MIDDLE
from pca_desktop.plotting.theme import with_alpha
from pca_desktop.plotting.ticks import Tick, few_ticks

FRINGE = 4.2, 2.2, 2.9  # the room that the scales need on the left, on the right and below, in text sizes
TICK_LENGTH, GAP = 3, 3
SHORTEST_EDGE = 4  # in text sizes; an axis that points at the eye gets no scale
WALL_SHADES = 0.022, 0.038, 0.06  # each a little different, as if lit from one side
SQUARE = np.array([[-1, -1], [-1, 1], [1, 1], [1, -1]])


@dataclass(frozen=True, eq=False)
class Cage(Mark):
    camera: Camera
    titles: Sequence[str]
    ranges: Floats  # [axis][low, high]: the values at -1 and 1
    grid: bool = True

    def snug_fringe(self) -> tuple[float, float, float]:
        """Less than FRINGE below, where the edges slope and so their titles lie above the lowest corner."""
        left, right, bottom = FRINGE
        return left, right, max(bottom - 4 * np.abs(self.camera.matrix[1, :2]).min(), 1.3)

    def with_appearance(self, appearance: Appearance) -> "Cage":
        return replace(self, grid=appearance.grid)

    def paint(self, context: PaintContext) -> None:
        ticks = [self._ticks(context, axis) for axis in range(3)]
        for axis in range(3):
            self._paint_wall(context, axis, ticks)
        left, right, bottom = (side * context.style.text.size for side in FRINGE)
        context.painter.setClipRect(context.frame.rect.adjusted(-left - GAP, -GAP, right + GAP, bottom + GAP))
        for axis in range(3):
            self._paint_scale(context, axis, ticks[axis])

    @property
    def _far_sides(self) -> Floats:
        """[axis]: -1 or 1."""
        return np.where(self.camera.matrix[2] > 1e-9, 1.0, -1.0)

    def _pixels(self, frame: Frame, points: Floats) -> Floats:
        return frame.pixels(*self.camera.flat(points).T)

    def _ticks(self, context: PaintContext, axis: int) -> list[Tick]:
        """Placed from -1 to 1. They do not depend on the angle, so the grid stays while it turns."""
        low, high = self.ranges[axis]
        ticks = few_ticks(low, high, 5 if context.frame.x_scale < 9 * context.style.small.size else 7)
        return [(2 * (value - low) / (high - low) - 1, text) for value, text in ticks]

    def _paint_wall(self, context: PaintContext, axis: int, ticks: Sequence[list[Tick]]) -> None:
        painter, theme = context.painter, context.style.theme
        others = [other for other in range(3) if other != axis]

        def on_wall(places: Floats) -> Floats:
            return self._pixels(context.frame, np.insert(places, axis, self._far_sides[axis], axis=1))

        outline = polygon(on_wall(SQUARE.astype(float)))
        painter.setPen(pen(theme.faint, 0.7))
        painter.setBrush(with_alpha(theme.text, WALL_SHADES[axis]))
        painter.drawPolygon(outline)
        painter.setPen(pen(with_alpha(theme.faint, 0.45), 0.6))
        for side, other in enumerate(others if self.grid else ()):
            for place, _ in ticks[other]:
                ends = np.array([[place, -1], [place, 1]])[:, :: -1 if side else 1]
                painter.drawLine(QLineF(*on_wall(ends).ravel().tolist()))

    def _edge(self, axis: int) -> Floats:
        """The middle of the edge with an axis's scale: the lowest, or for the upright axis the leftmost."""
        middles = np.insert(SQUARE.astype(float), axis, 0, axis=1)
        flat = self.camera.flat(middles)
        if axis == 2:
            return middles[(flat[:, 0] + 1e-6 * flat[:, 1]).argmin()]
        across, up = self.camera.matrix[:2, axis]
        downward = np.array([up, -across]) * (-1 if across < 0 else 1)
        return middles[(flat @ downward + 1e-6 * middles @ self.camera.matrix[2] * -1).argmax()]

    def _paint_scale(self, context: PaintContext, axis: int, ticks: Sequence[Tick]) -> None:
        painter, style, frame = context.painter, context.style, context.frame
        middle, step = self._edge(axis), np.eye(3)[axis]
        start, end, centre = self._pixels(frame, np.array([middle - step, middle + step, np.zeros(3)]))
        half = (end - start) / 2
        length = 2 * float(np.hypot(*half))
        if length < SHORTEST_EDGE * style.text.size:
            return
        along = 2 * half / length
        outward = np.array([-along[1], along[0]])
        outward *= np.sign(outward @ (start - centre))
        painter.setPen(pen(context.colour(Tone.MUTED), 0.8))
        painter.drawLine(QLineF(*start, *end))

        sizes = np.array([[style.small.width(text), style.small.size] for _, text in ticks]).reshape(-1, 2)
        largest = sizes.max(axis=0, initial=0)
        pitch = np.abs(half) * (ticks[1][0] - ticks[0][0] if len(ticks) > 1 else 2)
        stride = math.ceil(1 / (pitch / (largest + GAP)).max())
        zero = next((index for index, (_, text) in enumerate(ticks) if text == "0"), 0)
        for index, (place, text) in enumerate(ticks):
            foot = start + half * (place + 1)
            painter.drawLine(QLineF(*foot, *(foot + outward * TICK_LENGTH)))
            is_clear_of_corner = (1 - abs(place)) * length / 2 > 0.4 * style.small.size
            if (index - zero) % stride == 0 and is_clear_of_corner:
                at = foot + outward * (TICK_LENGTH + GAP + np.abs(outward) @ sizes[index] / 2)
                style.small.draw(painter, [text], QPointF(*at), MIDDLE, MIDDLE)

        lines = style.lines(style.text, self.titles[axis], max(1.3 * length, 11 * style.text.size))
        distance = TICK_LENGTH + 2 * GAP + np.abs(outward) @ largest + len(lines) * style.text.line_height / 2
        with restoring(painter):
            painter.setPen(context.colour(Tone.TEXT))
            painter.translate(*(start + half + outward * distance))
            painter.rotate((math.degrees(math.atan2(along[1], along[0])) + 90.01) % 180 - 90.01)
            style.text.draw(painter, lines, QPointF(), MIDDLE, MIDDLE)
