"""Carry the work over to an updated table. An exclusion follows its row, or is given up and reported."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from pca_desktop.model.arrays import Ints, Mask
from pca_desktop.model.document import Document, Look
from pca_desktop.model.messages import LISTED_ITEMS, Message
from pca_desktop.model.progress import checkpoint
from pca_desktop.model.recipe import Recipe, RowSet
from pca_desktop.model.table import Column, Kind, Role, Table

LOST = -1
MIXER = np.uint64(0x9E3779B97F4A7C15)
LEVELS_AT_ONCE = 1 << 16


def carry_over(document: Document, table: Table) -> tuple[Document, list[Message]]:
    """The document on the new table, and what changed, most serious first."""
    old = document.table
    recipe, column_changes = _carry_columns(old, document.recipe, table)
    excluded = recipe.excluded.mask(old.row_count)
    places, edited = _find_rows(old, table, document.recipe.label, excluded)
    still_excluded = np.zeros(table.row_count, bool)
    still_excluded[places[excluded & (places != LOST)]] = True
    changes = _exclusion_changes(document, excluded & (places == LOST), excluded & edited)
    changes += column_changes + _row_changes(places, edited, table.row_count)
    recipe, look = replace(recipe, excluded=RowSet.of(still_excluded)), _carry_look(document, recipe, table)
    return replace(document, table=table, recipe=recipe, look=look), changes or [Message("Nothing changed.")]


def _carry_columns(old: Table, recipe: Recipe, new: Table) -> tuple[Recipe, list[Message]]:
    before, now = Recipe.default_for(old), Recipe.default_for(new)
    if recipe.features and not recipe.feature_set & new.slot_by_name.keys():
        fresh = replace(recipe, features=now.features, groups=now.groups, label=now.label, flips=frozenset())
        fresh = replace(fresh, names=(), log_only=(), lower_is_better=())
        return fresh, [Message("The features are all different, so the default ones are ticked.")]

    def role(name: str) -> Role:
        chosen, default = recipe.role_of(name), now.role_of(name)
        if name not in old.by_name:  # a chosen set of features does not grow unasked
            grows = recipe.feature_set == before.feature_set
            return default if grows or default is not Role.FEATURE else Role.IGNORED
        if chosen is Role.FEATURE and name in new.slot_by_name:
            return chosen
        if chosen is Role.FEATURE or chosen is before.role_of(name):
            return default
        return chosen

    roles = {name: role(name) for name in new.by_name}
    features, groups, labels = (
        tuple(name for name in roles if roles[name] is wanted)
        for wanted in (Role.FEATURE, Role.GROUP, Role.LABEL)
    )
    carried = replace(
        recipe,
        features=recipe.features if set(features) == recipe.feature_set else features,
        groups=groups,
        label=recipe.label if recipe.label in labels else next(iter(labels), None),
    )
    changes = []
    if names := [name for name in recipe.features if name not in carried.feature_set]:
        changes.append(Message("No longer among the features: {names}.", names=names))
    if names := [name for name in features if name not in recipe.feature_set]:
        changes.append(Message("Now among the features: {names}.", names=names))
    if names := [name for name in old.by_name if name not in roles and name not in recipe.feature_set]:
        changes.append(Message("Other columns that are gone: {names}.", names=names))
    if names := [name for name in roles if name not in old.by_name and name not in carried.feature_set]:
        changes.append(Message("New columns that are not ticked: {names}.", names=names))
    return carried, changes


def _carry_look(document: Document, recipe: Recipe, table: Table) -> Look:
    look = document.look
    if look.colour_by is None or look.colour_by in table.by_name:
        return look
    return replace(look, colour_by=next(iter(recipe.groups), None))


def _find_rows(old: Table, new: Table, label: str | None, excluded: Mask) -> tuple[Ints, Mask]:
    """Where each old row is now, or LOST, and whether its cells were edited."""
    shared = [c.name for c in old.columns if c.name in new.by_name and new.by_name[c.name].kind is c.kind]
    measures = {c.name for c in old.columns if c.default_role is Role.FEATURE} or set(old.by_name)
    values = [name for name in shared if name in measures]
    tags = [name for name in shared if name not in measures]  # names, numbers, dates and groups
    places, nothing = np.full(old.row_count, LOST), np.zeros(old.row_count, bool)
    comparable = 2 * len(values) > len(measures)
    if comparable:
        keys = _keys(old, values), _keys(new, values)
        anchors = _match(*keys, unique=True) if tags else places
        tags = [name for name in tags if not _renumbered(old.by_name[name], new.by_name[name], anchors)]
        # With a column gone, rows that now look alike may have been different ones.
        unique = len(shared) < len(old.columns)
        places = _match(_keys(old, tags, keys[0]), _keys(new, tags, keys[1]), unique, excluded)
    unchanged = places != LOST
    if unchanged.all():
        return places, nothing

    def adopt(found: Ints) -> None:
        taken = np.zeros(new.row_count + 1, bool)
        taken[places] = taken[LOST] = True
        np.copyto(places, found, where=(places == LOST) & ~taken[found])

    for name in sorted(tags, key=lambda name: name != label):
        if name == label or old.by_name[name].default_role in (Role.LABEL, Role.IGNORED):
            adopt(_by_identifier(old, new, name, values, trusted=name == label))
    if comparable and old.row_count == new.row_count:
        adopt(_in_place(old, new, values, tags))
    return places, (places != LOST) & ~unchanged


def _renumbered(old: Column, new: Column, anchors: Ints) -> bool:
    """Whether this column's entries have passed to other rows, as a running number's do."""
    if old.default_role is Role.GROUP:
        return False
    before, now, known = _cells(old), _cells(new), anchors != LOST
    left_behind = before[known][before[known] != now[anchors[known]]]
    return len(left_behind) > 0 and bool(np.isin(left_behind[:: len(left_behind) // 32 + 1], now).any())


def _by_identifier(old: Table, new: Table, name: str, values: Sequence[str], trusted: bool) -> Ints:
    """Rows with the same unique entry. Unless that is a name, most of their values must agree too."""
    found = _match(_cells(old.by_name[name]), _cells(new.by_name[name]), unique=True)
    found[_cells(old.by_name[name]) == 0] = LOST
    if trusted and old.by_name[name].kind is Kind.TEXT:
        return found
    rows = np.flatnonzero(found != LOST)
    agreeing = np.zeros(len(rows), int)
    for value in values if len(rows) else ():
        agreeing += _cells(old.by_name[value])[rows] == _cells(new.by_name[value])[found[rows]]
    found[rows[2 * agreeing <= len(values)]] = LOST
    return found


def _in_place(old: Table, new: Table, values: Sequence[str], tags: Sequence[str]) -> Ints:
    """If most columns are as they were from top to bottom, no row has moved."""
    same = [name for name in values if np.array_equal(_cells(old.by_name[name]), _cells(new.by_name[name]))]
    if 2 * len(same) <= len(values):
        return np.full(old.row_count, LOST)
    return _match(_keys(old, [*same, *tags]), _keys(new, [*same, *tags]), unique=True)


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


def _exclusion_changes(document: Document, lost: Mask, edited: Mask) -> list[Message]:
    label = document.table.by_name.get(document.recipe.label or "")

    def listed(mask: Mask) -> dict[str, object]:
        rows = np.flatnonzero(mask)
        names = [(label and label.text(row)) or str(row + 1) for row in rows[:LISTED_ITEMS]]
        return {"n": len(rows), "names": names + [""] * (len(rows) - len(names))}  # the rest are only counted

    changes = []
    if lost.any():
        changes.append(
            Message(
                "{n} {n:exclusion was|exclusions were} dropped, for rows that are gone or can no longer "
                "be told apart: {names}.",
                **listed(lost),
            )
        )
    if edited.any():
        changes.append(Message("Edited, and still excluded: {names}.", **listed(edited)))
    return changes


def _row_changes(places: Ints, edited: Mask, row_count: int) -> list[Message]:
    kept = places[places != LOST]
    changes = []
    if added := row_count - len(kept):
        changes.append(Message("{n} {n:row is|rows are} new or changed.", n=added))
    if gone := len(places) - len(kept):
        changes.append(Message("{n} earlier {n:row is|rows are} gone or changed.", n=gone))
    if count := int(np.count_nonzero(edited)):
        changes.append(Message("{n} {n:row was|rows were} edited.", n=count))
    if (np.diff(kept) < 0).any():
        changes.append(Message("The rows are in a new order."))
    return changes
