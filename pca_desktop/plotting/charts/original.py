"""Two features against each other, with the kept components as arrows from the mean."""

from collections.abc import Sequence

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import tr
from pca_desktop.document import Document
from pca_desktop.look import Look
from pca_desktop.model.analysis import Analysis, Trait
from pca_desktop.model.data import Data
from pca_desktop.plotting.arrows import Arrows
from pca_desktop.plotting.chart import Axis, Chart, Cloud, Entry
from pca_desktop.plotting.charts.blank import no_rows_chart
from pca_desktop.plotting.charts.points import points
from pca_desktop.plotting.frame import Box
from pca_desktop.plotting.ink import Tone

MOST_COMPONENTS = 4
SHORTEST_SHARE = 0.45
NEARLY = 0.9


def shown_features(analysis: Analysis, look: Look) -> tuple[int, int]:
    x, y = (analysis.feature_index.get(name or "") for name in (look.x_feature, look.y_feature))
    if x is None:
        x = _stand_in(analysis, 0, besides=y)
    return x, _stand_in(analysis, 1, besides=x) if y is None else y


def _stand_in(analysis: Analysis, component: int, besides: int | None) -> int:
    """The feature that best shows a leading component, so that the plot resembles the scores'."""
    if len(analysis.features) == 2:
        return int(besides == 0)
    weights = np.abs(analysis.spectrum.eigenvectors(min(component + 1, analysis.spectrum.at_hand))[-1])
    deviations = analysis.fit.moments.deviation / analysis.fit.scale
    merit = weights * (weights / deviations)  # in proportion to loading × correlation
    if len(analysis.encoding.numeric) >= 2:
        merit[analysis.encoding.indicators] = -1
    if besides is not None:
        merit[besides] = -2
    # The first of near equals, so that a small refit seldom changes the axes.
    return int(np.argmax(merit >= NEARLY * merit.max()))


def reconstructed(analysis: Analysis, features: list[int]) -> Floats:
    """[feature][source row], for just these features."""
    fit, kept = analysis.fit, analysis.spectrum.eigenvectors(analysis.components.count)
    analysed = analysis.weighted_sums(kept[:, features].T @ kept)
    return analysed * fit.scale[features, None] + fit.mean[features, None]


def original_chart(analysis: Analysis, document: Document) -> Chart:
    if Trait.NO_ROWS in analysis.traits:
        return no_rows_chart()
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

    shadows = components.source_loadings[:, pair]
    lengths = np.hypot(*(shadows / fit.scale[pair]).T)
    # A later component that hardly involves these two features would only blot the mean.
    drawn = [
        each for each in range(components.count) if each < 2 or lengths[each] > SHORTEST_SHARE * lengths.max()
    ]
    drawn = drawn[:MOST_COMPONENTS]
    ends = mean + shadows[drawn]
    named = {place: components.names[each] for place, each in enumerate(drawn)}
    has_arrows = look.component_arrows is not False
    return Chart(
        rows.box().joined(Box.around(*ends.T)).padded(),
        x=_axis(analysis, pair[0]),
        y=_axis(analysis, pair[1]),
        aspect=None if look.free_axes else fit.scale[pair[1]] / fit.scale[pair[0]],
        least_filled=0 if len(analysis.features) == 2 else 1,  # only with two is the right angle there to see
        clouds=rows.clouds,
        over=[Arrows(ends, named, (mean[0], mean[1]), width=1.5, over_points=True)] if has_arrows else [],
        legend=rows.legend(*keys),
    )


def _axis(analysis: Analysis, feature: int) -> Axis:
    name = analysis.features[feature]
    return Axis(
        analysis.feature_term(feature).replace(name, analysis.table.short_name(name), 1), subject=name
    )
