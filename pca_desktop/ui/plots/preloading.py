"""Loads pyqtgraph after the first picture, which has no need of it, and without stalling the window."""

from importlib import import_module
from time import monotonic

from PySide6 import QtCore, QtGui, QtWidgets
from PySide6.QtCore import QObject, QTimer, Signal

from pca_desktop.core.messages import Message
from pca_desktop.session.jobs import Jobs

QUIET_MS = 80  # with no job for this long, the first picture is on screen
STEP_SECONDS = 0.01


class Preloader(QObject):
    """While `is_pending`, plots show no handles. Whatever else needs pyqtgraph loads it at once."""

    finished = Signal()
    is_pending = False

    def start(self, jobs: Jobs) -> None:
        self.is_pending = True
        self._jobs = jobs
        self._names = [(module, name) for module in (QtCore, QtGui, QtWidgets) for name in dir(module)]
        self._quiet = QTimer(self, singleShot=True, interval=QUIET_MS)
        self._quiet.timeout.connect(self._begin)
        jobs.changed.connect(self._quiet.start)
        self._quiet.start()

    def _begin(self) -> None:
        if not self._jobs.running:
            self._jobs.changed.disconnect(self._quiet.start)
            self._step()

    def _step(self) -> None:
        """pyqtgraph touches every Qt class, and PySide is not known to build them safely on a worker."""
        deadline = monotonic() + STEP_SECONDS
        while self._names and monotonic() < deadline:
            getattr(*self._names.pop())
        if self._names:
            QTimer.singleShot(1, self, self._step)
        else:
            self._jobs.submit(
                self, "load", Message("Calculating…"), _load, self._finish, cancelled=self._finish
            )

    def _finish(self, _: object = None) -> None:
        self.is_pending = False
        self.finished.emit()


def _load() -> None:
    import_module("pyqtgraph")


preloader = Preloader()
