"""Rows such as World, EU27 or 全国, anywhere among their members and in every period of a panel."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.table import places
from pca_desktop.table.meaning.false_rows import LeaveOutRows, RowKind
from pca_desktop.table.roles import find_panel
from pca_desktop.table.roles.evidence import last_places, mean_of_present, spread_rows
from pca_desktop.table.table import Column, ColumnKind, Role, Table
from pca_desktop.table.vocabulary import words_of

FEWEST_PLACES, MOST_PLACES = 5, 4000
COLUMNS_JUDGED, PERIODS_JUDGED = 60, 12
MOST_LAYERS = 4  # the whole, and three ways to part it
LARGEST_TRIED = 14
MOST_WEIGHTS = 60


@dataclass(frozen=True, eq=False)
class Places:
    column: Column
    figures: Floats  # [place][one feature in one period]

    @cached_property
    def names(self) -> list[str]:
        """Eurostat puts the place last in a key such as "EUR,B1GQ,EU28"."""
        names = self.column.categories.levels.tolist()
        if all("," in name for name in names):
            names = [name.rpartition(",")[2] for name in names]
        return [places.plain_place(name[:100]) for name in names]

    @cached_property
    def patterns(self) -> list[str]:
        return [re.sub(r"\d+", "0", name) for name in self.names]

    @cached_property
    def steps(self) -> Floats:
        """The worth of each figure's last digit."""
        return last_places(self.figures.T)


def find_aggregates(table: Table) -> LeaveOutRows | None:
    listed = _places(table)
    if listed is None:
        return None
    with np.errstate(all="ignore"):
        found = known_by_name(listed)
        uses = Counter(listed.patterns)
        has_own_name = np.array([uses[pattern] <= 2 for pattern in listed.patterns])
        if has_own_name.any():  # S1, S2, S3 are samples, whatever their values
            found |= sum_of_the_others(listed) & has_own_name
            found = found if found.any() else weighted_mean_of_the_others(listed) & has_own_name
    if not found.any() or (~found).sum() < 3:
        return None
    rows = np.flatnonzero(np.append(found, False)[listed.column.categories.codes])
    return LeaveOutRows.of(RowKind.AGGREGATE, table, rows, listed.column)


def _places(table: Table) -> Places | None:
    panel = find_panel(table)
    labels = (column for column in table.columns[:MOST_PLACES] if column.default_role is Role.LABEL)
    column = table.by_name[panel.place] if panel else next(labels, None)
    column = column if column and column.kind is ColumnKind.TEXT else _named_places(table)
    if column is None or not FEWEST_PLACES <= len(column.categories.levels) <= MOST_PLACES:
        return None
    some = table.columns[spread_rows(len(table.columns), MOST_PLACES)]
    features = [other.numbers for other in some if other.default_role is Role.FEATURE]
    lines = [line for line in features[spread_rows(len(features) or 1, COLUMNS_JUDGED)] if line is not None]
    codes = column.categories.codes
    periods = table.by_name[panel.period].categories.codes if panel else np.zeros_like(codes)
    rows = np.flatnonzero((codes >= 0) & (periods < PERIODS_JUDGED))
    figures = np.full(
        (len(column.categories.levels), min(periods.max() + 1, PERIODS_JUDGED), len(lines)), np.nan
    )
    for at, line in enumerate(lines):
        figures[codes[rows], periods[rows], at] = line[rows]
    return Places(column, figures.reshape(len(figures), -1)) if lines else None


def _named_places(table: Table) -> Column | None:
    """With no label and no panel: places that recur about equally, unlike respondents' countries."""
    worded = (column for column in table.columns[:20] if column.kind is ColumnKind.TEXT)
    named = [column for column in worded if places.PLACE_HEADINGS.occur(words_of(column.name))]
    column = max(named, key=lambda column: len(column.categories.levels), default=None)
    if column is None or not 0 < len(column.categories.levels) <= MOST_PLACES:
        return None
    counts = np.bincount(column.categories.codes + 1)[1:]
    return column if np.median(counts) >= counts.max() / 2 else None


def known_by_name(listed: Places) -> Mask:
    """The whole, blocs and continents. Unless the rows are known to be places, the values must agree."""
    wholes = places.wholes_of(listed.names)
    is_whole = np.array([places.is_whole(name) for name in listed.names])
    if len(wholes) == 1 and wholes[0]:  # the United States among its states, but not among countries
        is_whole |= [bool(re.fullmatch(wholes[0], name)) for name in listed.names]
    found = is_whole | _parts_by_name(listed, wholes)
    for at in places.above_the_others(listed.names):
        found[at] |= _is_central_or_beyond(listed.figures[at], np.delete(listed.figures, at, axis=0))
    if wholes or places.PLACE_HEADINGS.occur(words_of(listed.column.name)) or found.sum() > 2:
        return found
    members = listed.figures[~found]
    for at in np.flatnonzero(found).tolist():
        found[at] = _is_central_or_beyond(listed.figures[at], members)
    return found


def _parts_by_name(listed: Places, wholes: list[str]) -> Mask:
    """A table of blocs alone keeps them, and G7 among G1, G2 and G3 is a well of a plate."""
    uses = Counter(listed.patterns)
    pairs = zip(listed.names, listed.patterns, strict=True)
    is_part = np.array([places.is_bloc(name) and uses[pattern] <= 3 for name, pattern in pairs])
    if is_part.any() or not places.PARTED_WHOLES.isdisjoint(wholes):
        is_part |= [places.is_world_region(name) for name in listed.names]
    return is_part & (is_part.sum() <= len(is_part) / 2)


def _is_central_or_beyond(values: Floats, members: Floats) -> bool:
    """In each column, as a mean or a sum would be. An ordinary row lies at a distance of about 1."""
    centre = mean_of_present(members.T)
    spread = mean_of_present(np.abs(members - centre).T)
    is_beyond = values > 1.5 * np.fmax.reduce(members, axis=0, initial=0)
    distances = np.where(is_beyond, 0, np.abs(values - centre) / spread)
    distances = distances[np.isfinite(distances)]
    return len(distances) >= 3 and bool(distances.mean() < 0.4)


def sum_of_the_others(listed: Places) -> Mask:
    """The largest row is the sum of the others; or half of it, if some of them part the whole in two..."""
    figures = np.nan_to_num(listed.figures)
    found = np.zeros(len(figures), bool)
    largest = figures.max(axis=0)
    tolerance = listed.steps * np.sqrt(len(figures)) + 1e-9 * largest
    has_parts = np.count_nonzero(figures, axis=0) > 3  # two equal values alone would add up too
    is_precise = has_parts & (largest > 300 * tolerance)
    for layers in range(1, MOST_LAYERS):
        adds_up = is_precise & (np.abs(figures.sum(axis=0) - (layers + 1) * largest) <= tolerance)
        if not adds_up.any():
            continue
        whole = int(np.bincount(figures[:, adds_up].argmax(axis=0)).argmax())
        adds_up &= figures[whole] == largest
        if adds_up.sum() + (layers == 1) * _weighted_rates(listed, whole, adds_up) >= 2:
            found[whole] = True
            for _ in range(layers - 1):
                found[_parts_of(whole, figures[:, adds_up], found, tolerance[adds_up])] = True
            break
    return found


def _weighted_rates(listed: Places, whole: int, adds_up: Mask) -> int:
    """How many columns are means weighted by one that adds up, as income a head is by population."""
    members = np.delete(listed.figures, whole, axis=0)
    weights = members[:, adds_up][:, :COLUMNS_JUDGED]
    means = (weights / weights.sum(axis=0)).T @ members
    is_close = np.abs(means - listed.figures[whole]) <= np.fmin(listed.steps, members.std(axis=0) / 50)
    return int(is_close.any(axis=0).sum())


def _parts_of(whole: int, figures: Floats, taken: Mask, tolerance: Floats) -> Ints:
    """The fewest of the largest rows that add up to the whole."""
    shares = np.where(taken, -np.inf, (figures / figures[whole]).mean(axis=1))
    largest = np.argsort(-shares)[: min(LARGEST_TRIED, int((~taken).sum()) // 2)]
    subsets = np.arange(2 ** len(largest))[:, None] >> np.arange(len(largest)) & 1
    sums = subsets @ figures[largest, :8]
    fitting = subsets[(np.abs(sums - figures[whole, :8]) <= tolerance[:8]).all(axis=1)]
    return largest[min(fitting, key=np.sum).astype(bool)] if len(fitting) else largest[:0]


def weighted_mean_of_the_others(listed: Places) -> Mask:
    """One set of weights gives all its figures to the last digit, with figures to spare."""
    figures = listed.figures
    found = np.zeros(len(figures), bool)
    spread = figures.std(axis=0)
    usable = spread > 30 * listed.steps
    if len(figures) > MOST_WEIGHTS or usable.sum() < len(figures) + 4:
        return found
    scaled = ((figures - figures.mean(axis=0)) / spread)[:, usable]
    # Rounding leaves one combination of the rows at almost nothing, and no other near it.
    directions, sizes, _ = np.linalg.svd(scaled, full_matrices=False)
    noise = np.linalg.norm((listed.steps / spread)[usable]) + 1e-9
    if sizes[-2] > noise or sizes[-3] < 5 * sizes[-2] + 1e-6:  # centring accounts for the very last
        return found
    combination = directions[:, -2:] - directions[:, -2:].mean(axis=0)
    combination = combination[:, np.linalg.norm(combination, axis=0).argmax()]
    whole = int(np.abs(combination).argmax())
    weights = np.delete(-combination / combination[whole], whole)
    found[whole] = weights.min() > -0.02 and (weights > 0.2 / len(weights)).mean() > 0.6
    return found
