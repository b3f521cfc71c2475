"""A parallel projection of the cube from -1 to 1, which keeps an ellipsoid's outline an ellipse."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import product

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.plotting.frame import Box

USUAL_ANGLES = 28.0, 18.0
STEADY_BOX = Box(-1.42, 1.42, -1.42, 1.42)  # holds the cube from every side
CORNERS = np.array(list(product((-1.0, 1.0), repeat=3)))  # [corner][axis]


@dataclass(frozen=True)
class Camera:
    """In degrees. At 0 and 0 the first axis runs to the right, the second away and the third up."""

    azimuth: float
    elevation: float

    def turned(self, across: float, down: float) -> Camera:
        """The near side follows the hand, and the third axis stays upright."""
        return Camera(
            round((self.azimuth - across) % 360, 1), round(min(max(self.elevation + down, -90), 90), 1)
        )

    @cached_property
    def matrix(self) -> Floats:
        """[right, up, away][axis]"""
        azimuth, elevation = math.radians(self.azimuth), math.radians(self.elevation)
        right = np.array([math.cos(azimuth), math.sin(azimuth), 0])
        ahead = np.array([-math.sin(azimuth), math.cos(azimuth), 0])
        upward = np.array([0, 0, 1])
        up = upward * math.cos(elevation) + ahead * math.sin(elevation)
        # Seen from above a corner the cube is at its tallest, so it is drawn a little smaller there.
        height = math.sqrt(2) * abs(math.sin(elevation)) + math.cos(elevation)
        scale = min(math.sqrt(2) / height, 1)
        return np.array([right * scale, up * scale, np.cross(up, right)])

    def flat(self, points: Floats) -> Floats:
        """[point][x, y] from [point][axis]."""
        return points @ self.matrix[:2].T

    def project(self, points: Floats) -> Floats:
        """[x, y, depth][point] from [axis][point]. The depth runs from 0, the nearest, to 1."""
        matrix = self.matrix * [[1], [1], [0.5 / np.abs(self.matrix[2]).max()]]
        projected = matrix.astype(points.dtype) @ points
        projected[2] += 0.5
        return projected

    def box(self) -> Box:
        return Box.around(*self.flat(CORNERS).T)
