"""PERMANOVA on Euclidean distances (Anderson, 2001), from sums of squares, so with no distance matrix."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.progress import checkpoint
from pca_desktop.diagnostics.groups.partition import FEW_GROUPS

SEED = 0
PERMUTATIONS = 999
CELLS_AT_ONCE = 1 << 19
TIE = 1e-9  # a permutation that gives the same groups again must count, whatever the rounding


@dataclass(frozen=True)
class Permanova:
    r2: float
    f: float
    p: float  # NaN if it was not tested
    df: tuple[int, int]


def variance_split(sums: Floats, squares: Floats, sizes: Ints) -> Permanova:
    """R² and F, from each group's [line][group] sums, its sum of squares over all lines, and its size."""
    count = int(sizes.sum())
    grand = sums.sum(axis=1) / count
    between = float(((sums / sizes - grand[:, None]) ** 2).sum(axis=0) @ sizes)
    total = float(squares.sum() - count * grand @ grand)
    df = len(sizes) - 1, count - len(sizes)
    if not total > TIE * TIE * squares.sum() or df[0] < 1:
        return Permanova(np.nan, np.nan, np.nan, df)
    r2 = 1.0 if between > total * (1 - TIE / 1000) else between / total
    f = np.nan if df[1] < 1 else np.inf if r2 == 1 else r2 / df[0] / ((1 - r2) / df[1])
    return Permanova(r2, f, np.nan, df)


def permutation_p(f: float, values: Floats, sizes: Ints, permutations: int) -> float:
    """How often groups of these sizes, dealt at random from [row][dimension] values, give at least this F.

    The values may be a sample, since the distribution of F by chance hardly depends on the number of rows.
    """
    if np.isnan(f):
        return np.nan
    count = len(values)
    values = values - values.mean(axis=0)
    sizes = np.sort(_shrunk(sizes, count))
    needed_share = 1 if np.isinf(f) else f / (f + (count - len(sizes)) / (len(sizes) - 1))
    needed = needed_share * np.vdot(values, values) * (1 - TIE)
    between = _few_groups if len(sizes) <= FEW_GROUPS else _many_groups
    width = len(sizes) if len(sizes) <= FEW_GROUPS else values.shape[1]
    orders = _orders(count, permutations)
    step = max(CELLS_AT_ONCE // (count * width), 1)
    reached = 0
    for start in range(0, permutations, step):
        checkpoint(start / permutations)
        reached += int(np.count_nonzero(between(values, sizes, orders[start : start + step]) >= needed))
    return (reached + 1) / (permutations + 1)


def holm(p: Floats) -> Floats:
    """Adjusted for the number of tests. NaN is no test."""
    order = np.argsort(p, kind="stable")
    tests = np.count_nonzero(~np.isnan(p))
    adjusted = np.empty(len(p))
    adjusted[order] = np.maximum.accumulate(p[order] * (tests - np.arange(len(p)))).clip(max=1)
    return adjusted


@lru_cache(maxsize=2)  # all pairs of a large table have samples of one size
def _orders(count: int, permutations: int) -> Ints:
    rows = np.broadcast_to(np.arange(count, dtype=np.int16), (permutations, count))
    return np.random.default_rng(SEED).permuted(rows.copy(), axis=1)


def _few_groups(values: Floats, sizes: Ints, orders: Ints) -> Floats:
    """Each order's between sum of squares. The values are centred, so the last group is minus the others."""
    ends = np.cumsum(sizes[:-1]).astype(orders.dtype)
    dealt = (orders[:, None, :] < ends[:, None]).astype(float)
    running = (dealt.reshape(-1, len(values)) @ values).reshape(len(orders), len(ends), -1)
    sums = np.diff(running, axis=1, prepend=0, append=0)
    return np.vecdot(sums, sums) @ (1 / sizes)


def _many_groups(values: Floats, sizes: Ints, orders: Ints) -> Floats:
    sums = np.add.reduceat(values.take(orders, axis=0), np.cumsum(sizes) - sizes, axis=1)
    return np.vecdot(sums, sums) @ (1 / sizes)


def _shrunk(sizes: Ints, total: int) -> Ints:
    """Sizes that add up to `total`. The largest give way, as small groups shape the distribution."""
    shrunk = np.sort(sizes)
    for place in range(len(shrunk)):
        shrunk[place] = min(shrunk[place], total // (len(shrunk) - place))
        total -= int(shrunk[place])
    return shrunk
