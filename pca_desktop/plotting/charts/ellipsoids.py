"""What is drawn of each group in the 3-D plot: an ellipsoid round it, and its centroid."""

from dataclasses import dataclass

import numpy as np
lazy from scipy.special import chdtri, fdtri

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import Message
from pca_desktop.diagnostics.supplementary import group_summary
from pca_desktop.look import Outline
from pca_desktop.plotting.camera import Camera
from pca_desktop.plotting.charts.channels import Channels
from pca_desktop.plotting.charts.outlines import MOST_GROUPS, OUTSIDE
from pca_desktop.plotting.charts.plane import CIRCLE
from pca_desktop.plotting.ink import Ink, Tone
from pca_desktop.plotting.mark import Mark, PaintContext
from pca_desktop.plotting.marks import Curve
from pca_desktop.plotting.pens import pen, polygon
from pca_desktop.plotting.theme import with_alpha
from pca_desktop.table.table import Categories

ELLIPSOID_NAMES = {
    Outline.DATA: Message("95% data ellipsoid (normal)"),
    Outline.MEAN: Message("95% confidence ellipsoid of the mean"),
}


@dataclass(frozen=True, eq=False)
class Group:
    code: int
    ink: Ink
    count: int
    mean: Floats
    covariance: Floats

    def radii(self, kind: Outline) -> Floats:
        """[axis][semi-axis] of its ellipsoid, which takes more than three rows."""
        n = self.count
        squared = chdtri(3, OUTSIDE)
        if kind is Outline.MEAN:  # Hotelling's region
            squared = 3 * (n - 1) / (n * (n - 3)) * fdtri(3, n - 3, 1 - OUTSIDE)
        variances, directions = np.linalg.eigh(self.covariance)
        return directions * np.sqrt(squared * variances.clip(0))


def largest_groups(scores: Floats, channels: Channels) -> list[Group]:
    """From [axis][source row] scores. Without groups, all rows are one."""
    everything = Categories(np.zeros(scores.shape[1], np.int8), np.array([""], object))
    summary = group_summary(scores, channels.groups.categories if channels.groups else everything)
    return [
        Group(
            code,
            channels.group_ink(code) if channels.groups else Tone.MUTED,
            int(summary.counts[code]),
            summary.means[code],
            summary.covariances[code],
        )
        for code in np.argsort(-summary.counts, kind="stable")[:MOST_GROUPS].tolist()
        if summary.counts[code]
    ]


@dataclass(frozen=True, eq=False)
class Ellipsoid(Mark):
    """Its outline, with the near halves of its three principal rings to show its shape."""

    camera: Camera
    centre: Floats
    radii: Floats  # [axis][semi-axis]
    ink: Ink
    has_halo: bool = False

    def outline(self) -> Floats:
        """[x, y][point]"""
        directions, lengths, _ = np.linalg.svd(self.camera.matrix[:2] @ self.radii)
        return self.camera.flat(self.centre)[:, None] + directions * lengths @ CIRCLE

    def paint(self, context: PaintContext) -> None:
        x, y = self.outline()
        Curve(x, y, self.ink, width=0.9, filled=True, has_halo=self.has_halo).paint(context)
        context.painter.setPen(pen(with_alpha(context.colour(self.ink), 0.45), 0.6))
        # As a sphere sees it, the eye lies along the one direction that the projection flattens.
        eye = np.cross(*(self.camera.matrix[:2] @ self.radii)) * np.sign(np.linalg.det(self.radii))
        for pair in ([0, 1], [0, 2], [1, 2]):
            angles = np.arctan2(*eye[pair][::-1]) + np.linspace(-np.pi / 2, np.pi / 2, 41)
            ring = self.centre + np.array([np.cos(angles), np.sin(angles)]).T @ self.radii[:, pair].T
            context.painter.drawPolyline(polygon(context.frame.pixels(*self.camera.flat(ring).T)))
