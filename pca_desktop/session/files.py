"""Opening, saving and exporting, all in the background."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from pca_desktop.core.messages import Message, UserError
from pca_desktop.document import Document
from pca_desktop.model.analysis import Analysis
from pca_desktop.project.archive import save_project
from pca_desktop.project.opening import AUTOMATIC, open_document, opens_as_project
from pca_desktop.project.samples import Sample
from pca_desktop.reading import Source, read_table
from pca_desktop.session.session import Session
from pca_desktop.table.row_set import RowSet
from pca_desktop.table.table import ImportChoices, Table

Opened = tuple[Document, RowSet]


class Files(QObject):
    """Whatever fails or is cancelled here, what was open stays open."""

    state_changed = Signal()  # an opening began or ended, or the project has a new path
    used = Signal(object)  # a Path that belongs among the recent files
    refused = Signal(object, object)  # a Message, and the Source that other import choices might rescue
    reported = Signal(object)  # a list of Messages about something that went well
    written = Signal(object)  # the Paths that an export wrote

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.session = session
        self.project_path: Path | None = None
        self._pasted: Source | None = None
        self._writes: list[str] = []

    @property
    def is_opening(self) -> bool:
        return self.session.jobs.is_running(self, "open")

    @property
    def is_writing(self) -> bool:
        self._writes = [name for name in self._writes if self.session.jobs.is_running(self, name)]
        return bool(self._writes)

    @property
    def source(self) -> Source | None:
        return (self.session.document.table.origin.path or self._pasted) if self.session.is_open else None

    def open(self, source: Source, choices: ImportChoices = AUTOMATIC) -> None:
        def work() -> tuple[Opened, bool]:
            return open_document(source, choices), opens_as_project(source)

        def done(result: tuple[Opened, bool]) -> None:
            opened, is_project = result
            if isinstance(source, Path):
                self._start(opened, source.absolute() if is_project else None)
                self.used.emit(source.absolute())
            else:
                self._start(opened, pasted=source, saved=False)

        self._read(work, done, source)

    def open_sample(self, sample: Sample) -> None:
        self._read(sample.open, self._start)

    def open_recovered(self, path: Path, then: Callable[[], object]) -> None:
        def done(opened: Opened) -> None:
            self._start(opened, saved=False)
            then()

        self._read(partial(open_document, path), done)

    def reload(self, choices: ImportChoices | None = None) -> None:
        """Read the source again, as before or with other choices, and carry the work over to it."""
        from pca_desktop.project.reloading import carry_over

        document, source = self.session.document, self.source
        assert source is not None

        def done(result: tuple[Document, list[Message]]) -> None:
            carried, changes = result
            self.session.change(Message("read the source again"), **vars(carried))
            self.reported.emit(changes)

        self._read(
            lambda: carry_over(document, read_table(source, choices or document.table.origin.asked)), done
        )

    def project_new_rows(self, path: Path) -> None:
        def work(analysis: Analysis) -> tuple[Table, int]:
            table = open_document(path)[0].table
            return table, int(analysis.new_rows(table).used.sum())

        def done(result: tuple[Table, int]) -> None:
            table, count = result
            self.session.change(Message("project new rows"), new_rows=table)
            report = [Message("{n} of {all} new rows projected.", n=count, all=table.row_count)]
            if count < table.row_count:
                report.append(Message("The others have missing values."))
            if table.origin.notes:
                report.append(Message("Read with: {notes}.", notes=table.origin.notes))
            self.reported.emit(report)

        assert self.session.analysis is not None
        self._read(partial(work, self.session.analysis), done)

    def save(self, path: Path, then: Callable[[], object] | None = None) -> None:
        document, selection = self.session.document, RowSet.of(self.session.selection.mask)

        def done(_: object) -> None:
            if self.session.history.holds(document.table):
                self.project_path = path
                self.session.history.mark_saved(document)
            self.used.emit(path)
            self.state_changed.emit()
            if then:
                then()

        self._write(path, Message("Saving…"), partial(save_project, document, selection, path), done)

    def export(self, path: Path, write: Callable[[Document, Analysis, RowSet], list[Path]]) -> None:
        session = self.session
        if session.analysis is None or not session.is_settled:
            raise UserError("There is no finished analysis of the current settings to export yet.")
        work = partial(write, session.document, session.analysis, RowSet.of(session.selection.mask))
        self._write(path, Message("Exporting…"), work, self.written.emit)

    def _write(
        self, path: Path, title: Message, work: Callable[[], object], done: Callable[..., object]
    ) -> None:
        self._writes.append(f"write {path}")
        self.session.jobs.submit(self, self._writes[-1], title, work, done)

    def _read(
        self, work: Callable[[], object], done: Callable[..., object], source: Source | None = None
    ) -> None:
        def finished(result: object) -> None:
            done(result)
            self.state_changed.emit()

        def failed(problem: Message) -> None:
            self.refused.emit(problem, source)
            self.state_changed.emit()

        self.session.jobs.submit(
            self, "open", Message("Reading…"), work, finished, failed, self.state_changed.emit
        )
        self.state_changed.emit()

    def _start(
        self,
        opened: Opened,
        project_path: Path | None = None,
        pasted: Source | None = None,
        saved: bool = True,
    ) -> None:
        self.project_path, self._pasted = project_path, pasted
        self.session.start(*opened, saved)
