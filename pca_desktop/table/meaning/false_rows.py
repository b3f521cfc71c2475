"""The edit that leaves out rows that are not samples."""

from dataclasses import dataclass, field
from enum import StrEnum

import numpy as np

from pca_desktop.core.arrays import Ints, Mask
from pca_desktop.core.messages import Message, UserError
from pca_desktop.core.text import one_line
from pca_desktop.table.edit import TableEdit
from pca_desktop.table.editing import noting, take_rows
from pca_desktop.table.roles import reasons, with_roles_revised
from pca_desktop.table.row_set import RowSet
from pca_desktop.table.table import Column, ColumnKind, Role, Table

MOST_NAMED = 1000


class RowKind(StrEnum):
    TOTAL = "total"
    AGGREGATE = "aggregate"  # a place that takes in other places of the table
    HEADER = "header"


@dataclass(frozen=True)
class LeaveOutRows(TableEdit):
    """The rows that have one of the `labels` in `column`, also next year's, and these further `rows`."""

    tag = "leave-out-rows"
    kind: RowKind
    column: str | None = None
    labels: tuple[str, ...] = ()
    rows: RowSet = field(default_factory=RowSet)

    @classmethod
    def of(cls, kind: RowKind, table: Table, rows: Ints, column: Column | None = None) -> LeaveOutRows:
        """Holds a row by its label if no sample has the same one."""
        mask = np.zeros(table.row_count, bool)
        mask[rows] = True
        column = column or _naming_column(table, rows)
        if column is None or column.texts is None:
            return cls(kind, rows=table.ids_of(mask))
        codes = column.texts.codes
        own = np.setdiff1d(codes[rows], [-1, *np.unique(codes[np.isin(codes, codes[rows]) & ~mask])])
        labels = tuple(column.texts.levels[own])
        return cls(kind, column.name, labels, table.ids_of(mask & ~np.isin(codes, own)))

    def mask(self, table: Table) -> Mask:
        mask = table.mask_of(self.rows)
        column = table.by_name.get(self.column or "")
        if column is None or column.texts is None:
            return mask
        is_listed = np.fromiter(map(set(self.labels).__contains__, column.texts.levels), bool)
        return mask | np.append(is_listed, False)[column.texts.codes]

    def apply(self, table: Table) -> Table:
        mask = self.mask(table)
        if not mask.any():
            return table
        if mask.all():
            raise UserError("Leaving out the rows that are not samples would leave none.")
        rows = np.flatnonzero(mask)
        column = table.by_name.get(self.column or "")
        named = ((row, column.text(row) if column else "") for row in rows[:MOST_NAMED].tolist())
        names = dict.fromkeys(
            one_line(name, 60) or Message("row {row:d}", row=row + 1) for row, name in named
        )
        note = Message("{phrase}: {names}", phrase=self._phrase(len(rows)), names=list(names))
        return noting(with_roles_revised(take_rows(table, ~mask)), note)

    def label(self) -> Message:
        return Message("rows that are not samples left out")

    def phrases(self, edited: Table) -> tuple[Message, ...]:
        assert edited.step
        count = edited.step[0].row_count - edited.row_count
        return (self._phrase(count),) if count else ()

    def _phrase(self, count: int) -> Message:
        if self.kind is RowKind.HEADER:
            return Message("{n} further header {n:row|rows} left out", n=count)
        if self.kind is RowKind.AGGREGATE:
            return Message("{n} aggregate {n:row|rows} left out", n=count)
        return Message("{n} total or summary {n:row|rows} left out", n=count)


def _naming_column(table: Table, rows: Ints) -> Column | None:
    """The column whose text best tells these rows from the others. "Total" may stand under numbered IDs."""

    def merit(column: Column) -> tuple[int, bool, bool]:
        assert column.texts
        codes = column.texts.codes
        is_shared = np.isin(codes, codes[rows]).sum() > len(rows)
        return int((codes[rows] >= 0).sum()), not is_shared, column.default_role is Role.LABEL

    first = (column for column in table.columns[:20] if column.texts and column.reason != reasons.CONTACT)
    worded = [
        c for c in first if c.texts and c.kind is not ColumnKind.DATE and (c.texts.codes[rows] >= 0).any()
    ]
    return max(worded, key=merit, default=None)
