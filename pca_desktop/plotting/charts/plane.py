"""The plane of two components, which the projected and eigenvector plots share."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.diagnostics.equations import strongest
from pca_desktop.look import Look
from pca_desktop.model.analysis import Analysis
from pca_desktop.plotting.arrows import Arrows
from pca_desktop.plotting.chart import Axis

NAME_ALL_UP_TO = 24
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
        x, *y = (Axis(self.analysis.components.axis_title(each)) for each in self.components)
        return x, y[0] if y else Axis(ticks=(), grid=False)

    def ends(self, matrix: Floats) -> Floats:
        """[column][x, y] from a [component][column] matrix."""
        return np.pad(matrix[self.components], ((0, int(self.is_line)), (0, 0))).T


def feature_arrows(ends: Floats, names: Sequence[str]) -> Arrows:
    """With many features, names the strongest in each direction: neighbours in a spectrum say little new."""
    length = np.hypot(*ends.T)
    if len(ends) <= NAME_ALL_UP_TO:
        named = strongest(length, len(ends))
    else:
        sector = (np.arctan2(*ends.T) / (2 * np.pi) * SECTORS).round() % SECTORS
        leaders = np.array([np.where(sector == each, length, -1).argmax() for each in np.unique(sector)])
        named = leaders[strongest(length[leaders], SECTORS)]
        named = named[length[named] >= 0.3 * length.max()]
    return Arrows(ends, {index: names[index] for index in named.tolist()}, keys=names)
