"""The axes of a 3-D plot: the cube's three far walls with their grid, and scales along its outer edges."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QLineF, QMarginsF, QSizeF

from pca_desktop.core.arrays import Floats
from pca_desktop.look import Appearance
from pca_desktop.plotting.camera import STEADY_BOX, Camera
from pca_desktop.plotting.edge_scale import EdgeScale
from pca_desktop.plotting.frame import Box, Frame
from pca_desktop.plotting.labels import Labels
from pca_desktop.plotting.mark import Mark, PaintContext
from pca_desktop.plotting.pens import pen, polygon, restoring
from pca_desktop.plotting.style import Style
from pca_desktop.plotting.theme import with_alpha
from pca_desktop.plotting.ticks import Tick, few_ticks

SHORTEST_EDGE = 2.5  # in text sizes; an axis that points at the eye gets no scale
WALL_SHADES = 0.022, 0.038, 0.06  # each a little different, as if lit from one side
SQUARE = np.array([[-1.0, -1], [-1, 1], [1, 1], [1, -1]])
UPRIGHT = 2  # the axis
ROOMIEST_SIDES = Camera(45, 20), Camera(135, 20), Camera(10, 55), Camera(80, 55), Camera(45, 55)


@dataclass(frozen=True, eq=False)
class Cage(Mark):
    camera: Camera
    titles: Sequence[str]
    ranges: Floats  # [axis][low, high]: the values at -1 and 1
    grid: bool = True

    def fringe(self, style: Style, area: QSizeF) -> QMarginsF:
        """The room that the scales need round the cube, as it is turned now."""
        return QMarginsF(*self.overhang(self.camera.box(), style, area))

    def steady_fringe(self, style: Style, area: QSizeF) -> QMarginsF:
        """Round STEADY_BOX, and the same at every angle."""
        ranges = tuple(map(tuple, self.ranges.tolist()))
        return QMarginsF(*_steady_overhang(tuple(self.titles), ranges, style, area.toTuple()))

    def with_appearance(self, appearance: Appearance) -> Cage:
        return replace(self, grid=appearance.grid)

    def paint(self, context: PaintContext) -> None:
        ticks = self._ticks(context.frame, context.style)
        for axis in range(3):
            self._paint_wall(context, axis, ticks)
        for scale in self._scales(context.frame, context.style):
            with restoring(context.painter):
                scale.paint(context)

    def annotate(self, labels: Labels) -> None:
        for scale in self._scales(labels.frame, labels.style):
            labels.avoid_points(scale.footprint())

    def overhang(self, box: Box, style: Style, area: QSizeF) -> Floats:
        """Pixels to the left, above, to the right and below, for about the size that the box will get."""
        room = np.array([area.width(), area.height()]) - 5.5 * style.text.size
        sides = np.array([box.right - box.left, box.top - box.bottom])
        size = sides * max((room / sides).min(), 1)
        corners: list[Floats] = [
            np.zeros(2),
            size,
            *(scale.extent() for scale in self._scales(Frame(box, *size), style)),
        ]
        reached = np.vstack(corners)
        return np.ceil([*-reached.min(axis=0), *(reached.max(axis=0) - size)]) * [1, 0, 1, 1]

    def _pixels(self, frame: Frame, points: Floats) -> Floats:
        return frame.pixels(*self.camera.flat(points).T)

    def _ticks(self, frame: Frame, style: Style) -> list[list[Tick]]:
        """[axis], placed from -1 to 1. They do not depend on the angle, so the grid stays while it turns."""
        most = 5 if frame.x_scale < 9 * style.small.size else 7
        return [
            [(2 * (value - low) / (high - low) - 1, text) for value, text in few_ticks(low, high, most)]
            for low, high in self.ranges
        ]

    def _scales(self, frame: Frame, style: Style) -> list[EdgeScale]:
        scales = []
        for axis, ticks in enumerate(self._ticks(frame, style)):
            middle, step = self._edge(axis), np.eye(3)[axis]
            start, end, centre = self._pixels(frame, np.array([middle - step, middle + step, np.zeros(3)]))
            if np.hypot(*(end - start)) >= SHORTEST_EDGE * style.text.size:
                scales.append(EdgeScale(start, end, centre, ticks, self.titles[axis], style))
        return scales

    def _edge(self, axis: int) -> Floats:
        """The middle of the edge with an axis's scale: the lowest, or for the upright axis the leftmost."""
        middles = np.insert(SQUARE, axis, 0, axis=1)
        across, up = self.camera.matrix[:2, axis]
        side = np.array([-1, 0]) if axis == UPRIGHT else np.array([up, -across]) * (-1 if across < 0 else 1)
        nearness = -middles @ self.camera.matrix[2]  # decides between edges that hide each other
        return middles[(self.camera.flat(middles) @ side + 1e-6 * nearness).argmax()]

    def _paint_wall(self, context: PaintContext, axis: int, ticks: Sequence[list[Tick]]) -> None:
        painter, theme = context.painter, context.style.theme
        far_side = 1 if self.camera.matrix[2, axis] > 0 else -1

        def on_wall(places: Floats) -> Floats:
            return self._pixels(context.frame, np.insert(places, axis, far_side, axis=1))

        painter.setPen(pen(theme.faint, 0.7))
        painter.setBrush(with_alpha(theme.text, WALL_SHADES[axis]))
        painter.drawPolygon(polygon(on_wall(SQUARE)))
        if self.grid:
            first, second = (each for other, each in enumerate(ticks) if other != axis)
            ends = [[place, end] for place, _ in first for end in (-1.0, 1.0)]
            ends += [[end, place] for place, _ in second for end in (-1.0, 1.0)]
            painter.setPen(pen(with_alpha(theme.faint, 0.45), 0.6))
            painter.drawLines([QLineF(*line) for line in on_wall(np.array(ends)).reshape(-1, 4).tolist()])


@lru_cache(8)
def _steady_overhang(
    titles: tuple[str, ...], ranges: tuple[tuple[float, ...], ...], style: Style, area: tuple[float, float]
) -> Floats:
    """Kept, because every step of a turn lays the plot out again."""
    cages = (Cage(camera, titles, np.array(ranges)) for camera in ROOMIEST_SIDES)
    return np.max([cage.overhang(STEADY_BOX, style, QSizeF(*area)) for cage in cages], axis=0)
