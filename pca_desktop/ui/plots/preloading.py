"""Loads pyqtgraph after the first picture, which has no need of it, and without stalling the window."""

from collections.abc import Iterator
from functools import partial
from importlib import import_module
from itertools import batched

from PySide6 import QtCore, QtGui, QtWidgets
from PySide6.QtCore import QObject, QTimer, Signal

from pca_desktop.core.messages import Message
from pca_desktop.session.jobs import Jobs
from pca_desktop.ui.steps import Steps

QUIET_MS = 80  # with no job for this long, the first picture is on screen
CLASSES_PER_STEP = 50


class Preloader(QObject):
    """While `is_pending`, plots show no handles. Whatever else needs pyqtgraph loads it at once."""

    finished = Signal()
    is_pending = False

    def start(self, jobs: Jobs) -> None:
        self.is_pending = True
        self._jobs = jobs
        self._quiet = QTimer(self, singleShot=True, interval=QUIET_MS)
        self._quiet.timeout.connect(self._begin)
        jobs.changed.connect(self._quiet.start)
        self._quiet.start()

    def _begin(self) -> None:
        if not self._jobs.running:
            self._jobs.changed.disconnect(self._quiet.start)
            Steps(self._load())

    def _load(self) -> Iterator[None]:
        # pyqtgraph touches every Qt class. PySide builds each at first use, and only this thread may.
        for module in (QtCore, QtGui, QtWidgets):
            for names in batched(dir(module), CLASSES_PER_STEP, strict=False):
                for name in names:
                    getattr(module, name)
                yield
        work = partial(import_module, "pyqtgraph")
        self._jobs.submit(self, "load", Message("Calculating…"), work, self._finish, cancelled=self._finish)

    def _finish(self, _: object = None) -> None:
        self.is_pending = False
        self.finished.emit()


preloader = Preloader()
