"""Whether clusters are real. Any cloud can be cut in parts; real ones have a sparse stretch between them."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np

from pca_desktop.core.arrays import Floats, Ints, Mask

# Along the line from one centre, at 0, to the other, at 1, rows are counted in windows of this width.
WINDOW = 0.4
BETWEEN = np.array([0.35, 0.5, 0.65])
LEAST_EVIDENCE = 1.5  # standard errors by which the sparsest window must fall short of both centres'
DEEPEST_RATIO = 0.75  # and its greatest share of their rows, as in a large table any ripple is significant
EMPTY_GAP = 3.5  # for a few rows: a gap of this many of their standard deviations is evidence enough
FEWEST_ROWS = 3
LEAST_JUDGED = 0.9  # of the rows
SILHOUETTE_ROWS = 1000


@dataclass(frozen=True, eq=False)
class Separation:
    judged: list[
        int
    ]  # the clusters with enough rows; the others are outliers, which neither part nor join any
    apart: Mask  # [judged][judged]: whether a sparse stretch lies between the two

    @property
    def is_complete(self) -> bool:
        return len(self.judged) > 1 and not self.touching

    @property
    def touching(self) -> list[tuple[int, int]]:
        pairs = np.argwhere(np.triu(~self.apart, 1)).tolist()
        return [(self.judged[one], self.judged[other]) for one, other in pairs]

    @property
    def is_one_cloud(self) -> bool:
        """Whether touching clusters lead from any one to any other."""
        return bool(np.linalg.matrix_power(~self.apart, len(self.apart)).all())


def separation(points: Floats, labels: Ints) -> Separation:
    sizes = np.bincount(labels)
    judged = np.flatnonzero(sizes >= FEWEST_ROWS).tolist()
    if sizes[judged].sum() < LEAST_JUDGED * len(
        labels
    ):  # any gap may then be where the others were taken from
        return Separation(judged, np.zeros((len(judged), len(judged)), bool))
    members = [points[:, labels == cluster] for cluster in judged]
    apart = np.zeros((len(judged), len(judged)), bool)
    for one, other in combinations(range(len(judged)), 2):
        apart[one, other] = apart[other, one] = _are_apart(members[one], members[other])
    return Separation(judged, apart)


def silhouettes(points: Floats, partitions: list[Ints]) -> list[float]:
    """The mean silhouette (Rousseeuw, 1987) of each way to label the points, over the first rows."""
    points = points[:, :SILHOUETTE_ROWS]
    lengths = np.einsum("ij,ij->j", points, points)
    distances = np.sqrt((lengths[:, None] - 2 * points.T @ points + lengths).clip(0))
    return [_silhouette(distances, labels[:SILHOUETTE_ROWS]) for labels in partitions]


def _silhouette(distances: Floats, labels: Ints) -> float:
    _, labels, sizes = np.unique(labels, return_inverse=True, return_counts=True)
    if len(sizes) < 2:
        return 0.0
    own = labels[:, None] == np.arange(len(sizes))
    sums = distances @ own.astype(distances.dtype)
    within = sums[own] / np.maximum(sizes[labels] - 1, 1)
    nearest = np.where(own, np.inf, sums / sizes).min(axis=1)
    widths = (nearest - within) / np.maximum(nearest, within).clip(np.finfo(np.float32).tiny)
    return float(np.where(sizes[labels] > 1, widths, 0).mean())


def _are_apart(one: Floats, other: Floats) -> bool:
    near, far = _positions(one, other), 1 - _positions(other, one)
    deviation = np.sqrt((near.var() * len(near) + far.var() * len(far)) / (len(near) + len(far) - 2))
    if far.min() - near.max() > EMPTY_GAP * deviation:
        return True
    positions = np.concatenate([near, far])

    def rows_around(places: Floats) -> Ints:
        return (np.abs(positions - places[:, None]) < WINDOW / 2).sum(axis=1)

    peak = rows_around(np.array([np.median(near), np.median(far)])).min()
    valley = rows_around(BETWEEN).min()
    return bool(valley < DEEPEST_RATIO * peak and peak - valley > LEAST_EVIDENCE * np.sqrt(peak + valley))


def _positions(own: Floats, other: Floats) -> Floats:
    """Where each row lies from its cluster's centre, at 0, to the other's, at 1.

    The centre is taken without the row, or in many dimensions each would pull the line its own way.
    """
    centres = (own.sum(axis=1, keepdims=True) - own) / (own.shape[1] - 1)
    lines = other.mean(axis=1, keepdims=True) - centres
    lengths = np.einsum("ij,ij->j", lines, lines).clip(np.finfo(np.float32).tiny)
    return np.einsum("ij,ij->j", own - centres, lines) / lengths
