"""Keeps a view in step with the analysis, computing only in the background and only while it is seen."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

from pca_desktop.core.messages import Message
from pca_desktop.session.session import Session


class Live(QObject):
    """Runs `work(analysis, *inputs())` on a worker whenever those change, and hands the result to `show`.

    `show(None)` clears the view: there is no analysis, or its result would be out of date.
    `subject` gives something else to work on in place of the analysis.
    """

    def __init__(
        self,
        view: QWidget,
        session: Session,
        work: Callable[..., Any],
        show: Callable[[Any], object],
        inputs: Callable[[], tuple[Any, ...]] = tuple,
        delay_ms: int = 0,
        subject: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(view)
        self._view, self._session, self._work, self._show, self._inputs = view, session, work, show, inputs
        self._subject = subject or (lambda: session.analysis)
        self._arguments: tuple[Any, ...] = ()
        # With a delay, slow work waits until the user's gesture has been answered.
        self._timer = QTimer(self, singleShot=True, interval=delay_ms)
        self._timer.timeout.connect(self._submit)
        view.installEventFilter(self)
        session.table_changed.connect(self._clear)
        for signal in (session.analysis_changed, session.document_changed, session.selection.changed):
            signal.connect(self.refresh)

    @property
    def is_waiting(self) -> bool:
        return self._timer.isActive()

    def hurry(self) -> None:
        """Start delayed work now."""
        if self.is_waiting:
            self._timer.stop()
            self._submit()

    def refresh(self) -> None:
        session = self._session
        if not self._view.isVisible() or session.jobs.is_running(session, "fit") or not self._subject():
            return
        arguments = (self._subject(), *self._inputs())
        if len(arguments) != len(self._arguments) or not all(
            map(_same, arguments, self._arguments, strict=True)
        ):
            self._arguments = arguments
            if self._timer.interval():
                session.jobs.drop(self, "view")
                self._timer.start()
            else:
                self._submit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            self.refresh()
        elif event.type() == QEvent.Type.Hide and (
            self.is_waiting or self._session.jobs.is_running(self, "view")
        ):
            self._stop()
        return False

    def _submit(self) -> None:
        work, title = partial(self._work, *self._arguments), Message("Calculating…")
        self._session.jobs.submit(self, "view", title, work, self._show, self._on_failed, self._on_cancelled)

    def _on_failed(self, problem: Message) -> None:
        self._show(None)
        self._session.jobs.failed.emit(problem)

    def _on_cancelled(self) -> None:
        self._clear()
        if self._session.is_open:
            self._session.view_cancelled.emit()

    def _stop(self) -> None:
        self._timer.stop()
        self._session.jobs.drop(self, "view")
        self._arguments = ()

    def _clear(self) -> None:
        self._stop()
        self._show(None)


def _same(one: object, other: object) -> bool:
    return one is other or (not isinstance(one, np.ndarray) and one == other)
