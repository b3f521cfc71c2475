"""What every scatter of the table's rows shares: colours, legend, and the rows that were not fitted."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from weakref import WeakKeyDictionary

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.messages import tr
from pca_desktop.document import Document
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.data import Data
from pca_desktop.model.missing import blank_missing_codes
from pca_desktop.model.recipe import Recipe
from pca_desktop.plotting.chart import RAMP_STEPS, SERIES_COUNT, Cloud, Entry, Ink, Legend, Tone
from pca_desktop.plotting.frame import Box
from pca_desktop.plotting.markers import shape_of
from pca_desktop.table.table import Categories, Column, Table

MOST_LEGEND_ENTRIES = 1000

_classes: WeakKeyDictionary[Categories, Ints] = WeakKeyDictionary()


@dataclass(frozen=True, eq=False)
class Colouring:
    inks: Sequence[Ink] = (Tone.ACCENT,)
    classes: Ints | None = None
    groups: Categories | None = None
    legend: Legend = Legend()  # noqa: RUF009 (frozen)

    def cloud(self, x: Floats, y: Floats, name_of: Callable[[int], str] | None = None) -> Cloud:
        return Cloud(
            x, y, self.inks, self.classes, self.groups.codes if self.groups else None, name_of=name_of
        )


def colouring(analysis: Analysis, name: str | None) -> Colouring:
    column = analysis.table.by_name.get(name or "")
    if column is None:
        return Colouring()
    if column.numbers is None or name in analysis.recipe.groups:
        return _by_group(column)
    values = np.where(analysis.used, column.numbers, np.nan)
    blank_missing_codes(values[None], [column.name], analysis.recipe)
    return _by_number(column.name, values)


def _by_group(column: Column) -> Colouring:
    groups = column.categories
    count = min(len(groups.levels), SERIES_COUNT)
    if groups not in _classes:
        # Code -1, a row without a group, picks the last class.
        by_code = np.append(np.arange(len(groups.levels)) % SERIES_COUNT, count).astype(np.uint8)
        _classes[groups] = by_code[groups.codes]
    classes = _classes[groups]
    listed = groups.levels[:MOST_LEGEND_ENTRIES]
    entries = [Entry(level, code, shape_of(code), group=code) for code, level in enumerate(listed)]
    inks: list[Ink] = list(range(count))
    if classes.max() == count:
        entries.append(Entry(tr("(missing)"), Tone.FAINT, shape_of(-1), group=-1))
        inks.append(Tone.FAINT)
    return Colouring(
        inks, classes, groups, Legend(column.name, entries, unlisted=len(groups.levels) - len(listed))
    )


def _by_number(name: str, values: Floats) -> Colouring:
    low, high, *_ = Box.around(values, [])
    if np.isnan(low):
        return Colouring()
    steps = np.minimum((values - low) / (high - low or 1) * RAMP_STEPS, RAMP_STEPS - 1)
    classes = np.fmin(steps, RAMP_STEPS).astype(np.uint8)
    inks: list[Ink] = [*np.linspace(0, 1, RAMP_STEPS).tolist(), Tone.FAINT]
    return Colouring(inks, classes, legend=Legend(name, ramp=(low, high)))


@dataclass(frozen=True, eq=False)
class Points:
    clouds: list[Cloud]
    colouring: Colouring
    keys: list[Entry]

    def box(self) -> Box:
        return Box.joined(*(Box.around(cloud.x, cloud.y) for cloud in self.clouds))

    def legend(self, *keys: Entry) -> Legend:
        return replace(self.colouring.legend, keys=(*self.keys, *keys))


def points(
    analysis: Analysis, document: Document, place: Callable[[Data | None], Sequence[Floats]]
) -> Points:
    """`place(data)` gives the x and y of those rows, or of the fitted rows for None."""
    look = document.look
    colours = colouring(analysis, look.colour_by)
    x, y = place(None)
    name_of = partial(_describe, analysis, analysis.table.by_name.get(look.colour_by or ""))
    clouds, keys = [colours.cloud(x, y, name_of)], []
    if look.excluded_rows and analysis.recipe.excluded:
        x, y = place(analysis.excluded_rows())
        clouds.append(Cloud(x, y, (Tone.MUTED,), shape="x", name_of=name_of))
        keys.append(Entry(tr("Excluded rows"), Tone.MUTED, "x"))
    if (new := document.new_rows) and set(analysis.features) <= new.slot_by_name.keys():
        x, y = place(analysis.new_rows(new))
        describe = partial(_describe_new, new, Recipe.default_for(new).label)
        clouds.append(Cloud(x, y, (Tone.TEXT,), shape="d", hollow=True, linked=False, name_of=describe))
        keys.append(Entry(tr("New rows"), Tone.TEXT, "d", hollow=True))
    return Points(clouds, colours, keys)


def _describe(analysis: Analysis, colour: Column | None, row: int) -> str:
    name = analysis.row_name(row) if analysis.recipe.label else tr("Row {n:d}", n=row + 1)
    detail = colour.text(row) if colour and colour.name != analysis.recipe.label else ""
    return f"{name} · {detail}" if detail else name


def _describe_new(table: Table, label: str | None, row: int) -> str:
    return tr("New row {name}", name=table.by_name[label].text(row) if label else row + 1)
