"""Draws a cloud's points one by one, while they are few."""

import math

import numpy as np
from PySide6.QtCore import QPointF

from pca_desktop.core.arrays import Ints
from pca_desktop.plotting.chart import Cloud
from pca_desktop.plotting.frame import Frame
from pca_desktop.plotting.mark import PaintContext
from pca_desktop.plotting.markers import Marker, stamp
from pca_desktop.plotting.style import Style
from pca_desktop.plotting.theme import with_alpha

CROWD = 600
DEPTH_STEPS = 6
FARTHEST_OPACITY = 0.55
NEAREST_SIZE, FARTHEST_SIZE = 1.1, 0.75


def marker_width(count: int, frame: Frame, style: Style) -> float:
    """In pixels, among this many points in view."""
    roominess = np.interp(math.sqrt(frame.width * frame.height), [150, 280, 550], [0.75, 1, 1.3])
    return float(np.interp(count, [40, 150, 600, 3000], [7, 6, 4.8, 3.3]) * roominess) * style.point_size


def draw_markers(context: PaintContext, cloud: Cloud, rows: Ints, in_view: int, outlined: bool) -> None:
    style = context.style
    widths = np.full(len(rows), marker_width(in_view, context.frame, style))
    if cloud.depths is not None:
        rows = rows[np.argsort(-cloud.depths[rows], kind="stable")]
    elif cloud.sizes is not None:  # large markers must not hide small ones
        rows = rows[np.argsort(-cloud.sizes[rows], kind="stable")]
    if cloud.sizes is not None:
        widths *= cloud.sizes[rows]
    depths = np.zeros(len(rows)) if cloud.depths is None else np.nan_to_num(cloud.depths[rows]).clip(0, 1)
    widths *= 1 if cloud.depths is None else NEAREST_SIZE + (FARTHEST_SIZE - NEAREST_SIZE) * depths

    opacities = np.linspace(1, FARTHEST_OPACITY, DEPTH_STEPS) * (1 if outlined else style.opacity)
    colours = [
        [with_alpha(colour, each).rgba() for each in opacities] for colour in map(style.colour, cloud.inks)
    ]
    rim: str | None = style.theme.text if outlined else style.theme.base
    if style.is_paper and in_view > CROWD:
        rim = None  # a PDF viewer draws no line thinner than a pixel, so rims would bleach a crowd

    def codes(channel: Ints | None) -> list[int]:
        return [0] * len(rows) if channel is None else channel[rows].tolist()

    points = zip(
        context.frame.pixels(cloud.x[rows], cloud.y[rows]).tolist(),
        codes(cloud.ink_codes),
        codes(cloud.shape_codes),
        ((widths * 4).round() / 4).tolist(),  # few sizes, so that stamps are used again
        (depths * (DEPTH_STEPS - 1)).round().astype(int).tolist(),
        strict=True,
    )
    for (x, y), ink, shape, width, depth in points:
        marker = Marker(cloud.shapes[shape], width, colours[ink][depth], rim, cloud.hollow)
        if style.is_paper:
            marker.draw(context.painter, QPointF(x, y))
        else:
            half = marker.stamp_side / 2
            context.painter.drawImage(QPointF(x - half, y - half), stamp(marker, context.scale))
