"""Two features against each other, with the kept components as arrows from the mean."""

from collections.abc import Sequence

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import tr
from pca_desktop.document import Document
from pca_desktop.look import Look
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.data import Data
from pca_desktop.plotting.arrows import Arrows
from pca_desktop.plotting.chart import Axis, Chart, Cloud, Entry
from pca_desktop.plotting.charts.points import points
from pca_desktop.plotting.frame import Box
from pca_desktop.plotting.ink import Tone

MOST_NAMED_COMPONENTS = 4


def shown_features(analysis: Analysis, look: Look) -> tuple[int, int]:
    x, y = (analysis.feature_index.get(name or "") for name in (look.x_feature, look.y_feature))
    x = int(y == 0) if x is None else x
    return x, int(x == 0) if y is None else y


def reconstructed(analysis: Analysis, features: list[int]) -> Floats:
    """[feature][source row], for just these features."""
    fit, kept = analysis.fit, analysis.spectrum.eigenvectors(analysis.components.count)
    analysed = analysis.weighted_sums(kept[:, features].T @ kept)
    return analysed * fit.scale[features, None] + fit.mean[features, None]


def original_chart(analysis: Analysis, document: Document) -> Chart:
    fit, components, look = analysis.fit, analysis.components, document.look
    pair = list(shown_features(analysis, look))

    def place(data: Data | None) -> Sequence[Floats]:
        data = data or analysis.prepared.data
        lines = [data.line(feature) for feature in pair]
        return lines if data.used.all() else [np.where(data.used, line, np.nan) for line in lines]

    rows = points(analysis, document, place, labelled=False)
    mean, keys = fit.mean[pair], []
    if look.reconstruction:
        x, y = reconstructed(analysis, pair)
        rows.clouds.insert(1, Cloud(x, y, (Tone.MUTED,), hollow=True))
        keys.append(
            Entry(
                tr("Rebuilt from {k} {k:component|components}", k=components.count), Tone.MUTED, hollow=True
            )
        )

    ends = mean + components.source_loadings[:, pair]
    named = dict(enumerate(components.names[:MOST_NAMED_COMPONENTS]))
    has_arrows = look.component_arrows is not False
    return Chart(
        rows.box().joined(Box.around(*ends.T)).padded(),
        x=Axis(analysis.feature_term(pair[0])),
        y=Axis(analysis.feature_term(pair[1])),
        aspect=None if look.free_axes else fit.scale[pair[1]] / fit.scale[pair[0]],
        loose_aspect=len(analysis.features) > 2,  # only with two is the arrows' right angle there to be seen
        clouds=rows.clouds,
        over=[Arrows(ends, named, (mean[0], mean[1]), width=1.5, over_points=True)] if has_arrows else [],
        legend=rows.legend(*keys),
    )
