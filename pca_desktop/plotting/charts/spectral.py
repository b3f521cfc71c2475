"""A table's spectral axis as the charts draw it: which way it runs, and where it is broken."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.model.analysis import Analysis
from pca_desktop.plotting.chart import Axis
from pca_desktop.plotting.frame import Box
from pca_desktop.plotting.trace_raster import Stretch
from pca_desktop.table.kinds.axis import SpectralAxis, spectral_axis
from pca_desktop.table.table import Role

END_MARGIN = 0.01  # beyond the ends of the lines, as a share of the axis
FALLING_UNITS = ("cm⁻¹", "ppm")  # are drawn with the high values on the left


@dataclass(frozen=True)
class Region:
    """Neighbouring columns that are unticked. Its edges lie halfway to the next columns."""

    names: tuple[str, ...]
    low: float
    high: float
    text: str  # such as "1400–1450 nm"


@dataclass(frozen=True, eq=False)
class Spectral:
    """Every column along the axis, ticked or not. A chart's x is the position times `direction`."""

    names: Sequence[str]
    axis: SpectralAxis

    @classmethod
    def of(cls, analysis: Analysis) -> Spectral | None:
        table, recipe = analysis.table, analysis.recipe
        numeric = (table.by_name[name] for name in table.slot_by_name)
        whole = [
            each.name
            for each in numeric
            if each.default_role is Role.FEATURE or each.name in recipe.feature_set
        ]
        for names in (whole, analysis.encoding.numeric):
            if len(names) > 1 and (axis := spectral_axis(table, names, recipe.kind)):
                return cls(names, axis)
        return None

    @cached_property
    def direction(self) -> int:
        """By the convention for the unit; without one, as the file runs."""
        if self.axis.unit:
            return -1 if self.axis.unit in FALLING_UNITS else 1
        known = self.axis.positions[~np.isnan(self.axis.positions)]
        return -1 if known[0] > known[-1] else 1

    @cached_property
    def x(self) -> Floats:
        return self.axis.positions * self.direction

    def x_axis(self) -> Axis:
        return Axis(str(self.axis.title), factor=self.direction, subject="spectral axis")

    def stretches(self, features: Sequence[str]) -> list[Stretch]:
        """Each unbroken run of these features, whose slots are their places in `features`."""
        place_by_name = {name: place for place, name in enumerate(features)}
        places = np.array([place_by_name.get(name, -1) for name in self.names])
        runs = []
        for stretch in self.axis.stretches():
            columns = stretch[np.argsort(self.x[stretch], kind="stable")]
            runs += np.split(columns, np.flatnonzero(np.diff(places[columns] < 0)) + 1)
        return [Stretch(self.x[run], places[run]) for run in runs if len(run) and places[run[0]] >= 0]

    def left_out(self, ticked: frozenset[str]) -> list[Region]:
        columns = np.argsort(self.x, kind="stable")[: np.count_nonzero(~np.isnan(self.x))]
        x = np.pad(self.x[columns], 1, "reflect", reflect_type="odd")
        edges = ((x[:-1] + x[1:]) / 2).tolist()
        is_out = [self.names[column] not in ticked for column in columns.tolist()]
        changes = np.flatnonzero(np.diff([False, *is_out, False])).reshape(-1, 2).tolist()
        return [
            Region(
                tuple(self.names[column] for column in columns[start:stop].tolist()),
                edges[start],
                edges[stop],
                self.axis.span(columns[start], columns[stop - 1]),
            )
            for start, stop in changes
        ]

    def ends(self) -> dict[str, float]:
        """The left and right of a box that shows every column."""
        box = Box.around(self.x, [0]).padded(END_MARGIN)
        return {"left": box.left, "right": box.right}

    def between(self, low: float, high: float) -> set[str]:
        """The columns from one x to another."""
        return {self.names[column] for column in self._within(low, high)}

    def span(self, low: float, high: float) -> str:
        columns = self._within(low, high)
        return self.axis.span(columns[0], columns[-1]) if columns else ""

    def _within(self, low: float, high: float) -> list[int]:
        return np.flatnonzero((self.x >= low) & (self.x <= high)).tolist()
