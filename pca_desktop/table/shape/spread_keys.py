"""Which columns tell apart the rows of a long table once it is spread."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pca_desktop.core.arrays import Ints
from pca_desktop.core.progress import checkpoint
from pca_desktop.table.meaning.absences import are_tallies
from pca_desktop.table.roles.evidence import spread_rows
from pca_desktop.table.shape.sample_names import is_period
from pca_desktop.table.shape.spread import Repeats, Spread, combinations, is_fixed_by, with_units_in_names
from pca_desktop.table.shape.value_patterns import sampled_values
from pca_desktop.table.shape.words import INDICATORS, ITEMS, TAXA
from pca_desktop.table.table import Column, Role, Table
from pca_desktop.table.vocabulary import UNIT_HEADINGS, words_of

LEAST_FILLED = 0.25
LEAST_GAIN = 1.02  # in cells, for a column to be worth making a key
FEWEST_ROWS = 3


@dataclass(frozen=True, eq=False)
class Crossing:
    """The measures against some keys."""

    measures: Ints  # for each long row, from 0
    keys: tuple[Column, ...]
    rows: Ints  # the spread row of each long row
    counts: Ints  # how many long rows fall in each cell that has any

    @classmethod
    def of(cls, measures: Ints, keys: tuple[Column, ...], rows: Ints) -> Crossing:
        return cls(measures, keys, rows, np.bincount(combinations([rows, measures], len(rows))))

    def with_key(self, key: Column) -> Crossing:
        checkpoint()
        rows = combinations([self.rows, key.categories.codes], len(self.rows))
        return Crossing.of(self.measures, (*self.keys, key), rows)

    @property
    def row_count(self) -> int:
        return int(self.rows.max()) + 1

    @property
    def filled_share(self) -> float:
        """Of the cells. Rare measures count for little, as they will be left out for being mostly empty."""
        sizes = np.bincount(self.measures).astype(float)
        return len(self.counts) / (self.row_count * sizes.sum() ** 2 / (sizes**2).sum())

    @property
    def is_full_enough(self) -> bool:
        """A running number would give each value a row of its own."""
        return self.filled_share >= LEAST_FILLED and len(self.counts) >= 1.5 * self.row_count


def best_crossing(table: Table, names_from: str, values_from: Sequence[str]) -> Crossing:
    """Add the key that fills the most cells, for as long as one helps and leaves the table fairly full."""
    table = with_units_in_names(table, names_from, _unit_column(table, names_from))
    measures = combinations([table.column(names_from).categories.codes], table.row_count)
    others = (column for column in table.columns if column.name not in (names_from, *values_from))
    candidates = [column for column in others if _may_be_key(column) and not is_fixed_by(column, measures)]
    if TAXA.equal(words_of(names_from)):  # "uncultured" recurs in every family, and tells no samples apart
        candidates = [column for column in candidates if not TAXA.equal(words_of(column.name))]
    best = Crossing.of(measures, (), np.zeros(table.row_count, np.intp))
    while candidates and len(best.counts) < table.row_count:
        trials = [
            trial
            for trial in map(best.with_key, candidates)
            if len(trial.counts) > LEAST_GAIN * len(best.counts) and trial.is_full_enough
        ]
        best = max(trials, key=_merit, default=best)
        candidates = [trial.keys[-1] for trial in trials if trial is not best]
    return best


def _merit(trial: Crossing) -> tuple[float, bool]:
    """A name is a better key than its number."""
    return len(trial.counts) * trial.filled_share, trial.keys[-1].numbers is None


def _may_be_key(column: Column) -> bool:
    """Not a measurement, nor a flag that only some values have."""
    if column.numbers is None:
        return column.missing_count < len(column.categories.codes) / 2
    sample = column.numbers[spread_rows(len(column.numbers))]
    is_whole = bool((sample % 1 == 0).all())
    return not column.missing_count and (is_whole or column.default_role is not Role.FEATURE)


def lists_counts(table: Table, values_from: Sequence[str]) -> bool:
    """Whether the rows are records of how many were found."""
    return are_tallies(sampled_values(table, values_from))


def spread_for(
    table: Table, names_from: str, values_from: Sequence[str], crossing: Crossing | None = None
) -> Spread | None:
    """With the keys that suit best. None if they would give too few rows."""
    crossing = crossing or best_crossing(table, names_from, values_from)
    has_replicates = len(crossing.counts) <= table.row_count / 2
    copies = int(crossing.counts.min()) if has_replicates else 1
    if crossing.row_count * copies * len(values_from) < FEWEST_ROWS:
        return None
    are_counts = lists_counts(table, values_from)
    return Spread(
        names_from,
        tuple(values_from),
        tuple(column.name for column in table.columns if column in crossing.keys),
        Repeats.SUM if are_counts else Repeats.APART if has_replicates else Repeats.MEAN,
        "Period" if is_period(values_from[0]) else "Sample",
        _unit_column(table, names_from),
    )


def _unit_column(table: Table, names_from: str) -> str | None:
    """The values' own: a detection limit may have a column of units too, further right.

    Failing that, what was measured of each item, as FAOSTAT's Element is.
    """
    texts = (column for column in table.columns if column.numbers is None and column.name != names_from)
    varied = {column.name: words_of(column.name) for column in texts if len(column.categories.levels) > 1}
    named = [name for name, heading in varied.items() if UNIT_HEADINGS.occur(heading)]
    if ITEMS.equal(words_of(names_from)):
        named += [name for name, heading in varied.items() if INDICATORS.equal(heading)]
    return next(iter(named), None)
