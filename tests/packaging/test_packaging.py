"""Quick checks of the installers' recipe. packaging/check tests the installers themselves."""

import runpy
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
pruning = runpy.run_path(str(ROOT / "packaging" / "pruning.py"))


def test_every_dependency_is_pinned_to_a_version_that_the_app_allows():
    lines = (ROOT / "packaging" / "requirements.txt").read_text().splitlines()
    pins = {pin.name: next(iter(pin.specifier)).version for pin in map(Requirement, lines)}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    for wanted in map(Requirement, project["dependencies"]):
        assert pins[canonicalize_name(wanted.name)] in wanted.specifier


def test_only_libraries_that_something_loads_are_kept():
    used = [
        ("PySide6/QtGui.so", "gui", "EXTENSION"),
        ("PySide6/plugins/libqsvg.so", "plugin", "BINARY"),
        ("lib/libQtGui.so", "qt-gui", "BINARY"),
        ("lib/libQtSvg.so", "qt-svg", "BINARY"),
        ("lib/libicu.so.1", "icu", "BINARY"),
        ("libicu.so", "lib/libicu.so.1", "SYMLINK"),
        ("icon.svg", "icon", "DATA"),
    ]
    unused = [("lib/libQtQml.so", "qt-qml", "BINARY"), ("libQtQml.so", "lib/libQtQml.so", "SYMLINK")]
    imports = {"gui": ["libQtGui.so"], "qt-gui": ["LIBICU.so"], "plugin": ["libQtSvg.so", "libc.so"]}
    assert pruning["without_orphans"](used + unused, lambda source: imports.get(source, [])) == used
