"""The mark for the levels of categorical features: a few points, with their names."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF

from pca_desktop.core.arrays import Floats
from pca_desktop.plotting.frame import Frame
from pca_desktop.plotting.ink import Ink
from pca_desktop.plotting.labels import Label, Labels
from pca_desktop.plotting.mark import REACH, Hit, Mark, PaintContext
from pca_desktop.plotting.markers import Marker

SHAPE, WIDTH = "d", 7


@dataclass(frozen=True, eq=False)
class NamedPoints(Mark):
    """Those in `labels` are named, most important first."""

    places: Floats  # [point][x, y]
    labels: Mapping[int, str]
    keys: Sequence[str]  # also what hovering says
    inks: Sequence[Ink]

    def paint(self, context: PaintContext) -> None:
        for pixel, ink in zip(context.frame.pixels(*self.places.T).tolist(), self.inks, strict=True):
            marker = Marker(SHAPE, WIDTH, context.colour(ink).rgba(), context.style.theme.base)
            marker.draw(context.painter, QPointF(*pixel))

    def annotate(self, labels: Labels) -> None:
        pixels = labels.frame.pixels(*self.places.T)
        radius = 0.55 * WIDTH
        labels.avoid_points(pixels, radius)
        for index, text in self.labels.items():
            across, down = pixels[index] - labels.frame.pixels(0, 0)
            labels.add(
                Label(
                    text,
                    pixels[index],
                    np.arctan2(down, across),
                    key=self.keys[index],
                    clearance=radius,
                    makes_room=True,
                )
            )

    def hit(self, frame: Frame, point: QPointF) -> Hit | None:
        distances = np.hypot(*(frame.pixels(*self.places.T) - point.toTuple()).T)
        key = self.keys[distances.argmin()]
        return Hit(key, key) if distances.min() <= REACH else None
