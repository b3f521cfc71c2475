"""Find each row of a table again in its updated version, by its cells. In doubt, a row counts as lost."""

from collections.abc import Sequence

import numpy as np

from pca_desktop.core.arrays import Ints, Mask
from pca_desktop.core.progress import checkpoint
from pca_desktop.table.table import Column, Role, Table

LOST = -1
MIXER = np.uint64(0x9E3779B97F4A7C15)
LEVELS_AT_ONCE, SAMPLED = 1 << 16, 32
LONGEST_SCALE, ODDS = 11, 1000  # the steps of a rating scale; against a row being matched by chance


def find_rows(old: Table, new: Table, excluded: Mask) -> tuple[Ints, Mask]:
    """Where each old row is now, or LOST, and whether its cells were edited."""
    shared = [c.name for c in old.columns if c.name in new.by_name and new.by_name[c.name].kind is c.kind]
    measures = {c.name for c in old.columns if c.default_role is Role.FEATURE} or set(old.by_name)
    values = [name for name in shared if name in measures]
    tags = [name for name in shared if name not in measures]  # names, numbers, dates and groups
    places = np.full(old.row_count, LOST)
    if 2 * len(values) <= len(measures):
        return places, places != LOST

    keys, same_length = (_keys(old, values), _keys(new, values)), old.row_count == new.row_count
    # Recoding a column can give rows each other's values by chance; the other columns show that none moved.
    steady = 2 * sum(_is_steady(old, new, name) for name in values) > len(values)
    still = steady and (same_length or _same_in_place(*keys).mean() < 0.5)
    moved = not still and _have_moved(*keys)
    # A column that stands still while the others do not is a running number, and names no row.
    identifiers = [name for name in tags if old.by_name[name].default_role is not Role.GROUP]
    running = {name for name in identifiers if (moved or not steady) and _is_steady(old, new, name)}
    identifiers = [name for name in identifiers if name not in running]
    tags = [name for name in tags if not (moved and name in running)]

    before, now = _keys(old, tags, keys[0]), _keys(new, tags, keys[1])
    # Or it is a true ID, and edits gave rows each other's values: only cells that chance cannot match decide.
    renumbered = moved and any(_variety(old.by_name[name]) > 1 for name in running)
    if renumbered and not _are_telling(old, values + tags):
        stayed = _surely_in_place(before, now)
        places[stayed] = stayed
        return places, np.zeros(old.row_count, bool)
    if not moved:
        stayed = np.flatnonzero(_same_in_place(before, now))
        places[stayed] = stayed

    def adopt(found: Ints) -> None:
        taken = np.zeros(new.row_count + 1, bool)
        taken[places] = taken[LOST] = True
        np.copyto(places, found, where=(places == LOST) & ~taken[found])

    if not still:
        # With a column gone, rows that now look alike may have been different ones.
        adopt(_match(before, now, not moved or renumbered or len(shared) < len(old.columns), excluded))
    unchanged = places != LOST
    for name in identifiers:
        if (places == LOST).any():
            adopt(_by_identifier(old, new, name, values, places == LOST))
    if still and same_length:
        adopt(np.where(_keys(old, tags) == _keys(new, tags), np.arange(old.row_count), LOST))
    return places, (places != LOST) & ~unchanged


def _same_in_place(old: Ints, new: Ints) -> Mask:
    return old[: len(new)] == new[: len(old)]


def _surely_in_place(old: Ints, new: Ints) -> Ints:
    """The rows above the first difference; and the equal ones below it, if too many for a shift or a sort."""
    same = _same_in_place(old, new)
    first = int(same.argmin())
    return np.flatnonzero(same if same[first:].mean() > 0.75 else same[:first])


def _variety(column: Column) -> int:
    cells = np.sort(_cells(column))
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


def _is_steady(old: Table, new: Table, name: str) -> bool:
    """Whether the column is as it was from the top down, as far as both tables go."""
    return bool(_same_in_place(_cells(old.by_name[name]), _cells(new.by_name[name])).all())


def _have_moved(old: Ints, new: Ints) -> bool:
    """Whether most keys that have left their places turn up in others, as after sorting or inserting."""
    stayed = np.flatnonzero(_same_in_place(old, new))
    left, arrived = np.delete(old, stayed), np.delete(new, stayed)
    return len(left) > 0 and bool(np.isin(left[:: len(left) // SAMPLED + 1], arrived).mean() >= 0.5)


def _by_identifier(old: Table, new: Table, name: str, values: Sequence[str], sought: Mask) -> Ints:
    """Rows with the same unique entry in this column, and at least half of the same values."""
    entries = _cells(old.by_name[name])
    found = np.where((entries == 0) | ~sought, LOST, _match(entries, _cells(new.by_name[name]), unique=True))
    rows = np.flatnonzero(found != LOST)
    agreeing = np.zeros(len(rows), int)
    for value in values if len(rows) else ():
        agreeing += _cells(old.by_name[value])[rows] == _cells(new.by_name[value])[found[rows]]
    unlike = 2 * agreeing < len(values)
    # If most of the pairs are unlike, the entries were dealt out anew, and any likeness is chance.
    found[rows if 2 * unlike.sum() > len(rows) else rows[unlike]] = LOST
    return found


def _match(old: Ints, new: Ints, unique: bool, excluded: Mask | None = None) -> Ints:
    """For each old key, the place of its equal among the new ones. Repeated keys pair off in order."""
    checkpoint()
    old_order, new_order = np.argsort(old, kind="stable"), np.argsort(new, kind="stable")
    old, new = old[old_order], new[new_order]
    start, end = old.searchsorted(old), old.searchsorted(old, "right")
    first = new.searchsorted(old)
    copies, rank = new.searchsorted(old, "right") - first, np.arange(len(old)) - start
    certain = (end - start == 1) & (copies == 1) if unique else rank < copies
    if excluded is not None:
        # Where some of a row's twins were excluded and some have gone, nothing tells which have gone.
        tally = np.concatenate([[0], np.cumsum(excluded[old_order])])
        all_excluded = tally[end] - tally[start] == end - start
        certain &= (copies >= end - start) | all_excluded | ~excluded[old_order]
    places = np.full(len(old), LOST)
    places[old_order[certain]] = new_order[(first + rank)[certain]]
    return places


def _keys(table: Table, names: Sequence[str], start: Ints | None = None) -> Ints:
    """A 64-bit hash of each row's cells in these columns."""
    keys = np.zeros(table.row_count, np.uint64) if start is None else start.copy()
    for name in names:
        keys ^= _cells(table.by_name[name])
        for _ in range(2):  # round numbers differ only in their high bits, which one round mixes poorly
            keys ^= keys >> np.uint64(32)
            keys *= MIXER
    return keys


def _cells(column: Column) -> Ints:
    """One integer for each cell: equal for equal cells, and 0 for an empty one."""
    checkpoint()
    cells: Ints = np.zeros(1, np.uint64)
    if column.numbers is not None:
        cells = ~(column.numbers + 0.0).view(np.uint64)  # adding zero makes -0.0 the same as 0.0
        if column.missing_count:
            cells[np.isnan(column.numbers)] = 0
    if column.texts is not None:
        levels = column.texts.levels
        hashes = np.zeros(len(levels) + 1, np.int64)
        for start in range(0, len(levels), LEVELS_AT_ONCE):
            some = levels[start : start + LEVELS_AT_ONCE]
            hashes[start : start + len(some)] = list(map(hash, some))
        cells = cells ^ hashes.view(np.uint64)[column.texts.codes]
    return cells
