"""What the rules may ask about a table and its numeric columns. Each answer is worked out at most once."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.table.table import Column, Hint, Table
from pca_desktop.table.vocabulary import words_of

ROWS_SAMPLED = 2000
MOST_PLACES = 9
CALENDAR_UNITS = {"年": "year", "月": "month", "日": "day"}


def spread_rows(row_count: int, most: int = ROWS_SAMPLED) -> slice:
    """At most so many rows, evenly spread. An odd step does not fall in with alternating groups."""
    return slice(None, None, -(-row_count // most) | 1)


def correlation(first: Floats, second: Floats) -> float:
    """Over the rows where both have a value; 0 where it is not defined."""
    pairs = np.array([first, second])[:, ~np.isnan(first + second)]
    if pairs.shape[1] < 3:
        return 0
    with np.errstate(all="ignore"):
        return float(np.nan_to_num(np.corrcoef(pairs)[0, 1]))


def mean_of_present(values: Floats) -> Floats:
    """Along the last axis. Unlike `np.nanmean` it can be silenced, where nothing is present."""
    return np.nansum(values, axis=-1) / np.count_nonzero(~np.isnan(values), axis=-1)


def last_places(sample: Floats) -> Floats:
    """For each line, the worth of its last digit, such as 0.01; 0 if it was never rounded."""
    steps = np.zeros(len(sample))
    with np.errstate(all="ignore"):
        for places in range(MOST_PLACES, -1, -1):
            is_rounded = ~(np.abs(sample - sample.round(places)) > 1e-13 * np.abs(sample)).any(axis=1)
            steps[is_rounded] = 10.0**-places
    return steps


@dataclass(frozen=True, eq=False)
class TableEvidence:
    table: Table

    @cached_property
    def has_names(self) -> bool:
        return any(Hint.UNNAMED not in column.hints for column in self.table.columns)

    @cached_property
    def rows_with_numbers(self) -> int:
        if any(column.numbers is not None and not column.missing_count for column in self.table.columns):
            return self.table.row_count
        is_empty = np.ones(self.table.row_count, bool)
        for column in self.table.columns:
            if column.numbers is not None and is_empty.any():
                is_empty &= np.isnan(column.numbers)
        return self.table.row_count - int(is_empty.sum())

    @cached_property
    def label_sets(self) -> Counter[frozenset[str]]:
        """How many columns share each set of value labels."""
        labelled = (column.texts for column in self.table.columns if Hint.LABELLED in column.hints)
        return Counter(frozenset(texts.levels) for texts in labelled if texts)


@dataclass(frozen=True, eq=False)
class ColumnEvidence:
    """A numeric column. `sample` is cheap: rules ask it, or the name, before they ask all `values`."""

    column: Column
    line: Floats
    whole_table: TableEvidence

    @property
    def is_first(self) -> bool:
        return self.column is self.whole_table.table.columns[0]

    @property
    def name(self) -> str:
        """As the file wrote it."""
        return "" if Hint.UNNAMED in self.column.hints else self.column.name

    @cached_property
    def words(self) -> list[str]:
        return words_of(CALENDAR_UNITS.get(self.column.unit, self.name))

    @cached_property
    def values(self) -> Floats:
        return self.line[~np.isnan(self.line)] if self.column.missing_count else self.line

    @cached_property
    def sample(self) -> Floats:
        sample = self.line[spread_rows(len(self.line))]
        return sample[~np.isnan(sample)] if self.column.missing_count else sample

    @cached_property
    def low(self) -> float:
        return float(self.values.min())

    @cached_property
    def high(self) -> float:
        return float(self.values.max())

    @cached_property
    def is_whole(self) -> bool:
        return bool((self.sample == np.rint(self.sample)).all())

    @cached_property
    def level_count(self) -> int:
        return int(np.count_nonzero(np.diff(np.sort(self.values)))) + 1

    @property
    def is_distinct(self) -> bool:
        return self.level_count == len(self.values)

    @cached_property
    def sampled_levels(self) -> Floats:
        return np.unique(self.sample)

    @property
    def is_short_scale(self) -> bool:
        """Whole numbers such as 1 to 5 or 0 to 10, with three steps or more."""
        if not self.is_whole or len(self.sampled_levels) < 3:
            return False
        return bool(self.sampled_levels[0] >= -5 and self.sampled_levels[-1] <= 11)

    @property
    def top(self) -> float:
        """The highest step that a sampled row chose."""
        return float(self.sample.max(initial=0))

    @property
    def is_scored(self) -> bool:
        return Hint.SCORED in self.column.hints

    def correlation_with(self, other: ColumnEvidence) -> float:
        rows = spread_rows(len(self.line))
        return correlation(self.line[rows], other.line[rows])

    def lies_within(self, low: float, high: float) -> bool:
        is_likely = ((self.sample >= low) & (self.sample <= high)).all()
        return bool(is_likely) and low <= self.low and self.high <= high
