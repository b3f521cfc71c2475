"""Uses the real window as a person would, with mouse and key events."""

import logging
import sys
import time
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QKeySequence, QMouseEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMenu, QMessageBox, QPushButton

from pca_desktop.core.assets import RESOURCES
from pca_desktop.session.files import Files
from pca_desktop.session.session import Session
from pca_desktop.ui.live import Live
from pca_desktop.ui.plots.plot import Plot
from pca_desktop.ui.shell.app import Application
from pca_desktop.ui.steps import Steps
from pca_desktop.ui.tabs.pages import TABS

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
SHIFT, ALT, CONTROL = (getattr(Qt.KeyboardModifier, f"{key}Modifier") for key in ("Shift", "Alt", "Control"))
PATIENCE_SECONDS = 120


def sample(name):
    return RESOURCES / "samples" / f"{name}.csv"


class User:
    def __init__(self, size=(1280, 720)):
        self.session = Session()
        self.files = Files(self.session)
        self.app = Application(QApplication.instance(), self.files)
        self.window.resize(*size)
        self.window.activateWindow()
        self.unexpected = []
        self._hook, sys.excepthook = sys.excepthook, self.app.on_exception
        self._log = logging.Handler()
        self._log.emit = lambda record: self.unexpected.append(self._log.format(record))
        logging.getLogger("pca_desktop").addHandler(self._log)
        self.wait()

    def quit(self):
        self.app.close()
        logging.getLogger("pca_desktop").removeHandler(self._log)
        sys.excepthook = self._hook
        self.window.hide()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def window(self):
        return self.app.window

    @property
    def analysis(self):
        return self.session.analysis

    @property
    def recipe(self):
        return self.session.document.recipe

    @property
    def explore(self):
        return self.window.pages.page("explore")

    @property
    def table(self):
        """The data table, opened if it was not."""
        if not self.window.below.table.isVisible():
            self.click(self.window.below.switches[0])
        return self.window.below.table

    @property
    def decided(self):
        """The line above the plots."""
        return " · ".join(chip.part.text for chip in self.window.line.chips)

    def chip(self, text):
        return next(chip for chip in self.window.line.chips if text in chip.part.text)

    @property
    def selected(self):
        return set(np.flatnonzero(self.session.selection.mask).tolist())

    @property
    def news(self):
        banner = self.window.notices.news
        return banner.text.text() if banner.isVisible() else ""

    def wait(self, fully=False):
        """Until the jobs are done and drawn. `fully` also hurries on the work that waits for a pause."""
        deadline, calm = time.monotonic() + PATIENCE_SECONDS, 0
        alarm = QTimer(interval=200)
        alarm.start()
        while calm < 2:
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            while any(steps.isActive() for steps in QApplication.instance().findChildren(Steps)):
                QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
                QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            for live in self.window.findChildren(Live) if fully else ():
                live.hurry()
            plots, calm = self.window.findChildren(Plot), calm + 1
            # Asleep, as the app would be: searching the window at every event would slow the workers.
            while self.session.jobs.running or any(plot.renderer.is_busy for plot in plots):
                assert time.monotonic() < deadline, f"still running: {self.session.jobs.running}"
                calm = 0
                QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)

    def open(self, path):
        self.files.open(Path(path))
        self.wait()
        return self

    def tab(self, name):
        bar = self.window.pages.tabBar()
        if bar.isVisible():
            self.click(bar, bar.tabRect(list(TABS).index(name)).center())
        else:
            self.keys(f"Ctrl+{list(TABS).index(name) + 1}")
        return self.window.pages.page(name)

    def click(self, widget, at=None, modifiers=PLAIN, button=LEFT):
        QTest.mouseClick(widget, button, modifiers, at or widget.rect().center())
        self.wait()

    def keys(self, sequence):
        self.window.activateWindow()
        QApplication.processEvents()
        QTest.keySequence(self.window.focusWidget() or self.window, QKeySequence(sequence))
        self.wait()

    def type(self, widget, text):
        widget.setFocus()
        widget.selectAll()
        QTest.keyClick(widget, Qt.Key.Key_Backspace)
        if text.isascii():
            QTest.keyClicks(widget, text)
        else:  # as an input method delivers it
            widget.insert(text)
        QTest.keyClick(widget, Qt.Key.Key_Return)
        self.wait()

    def choose(self, choice, text):
        choice.showPopup()
        view, row = choice.view(), choice.findText(text)
        assert row >= 0, f"no choice {text!r}"
        view.setCurrentIndex(view.model().index(row, 0))
        QTest.keyClick(view, Qt.Key.Key_Return)
        self.wait()

    def menu(self, *path, start=None):
        """Click through the menu bar, or from another menu, by the items' texts."""
        menu = start or self.window.menuBar()
        for text in path:
            if isinstance(menu, QMenu):
                menu.popup(self.window.pos())
            action = next(each for each in menu.actions() if each.text().replace("&", "") == text)
            # PySide 6.10 takes the menu that `action.menu()` returns for deleted once `action` is out of use.
            submenus = (each for each in menu.findChildren(QMenu) if each.menuAction() is action)
            if submenu := next(submenus, None):
                if isinstance(menu, QMenu):
                    menu.hide()
                menu = submenu
            else:
                assert action.isEnabled(), f"{text} is disabled"
                self.click(menu, menu.actionGeometry(action).center())

    def toggle(self, card, field):
        action = card.toggles[field]
        self.menu(action.text(), start=action.parent())

    def press(self, text, within=None):
        buttons = (within or self.window).findChildren(QPushButton)
        self.click(next(each for each in buttons if each.text() == text and each.isVisible()))

    def shown(self, kind):
        return next((each for each in self.window.findChildren(kind) if each.isVisible()), None)

    def pick_file(self, path):
        dialog = self.shown(QFileDialog)
        name = dialog.findChild(QLineEdit, "fileNameEdit")
        name.setText(str(path))
        QTest.keyClick(name, Qt.Key.Key_Return)
        self.wait()

    def answer(self, button):
        self.click(self.shown(QMessageBox).button(getattr(QMessageBox.StandardButton, button)))

    def click_cell(self, view, row, column=0, modifiers=PLAIN):
        index = view.model().index(row, column)
        view.scrollTo(index)
        self.click(view.viewport(), view.visualRect(index).center(), modifiers)

    def tick(self, view, row, column=0):
        index = view.model().index(row, column)
        view.scrollTo(index)
        rect = view.visualRect(index)
        self.click(view.viewport(), QPoint(rect.left() + 9, rect.center().y()))

    def click_heading(self, view, column):
        header = view.horizontalHeader()
        view.scrollTo(view.model().index(max(view.rowAt(0), 0), column))
        middle = header.sectionViewportPosition(column) + header.sectionSize(column) // 2
        self.click(header.viewport(), QPoint(middle, header.height() // 2))

    def move(self, widget, at, buttons=Qt.MouseButton.NoButton, modifiers=PLAIN):
        where = QPointF(at), QPointF(widget.mapToGlobal(at))
        QApplication.sendEvent(
            widget, QMouseEvent(QEvent.Type.MouseMove, *where, Qt.MouseButton.NoButton, buttons, modifiers)
        )
        self.wait()

    def drag(self, plot, route, modifiers=PLAIN, button=LEFT, release=True):
        QTest.mousePress(plot.viewport(), button, modifiers, route[0])
        for point in route[1:]:
            self.move(plot.viewport(), point, button, modifiers)
        if release:
            QTest.mouseRelease(plot.viewport(), button, modifiers, route[-1])
            self.wait()

    def lasso(self, plot, left, right, bottom, top, **how):
        corners = (left, bottom), (right, bottom), (right, top), (left, top)
        self.drag(plot, [at(plot, *corner) for corner in corners], **how)

    def wheel(self, plot, point, notches=1):
        where = QPointF(point), QPointF(plot.mapToGlobal(point))
        turn = (
            QPoint(),
            QPoint(0, 120 * notches),
            Qt.MouseButton.NoButton,
            PLAIN,
            Qt.ScrollPhase.NoScrollPhase,
        )
        QApplication.sendEvent(plot.viewport(), QWheelEvent(*where, *turn, False))
        self.wait()


def at(plot, x, y):
    """The pixel of these data values."""
    return (plot.frame.point(x, y) + plot.drawing.inside.topLeft()).toPoint()


def at_row(plot, row):
    cloud = plot.chart.clouds[0]
    return at(plot, cloud.x[row], cloud.y[row])


def pixels(plot):
    """[row][column][BGR]"""
    image = plot.viewport().grab().toImage()
    return np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4)[..., :3].astype(int)


def column_texts(view, heading):
    model = view.model()
    headings = [model.headerData(each, Qt.Orientation.Horizontal) for each in range(model.columnCount())]
    column = [text.rstrip(" ↑↓") for text in headings].index(heading)
    return [model.index(row, column).data() for row in range(model.rowCount())]


def marks(plot, kind):
    return [mark for mark in (*plot.chart.under, *plot.chart.over) if isinstance(mark, kind)]
