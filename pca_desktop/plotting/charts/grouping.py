"""A column's groups as the user has styled them: their order, names, colours and shapes."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from weakref import WeakKeyDictionary

import numpy as np

from pca_desktop.core.arrays import Ints, Mask
from pca_desktop.core.messages import tr
from pca_desktop.look import GroupLook, Look, Palette, usual_order
from pca_desktop.plotting.chart import Entry, Scale
from pca_desktop.plotting.ink import SERIES_COUNT, Fixed, Ink, Series, Tone
from pca_desktop.plotting.markers import SHAPES
from pca_desktop.table.table import Categories, Column

MOST_LEGEND_ENTRIES = 1000
MOST_INKS = 48  # a density picture counts each ink in a grid of its own
NO_GROUP = -1
PALETTES = {  # vivid and soft are Paul Tol's colour-blind-safe "vibrant" and "muted" sets
    Palette.VIVID: "#0077bb #ee7733 #009988 #ee3377 #33bbee #cc3311 #999999",
    Palette.SOFT: "#88ccee #cc6677 #44aa99 #ddcc77 #aa4499 #332288 #999933 #117733 #882255",
    Palette.DEEP: "#1f3b73 #b5232d #1c7c54 #d98e04 #6b3fa0 #0e8c9e #7a4b2a #555555",
    Palette.GREYS: "#111111 #999999 #555555 #c4c4c4",
}

# Kept between charts, so that a million codes are not looked up again, and their picture can be reused.
_counts: WeakKeyDictionary[Categories, tuple[Mask, Ints]] = WeakKeyDictionary()
_recoded: WeakKeyDictionary[Categories, dict[str, tuple[bytes, Ints]]] = WeakKeyDictionary()


@dataclass(frozen=True, eq=False)
class Grouping:
    """A group is known by its code in `categories`, which is NO_GROUP for rows without one."""

    column: str
    categories: Categories
    order: list[int]  # the groups that have points, as the legend lists them
    counts: Ints  # [code]; the last counts the rows without a group
    looks: Mapping[int, GroupLook]
    palette: tuple[Ink, ...]

    @classmethod
    def of(cls, column: Column, used: Mask, look: Look) -> Grouping:
        categories = column.categories
        counts = _used_counts(categories, used)
        styled = look.groups_of(column.name)
        code_of = {level: code for code, level in enumerate(categories.levels)} if styled else {}
        looks = {code_of[each.level]: each for each in styled if each.level in code_of}
        present = np.flatnonzero(counts[:-1]).tolist()
        if len(present) <= MOST_LEGEND_ENTRIES:
            present = [present[place] for place in usual_order(categories.levels[present].tolist())]
        order = [code for code in looks if counts[code]] + [code for code in present if code not in looks]
        palette: tuple[Ink, ...] = tuple(map(Series, range(SERIES_COUNT)))
        if look.palette in PALETTES:
            palette = tuple(map(Fixed, PALETTES[look.palette].split()))
        return cls(column.name, categories, order, counts, looks, palette)

    def name(self, code: int) -> str:
        if code == NO_GROUP:
            return tr("(missing)")
        return (code in self.looks and self.looks[code].name) or self.categories.levels[code]

    def ink(self, code: int) -> Ink:
        """It stays with its group when the legend is reordered or another group is excluded."""
        if code == NO_GROUP:
            return Tone.FAINT
        if code in self.looks and self.looks[code].colour:
            return Fixed(self.looks[code].colour)
        return self.palette[code % len(self.palette)]

    def shape(self, code: int) -> str:
        return SHAPES[code % len(SHAPES)]

    def rows(self, code: int) -> Mask:
        return np.equal(self.categories.codes, code)

    def ink_channel(self) -> tuple[list[Ink], Ints]:
        """The inks in use, and each row's place among them."""
        level_count = len(self.categories.levels)
        inks = list(self.palette[:level_count])
        places = np.arange(level_count + 1) % len(self.palette)
        coloured = [code for code, look in self.looks.items() if look.colour]
        has_ungrouped = self.categories.codes.min(initial=0) == NO_GROUP
        for code in coloured[:MOST_INKS] + [NO_GROUP] * bool(has_ungrouped):
            places[code] = len(inks)
            inks.append(self.ink(code))
        return inks, self._per_row("ink", places)

    def shape_channel(self) -> tuple[tuple[str, ...], Ints]:
        codes = np.append(np.arange(len(self.categories.levels)), NO_GROUP)
        return SHAPES, self._per_row("shape", codes % len(SHAPES))

    def scale(self, coloured: bool = True, shaped: bool = True, symbol: str = "o") -> Scale:
        """Its part of a legend."""
        listed = [code for code in self.order if code not in self.looks or self.looks[code].listed]
        entries = tuple(
            Entry(
                self.name(code),
                self.ink(code) if coloured else Tone.MUTED,
                self.shape(code) if shaped else symbol,
                rows=partial(self.rows, code),
            )
            for code in listed[:MOST_LEGEND_ENTRIES] + [NO_GROUP] * bool(self.counts[NO_GROUP])
        )
        return Scale(self.column, entries, unlisted=max(len(listed) - MOST_LEGEND_ENTRIES, 0))

    def _per_row(self, channel: str, by_code: Ints) -> Ints:
        by_code = by_code.astype(np.uint8)
        known = _recoded.setdefault(self.categories, {})
        kept = known.get(channel)
        if kept is None or kept[0] != by_code.tobytes():
            kept = known[channel] = by_code.tobytes(), by_code[self.categories.codes]
        return kept[1]


def _used_counts(categories: Categories, used: Mask) -> Ints:
    kept = _counts.get(categories)
    if kept is None or not (kept[0] is used or np.array_equal(kept[0], used)):
        codes = categories.codes if used.all() else categories.codes[used]
        counts = np.bincount(codes.astype(np.intp) + 1, minlength=len(categories.levels) + 1)
        kept = _counts[categories] = used, np.roll(counts, -1)
    return kept[1]
