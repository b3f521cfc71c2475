"""How a project refers to the file that its data came from."""

import os
import zlib
from dataclasses import replace
from pathlib import Path

from pca_desktop.table.table import Origin


def stored_origin(origin: Origin, project: Path) -> Origin:
    """The origin as it is written into the project at this path."""
    return _moved(origin, *_home_and_alias())


def located_origin(origin: Origin, project: Path) -> Origin:
    """A project that travelled with its source file finds it alongside, to reload it and to protect it."""
    home, alias = _home_and_alias()
    origin = _moved(origin, alias, home)
    if origin.path is None:
        return origin
    folder = project.absolute().parent
    beside = folder / Path(origin.name).name
    # Merely looking for a file on a server that the project names would sign the user in there.
    on_another_server = origin.path.drive.startswith("\\\\") and origin.path.drive != folder.drive
    # Unlike Path's, these checks do not raise for another computer's folders.
    moved = os.path.isfile(beside) and not on_another_server and not os.path.isfile(origin.path)  # noqa: PTH113
    return replace(origin, path=beside) if moved or on_another_server else origin


def _home_and_alias() -> tuple[Path, Path]:
    """A project that is handed on must not name its author's account.

    The four digits are too few to tell the name, but keep another person's files from passing for the source.
    """
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 - unlike Path.home, it never raises
    return home, Path(f"~{zlib.crc32(bytes(home)) & 0xFFFF:04x}")


def _moved(origin: Origin, old: Path, new: Path) -> Origin:
    if origin.path is None or not origin.path.is_relative_to(old):
        return origin
    return replace(origin, path=new / origin.path.relative_to(old))
