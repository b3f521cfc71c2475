"""The panels beside and under the plots, and the layout that is remembered between runs."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow, QWidget

from pca_desktop.core.messages import tr
from pca_desktop.ui import preferences
from pca_desktop.ui.widgets import column, holder, label

Area = Qt.DockWidgetArea
Feature = QDockWidget.DockWidgetFeature
DEFAULT_SIZE, FRAME = QSize(1440, 900), QSize(4, 36)


class Docks:
    def __init__(self, window: QMainWindow, features: QWidget, settings: QWidget, below: QWidget) -> None:
        self._window, self._put_away = window, list[QDockWidget]()
        window.setCorner(Qt.Corner.BottomLeftCorner, Area.LeftDockWidgetArea)
        self.all = [
            self._add("features", tr("Features"), features, Area.LeftDockWidgetArea),
            self._add("analysis", tr("Analysis"), settings, Area.LeftDockWidgetArea),
            self._add("data", tr("Data"), below, Area.BottomDockWidgetArea),
        ]
        self.all[-1].setTitleBarWidget(QWidget())  # its tabs are title enough

    def put_away(self) -> None:
        """While no file is open."""
        self._put_away += [dock for dock in self.all if not dock.isHidden()]
        for dock in self.all:
            dock.hide()

    def bring_back(self) -> None:
        while self._put_away:
            self._put_away.pop().show()

    def remember_layout(self) -> None:
        preferences.remember("geometry", self._window.saveGeometry())
        if not self._put_away:
            preferences.remember("docks", self._window.saveState())

    def restore_layout(self) -> None:
        window, (features, _, below) = self._window, self.all
        if not window.restoreGeometry(preferences.layout("geometry")):
            window.resize((window.screen().availableSize() - FRAME).boundedTo(DEFAULT_SIZE))
        if not window.restoreState(preferences.layout("docks")):
            width, height = min(max(window.width() * 0.215, 272), 320), max(window.height() * 0.18, 134)
            window.resizeDocks([features], [round(width)], Qt.Orientation.Horizontal)
            window.resizeDocks([below], [round(height)], Qt.Orientation.Vertical)

    def _add(self, name: str, title: str, panel: QWidget, area: Area) -> QDockWidget:
        dock = QDockWidget(title, self._window)
        dock.setObjectName(f"{name}_dock")
        dock.setFeatures(Feature.DockWidgetMovable | Feature.DockWidgetClosable)
        dock.setTitleBarWidget(holder(column(label(title, "title"), margin=7)))
        dock.setWidget(panel)
        self._window.addDockWidget(area, dock)
        return dock
