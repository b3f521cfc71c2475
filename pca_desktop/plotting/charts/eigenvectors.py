"""One arrow for each feature, in the projected plot's plane."""

from dataclasses import replace

import numpy as np

from pca_desktop.core.messages import tr
from pca_desktop.diagnostics.supplementary import supplementary
from pca_desktop.document import Document
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.choices import Scaling
from pca_desktop.plotting.chart import DASHES, WELL_FILLED, Chart, Entry, Legend
from pca_desktop.plotting.charts.bars import feature_chart
from pca_desktop.plotting.charts.features import (
    feature_arrows,
    level_points,
    numeric_arrows,
    unnamed_features,
)
from pca_desktop.plotting.charts.plane import CIRCLE, Plane
from pca_desktop.plotting.charts.profiles import loading_lines_chart
from pca_desktop.plotting.frame import Box
from pca_desktop.plotting.ink import Tone
from pca_desktop.plotting.mark import Mark
from pca_desktop.plotting.marks import Curve
from pca_desktop.plotting.named_points import SHAPE
from pca_desktop.results.descriptions import caption


def eigenvector_chart(analysis: Analysis, document: Document) -> Chart:
    if lines := loading_lines_chart(analysis, document):
        return lines
    look = document.look
    components = analysis.components
    plane = Plane.of(analysis, look)
    matrix = components.directions if look.unit_eigenvectors else components.loadings
    if look.unit_eigenvectors:
        heading = tr("Unit eigenvectors · {what}", what=caption(analysis))
    else:
        heading = tr("Loadings · {what}", what=caption(analysis))
    if plane.is_line:  # arrows along one line would hide each other
        bars = feature_chart(analysis, matrix[0], components.axis_title(0), plane.axes()[0].subject)
        return replace(bars, caption=heading)

    arrows = numeric_arrows(plane, matrix, look)
    over: list[Mark] = [replace(arrows, ink=Tone.ACCENT)] if arrows.keys else []
    box = Box.around(*arrows.ends.T).joined(Box(0, 0, 0, 0))
    keys = []
    if levels := level_points(plane, look, standardised=True):
        over.append(levels)
        box = box.joined(Box.around(*levels.places.T))
        keys.append(Entry(tr("Category: mean standardised score"), Tone.NEGATIVE, SHAPE))

    # Standardised loadings are correlations, so the unit circle is as far as an arrow can reach.
    circled = analysis.recipe.scaling is Scaling.STANDARD and not look.unit_eigenvectors and bool(arrows.keys)
    if look.supplementary and (extra := supplementary(analysis)).names:
        ends = plane.ends(extra.correlations) * (1 if circled else np.abs(box).max())
        over.append(
            replace(
                feature_arrows(analysis.table, extra.names, ends, look),
                ink=Tone.MUTED,
                label_ink=Tone.MUTED,
                dashed=True,
            )
        )
        box = box.joined(Box.around(*ends.T))
        text = tr("Not in the fit") if circled else tr("Not in the fit (rescaled correlations)")
        keys.append(Entry(text, Tone.MUTED, DASHES))

    return Chart(
        box.joined(Box(-1, 1, -1, 1)).padded(0.03) if circled else box.padded(0.08),
        *plane.axes(),
        aspect=1,
        least_filled=0 if arrows.keys else WELL_FILLED,  # arrows are read by their angles
        under=[Curve(CIRCLE[0], CIRCLE[1], Tone.FAINT, 1)] if circled else [],
        over=over,
        legend=Legend(keys=tuple(keys)),
        unnamed=unnamed_features(analysis, arrows, levels),
        caption=heading,
    )
