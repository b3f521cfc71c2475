"""A read-only table, and the record of where it came from."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from pca_desktop.core.arrays import Floats, Ints, Mask, Texts
from pca_desktop.core.messages import Message, UserError
from pca_desktop.table.row_set import RowIds, RowSet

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


class Hint(StrEnum):
    """What a file says of a column, beyond its cells."""

    UNNAMED = "unnamed"  # its header cell was blank, or there was no header
    SET_APART = "set-apart"  # an empty column stood before it
    DATE = "date"  # its numbers count days or periods
    INDEX = "index"  # a data frame's index
    DIGITS = "digits"  # written as codes are: with leading zeros, or too long for a float
    LABELLED = "labelled"  # its texts are the labels of its values
    ORDINAL = "ordinal"
    NOMINAL = "nominal"
    MEASURED = "measured"  # made by turning or spreading, so it is no ID or code, whatever its name
    SCORED = "scored"  # its numbers are the scores of its words


@dataclass(frozen=True, eq=False)
class Categories:
    """Cells as text: row i reads `levels[codes[i]]`, or has no text where its code is -1."""

    codes: Ints
    levels: Texts

    @classmethod
    def of(cls, texts: Iterable[str]) -> Categories:
        """With the levels in order of appearance. An empty text is no text."""
        known = {"": -1}
        codes = np.fromiter((known.setdefault(text, len(known) - 1) for text in texts), np.int32)
        return cls(codes, np.array(list(known)[1:], object))

    def take(self, rows: Ints | Mask | slice) -> Categories:
        """These rows, with only the levels that they use."""
        codes = self.codes[rows]
        used = np.zeros(len(self.levels) + 1, bool)
        used[codes] = True
        used[-1] = False
        new_code = np.where(used, np.cumsum(used, dtype=np.int32) - 1, -1)
        return Categories(new_code[codes], self.levels[used[:-1]])

    def spread_over(self, rows: Ints) -> Categories:
        """Row i gets the text of row `rows[i]`, or none for -1."""
        return Categories(np.append(self.codes, np.int32(-1))[rows], self.levels)

    def cells(self) -> Texts:
        """Each row's text, empty where it has none."""
        return np.append(self.levels, "")[self.codes]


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
    hints: frozenset[Hint] = frozenset()

    @classmethod
    def of_texts(cls, name: str, texts: Categories, role: Role, reason: Message | None = None) -> Column:
        missing = int(np.count_nonzero(texts.codes < 0))
        return cls(name, ColumnKind.TEXT, None, texts, missing, role, reason or Message("text"))

    @classmethod
    def many(cls, names: Sequence[str], lines: Floats, others: Iterable[Mapping[str, Any]]) -> list[Column]:
        """NUMBER columns, each with these other fields. A frozen dataclass's own init is far slower."""
        gaps = np.isnan(lines).sum(axis=1).tolist()
        kind = ColumnKind.NUMBER
        columns = []
        for name, line, missing, other in zip(names, lines, gaps, others, strict=True):
            column = object.__new__(cls)  # a field that is not set reads its default from the class
            vars(column).update(other, name=name, kind=kind, numbers=line, missing_count=missing)
            columns.append(column)
        return columns

    def with_numbers(self, numbers: Floats) -> Column:
        """As a NUMBER column that holds these, and still its texts and role."""
        numbers.flags.writeable = False
        missing = int(np.count_nonzero(np.isnan(numbers)))
        return replace(self, kind=ColumnKind.NUMBER, numbers=numbers, missing_count=missing)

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
        return Categories(codes, np.array([self.text(row) for row in present[first].tolist()], object))


@dataclass(frozen=True)
class ImportChoices:
    """How to read a file. None leaves the choice to the reader. Rows count from 1, as in a spreadsheet."""

    sheet: str | None = None
    encoding: str | None = None
    separator: str | None = None
    decimal: str | None = None
    header_row: int | None = None  # 0: there is no header
    last_row: int | None = None
    transpose: bool | None = None
    include_hidden: bool = False  # a workbook's hidden columns and rows


@dataclass(frozen=True)
class HeaderRow:
    """A row of the header other than that of the names, such as units, questions or groups."""

    cells: tuple[str, ...]  # one for each column of the source table
    is_above: bool = False  # the row of names


@dataclass(frozen=True)
class Origin:
    name: str = ""
    path: Path | None = None  # None for pasted cells
    asked: ImportChoices = field(default_factory=ImportChoices)
    decided: ImportChoices = field(default_factory=ImportChoices)  # None where a choice does not apply
    notes: tuple[Message, ...] = ()  # short phrases: all that was guessed or left out
    header_rows: tuple[HeaderRow, ...] = ()
    bookmark: str = ""  # only inside a project file: the key to the full path in its author's own settings


@dataclass(frozen=True, eq=False)
class Annotations:
    """What is known about some features, such as m/z or a question's text: a row for each feature."""

    features: Sequence[str]
    columns: tuple[Column, ...]

    @cached_property
    def row_by_feature(self) -> Mapping[str, int]:
        return dict(zip(self.features, range(len(self.features)), strict=True))


@dataclass(frozen=True)
class MatrixInput:
    """The table is a full correlation or covariance matrix: row i belongs to numeric column i."""

    observations: int | None = None


@dataclass(frozen=True, eq=False)
class Table:
    """Uniquely named columns.

    As read, each NUMBER column's `numbers` is a view of one line of `numbers`, in order. An edit may add or
    replace a column without copying that matrix, so ask `lines` for the numbers of several columns.
    """

    columns: tuple[Column, ...]
    numbers: Floats  # float64, [line][row], each line contiguous
    origin: Origin = field(default_factory=Origin)
    step: tuple[Table, TableEdit] | None = None  # what it was made from; None for the source
    row_ids: RowIds = field(default_factory=RowIds)
    # Of each numeric column, unless they are simply in order. Slots past `numbers` are columns held apart.
    column_slots: Sequence[int] | None = None
    annotations: tuple[Annotations, ...] = ()
    short_names: Mapping[str, str] = field(default_factory=dict)  # for display only
    matrix: MatrixInput | None = None

    def __post_init__(self) -> None:
        self.numbers.flags.writeable = False

    @classmethod
    def of_numbers(cls, names: Sequence[str], numbers: Floats) -> Table:
        numbers = np.array(numbers, np.float64, order="C")
        return cls(tuple(Column.many(names, numbers, [{}] * len(names))), numbers)

    def changed(self, **changes: Any) -> Table:
        """Like `replace`, for changes that leave the numeric columns alone: their indexes are kept."""
        table = replace(self, **changes)
        indexes = (
            "slot_by_name",
            "missing_counts",
            "_all_lines",
            *(() if "columns" in changes else ["by_name"]),
        )
        vars(table).update((name, vars(self)[name]) for name in indexes if name in vars(self))
        return table

    @property
    def row_count(self) -> int:
        return self.numbers.shape[1]

    @property
    def source(self) -> Table:
        """The table as it was read."""
        return self.step[0].source if self.step else self

    @property
    def edits(self) -> tuple[TableEdit, ...]:
        """What leads from the source to this table."""
        return (*self.step[0].edits, self.step[1]) if self.step else ()

    @cached_property
    def by_name(self) -> Mapping[str, Column]:
        return {column.name: column for column in self.columns}

    @cached_property
    def slot_by_name(self) -> Mapping[str, int]:
        """The numeric columns in order, each with its line in the matrix that `lines` gives."""
        names = [column.name for column in self.columns if column.numbers is not None]
        return dict(zip(names, self.column_slots or range(len(names)), strict=True))

    @cached_property
    def missing_counts(self) -> Ints:
        """For each slot."""
        slots = list(self.slot_by_name.values())
        counts = np.zeros(max(slots, default=-1) + 1, np.int64)
        counts[slots] = [column.missing_count for column in self.columns if column.numbers is not None]
        return counts

    def column(self, name: str) -> Column:
        if name not in self.by_name:
            raise UserError("The table has no column named “{name}”.", name=name)
        return self.by_name[name]

    def lines(self, names: Sequence[str]) -> tuple[Floats, Ints]:
        """A read-only matrix that holds these numeric columns, and the slot of each in it."""
        slots = self.slots(names)
        return self.numbers if (slots < len(self.numbers)).all() else self._all_lines, slots

    def slots(self, names: Sequence[str]) -> Ints:
        try:
            return np.fromiter(map(self.slot_by_name.__getitem__, names), np.intp, len(names))
        except KeyError as error:
            name = self.column(error.args[0]).name
            raise UserError("“{name}” is not numeric, so it cannot be a feature.", name=name) from None

    @cached_property
    def _all_lines(self) -> Floats:
        held = len(self.numbers)
        apart: list[Any] = [self.by_name[n].numbers for n, slot in self.slot_by_name.items() if slot >= held]
        lines = np.vstack([self.numbers, *apart])
        lines.flags.writeable = False
        return lines

    def short_name(self, name: str) -> str:
        return self.short_names.get(name, name)

    def annotations_of(self, name: str) -> list[tuple[str, str]]:
        """The title and text of each thing that is known about a feature."""
        found = []
        for annotations in self.annotations:
            row = annotations.row_by_feature.get(name)
            if row is not None:
                found += [(column.name, column.text(row)) for column in annotations.columns]
        return [(title, text) for title, text in found if text]

    def has_rows_of(self, other: Table) -> bool:
        """Whether a row number means the same row in both."""
        return self.source is other.source and self.row_ids.equals(other.row_ids)

    def carried_mask(self, mask: Mask, other: Table) -> Mask:
        """Which rows of this table are those that `mask` marks in the other."""
        if self.source is not other.source or self.row_ids.kind != other.row_ids.kind:
            return np.zeros(self.row_count, bool)
        return self.mask_of(other.ids_of(mask))

    def ids_of(self, mask: Mask) -> RowSet:
        """These rows as an edit should hold them: they stay the same rows when others come or go."""
        return self.row_ids.set_of(mask)

    def mask_of(self, ids: RowSet) -> Mask:
        return self.row_ids.mask_of(ids, self.row_count)
