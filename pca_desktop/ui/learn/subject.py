"""The data that a lesson works on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.text import decimals_for, number
from pca_desktop.diagnostics.correlations import feature_correlations, strongest_features
from pca_desktop.document import Document
from pca_desktop.look import Look
from pca_desktop.model.analysis import Analysis, analyse
from pca_desktop.model.choices import Convention, Rotation, Scaling
from pca_desktop.model.identity import Identities
from pca_desktop.model.pca import Fit, fit
from pca_desktop.plotting.chart import Axis, Chart, Cloud
from pca_desktop.plotting.charts.channels import Channels, channels
from pca_desktop.plotting.frame import Box
from pca_desktop.plotting.mark import Mark
from pca_desktop.project.samples import IRIS

SIMILAR_SPREAD = 3
TUTORIAL_DECIMALS = 6


@cache
def iris() -> tuple[Analysis, Document]:
    document, _ = IRIS.open()
    return analyse(document.table, document.recipe), document


def telling_pair(analysis: Analysis) -> tuple[int, int]:
    """Two related features, if possible of similar spread, so that unscaled they make a slanted cloud."""
    features = strongest_features(analysis, 40)
    spread = np.log(analysis.fit.moments.deviation[features])
    similar = np.abs(spread[:, None] - spread) < np.log(SIMILAR_SPREAD)
    strength = np.abs(feature_correlations(analysis, features))
    merit = np.triu(1 + similar + strength * (strength < 0.99), 1)
    x, y = np.unravel_index(merit.argmax(), merit.shape)
    return int(features[x]), int(features[y])


@dataclass(frozen=True, eq=False)
class Subject:
    """An analysis, and the two of its features to draw."""

    analysis: Analysis
    pair: list[int]
    colours: Channels
    centred: Floats  # [x, y][source row]
    cloud: Cloud  # of `centred`; kept, so that a drag never draws the points again
    box: Box

    @classmethod
    def of(cls, analysis: Analysis, pair: Sequence[int], look: Look) -> Subject:
        pair, moments = list(pair), analysis.fit.moments
        centred = replace(analysis.prepared.data, slots=analysis.prepared.data.slots[pair]).take()
        centred -= moments.mean[pair, None]
        centred[:, ~analysis.used] = np.nan
        colours = channels(analysis, look)
        box = Box.around(*np.array([moments.low, moments.high])[:, pair].T - moments.mean[pair, None])
        return cls(analysis, pair, colours, centred, colours.cloud(*centred), box)

    @property
    def is_tutorial(self) -> bool:
        """Whether these are the iris numbers that tutorials print, rather than the user's own."""
        return self.analysis is iris()[0]

    def rounded(self, value: float) -> str:
        """To six decimals, as the tutorials print them; the user's own numbers, to four digits."""
        if 1e4 <= abs(value) < 1e13:
            return f"{value:,.0f}".replace("-", "−")
        return number(value, TUTORIAL_DECIMALS if self.is_tutorial else decimals_for(abs(value)))

    @property
    def titles(self) -> list[str]:
        return [self.analysis.feature_term(feature) for feature in self.pair]

    @property
    def mean(self) -> Floats:
        return self.analysis.fit.mean[self.pair]

    @cached_property
    def pair_fit(self) -> Fit:
        return fit(self.analysis.fit.moments.subset(np.array(self.pair)), Scaling.NONE)

    @property
    def best_angle(self) -> float:
        x, y = self.pair_fit.spectrum.eigenvectors(1)[0]
        return np.arctan2(y, x)

    def covariance(self, features: Sequence[int]) -> Floats:
        deviation = self.analysis.fit.moments.deviation[list(features)]
        return feature_correlations(self.analysis, np.array(features)) * np.outer(deviation, deviation)

    def refitted(self, scaling: Scaling, components: int, previous: Analysis | None = None) -> Analysis:
        """The textbook's plain PCA of the same rows and features."""
        plain = replace(self.analysis.recipe, rotation=Rotation.NONE, convention=Convention.R)
        recipe = replace(plain, scaling=scaling, components=components, identities=Identities())
        return analyse(self.analysis.table, recipe, previous or self.analysis)

    def chart(
        self, box: Box, cloud: Cloud, titles: Sequence[str], over: Sequence[Mark], caption: str = ""
    ) -> Chart:
        return Chart(
            box, Axis(titles[0]), Axis(titles[1]), aspect=1, clouds=[cloud], over=over, caption=caption
        )
