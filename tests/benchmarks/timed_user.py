"""A user of the real window whose gestures are timed. Each lasts until its result is computed and drawn."""

import time
from contextlib import contextmanager

import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, QObject, QPoint, Qt, QTimer
from PySide6.QtWidgets import QApplication

from pca_desktop.ui.plots.preloading import preloader
from pca_desktop.ui.shell.window import MainWindow
from tests.ui.driver import User

# These end once the scores are drawn, without the advice that follows on the number of components.
TO_THE_PICTURE = "launch", "untick", "exclude", "undo"


class PaintWatch(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.last = 0
        widget.installEventFilter(self)

    def eventFilter(self, _widget, event):
        if event.type() == QEvent.Type.Paint:
            self.last = time.perf_counter()
        return False


class TimedUser(User):
    """Takes over the window that the app itself opened."""

    def __init__(self, launched):
        self.files, self.session = self.window.files, self.window.session
        QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
        self.figures, self._beats, self._faults = {}, [], []
        self.session.jobs.failed.connect(self._faults.append)
        self._heart = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer, timeout=self._beat)
        self._heart.start()
        self._picture = PaintWatch(self.explore.projected.plot.viewport())
        with self.timing("launch", launched):
            self.window.resize(1440, 900)
            self.wait()

    @property
    def window(self):
        shown = (each for each in QApplication.topLevelWidgets() if each.isVisible())
        return next(each for each in shown if isinstance(each, MainWindow))

    def _beat(self):
        self._beats.append(time.perf_counter())

    @contextmanager
    def timing(self, name, start=None):
        """The stall also covers the work that follows in the background, such as the findings."""
        self._beats = [time.perf_counter()]
        yield
        self._beat()
        since = self._picture.last if name.startswith(TO_THE_PICTURE) else self._beats[-1]
        self.figures[name] = next(beat for beat in self._beats if beat >= since) - (start or self._beats[0])
        while preloader.is_pending:
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        self.wait(fully=True)
        self.figures[f"{name} stall"] = float(np.diff(self._beats).max())
        assert self.session.is_settled and not self._faults, f"{name}: {self.session.problem or self._faults}"

    def time(self, name, gesture, *arguments):
        with self.timing(name):
            gesture(*arguments)

    def untick(self, name="untick a feature"):
        first = next(iter(self.analysis.features))
        self.time(name, self.tick, self.window.features.list, self.place_of(first))
        assert first not in self.analysis.features

    def place_of(self, column):
        return list(self.analysis.table.by_name).index(column)

    def spot(self, x, y):
        size = self.explore.projected.plot.viewport().size()
        return QPoint(int(x * size.width()), int(y * size.height()))

    def save_to(self, name, path):
        self.time(name, self.pick_file, path)
        assert path.stat().st_size

    def take_back(self):
        """Undo, untimed, so that the next gesture starts from the same state."""
        self.session.history.undo()
        self.wait(fully=True)
