"""The hidden files that saves are written to, and the removal of those that a killed process left.

Each draft has a note in the user's settings, which names its folder and is locked while its writer lives.
"""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from pca_desktop.core.folders import settings_folder

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

PATTERN = ".pca-desktop-*.tmp"
LONGEST_SAVE_SECONDS = 3600
LONGEST_ABSENCE_SECONDS = 90 * 24 * 3600  # of an unplugged drive


@contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """A free name. A file still under it is removed on leaving or, after a kill, by the next sweep."""
    sweep_drafts()
    draft = folder / PATTERN.replace("*", os.urandom(6).hex())
    note = _notes() / draft.name
    with ExitStack() as cleanup:
        cleanup.callback(_remove, note)
        with suppress(OSError):  # a read-only profile must not stop a save
            _notes().mkdir(mode=0o700, parents=True, exist_ok=True)
            file = cleanup.enter_context(note.open("xb", buffering=0))
            _lock(file)
            file.write(bytes(folder))
        cleanup.callback(_remove, draft)
        yield draft


def sweep_drafts() -> None:
    """Remove this user's drafts whose writers are gone, wherever they are."""
    with suppress(OSError):
        for note in list(_notes().glob(PATTERN)):
            with suppress(OSError):  # it is in use, or its draft cannot be removed yet
                _sweep(note)


def sweep_folder(folder: Path) -> None:
    """Remove the old drafts here, even those that have no note."""
    with suppress(OSError):
        for draft in list(folder.glob(PATTERN)):
            if _age(draft) > LONGEST_SAVE_SECONDS:
                _remove(draft)


def _sweep(note: Path) -> None:
    if not note.stat().st_size and _age(note) < LONGEST_SAVE_SECONDS:
        return  # its writer is about to lock it
    with note.open("r+b") as file:
        _lock(file)
        folder = Path(os.fsdecode(file.read()))
    if folder.is_dir() or _age(note) > LONGEST_ABSENCE_SECONDS:
        (folder / note.name).unlink(missing_ok=True)
        note.unlink()


def _lock(file: BinaryIO) -> None:
    """Raises OSError if it is locked already. The system unlocks it however the process ends."""
    if sys.platform == "win32":
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _notes() -> Path:
    return settings_folder() / "drafts"


def _age(path: Path) -> float:
    return time.time() - path.stat().st_mtime


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
