"""Background work whose results arrive on the GUI thread, where the latest request wins."""

import logging
import os
import sys
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from threading import Lock
from time import monotonic, sleep
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from pca_desktop.core.messages import Message, UserError
from pca_desktop.core.progress import CancelledError, Progress

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Job:
    title: Message
    done: Callable[[Any], object]
    failed: Callable[[Message], object]
    cancelled: Callable[[], object] | None
    progress: Progress = field(default_factory=Progress)
    started: float = field(default_factory=monotonic)


class Lanes:
    """Runs one task of each lane at a time. Of those that arrive meanwhile, only the latest waits."""

    def __init__(self) -> None:
        # More threads than cores, so that a library call which cannot be stopped never holds up the rest.
        self._pool = ThreadPoolExecutor(12, "job", _give_way_to_the_window)
        self._waiting: dict[Hashable, Callable[[], None] | None] = {}  # has a key for each busy lane
        self._lock = Lock()

    def submit(self, lane: Hashable, task: Callable[[], None]) -> None:
        with self._lock:
            if lane not in self._waiting:
                self._pool.submit(self._work_through, lane)
            self._waiting[lane] = task

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)

    def _work_through(self, lane: Hashable) -> None:
        while task := self._take(lane):
            task()

    def _take(self, lane: Hashable) -> Callable[[], None] | None:
        with self._lock:
            task = self._waiting.pop(lane)
            if task:
                self._waiting[lane] = None
            return task


class Jobs(QObject):
    """A job is known by its owner and name; submitting that pair again drops the earlier job.

    A dropped job works on until its next checkpoint. The new one waits, or their memory would add up.
    """

    failed = Signal(object)  # a Message, from a job with no handler of its own
    changed = Signal()  # a job began or ended
    _call = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._lanes = Lanes()
        self._running: dict[tuple[QObject, str], Job] = {}
        self._call.connect(self._on_call, Qt.ConnectionType.QueuedConnection)

    @property
    def running(self) -> list[Job]:
        return list(self._running.values())

    def is_running(self, owner: QObject, name: str) -> bool:
        return (owner, name) in self._running

    def submit[T](
        self,
        owner: QObject,
        name: str,
        title: Message,
        work: Callable[[], T],
        done: Callable[[T], object],
        failed: Callable[[Message], object] | None = None,
        cancelled: Callable[[], object] | None = None,
        progress: Progress | None = None,
        subject: Hashable = None,
    ) -> None:
        """`cancelled` runs only when the user cancels, not when a newer job replaces this one.

        A job does not wait for a dropped one with another `subject`, such as the stuck read of another file.
        """
        self.drop(owner, name)
        job = Job(title, done, failed or self.failed.emit, cancelled, progress or Progress())
        self._running[owner, name] = job
        self._lanes.submit((owner, name, subject), partial(self._run, (owner, name), job, work))
        self.changed.emit()

    def wait_for_progress(self, seconds: float) -> None:
        """Block until every job has said how far it is, but no longer than this."""
        deadline = monotonic() + seconds
        while monotonic() < deadline and any(job.progress.fraction is None for job in self.running):
            sleep(0.002)

    def drop(self, owner: QObject, name: str) -> None:
        if job := self._running.pop((owner, name), None):
            job.progress.cancelled = True

    def cancel(self) -> None:
        """The user's Cancel: stop everything."""
        for job in self._drop_all():
            if job.cancelled:
                job.cancelled()

    def close(self) -> None:
        self._drop_all()
        self._lanes.close()

    def _drop_all(self) -> list[Job]:
        alive = [job for (owner, _), job in self._running.items() if isValid(owner)]
        for key in list(self._running):
            self.drop(*key)
        return alive

    def _run(self, key: tuple[QObject, str], job: Job, work: Callable[[], object]) -> None:
        try:
            outcome = partial(job.done, job.progress.run(work))
        except CancelledError:
            return
        except BaseException as error:  # even a native library's panic must leave the lane free
            outcome = partial(job.failed, describe(error))
        job.progress.fraction = 1
        if not job.progress.cancelled:  # else its result is freed now, before the next job starts
            self._call.emit(partial(self._deliver, key, job, outcome))

    def _deliver(self, key: tuple[QObject, str], job: Job, outcome: Callable[[], object]) -> None:
        if self._running.get(key) is job:
            del self._running[key]
            self.changed.emit()
            if isValid(key[0]):
                outcome()

    def _on_call(self, call: Callable[[], object]) -> None:
        call()


def _give_way_to_the_window() -> None:
    """Windows and macOS favour a window's thread by themselves. On Linux each thread has its own niceness."""
    if sys.platform == "linux":
        with suppress(OSError):  # a sandbox may forbid it
            os.nice(5)


def describe(error: BaseException) -> Message:
    """What to tell the user about an exception. One that we did not expect is also logged."""
    if isinstance(error, UserError):
        return error.message
    if isinstance(error, MemoryError):
        return Message("There is not enough memory for this. Close other programs, or tick fewer features.")
    log.error("Unexpected error", exc_info=error)
    return Message(
        "Something unexpected went wrong ({error}). Your work is still open.",
        error=f"{type(error).__name__}: {error}"[:200],
    )
