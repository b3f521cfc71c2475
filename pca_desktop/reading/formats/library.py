"""Calling a file library: its faults become a refusal, and its long calls can be cancelled."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from pca_desktop.model.messages import UserError
from pca_desktop.model.progress import CancelledError, checkpoint

T = TypeVar("T")


@contextmanager
def refusing_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except (UserError, CancelledError, MemoryError, GeneratorExit, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in a Rust library is not an Exception
        raise UserError(
            "“{name}” is damaged or incomplete. Save or download it again.", name=path.name
        ) from error


def cancellably(work: Callable[[], T]) -> T:
    """On Cancel the call is left to finish unheard."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    while not wait([outcome], 0.05).done:
        checkpoint()
    return outcome.result()
