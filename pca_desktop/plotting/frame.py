"""Rectangles of data, and their mapping to pixels."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QPointF, QRectF

from pca_desktop.core.arrays import Floats

FARTHEST = 1e6  # pixels; Qt's painter misbehaves on coordinates far beyond the device
FINEST = 1e-14  # the narrowest view, as a share of its distance from zero


class Box(NamedTuple):
    left: float
    right: float
    bottom: float
    top: float

    @classmethod
    def around(cls, x: ArrayLike, y: ArrayLike) -> Box:
        """Ignores NaN."""
        low, high = np.fmin.reduce, np.fmax.reduce
        return cls(
            *(
                float(end(np.asarray(values, float), axis=None, initial=np.nan))
                for values in (x, y)
                for end in (low, high)
            )
        )

    def joined(self, *others: Box) -> Box:
        corners = np.array([self, *others])
        return Box.around(corners[:, :2], corners[:, 2:])

    def padded(self, share: float = 0.06) -> Box:
        across = (self.right - self.left) * share or abs(self.left) or 1
        up = (self.top - self.bottom) * share or abs(self.bottom) or 1
        return Box(self.left - across, self.right + across, self.bottom - up, self.top + up)

    def resolvable(self) -> Box:
        """Widened where its edges are too close together for floating point to place anything between."""
        across, up = (max(FINEST * abs(low) - (high - low), 0) / 2 for low, high in (self[:2], self[2:]))
        return Box(self.left - across, self.right + across, self.bottom - up, self.top + up)

    def filled_share(self, aspect: float, shape: float) -> float:
        """How much of the view it would fill after `with_aspect`."""
        ratio = (self.right - self.left) * aspect / (self.top - self.bottom) / shape
        return min(ratio, 1 / ratio)

    def with_aspect(self, aspect: float | None, shape: float) -> Box:
        """Grown about its centre so that, on pixels `shape` times as wide as high, x and y agree in scale."""
        if aspect is None:
            return self
        across, up = (self.right - self.left) / 2, (self.top - self.bottom) / 2
        x, y = self.left + across, self.bottom + up
        up = max(up, across * aspect / shape)
        across = up * shape / aspect
        return Box(x - across, x + across, y - up, y + up)


@dataclass(frozen=True)
class Frame:
    """A box of data drawn on width x height pixels, whose y runs downward."""

    box: Box
    width: float
    height: float

    @property
    def rect(self) -> QRectF:
        return QRectF(0, 0, self.width, self.height)

    @cached_property
    def x_scale(self) -> float:
        return self.width / (self.box.right - self.box.left)

    @cached_property
    def y_scale(self) -> float:
        return self.height / (self.box.bottom - self.box.top)

    def pixels(self, x: ArrayLike, y: ArrayLike) -> Floats:
        """[point][x, y]"""
        across = (np.asarray(x, float) - self.box.left) * self.x_scale
        down = (np.asarray(y, float) - self.box.top) * self.y_scale
        return np.stack(np.broadcast_arrays(across, down), axis=-1).clip(-FARTHEST, FARTHEST)

    def point(self, x: float, y: float) -> QPointF:
        across, down = float(x - self.box.left) * self.x_scale, float(y - self.box.top) * self.y_scale
        return QPointF(min(max(across, -FARTHEST), FARTHEST), min(max(down, -FARTHEST), FARTHEST))

    def values(self, point: QPointF) -> tuple[float, float]:
        return self.box.left + point.x() / self.x_scale, self.box.top + point.y() / self.y_scale
