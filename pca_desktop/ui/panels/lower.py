"""The data and the findings, which open under the plots when wanted."""

from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QCheckBox, QStackedWidget, QTabBar, QToolButton, QWidget

from pca_desktop.core.messages import tr
from pca_desktop.session.session import Session
from pca_desktop.ui.icons import icon
from pca_desktop.ui.panels.findings import FindingsPanel
from pca_desktop.ui.tables.data import DataTable
from pca_desktop.ui.widgets import STRETCH, Link, column, row, tool_button
lazy from pca_desktop.diagnostics.findings import Severity
lazy from pca_desktop.ui.tables.new_rows import NewRowsTable

DATA_TAB, FINDINGS_TAB, NEW_ROWS_TAB = range(3)


class LowerPanel(QWidget):
    """The window shows its `switches` and its `warning` elsewhere, to be seen while it is closed."""

    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__()
        self.session = session
        self.table = DataTable(session)
        self.findings = FindingsPanel(session, window)
        self.tabs = QTabBar(expanding=False, usesScrollButtons=False)
        self.tabs.setAccessibleName(tr("Data or findings"))
        self.switches: list[QToolButton] = []
        self.new_rows: NewRowsTable | None = None  # made when there first are some
        self._pages = pages = QStackedWidget()
        for title, page, picture in (
            (tr("Data"), self.table, "table"),
            (tr("Findings"), self.findings, "advice"),
        ):
            switch = tool_button(title, partial(self.toggle, self.tabs.addTab(title)), picture)
            switch.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            switch.setToolTip(tr("Show or hide it under the plots."))
            switch.setCheckable(True)
            self.switches.append(switch)
            pages.addWidget(page)
        self.warning = Link(tr("Findings"))
        self.warning.setIcon(icon("warning", "negative"))
        self.warning.setProperty("warning", True)
        self.warning.clicked.connect(self.show_findings)
        self.selected_only = QCheckBox(tr("Selected only"))
        close = tool_button(tr("Close"), partial(self._set_open, False), "close")
        layout = column(row(self.tabs, STRETCH, self.selected_only, close), pages, spacing=0)
        layout.setContentsMargins(0, 0, 6, 0)
        self.setLayout(layout)

        self.tabs.currentChanged.connect(pages.setCurrentIndex)
        self.tabs.currentChanged.connect(self._show_switches)
        self.selected_only.toggled.connect(self.table.show_selected_only)
        self.findings.found.connect(self._show_count)
        session.table_changed.connect(self._list_all_rows)
        session.document_changed.connect(self._offer_new_rows)

    def toggle(self, tab: int) -> None:
        is_shown = self.isVisible() and self.tabs.currentIndex() == tab
        self.tabs.setCurrentIndex(tab)
        self._set_open(not is_shown)

    def show_findings(self) -> None:
        self.tabs.setCurrentIndex(FINDINGS_TAB)
        self._set_open(True)

    def showEvent(self, event: QEvent) -> None:
        self._show_switches()

    def hideEvent(self, event: QEvent) -> None:
        self._show_switches()

    def _set_open(self, is_open: bool) -> None:
        self.parentWidget().setVisible(is_open)  # type: ignore[union-attr]
        self._show_switches()

    def _show_switches(self) -> None:
        for tab, switch in enumerate(self.switches):
            switch.setChecked(self.isVisible() and tab == self.tabs.currentIndex())

    def _offer_new_rows(self) -> None:
        has_new_rows = self.session.document.new_rows is not None
        if has_new_rows and self.new_rows is None:
            self.new_rows = NewRowsTable(self.session)
            self.selected_only.toggled.connect(self.new_rows.show_selected_only)
            self._pages.addWidget(self.new_rows)
            self.tabs.addTab(tr("New rows"))
        # Told the same thing twice, Qt skips the layout.
        if self.new_rows is not None and self.tabs.isTabVisible(NEW_ROWS_TAB) != has_new_rows:
            self.tabs.setTabVisible(NEW_ROWS_TAB, has_new_rows)
            self.tabs.adjustSize()

    def _list_all_rows(self) -> None:
        self.selected_only.setChecked(False)

    def _show_count(self) -> None:
        serious = [finding for finding in self.findings.findings if finding.severity is not Severity.INFO]
        title = tr("Findings ({n})", n=len(serious)) if serious else tr("Findings")
        self.tabs.setTabText(FINDINGS_TAB, title)
        self.switches[FINDINGS_TAB].setText(title)
        warned = bool(serious) and serious[0].severity is Severity.WARNING
        self.warning.say(str(serious[0].text) if warned else "", tr("Click to see what to do."))
        self.warning.setVisible(warned)
