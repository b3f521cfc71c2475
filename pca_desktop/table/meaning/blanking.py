"""The edit that reads some numbers as missing."""

from dataclasses import dataclass, replace

import numpy as np

from pca_desktop.core.arrays import Ints
from pca_desktop.core.messages import Message, UserError
from pca_desktop.core.progress import checkpoint
from pca_desktop.table.edit import TableEdit
from pca_desktop.table.editing import noting, put_columns
from pca_desktop.table.roles import with_roles_revised
from pca_desktop.table.table import Categories, Column, Table


@dataclass(frozen=True)
class Code:
    value: float
    columns: tuple[str, ...]  # also those where only later rows may hold it

    @property
    def text(self) -> str:
        return f"{self.value:.12g}"


@dataclass(frozen=True)
class MissingCodes(TableEdit):
    """The cells become missing, and still show their code."""

    tag = "missing-codes"
    codes: tuple[Code, ...]

    def apply(self, table: Table) -> Table:
        if not any(name in table.slot_by_name for code in self.codes for name in code.columns):
            raise UserError("The columns that held codes for “missing” are gone.")
        changed: dict[str, Column] = {}
        notes = []
        for code in self.codes:
            counts = {}
            for name in filter(table.slot_by_name.__contains__, code.columns):
                checkpoint()
                column = changed.get(name, table.by_name[name])
                if len(rows := np.flatnonzero(column.numbers == code.value)):
                    changed[name] = _blanked(column, rows, code.text)
                    counts[name] = len(rows)
            if counts:
                facts = {"code": code.text, "n": sum(counts.values()), "columns": list(counts)}
                notes.append(Message("{code} read as missing in {n} {n:cell|cells} of {columns}", **facts))
        return noting(with_roles_revised(put_columns(table, changed.values())), *notes)

    def label(self) -> Message:
        return Message("{codes} read as missing", codes=[code.text for code in self.codes])


def _blanked(column: Column, rows: Ints, text: str) -> Column:
    assert column.numbers is not None
    numbers = column.numbers.copy()
    numbers[rows] = np.nan
    codes: Ints = column.texts.codes.astype(np.int32) if column.texts else np.full(len(numbers), -1, np.int8)
    levels = column.texts.levels if column.texts else np.empty(0, object)
    codes[rows[codes[rows] < 0]] = len(levels)  # a labelled code keeps its label
    return replace(column, texts=Categories(codes, np.append(levels, text))).with_numbers(numbers)
