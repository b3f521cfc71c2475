"""What the rules know of a table's features. Most of it comes from a sample, so size costs no time."""

import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.blocks import map_blocks
from pca_desktop.table.roles.evidence import spread_rows
from pca_desktop.table.table import Column, Table

ROWS_SAMPLED, FEATURES_SAMPLED, WHOLE_ROWS_SAMPLED = 300, 500, 15
LONGEST_STRETCH = 5000
LARGEST_LOG = 40  # of a count or a peak area, in base 2


@dataclass(frozen=True, eq=False)
class Profile:
    table: Table
    features: tuple[str, ...]

    @cached_property
    def names(self) -> tuple[str, ...]:
        """The numeric features."""
        return tuple(filter(self.table.slot_by_name.__contains__, self.features))

    @property
    def width(self) -> int:
        return len(self.names)

    @property
    def has_only_numbers(self) -> bool:
        """Whether it is a table of samples and numeric features, with enough of each to judge."""
        is_numeric = self.width == len(self.features) and self.table.matrix is None
        return is_numeric and self.width >= 3 and self.table.row_count >= 2 and len(self.values) > 0

    @cached_property
    def columns(self) -> list[Column]:
        """The sampled features."""
        return [self.table.by_name[name] for name in self.names[spread_rows(self.width, FEATURES_SAMPLED)]]

    @cached_property
    def sample(self) -> Floats:
        """[sampled feature][sampled row], with NaN at the gaps."""
        rows = spread_rows(self.table.row_count, ROWS_SAMPLED)
        return np.array([column.numbers[rows] for column in self.columns if column.numbers is not None])

    @cached_property
    def whole_rows(self) -> Floats:
        """[feature][row] for a few rows."""
        return self._few_rows(self._lines[1])

    @cached_property
    def middle_stretch(self) -> Floats:
        """[feature][row] for a few rows, and at most some thousands of neighbouring features."""
        start = max(self.width - LONGEST_STRETCH, 0) // 2
        return self._few_rows(self._lines[1][start : start + LONGEST_STRETCH])

    @cached_property
    def values(self) -> Floats:
        """The sample's cells that have a value."""
        return self.sample[~np.isnan(self.sample)]

    @cached_property
    def positive(self) -> Floats:
        return self.values[self.values > 0]

    @cached_property
    def is_whole(self) -> bool:
        return bool((self.values == np.rint(self.values)).all())

    @property
    def zero_share(self) -> float:
        return float(np.mean(self.values == 0))

    @cached_property
    def least(self) -> float:
        """Of every cell and not just the sample's, as one negative value would stop a log."""
        matrix, slots = self._lines

        def lows(rows: slice) -> Floats:
            return np.fmin.reduce(matrix[:, rows], axis=1, initial=np.inf)

        by_line = np.min(list(map_blocks(lows, self.table.row_count, len(matrix))), axis=0)
        return float(by_line[slots].min(initial=np.inf))

    @cached_property
    def decades(self) -> float:
        """How many powers of ten lie between the small and the large positive values."""
        if not len(self.positive):
            return 0.0
        low, high = np.log10(np.quantile(self.positive, [0.01, 0.99]))
        return float(high - low)

    @cached_property
    def looks_logged(self) -> bool:
        """Small fractional numbers without the long upper tail that amounts have."""
        if not len(self.positive) or self.is_whole or np.abs(self.values).max() > LARGEST_LOG:
            return False
        middle, high = np.quantile(self.positive, [0.5, 0.99])
        return bool(high < 8 * middle or np.mean(self.values < 0) > 0.1)

    def share_named(self, pattern: re.Pattern[str]) -> float:
        """The share of the sampled features whose name holds this pattern."""
        return sum(pattern.search(column.name) is not None for column in self.columns) / len(self.columns)

    @cached_property
    def _lines(self) -> tuple[Floats, Ints]:
        return self.table.lines(self.names)

    def _few_rows(self, slots: Ints) -> Floats:
        return self._lines[0][:, spread_rows(self.table.row_count, WHOLE_ROWS_SAMPLED)][slots]
