"""Timed gestures in the real window. Each lasts until its result is computed and drawn."""

import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from pca_desktop.model.choices import Missing
from pca_desktop.results import descriptions
from pca_desktop.ui.shell.figure_dialog import FigureDialog
from pca_desktop.ui.shell.window import MainWindow
from pca_desktop.ui.tabs.pages import TABS
from tests.ui.driver import LEFT, PLAIN, User

# These end once the scores are drawn, without the advice that follows on the number of components.
TO_THE_PICTURE = "launch", "untick", "exclude", "undo"
OVERLAYS = "biplot", "ellipses", "row_labels"
COPIED_CELLS = 1_000_000
EXPORTS = {"Scores…": (".csv", ".parquet"), "Workbook…": (".xlsx",), "Report…": (".docx",)}
EXPORTS |= {"Python script…": (".py",), "Figure…": (".png", ".pdf", ".svg", ".tif")}
EXPORTS |= {"Reconstructed data…": (".csv",)}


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
        self.wait(fully=True)
        self.figures[f"{name} stall"] = float(np.diff(self._beats).max())
        assert self.session.is_settled and not self._faults, f"{name}: {self.session.problem or self._faults}"

    def time(self, name, gesture, *arguments):
        with self.timing(name):
            gesture(*arguments)

    def untick(self, name="untick a feature"):
        first = next(iter(self.analysis.features))
        self.time(name, self.tick, self.window.features.list, list(self.analysis.table.by_name).index(first))
        assert first not in self.analysis.features

    def spot(self, x, y):
        size = self.explore.projected.plot.viewport().size()
        return QPoint(int(x * size.width()), int(y * size.height()))

    def save_to(self, name, path):
        self.time(name, self.pick_file, path)
        assert path.stat().st_size


def launch(_user):
    """Opening the file is all."""


def explore(user):
    plot = user.explore.projected.plot
    user.untick()
    user.time("zoom", user.wheel, plot, user.spot(0.5, 0.5))
    user.drag(plot, [user.spot(0.2, 0.1), user.spot(0.2, 0.85), user.spot(0.4, 0.85)], release=False)
    with user.timing("brush"):
        user.move(plot.viewport(), user.spot(0.75, 0.85), LEFT)
        QTest.mouseRelease(plot.viewport(), LEFT, PLAIN, user.spot(0.75, 0.85))
        user.wait()
    assert user.session.selection.count


def everything(user):
    explore(user)
    settings = user.window.settings
    user.time("exclude", user.menu, "Analysis", "Exclude selected")
    user.time("undo", user.keys, "Ctrl+Z")
    user.time("hover", user.move, user.explore.projected.plot.viewport(), user.spot(0.5, 0.5))
    user.time("sort", user.click_heading, user.table, 0)
    user.time("select all", user.menu, "Edit", "Select all")
    user.session.selection.select(
        np.arange(len(user.analysis.used)) < COPIED_CELLS // user.table.cells.shape[1]
    )
    user.table.setFocus()
    user.time("copy a million cells", user.menu, "Edit", "Copy")
    user.keys("Esc")
    user.time("colour by a number", user.choose, user.window.colour, "m1")
    user.time(
        "colour by the last column", user.choose, user.window.colour, user.analysis.table.columns[-1].name
    )
    _adjust(user)
    for name in list(TABS)[1:]:
        user.time(f"tab: {name}", user.tab, name)
    learn = user.window.pages.page("learn")
    for number in range(1, learn.titles.count()):
        user.time(f"lesson {number + 1}", user.click, learn.titles, learn.titles.tabRect(number).center())
    user.tab("explore")
    user.choose(user.window.colour, "site")
    with tempfile.TemporaryDirectory() as folder:
        _export(user, Path(folder))
        _save_and_reopen(user, Path(folder, "work.pcaproj"))
    user.time("reload", user.menu, "File", "Reload from source")
    for name, *gesture in (
        ("missing code", user.type, settings.codes, "-999"),
        ("log", user.choose, settings.transform, "Log"),
        ("filling", user.choose, settings.missing, str(descriptions.MISSING_METHODS[Missing.MEAN])),
    ):
        user.time(name, *gesture)
        user.untick(f"untick after {name}")
        user.menu("Edit", user.window.menus.named["undo"].text())
    user.time("language", user.menu, "View", "Language", "简体中文")


def _adjust(user):
    """Each change is undone, so that the later gestures are timed on the plain view."""
    window, projected = user.window, user.explore.projected
    settings, findings = window.settings, window.below.tabs
    user.choose(window.colour, "site")
    user.click(settings.more)
    for name, *gesture in (
        ("one more component", user.type, settings.count, str(settings.count.value() + 1)),
        ("rotate", user.choose, settings.rotation, "Varimax"),
        ("scale", user.choose, settings.scaling, "Pareto"),
        *((field.replace("_", " "), user.toggle, projected, field) for field in OVERLAYS),
    ):
        user.time(name, *gesture)
        user.session.history.undo()
        user.wait(fully=True)
    user.time("findings", user.click, findings, findings.tabRect(1).center())
    user.click(findings, findings.tabRect(0).center())
    user.time("dark theme", user.menu, "View", "Theme", "Dark")
    user.time("import settings", user.menu, "File", "Import settings…")
    user.press("Cancel", user.shown(QDialog))


def _export(user, folder):
    for item, suffixes in EXPORTS.items():
        for suffix in suffixes:
            user.menu("File", "Export", item)
            if item == "Figure…":
                user.press("Export…")
            name = f"{item.rstrip('…').lower()} {suffix}"
            user.save_to(f"export {name}", folder / name.replace(" ", ""))
    user.menu("File", "Export", "Figure…")
    user.choose(user.shown(FigureDialog).plot, "Score plot")
    user.press("Export…")
    user.save_to("export one large plot .pdf", folder / "large.pdf")


def _save_and_reopen(user, path):
    user.menu("File", "Save as…")
    user.save_to("save project", path)
    user.time("reopen project", user.open, path)


def reopen(user):
    """Open the file 50 times. Reading the memory in use needs Linux."""
    source = user.files.source
    for count in range(1, 51):
        user.time("open", user.open, source)
        status = Path("/proc/self/status").read_text()
        user.figures[f"MB after {count}"] = int(status.split("VmRSS:")[1].split()[0]) / 1e3
