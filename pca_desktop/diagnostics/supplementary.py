"""Columns that took no part in the fit, placed among its components."""

from dataclasses import dataclass
from itertools import combinations_with_replacement, compress, islice

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.progress import checkpoint
from pca_desktop.diagnostics.scope import ROWS
from pca_desktop.diagnostics.source_values import SourceValues
from pca_desktop.model.analysis import Analysis
from pca_desktop.table.table import Categories, Role


@dataclass(frozen=True, eq=False)
class Supplementary:
    names: tuple[str, ...]
    correlations: Floats  # [component][column], over the used rows where the column has a value


@dataclass(frozen=True, eq=False)
class GroupSummary:
    """One entry for each level, counting the rows that have scores."""

    counts: Ints
    means: Floats  # [group][component]; NaN without a row
    covariances: Floats  # [group][component][component]; NaN without two rows


def unticked_numbers(analysis: Analysis, most: int | None) -> tuple[str, ...]:
    """The first unticked measurements: not IDs, dates, codes, constants or the row weights."""
    table, recipe = analysis.table, analysis.recipe
    unticked = (name for name in table.slot_by_name if recipe.role_of(name) is Role.IGNORED)
    measured = (name for name in unticked if table.by_name[name].default_role is Role.FEATURE)
    return tuple(islice((name for name in measured if name != recipe.weight), most))


def supplementary(analysis: Analysis, most: int | None = 30) -> Supplementary:
    """Correlations use the row weights."""
    names = unticked_numbers(analysis, most) if ROWS.covers(analysis) else ()
    if not names:
        return Supplementary((), np.empty((analysis.components.count, 0)))
    source = SourceValues(analysis, names, analysis.used)
    low, high = source.extent
    weights = analysis.prepared.data.relative_weights()

    def sums(values: Floats, block: slice) -> Floats:
        x = (values.T - low) / np.where(high > low, high - low, 1)
        known = ~np.isnan(x)
        x, ones = np.where(known, x, 0), known.astype(float)
        shares = 1.0 if weights is None else weights[block][analysis.used[block], None]
        y = analysis.scores_of(block).compress(analysis.used[block], axis=1)
        y /= analysis.components.score_deviations[:, None]
        ones, weighted = ones * shares, x * shares
        plain = (ones.sum(axis=0), weighted.sum(axis=0), (weighted * x).sum(axis=0))
        return np.array(np.broadcast_arrays(*plain, y @ ones, y * y @ ones, y @ weighted))

    n, x, xx, y, yy, xy = np.sum(list(source.map(sums)), axis=0)
    spread = np.sqrt(np.maximum((n * xx - x * x) * (n * yy - y * y), 0))
    correlations = np.divide(n * xy - x * y, spread, out=np.zeros_like(spread), where=spread > 0)
    return Supplementary(tuple(compress(names, high > low)), correlations[:, high > low].clip(-1, 1))


def group_summary(scores: Floats, categories: Categories) -> GroupSummary:
    size, groups = len(scores), len(categories.levels)
    # Rows without a group or a score go to one more bin, which is dropped.
    codes = np.where((categories.codes < 0) | np.isnan(scores[0]), groups, categories.codes).astype(np.intp)
    counts = np.bincount(codes, minlength=groups + 1)

    def average(values: Floats, divisors: Ints) -> Floats:
        checkpoint()
        return np.bincount(codes, values, groups + 1) / np.where(divisors > 0, divisors, np.nan)

    means = np.array([average(line, counts) for line in scores])
    centred = [line - mean[codes] for line, mean in zip(scores, means, strict=True)]
    covariances = np.empty((groups + 1, size, size))
    for i, j in combinations_with_replacement(range(size), 2):
        covariances[:, i, j] = covariances[:, j, i] = average(centred[i] * centred[j], counts - 1)
    return GroupSummary(counts[:-1], means.T[:-1], covariances[:-1])
