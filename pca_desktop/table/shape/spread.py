"""Spread a long or stacked table into one column for each measure."""

from dataclasses import dataclass, replace
from enum import StrEnum

import numpy as np
lazy import pandas as pd

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.messages import Message, UserError
from pca_desktop.table.edit import TableEdit
from pca_desktop.table.editing import free_name, noting, put_columns, take_rows, with_columns
from pca_desktop.table.roles import with_roles
from pca_desktop.table.row_set import RowIds
from pca_desktop.table.table import Annotations, Categories, Column, ColumnKind, Hint, Role, Table

MOST_CELLS = 100_000_000


class Repeats(StrEnum):
    """What becomes of several values for one row and measure."""

    MEAN = "mean"
    SUM = "sum"  # records of what was counted
    APART = "apart"  # the second of each goes into a second row


@dataclass(frozen=True)
class Spread(TableEdit):
    """A row for each combination of `keys`, and a column for each text in `names_from`.

    Several `values_from` are periods or places: each combination then has a row for each of them.
    """

    tag = "spread"
    reshapes = True
    names_from: str
    values_from: tuple[str, ...]
    keys: tuple[str, ...]
    repeats: Repeats = Repeats.MEAN
    period_name: str = "Period"
    units_from: str | None = None  # a measure that is given in several units gets a column for each

    def apply(self, table: Table) -> Table:
        table = with_units_in_names(table, self.names_from, self.units_from)
        measures = table.column(self.names_from).categories
        unnamed = int(np.count_nonzero(measures.codes < 0))
        if unnamed:
            table = take_rows(table, measures.codes >= 0)
            measures = table.column(self.names_from).categories
        rows = combinations([table.column(name).categories.codes for name in self.keys], table.row_count)
        if self.repeats is Repeats.APART:
            rows = combinations([rows, _occurrences(rows, measures.codes)], table.row_count)
        if (rows.max(initial=0) + 1) * len(measures.levels) * len(self.values_from) > MOST_CELLS:
            raise UserError("Spread like this, the table would be too large. Choose fewer keys or measures.")
        used = {self.names_from, *self.values_from}
        others = [column for column in table.columns if column.name not in used]
        of_measures = [c for c in others if c.name not in self.keys and is_fixed_by(c, measures.codes)]
        of_rows = [
            c for c in others if c.name in self.keys or (c not in of_measures and is_fixed_by(c, rows))
        ]

        spread = self._rows(with_columns(table, of_rows), rows)
        features, merged = self._features(table, rows, measures, set(spread.by_name))
        about = take_rows(with_columns(table, of_measures), first_rows(measures.codes))
        spread = replace(spread, annotations=(Annotations([c.name for c in features], about.columns),))
        notes = [Message("spread into a column for each {column}", column=self.names_from)]
        if merged and self.repeats is Repeats.SUM:
            notes.append(Message("{n} {n:cell is|cells are} the sum of several counts", n=merged))
        elif merged:
            notes.append(Message("{n} {n:cell is|cells are} the mean of repeated values", n=merged))
        if self.repeats is Repeats.APART:
            notes.append(Message("repeated values kept in rows of their own, paired in the file's order"))
        if unnamed:
            notes.append(
                Message("{n} {n:row|rows} with no {column} left out", n=unnamed, column=self.names_from)
            )
        if names := [column.name for column in others if column not in (*of_rows, *of_measures)]:
            notes.append(Message("columns that vary within a spread row left out: {names}", names=names))
        return noting(with_roles(put_columns(spread, features)), *notes)

    def _rows(self, described: Table, rows: Ints) -> Table:
        """The new rows, with the columns that describe them."""
        periods = len(self.values_from)
        table = take_rows(described, first_rows(rows).repeat(periods))
        period_codes = np.arange(table.row_count, dtype=np.int32) % periods
        ids = table.row_ids.array(table.row_count) * periods + period_codes
        table = replace(table, row_ids=RowIds((self.tag, self.repeats, self.names_from, *self.keys), ids))
        columns = [_as_key(column) if column.name in self.keys else column for column in table.columns]
        if periods > 1:
            texts = Categories(period_codes, np.array([_period(name) for name in self.values_from], object))
            columns.append(Column.of_texts(free_name(self.period_name, table.by_name), texts, Role.GROUP))
        return with_columns(table, columns)

    def _features(
        self, table: Table, rows: Ints, measures: Categories, taken: set[str]
    ) -> tuple[list[Column], int]:
        """And how many cells are means of differing values, or sums."""
        matrix, slots = table.lines(self.values_from)
        cells = pd.DataFrame(matrix[slots].T).groupby([measures.codes, rows])
        values = cells.sum(min_count=1) if self.repeats is Repeats.SUM else cells.mean()
        merged = 0
        if len(values) < table.row_count:
            are_merged = cells.count() > 1 if self.repeats is Repeats.SUM else cells.max() > cells.min()
            merged = int(are_merged.to_numpy().sum())
        shape = (len(measures.levels), rows.max() + 1, len(slots))
        numbers: Floats = np.full(shape, np.nan)
        numbers[values.index.get_level_values(0), values.index.get_level_values(1)] = values.to_numpy()
        texts = self._texts(table, rows, measures, numbers)
        hints = frozenset({Hint.MEASURED})
        columns = [
            Column(free_name(name, taken), ColumnKind.NUMBER, texts=text, hints=hints).with_numbers(line)
            for name, line, text in zip(measures.levels, numbers.reshape(shape[0], -1), texts, strict=True)
        ]
        return columns, merged

    def _texts(
        self, table: Table, rows: Ints, measures: Categories, numbers: Floats
    ) -> list[Categories | None]:
        """Cells such as `<0.05` keep their text, where no number was given as well."""
        columns = [table.by_name[name] for name in self.values_from]
        are_records = self.repeats is Repeats.SUM
        if not any(column.texts or (are_records and column.missing_count) for column in columns):
            return [None] * len(numbers)
        cells = np.full(numbers.shape, "", object)
        for period, column in enumerate(columns):
            if column.texts:
                cells[measures.codes, rows, period] = column.texts.cells()
        if are_records:  # found but not counted, which a blank would deny
            recorded = cells[measures.codes, rows]
            cells[measures.codes, rows] = np.where(recorded == "", "?", recorded)
        cells[~np.isnan(numbers)] = ""
        return [Categories.of(line) if line.any() else None for line in cells.reshape(len(cells), -1)]

    def label(self) -> Message:
        return Message("a column for each {column}", column=self.names_from)


def with_units_in_names(table: Table, names_from: str, units_from: str | None) -> Table:
    """Lead becomes "Lead (mg/L)" and "Lead (µg/L)", where it comes in both. A blank unit is no other unit."""
    if units_from is None:
        return table
    names = table.column(names_from).categories
    units = table.column(units_from).categories
    pairs = combinations([names.codes, units.codes], table.row_count)
    firsts = first_rows(pairs)
    spelled = list(zip(names.take(firsts).cells(), units.take(firsts).cells(), strict=True))
    units_of: dict[str, dict[str, str]] = {name: {} for name, _ in spelled}
    for name, unit in spelled:
        if name and unit:
            units_of[name].setdefault(unit.casefold(), unit)
    full = (
        f"{name} ({units_of[name].get(unit.casefold(), '?')})" if len(units_of[name]) > 1 else name
        for name, unit in spelled
    )
    return put_columns(
        table, [Column.of_texts(names_from, Categories.of(full).spread_over(pairs), Role.GROUP)]
    )


def _as_key(column: Column) -> Column:
    """A number that tells rows apart is no measurement."""
    if column.numbers is None or column.default_role is not Role.FEATURE:
        return column
    return Column.of_texts(column.name, column.categories, Role.GROUP)


def _period(name: str) -> str:
    return name.partition(" [YR")[0]


def combinations(codes: list[Ints], row_count: int) -> Ints:
    """A number for each row's combination of codes, from 0 in order of appearance."""

    if not codes:
        return np.zeros(row_count, np.intp)
    frame = pd.DataFrame(dict(enumerate(codes)))
    return frame.groupby(list(frame.columns), sort=False).ngroup().to_numpy()


def _occurrences(rows: Ints, measures: Ints) -> Ints:
    return pd.Series(rows).groupby([rows, measures]).cumcount().to_numpy()


def first_rows(codes: Ints) -> Ints:
    """Where each code first stands."""
    first = np.zeros(codes.max(initial=-1) + 1, np.intp)
    first[codes[::-1]] = np.arange(len(codes))[::-1]
    return first


def is_fixed_by(column: Column, codes: Ints) -> bool:
    """Whether rows of the same code always have the same cell in the column."""
    cells = column.categories.codes if column.numbers is None else column.numbers
    return np.array_equal(cells, cells[first_rows(codes)[codes]], equal_nan=True)
