"""Heat maps of the correlations before PCA and after it."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.messages import tr
from pca_desktop.diagnostics.correlations import feature_correlations, strongest_features
from pca_desktop.document import Document
from pca_desktop.model.analysis import Analysis
from pca_desktop.plotting.cells import Cells
from pca_desktop.plotting.chart import Axis, Chart, Legend, Scale
from pca_desktop.plotting.frame import Box
from pca_desktop.plotting.ink import Signed
from pca_desktop.plotting.mark import Hit

MOST_FEATURES = 500
CORRELATION_SCALE = Scale("r", ramp=(-1, 1), ramp_inks=tuple(Signed(step / 10) for step in range(-10, 11)))


def correlation_figure(analysis: Analysis, document: Document) -> Chart:
    return feature_heat_map(analysis, document.look.similarity_order)


def feature_heat_map(analysis: Analysis, by_similarity: bool = False) -> Chart:
    features, total = strongest_features(analysis, MOST_FEATURES), len(analysis.features)
    note = (
        tr("The {n} strongest of {all} features", n=len(features), all=total) if len(features) < total else ""
    )
    values = feature_correlations(analysis, features)
    order = similarity_order(values) if by_similarity else np.arange(len(features))
    names = [analysis.table.short_name(analysis.features[index]) for index in features[order]]
    return heat_map(
        names, values[np.ix_(order, order)], note, [analysis.features[index] for index in features[order]]
    )


def similarity_order(correlations: Floats) -> Ints:
    """Average-linkage clustering's leaves, with each pair of clusters turned to meet at their likest ends."""
    alike = np.nan_to_num(correlations)
    links = alike.copy()
    np.fill_diagonal(links, -np.inf)
    chains = [[index] for index in range(len(links))]
    kept = 0
    for _ in range(len(links) - 1):
        kept, merged = sorted(divmod(int(links.argmax()), len(links)))
        one, other = chains[kept], chains[merged]
        joins = [(first, second) for first in (one, one[::-1]) for second in (other, other[::-1])]
        first, second = max(joins, key=lambda join: alike[join[0][-1], join[1][0]])
        chains[kept] = first + second
        links[kept] = links[:, kept] = (len(one) * links[kept] + len(other) * links[merged]) / len(
            chains[kept]
        )
        links[merged] = links[:, merged] = -np.inf
    return np.array(chains[kept])


def score_heat_map(analysis: Analysis) -> Chart:
    return heat_map(analysis.components.names, analysis.components.score_correlations)


def heat_map(names: Sequence[str], values: Floats, note: str = "", keys: Sequence[str] = ()) -> Chart:
    """`keys` are the full names, if `names` are shorter."""
    keys = keys or names

    def hit_of(row: int, column: int) -> Hit:
        return Hit((keys[column], keys[row]), f"{keys[row]} × {keys[column]}: {values[row, column]:.3f}")

    size = len(names)
    return Chart(
        Box(-0.5, size - 0.5, 0.5 - size, 0.5),
        replace(Axis.of_names(names), mirrors_y=True),
        Axis.of_names(names, step=-1),
        under=[Cells(values, hit_of)],
        note=note,
        legend=Legend((CORRELATION_SCALE,)),
        zoomable=size > 20,
    )
