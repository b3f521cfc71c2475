"""Correlations between features."""

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.diagnostics.equations import strongest
from pca_desktop.model.analysis import Analysis


def feature_correlations(analysis: Analysis, features: Ints) -> Floats:
    """[feature][feature] for just these features, as analysed, over the used rows."""
    return analysis.fit.moments.correlation_of(features).clip(-1, 1)


def strongest_features(analysis: Analysis, count: int) -> Ints:
    """The features that bring the most variance to the kept components, in table order."""
    return np.sort(strongest(analysis.components.communalities * analysis.fit.feature_shares, count))


def links(analysis: Analysis) -> Floats:
    """[component][source feature]: r² of a numeric feature with the score, and η² of a categorical one."""
    encoding = analysis.encoding
    # An indicator's r² is its level's part of η², over the share of the rows at the other levels.
    others = 1 - np.where(encoding.indicators, analysis.fit.mean, 0)
    return encoding.summed(analysis.components.correlations**2 * others)
