"""Seeded k-means for tall tables. The centres are learnt from a weighted sample that stands for all rows."""

from dataclasses import dataclass

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.blocks import each_block
from pca_desktop.core.progress import checkpoint

SEED = 0
SAMPLE_ROWS = 30_000
STARTS, START_ROWS = 8, 2_500  # each start runs on a part of the sample, and the best on all of it
MOST_ROUNDS = 100
SETTLED = 1e-4  # a round that lowers the inertia by a smaller share is the last


@dataclass(frozen=True, eq=False)
class Sample:
    points: Floats  # [dimension][drawn row]
    weights: Floats  # how many rows each stands for

    @classmethod
    def of(cls, points: Floats) -> Sample:
        """A lightweight coreset (Bachem, Lucic and Krause, 2018) of centred points.

        Far rows are drawn more often and weigh less, so that a small, distant cluster is not missed.
        """
        random = np.random.default_rng(SEED)
        count = points.shape[1]
        if count <= SAMPLE_ROWS:
            return cls(points[:, random.permutation(count)], np.ones(count, points.dtype))
        chances = np.einsum("ij,ij->j", points, points)
        chances += chances.mean()
        cumulative = np.cumsum(chances, dtype=float)
        marks = (np.arange(SAMPLE_ROWS) + random.random(SAMPLE_ROWS)) * (cumulative[-1] / SAMPLE_ROWS)
        rows = random.permutation(np.searchsorted(cumulative[:-1], marks))
        return cls(points.take(rows, axis=1), 1 / chances[rows])

    def first(self, count: int) -> Sample:
        return Sample(np.ascontiguousarray(self.points[:, :count]), self.weights[:count])


def kmeans(sample: Sample, count: int) -> Floats:
    """The [cluster][dimension] centres. There are fewer than `count` if there are fewer different rows."""
    random = np.random.default_rng(SEED)
    part = sample.first(START_ROWS)
    tries = [_lloyd(part, _spread_out(part, count, random), 10 * SETTLED) for _ in range(STARTS)]
    centres, _ = min(tries, key=lambda outcome: outcome[1])
    return _lloyd(sample, centres, SETTLED)[0]


def nearest_centres(points: Floats, centres: Floats) -> Ints:
    """Each [dimension][row] point's cluster."""
    labels = np.empty(points.shape[1], np.int8)

    def assign(rows: slice) -> None:
        labels[rows] = _first_least(_costs(points[:, rows], centres))[0]

    each_block(assign, len(labels), 2 * max(centres.shape))
    return labels


def _costs(points: Floats, centres: Floats) -> Floats:
    """[cluster][row]: the squared distances, less each point's own squared length."""
    costs = (-2 * centres) @ points
    costs += np.vecdot(centres, centres)[:, None]
    return costs


def _first_least(costs: Floats) -> tuple[Ints, Floats]:
    """`argmin` and `min` down the columns. numpy's own `argmin` is several times slower in that direction."""
    least = costs.min(axis=0)
    countdown = np.arange(len(costs), 0, -1, dtype=np.int8)[:, None]
    return len(costs) - ((costs == least).view(np.int8) * countdown).max(axis=0), least


def _spread_out(sample: Sample, count: int, random: np.random.Generator) -> Floats:
    """Greedy k-means++: each further centre is the best of a few rows drawn far from the centres so far."""
    points, weights = sample.points, sample.weights
    lengths = np.einsum("ij,ij->j", points, points)
    chosen = [random.integers(len(weights))]
    distances = (_costs(points, points.T[chosen])[0] + lengths).clip(0)
    for _ in range(count - 1):
        cumulative = np.cumsum(distances * weights)
        drawn = np.searchsorted(cumulative[:-1], random.random(4) * cumulative[-1])
        after = np.minimum(_costs(points, points.T[drawn]) + lengths, distances).clip(0)
        best = (after @ weights).argmin()
        chosen.append(drawn[best])
        distances = after[best]
    return points.T[chosen]


def _lloyd(sample: Sample, centres: Floats, settled: float) -> tuple[Floats, float]:
    """Move each centre to the mean of its rows until little is gained. Also gives the inertia."""
    weighted = sample.points * sample.weights
    total = float(np.einsum("ij,ij->j", weighted, sample.points).sum(dtype=float))
    inertia = np.inf
    for _ in range(MOST_ROUNDS):
        checkpoint()
        labels, least = _first_least(_costs(sample.points, centres))
        members = (labels == np.arange(len(centres), dtype=np.int8)[:, None]).astype(weighted.dtype)
        masses = members @ sample.weights
        centres = (members @ weighted.T)[masses > 0] / masses[masses > 0, None]
        before, inertia = inertia, total + float((least * sample.weights).sum(dtype=float))
        if before - inertia <= settled * abs(inertia):
            break
    return centres, inertia
