"""The pair of boxes that choose what a plot's axes show."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from pca_desktop.ui.widgets import Choice, label, row


class AxisChoices(QWidget):
    chosen = Signal(object, object)  # the values for x and for y

    def __init__(self, x_name: str, y_name: str, width: int = 10) -> None:
        super().__init__()
        self.x_axis, self.y_axis = Choice(x_name, width=width), Choice(y_name, width=width)
        self.setLayout(row(label("x", "muted"), self.x_axis, label("y", "muted"), self.y_axis, spacing=5))
        for choice in (self.x_axis, self.y_axis):
            choice.chosen.connect(self._announce)

    def offer(self, values: Sequence[Any], texts: Sequence[str], x: int, y: int) -> None:
        for choice, current in ((self.x_axis, x), (self.y_axis, y)):
            choice.offer(values, texts)
            choice.setCurrentIndex(current)

    def clear(self) -> None:
        self.offer((), (), -1, -1)

    def _announce(self) -> None:
        self.chosen.emit(self.x_axis.value, self.y_axis.value)
