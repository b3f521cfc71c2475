"""What can be read, a file or pasted cells, and how a file is opened and watched meanwhile."""

import os
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

from pca_desktop.core.messages import UserError, tr


@dataclass(frozen=True)
class Pasted:
    """Cells copied from a spreadsheet."""

    text: str


@dataclass(frozen=True, eq=False)
class Frame:
    """A pandas DataFrame, from the Python functions."""

    frame: Any


Source = Path | Pasted | Frame


def name_of(source: Source) -> str:
    return source.name if isinstance(source, Path) else tr("Pasted cells")


def open_shared(path: Path) -> BinaryIO:
    """For reading, even while another program holds the file.

    Under OneDrive, Excel holds its file with the right to delete it, which Python's `open` does not share.
    """
    if sys.platform == "win32":
        import ctypes
        import msvcrt
        from ctypes import wintypes

        generic_read = 0x80000000
        share_read_write_delete = 0x7
        open_existing = 3
        create_file = ctypes.WinDLL("kernel32", use_last_error=True).CreateFileW
        number = wintypes.DWORD
        pointer = wintypes.LPVOID
        create_file.argtypes = (wintypes.LPCWSTR, number, number, pointer, number, number, wintypes.HANDLE)
        create_file.restype = wintypes.HANDLE
        handle = create_file(str(path), generic_read, share_read_write_delete, None, open_existing, 0, None)
        if handle == wintypes.HANDLE(-1).value:
            raise ctypes.WinError(ctypes.get_last_error())
        return os.fdopen(msvcrt.open_osfhandle(handle, os.O_RDONLY | os.O_NOINHERIT), "rb")
    return path.open("rb")


def content_of(path: Path) -> bytes:
    with open_shared(path) as file:
        return file.read()


class FileWatch:
    """A file is read in several passes, which must all see the same content."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.first_state = self._state()

    def _state(self) -> tuple[int, int, int]:
        status = self.path.stat()
        return status.st_ino, status.st_size, status.st_mtime_ns

    def refuse_change(self) -> None:
        if not self.path.exists() or self._state() != self.first_state:
            raise UserError(
                "“{name}” changed while it was being read. Wait until it is saved, and open it again.",
                name=self.path.name,
            )
