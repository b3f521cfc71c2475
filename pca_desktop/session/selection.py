"""What the user has picked or is pointing at, shared by every view. It never causes a fit."""

import numpy as np
from PySide6.QtCore import QObject, Signal

from pca_desktop.core.arrays import Mask


class Selection(QObject):
    changed = Signal()
    row_pointed = Signal()
    feature_pointed = Signal()
    row_found = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.mask: Mask = np.zeros(0, bool)  # over source rows; replaced, never changed in place
        self.count = 0
        self.row: int | None = None  # that is ringed: the one under the mouse, or else the found one
        self.found: int | None = None
        self.feature: str | None = None

    @property
    def highlighted(self) -> Mask | None:
        """For a plot, which fades nothing while nothing is selected."""
        return self.mask if self.count else None

    def start_over(self, mask: Mask) -> None:
        """For another table. It signals nothing, as views must first learn of the new rows."""
        self.mask = mask
        self.count = int(np.count_nonzero(mask))
        self.row = self.found = self.feature = None

    def select(self, mask: Mask) -> None:
        if not np.array_equal(mask, self.mask):
            self.mask, self.count = mask, int(np.count_nonzero(mask))
            self.changed.emit()

    def clear(self) -> None:
        self.select(np.zeros_like(self.mask))

    def select_all(self) -> None:
        self.select(np.ones_like(self.mask))

    def invert(self) -> None:
        self.select(~self.mask)

    def mark_found(self, row: int | None) -> None:
        self.found = row
        self.row = row
        self.row_pointed.emit()
        self.row_found.emit()

    def point_at_row(self, row: int | None) -> None:
        row = self.found if row is None else row
        if row != self.row:
            self.row = row
            self.row_pointed.emit()

    def point_at_feature(self, name: str | None) -> None:
        if name != self.feature:
            self.feature = name
            self.feature_pointed.emit()
