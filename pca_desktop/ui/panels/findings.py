"""The findings, each with its one-click fix."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLabel, QScrollArea, QWidget

from pca_desktop.core.messages import tr
from pca_desktop.model.analysis import Analysis
from pca_desktop.results.descriptions import notes
from pca_desktop.session.session import Session
from pca_desktop.ui.icons import icon
from pca_desktop.ui.live import Live
from pca_desktop.ui.widgets import STRETCH, button, column, holder, label, row
lazy from pca_desktop.diagnostics.findings import Finding, Fix, Severity, findings
lazy from pca_desktop.results.wording import in_short

CHECK_DELAY_MS = 400
INKS = {"warning": "negative", "advice": "accent", "info": "muted"}  # by the severity, which names its icon


class FindingsPanel(QScrollArea):
    """Follows `watched` rather than itself, since its count and its warnings show while it is hidden."""

    found = Signal()

    def __init__(self, session: Session, watched: QWidget) -> None:
        super().__init__()
        self.session = session
        self.findings: list[Finding] = []
        self._analysis: Analysis | None = None
        self._built = False
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName(tr("Findings"))
        self._live = Live(watched, session, _check, self._show, delay_ms=CHECK_DELAY_MS)
        session.document_changed.connect(self._guard)

    def showEvent(self, event: object) -> None:
        self._live.hurry()
        self._build()

    def _show(self, result: tuple[Analysis, list[Finding]] | None) -> None:
        self._analysis, self.findings = result or (None, [])
        self._built = False
        if self.isVisible():
            self._build()
        self.found.emit()

    def _build(self) -> None:
        if not self._built:
            self._built = True
            lines = [self._line(finding) for finding in self.findings]
            self.setWidget(holder(column(*lines, STRETCH, margin=6, spacing=4)))
            self._guard()

    def _guard(self) -> None:
        """A finding about earlier settings may no longer be true, so its buttons wait for the new ones."""
        if content := self.widget():
            content.setEnabled(
                self._analysis is not None and self._analysis.recipe == self.session.document.recipe
            )

    def _line(self, finding: Finding) -> QWidget:
        badge = QLabel()
        badge.setPixmap(icon(finding.severity.value, INKS[finding.severity.value]).pixmap(18, 18))
        text = label(in_short(finding.text), wrap=True)
        text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        line = row(badge, text)
        line.setStretch(1, 1)
        if finding.rows:
            line.addWidget(button(tr("Select the rows"), partial(self._select, finding)))
        if finding.fix:
            line.addWidget(button(str(finding.fix.label), partial(self._apply, finding.fix)))
        return holder(line)

    def _select(self, finding: Finding) -> None:
        self.session.selection.select(finding.rows.mask(self.session.document.table.row_count))

    def _apply(self, fix: Fix) -> None:
        self.session.change(fix.label, **vars(fix.change(self.session.document)))


def _check(analysis: Analysis) -> tuple[Analysis, list[Finding]]:
    return analysis, [*findings(analysis), *(Finding(Severity.INFO, note) for note in notes(analysis))]
