"""Rows sorted into groups, and sums over each group."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from operator import iadd

import numpy as np

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.core.blocks import map_blocks
from pca_desktop.model.analysis import Analysis
from pca_desktop.table.roles import likeliest_group
from pca_desktop.table.table import Column

FEW_GROUPS = 24  # up to here, a product with indicators is the quickest way to add up each group


@dataclass(frozen=True, eq=False)
class Partition:
    """Only groups that have rows count."""

    names: tuple[str, ...]
    levels: Ints  # each group's code in its column
    codes: Ints  # [source row]: its group, or -1
    sizes: Ints

    @classmethod
    def of(cls, column: Column, rows: Mask) -> Partition:
        categories = column.categories
        shifted = (categories.codes + 1) * rows
        counts = np.bincount(shifted, minlength=len(categories.levels) + 1)
        levels = np.flatnonzero(counts[1:])
        codes = np.full(len(counts), -1)
        codes[levels + 1] = np.arange(len(levels))
        return cls(tuple(categories.levels[levels]), levels, codes[shifted], counts[levels + 1])

    @property
    def count(self) -> int:
        return len(self.names)

    @property
    def row_count(self) -> int:
        return int(self.sizes.sum())

    def reordered(self, order: list[int]) -> Partition:
        new_codes = np.append(np.argsort(order), -1)
        names = tuple(self.names[group] for group in order)
        return Partition(names, self.levels[order], new_codes[self.codes], self.sizes[order])

    def masses(self, weights: Floats | None) -> Floats:
        """Each group's total weight."""
        return np.bincount(self.codes + 1, weights, self.count + 1)[1:].astype(float)

    def sums(self, values_of: Callable[[slice], Floats], width: int, weights: Floats | None = None) -> Floats:
        """[line][group], of the `width` lines that `values_of` gives for each block of source rows."""

        def of_block(rows: slice) -> Floats:
            values, codes = values_of(rows), self.codes[rows]
            if weights is not None:
                values = values * weights[rows]
            if not (inside := codes >= 0).all():
                values, codes = values.compress(inside, axis=1), codes[inside]
            return group_sums(values, codes, self.count)

        return reduce(iadd, map_blocks(of_block, len(self.codes), max(width, min(self.count, FEW_GROUPS))))

    def averages(
        self, values_of: Callable[[slice], Floats], width: int, weights: Floats | None = None
    ) -> tuple[Floats, Floats]:
        """[line][group] means of values that may have gaps, and the weight of the values behind each."""

        def with_counts(rows: slice) -> Floats:
            values = values_of(rows)
            known = ~np.isnan(values)
            return np.vstack([np.where(known, values, 0), known])

        sums, masses = np.split(self.sums(with_counts, 2 * width, weights), 2)
        return ratio(sums, masses), masses


def group_sums(values: Floats, codes: Ints, count: int) -> Floats:
    """[line][group], of [line][row] values."""
    if count <= min(FEW_GROUPS, 2 * len(values)):
        return np.dot(values, (codes == np.arange(count)[:, None]).astype(float).T)
    bins = codes + count * np.arange(len(values))[:, None]
    return np.bincount(bins.ravel(), values.ravel(), count * len(values)).reshape(-1, count).astype(float)


def ratio(above: Floats, below: Floats) -> Floats:
    """NaN where there is nothing to divide by."""
    return above / np.where(below > 0, below, np.nan)


def compared_column(analysis: Analysis, colour_by: str | None = None) -> str | None:
    """The chosen column, or else the group column that gives the colours, or else the likeliest."""
    recipe = analysis.recipe
    if recipe.compared in analysis.columns:
        return recipe.compared
    if colour_by in recipe.groups:
        return colour_by
    if len(recipe.groups) > 1 and (likeliest := likeliest_group(analysis.table)) in recipe.groups:
        return likeliest
    return next(iter(recipe.groups), None)


def shown_column(analysis: Analysis, colour_by: str | None) -> str | None:
    """For the Groups tab and its figure: the segments while they give the colours, or the compared one."""
    segments = analysis.segments.column_name if analysis.segments else None
    return (
        segments if segments and colour_by == segments else compared_column(analysis, colour_by) or segments
    )
