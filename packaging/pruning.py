"""What a frozen build leaves out. tests/packaging and the smoke test show whether it lacks anything."""

import os
import re
import sys
from collections.abc import Callable, Iterable
from pathlib import PurePath

Entry = tuple[str, str, str]  # PyInstaller's: place in the bundle, source, kind

_UNUSED = {
    # Optional in the libraries that name them.
    "": "PIL pytest _pytest setuptools pkg_resources cffi yaml",
    "pandas.": "conftest tests io.clipboard io.formats.style io.formats.style_render plotting._matplotlib",
    "PySide6.": "QtDBus QtNetwork QtTest QtUiTools",
    "pyarrow.": "_acero acero _azurefs _dataset dataset _dataset_orc _dataset_parquet "
    "_dataset_parquet_encryption _feather _flight flight _gcsfs _hdfs _json _orc _parquet_encryption "
    "_pyarrow_cpp_tests _s3fs _substrait substrait conftest",
    # scipy.cluster would bring back sparse and spatial. scipy.special itself loads linalg.
    "scipy.": "cluster fft integrate interpolate ndimage optimize signal sparse spatial stats",
    "lxml.": "html.diff isoschematron objectify",
    "pyqtgraph.": "examples opengl",
}
# The app uses no network, database or terminal.
_UNUSED_STANDARD = "_hashlib _uuid sqlite3 curses readline tkinter pydoc_data"
UNUSED_MODULES = [
    *(package + name for package, names in _UNUSED.items() for name in names.split()),
    *_UNUSED_STANDARD.split(),
    *([] if sys.platform == "linux" else ["ssl", "_ssl"]),  # on Linux, pyarrow does not start without them
]

UNUSED_FILES = re.compile(
    r"""
    ^pyarrow/(include|includes|src|tests)/ | \.(lib|pxd|pxi|pyx|pyi|h)$
    | ^PySide6/.*translations/(?!qtbase_zh_CN)
    | ^pyqtgraph/(icons/peegee|colors/maps/)
    | ^(ucrtbase|api-ms-win-[^/]*|icuuc|bcryptprimitives)\.dll$  # parts of Windows
    """,
    re.VERBOSE,
)
USED_QT_PLUGINS = re.compile(
    r"""
    /platforms/(lib)?q(windows|cocoa|xcb|wayland|offscreen)\.
    | /(iconengines|imageformats)/(lib)?q(svgicon|svg|tiff)\.
    | /platforminputcontexts/lib(compose|ibus)  # typing Chinese and accents on Linux
    | /platformthemes/libqxdgdesktopportal
    | /wayland-(decoration-client/|shell-integration/libxdg-shell)
    """,
    re.VERBOSE,
)
# Python's own needs, and the X11 helpers that many desktops lack. The system supplies the other libraries.
CARRIED_FROM_LINUX = re.compile(r"lib(python|bz2|mpdec|xcb-(cursor|icccm|image|keysyms|render-util|util)\.)")
# Python, Qt's plugins, and extension modules that PyInstaller takes for plain libraries (pyarrow's "lib").
LOADED_BY_NAME = re.compile(r"^(lib)?python3|plugins|\.cpython-")


def is_used(entry: Entry) -> bool:
    place, source, kind = entry
    place = place.replace("\\", "/")
    if place.startswith("PySide6/") and "/plugins/" in place:
        return bool(USED_QT_PLUGINS.search(place))
    if sys.platform == "linux" and kind == "BINARY" and source.startswith(("/lib", "/usr/lib")):
        return bool(CARRIED_FROM_LINUX.match(place))
    return not UNUSED_FILES.search(place)


def without_orphans(entries: list[Entry], imports_of: Callable[[str], Iterable[str]]) -> list[Entry]:
    """Drops each shared library that no extension module or plugin leads to, and the links to it."""

    def name(path: str) -> str:
        return PurePath(path).name.lower()

    reached: set[Entry] = set()
    waiting = [entry for entry in entries if entry[2] == "EXTENSION" or LOADED_BY_NAME.search(entry[0])]
    while waiting:
        if (entry := waiting.pop()) not in reached:
            reached.add(entry)
            # A link's source is the name of its target.
            needed = {name(path) for path in ([entry[1]] if entry[2] == "SYMLINK" else imports_of(entry[1]))}
            waiting += [other for other in entries if other[2] != "DATA" and name(other[0]) in needed]
    kept = [entry for entry in entries if entry in reached or entry[2] == "DATA"]
    places = {entry[0] for entry in kept}
    return [
        (place, source, kind)
        for place, source, kind in kept
        if kind != "SYMLINK" or os.path.normpath(PurePath(place).parent / source) in places
    ]
