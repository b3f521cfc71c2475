"""Long work that only the GUI thread may do."""

from collections.abc import Iterator

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication


class Steps(QTimer):
    """Runs a generator, and lets the window answer at each `yield`."""

    def __init__(self, steps: Iterator[None]) -> None:
        super().__init__(QApplication.instance(), singleShot=True, interval=1)  # at 0, input would wait
        self._steps = steps
        self.timeout.connect(self._advance)
        self.start()

    def _advance(self) -> None:
        try:
            next(self._steps)
        except StopIteration:
            self.deleteLater()
        else:
            self.start()
