"""Is the table long or stacked, with its measures listed down a column?"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.messages import Message
from pca_desktop.table.edit import Question, TableEdit, edited
from pca_desktop.table.roles.evidence import spread_rows
from pca_desktop.table.shape import words
from pca_desktop.table.shape.key_columns import decide_fill_down
from pca_desktop.table.shape.sample_names import are_places, is_period, share, some_of
from pca_desktop.table.shape.spread import Repeats, Spread, combinations, is_fixed_by, with_units_in_names
from pca_desktop.table.shape.spread_keys import Crossing, best_crossing, lists_counts, spread_for
from pca_desktop.table.table import Column, ColumnKind, Role, Table
from pca_desktop.table.vocabulary import IDS, RANKS, UNIT_HEADINGS, YEARS, words_of

MOST_COLUMNS = 400
MOST_OTHER_MEASUREMENTS = 8  # such as limits and errors beside the value
MOST_PLAIN_COLUMNS = 8
LONGEST_HEADING = 4  # words; a survey's question may mention a feature


def decide_spread(table: Table) -> list[TableEdit]:
    if len(table.columns) > MOST_COLUMNS:
        return []
    values = _value_columns(table)
    if not values:
        return []
    filling = decide_fill_down(table)
    table = edited(table, filling)
    for listing in _listings(table, values)[:3]:
        name = listing.column.name
        crossing = best_crossing(table, name, values)
        spread = spread_for(table, name, values, crossing)
        is_convincing = (
            crossing.keys if listing.is_announced else _is_plainly_crossed(table, values, crossing)
        )
        if spread and is_convincing and _gains_features(table, values, crossing):
            return [*filling, spread, *_question_on_repeats(table, spread)]
    return []


def _gains_features(table: Table, values: Sequence[str], crossing: Crossing) -> bool:
    """Two series are no reason to give up six measurements, nor are thousands of nearly empty columns."""
    given_up = [name for name in _measurements(table) if name not in values]
    kept = (crossing.rows, crossing.measures)
    given_up = [name for name in given_up if not any(is_fixed_by(table.by_name[name], by) for by in kept)]
    well_filled = np.count_nonzero(np.bincount(crossing.measures) >= crossing.row_count / 2)
    return not given_up or bool(well_filled > len(given_up)) or lists_counts(table, values)


def _is_plainly_crossed(table: Table, values: Sequence[str], crossing: Crossing) -> bool:
    """With no telling name, answers that happen to cross are not enough: the design must be all there is."""
    is_even = (crossing.counts == crossing.counts[0]).mean() > 0.95
    if not crossing.keys or not is_even or crossing.filled_share < 0.7:
        return False
    groups = (c for c in table.columns if c.default_role is Role.GROUP and c.name not in values)
    loose = (c for c in groups if not is_fixed_by(c, crossing.rows) and not is_fixed_by(c, crossing.measures))
    return all(column.missing_count > table.row_count / 2 for column in loose)


def _measurements(table: Table) -> list[str]:
    """The numeric columns that a PCA of the table as it stands would use, apart from years."""

    def holds_years(column: Column) -> bool:
        sample = column.numbers[spread_rows(table.row_count)]  # type: ignore[index]
        return bool(((sample >= 1900) & (sample <= 2100) & (sample % 1 == 0)).all())

    numeric = (column for column in table.columns if column.numbers is not None)
    return [c.name for c in numeric if c.default_role is Role.FEATURE and not holds_years(c)]


def _value_columns(table: Table) -> list[str]:
    """A run of periods or places, the only measurement, or the one named Value."""
    measured = _measurements(table)
    periods = list(filter(is_period, table.slot_by_name))
    if len(periods) > len(set(measured).difference(periods)):
        return periods
    if len(measured) == 1 or are_places(measured):
        return measured
    named = [name for name in table.slot_by_name if _is_named_as_values(words_of(name))]
    is_gappy = {name: table.by_name[name].missing_count > table.row_count / 4 for name in named}
    named.sort(key=lambda name: (name not in measured, "value" not in name.lower(), is_gappy[name]))
    others = [name for name in measured if not words.ANNOTATIONS.occur(words_of(name))]
    return named[:1] if len(others) <= 1 + MOST_OTHER_MEASUREMENTS else []


def _is_named_as_values(heading: list[str]) -> bool:
    return words.VALUES.end([word for word in heading if word not in ("numeric", "num")])


@dataclass(frozen=True, eq=False)
class Listing:
    """A column that may list the measures."""

    column: Column
    scale_share: float  # of the values' variation in size that lies between its levels
    values: Sequence[str]
    has_other_use: bool  # the table could be analysed as it stands

    @cached_property
    def levels(self) -> list[str]:
        return list(some_of(self.column.categories.levels.tolist()))

    @cached_property
    def is_announced(self) -> bool:
        """By its heading, by units in its cells, or by places across the top."""
        heading = words_of(self.column.name)
        terms = (words.INDICATORS, words.MOLECULES, *(() if self.has_other_use else (words.ITEMS,)))
        is_named = len(heading) <= LONGEST_HEADING and any(each.occur(heading) for each in terms)
        is_across_places = are_places(self.values) and self.scale_share > 0.5 and not self.lists_times
        return is_named or is_across_places or share(words.UNIT_IN_NAME.search, self.levels) > 0.5

    @property
    def lists_times(self) -> bool:
        return YEARS.occur(words_of(self.column.name)) or is_period(self.levels[0])

    @property
    def merit(self) -> tuple[float, ...]:
        heading = words_of(self.column.name)
        is_named_as_samples = words.SAMPLES.occur(heading) or (IDS.end(heading) and not self.is_announced)
        lists_samples = is_named_as_samples or are_places(self.levels) or self.column.kind is ColumnKind.DATE
        length = sum(map(len, self.levels)) / len(self.levels)  # a name reads better than its code
        own_scales = round(self.scale_share, 2) if self.is_announced or self.scale_share > 0.85 else 0
        # Failing all else, more rows than columns, but more than two columns.
        count = len(self.column.categories.levels)
        return (
            self.is_announced,
            not lists_samples,
            not self.lists_times,
            count > 2,
            own_scales,
            -count,
            length,
        )


def _listings(table: Table, values: Sequence[str]) -> list[Listing]:
    """Likeliest first. One must be announced, unless the table is narrow and of no use as it stands."""
    has_other_use = sum(not RANKS.end(words_of(name)) for name in _measurements(table)) > 1
    are_records = lists_counts(table, values)  # of species found, whatever else is listed
    needs_announcing = has_other_use or len(table.columns) > MOST_PLAIN_COLUMNS
    rows = spread_rows(table.row_count)
    matrix, slots = table.lines(values)
    sizes = np.log10(np.fmax.reduce(np.abs(matrix[slots, rows]), axis=0) + 1e-3)

    def may_list(column: Column) -> bool:
        if column.numbers is not None and (has_other_use or column.name in values):
            return False
        if UNIT_HEADINGS.occur(words_of(column.name)) or column.missing_count > table.row_count / 5:
            return False
        return 2 <= len(column.categories.levels) <= table.row_count / 2

    listings = [
        Listing(
            column,
            _share_between(sizes, column.categories.codes[rows]),
            values,
            has_other_use and not are_records,
        )
        for column in filter(may_list, table.columns)
    ]
    allowed = (listing for listing in listings if listing.is_announced or not needs_announcing)
    return sorted(allowed, key=lambda listing: listing.merit, reverse=True)


def _share_between(sizes: Floats, codes: Ints) -> float:
    """How much of the variation in size lies between the codes."""
    known = ~np.isnan(sizes) & (codes >= 0)
    if not known.any() or not sizes[known].var():
        return 0
    counts = np.bincount(codes[known])
    means = np.bincount(codes[known], sizes[known]) / np.maximum(counts, 1)
    return float(means[codes[known]].var() / sizes[known].var())


def _question_on_repeats(table: Table, spread: Spread) -> list[TableEdit]:
    table = with_units_in_names(table, spread.names_from, spread.units_from)
    codes = [table.by_name[name].categories.codes for name in (spread.names_from, *spread.keys)]
    cells = combinations(codes, table.row_count)
    named = np.where(codes[0] >= 0, cells, cells.max() + 1 + np.arange(len(cells)))
    if spread.repeats is Repeats.SUM:
        text = Message("Some counts are repeated, and were added up. Average them instead?")
        are_repeated = len(np.unique(named)) < len(named)
        return [Question(text, (replace(spread, repeats=Repeats.MEAN),), (spread,))] if are_repeated else []
    if all(is_fixed_by(table.by_name[name], named) for name in spread.values_from):
        return []
    if spread.repeats is Repeats.MEAN:
        text = Message("Some values are repeated, and were averaged. Keep them in rows of their own instead?")
        return [Question(text, (replace(spread, repeats=Repeats.APART),), (spread,))]
    text = Message("Values are repeated, and were kept in rows of their own. Average them instead?")
    return [Question(text, (replace(spread, repeats=Repeats.MEAN),), (spread,))]
