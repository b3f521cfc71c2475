"""Tick the report's sections. The choice is part of the document, so it is undone and saved with it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from pca_desktop.core.messages import Message, tr
from pca_desktop.model.handover import Handover
from pca_desktop.results.registry import SECTIONS, is_ticked
from pca_desktop.results.section import Medium, Results, Section
from pca_desktop.session.session import Session
from pca_desktop.ui.text import literal
from pca_desktop.ui.widgets import STRETCH, button, column, label, row


class SectionBox(QCheckBox):
    """Ticked while its section is in the report, and hidden where the section does not apply."""

    def __init__(self, session: Session, section: Section, text: str) -> None:
        super().__init__(literal(text))
        self._session = session
        self._section = section
        self.clicked.connect(self._tick)
        session.document_changed.connect(self.refresh)
        session.analysis_changed.connect(self.refresh)

    def refresh(self) -> None:
        session = self._session
        if session.analysis is None:
            return
        document = session.document
        results = Results(session.analysis, document.look, document.new_rows, Medium.REPORT)
        self.setHidden(not self._section.applies(results))
        self.setChecked(not self.isHidden() and is_ticked(self._section, results, document.recipe.handover))

    def _tick(self, wanted: bool) -> None:
        _choose(
            self._session, self._session.document.recipe.handover.with_section(self._section.name, wanted)
        )


class ReportDialog(QDialog):
    def __init__(self, parent: QWidget, session: Session, export: Callable[[], object]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Word report"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._session = session
        self.boxes = {section.name: SectionBox(session, section, str(section.title)) for section in SECTIONS}
        self.defaults = button(tr("Usual sections"), self._use_defaults)
        self.defaults.setToolTip(tr("Those that suit this kind of table and the work done on it."))
        self.save = button(tr("Export…"), partial(self._accept, export), "primary")
        self.save.setDefault(True)
        hint = label(
            tr("Figures look as they do in the window. The workbook holds every table whole."), "muted", True
        )
        layout = column(
            label(tr("Sections of the report"), "title"),
            *self.boxes.values(),
            hint,
            row(self.defaults, STRETCH, button(tr("Close"), self.reject), self.save),
            margin=16,
            spacing=8,
        )
        self.setLayout(layout)
        self.setMinimumWidth(400)
        for box in self.boxes.values():
            box.refresh()
        session.table_changed.connect(self.close)

    def _use_defaults(self) -> None:
        _choose(self._session, self._session.document.recipe.handover.with_default_sections())

    def _accept(self, export: Callable[[], object]) -> None:
        self.accept()
        export()


def _choose(session: Session, handover: Handover) -> None:
    session.change_recipe(Message("choose the report's sections"), handover=handover)
