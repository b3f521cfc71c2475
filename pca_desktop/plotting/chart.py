"""A plot's content as plain values, so that the window, the figures and the lessons draw it alike."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.plotting.frame import Box

if TYPE_CHECKING:
    from pca_desktop.plotting.marks import Mark

SERIES_COUNT = 10
RAMP_STEPS = 16


class Tone(StrEnum):
    """A colour of the theme, by its name there."""

    BASE = "base"
    TEXT = "text"
    MUTED = "muted"
    FAINT = "faint"
    ACCENT = "accent"
    NEGATIVE = "negative"


# A tone, a group's number in the palette, or a place from 0 to 1 on the colour bar.
Ink = Tone | int | float


@dataclass(frozen=True, eq=False)
class Cloud:
    """One point for each source row; NaN where a row has none."""

    x: Floats
    y: Floats
    inks: Sequence[Ink] = (Tone.ACCENT,)
    classes: Ints | None = None  # each row's place in `inks`
    groups: Ints | None = None  # each row's group, which picks its marker's shape
    shape: str = "o"  # a pyqtgraph symbol, for rows without a group
    hollow: bool = False
    linked: bool = True  # its rows are the table's, so it follows the selection
    name_of: Callable[[int], str] | None = None  # for hovering
    label_of: Callable[[int], str] | None = None  # for writing beside the points

    def looks_like(self, other: "Cloud") -> bool:
        """Whether a picture of it would serve for the other: the very same arrays, drawn the same way."""
        pairs = (
            (self.x, other.x),
            (self.y, other.y),
            (self.classes, other.classes),
            (self.groups, other.groups),
        )
        same_arrays = all(_address(mine) == _address(theirs) for mine, theirs in pairs)
        return same_arrays and repr((self.inks, self.shape, self.hollow)) == repr(
            (other.inks, other.shape, other.hollow)
        )


def _address(array: Floats | Ints | None) -> object:
    return None if array is None else array.__array_interface__


@dataclass(frozen=True)
class Entry:
    text: str
    ink: Ink
    symbol: str = "o"  # a pyqtgraph symbol, or "line" or "dashes"
    hollow: bool = False
    group: int | None = None  # set where a click should select the group


@dataclass(frozen=True)
class Legend:
    title: str = ""
    entries: Sequence[Entry] = ()
    ramp: tuple[float, float] | None = None  # the ends of a colour bar
    keys: Sequence[Entry] = ()  # explain the other marks, so they never scroll away
    unlisted: int = 0  # groups beyond `entries`


@dataclass(frozen=True)
class Axis:
    title: str = ""
    ticks: Sequence[tuple[float, str]] | None = None  # in place of numbers
    whole: bool = False  # ticks on whole numbers only
    grid: bool = True
    factor: float = 1  # for a right axis: its units for each unit of the left axis


@dataclass(frozen=True, eq=False)
class Chart:
    box: Box  # the view before any zooming
    x: Axis = field(default_factory=Axis)
    y: Axis = field(default_factory=Axis)
    right: Axis | None = None
    aspect: float | None = None  # the y units that are as long as one x unit; None frees the axes
    under: Sequence["Mark"] = ()
    clouds: Sequence[Cloud] = ()
    over: Sequence["Mark"] = ()
    legend: Legend | None = None
    caption: str = ""
    zoomable: bool = True
    side_labels: Sequence[str] = ()  # the view leaves room for these on either side of `box`


@dataclass(frozen=True)
class Hit:
    """What is under the mouse. `key` is whatever the mark was given to know it by."""

    key: Hashable
    tip: str = ""
    draggable: bool = False
