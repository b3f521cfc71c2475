"""Counts of what was found, where a blank says that none was."""

from dataclasses import dataclass

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import Message, UserError
from pca_desktop.table.edit import TableEdit
from pca_desktop.table.editing import noting, put_columns
from pca_desktop.table.roles import reasons, with_roles_revised
from pca_desktop.table.roles.evidence import spread_rows
from pca_desktop.table.table import Column, Role, Table

FEWEST_COLUMNS, MOST_COLUMNS = 8, 5000
FEWEST_COUNTS = 30
TOP_OF_A_SCALE = 11
LEAST_BLANK = 0.4


@dataclass(frozen=True)
class BlanksAsZero(TableEdit):
    tag = "blanks-as-zero"
    columns: tuple[str, ...]

    def apply(self, table: Table) -> Table:
        present = [table.by_name[name] for name in self.columns if name in table.slot_by_name]
        if not present:
            raise UserError("The columns whose blanks were read as 0 are gone.")
        filled = [_filled(column) for column in present]
        count = sum(old.missing_count - new.missing_count for old, new in zip(present, filled, strict=True))
        note = Message("{n} blank {n:cell|cells} among counts read as 0: none was found", n=count)
        return noting(with_roles_revised(put_columns(table, filled)), note)

    def label(self) -> Message:
        return Message("blank counts read as 0")


def _filled(column: Column) -> Column:
    """A cell that says "lost" stays missing."""
    assert column.numbers is not None
    is_blank = np.isnan(column.numbers) & (column.texts.codes < 0 if column.texts else True)
    return column.with_numbers(np.where(is_blank, 0, column.numbers))


def are_tallies(values: Floats) -> bool:
    """Whole numbers with hardly a zero, commonest at 1, and with a long tail, which ratings lack."""
    values = values[~np.isnan(values)]
    if len(values) < FEWEST_COUNTS or values.min() < 0 or (values % 1).any():
        return False
    zeros, ones, twos, threes = (int(np.count_nonzero(values == count)) for count in range(4))
    has_tail = len(np.unique(values[values > TOP_OF_A_SCALE])) >= 5
    return bool(has_tail and ones > max(50 * zeros, twos, threes, len(values) / 10) and twos > 0)


def find_absences(table: Table) -> BlanksAsZero | None:
    if not FEWEST_COLUMNS <= len(table.slot_by_name) <= MOST_COLUMNS:
        return None
    numeric = (table.by_name[name] for name in table.slot_by_name)
    usable = [c for c in numeric if c.default_role is Role.FEATURE or c.reason == reasons.MOSTLY_EMPTY]
    rows = spread_rows(table.row_count)
    gappy = [
        c for c in usable if c.missing_count and c.numbers is not None and not (c.numbers[rows] % 1 > 0).any()
    ]
    blank_count = sum(column.missing_count for column in gappy)
    if len(gappy) < FEWEST_COLUMNS or blank_count < LEAST_BLANK * table.row_count * len(usable):
        return None
    lines = np.array([column.numbers[rows] for column in gappy if column.numbers is not None])
    # In a questionnaire, a few ages and incomes would make the tail of many ticks and ratings.
    has_tails = np.mean(np.fmax.reduce(lines, axis=1) > TOP_OF_A_SCALE) > 0.15
    return BlanksAsZero(tuple(c.name for c in gappy)) if has_tails and are_tallies(lines) else None
