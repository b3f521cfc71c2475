"""Quick checks of the installers' recipe. packaging/check tests the installers themselves."""

import ast
import runpy
import subprocess
import sys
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


def library_imports():
    """Every statement in the app that imports from a library that is pruned."""
    pruned = {name.partition(".")[0] for name in pruning["UNUSED_MODULES"]}
    for path in (ROOT / "pca_desktop").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                module = getattr(node, "module", None) or node.names[0].name
                if module.partition(".")[0] in pruned:
                    yield ast.unparse(node).removeprefix("lazy ")


def test_all_that_the_app_imports_loads_without_the_pruned_modules():
    hide = f"import sys; sys.modules.update(dict.fromkeys({pruning['UNUSED_MODULES']}))"
    code = "\n".join([hide, *sorted(set(library_imports()))])
    done = subprocess.run([sys.executable, "-"], input=code, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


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
