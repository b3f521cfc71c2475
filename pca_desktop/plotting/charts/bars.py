"""One value for each feature or row: bars, or a line where the features are wavelengths."""

from collections.abc import Sequence

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import tr
from pca_desktop.diagnostics.equations import strongest
from pca_desktop.document import Document
from pca_desktop.model.analysis import Analysis
from pca_desktop.plotting.chart import Axis, Chart
from pca_desktop.plotting.charts.profiles import profile_chart
from pca_desktop.plotting.frame import Box
from pca_desktop.plotting.ink import Tone
from pca_desktop.plotting.mark import Hit
from pca_desktop.plotting.marks import Bars, Level

MOST_BARS = 15


def feature_chart(analysis: Analysis, values: Floats, title: str, subject: str = "") -> Chart:
    features = analysis.features
    axis = Axis(title, subject=subject)
    if line := profile_chart(analysis, values[None], axis):
        return line
    order = strongest(values, MOST_BARS)
    keys = [features[index] for index in order]
    note = tr("The {n} strongest of {all} features", n=len(order), all=len(features))
    names = list(map(analysis.table.short_name, keys))
    return bar_chart(names, keys, values[order], axis, note if len(order) < len(features) else "")


def loading_chart(analysis: Analysis, component: int) -> Chart:
    title = tr("Loading on {component}", component=analysis.components.axis_title(component))
    return feature_chart(analysis, analysis.components.loadings[component], title, f"PC{component + 1}")


def shown_component(analysis: Analysis, document: Document) -> int:
    component = document.look.loadings_component
    return component if component < analysis.components.count else 0


def loading_figure(analysis: Analysis, document: Document) -> Chart:
    return loading_chart(analysis, shown_component(analysis, document))


def bar_chart(names: list[str], keys: Sequence[str | int], values: Floats, axis: Axis, note: str) -> Chart:
    left, right, *_ = Box.around(np.append(values, 0), [0]).padded(0.04)
    inks = [Tone.NEGATIVE if value < 0 else Tone.ACCENT for value in values]
    return Chart(
        Box(left, right, 0.3 - len(names), 0.7),
        axis,
        Axis.of_names(names, step=-1),
        under=[Bars(values, inks, lambda i: Hit(keys[i], f"{names[i]}: {values[i]:.4g}"), horizontal=True)],
        over=[Level(0, vertical=True, dashed=False)],
        note=note,
        zoomable=False,
    )
