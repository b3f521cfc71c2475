"""What the lessons share."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QLayout, QSlider, QWidget

from pca_desktop.core.arrays import Floats
from pca_desktop.ui.context import ViewContext
from pca_desktop.ui.learn.subject import Subject
from pca_desktop.ui.live import Live
from pca_desktop.ui.panels.plot_card import PlotCard
from pca_desktop.ui.widgets import column, label

OFF_THE_MARK = 0.8  # radians: a lesson starts this far from its answer


class Lesson(QWidget):
    """A few sentences, something to look at, and a row of controls. It draws only while it is seen."""

    def __init__(self, context: ViewContext) -> None:
        super().__init__()
        self.context = context
        self.subject: Subject | None = None
        self.text, self.readout = label(wrap=True), label(look="title", wrap=True)
        self.readout.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._lives: list[Live] = []

    def card(self, title: str) -> PlotCard:
        return PlotCard(self.context, title, linked=False)

    def arrange(self, middle: QWidget, controls: QLayout, readout_lines: int = 2) -> None:
        layout = column(self.text, middle, controls)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        _reserve_lines(self.readout, readout_lines)

    def compute(
        self, work: Callable[..., object], show: Callable[..., object], inputs: Callable[[], tuple] = tuple
    ) -> None:
        """Like any Live view, but of the subject rather than of the user's analysis."""
        self._lives.append(Live(self, self.context.session, work, show, inputs, subject=lambda: self.subject))

    def teach(self, subject: Subject | None) -> None:
        self.subject = subject
        if subject is None:
            for card in self.findChildren(PlotCard):
                card.show_chart(None)
        self.refresh()

    def refresh(self) -> None:
        for live in self._lives:
            live.refresh()


def _reserve_lines(text: QLabel, lines: int) -> None:
    """Text that grew and shrank during a drag would move the plot under the mouse."""
    text.setFixedHeight(text.fontMetrics().lineSpacing() * lines + 4)


def slider(name: str, low: int, high: int) -> QSlider:
    made = QSlider(Qt.Orientation.Horizontal)
    made.setRange(low, high)
    made.setAccessibleName(name)
    made.setFixedWidth(170)
    return made


def heading_at(angle: float) -> Floats:
    return np.array([np.cos(angle), np.sin(angle)])
