"""What table edits are built from. Only taking rows copies numbers."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import count

import numpy as np

from pca_desktop.core.arrays import Ints, Mask
from pca_desktop.core.messages import Message
from pca_desktop.table.row_set import RowIds
from pca_desktop.table.table import Annotations, Column, Table


def noting(table: Table, *notes: Message) -> Table:
    return table.changed(origin=replace(table.origin, notes=(*table.origin.notes, *notes)))


def with_columns(table: Table, columns: Iterable[Column]) -> Table:
    """The same rows with just these columns, be they old, changed or new."""
    columns = tuple(columns)
    held = len(table.numbers)
    lines = (column.numbers for column in table.columns if column.numbers is not None)
    slots = zip(lines, table.column_slots or count(), strict=False)
    slot_of = {id(line): slot for line, slot in slots if slot < held}
    apart = count(held)
    new_lines = (id(column.numbers) for column in columns if column.numbers is not None)
    new_slots = [slot_of[line] if line in slot_of else next(apart) for line in new_lines]
    return replace(table, columns=columns, column_slots=new_slots)


def put_columns(table: Table, columns: Iterable[Column], at: int | None = None) -> Table:
    """Each takes the place of the column of its name. The others go in at this position, or at the end."""
    new = {column.name: column for column in columns}
    at = len(table.columns) if at is None else at
    if all(column.numbers is None and name not in table.by_name for name, column in new.items()):
        return table.changed(columns=(*table.columns[:at], *new.values(), *table.columns[at:]))
    kept = [new.pop(column.name, column) for column in table.columns]
    return with_columns(table, [*kept[:at], *new.values(), *kept[at:]])


def take_rows(table: Table, rows: Mask | Ints) -> Table:
    """These rows, which keep their identity."""
    rows = np.flatnonzero(rows) if rows.dtype == bool else rows
    # One unbroken stretch, as without a last row of totals, needs no copy.
    is_view = table.column_slots is None and len(rows) > 0 and bool((np.diff(rows) == 1).all())
    shape = (len(table.slot_by_name), len(rows))
    numbers = table.numbers[:, rows[0] : rows[-1] + 1] if is_view else np.empty(shape)
    lines = iter(numbers)
    columns = []
    for column in table.columns:
        texts = column.texts.take(rows) if column.texts else None
        if column.numbers is None:
            assert texts
            missing = int(np.count_nonzero(texts.codes < 0))
            columns.append(replace(column, texts=texts, missing_count=missing))
        else:
            line = next(lines) if is_view else column.numbers.take(rows, out=next(lines), mode="clip")
            line.flags.writeable = False
            missing = column.missing_count and int(np.count_nonzero(np.isnan(line)))
            columns.append(replace(column, numbers=line, texts=texts, missing_count=missing))
    ids = RowIds(table.row_ids.kind, table.row_ids.array(table.row_count)[rows])
    return replace(table, columns=tuple(columns), numbers=numbers, row_ids=ids, column_slots=None)


def annotated(table: Table, features: Sequence[str], *columns: Column) -> Table:
    """With more annotations: each of these columns has a row for each of these features."""
    return table.changed(annotations=(*table.annotations, Annotations(features, columns)))


def with_short_names(table: Table, short_names: Mapping[str, str]) -> Table:
    return table.changed(short_names={**table.short_names, **short_names})


def free_name(name: str, taken: Container[str]) -> str:
    """The name itself, or else "Group (2)", "Group (3)"..."""
    if name not in taken:
        return name
    return next(numbered for copy in count(2) if (numbered := f"{name} ({copy})") not in taken)
