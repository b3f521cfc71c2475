"""Heat maps of the correlations before PCA and after it."""

from collections.abc import Sequence

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import tr
from pca_desktop.diagnostics.correlations import feature_correlations, strongest_features
from pca_desktop.model.analysis import Analysis
from pca_desktop.plotting.cells import Cells
from pca_desktop.plotting.chart import Axis, Chart, Hit
from pca_desktop.plotting.frame import Box

MOST_FEATURES = 500


def feature_heat_map(analysis: Analysis) -> Chart:
    features, total = strongest_features(analysis, MOST_FEATURES), len(analysis.features)
    note = (
        tr("The {n} strongest of {all} features", n=len(features), all=total) if len(features) < total else ""
    )
    names = [analysis.features[index] for index in features]
    return heat_map(names, feature_correlations(analysis, features), note)


def score_heat_map(analysis: Analysis) -> Chart:
    return heat_map(analysis.components.names, analysis.components.score_correlations)


def heat_map(names: Sequence[str], values: Floats, note: str = "") -> Chart:
    """Columns go by the number of their row, unless the names are short enough to fit beneath them."""

    def hit_of(row: int, column: int) -> Hit:
        return Hit((names[column], names[row]), f"{names[row]} × {names[column]}: {values[row, column]:.3f}")

    size, short = len(names), max(map(len, names)) <= 5
    across = names if short else [str(index + 1) for index in range(size)]
    down = names if short else [f"{name} · {index + 1}" for index, name in enumerate(names)]
    return Chart(
        Box(-0.5, size - 0.5, 0.5 - size, 0.5),
        Axis(ticks=list(enumerate(across)), grid=False),
        Axis(ticks=[(-index, name) for index, name in enumerate(down)], grid=False),
        under=[Cells(values, hit_of)],
        caption=note or tr("Blue: rise together. Orange: one rises as the other falls."),
        zoomable=size > 20,
    )
