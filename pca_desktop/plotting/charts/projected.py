"""The rows' scores on two components."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import tr
from pca_desktop.diagnostics.supplementary import GroupSummary, group_summary
from pca_desktop.document import Document
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.data import Data
from pca_desktop.plotting.arrows import Arrows
from pca_desktop.plotting.chart import Chart, Entry, Tone
from pca_desktop.plotting.charts.plane import CIRCLE, Plane, feature_arrows
from pca_desktop.plotting.charts.points import points
from pca_desktop.plotting.frame import Box
from pca_desktop.plotting.markers import shape_of
from pca_desktop.plotting.marks import Curve, Mark, Spot
from pca_desktop.results.descriptions import caption
from pca_desktop.table.table import Categories

RADIUS_95 = np.sqrt(-2 * np.log(0.05))  # holds 95% of a two-dimensional normal distribution
MOST_SUMMARISED_GROUPS = 40


def projected_chart(analysis: Analysis, document: Document) -> Chart:
    look, components = document.look, analysis.components
    plane = Plane.of(analysis, look)

    def place(data: Data | None) -> Sequence[Floats]:
        x, *y = analysis.scores(plane.components, data)
        return x, y[0] if y else x * 0

    rows = points(analysis, document, place)
    fitted = rows.clouds[0] = replace(rows.clouds[0], label_of=analysis.row_name if look.row_labels else None)
    box = rows.box()
    over: list[Mark] = []
    keys: list[Entry] = []

    if look.biplot:
        ends = plane.ends(components.loadings)
        room = np.abs(box).reshape(2, 2).mean(axis=1)
        ends = (
            ends * 0.85 * (room / np.maximum(np.abs(ends).max(axis=0), 1e-300))[: len(plane.components)].min()
        )
        over.append(replace(feature_arrows(ends, analysis.features), ink=Tone.MUTED, width=1))
        box = box.joined(Box.around(*ends.T))
    else:
        ends = plane.ends(np.diag(components.score_deviations))[plane.components]
        named = {index: components.names[each] for index, each in enumerate(plane.components)}
        over.append(Arrows(ends, named, width=1.7, over_points=True))

    groups, ellipses = rows.colouring.groups, []
    if look.ellipses or (look.centroids and groups):
        codes = groups or Categories(np.zeros(len(fitted.x), np.int8), np.array([""], object))
        summary = group_summary(np.array([fitted.x, fitted.y]), codes)
        largest = np.argsort(-summary.counts, kind="stable")[:MOST_SUMMARISED_GROUPS].tolist()
        if look.ellipses and not plane.is_line:
            ellipses = [_ellipse(summary, group) for group in largest if summary.counts[group] > 2]
            keys.append(Entry(tr("95% data ellipse (normal)"), Tone.MUTED, "line"))
            box = box.joined(*(Box.around(ellipse.x, ellipse.y) for ellipse in ellipses))
        if look.centroids and groups:
            over += [
                Spot(
                    summary.means[group, 0],
                    summary.means[group, 1],
                    group,
                    shape_of(group),
                    groups.levels[group],
                )
                for group in largest
                if summary.counts[group]
            ]

    return Chart(
        box.padded(),
        *plane.axes(),
        aspect=None if plane.is_line else 1,
        clouds=rows.clouds,
        over=[*ellipses, *over],
        legend=rows.legend(*keys),
        caption=str(caption(analysis)),
    )


def _ellipse(summary: GroupSummary, group: int) -> Curve:
    variances, directions = np.linalg.eigh(summary.covariances[group])
    x, y = summary.means[group, :, None] + RADIUS_95 * directions * np.sqrt(variances.clip(0)) @ CIRCLE
    return Curve(x, y, group, filled=True)
