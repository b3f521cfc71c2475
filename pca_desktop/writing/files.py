"""Write a file whole or not at all, and never over the data that it was made from."""

import errno
import os
import shutil
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from pca_desktop.core.messages import UserError
from pca_desktop.core.progress import checkpoint
from pca_desktop.document import Document
from pca_desktop.writing.drafts import draft_in

# On Windows a virus scanner or a sync client often holds a new file open for a moment, which bars renaming.
RENAME_WAITS = (0.02, 0.1, 0.3, 0.6) if os.name == "nt" else ()


def protect(source: Path | None, target: Path) -> None:
    with suppress(OSError):  # where either is absent, there is nothing to lose
        if source and target.exists() and target.samefile(source):
            raise UserError("“{name}” is the source data: choose another name.", name=target.name)


@contextmanager
def replacing(path: Path, document: Document) -> Iterator[BinaryIO]:
    """A new file, which takes the place of `path` only once it is complete and on the disk."""
    for table in filter(None, (document.table, document.new_rows)):
        protect(table.origin.path, path)
    target = Path(os.path.realpath(path))  # a link stays a link
    try:
        _check_replaceable(target)
        with draft_in(target.parent) as draft:
            with draft.open("xb") as file:
                with suppress(OSError):  # a new file, or a drive without permissions
                    shutil.copymode(target, draft)
                yield file
                file.flush()
                os.fsync(file.fileno())
            checkpoint()
            _rename(draft, target)
    except OSError as fault:
        raise refusal_for(fault, path) from fault


def _rename(draft: Path, target: Path) -> None:
    for seconds in RENAME_WAITS:
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(seconds)
    draft.replace(target)


def _check_replaceable(target: Path) -> None:
    """Renaming would get past a read-only mark, so it is honoured here."""
    if not target.exists():
        return
    if not target.is_file():
        raise UserError("“{name}” is a folder or a device: choose another name.", name=target.name)
    if not (target.stat().st_mode & stat.S_IWUSR and os.access(target, os.W_OK)):
        raise UserError("“{name}” is read-only: choose another name.", name=target.name)


def refusal_for(fault: OSError, path: Path) -> UserError:
    if fault.errno in (errno.ENOSPC, errno.EDQUOT):
        return UserError(
            "The disk is full, so “{name}” was not saved: free some space or choose another place.",
            name=path.name,
        )
    if fault.errno in (errno.ENOENT, errno.ENOTDIR) and not path.parent.is_dir():
        return UserError("There is no folder “{folder}” to save in.", folder=str(path.parent))
    if isinstance(fault, PermissionError) or fault.errno == errno.EROFS:
        return UserError(
            "“{name}” is open in another program, or its folder is read-only: "
            "close it there or choose another place.",
            name=path.name,
        )
    return UserError("“{name}” could not be saved: {cause}.", name=path.name, cause=fault.strerror or fault)
