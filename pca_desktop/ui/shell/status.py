"""The status bar: rows used, rows selected, and the progress of long work."""

from collections.abc import Sequence
from time import monotonic

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QStatusBar, QWidget

from pca_desktop.core.messages import tr
from pca_desktop.core.text import one_line
from pca_desktop.results.descriptions import notes
from pca_desktop.results.fields import paragraph
from pca_desktop.session.session import Session
from pca_desktop.ui.text import tooltip
from pca_desktop.ui.widgets import button, label

QUICK_SECONDS = 0.1  # work that ends sooner shows no progress


class StatusBar(QStatusBar):
    def __init__(self, session: Session, switches: Sequence[QWidget]) -> None:
        super().__init__(sizeGripEnabled=False)
        self.session = session
        self.setContentsMargins(0, 0, 6, 0)
        self.used, self.selected, self.notes, self.doing = label(), label(), label(), label()
        self.selected.setObjectName("selection_status")
        self.selected.setMinimumWidth(130)
        self.notes.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._notes = ""
        self.notes.installEventFilter(self)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setFixedWidth(140)
        self.progress.setAccessibleName(tr("Progress"))
        self.cancel = button(tr("Cancel"), session.jobs.cancel)
        self.addWidget(self.used)
        self.addWidget(self.selected)
        self.addWidget(self.notes, 1)
        for widget in (self.doing, self.progress, self.cancel, *switches):
            self.addPermanentWidget(widget)
        # Were it to grow when Cancel appears, every plot would be drawn again.
        self.setFixedHeight(self.fontMetrics().height() + 12)

        self._timer = QTimer(self, interval=50)
        self._timer.timeout.connect(self._show_progress)
        session.jobs.changed.connect(self._watch)
        session.analysis_changed.connect(self._show_analysis)
        session.selection.changed.connect(self._show_selection)
        session.new_selection.changed.connect(self._show_selection)
        self._show_progress()
        self._watch()

    def _show_analysis(self) -> None:
        analysis = self.session.analysis
        table = self.session.document.table
        has_rows = analysis and not table.matrix
        used = analysis.used_count if analysis else 0
        self.used.setText(tr("{n} of {all} rows used", n=used, all=table.row_count) if has_rows else "")
        self.selected.setVisible(not table.matrix)
        text = paragraph(notes(analysis)) if analysis else ""
        self._notes = one_line(text, 300)
        self.notes.setToolTip(tooltip(text))
        self._fit_notes()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit_notes()
        return False

    def _fit_notes(self) -> None:
        room = self.notes.contentsRect().width() - 8
        self.notes.setText(
            self.notes.fontMetrics().elidedText(self._notes, Qt.TextElideMode.ElideRight, room)
        )

    def _show_selection(self) -> None:
        count = self.session.selection.count + self.session.new_selection.count
        self.selected.setText(tr("{n} selected", n=count))

    def _watch(self) -> None:
        if not self.session.jobs.running:
            self._show_progress()
        elif not self._timer.isActive():
            self._timer.start()

    def _show_progress(self) -> None:
        running = self.session.jobs.running
        slow = next((job for job in running if monotonic() - job.started > QUICK_SECONDS), None)
        for widget in (self.doing, self.progress, self.cancel):
            widget.setVisible(slow is not None)
        if slow:
            fraction = slow.progress.fraction
            self.doing.setText(str(slow.title))
            self.progress.setMaximum(0 if fraction is None else 1000)
            self.progress.setValue(round(1000 * (fraction or 0)))
        if not running:
            self._timer.stop()
