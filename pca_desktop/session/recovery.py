"""A copy of unsaved work, which the next start offers back after a crash."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Thread
from uuid import uuid4

from PySide6.QtCore import QLockFile, QObject, QTimer

from pca_desktop.core.messages import Message
from pca_desktop.project.archive import SUFFIX, save_project
from pca_desktop.session.session import Session
from pca_desktop.table.row_set import RowSet
from pca_desktop.writing.drafts import sweep_drafts, sweep_folder

SHORTEST_WAIT_MS, LONGEST_WAIT_MS = 1000, 60_000
CELLS_PER_MS = 1000  # a larger table is copied less often, so that copying takes little of the machine


class Recovery(QObject):
    """Each running app locks its own copy; one whose lock has no owner was left by a crash."""

    def __init__(self, session: Session, folder: Path) -> None:
        super().__init__(session)
        self._session, self._folder = session, folder
        self._path = folder / f"{uuid4().hex}{SUFFIX}"
        self._locks: dict[Path, QLockFile] = {}
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self._copy)
        session.document_changed.connect(self._on_changed)
        session.history.cleanChanged.connect(self._on_changed)
        # Not a job: a drive that does not answer must hold up neither the start nor the exit.
        Thread(target=_sweep, args=[folder], daemon=True).start()

    def abandoned(self) -> Path | None:
        """The newest work left by a crash, now locked so that no other window offers it too."""
        copies = sorted(self._folder.glob(f"[!.]*{SUFFIX}"), key=lambda path: -path.stat().st_mtime)
        return next((path for path in copies if path != self._path and self._lock(path)), None)

    def adopt(self, path: Path) -> None:
        """The abandoned work is open again, and its file is now our copy."""
        self.discard(self._path)
        self._path = path

    def discard(self, path: Path) -> None:
        path.unlink(missing_ok=True)
        if lock := self._locks.pop(path, None):
            lock.unlock()

    def close(self) -> None:
        """For an orderly exit, once the jobs have stopped."""
        self.timer.stop()
        self.discard(self._path)
        for lock in self._locks.values():
            lock.unlock()

    def _lock(self, path: Path) -> bool:
        if path not in self._locks:
            lock = QLockFile(str(path.with_suffix(".lock")))
            lock.setStaleLockTime(0)  # stale only when its process is gone, however old it is
            if lock.tryLock(0):
                self._locks[path] = lock
        return path in self._locks

    def _on_changed(self) -> None:
        if self._session.history.isClean():
            self.timer.stop()
            # As a job, it follows a copy that is under way. Deleting a large file also takes a while.
            if self._session.jobs.is_running(self, "copy") or self._path.exists():
                self._submit(partial(self._path.unlink, missing_ok=True))
        elif self._session.is_open and not self.timer.isActive():
            table = self._session.document.table
            wait = SHORTEST_WAIT_MS + table.row_count * len(table.columns) // CELLS_PER_MS
            self.timer.start(min(wait, LONGEST_WAIT_MS))

    def _copy(self) -> None:
        document, selected, path = self._session.document, self._session.selection.mask, self._path

        def work() -> None:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock(path)  # waits for the disk, which an export may be keeping busy
            save_project(document, RowSet.of(selected), path)

        self._submit(work)

    def _submit(self, work: Callable[[], object]) -> None:
        self._session.jobs.submit(self, "copy", Message("Keeping a recovery copy…"), work, lambda _: None)


def _sweep(folder: Path) -> None:
    """Remove what a kill left half written."""
    sweep_folder(folder)
    sweep_drafts()
