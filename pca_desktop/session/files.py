"""Opening, saving and exporting, all in the background."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from pca_desktop.core.messages import Message, UserError
from pca_desktop.document import Document
from pca_desktop.look import Look
from pca_desktop.model.analysis import Analysis
from pca_desktop.project.archive import save_project
from pca_desktop.project.fingerprint import Fingerprint, fingerprint
from pca_desktop.project.opening import AUTOMATIC, open_document, opens_as_project
from pca_desktop.project.samples import Sample
from pca_desktop.reading import Source
from pca_desktop.session.session import Session
from pca_desktop.table.row_set import RowSet
from pca_desktop.table.table import ImportChoices, Table
lazy from pca_desktop.project.new_rows import read_new_rows
lazy from pca_desktop.project.reloading import reloaded

Opened = tuple[Document, RowSet]


class Files(QObject):
    """Whatever fails or is cancelled here, what was open stays open."""

    state_changed = Signal()  # an opening began or ended, or the project has a new path
    used = Signal(object)  # a Path that belongs among the recent files
    refused = Signal(object, object)  # a Message, and the Source that other import choices might rescue
    reported = Signal(object)  # a list of Messages about something that went well
    rows_projected = Signal()
    written = Signal(object)  # the Paths that an export wrote
    conflicted = Signal(object, object)  # the Path and `then` of a save that would undo someone else's

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.session = session
        self.project_path: Path | None = None
        self.first_look: Callable[[Look], Look] = lambda look: look  # gives a new table the user's style
        self._pasted: Source | None = None
        self._writes: list[str] = []
        self._fingerprints: dict[Path, Fingerprint | None] = {}  # of projects as last opened or saved here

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
        def work() -> tuple[Opened, bool, Fingerprint | None]:
            is_project = opens_as_project(source)
            seen = fingerprint(source) if is_project and isinstance(source, Path) else None
            return open_document(source, choices), is_project, seen

        def done(result: tuple[Opened, bool, Fingerprint | None]) -> None:
            opened, is_project, seen = result
            opened = opened if is_project else self._styled(opened)
            if isinstance(source, Path):
                self._fingerprints[_real(source)] = seen
                self._start(opened, source.absolute() if is_project else None)
                self.used.emit(source.absolute())
            else:
                self._start(opened, pasted=source, saved=False)

        self._read(source, work, done, can_import=True)

    def open_sample(self, sample: Sample) -> None:
        self._read(sample.path, sample.open, lambda opened: self._start(self._styled(opened)))

    def open_recovered(self, path: Path, then: Callable[[], object], saved: bool = False) -> None:
        def done(opened: Opened) -> None:
            self._start(opened, saved=saved)
            then()

        self._read(path, partial(open_document, path), done)

    def reload(self, choices: ImportChoices | None = None) -> None:
        """Read the source again, as before or with other choices, and carry the work over to it."""

        document, source = self.session.document, self.source
        assert source is not None

        def done(result: tuple[Document, list[Message]]) -> None:
            carried, changes = result
            if self.session.change(Message("read the source again"), **vars(carried)):
                self.reported.emit(changes)

        self._read(source, partial(reloaded, document, source, choices), done)

    def project_new_rows(self, path: Path) -> None:

        def work(analysis: Analysis) -> tuple[Table, int]:
            table = read_new_rows(path, analysis.table)
            return table, int(analysis.new_rows(table).used.sum())

        def done(result: tuple[Table, int]) -> None:
            table, count = result
            self.session.change(Message("project new rows"), new_rows=table)
            report = []
            if count < table.row_count:
                report.append(Message("{n} of {all} new rows projected.", n=count, all=table.row_count))
                report.append(Message("The others have missing values."))
            if table.origin.notes:
                report.append(Message("Read with: {notes}.", notes=table.origin.notes))
            if report:
                self.reported.emit(report)
            self.rows_projected.emit()

        assert self.session.analysis is not None
        self._read(path, partial(work, self.session.analysis), done)

    def save(self, path: Path, then: Callable[[], object] | None = None, overwrite: bool = False) -> None:
        """If the open project has changed on the disk, only `overwrite` replaces it: see `conflicted`."""
        document, selection = self.session.document, RowSet.of(self.session.selection.mask)
        project_path = self.project_path

        def work() -> bool:
            target = _real(path)
            is_guarded = not overwrite and project_path is not None and _real(project_path) == target
            if is_guarded and fingerprint(path) not in (None, self._fingerprints.get(target)):
                return False
            save_project(document, selection, path)
            # Noted here, because `done` is skipped when a second save follows at once.
            self._fingerprints[target] = fingerprint(path)
            return True

        def done(is_saved: bool) -> None:
            if not is_saved:
                self.conflicted.emit(path, then)
                return
            if self.session.history.holds(document.table):
                self.project_path = path
                self.session.history.mark_saved(document)
            self.used.emit(path)
            self.state_changed.emit()
            if then:
                then()

        self._write(path, Message("Saving…"), work, done)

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
        self,
        source: Source,
        work: Callable[[], object],
        done: Callable[..., object],
        can_import: bool = False,
    ) -> None:
        """`can_import`: after a refusal, other import choices may be tried."""

        def finished(result: object) -> None:
            done(result)
            self.state_changed.emit()

        def failed(problem: Message) -> None:
            self.refused.emit(problem, source if can_import else None)
            self.state_changed.emit()

        file = source if isinstance(source, Path) else None
        self.session.jobs.submit(
            self, "open", Message("Reading…"), work, finished, failed, self.state_changed.emit, subject=file
        )
        self.state_changed.emit()

    def _styled(self, opened: Opened) -> Opened:
        document, selection = opened
        return replace(document, look=self.first_look(document.look)), selection

    def _start(
        self,
        opened: Opened,
        project_path: Path | None = None,
        pasted: Source | None = None,
        saved: bool = True,
    ) -> None:
        self.project_path, self._pasted = project_path, pasted
        self.session.start(*opened, saved)


def _real(path: Path) -> Path:
    """Unlike `Path.resolve`, it does not raise for a loop of links."""
    return Path(os.path.realpath(path))
