"""Keeps the last picture on screen while the plots of an edited table are being made."""

from collections.abc import Callable
from time import monotonic

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

LONGEST_SECONDS = 1.5  # after that, a picture that no longer answers the mouse would mislead


class Still(QLabel):
    def __init__(self, covered: QWidget, is_ready: Callable[[], bool]) -> None:
        super().__init__(covered)
        self._covered = covered
        self._is_ready = is_ready
        self._deadline = 0.0
        self._timer = QTimer(self, interval=15)
        self._timer.timeout.connect(self._check)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def hold(self) -> None:
        if self._covered.isVisible() and self.isHidden():
            self.setPixmap(self._covered.grab())
            self.setGeometry(self._covered.rect())
            self.raise_()
            self.show()
            self._deadline = monotonic() + LONGEST_SECONDS
            self._timer.start()

    def _check(self) -> None:
        if self._is_ready() or monotonic() > self._deadline or self.size() != self._covered.size():
            self._timer.stop()
            self.hide()
            self.clear()
