"""The rows' scores on the first components, each against each."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.document import Document
from pca_desktop.look import Look
from pca_desktop.model.analysis import Analysis, Trait
from pca_desktop.model.data import Data
from pca_desktop.plotting.chart import LINE, NO_AXIS, Chart, Cloud, Entry
from pca_desktop.plotting.charts.blank import no_rows_chart
from pca_desktop.plotting.charts.outlines import OUTLINE_NAMES, GroupMarks
from pca_desktop.plotting.charts.points import points
from pca_desktop.plotting.charts.scores_3d import check_three_components, score_ranges
from pca_desktop.plotting.ink import Tone
from pca_desktop.plotting.marks import Curve
from pca_desktop.plotting.panes import Panes
from pca_desktop.results.descriptions import caption

NAME = "pairs"
FEWEST, MOST = 3, 6  # components
POINT_SIZES = {3: 0.8, 4: 0.66, 5: 0.58, 6: 0.5}  # against those of the score plot


def shown_count(analysis: Analysis, look: Look) -> int:
    return min(max(look.pair_count, FEWEST), MOST, analysis.components.count)


def pairs_chart(analysis: Analysis, document: Document) -> Chart:
    if Trait.NO_ROWS in analysis.traits:
        return no_rows_chart()
    check_three_components(analysis)
    look = document.look
    components = range(shown_count(analysis, look))
    scores: list[Floats] = []

    def place(data: Data | None) -> Sequence[Floats]:
        scores.append(analysis.scores(components, data))
        return list(scores[-1][:2])

    rows = points(analysis, document, place)
    pairs = [(x, y) for y in components for x in range(y)]
    outlines: list[tuple[int, int, Curve]] = []
    for x, y in pairs if look.ellipses else ():
        groups = GroupMarks(Cloud(scores[0][x], scores[0][y]), rows.channels)
        outlines += [(x, y, curve) for curve in groups.outlines(look.outline)]
    reaches = np.full((len(components), len(outlines), 2), np.nan)
    for index, (x, y, curve) in enumerate(outlines):
        reaches[[x, y], index] = [[curve.x.min(), curve.x.max()], [curve.y.min(), curve.y.max()]]

    panes = Panes(list(map(analysis.components.axis_title, components)), score_ranges([*scores, reaches]))
    return Chart(
        panes.box(),
        NO_AXIS,
        NO_AXIS,
        under=[panes],
        clouds=[
            each
            for cloud, own in zip(rows.clouds, scores, strict=True)
            for each in _in_panes(cloud, own, panes)
        ],
        over=[
            replace(curve, x=panes.across(x, curve.x), y=panes.up(y, curve.y), width=0.8)
            for x, y, curve in outlines
        ],
        legend=rows.legend(*[Entry(str(OUTLINE_NAMES[look.outline]), Tone.MUTED, LINE)] * bool(outlines)),
        caption=str(caption(analysis)),
        zoomable=False,
        fringe=panes.fringe,
        empty_corner=panes.empty_corner(),
    )


def _in_panes(cloud: Cloud, scores: Floats, panes: Panes) -> list[Cloud]:
    across = {axis: panes.across(axis, scores[axis]) for axis in range(len(scores) - 1)}
    up = {axis: panes.up(axis, scores[axis]) for axis in range(1, len(scores))}
    size = POINT_SIZES[len(scores)]
    sizes = np.broadcast_to(size, len(cloud.x)) if cloud.sizes is None else cloud.sizes * size
    first, *others = (replace(cloud, x=across[x], y=up[y], sizes=sizes) for x, y in panes.pairs)
    return [first, *(replace(each, labels=None) for each in others)]  # rows are named in one pane only
