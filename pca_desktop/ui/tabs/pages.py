"""The tabs. Each is imported and built when it is first shown."""

from importlib import import_module
from typing import cast

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from pca_desktop.core.messages import Message, tr
from pca_desktop.ui.context import ViewContext
from pca_desktop.ui.tabs.explore import ExploreTab
from pca_desktop.ui.widgets import Link, column, holder

# name: title, module in pca_desktop.ui, class
TABS = {
    "explore": (Message("Explore"), "tabs.explore", "ExploreTab"),
    "components": (Message("Components"), "tabs.components", "ComponentsTab"),
    "groups": (Message("Groups"), "tabs.groups.tab", "GroupsTab"),
    "outliers": (Message("Outliers"), "tabs.outliers", "OutliersTab"),
    "correlations": (Message("Correlations"), "tabs.correlations", "CorrelationsTab"),
    "ranking": (Message("Ranking"), "tabs.ranking", "RankingTab"),
    "learn": (Message("Learn"), "learn.tab", "LearnTab"),
}
ROW_TABS = ("groups", "outliers", "ranking")  # not for a correlation matrix, which has no rows


class Pages(QTabWidget):
    def __init__(self, context: ViewContext) -> None:
        super().__init__()
        self._context, self._built = context, dict[str, QWidget]()
        self._slots = {name: column() for name in TABS}
        self.setUsesScrollButtons(False)
        self.tabBar().setAccessibleName(tr("Tabs"))
        for name, (title, *_) in TABS.items():
            self.addTab(holder(self._slots[name]), str(title))
        self.explore = cast(ExploreTab, self.page("explore"))
        self.currentChanged.connect(self._build_current)
        context.explore_requested.connect(self._explore)

    @property
    def current_name(self) -> str:
        return list(TABS)[self.currentIndex()]

    def page(self, name: str) -> QWidget:
        if name not in self._built:
            _, module, kind = TABS[name]
            self._built[name] = getattr(import_module(f"pca_desktop.ui.{module}"), kind)(self._context)
            self._slots[name].addWidget(self._built[name])
        return self._built[name]

    def show_page(self, name: str) -> None:
        self.setCurrentIndex(list(TABS).index(name))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit_corner()
        super().resizeEvent(event)

    def fit_corner(self) -> None:
        """The tabs come first, and a warning has what room they leave."""
        if isinstance(corner := self.cornerWidget(), Link):
            corner.fit(self.width() - self.tabBar().sizeHint().width())

    def _build_current(self) -> None:
        self.page(self.current_name)

    def _explore(self) -> None:
        self.explore.enlarge(None)
        self.show_page("explore")
