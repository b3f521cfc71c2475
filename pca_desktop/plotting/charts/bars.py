"""One value for each feature or row: bars, or a line where the features are wavelengths."""

import re
from collections.abc import Sequence

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import tr
from pca_desktop.diagnostics.equations import strongest
from pca_desktop.diagnostics.ranking import Ranking, ranking
from pca_desktop.document import Document
from pca_desktop.model.analysis import Analysis
from pca_desktop.plotting.chart import Axis, Chart
from pca_desktop.plotting.frame import Box
from pca_desktop.plotting.ink import Tone
from pca_desktop.plotting.mark import Hit
from pca_desktop.plotting.marks import Bars, Curve, Level

MOST_BARS = 15
NUMBER_IN_NAME = r"\D*?(\d+(?:[.,]\d+)?)\D*"


def feature_chart(features: Sequence[str], values: Floats, title: str, subject: str = "") -> Chart:
    axis = Axis(title, subject=subject)
    if (positions := wavelengths(features)) is not None:
        others = [f"{features[at]} {values[at]:.3g}" for at in np.flatnonzero(np.isnan(positions)).tolist()]
        positions, values = positions[~np.isnan(positions)], values[~np.isnan(positions)]
        return Chart(
            Box.around(positions, np.append(values, 0)).padded(0.04),
            Axis(tr("Wavelength or position")),
            axis,
            under=[Level(0, ink=Tone.FAINT, dashed=False), Curve(positions, values, Tone.ACCENT, 1.4)],
            note=tr("Also: {others}", others=others) if others else "",
        )
    order = strongest(values, MOST_BARS)
    names = [features[index] for index in order]
    note = tr("The {n} strongest of {all} features", n=len(order), all=len(features))
    return _bar_chart(names, names, values[order], axis, note if len(order) < len(features) else "")


def loading_chart(analysis: Analysis, component: int) -> Chart:
    title = tr("Loading on {component}", component=analysis.components.axis_title(component))
    return feature_chart(
        analysis.features, analysis.components.loadings[component], title, f"PC{component + 1}"
    )


def shown_component(analysis: Analysis, document: Document) -> int:
    component = document.look.loadings_component
    return component if component < analysis.components.count else 0


def loading_figure(analysis: Analysis, document: Document) -> Chart:
    return loading_chart(analysis, shown_component(analysis, document))


def ranking_figure(analysis: Analysis, _document: Document) -> Chart:
    return ranking_chart(analysis, ranking(analysis))


def ranking_chart(analysis: Analysis, ranked: Ranking) -> Chart:
    leaders = np.flatnonzero(ranked.ranks <= MOST_BARS)
    rows = leaders[np.argsort(ranked.ranks[leaders], kind="stable")][:MOST_BARS].tolist()
    note = tr("The top {n} of {all} rows", n=len(rows), all=analysis.used_count)
    names = [analysis.row_name(row) for row in rows]
    return _bar_chart(names, rows, ranked.scores[rows], Axis(tr("Composite score")), note)


def wavelengths(names: Sequence[str]) -> Floats | None:
    """The numbers in names such as 1100, nm_1102 or 1104 nm, where many run one way; Q1, Q2, Q3 are not.

    NaN stands for the few other features that a table of spectra may have.
    """
    matches = (re.fullmatch(NUMBER_IN_NAME, name) for name in names)
    positions = np.array([float(match[1].replace(",", ".")) if match else np.nan for match in matches])
    numbers = positions[~np.isnan(positions)]
    steps = np.diff(numbers)
    if len(numbers) < max(20, len(names) - 5) or not ((steps > 0).all() or (steps < 0).all()):
        return None
    return None if numbers[0] <= 5 and np.median(steps) == 1 else positions


def _bar_chart(names: list[str], keys: Sequence[str | int], values: Floats, axis: Axis, note: str) -> Chart:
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
