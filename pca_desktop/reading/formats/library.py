"""Calling a file library: its faults become a refusal, and its long calls can be cancelled."""

import sys
import threading
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager, suppress
from pathlib import Path
from types import ModuleType
from typing import Any
lazy import multiprocessing

from pca_desktop.core.messages import UserError
from pca_desktop.core.progress import CancelledError, checkpoint


@contextmanager
def refusing_damage(path: Path) -> Iterator[None]:
    """Whatever a library raises inside the block is blamed on the file."""
    try:
        yield
    except (
        UserError,
        CancelledError,
        MemoryError,
        ImportError,
        GeneratorExit,
        KeyboardInterrupt,
        SystemExit,
    ):
        raise
    except BaseException as error:  # a panic in a Rust library is not an Exception
        raise UserError(
            "“{name}” is damaged or incomplete. Save or download it again.", name=path.name
        ) from error


def meanwhile[T](work: Callable[[], T]) -> Future[T]:
    """Starts a long call on a thread of its own."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return outcome


def cancellably[T](outcome: Future[T]) -> T:
    """Waits for such a call. On Cancel it is left to finish unheard."""
    while not wait([outcome], 0.05).done:
        checkpoint()
    return outcome.result()


def in_own_process(produce: Callable[..., Iterator[Any]], *arguments: object) -> Generator[Any]:
    """What `produce(*arguments)` yields, none of it None. If it fails or crashes, this raises EOFError."""

    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)
    process = context.Process(target=_send_all, args=(theirs, produce, arguments), daemon=True)
    # The new process would run the main module again, which a script that calls `analyse` does not expect.
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        process.start()
    finally:
        sys.modules["__main__"] = main
    theirs.close()
    try:
        while True:
            checkpoint()
            if ours.poll(0.05):
                if (item := ours.recv()) is None:
                    return
                yield item
    finally:
        process.kill()
        process.join()
        ours.close()


def _send_all(pipe: Any, produce: Callable[..., Iterator[Any]], arguments: tuple[object, ...]) -> None:
    with suppress(Exception):  # the missing end mark tells the other side
        for item in produce(*arguments):
            pipe.send(item)
        pipe.send(None)
