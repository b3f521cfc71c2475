"""How much of each component goes with each column that took no part in the fit: treatment, or batch?"""

from dataclasses import dataclass

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.diagnostics.groups.partition import Partition, ratio
from pca_desktop.diagnostics.supplementary import supplementary
from pca_desktop.model.analysis import Analysis

MOST_GROUP_COLUMNS = 40


@dataclass(frozen=True, eq=False)
class ScoreMeans:
    means: Floats  # [component][group]
    eta2: Floats  # [component]: the share of its variance that lies between the groups


@dataclass(frozen=True, eq=False)
class Associations:
    groups: tuple[str, ...]
    numbers: tuple[str, ...]
    shares: Floats  # [component][column]: η² for the groups, then r² for the numbers

    @property
    def names(self) -> tuple[str, ...]:
        return self.groups + self.numbers


def score_means(analysis: Analysis, partition: Partition, scores: Floats | None = None) -> ScoreMeans:
    """With the row weights, over the rows that have a group. Scores are worked out unless given."""
    weights = analysis.prepared.data.weights

    def with_squares(rows: slice) -> Floats:
        block = analysis.scores_of(rows) if scores is None else scores[:, rows]
        return np.vstack([block, block * block])

    sums, squares = np.split(
        partition.sums(
            with_squares, 2 * len(analysis.components.symbols if scores is None else scores), weights
        ),
        2,
    )
    masses = partition.masses(weights)
    level = sums.sum(axis=1) ** 2 / masses.sum()
    eta2 = ratio((sums**2 / masses).sum(axis=1) - level, squares.sum(axis=1) - level)
    return ScoreMeans(sums / masses, eta2.clip(0, 1))


def associations(analysis: Analysis) -> Associations:
    names = analysis.groups[:MOST_GROUP_COLUMNS]
    scores = analysis.scores() if names else None
    by_group = {}
    for name in names:
        partition = Partition.of(analysis.columns[name], analysis.used)
        if 1 < partition.count < partition.row_count:
            by_group[name] = score_means(analysis, partition, scores).eta2
    numbers = supplementary(analysis)
    shares = np.column_stack([*by_group.values(), numbers.correlations**2])
    return Associations(tuple(by_group), numbers.names, shares)
