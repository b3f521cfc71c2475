"""How the columns that the user chose become the points' colours, shapes and sizes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.look import NO_SHAPES, Look
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.missing import blank_missing_codes
from pca_desktop.plotting.chart import LARGEST_SIZE, SMALLEST_SIZE, Axis, Cloud, Entry, Scale
from pca_desktop.plotting.charts.grouping import Grouping
from pca_desktop.plotting.frame import FINEST, Box
from pca_desktop.plotting.ink import RAMP, RAMP_STEPS, Ink, Tone
from pca_desktop.plotting.ticks import number_ticks
from pca_desktop.table.table import Column


@dataclass(frozen=True, eq=False)
class Channels:
    """The fields of a Cloud that say how each source row is drawn, and the legend's account of them."""

    inks: Sequence[Ink] = (Tone.ACCENT,)
    ink_codes: Ints | None = None
    shapes: Sequence[str] = ("o",)
    shape_codes: Ints | None = None
    sizes: Floats | None = None
    groups: Grouping | None = None  # those of the colours, or else of the shapes
    is_coloured_by_group: bool = False
    is_shaped_by_group: bool = False
    scales: tuple[Scale, ...] = ()

    def cloud(self, x: Floats, y: Floats, name_of: Callable[[int], str] | None = None) -> Cloud:
        return Cloud(
            x, y, self.inks, self.ink_codes, self.shapes, self.shape_codes, self.sizes, name_of=name_of
        )

    def group_ink(self, code: int) -> Ink:
        """For what is drawn of one of `groups`, such as its ellipse."""
        return self.groups.ink(code) if self.groups and self.is_coloured_by_group else Tone.MUTED

    def group_shape(self, code: int) -> str:
        return self.groups.shape(code) if self.groups and self.is_shaped_by_group else "o"


def channels(analysis: Analysis, look: Look) -> Channels:
    colour, shape, size = (
        analysis.columns.get(name or "") for name in (look.colour_by, look.shape_by, look.size_by)
    )
    found = Channels()
    if colour and is_grouping(analysis, colour):
        groups = Grouping.of(colour, analysis.used, look)
        is_shaped = look.shape_by != NO_SHAPES and (shape is None or shape is colour)
        inks, codes = groups.ink_channel()
        found = Channels(inks, codes, groups=groups, is_coloured_by_group=True)
        found = _shaped(found, groups) if is_shaped else found
        found = replace(found, scales=(groups.scale(shaped=is_shaped),))
    elif colour:
        found = _coloured_by_number(colour.name, _values(analysis, colour))
    if shape and not found.is_shaped_by_group:
        groups = Grouping.of(shape, analysis.used, look)
        found = replace(_shaped(found, groups), scales=(*found.scales, groups.scale(coloured=False)))
    if size and size.numbers is not None:
        found = _sized(found, size.name, _values(analysis, size))
    return found


def is_grouping(analysis: Analysis, column: Column) -> bool:
    return column.numbers is None or column.name in analysis.groups


def _values(analysis: Analysis, column: Column) -> Floats:
    assert column.numbers is not None
    values = np.where(analysis.used, column.numbers, np.nan)
    blank_missing_codes(values[None], [column.name], analysis.recipe)
    return values


def _shaped(found: Channels, groups: Grouping) -> Channels:
    shapes, codes = groups.shape_channel()
    main = found.groups or groups
    return replace(found, shapes=shapes, shape_codes=codes, groups=main, is_shaped_by_group=main is groups)


def _coloured_by_number(name: str, values: Floats) -> Channels:
    low, high, *_ = Box.around(values, [])
    if np.isnan(low):
        return Channels()
    steps = np.minimum((values - low) / (high - low or 1) * RAMP_STEPS, RAMP_STEPS - 1)
    codes = np.fmin(steps, RAMP_STEPS).astype(np.uint8)  # a row without a value takes the last ink
    inks: list[Ink] = [*RAMP, Tone.FAINT]
    return Channels(inks, codes, scales=(Scale(name, ramp=(low, high)),))


def _sized(found: Channels, name: str, values: Floats) -> Channels:
    """A marker's area grows evenly with the value. A row without one gets the smallest."""
    low, high, *_ = Box.around(values, [])
    if not high - low > FINEST * abs(low):
        return found

    def size_of(value: Floats) -> Floats:
        share = np.nan_to_num((value - low) / (high - low))
        return np.sqrt(SMALLEST_SIZE**2 + share * (LARGEST_SIZE**2 - SMALLEST_SIZE**2))

    ticks = number_ticks(Axis(), low, high, length=100, letter=8, upright=True)
    ticks = ticks[:: (len(ticks) + 2) // 3]
    entries = tuple(
        Entry(text, Tone.MUTED, hollow=True, size=float(size_of(np.array(value)))) for value, text in ticks
    )
    return replace(found, sizes=size_of(values), scales=(*found.scales, Scale(name, entries)))
