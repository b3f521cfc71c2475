"""The panels beside and under the plots, and the layout that is remembered between runs."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow, QWidget

from pca_desktop.core.messages import tr
from pca_desktop.ui import preferences
from pca_desktop.ui.widgets import column, holder, label

Area = Qt.DockWidgetArea
Feature = QDockWidget.DockWidgetFeature
DEFAULT_SIZE, FRAME = QSize(1440, 900), QSize(4, 36)
LEAST_SIDE_WIDTH = 264
PLOTS_WIDTH = 1086  # the side panel widens for long names only as far as it leaves the plots this much
LAYOUT_VERSION = 2  # Qt ignores a remembered layout of another version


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
        self.all[-1].hide()
        self._wanted_width = 0
        self._fitted_width: int | None = None  # the side panel's, unless the user has chosen one

    def want_side(self, width: int) -> None:
        self._wanted_width = width
        self.fit_side()

    def fit_side(self) -> None:
        """Give the side panel the width that its names need, unless the user has dragged it."""
        side = self.all[:2]
        if self._fitted_width is None or (side[0].isVisible() and side[0].width() != self._fitted_width):
            return
        most = min(self._window.width() - PLOTS_WIDTH, self._window.width() // 4)
        least = max(LEAST_SIDE_WIDTH, *(dock.minimumSizeHint().width() for dock in side))
        width = max(min(self._wanted_width, most), least)
        if width != self._fitted_width:
            self._fitted_width = width
            self._window.resizeDocks(side[:1], [width], Qt.Orientation.Horizontal)

    def put_away(self) -> None:
        """While no file is open."""
        self._put_away += [dock for dock in self.all if not dock.isHidden()]
        for dock in self.all:
            dock.hide()

    def bring_back(self) -> None:
        while self._put_away:
            self._put_away.pop().show()

    def remember_layout(self) -> None:
        layout: dict[str, preferences.Value] = {"geometry": self._window.saveGeometry()}
        if not self._put_away:
            layout["docks"] = self._window.saveState(LAYOUT_VERSION)
            layout["side"] = "fitted" if self.all[0].width() == self._fitted_width else "chosen"
        preferences.remember_all(layout)

    def restore_layout(self) -> None:
        window = self._window
        below = self.all[-1]
        if not window.restoreGeometry(preferences.layout("geometry")):
            window.resize((window.screen().availableSize() - FRAME).boundedTo(DEFAULT_SIZE))
        is_remembered = window.restoreState(preferences.layout("docks"), LAYOUT_VERSION)
        if not is_remembered:
            window.resizeDocks([below], [max(window.height() // 4, 170)], Qt.Orientation.Vertical)
        if not is_remembered or preferences.choice("side") != "chosen":
            self._fitted_width = 0
            self.fit_side()

    def _add(self, name: str, title: str, panel: QWidget, area: Area) -> QDockWidget:
        dock = QDockWidget(title, self._window)
        dock.setObjectName(f"{name}_dock")
        dock.setFeatures(Feature.DockWidgetMovable | Feature.DockWidgetClosable)
        dock.setTitleBarWidget(holder(column(label(title, "title"), margin=7)))
        dock.setWidget(panel)
        self._window.addDockWidget(area, dock)
        return dock
