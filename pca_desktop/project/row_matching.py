"""Find each row of a table again in its updated version, by its cells. In doubt, a row counts as lost."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pca_desktop.core.arrays import Ints, Mask
from pca_desktop.project.row_keys import LOST, cell_hashes, match_keys, row_keys
from pca_desktop.table.table import Column, Role, Table

KEYS_SAMPLED = 32
LONGEST_SCALE = 11  # the steps of a rating scale
ODDS = 1000  # against a row being matched by chance


@dataclass(frozen=True, eq=False)
class Versions:
    """Two versions of a table, and what their columns show of how it changed."""

    old: Table
    new: Table
    excluded: Mask

    @cached_property
    def shared(self) -> list[str]:
        new = self.new.by_name
        return [c.name for c in self.old.columns if c.name in new and new[c.name].kind is c.kind]

    @cached_property
    def old_measurements(self) -> set[str]:
        return {c.name for c in self.old.columns if c.default_role is Role.FEATURE} or set(self.old.by_name)

    @cached_property
    def measurements(self) -> list[str]:
        return [name for name in self.shared if name in self.old_measurements]

    @cached_property
    def measurement_keys(self) -> tuple[Ints, Ints]:
        return row_keys(self.old, self.measurements), row_keys(self.new, self.measurements)

    @property
    def is_same_length(self) -> bool:
        return self.old.row_count == self.new.row_count

    @cached_property
    def most_columns_unchanged(self) -> bool:
        return 2 * sum(map(self.is_unchanged, self.measurements)) > len(self.measurements)

    @cached_property
    def rows_stayed(self) -> bool:
        """Recoding a column can give rows each other's values by chance; the others show that none moved."""
        if not self.most_columns_unchanged:
            return False
        return self.is_same_length or bool(_same_in_place(*self.measurement_keys).mean() < 0.5)

    @cached_property
    def rows_moved(self) -> bool:
        return not self.rows_stayed and _have_moved(*self.measurement_keys)

    @cached_property
    def _naming_columns(self) -> list[str]:
        others = (name for name in self.shared if name not in self.old_measurements)
        return [name for name in others if self.old.by_name[name].default_role is not Role.GROUP]

    @cached_property
    def running_numbers(self) -> set[str]:
        """A column that stands still while the others do not names no row."""
        if self.most_columns_unchanged and not self.rows_moved:
            return set()
        return set(filter(self.is_unchanged, self._naming_columns))

    @cached_property
    def identifiers(self) -> list[str]:
        return [name for name in self._naming_columns if name not in self.running_numbers]

    @cached_property
    def descriptions(self) -> list[str]:
        """Names, IDs, dates and groups: all but the measurements, and running numbers that rows have left."""
        ignored = self.old_measurements | (self.running_numbers if self.rows_moved else set())
        return [name for name in self.shared if name not in ignored]

    @cached_property
    def keys(self) -> tuple[Ints, Ints]:
        """Of whole rows."""
        old, new = self.measurement_keys
        return row_keys(self.old, self.descriptions, old), row_keys(self.new, self.descriptions, new)

    @cached_property
    def is_renumbered(self) -> bool:
        return self.rows_moved and any(_variety(self.old.by_name[name]) > 1 for name in self.running_numbers)

    @cached_property
    def may_match_by_chance(self) -> bool:
        """The running number may be a true ID, and edits may have given rows each other's few ratings."""
        return self.is_renumbered and not _are_telling(self.old, self.measurements + self.descriptions)

    def is_unchanged(self, name: str) -> bool:
        """From the top down, as far as both tables go."""
        return bool(
            _same_in_place(cell_hashes(self.old.by_name[name]), cell_hashes(self.new.by_name[name])).all()
        )


class Places:
    """Where each old row has been found so far."""

    def __init__(self, versions: Versions) -> None:
        self.rows = np.full(versions.old.row_count, LOST)
        self._new_count = versions.new.row_count

    def keep(self, rows: Ints) -> None:
        self.rows[rows] = rows

    def adopt(self, found: Ints) -> None:
        """For rows that have no place yet, where no other row has taken it."""
        taken = np.zeros(self._new_count + 1, bool)
        taken[self.rows] = taken[LOST] = True
        np.copyto(self.rows, found, where=(self.rows == LOST) & ~taken[found])


def _equal_and_in_place(versions: Versions, places: Places) -> None:
    """Unless rows have moved, an equal row in the same place is the same row."""
    if not versions.rows_moved:
        places.keep(np.flatnonzero(_same_in_place(*versions.keys)))


def _equal_elsewhere(versions: Versions, places: Places) -> None:
    """Twins pair off in order only after a plain move. With a column gone, they may have been different."""
    if not versions.rows_stayed:
        has_lost_a_column = len(versions.shared) < len(versions.old.columns)
        only_unique = not versions.rows_moved or versions.is_renumbered or has_lost_a_column
        places.adopt(match_keys(*versions.keys, only_unique, versions.excluded))


def _same_identifier(versions: Versions, places: Places) -> None:
    """An edited row keeps its unique name or ID, and at least half of its values."""
    for name in versions.identifiers:
        sought = places.rows == LOST
        if sought.any():
            places.adopt(_by_identifier(versions.old, versions.new, name, versions.measurements, sought))


def _edited_in_place(versions: Versions, places: Places) -> None:
    """Where no row moved, came or went, a row that is described as before is the same row."""
    if versions.rows_stayed and versions.is_same_length:
        old, new = (row_keys(table, versions.descriptions) for table in (versions.old, versions.new))
        places.adopt(np.where(old == new, np.arange(len(old)), LOST))


Rule = Callable[[Versions, Places], None]
UNCHANGED_ROW_RULES: tuple[Rule, ...] = (_equal_and_in_place, _equal_elsewhere)
EDITED_ROW_RULES: tuple[Rule, ...] = (_same_identifier, _edited_in_place)


def find_rows(old: Table, new: Table, excluded: Mask) -> tuple[Ints, Mask]:
    """Where each old row is now, or LOST, and whether its cells were edited."""
    versions = Versions(old, new, excluded)
    places = Places(versions)
    none_edited = np.zeros(old.row_count, bool)
    if 2 * len(versions.measurements) <= len(versions.old_measurements):
        return places.rows, none_edited
    if versions.may_match_by_chance:
        places.keep(_surely_in_place(*versions.keys))
        return places.rows, none_edited
    for rule in UNCHANGED_ROW_RULES:
        rule(versions, places)
    unchanged = places.rows != LOST
    for rule in EDITED_ROW_RULES:
        rule(versions, places)
    return places.rows, (places.rows != LOST) & ~unchanged


def followed(mask: Mask, places: Ints, row_count: int) -> Mask:
    """The new table's rows that the marked ones became."""
    found = np.zeros(row_count, bool)
    found[places[mask & (places != LOST)]] = True
    return found


def _same_in_place(old: Ints, new: Ints) -> Mask:
    return old[: len(new)] == new[: len(old)]


def _surely_in_place(old: Ints, new: Ints) -> Ints:
    """The rows above the first difference; and the equal ones below it, if too many for a shift or a sort."""
    same = _same_in_place(old, new)
    first = int(same.argmin())
    return np.flatnonzero(same if same[first:].mean() > 0.75 else same[:first])


def _variety(column: Column) -> int:
    cells = np.sort(cell_hashes(column))
    return 1 + int(np.count_nonzero(cells[1:] != cells[:-1]))


def _are_telling(table: Table, names: Sequence[str]) -> bool:
    """Whether another row is unlikely to come by a row's cells, as it easily does with a few ratings."""
    combinations = 1
    for name in names:
        variety = _variety(table.by_name[name])
        combinations *= variety
        if variety == table.row_count > LONGEST_SCALE or combinations > ODDS * table.row_count:
            return True
    return False


def _have_moved(old: Ints, new: Ints) -> bool:
    """Whether most keys that have left their places turn up in others, as after sorting or inserting."""
    stayed = np.flatnonzero(_same_in_place(old, new))
    left, arrived = np.delete(old, stayed), np.delete(new, stayed)
    return len(left) > 0 and bool(np.isin(left[:: len(left) // KEYS_SAMPLED + 1], arrived).mean() >= 0.5)


def _by_identifier(old: Table, new: Table, name: str, values: Sequence[str], sought: Mask) -> Ints:
    """Rows with the same unique entry in this column, and at least half of the same values."""
    entries = cell_hashes(old.by_name[name])
    found = np.where(
        (entries == 0) | ~sought, LOST, match_keys(entries, cell_hashes(new.by_name[name]), unique=True)
    )
    rows = np.flatnonzero(found != LOST)
    agreeing = np.zeros(len(rows), int)
    for value in values if len(rows) else ():
        agreeing += cell_hashes(old.by_name[value])[rows] == cell_hashes(new.by_name[value])[found[rows]]
    unlike = 2 * agreeing < len(values)
    # If most of the pairs are unlike, the entries were dealt out anew, and any likeness is chance.
    found[rows if 2 * unlike.sum() > len(rows) else rows[unlike]] = LOST
    return found
