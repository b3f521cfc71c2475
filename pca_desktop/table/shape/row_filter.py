"""Keep only the rows that have certain values in a column."""

from dataclasses import dataclass

import numpy as np

from pca_desktop.core.arrays import Mask
from pca_desktop.core.messages import Message, UserError
from pca_desktop.table.edit import TableEdit
from pca_desktop.table.editing import noting, take_rows
from pca_desktop.table.table import Column, Table


@dataclass(frozen=True)
class FilterRows(TableEdit):
    """By its texts, where "" stands for an empty cell; or, with no `values`, by a closed range."""

    tag = "filter-rows"
    column: str
    values: tuple[str, ...] = ()
    low: float | None = None
    high: float | None = None
    keeps: bool = True  # False: the rows that match are the ones left out

    def apply(self, table: Table) -> Table:
        kept = self.matches(table.column(self.column)) == self.keeps
        count = int(np.count_nonzero(kept))
        if count < 2:
            raise UserError("This filter leaves fewer than two rows. Choose more values.")
        if table.matrix:
            raise UserError("The rows of a correlation or covariance matrix cannot be filtered.")
        note = Message("{n} {n:row|rows} filtered out: {rule}", n=table.row_count - count, rule=self.label())
        return noting(take_rows(table, kept), note)

    def matches(self, column: Column) -> Mask:
        if self.values:
            wanted = set(self.values)
            texts = column.categories
            return np.array([level in wanted for level in (*texts.levels, "")])[texts.codes]
        if column.numbers is None:
            raise UserError("“{name}” is not numeric, so it cannot be filtered by a range.", name=column.name)
        low = -np.inf if self.low is None else self.low
        high = np.inf if self.high is None else self.high
        return (column.numbers >= low) & (column.numbers <= high)

    def label(self) -> Message:
        if self.keeps:
            return Message("only {column} {condition}", column=self.column, condition=self._condition())
        return Message("without {column} {condition}", column=self.column, condition=self._condition())

    def _condition(self) -> Message:
        if self.values:
            return Message("= {values}", values=[value or Message("empty") for value in self.values])
        if self.low is None or self.high is None:
            is_upper = self.low is None
            return Message("≤ {high}", high=self.high) if is_upper else Message("≥ {low}", low=self.low)
        return Message("from {low} to {high}", low=self.low, high=self.high)

    def for_new_rows(self) -> None:
        return None
