"""The rows' scores on two components."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import tr
from pca_desktop.document import Document
from pca_desktop.model.analysis import Analysis, Trait
from pca_desktop.model.data import Data
from pca_desktop.plotting.arrows import Arrows
from pca_desktop.plotting.chart import ARROW, LINE, WELL_FILLED, Chart, Entry, Unnamed
from pca_desktop.plotting.charts.blank import no_rows_chart
from pca_desktop.plotting.charts.features import level_points, numeric_arrows, unnamed_features
from pca_desktop.plotting.charts.outlines import OUTLINE_NAMES, GroupMarks
from pca_desktop.plotting.charts.plane import Plane
from pca_desktop.plotting.charts.points import points
from pca_desktop.plotting.cloud import MOST_MARKERS
from pca_desktop.plotting.frame import Box
from pca_desktop.plotting.ink import Tone
from pca_desktop.plotting.mark import Mark
from pca_desktop.plotting.named_points import SHAPE
from pca_desktop.results.descriptions import caption
lazy from pca_desktop.results.groups.sentences import permanova_line

ARROW_SHARE = 0.95  # of the points' reach, for a biplot's longest arrow


def projected_chart(analysis: Analysis, document: Document) -> Chart:
    if Trait.NO_ROWS in analysis.traits:
        return no_rows_chart()
    look = document.look
    components = analysis.components
    plane = Plane.of(analysis, look)

    def place(data: Data | None) -> Sequence[Floats]:
        x, *y = analysis.scores(plane.components, data)
        return x, y[0] if y else np.where(np.isnan(x), np.nan, np.arange(1.0, len(x) + 1))

    rows = points(analysis, document, place)
    box = rows.box()
    over: list[Mark] = []
    keys: list[Entry] = []
    note = ""
    unnamed = Unnamed()

    if plane.is_line:
        look = replace(look, biplot=False, component_arrows=False, ellipses=False)  # they need two

    if look.biplot:
        arrows = numeric_arrows(plane, components.loadings, look)
        if arrows.keys:
            factor = _arrow_scale(arrows.ends, box)
            # Features must not be taken for rows, nor their arrows for a group.
            is_plain = not rows.channels.scales and not analysis.encoding.categorical
            ink, label_ink = (Tone.NEGATIVE, Tone.NEGATIVE) if is_plain else (Tone.MUTED, Tone.TEXT)
            arrows = replace(
                arrows, ink=ink, label_ink=label_ink, bold_labels=look.row_labels and not is_plain
            )
            over.append(replace(arrows, ends=arrows.ends * factor, width=0.9))
            keys.append(Entry(tr("Loadings × {factor:.10g}", factor=factor), ink, ARROW))
            box = box.joined(Box.around(*arrows.ends.T * factor))
        if levels := level_points(plane, look):
            over.append(levels)
            keys.append(Entry(tr("Category mean"), Tone.NEGATIVE, SHAPE))
        unnamed = unnamed_features(analysis, arrows, levels)
    elif look.component_arrows is not False:
        ends = plane.ends(np.diag(components.score_deviations))[plane.components]
        # In a crowd their names would stand far off, and the axes give them anyway.
        is_crowd = analysis.used_count > MOST_MARKERS
        named = {
            index: "" if is_crowd else components.names[each] for index, each in enumerate(plane.components)
        }
        over.append(Arrows(ends, named, width=1.5, over_points=True, printed=bool(look.component_arrows)))

    if look.ellipses or look.centroids:
        groups = GroupMarks(rows.clouds[0], rows.channels)
        if look.ellipses and (outlines := groups.outlines(look.outline)):
            over = [*outlines, *over]
            keys.insert(0, Entry(str(OUTLINE_NAMES[look.outline]), Tone.MUTED, LINE))
            box = box.joined(*(Box.around(outline.x, outline.y) for outline in outlines))
        if look.centroids:
            over += groups.centroids()

    if look.group_test and rows.channels.groups:
        note = permanova_line(analysis, rows.channels.groups.column)

    return Chart(
        box.padded(),
        *plane.axes(),
        aspect=None if plane.is_line else 1,
        least_filled=0 if look.biplot else WELL_FILLED,  # a biplot is read by its angles
        clouds=rows.clouds,
        over=over,
        legend=rows.legend(*keys),
        caption=str(caption(analysis)),
        note=note,
        unnamed=unnamed,
    )


def _arrow_scale(ends: Floats, box: Box) -> float:
    """What the loadings are multiplied by to reach about as far as the points: two digits, to be stated."""
    room = np.abs(box).reshape(2, 2).mean(axis=1)
    factors = room / np.maximum(np.abs(ends).max(axis=0), 1e-300)
    return float(f"{ARROW_SHARE * factors.min():.2g}")
