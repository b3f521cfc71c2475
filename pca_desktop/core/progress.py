"""Progress and cancellation for long work, without a callback in every signature."""

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass


class CancelledError(BaseException):
    """Not an Exception, so that code which catches a library's faults lets it through."""


@dataclass
class Progress:
    """Shared between the thread that works and the thread that watches."""

    fraction: float | None = None
    cancelled: bool = False

    def run[T](self, work: Callable[[], T]) -> T:
        token = _current.set(self)
        try:
            checkpoint()
            return work()
        finally:
            _current.reset(token)


_current: ContextVar[Progress | None] = ContextVar("progress", default=None)


def checkpoint(fraction: float | None = None) -> None:
    """Report how far the work is, and stop it here if it was cancelled."""
    if progress := _current.get():
        if progress.cancelled:
            raise CancelledError
        if fraction is not None:
            progress.fraction = fraction
