"""The plane of two components, which the projected and eigenvector plots share."""

from dataclasses import dataclass

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import tr
from pca_desktop.look import Look
from pca_desktop.model.analysis import Analysis
from pca_desktop.plotting.chart import Axis

CIRCLE = np.array([np.cos(angles := np.linspace(0, 2 * np.pi, 121)), np.sin(angles)])


@dataclass(frozen=True)
class Plane:
    """One component, or two."""

    analysis: Analysis
    components: list[int]

    @classmethod
    def of(cls, analysis: Analysis, look: Look) -> Plane:
        count = analysis.components.count
        x = look.x_component if look.x_component < count else int(look.y_component == 0 and count > 1)
        y = look.y_component if look.y_component < count else int(x == 0)
        return cls(analysis, [x, y] if count > 1 else [0])

    @property
    def is_line(self) -> bool:
        return len(self.components) == 1

    def axes(self) -> tuple[Axis, Axis]:
        """A single component is plotted against the rows' order."""
        title_of = self.analysis.components.axis_title
        x, *y = (Axis(title_of(each), zero_line=True, subject=f"PC{each + 1}") for each in self.components)
        return x, y[0] if y else Axis(tr("Row"), whole=True, subject="row number")

    def ends(self, matrix: Floats) -> Floats:
        """[column][x, y] from a [component][column] matrix."""
        return matrix[self.components].T
