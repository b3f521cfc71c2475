"""How a project refers to the file that its data came from, without naming its author's folders."""

import os
import re
import zlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PurePath, PureWindowsPath

from pca_desktop.core.folders import home
from pca_desktop.project.bookmarks import Bookmark, recall, remember
from pca_desktop.table.table import Origin

HOME_ALIAS = re.compile("~[0-9a-f]{4}")
# Below these, macOS and Linux connect to whichever server the path goes on to name.
NETWORK_ROOTS = {"net", "network", "afs", "smb", "cifs", "proc"}
DEEPEST = 32


def stored_origin(origin: Origin, project: Path) -> Origin:
    """The origin as the project at this path holds it. The full path goes into the user's settings."""
    if origin.path is None:
        return origin
    source = origin.path.absolute()
    folder = project.absolute().parent
    place = Path(os.path.realpath(source.parent), source.name)
    real_folder = os.path.realpath(folder)
    above_home = Path(os.path.realpath(home())).parents  # from there, the way down names the user's account
    is_inside = place.is_relative_to(real_folder) and Path(real_folder) not in above_home
    path = place.relative_to(real_folder) if is_inside else Path(source.name)
    has_namesake = place != Path(real_folder, path) and _is_file(folder / path)
    return replace(origin, path=path, bookmark=remember(Bookmark(str(source), real_folder, has_namesake)))


def located_origin(origin: Origin, project: Path) -> Origin:
    """The origin with the full path of its source, to reload it and to guard it against exports.

    A file that travelled with the project comes first, so that a copied folder uses its own data.
    """
    if origin.path is None:
        return origin
    folder = project.absolute().parent
    nearby = _places_within(folder, origin.path) or [folder / Path(origin.name).name]
    bookmark = recall(origin.bookmark)
    if bookmark is None:
        last_known = _named_place(origin.path, folder) or nearby[-1]
    else:
        last_known = Path(bookmark.source)
        real_folder = os.path.realpath(folder)
        if real_folder != bookmark.project_folder:
            nearby += _moved_along(bookmark, real_folder)
        elif bookmark.has_namesake:
            nearby = []
    return replace(origin, path=next(filter(_is_file, nearby), last_known), bookmark="")


def _places_within(folder: Path, stored: PurePath) -> list[Path]:
    """Each ending of the stored path, laid in the folder: the longest first, and the bare name last."""
    path = PureWindowsPath(str(stored))  # which knows both kinds of slash
    parts = path.relative_to(path.anchor).parts[-DEEPEST:]
    endings = (parts[start:] for start in range(len(parts)))
    places = (folder.joinpath(*ending) for ending in endings if ".." not in ending)
    return [place for place in places if place.is_relative_to(folder)]


def _moved_along(bookmark: Bookmark, folder: str) -> list[Path]:
    """Where a source outside the project's folder is if a folder that holds them both was copied."""
    with suppress(ValueError):  # they were on different drives
        route = os.path.relpath(bookmark.source, bookmark.project_folder)
        return [Path(os.path.normpath(Path(folder, route)))]
    return []


def _named_place(stored: PurePath, folder: Path) -> Path | None:
    """Where the project itself says that the source is, unless it is unsafe or meaningless to look there.

    Version 1 holds a full path, with the home folder written as ~ and four digits of its checksum.
    """
    path = PureWindowsPath(str(stored))
    if not path.parts or ".." in path.parts:
        return None
    if path.anchor:
        is_usable = Path(stored).is_absolute() and _server(stored) in ("", _server(folder))
        return Path(stored) if is_usable else None
    first, *rest = path.parts
    if not HOME_ALIAS.fullmatch(first):
        return next(iter(_places_within(folder, stored)), None)
    is_ours = first == f"~{zlib.crc32(bytes(home())) & 0xFFFF:04x}"
    return home().joinpath(*rest) if is_ours else None


def _server(path: PurePath) -> str:
    """Merely looking for a file on a server would sign the user in there. "" for this computer."""
    windows = PureWindowsPath(str(path))
    if windows.drive.startswith("\\\\"):
        return windows.drive.lower()
    names = [name.lower() for name in windows.parts[1:3]]
    return "/".join(names) if not windows.drive and names and names[0] in NETWORK_ROOTS else ""


def _is_file(path: Path) -> bool:
    """Unlike Path's, this check does not raise for another computer's folders."""
    return os.path.isfile(path)  # noqa: PTH113
