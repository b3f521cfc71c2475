"""A plot's content as plain values, so that the window, the figures and the lessons draw it alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from PySide6.QtCore import QMarginsF, QSizeF

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.look import Appearance, LegendPlace, MovedLabel
from pca_desktop.plotting.frame import Box
from pca_desktop.plotting.handles import Handle
from pca_desktop.plotting.ink import RAMP, Ink, Tone
from pca_desktop.plotting.mark import Mark
from pca_desktop.plotting.style import Style

WELL_FILLED = 0.65  # the usual `Chart.least_filled`, where no angle is to be read
SMALLEST_SIZE, LARGEST_SIZE = 0.55, 2.0  # of `Cloud.sizes`
LINE, DASHES, ARROW = "line", "dashes", "arrow"  # legend symbols that are no markers


@dataclass(frozen=True, eq=False)
class RowLabels:
    """Which points are named: the chosen and the selected rows, or without any, the outermost."""

    text_of: Callable[[int], str]
    chosen: Mask | None = None
    outermost: int | None = None  # None for as many as there is room for


@dataclass(frozen=True, eq=False)
class Cloud:
    """One point for each source row; NaN where a row has none. Colour, shape and size are separate."""

    x: Floats
    y: Floats
    inks: Sequence[Ink] = (Tone.ACCENT,)
    ink_codes: Ints | None = None  # each row's place in `inks`
    shapes: Sequence[str] = ("o",)  # of markers
    shape_codes: Ints | None = None  # each row's place in `shapes`
    sizes: Floats | None = None  # each row's marker, as times the usual width
    depths: Floats | None = None  # from 0, the nearest, to 1; far markers are paler and lie behind
    hollow: bool = False
    linked: bool = True  # its rows are the table's, so it follows the selection
    is_new: bool = False  # its rows are the new ones, which have a selection of their own
    name_of: Callable[[int], str] | None = None  # for hovering
    labels: RowLabels | None = None

    @property
    def point_count(self) -> int:
        """A measure of how long it takes to draw."""
        return len(self.x)

    def lines_of(self, row: int, view: Box) -> list[Floats]:
        """The [x, y][point] of each piece of a row's line, in a kind of cloud that draws lines."""
        return []

    def looks_like(self, other: Cloud) -> bool:
        """Whether a picture of it would serve for the other: the very same arrays, drawn the same way."""
        return self._likeness() == other._likeness()

    def _likeness(self) -> tuple[object, ...]:
        arrays = self.x, self.y, self.ink_codes, self.shape_codes, self.sizes, self.depths
        addresses = [None if array is None else array.__array_interface__ for array in arrays]
        return addresses, tuple(self.inks), tuple(self.shapes), self.hollow


@dataclass(frozen=True)
class Entry:
    """One line of a legend."""

    text: str
    ink: Ink
    symbol: str = "o"  # a marker's shape, or LINE, DASHES or ARROW
    hollow: bool = False
    size: float = 1
    rows: Callable[[], Mask] | None = field(default=None, compare=False)  # what a click selects


@dataclass(frozen=True)
class Scale:
    """The part of a legend that explains one column: by its entries, or by a colour bar."""

    title: str
    entries: tuple[Entry, ...] = ()
    ramp: tuple[float, float] | None = None  # the values at the colour bar's ends
    unlisted: int = 0  # groups beyond `entries`
    ramp_inks: tuple[Ink, ...] = RAMP


@dataclass(frozen=True)
class Legend:
    scales: tuple[Scale, ...] = ()  # plots that share these show them only once
    keys: tuple[Entry, ...] = ()  # explain the other marks


@dataclass(frozen=True)
class Axis:
    title: str = ""
    ticks: Sequence[tuple[float, str]] | None = None  # evenly spaced, in place of numbers
    whole: bool = False  # ticks on whole numbers only
    grid: bool = True
    factor: float = 1  # its ticks' units for each of the chart's: for a right axis, or -1 to run backwards
    named: bool = False  # the ticks are names, which wrap or slant rather than thin out
    mirrors_y: bool = False  # an x axis with the y axis's names; without room for them, both are numbered
    zero_line: bool = False
    subject: str = ""  # what it shows, where the user can choose that; their title and range stay with it

    @classmethod
    def of_names(cls, names: Sequence[str], step: int = 1, title: str = "") -> Axis:
        """Name i stands at i × step, so a step of -1 runs down a y axis."""
        return cls(title, [(index * step, name) for index, name in enumerate(names)], grid=False, named=True)


NO_AXIS = Axis(ticks=(), grid=False)


@dataclass(frozen=True)
class Unnamed:
    """The features that a chart does not try to name, and the note that says so."""

    count: int = 0
    note: str = ""
    may_grow: bool = False  # the names that it does try are long, so some may find no room


@dataclass(frozen=True, eq=False)
class Chart:
    box: Box  # the view before any zooming
    x: Axis = field(default_factory=Axis)
    y: Axis = field(default_factory=Axis)
    right: Axis | None = None
    aspect: float | None = None  # the y units that are as long as one x unit; None frees the axes
    least_filled: float = 0  # the aspect is given up where the data would fill less of the plot than this
    under: Sequence[Mark] = ()
    clouds: Sequence[Cloud] = ()
    over: Sequence[Mark] = ()
    handles: Sequence[Handle] = ()
    legend: Legend = field(default_factory=Legend)
    caption: str = ""
    note: str = ""  # what the plot leaves out; it stays when the caption is switched off
    unnamed: Unnamed = field(default_factory=Unnamed)
    zoomable: bool = True
    turnable: bool = False  # a plain drag turns it
    # The room round the frame, in a given area, for a mark that paints axes of its own.
    fringe: Callable[[Style, QSizeF], QMarginsF] | None = None
    empty_corner: tuple[float, float] | None = None  # shares of width and height, top right, for the legend
    usual_legend: LegendPlace = LegendPlace.AUTOMATIC  # where it goes unless the user says
    # The user's own settings, which `styled` fills in:
    appearance: Appearance = field(default_factory=Appearance)
    moved_labels: Sequence[MovedLabel] = ()
    exact_box: bool = False  # the view is not widened to make room for labels

    def numbered(self) -> Chart:
        """With each column under the number that follows its row's name."""
        columns = [(value, str(number)) for number, (value, _) in enumerate(self.x.ticks or (), 1)]
        rows = [(value, f"{name} · {number}") for number, (value, name) in enumerate(self.y.ticks or (), 1)]
        return replace(self, x=replace(self.x, ticks=columns, named=False), y=replace(self.y, ticks=rows))

    def without_scales(self) -> Chart:
        return replace(self, legend=replace(self.legend, scales=()))
