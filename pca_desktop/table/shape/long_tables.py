"""Is the table long or stacked, with its measures listed down a column?"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.messages import Message, tr
from pca_desktop.table.edit import Question, TableEdit, edited
from pca_desktop.table.roles.evidence import spread_rows
from pca_desktop.table.shape import words
from pca_desktop.table.shape.key_columns import decide_fill_down
from pca_desktop.table.shape.sample_names import are_places, is_period, share
from pca_desktop.table.shape.spread import Repeats, Spread, combinations, is_fixed_by
from pca_desktop.table.table import Column, ColumnKind, Role, Table
from pca_desktop.table.vocabulary import UNIT_HEADINGS, YEARS, words_of

MOST_COLUMNS = 400
MOST_OTHER_MEASUREMENTS = 4  # such as limits and errors beside the value
LEAST_FILLED = 0.25  # of the spread table's cells
FEWEST_ROWS = 3


def decide_spread(table: Table) -> list[TableEdit]:
    if len(table.columns) > MOST_COLUMNS:
        return []
    values = _value_columns(table)
    if not values:
        return []
    filling = decide_fill_down(table)
    table = edited(table, filling)
    for measures in _measure_columns(table, values)[:3]:
        if spread := spread_for(table, measures.name, values):
            return [*filling, spread, *_question_on_repeats(table, spread)]
    return []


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
    named = [name for name in table.slot_by_name if words.VALUES.end(words_of(name))]
    named.sort(key=lambda name: (name not in measured, "value" not in name.lower()))
    others = [name for name in measured if not words.ANNOTATIONS.occur(words_of(name))]
    return named[:1] if len(others) <= 1 + MOST_OTHER_MEASUREMENTS else []


def _measure_columns(table: Table, values: Sequence[str]) -> list[Column]:
    """The columns that may list the measures, likeliest first.

    A table that can be analysed as it stands needs the column's name, or very different scales, to say so.
    """
    has_other_use = len(_measurements(table)) > 1
    rows = spread_rows(table.row_count)
    matrix, slots = table.lines(values)
    sizes = np.log10(np.fmax.reduce(np.abs(matrix[slots, rows]), axis=0) + 1e-3)
    merits = {}
    for column in table.columns:
        name = words_of(column.name)
        is_named = words.INDICATORS.occur(name) or words.MOLECULES.occur(name)
        may_list = column.numbers is None or (not has_other_use and column.name not in values)
        if not may_list or UNIT_HEADINGS.occur(name) or column.missing_count > table.row_count / 5:
            continue
        levels = column.categories.levels
        if not 2 <= len(levels) <= table.row_count / 2:
            continue
        scale_share = _share_between(sizes, column.categories.codes[rows])
        has_units = share(words.UNIT_IN_NAME.search, levels.tolist()) > 0.5
        is_item = words.ITEMS.occur(name) and len(values) == 1 and not has_other_use
        are_across_places = are_places(values) and scale_share > 0.5 and not is_period(levels[0])
        if has_other_use and not (is_named or has_units or are_across_places):
            continue
        is_subject = (
            words.SAMPLES.occur(name) or are_places(levels.tolist()) or column.kind is ColumnKind.DATE
        )
        is_time = YEARS.occur(name) or is_period(levels[0])
        length = np.mean([len(level) for level in levels[:100]])  # a name reads better than its code
        merits[column] = (
            is_named or has_units or is_item,
            not is_subject,
            not is_time,
            round(scale_share, 2),
            length,
        )
    return sorted(merits, key=merits.__getitem__, reverse=True)


def _share_between(sizes: Floats, codes: Ints) -> float:
    """How much of the variation in size lies between the codes."""
    known = ~np.isnan(sizes) & (codes >= 0)
    if not known.any() or not sizes[known].var():
        return 0
    counts = np.bincount(codes[known])
    means = np.bincount(codes[known], sizes[known]) / np.maximum(counts, 1)
    return float(means[codes[known]].var() / sizes[known].var())


def spread_for(table: Table, names_from: str, values_from: Sequence[str]) -> Spread | None:
    """With the fewest keys that tell the rows apart. None if the result would be tiny or mostly empty."""
    measures = table.column(names_from).categories
    codes = measures.codes + 1
    used = {names_from, *values_from}
    candidates = [
        c for c in table.columns if c.name not in used and _may_be_key(c) and not is_fixed_by(c, codes)
    ]
    keys: list[str] = []
    rows = np.zeros(table.row_count, np.intp)
    cell_count = len(measures.levels)
    while candidates and cell_count < table.row_count:
        trials = {}
        for column in candidates:
            finer = combinations([rows, column.categories.codes], table.row_count)
            cells = int(combinations([finer, codes], table.row_count).max()) + 1
            filled = cells / ((finer.max() + 1) * len(measures.levels))
            if cells > cell_count * 1.02 and filled >= LEAST_FILLED:
                trials[column] = (cells * filled, column.numbers is None, cells, finer)
        if not trials:
            break
        best = max(trials, key=lambda column: trials[column][:2])
        keys.append(best.name)
        *_, cell_count, rows = trials[best]
        candidates = [column for column in trials if column is not best]
    if not keys or (rows.max() + 1) * len(values_from) < FEWEST_ROWS:
        return None
    repeats = Repeats.APART if cell_count <= table.row_count / 2 else Repeats.MEAN
    ordered = tuple(name for name in table.by_name if name in keys)
    across = tr("Period") if is_period(values_from[0]) else tr("Sample")
    return Spread(names_from, tuple(values_from), ordered, repeats, across)


def _may_be_key(column: Column) -> bool:
    """Not a measurement, nor a flag that only some values have."""
    if column.numbers is None:
        return column.missing_count < len(column.categories.codes) / 2
    sample = column.numbers[spread_rows(len(column.numbers))]
    return not column.missing_count and (
        column.default_role is not Role.FEATURE or bool((sample % 1 == 0).all())
    )


def _question_on_repeats(table: Table, spread: Spread) -> list[TableEdit]:
    codes = [table.by_name[name].categories.codes for name in (spread.names_from, *spread.keys)]
    cells = combinations(codes, table.row_count)
    named = np.where(codes[0] >= 0, cells, cells.max() + 1 + np.arange(len(cells)))
    if all(is_fixed_by(table.by_name[name], named) for name in spread.values_from):
        return []
    if spread.repeats is Repeats.MEAN:
        text = Message("Some values are repeated, and were averaged. Keep them in rows of their own instead?")
        return [Question(text, (replace(spread, repeats=Repeats.APART),), (spread,))]
    text = Message("Values are repeated, and were kept in rows of their own. Average them instead?")
    return [Question(text, (replace(spread, repeats=Repeats.MEAN),), (spread,))]
