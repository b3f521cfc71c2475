"""Categorical features: where their levels lie, and what became of gaps, rare levels and unseen ones."""

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import Message
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.encoding import GAP
from pca_desktop.table.table import Table

RARE = 0.02  # a level with a smaller share of the rows can make a component of its own


def coordinates(analysis: Analysis) -> Floats:
    """[component][indicator]: the mean score of the rows at each level."""
    shown, moments, indicators = analysis.components, analysis.fit.moments, analysis.encoding.indicators
    # The covariance of a score with an indicator, dividing by n, is the level's share times its mean score.
    covariances = shown.correlations * shown.score_deviations[:, None] * moments.deviation
    if not indicators.any():
        return covariances[:, :0]
    return covariances[:, indicators] * (1 - 1 / moments.row_count) / moments.mean[indicators]


def notes_on_levels(analysis: Analysis) -> list[Message]:
    features = analysis.encoding.categorical
    notes = []
    if gappy := [feature.name for feature in features if GAP in feature.levels]:
        notes.append(Message("In {names}, an empty cell counts as a category of its own, NA.", names=gappy))
    rare = [
        feature.indicator_names[at] for feature in features for at in np.flatnonzero(feature.shares < RARE)
    ]
    if rare:
        notes.append(
            Message(
                "Rare categories, with under 2% of the rows, were kept, and can make a component "
                "of their own: {names}.",
                names=rare,
            )
        )
    return notes


def notes_on_new_rows(analysis: Analysis, table: Table) -> list[Message]:
    notes = []
    for feature in analysis.encoding.categorical:
        if feature.name in table.by_name and (unseen := feature.level_of_rows(table) < 0).any():
            categories = table.by_name[feature.name].categories.take(unseen)
            notes.append(
                Message(
                    "In {n} new {n:row|rows}, “{name}” has a category that the model never saw ({names}). "
                    "It counts as the average of the known ones.",
                    n=int(np.count_nonzero(unseen)),
                    name=feature.name,
                    names=[*categories.levels, *["NA"] * bool((categories.codes < 0).any())],
                )
            )
    return notes
