"""The plane of two components, which the projected and eigenvector plots share."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.messages import tr
from pca_desktop.diagnostics.equations import strongest
from pca_desktop.look import Look
from pca_desktop.model.analysis import Analysis
from pca_desktop.plotting.arrows import Arrows
from pca_desktop.plotting.chart import NO_AXIS, Axis

NAME_ALL_UP_TO = 24
MOST_NAMED = 100
SECTORS = 12
CIRCLE = np.array([np.cos(angles := np.linspace(0, 2 * np.pi, 121)), np.sin(angles)])


@dataclass(frozen=True)
class Plane:
    """One component, or two."""

    analysis: Analysis
    components: list[int]

    @classmethod
    def of(cls, analysis: Analysis, look: Look) -> "Plane":
        count = analysis.components.count
        x = look.x_component if look.x_component < count else int(look.y_component == 0 and count > 1)
        y = look.y_component if look.y_component < count else int(x == 0)
        return cls(analysis, [x, y] if count > 1 else [0])

    @property
    def is_line(self) -> bool:
        return len(self.components) == 1

    def axes(self) -> tuple[Axis, Axis]:
        x, *y = (Axis(self.analysis.components.axis_title(each), zero_line=True) for each in self.components)
        return x, y[0] if y else NO_AXIS

    def ends(self, matrix: Floats) -> Floats:
        """[column][x, y] from a [component][column] matrix."""
        return np.pad(matrix[self.components], ((0, int(self.is_line)), (0, 0))).T


def feature_arrows(ends: Floats, names: Sequence[str], look: Look | None = None) -> Arrows:
    """Names the features that the user chose, or the strongest so many, or else those that tell the most."""
    length = np.hypot(*ends.T)
    chosen = set(look.labelled_features) if look else set()
    named: Ints
    if chosen and not chosen.isdisjoint(names):
        picked = np.flatnonzero([name in chosen for name in names])
        named = picked[strongest(length[picked], MOST_NAMED)]
    elif look and look.feature_label_count is not None:
        named = strongest(length, MOST_NAMED)[: look.feature_label_count]
    else:
        named = strongest(length, len(ends)) if len(ends) <= NAME_ALL_UP_TO else _leaders(ends, length)
    return Arrows(ends, {index: names[index] for index in named.tolist()}, keys=names)


def naming_note(arrows: Arrows) -> str:
    named = len(arrows.labels)
    total = len(arrows.ends)
    return tr("{n} of {all} features are named", n=named, all=total) if 0 < named < total else ""


def _leaders(ends: Floats, length: Floats) -> Ints:
    """The strongest in each direction: neighbours in a spectrum say little new."""
    sector = (np.arctan2(*ends.T) / (2 * np.pi) * SECTORS).round() % SECTORS
    leaders = np.array([np.where(sector == each, length, -1).argmax() for each in np.unique(sector)])
    named = leaders[strongest(length[leaders], SECTORS)]
    return named[length[named] >= 0.3 * length.max()]
