"""A read-only table, and the record of where it came from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from pca_desktop.core.arrays import Floats, Ints, Texts
from pca_desktop.core.messages import Message, UserError

if TYPE_CHECKING:
    from pca_desktop.table.edit import TableEdit


class ColumnKind(StrEnum):
    NUMBER = "number"
    TEXT = "text"
    DATE = "date"


class Role(StrEnum):
    FEATURE = "feature"
    GROUP = "group"
    LABEL = "label"
    IGNORED = "ignored"


@dataclass(frozen=True, eq=False)
class Categories:
    """Cells as text: row i reads `levels[codes[i]]`, or has no text where its code is -1."""

    codes: Ints
    levels: Texts


@dataclass(frozen=True, eq=False)
class Column:
    """A NUMBER column has `numbers`, NaN where missing; the other kinds have `texts`.

    A NUMBER column also has `texts` for the cells that must not be shown as their number:
    `<0.05`, `00417`, or the label of a coded value.
    """

    name: str
    kind: ColumnKind
    numbers: Floats | None = None
    texts: Categories | None = None
    missing_count: int = 0
    default_role: Role = Role.FEATURE
    reason: Message | None = None  # why it is not a feature by default
    unit: str = ""  # as the cells wrote it, such as "mg/L" or "%"

    def text(self, row: int) -> str:
        if self.texts is not None and (code := self.texts.codes[row]) >= 0:
            return self.texts.levels[code]
        if self.numbers is None or np.isnan(self.numbers[row]):
            return ""
        return f"{self.numbers[row]:.15g}"

    @cached_property
    def categories(self) -> Categories:
        """The column read as groups. Numeric codes come in rising order, under their labels if any."""
        if self.numbers is None:
            assert self.texts is not None
            return self.texts
        present = np.flatnonzero(~np.isnan(self.numbers))
        _, first, inverse = np.unique(self.numbers[present], return_index=True, return_inverse=True)
        codes = np.full(len(self.numbers), -1, np.int32)
        codes[present] = inverse
        return Categories(codes, np.array([self.text(row) for row in present[first]], object))


@dataclass(frozen=True)
class ImportChoices:
    """How to read a file. None leaves the choice to the reader. Rows count from 1, as in a spreadsheet."""

    sheet: str | None = None
    encoding: str | None = None
    separator: str | None = None
    decimal: str | None = None
    header_row: int | None = None  # 0: there is no header
    last_row: int | None = None
    transpose: bool = False
    include_hidden: bool = False  # a workbook's hidden columns and rows


@dataclass(frozen=True)
class Origin:
    name: str = ""
    path: Path | None = None  # None for pasted cells
    asked: ImportChoices = field(default_factory=ImportChoices)
    decided: ImportChoices = field(default_factory=ImportChoices)  # None where a choice does not apply
    notes: tuple[Message, ...] = ()  # short phrases: all that was guessed or left out


@dataclass(frozen=True, eq=False)
class Table:
    """Uniquely named columns. Each NUMBER column's `numbers` is a view of one line of `numbers`, in order."""

    columns: tuple[Column, ...]
    numbers: Floats  # float64, [numeric column][row], each line contiguous
    origin: Origin = field(default_factory=Origin)
    step: "tuple[Table, TableEdit] | None" = None  # what it was made from; None for the source

    def __post_init__(self) -> None:
        self.numbers.flags.writeable = False

    @classmethod
    def of_numbers(cls, names: Sequence[str], numbers: Floats) -> "Table":
        numbers = np.array(numbers, np.float64, order="C")
        gaps = np.isnan(numbers).sum(axis=1).tolist()
        lines = zip(names, numbers, gaps, strict=True)
        return cls(
            tuple(Column(name, ColumnKind.NUMBER, line, None, gap) for name, line, gap in lines), numbers
        )

    @property
    def row_count(self) -> int:
        return self.numbers.shape[1]

    @property
    def source(self) -> "Table":
        """The table as it was read."""
        return self.step[0].source if self.step else self

    @property
    def edits(self) -> "tuple[TableEdit, ...]":
        """What leads from the source to this table."""
        return (*self.step[0].edits, self.step[1]) if self.step else ()

    @cached_property
    def by_name(self) -> Mapping[str, Column]:
        return {column.name: column for column in self.columns}

    @cached_property
    def slot_by_name(self) -> Mapping[str, int]:
        """Which line of `numbers` holds each numeric column."""
        numeric = (column.name for column in self.columns if column.numbers is not None)
        return {name: slot for slot, name in enumerate(numeric)}

    @cached_property
    def missing_counts(self) -> Ints:
        """For each line of `numbers`."""
        return np.array([self.by_name[name].missing_count for name in self.slot_by_name], np.int64)

    def column(self, name: str) -> Column:
        if name not in self.by_name:
            raise UserError("The table has no column named “{name}”.", name=name)
        return self.by_name[name]

    def lines(self, names: Sequence[str]) -> tuple[Floats, Ints]:
        """A read-only matrix that holds these numeric columns, and the line of each in it."""
        return self.numbers, self.slots(names)

    def slots(self, names: Sequence[str]) -> Ints:
        try:
            return np.fromiter(map(self.slot_by_name.__getitem__, names), np.intp, len(names))
        except KeyError as error:
            name = self.column(error.args[0]).name
            raise UserError("“{name}” is not numeric, so it cannot be a feature.", name=name) from None
