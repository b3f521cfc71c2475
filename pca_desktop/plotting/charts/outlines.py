"""What is drawn of each group in the score plot: an ellipse or a hull round it, and its centroid."""

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import Message
from pca_desktop.diagnostics.supplementary import group_summary
from pca_desktop.look import Outline
from pca_desktop.plotting.chart import Cloud
from pca_desktop.plotting.charts.channels import Channels
from pca_desktop.plotting.charts.plane import CIRCLE
from pca_desktop.plotting.ink import Tone
from pca_desktop.plotting.marks import Curve, Spot
from pca_desktop.plotting.point_markers import CROWD
from pca_desktop.table.table import Categories

MOST_GROUPS = 40
OUTSIDE = 0.05
OUTLINE_NAMES = {
    Outline.DATA: Message("95% data ellipse (normal)"),
    Outline.MEAN: Message("95% confidence ellipse of the mean"),
    Outline.HULL: Message("Convex hull"),
}


class GroupMarks:
    """For the largest groups of a cloud; without groups, for all of its points as one."""

    def __init__(self, cloud: Cloud, channels: Channels) -> None:
        self._cloud = cloud
        self._channels = channels
        everything = Categories(np.zeros(len(cloud.x), np.int8), np.array([""], object))
        self._categories = channels.groups.categories if channels.groups else everything
        self._summary = group_summary(np.array([cloud.x, cloud.y]), self._categories)
        counts = self._summary.counts
        self.groups = [
            code for code in np.argsort(-counts, kind="stable")[:MOST_GROUPS].tolist() if counts[code]
        ]

    def outlines(self, kind: Outline) -> list[Curve]:
        """A group needs three points for any of them."""
        curves = []
        for code in self.groups:
            if self._summary.counts[code] > 2:
                x, y = self._hull(code) if kind is Outline.HULL else self._ellipse(code, kind)
                ink = self._channels.group_ink(code) if self._channels.groups else Tone.MUTED
                curves.append(Curve(x, y, ink, width=1, filled=True, has_halo=len(self._cloud.x) > CROWD))
        return curves

    def centroids(self) -> list[Spot]:
        channels, means = self._channels, self._summary.means
        if channels.groups is None:
            return []
        return [
            Spot(
                means[code, 0],
                means[code, 1],
                channels.group_ink(code),
                channels.group_shape(code),
                channels.groups.name(code),
            )
            for code in self.groups
        ]

    def _ellipse(self, code: int, kind: Outline) -> Floats:
        summary = self._summary
        squared_radius = -2 * np.log(OUTSIDE)  # the quantile of χ² with 2 degrees of freedom
        if kind is Outline.MEAN:
            # Hotelling's region, 2(n − 1)/(n(n − 2)) × F(2, n − 2), whose quantile has a closed form.
            n = int(summary.counts[code])
            squared_radius = (n - 1) / n * np.expm1(squared_radius / (n - 2))
        variances, directions = np.linalg.eigh(summary.covariances[code])
        return (
            summary.means[code, :, None] + directions * np.sqrt(squared_radius * variances.clip(0)) @ CIRCLE
        )

    def _hull(self, code: int) -> Floats:
        cloud = self._cloud
        rows = (self._categories.codes == code) & ~np.isnan(cloud.x)
        return convex_hull(np.array([cloud.x[rows], cloud.y[rows]]))


def convex_hull(points: Floats) -> Floats:
    """[x, y][corner] round [x, y][point], closed, by Quickhull."""
    x, y = points
    left = points[:, np.where(x == x.min(), y, np.inf).argmin()]
    right = points[:, np.where(x == x.max(), y, -np.inf).argmax()]
    corners = []
    edges = [(right, left, points), (left, right, points)]
    while edges:
        start, end, near = edges.pop()
        beyond = (end[0] - start[0]) * (near[1] - start[1]) - (end[1] - start[1]) * (near[0] - start[0])
        if beyond.max() > 0:
            farthest = near[:, beyond.argmax()]
            outside = near[:, beyond > 0]
            edges += [(farthest, end, outside), (start, farthest, outside)]
        else:
            corners.append(start)
    return np.array([*corners, left]).T
