"""Tells whether a project on the disk is still the one that was opened or saved."""

from pathlib import Path
from zipfile import BadZipFile, ZipFile

Fingerprint = tuple[int, ...]


def fingerprint(project: Path) -> Fingerprint | None:
    """Its parts' checksums, or None if it cannot be read.

    Dates would not do: sync clients change them, and some drives round them to two seconds.
    """
    try:
        if not project.is_file():  # opening a pipe would wait for ever
            return None
        with ZipFile(project) as archive:
            return tuple(part.CRC for part in archive.infolist())
    except OSError:
        return None
    except BadZipFile, ValueError, NotImplementedError:
        return ()
