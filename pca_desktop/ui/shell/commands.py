"""What the File menu does: the questions asked before the session opens, saves or exports."""

import os
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QWidget

from pca_desktop.core.messages import UserError, tr
from pca_desktop.document import Document
from pca_desktop.model.analysis import Analysis
from pca_desktop.project.archive import SUFFIX
from pca_desktop.project.samples import Sample
from pca_desktop.reading import FILE_EXTENSIONS, Pasted, Source
from pca_desktop.session.files import Files
from pca_desktop.table.row_set import RowSet
from pca_desktop.table.table import ImportChoices
from pca_desktop.ui import preferences
lazy from pca_desktop import exports
lazy from pca_desktop.results.figure_spec import FigureSpec
lazy from pca_desktop.ui.panels.importing import ImportPanel
lazy from pca_desktop.ui.report.dialog import ReportDialog
lazy from pca_desktop.ui.shell.figure_dialog import FigureDialog

Answer = QMessageBox.StandardButton
Answers = Mapping[Answer, Callable[[], object]]


def source_in(data: QMimeData | None) -> Source | None:
    """The file or the cells in a drop or on the clipboard."""
    if data is None:
        return None
    if paths := [url.toLocalFile() for url in data.urls() if url.isLocalFile()]:
        return Path(paths[0])
    return Pasted(data.text()) if data.text().strip() else None


class Commands(QObject):
    def __init__(self, window: QWidget, files: Files) -> None:
        super().__init__(window)
        self._window, self._files, self._session = window, files, files.session
        files.conflicted.connect(self._ask_about_conflict)

    @property
    def name(self) -> str:
        if self._files.project_path:
            return self._files.project_path.name
        return self._session.document.table.origin.name or tr("Pasted cells")

    def choose_file(self) -> None:
        self._ask_open(tr("Open"), self.open)

    def open(self, source: Source, choices: ImportChoices | None = None) -> None:
        self.when_work_is_safe(partial(self._files.open, source, choices or ImportChoices()))

    def open_sample(self, sample: Sample) -> None:
        self.when_work_is_safe(partial(self._files.open_sample, sample))

    def paste(self) -> None:
        if (source := source_in(QApplication.clipboard().mimeData())) is None:
            raise UserError("The clipboard holds no cells. Copy them in your spreadsheet first.")
        self.open(source)

    def choose_new_rows(self) -> None:
        self._ask_open(tr("Project new rows"), self._files.project_new_rows)

    def choose_sample_sheet(self, chosen: Callable[[Path], object]) -> None:
        self._ask_open(tr("Add a sample sheet"), chosen)

    def show_import_settings(self, refused: Source | None = None) -> None:
        """For the open table, or for a source that could not be opened."""

        jobs, source = self._session.jobs, refused or self._files.source
        if source is None:
            raise UserError("This table was pasted, so there is no file to read again.")
        if refused:
            ImportPanel(self._window, jobs, source, ImportChoices(), partial(self.open, source)).show()
        else:
            panel = ImportPanel(
                self._window, jobs, source, self._session.document.table.origin.asked, self._files.reload
            )
            self._session.table_changed.connect(panel.close)
            panel.show()

    def save(self, then: Callable[[], object] | None = None) -> None:
        if editing := self._window.focusWidget():  # a name that is still being typed counts too
            editing.clearFocus()
            editing.setFocus()
        if self._files.project_path:
            self._files.save(self._files.project_path, then)
        else:
            self.save_as(then)

    def save_as(self, then: Callable[[], object] | None = None, tag: str = "") -> None:
        kinds = {SUFFIX: tr("PCA Desktop project")}
        self._ask_save(tr("Save project"), tag, kinds, partial(self._files.save, then=then))

    def export(self, suffixes: Sequence[str], figure: FigureSpec | None = None, kind: str = "") -> None:
        """`kind` may be "reconstruction" or "new-rows"; otherwise the suffix decides what is written."""

        writers = {
            "": exports.export,
            "reconstruction": exports.export_reconstruction,
            "new-rows": exports.export_new_rows,
        }

        def write(path: Path, document: Document, analysis: Analysis, selection: RowSet) -> list[Path]:
            return writers[kind](exports.Export(document, analysis, selection, figure or FigureSpec()), path)

        kinds = {suffix: str(exports.KINDS[suffix].title) for suffix in suffixes}
        tag = kind or (figure.plot if figure else "pca")
        self._ask_save(
            tr("Export"), f"-{tag}", kinds, lambda path: self._files.export(path, partial(write, path))
        )

    def export_report(self) -> None:
        ReportDialog(self._window, self._session, partial(self.export, [".docx"])).show()

    def export_figure(self, plot: str = "overview") -> None:
        dialog = FigureDialog(
            self._window, self._session, plot, lambda spec: self.export(dialog.suffixes, spec)
        )
        dialog.show()

    def when_work_is_safe(self, proceed: Callable[[], object]) -> None:
        """Go on at once, or after the user has saved or given up the unsaved changes."""
        if self._session.history.isClean():
            proceed()
            return
        answers: Answers = {Answer.Save: partial(self.save, proceed), Answer.Discard: proceed}
        self._ask(tr("Save your work on “{name}” as a project?", name=self.name), answers, Answer.Save)

    def _ask_about_conflict(self, path: Path, then: Callable[[], object] | None) -> None:
        question = tr(
            "“{name}” was changed by another window or program after you opened or saved it. "
            "Overwriting it would lose those changes.",
            name=path.name,
        )
        answers: Answers = {
            Answer.Save: partial(self.save_as, then, tr("-copy")),
            Answer.Discard: partial(self._files.save, path, then, overwrite=True),
        }
        labels = {Answer.Save: tr("Save a copy…"), Answer.Discard: tr("Overwrite")}
        self._ask(question, answers, Answer.Save, labels)

    def _ask(
        self, question: str, answers: Answers, default: Answer, labels: Mapping[Answer, str] | None = None
    ) -> None:
        """Offers the answers and Cancel, and does what the chosen one says."""
        box = QMessageBox(self._window)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setIcon(QMessageBox.Icon.Warning)
        box.setWindowTitle("PCA Desktop")
        box.setText(question)
        for answer in (*answers, Answer.Cancel):
            box.addButton(answer)
        for answer, text in (labels or {}).items():
            box.button(answer).setText(text)
        box.setDefaultButton(default)
        box.finished.connect(lambda answer: answers.get(Answer(answer), lambda: None)())
        box.open()

    def _ask_open(self, title: str, chosen: Callable[[Path], object]) -> None:
        patterns = " ".join(f"*.{extension.lstrip('.')}" for extension in (*FILE_EXTENSIONS, SUFFIX))
        dialog = self._dialog(
            title, [f"{tr('Tables and projects')} ({patterns})", f"{tr('All files')} (*)"], chosen
        )
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    def _ask_save(
        self, title: str, tag: str, kinds: Mapping[str, str], chosen: Callable[[Path], object]
    ) -> None:
        filters = {f"{name} (*{suffix})": suffix for suffix, name in kinds.items()}

        def complete(path: Path) -> None:
            """The dialog takes the end of "trial 1.5" for a suffix, so it has not added ours."""
            if path.suffix.lower() in kinds:
                chosen(path)
                return
            path = path.with_name(f"{path.name.rstrip('.')}.{dialog.defaultSuffix()}")
            if os.path.lexists(path):
                question = tr("“{name}” already exists. Replace it?", name=path.name)
                labels = {Answer.Yes: tr("Replace")}
                self._ask(question, {Answer.Yes: partial(chosen, path)}, Answer.Cancel, labels)
            else:
                chosen(path)

        dialog = self._dialog(title, list(filters), complete)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        # The dialog adds the suffix itself, so that it asks about replacing the right file.
        dialog.setDefaultSuffix(next(iter(kinds)))
        dialog.filterSelected.connect(lambda name: dialog.setDefaultSuffix(filters[name]))
        dialog.selectFile(f"{Path(self.name).stem}{tag}{next(iter(kinds))}")
        dialog.open()

    def _dialog(self, title: str, filters: list[str], chosen: Callable[[Path], object]) -> QFileDialog:
        folder = next((path.parent for path in preferences.recent_files()), Path.home())
        dialog = QFileDialog(self._window, title, str(folder))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setNameFilters(filters)
        dialog.fileSelected.connect(lambda name: chosen(Path(name)))
        return dialog
