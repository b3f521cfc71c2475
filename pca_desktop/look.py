"""Every setting that changes only the picture."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from pca_desktop.table.row_set import RowSet

SMALLEST_FONT, LARGEST_FONT = 4, 36  # points
NO_SHAPES = ""  # as `shape_by`: every point is round
COLUMN_FIELDS = ("colour_by", "shape_by", "size_by", "x_feature", "y_feature")


class LegendPlace(StrEnum):
    AUTOMATIC = "automatic"
    RIGHT = "right"
    TOP = "top"
    BOTTOM = "bottom"
    HIDDEN = "hidden"


class Outline(StrEnum):
    """What is drawn round each group."""

    DATA = "data"  # the ellipse that holds 95% of a normal distribution
    MEAN = "mean"  # the 95% confidence ellipse of the mean
    HULL = "hull"


class Palette(StrEnum):
    STANDARD = "standard"
    VIVID = "vivid"
    SOFT = "soft"
    DEEP = "deep"
    GREYS = "greys"


@dataclass(frozen=True)
class Appearance:
    """The part of a plot's look that suits any plot of any table."""

    font: str = ""  # a family; by default the system's on screen, and Arial on paper
    font_size: float | None = None  # points on paper; by default it follows the figure's width
    point_size: float = 1.0  # times the automatic size
    opacity: float = 0.85
    grid: bool = True
    caption: bool = True
    zero_lines: bool = True
    legend: LegendPlace = LegendPlace.AUTOMATIC


@dataclass(frozen=True)
class MovedLabel:
    """Where the user put a label's centre: from what it names, in units of the text's size."""

    key: str
    across: float
    down: float
    subjects: tuple[str, ...] = ()  # what the axes showed; in another view the label is placed afresh


@dataclass(frozen=True)
class AxisLook:
    """It belongs to what the axis shows, so a title never lands on another feature or component."""

    subject: str
    title: str = ""
    ends: tuple[float, float] | None = None


@dataclass(frozen=True)
class PlotLook:
    """One plot's own settings. None leaves the choice to the plot."""

    appearance: Appearance | None = None
    axes: tuple[AxisLook, ...] = ()
    equal_axes: bool | None = None
    moved_labels: tuple[MovedLabel, ...] = ()
    angles: tuple[float, float] | None = None  # of a plot that turns: azimuth and elevation, in degrees

    def axis(self, subject: str) -> AxisLook:
        return next((axis for axis in self.axes if axis.subject == subject), AxisLook(subject))


@dataclass(frozen=True)
class GroupLook:
    """One legend entry. An empty name or colour is the automatic one."""

    level: str
    name: str = ""
    colour: str = ""  # as #RRGGBB
    listed: bool = True


@dataclass(frozen=True)
class Look:
    """What the plots show. A choice that no longer exists falls back to the default when drawn."""

    colour_by: str | None = None
    shape_by: str | None = None  # by default, shapes follow the colours' groups; or NO_SHAPES
    size_by: str | None = None
    palette: Palette = Palette.STANDARD
    groups: tuple[tuple[str, tuple[GroupLook, ...]], ...] = ()  # by column, in the legend's order

    x_feature: str | None = None
    y_feature: str | None = None
    free_axes: bool = False
    reconstruction: bool = False
    feature_scatter: bool = False  # for spectra, in place of their lines
    raw_spectra: bool = False
    centred_spectra: bool = False  # less the mean spectrum

    x_component: int = 0
    y_component: int = 1
    z_component: int = 2
    pair_count: int = 4  # the components in the matrix of pairs
    biplot: bool = False
    component_arrows: bool | None = None  # by default in the window, but not on paper
    ellipses: bool = False
    outline: Outline = Outline.DATA  # what `ellipses` draws
    centroids: bool = False
    excluded_rows: bool = False

    row_labels: bool = False
    labelled_rows: RowSet = RowSet()  # noqa: RUF009 (frozen)
    row_label_count: int | None = None  # of the outermost rows, where none is chosen or selected
    labelled_features: tuple[str, ...] = ()
    feature_label_count: int | None = None  # of the strongest features, where none is chosen

    unit_eigenvectors: bool = False
    supplementary: bool = False
    loading_arrows: bool = False  # for spectra, in place of lines along the axis
    loadings_component: int = 0
    scree_line: bool = False
    similarity_order: bool = False
    groups_component: int = 0
    group_test: bool = False  # R² and p of the coloured groups, on the score plot

    appearance: Appearance = Appearance()
    plots: tuple[tuple[str, PlotLook], ...] = ()  # by the plot's name

    def plot(self, name: str) -> PlotLook:
        return dict(self.plots).get(name, PlotLook())

    def appearance_of(self, name: str) -> Appearance:
        return self.plot(name).appearance or self.appearance

    def with_plot(self, name: str, **changes: Any) -> Look:
        plots = dict(self.plots) | {name: replace(self.plot(name), **changes)}
        return replace(self, plots=tuple(item for item in sorted(plots.items()) if item[1] != PlotLook()))

    def with_axis(self, name: str, subject: str, **changes: Any) -> Look:
        plot = self.plot(name)
        changed = replace(plot.axis(subject), **changes)
        others = tuple(axis for axis in plot.axes if axis.subject != subject)
        return self.with_plot(name, axes=others if changed == AxisLook(subject) else (*others, changed))

    def with_moved_label(self, name: str, moved: MovedLabel) -> Look:
        labels = {(each.key, each.subjects): each for each in (*self.plot(name).moved_labels, moved)}
        return self.with_plot(name, moved_labels=tuple(labels.values()))

    def with_appearance(self, **changes: Any) -> Look:
        """Changed for every plot, also those that have an appearance of their own."""
        look = replace(self, appearance=replace(self.appearance, **changes))
        for name, plot in self.plots:
            own = plot.appearance and replace(plot.appearance, **changes)
            look = look.with_plot(name, appearance=None if own == look.appearance else own)
        return look

    def groups_of(self, column: str) -> tuple[GroupLook, ...]:
        return dict(self.groups).get(column, ())

    def with_groups(self, column: str, groups: tuple[GroupLook, ...]) -> Look:
        columns = dict(self.groups) | {column: groups}
        return replace(self, groups=tuple(item for item in sorted(columns.items()) if item[1]))

    def with_groups_renamed(self, column: str, mapping: Mapping[str, str]) -> Look:
        """After a column's groups were renamed in the table. Merged groups keep the first picked colour."""
        groups: dict[str, GroupLook] = {}
        for group in self.groups_of(column):
            if group.level in mapping:
                group = replace(group, level=mapping[group.level], name="")
            first = groups.setdefault(group.level, group)
            groups[group.level] = replace(first, colour=first.colour or group.colour)
        return self.with_groups(column, tuple(groups.values()))

    def content(self) -> Look:
        """Without the settings that are applied to a finished chart, which need no new calculation."""
        return replace(self, appearance=Appearance(), plots=())

    def unstyled(self) -> Look:
        """The same things shown, in the automatic style."""
        return replace(self.content(), palette=Palette.STANDARD, groups=(), shape_by=None, size_by=None)

    def renamed(self, mapping: Mapping[str, str]) -> Look:
        """After columns were renamed, from each old name to its new one."""

        def new(name: str) -> str:
            return mapping.get(name, name)

        look = replace(
            self,
            groups=tuple((new(column), groups) for column, groups in self.groups),
            labelled_features=tuple(map(new, self.labelled_features)),
            **{field: new(getattr(self, field)) for field in COLUMN_FIELDS},  # type: ignore[arg-type]
        )
        for name, plot in self.plots:
            axes = tuple(replace(axis, subject=new(axis.subject)) for axis in plot.axes)
            moved = tuple(
                replace(label, key=new(label.key), subjects=tuple(map(new, label.subjects)))
                for label in plot.moved_labels
            )
            look = look.with_plot(name, axes=axes, moved_labels=moved)
        return look


def usual_order(levels: Sequence[str]) -> list[int]:
    """The places of groups as a legend lists them: as they come, but "Day 2" before "Day 10"."""
    parts = [re.split(r"(\d+(?:\.\d+)?)", level) for level in levels]
    if len({tuple(each[::2]) for each in parts}) > 1:
        return list(range(len(levels)))
    signs = [-1 if each[0] == "-" else 1 for each in parts]
    return sorted(range(len(levels)), key=lambda at: [signs[at] * float(part) for part in parts[at][1::2]])
