"""Ward's hierarchical clustering, as R's `hclust(method = "ward.D2")`, without a distance matrix."""

from dataclasses import dataclass

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.progress import checkpoint

COSTS_AT_ONCE = 1 << 16  # few enough to stay in the cache


@dataclass(frozen=True, eq=False)
class Tree:
    """Merge i joins leaf `absorbed[i]` and its cluster to that of leaf `kept[i]`. The lowest come first."""

    leaf_of_row: Ints  # equal rows share a leaf
    kept: Ints
    absorbed: Ints

    def cut(self, count: int) -> Ints:
        """Each row's cluster, from 0. There are fewer than `count` if there are fewer different rows."""
        parent = np.arange(len(self.kept) + 1)
        merges = max(len(parent) - count, 0)
        parent[self.absorbed[:merges]] = self.kept[:merges]
        while (parent[parent] != parent).any():
            parent = parent[parent]
        return np.unique(parent, return_inverse=True)[1][self.leaf_of_row]


def ward(points: Floats) -> Tree:
    """Cluster [dimension][row] points.

    Under Ward's criterion a merge never brings two other clusters nearer. So all pairs that are each other's
    nearest can merge at once, and only the clusters that pointed to one of them need to look again.
    """
    centres, leaf_of_row, counts = np.unique(points.T, axis=0, return_inverse=True, return_counts=True)
    sizes = counts.astype(float)
    leaves = np.arange(len(centres))
    nearest = leaves.copy()
    costs = np.zeros(len(leaves))  # of merging with the nearest
    heights = np.zeros(len(leaves))  # of each cluster's latest merge
    stale = np.ones(len(leaves), bool)
    merges = [(leaves[:0], leaves[:0], heights[:0])]
    while len(leaves) > 1:
        checkpoint(1 - len(leaves) / len(counts))
        nearest[stale], costs[stale] = _nearest(centres, sizes, np.flatnonzero(stale))
        places = np.arange(len(leaves))
        kept = np.flatnonzero((nearest[nearest] == places) & (places < nearest))
        if not len(kept):  # ties can point in a circle
            kept = np.array([costs.argmin()])
        absorbed = nearest[kept]

        # Rounding must not put a merge below one that it contains.
        heights[kept] = np.maximum.reduce([costs[kept], heights[kept], heights[absorbed]])
        merges.append((leaves[kept], leaves[absorbed], heights[kept]))
        sizes[kept] += sizes[absorbed]
        centres[kept] += (centres[absorbed] - centres[kept]) * (sizes[absorbed] / sizes[kept])[:, None]

        merged, left = np.zeros(len(leaves), bool), np.ones(len(leaves), bool)
        merged[kept] = merged[absorbed] = True
        left[absorbed] = False
        stale = merged[nearest][left]
        nearest = (np.cumsum(left) - 1)[nearest[left]]
        leaves = leaves[left]
        centres = centres[left]
        sizes = sizes[left]
        costs = costs[left]
        heights = heights[left]

    kept, absorbed, heights = map(np.concatenate, zip(*merges, strict=True))
    order = np.argsort(heights, kind="stable")
    return Tree(leaf_of_row.ravel(), kept[order], absorbed[order])


def _nearest(centres: Floats, sizes: Floats, asking: Ints) -> tuple[Ints, Floats]:
    """For these clusters, the merge that adds least to the within sum of squares, and how much it adds."""
    lengths, ones = np.vecdot(centres, centres), np.ones(len(centres))
    # One product gives |a|² - 2a·b + |b|².
    left = np.column_stack([-2 * centres, lengths, ones])
    right = np.vstack([centres.T, ones, lengths])
    inverse = 1 / sizes
    all_alike = sizes.min() == sizes.max()
    parts = []
    for part in np.array_split(asking, len(asking) * len(centres) // COSTS_AT_ONCE + 1):
        checkpoint()
        costs = left[part] @ right
        if not all_alike:
            costs /= inverse[part, None] + inverse
        costs[np.arange(len(part)), part] = np.inf
        parts.append(costs.argmin(axis=1))
    nearest = np.concatenate(parts)
    gaps = centres[asking] - centres[nearest]
    return nearest, np.vecdot(gaps, gaps) / (inverse[asking] + inverse[nearest])
