"""The bar that finds a row by name, and has it ringed in every plot."""

from functools import partial

import numpy as np
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from pca_desktop.core.arrays import Ints
from pca_desktop.core.messages import Message, tr
from pca_desktop.core.text import one_line
from pca_desktop.session.finding import find_rows
from pca_desktop.session.session import Session
from pca_desktop.ui.icons import icon
from pca_desktop.ui.tables.data import why_unused
from pca_desktop.ui.text import tooltip
from pca_desktop.ui.widgets import label, row, text_field, tool_button

WIDTH, RESULT_WIDTH = 600, 250


class FindBar(QFrame):
    """It lies over the top right corner of `host`."""

    def __init__(self, host: QWidget, session: Session) -> None:
        super().__init__(host)
        self._host = host
        self._session = session
        self._rows: Ints = np.zeros(0, np.intp)
        self._at = 0
        self.field = text_field(tr("Find a row"), hint=tr("Find a row"))
        self.field.addAction(icon("search", "muted"), QLineEdit.ActionPosition.LeadingPosition)
        self.result = label(look="muted")
        self.result.setFixedWidth(RESULT_WIDTH)
        self.select = tool_button(tr("Select"), self._select, look="link")
        self.select.setToolTip(tr("Select all the rows that were found."))
        self._steps = [
            tool_button(tr("Previous"), partial(self._step, -1), "up"),
            tool_button(tr("Next"), partial(self._step, 1), "down"),
        ]
        close = tool_button(tr("Close"), self.dismiss, "close")
        self.setLayout(row(self.field, self.result, *self._steps, self.select, close, margin=3, spacing=4))
        self.field.textChanged.connect(self._search)
        self.field.installEventFilter(self)
        host.installEventFilter(self)
        session.table_changed.connect(self._on_table_changed)
        session.analysis_changed.connect(self._describe)

    def start(self) -> None:
        self._place()
        self.show()
        self.raise_()
        self.field.setFocus()
        self.field.selectAll()
        self._search()

    def dismiss(self) -> None:
        self.hide()
        self._session.jobs.drop(self, "find")
        self._show(np.zeros(0, np.intp))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self._host and event.type() == QEvent.Type.Resize:
            self._place()
        if watched is not self.field or not isinstance(event, QKeyEvent):
            return False
        is_escape = event.key() == Qt.Key.Key_Escape
        if event.type() == QEvent.Type.ShortcutOverride and is_escape:
            event.accept()  # or it would clear the selection
        elif event.type() == QEvent.Type.KeyPress and is_escape:
            self.dismiss()
        elif event.type() == QEvent.Type.KeyPress and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._step(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        else:
            return False
        return True

    def _place(self) -> None:
        width = min(WIDTH, self._host.width() - 6)
        self.setGeometry(self._host.width() - width - 6, 0, width, self.sizeHint().height())

    def _on_table_changed(self) -> None:
        self._show(np.zeros(0, np.intp))
        if self.isVisible():
            self._search()

    def _search(self) -> None:
        work = partial(find_rows, self._session.document, self.field.text())
        self._session.jobs.submit(self, "find", Message("Searching…"), work, self._show)

    def _show(self, rows: Ints) -> None:
        self._rows = rows
        self._at = 0
        self.select.setEnabled(len(rows) > 0)
        for button in self._steps:
            button.setEnabled(len(rows) > 1)
        self._step(0)

    def _step(self, by: int) -> None:
        self._at = (self._at + by) % max(len(self._rows), 1)
        self._session.selection.mark_found(int(self._rows[self._at]) if len(self._rows) else None)
        self._describe()

    def _describe(self) -> None:
        analysis = self._session.analysis
        text = tr("No row has this name.") if self.field.text().strip() else ""
        if len(self._rows):
            found = int(self._rows[self._at])
            facts = [tr("{at} of {all}", at=self._at + 1, all=len(self._rows))]
            if analysis and not analysis.used[found] and not analysis.table.matrix:
                facts.append(why_unused(analysis, found))
            text = " · ".join([*facts, analysis.row_name(found) if analysis else ""])
        self.result.setText(
            self.fontMetrics().elidedText(one_line(text), Qt.TextElideMode.ElideRight, RESULT_WIDTH)
        )
        self.result.setToolTip(tooltip(text))

    def _select(self) -> None:
        mask = np.zeros(self._session.document.table.row_count, bool)
        mask[self._rows] = True
        self._session.selection.select(mask)
