"""Join a sample sheet's columns to the rows, by their names and never by position."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from pca_desktop.core.messages import Message, UserError
from pca_desktop.table.edit import TableEdit
from pca_desktop.table.editing import free_name, noting, put_columns
from pca_desktop.table.shape.descriptions import description_column
from pca_desktop.table.shape.feature_names import as_names, cell_texts
from pca_desktop.table.shape.sample_names import matching_key, some_of
from pca_desktop.table.table import Column, Role, Table

MOST_SHEET_CELLS = 2_000_000
MOST_KEY_COLUMNS = 30
UNMATCHED = -1


@dataclass(frozen=True)
class SheetColumn:
    name: str
    cells: tuple[str, ...]


@dataclass(frozen=True)
class JoinSampleSheet(TableEdit):
    """It holds the sheet's cells, so that a project needs no other file."""

    tag = "join-sample-sheet"
    column: str  # the table's column of names
    names: tuple[str, ...]  # the sheet's
    columns: tuple[SheetColumn, ...]
    title: str  # of the file or the sheet
    is_in_workbook: bool = False  # of the table itself, so that a reload reads it again

    def apply(self, table: Table) -> Table:
        own = as_names(table.column(self.column))
        places = np.array([*match_names(own.levels.tolist(), self.names), UNMATCHED])
        rows = places[own.codes]
        taken = set(table.by_name)
        columns = []
        for column in self.columns:
            cells = np.array([*column.cells, ""], object)[rows].tolist()
            if column.name not in table.by_name or cell_texts(table.by_name[column.name]) != cells:
                columns.append(description_column(free_name(column.name, taken), cells))
                taken.add(columns[-1].name)
        notes = [Message("joined from {sheet}: {names}", sheet=self.title, names=[c.name for c in columns])]
        if names := own.levels[places[:-1] == UNMATCHED].tolist():
            notes.append(
                Message("samples with no row of their own in the sample sheet: {names}", names=names)
            )
        used = {self.names[place] for place in places if place != UNMATCHED}
        if names := [name for name in self.names if name and name not in used]:
            notes.append(Message("rows of the sample sheet that match no sample: {names}", names=names))
        return noting(put_columns(table, columns, at=list(table.by_name).index(self.column) + 1), *notes)

    def matched_share(self, table: Table) -> float:
        """Of the table's names."""
        places = match_names(as_names(table.column(self.column)).levels.tolist(), self.names)
        return 1 - places.count(UNMATCHED) / max(len(places), 1)

    def label(self) -> Message:
        return Message("groups from {sheet}", sheet=self.title)

    def for_new_rows(self) -> None:
        return None


def match_names(names: Sequence[str], listed: Sequence[str]) -> list[int]:
    """Each name's place in the list: as written, else by its key, else by the start or end of its key.

    A name that fits several entries, or an entry that fits several names, is left unmatched.
    """
    places = [UNMATCHED] * len(names)
    ways: list[tuple[Callable[[str], set[str]], ...]] = [
        (_as_written, _as_written),
        (_by_key, _by_key),
        (_by_ends, _by_key),
        (_by_key, _by_ends),
    ]
    for spell_name, spell_entry in ways:
        entries = defaultdict(set)
        for place in set(range(len(listed))).difference(places):
            for spelling in spell_entry(listed[place]) - {""}:
                entries[spelling].add(place)
        fits = {
            at: {place for spelling in spell_name(name) for place in entries.get(spelling, ())}
            for at, name in enumerate(names)
            if places[at] == UNMATCHED
        }
        claims = Counter(place for found in fits.values() for place in found)
        for at, found in fits.items():
            if len(found) == 1 and claims[min(found)] == 1:
                places[at] = min(found)
    return places


def _as_written(name: str) -> set[str]:
    return {name}


def _by_key(name: str) -> set[str]:
    return {matching_key(name)}


def _by_ends(name: str) -> set[str]:
    """`KO_1_S7` may be listed as `KO_1`. A bare number or word would fit by chance."""
    parts = matching_key(name).split()
    ends = [parts[:size] for size in range(2, len(parts))] + [parts[-size:] for size in range(2, len(parts))]
    return {" ".join(end) for end in ends}


def join_for(table: Table, sheet: Table, title: str, is_in_workbook: bool = False) -> JoinSampleSheet:
    """By the pair of columns, one of each table, in which most names match."""
    if sheet.row_count * len(sheet.columns) > MOST_SHEET_CELLS:
        raise UserError(
            "“{name}” is too large for a sample sheet: the limit is {limit} cells.",
            name=title,
            limit=MOST_SHEET_CELLS,
        )
    rows = list(dict.fromkeys(zip(*map(cell_texts, sheet.columns), strict=True)))
    listed = list(map(SheetColumn, sheet.by_name, zip(*rows, strict=True), strict=True))
    pairs = [(own, key) for own in _name_columns(table) for key in listed[:MOST_KEY_COLUMNS]]
    counts = [_match_count(own, key) for own, key in pairs]
    if not any(counts):
        raise UserError(
            "No name in “{name}” matches a sample. One of its columns must hold the samples' names.",
            name=title,
        )
    own, key = pairs[counts.index(max(counts))]
    others = tuple(column for column in listed if column is not key)
    if not others:
        raise UserError("“{name}” holds only names. Add a column, such as each sample's group.", name=title)
    return JoinSampleSheet(own.name, key.cells, others, title, is_in_workbook)


def _name_columns(table: Table) -> list[Column]:
    columns = [c for c in table.columns[:MOST_KEY_COLUMNS] if c.default_role is not Role.FEATURE]
    return sorted(columns, key=lambda column: column.default_role is not Role.LABEL)


def _match_count(own: Column, key: SheetColumn) -> int:
    """Numbers match by chance, as a running number does a batch, so they need columns of the same name."""
    are_numbers = own.numbers is not None or all(cell.isdigit() for cell in some_of(key.cells))
    if are_numbers and matching_key(own.name) != matching_key(key.name):
        is_label = own.default_role is Role.LABEL and len(set(key.cells)) == len(key.cells)
        counts_rows = list(key.cells) == [str(row + 1) for row in range(len(key.cells))]
        if not is_label or (counts_rows and own.numbers is not None):
            return 0
    names = as_names(own).levels.tolist()
    sample = some_of(names)
    return (
        sum(place != UNMATCHED for place in match_names(sample, key.cells))
        * len(names)
        // max(len(sample), 1)
    )
