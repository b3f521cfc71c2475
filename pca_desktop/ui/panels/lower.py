"""The panel under the plots: the data and the findings, beneath a line on how the file was read."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QSizePolicy, QStackedWidget, QTabBar, QWidget

from pca_desktop.diagnostics.findings import Severity
from pca_desktop.model.messages import tr
from pca_desktop.session.session import Session
from pca_desktop.ui.icons import icon
from pca_desktop.ui.panels.data import DataTable
from pca_desktop.ui.panels.findings import FindingsPanel
from pca_desktop.ui.text import one_line, tooltip
from pca_desktop.ui.widgets import STRETCH, column, row, tool_button

FINDINGS_TAB = 1


class LowerPanel(QWidget):
    import_requested = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self._summary = session, ""
        self.table, self.findings = DataTable(session), FindingsPanel(session, self)
        self.tabs, pages = QTabBar(expanding=False, usesScrollButtons=False), QStackedWidget()
        self.tabs.setAccessibleName(tr("Data or findings"))
        for title, page in ((tr("Data"), self.table), (tr("Findings"), self.findings)):
            self.tabs.addTab(title)
            pages.addWidget(page)
        self.summary = tool_button(tr("Import settings…"), self.import_requested.emit, look="link")
        self.summary.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.summary.setMinimumWidth(60)
        self.selected_only = QCheckBox(tr("Selected only"))
        layout = column(row(self.tabs, self.summary, STRETCH, self.selected_only), pages, spacing=0)
        layout.setContentsMargins(0, 0, 6, 0)
        self.setLayout(layout)

        self.tabs.currentChanged.connect(pages.setCurrentIndex)
        self.selected_only.toggled.connect(self.table.show_selected_only)
        self.findings.found.connect(self._show_count)
        session.table_changed.connect(self._show_summary)

    def show_findings(self) -> None:
        self.tabs.setCurrentIndex(FINDINGS_TAB)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_summary()

    def _show_summary(self) -> None:
        table = self.session.document.table
        size = tr("{rows} rows, {columns} columns", rows=table.row_count, columns=len(table.columns))
        self._summary = one_line(tr(", ").join([size, *map(str, table.origin.notes)]), 2000)
        self.summary.setToolTip(
            tooltip(f"{self._summary}\n{tr('Click to see or change how the file was read.')}")
        )
        self.selected_only.setChecked(False)
        self._fit_summary()

    def _fit_summary(self) -> None:
        room = self.width() - self.selected_only.sizeHint().width() - 250
        text = self.fontMetrics().elidedText(self._summary, Qt.TextElideMode.ElideRight, room)
        self.summary.setText(text.replace("&", "&&"))

    def _show_count(self) -> None:
        severities = [finding.severity for finding in self.findings.findings]
        count = len(severities) - severities.count(Severity.INFO)
        self.tabs.setTabText(FINDINGS_TAB, tr("Findings ({n})", n=count) if count else tr("Findings"))
        self.tabs.setTabIcon(
            FINDINGS_TAB, icon("warning", "negative") if Severity.WARNING in severities else QIcon()
        )
