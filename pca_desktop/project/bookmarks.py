"""The full paths of projects' sources, kept in the user's own settings under keys that tell nothing.

Each bookmark is a file that is written once, before its key is given out, so processes need no lock.
"""

import json
import os
import re
import zlib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pca_desktop.core.folders import settings_folder

MOST_BOOKMARKS = 1000  # the least recently used go first
KEY_BYTES = 12
KEY = re.compile(f"[0-9a-f]{{{2 * KEY_BYTES}}}")


@dataclass(frozen=True)
class Bookmark:
    source: str
    project_folder: str
    has_namesake: bool  # another file with the source's name was beside the project when it was saved


def remember(bookmark: Bookmark) -> str:
    """Its key, or "" if the settings cannot be written, which must not stop a save."""
    content = json.dumps(vars(bookmark)).encode()
    checksum = f"{zlib.crc32(content):08x}"  # in the file's name, to find it again without reading them all
    with suppress(OSError):
        _folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        for file in _folder().glob(f"*.{checksum}"):
            if recall(file.stem) == bookmark:
                return file.stem
        key = os.urandom(KEY_BYTES).hex()
        (_folder() / f"{key}.{checksum}").write_bytes(content)
        _forget_oldest()
        return key
    return ""


def recall(key: str) -> Bookmark | None:
    """None if the key is someone else's, or its bookmark is forgotten or damaged."""
    if not KEY.fullmatch(key):
        return None
    with suppress(OSError, ValueError, TypeError):
        for file in _folder().glob(f"{key}.*"):
            with suppress(OSError):
                os.utime(file)
            return Bookmark(**json.loads(file.read_bytes()))
    return None


def _folder() -> Path:
    return settings_folder() / "sources"


def _forget_oldest() -> None:
    with suppress(OSError):  # another process is doing the same
        files = sorted(_folder().iterdir(), key=lambda file: file.stat().st_mtime_ns)
        for file in files[:-MOST_BOOKMARKS]:
            file.unlink()
