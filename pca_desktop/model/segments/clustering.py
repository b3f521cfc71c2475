"""The rows as points, to be cut in any number of clusters. It is kept while the fit and its count stay."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.blocks import each_block
from pca_desktop.model.data import Data
from pca_desktop.model.pca import Fit
from pca_desktop.model.projection import Projection
from pca_desktop.model.segments.kmeans import SEED, Sample, kmeans, nearest_centres
from pca_desktop.model.segments.separation import separation, silhouettes
from pca_desktop.model.segments.ward import Tree, ward

MOST_WARD_ROWS = 10_000
MOST_SUGGESTED = 8
MOST_SLICES = 4  # of one cloud, as more would only seem to be a finding
LEAST_SHARE = 0.05  # of the rows, for a slice to count
JUDGED_ROWS = 5_000
TWIN_DECIMALS = 6


@dataclass(frozen=True)
class Advice:
    count: int
    has_clusters: bool  # if not, `count` is only the best way to cut one cloud


class Clustering:
    """The points are the unrotated scores, of variance λ, so no rotation, sign or convention moves them."""

    def __init__(self, fit: Fit, data: Data, components: int) -> None:
        self.fit = fit
        self.components = components
        self.used = data.used
        self.by_ward = fit.moments.row_count <= MOST_WARD_ROWS
        self._unit = float(np.sqrt(fit.spectrum.eigenvalues(1)[0]))  # keeps squares within float32
        self._centres: dict[int, Floats] = {}
        projection = Projection(fit, fit.spectrum.eigenvectors(components) / self._unit, data)
        points = np.empty((components, len(data.used)), float if self.by_ward else np.float32)
        each_block(
            lambda rows: np.copyto(points[:, rows], projection.of(rows)), len(data.used), len(fit.mean)
        )
        self.points = points if data.used.all() else points.compress(data.used, axis=1)

    def labels(self, count: int, rows: Ints | None = None) -> Ints:
        """The cluster of each used row, or of those at these places among them, in no particular order."""
        if self.by_ward:
            return self._tree.cut(count)[slice(None) if rows is None else rows]
        return nearest_centres(self.points if rows is None else self.points[:, rows], self._centres_of(count))

    def centres(self, count: int) -> Floats:
        """Those of k-means, [cluster][component]."""
        return self._centres_of(count).astype(float) * self._unit

    @cached_property
    def judged_rows(self) -> Ints:
        """The places of the rows by which clusters are judged, in random order."""
        count = self.points.shape[1]
        return np.random.default_rng(SEED).choice(count, min(count, JUDGED_ROWS), replace=False)

    @cached_property
    def is_coarse(self) -> bool:
        """Whether the rows have gaps in any case: between categories, or as most rows have an exact twin."""
        if self.fit.has_categories:
            return True
        points = self.points[:, self.judged_rows].T.round(TWIN_DECIMALS)
        counts = np.unique(points + 0.0, axis=0, return_counts=True)[1]  # adding 0 turns -0 into 0
        return bool(2 * np.count_nonzero(counts == 1) < len(points))

    @cached_property
    def advice(self) -> Advice:
        """The most clusters that are all apart; or else, of a few sizeable ones, the best by silhouette."""
        points = self.points[:, self.judged_rows]
        counts = range(2, max(min(MOST_SUGGESTED, points.shape[1] // 3), 2) + 1)
        partitions = {count: self.labels(count, self.judged_rows) for count in counts}
        found = {count: separation(points, labels) for count, labels in partitions.items()}
        if clear := [count for count in counts if found[count].is_complete and not self.is_coarse]:
            return Advice(max(clear, key=lambda count: len(found[count].judged)), True)

        def sizeable(count: int) -> int:
            return int((np.bincount(partitions[count]) >= LEAST_SHARE * points.shape[1]).sum())

        cuts = [count for count in counts if 2 <= sizeable(count) <= MOST_SLICES] or [2]
        best = np.argmax(silhouettes(points, [partitions[count] for count in cuts]))
        return Advice(cuts[best], False)

    def _centres_of(self, count: int) -> Floats:
        if count not in self._centres:
            self._centres[count] = kmeans(self._sample, count)
        return self._centres[count]

    @cached_property
    def _tree(self) -> Tree:
        return ward(self.points)

    @cached_property
    def _sample(self) -> Sample:
        return Sample.of(self.points)
