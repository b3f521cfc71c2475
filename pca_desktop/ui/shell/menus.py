"""Turns the table of commands into menus and a toolbar, and keeps them up to date."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QToolBar, QToolButton

from pca_desktop.core.messages import tr
from pca_desktop.session.history import History
from pca_desktop.ui.icons import icon
from pca_desktop.ui.text import literal

Key = QKeySequence.StandardKey
Test = Callable[[], object]
TOOLBAR = (
    ("open", "save", "export"),
    ("undo", "redo"),
    ("lasso", "box", "pan"),
    ("exclude", "keep", "restore"),
)
ICON_ONLY = ("undo", "redo", "keep", "restore")
MACOS_ROLES = {"quit": QAction.MenuRole.QuitRole, "about": QAction.MenuRole.AboutRole}


@dataclass(frozen=True)
class Item:
    """A command. One with a `name` can be found by it, and has the icon of that name."""

    text: str
    run: Callable[[], object]
    enabled: Test = lambda: True
    key: Key | str | tuple[str, ...] = ""
    name: str = ""
    checked: Test | None = None


@dataclass(frozen=True)
class Menu:
    text: str
    items: Sequence[Entry] | Callable[[], Sequence[Entry]]  # a function is asked each time the menu opens
    name: str = ""


Entry = Item | Menu | QAction | None


class Menus(QObject):
    def __init__(self, window: QMainWindow, table: Sequence[Menu], history: History) -> None:
        super().__init__(window)
        self._history = history
        self._items: dict[QAction, Item] = {}
        self.named: dict[str, QAction] = {}
        self._submenus: dict[str, QMenu] = {}  # in PySide 6.10, `QAction.menu` takes over their ownership
        for menu in table:
            self._fill(window.menuBar().addMenu(menu.text), menu.items)

    def toolbar(self) -> QToolBar:
        bar = QToolBar(tr("Toolbar"), movable=False, iconSize=QSize(18, 18))
        bar.setObjectName("toolbar")
        bar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        bar.toggleViewAction().setVisible(False)
        for group in TOOLBAR:
            for name in group:
                self._add_button(bar, name)
            bar.addSeparator()
        return bar

    def add_when_enabled(self, bar: QToolBar, name: str) -> None:
        """A button at the toolbar's end, which is there only while its command applies."""
        action = self.named[name]
        shortcut = bar.addAction(icon(name), action.text().rstrip("…"), action.trigger)
        shortcut.setVisible(action.isEnabled())
        action.enabledChanged.connect(shortcut.setVisible)

    def refresh(self) -> None:
        for action, item in self._items.items():
            action.setEnabled(bool(item.enabled()))
            if item.checked:
                action.setChecked(bool(item.checked()))
        self.named["export"].setEnabled(self._history.document is not None)
        undo, redo = self._history.undo_title, self._history.redo_title
        self.named["undo"].setText(literal(tr("Undo: {change}", change=undo)) if undo else tr("Undo"))
        self.named["redo"].setText(literal(tr("Redo: {change}", change=redo)) if redo else tr("Redo"))

    def _add_button(self, bar: QToolBar, name: str) -> None:
        action = self.named[name]
        action.setIcon(icon(name))
        action.setIconVisibleInMenu(False)
        action.setIconText(action.text().rstrip("…"))
        if name in ICON_ONLY:
            action.setPriority(QAction.Priority.LowPriority)
        bar.addAction(action)
        menu = self._submenus.get(name)
        button = bar.widgetForAction(action)
        if menu and isinstance(button, QToolButton):
            button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
            # Qt sends no leave event after a menu, so the button would stay lit.
            menu.aboutToHide.connect(partial(button.setAttribute, Qt.WidgetAttribute.WA_UnderMouse, False))

    def _fill(self, menu: QMenu, entries: Sequence[Entry] | Callable[[], Sequence[Entry]]) -> None:
        if callable(entries):
            menu.aboutToShow.connect(partial(self._refill, menu, entries))
            return
        for entry in entries:
            if entry is None:
                menu.addSeparator()
            elif isinstance(entry, QAction):
                menu.addAction(entry)
            elif isinstance(entry, Menu):
                self._fill(submenu := menu.addMenu(entry.text), entry.items)
                self.named[entry.name] = submenu.menuAction()
                self._submenus[entry.name] = submenu
            else:
                self._add(menu, entry)

    def _refill(self, menu: QMenu, entries: Callable[[], Sequence[Entry]]) -> None:
        for action in menu.actions():
            del self._items[action]
        menu.clear()
        self._fill(menu, entries() or [Item(tr("None yet"), lambda: None, lambda: False)])
        self.refresh()

    def _add(self, menu: QMenu, item: Item) -> None:
        action = self.named[item.name] = menu.addAction(item.text)
        action.setCheckable(item.checked is not None)
        action.setMenuRole(MACOS_ROLES.get(item.name, QAction.MenuRole.NoRole))
        keys = (item.key,) if isinstance(item.key, str) else item.key
        action.setShortcuts(keys if isinstance(keys, Key) else [QKeySequence(key) for key in keys])
        action.triggered.connect(lambda: item.run())
        action.triggered.connect(self.refresh)
        self._items[action] = item
