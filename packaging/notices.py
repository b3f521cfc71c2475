"""The full licence texts of everything that a frozen build holds."""

import json
import platform
import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from product import HERE, NAME, ROOT, VERSION

LICENCE_FILE = re.compile(r"\.dist-info/(licenses/|licen[cs]e|copying|notice)", re.IGNORECASE)
# Their wheels hold no licence text; theirs is in licences/.
QT_WHEELS = ("PySide6_Essentials", "shiboken6")


def notices(modules: Iterable[str]) -> str:
    """`modules` are the names of the bundled Python modules."""
    owners = metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    sections = [
        (f"{NAME} {VERSION}", _read(ROOT / "LICENSE")),
        (f"Python {platform.python_version()}", _python_licence()),
        *(_library(name) for name in sorted(names | {"pyinstaller"}, key=str.lower)),
        *((path.stem, _read(path)) for path in sorted((HERE / "licences").glob("*.txt"))),
    ]
    return "\n\n".join(f"{'=' * 60}\n{title}\n{'=' * 60}\n\n{text}" for title, text in sections) + "\n"


def _read(path: Path) -> str:
    return path.read_text("utf-8", errors="replace").strip()


def _python_licence() -> str:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    return _read(next(path for folder in folders for path in folder.glob("LICENSE*.txt")))


def _library(name: str) -> tuple[str, str]:
    library = metadata.distribution(name)
    files = library.files or []
    texts = [_read(Path(file.locate())) for file in files if LICENCE_FILE.search(file.as_posix())]
    if name in QT_WHEELS:
        texts.append("Copyright (C) The Qt Company Ltd. Used under the GNU LGPL, version 3, given below.")
    if not texts:
        raise LookupError(f"{name} is bundled, but its wheel has no licence text")
    for file in files:
        if file.name.endswith(".cyclonedx.json"):
            texts.append("\n".join(["It is built with these Rust crates:", *_crates(Path(file.locate()))]))
    return f"{name} {library.version}", "\n\n".join(dict.fromkeys(texts))


def _crates(bill_of_materials: Path) -> Iterator[str]:
    for crate in json.loads(_read(bill_of_materials))["components"]:
        terms = ", ".join(licence.get("expression", "") for licence in crate.get("licenses", ()))
        yield f"  {crate['name']} {crate['version']}: {terms}. {crate.get('author', '')}".rstrip()
