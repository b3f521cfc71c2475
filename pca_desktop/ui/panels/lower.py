"""The panel under the plots: the data and the findings, beneath a line on how the file was read."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QStackedWidget, QTabBar, QWidget

from pca_desktop.core.messages import tr
from pca_desktop.diagnostics.findings import Severity
from pca_desktop.session.session import Session
from pca_desktop.ui.icons import icon
from pca_desktop.ui.panels.findings import FindingsPanel
from pca_desktop.ui.tables.data import DataTable
from pca_desktop.ui.widgets import STRETCH, Link, column, row

FINDINGS_TAB = 1
MAIN_TABS_WIDTH = 500


class LowerPanel(QWidget):
    import_requested = Signal()

    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__()
        self.session = session
        self.table, self.findings = DataTable(session), FindingsPanel(session, window)
        self.tabs, pages = QTabBar(expanding=False, usesScrollButtons=False), QStackedWidget()
        self.tabs.setAccessibleName(tr("Data or findings"))
        for title, page in ((tr("Data"), self.table), (tr("Findings"), self.findings)):
            self.tabs.addTab(title)
            pages.addWidget(page)
        self.summary = Link(tr("Import settings…"))
        self.summary.clicked.connect(self.import_requested)
        # The window shows this beside its main tabs, where a warning cannot be missed.
        self.warning = Link(tr("Findings"))
        self.warning.setIcon(icon("warning", "negative"))
        self.warning.setProperty("warning", True)
        self.warning.clicked.connect(self.show_findings)
        self.selected_only = QCheckBox(tr("Selected only"))
        layout = column(row(self.tabs, self.summary, STRETCH, self.selected_only), pages, spacing=0)
        layout.setContentsMargins(0, 0, 6, 0)
        self.setLayout(layout)

        self.tabs.currentChanged.connect(pages.setCurrentIndex)
        self.selected_only.toggled.connect(self.table.show_selected_only)
        self.findings.found.connect(self._show_count)
        session.table_changed.connect(self._show_summary)

    def show_findings(self) -> None:
        self.parentWidget().show()  # type: ignore[union-attr]
        self.tabs.setCurrentIndex(FINDINGS_TAB)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_links()

    def _fit_links(self) -> None:
        self.summary.fit(self.width() - self.selected_only.sizeHint().width() - 210)
        self.warning.fit(self.width() - MAIN_TABS_WIDTH)

    def _show_summary(self) -> None:
        table = self.session.document.table
        size = tr("{rows} rows, {columns} columns", rows=table.row_count, columns=len(table.columns))
        hint = tr("Click to see or change how the file was read.")
        self.summary.say(tr("; ").join([size, *map(str, table.origin.notes)]), hint)
        self.selected_only.setChecked(False)
        self._fit_links()

    def _show_count(self) -> None:
        serious = [finding for finding in self.findings.findings if finding.severity is not Severity.INFO]
        self.tabs.setTabText(
            FINDINGS_TAB, tr("Findings ({n})", n=len(serious)) if serious else tr("Findings")
        )
        warned = bool(serious) and serious[0].severity is Severity.WARNING
        self.warning.say(str(serious[0].text) if warned else "", tr("Click to see what to do."))
        self._fit_links()
        self.warning.setVisible(warned)
