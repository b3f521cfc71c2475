"""Is the table long or stacked, with its measures listed down a column?"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.messages import Message, tr
from pca_desktop.table.edit import Question, TableEdit
from pca_desktop.table.roles.evidence import spread_rows
from pca_desktop.table.shape import words
from pca_desktop.table.shape.sample_names import is_period, share
from pca_desktop.table.shape.spread import Repeats, Spread, combinations, is_fixed_by
from pca_desktop.table.table import Column, ColumnKind, Role, Table
from pca_desktop.table.vocabulary import UNIT_HEADINGS, YEARS, words_of

MOST_COLUMNS = 100
MOST_OTHER_MEASUREMENTS = 4  # such as limits and errors beside the value
LEAST_FILLED = 0.25  # of the spread table's cells
FEWEST_ROWS = 3


def decide_spread(table: Table) -> list[TableEdit]:
    values = _value_columns(table)
    for measures in _measure_columns(table, values)[:3] if values else ():
        if spread := spread_for(table, measures.name, values):
            return [spread, *_question_on_repeats(table, spread)]
    return []


def _value_columns(table: Table) -> list[str]:
    """A run of periods, the only measurement, or the one named Value."""
    if len(table.columns) > MOST_COLUMNS + sum(map(is_period, list(table.slot_by_name)[: 3 * MOST_COLUMNS])):
        return []
    periods = list(filter(is_period, table.slot_by_name))
    measured = [c.name for c in table.columns if c.default_role is Role.FEATURE and c.name not in periods]
    if len(periods) > len(measured):
        return periods
    if len(measured) == 1:
        return measured
    named = [name for name in table.slot_by_name if words.VALUES.end(words_of(name))]
    named.sort(key=lambda name: (name not in measured, "value" not in name.lower()))
    return named[:1] if len(measured) <= 1 + MOST_OTHER_MEASUREMENTS else []


def _measure_columns(table: Table, values: Sequence[str]) -> list[Column]:
    """The columns that may list the measures, likeliest first.

    A table that can be analysed as it stands needs the column's name, or very different scales, to say so.
    """
    has_other_use = sum(column.default_role is Role.FEATURE for column in table.columns) > 1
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
        if has_other_use and not (is_named or has_units):
            continue
        is_subject = words.SAMPLES.occur(name) or column.kind is ColumnKind.DATE
        is_time = YEARS.occur(name)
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
    return Spread(names_from, tuple(values_from), ordered, repeats, tr("Period"))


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
