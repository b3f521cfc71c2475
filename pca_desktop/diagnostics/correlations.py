"""Correlations between features."""

from dataclasses import replace

import numpy as np

from pca_desktop.diagnostics.equations import strongest
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.arrays import Floats, Ints


def feature_correlations(analysis: Analysis, features: Ints) -> Floats:
    """[feature][feature] for just these features, as analysed, over the used rows."""
    moments, data = analysis.fit.moments, analysis.prepared.data
    if moments.correlation is not None:
        return moments.correlation[np.ix_(features, features)].clip(-1, 1)
    values = replace(data, slots=data.slots[features]).take_used()
    values = (values - moments.mean[features, None]) / moments.deviation[features, None]
    return (values @ values.T / (moments.row_count - 1)).clip(-1, 1)


def strongest_features(analysis: Analysis, count: int) -> Ints:
    """The features that bring the most variance to the kept components, in table order."""
    return np.sort(strongest(analysis.components.communalities * analysis.fit.feature_shares, count))
