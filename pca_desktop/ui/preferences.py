"""What is remembered between runs. QSettings' loosely typed values are converted only here."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings

MOST_RECENT_FILES = 8
SYSTEM = "system"
Value = str | QByteArray | list[str]


def _store() -> QSettings:
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "pca-desktop", "preferences")


def remember(key: str, value: Value) -> None:
    remember_all({key: value})


def remember_all(values: Mapping[str, Value]) -> None:
    """In one write, since each waits for the disk."""
    store = _store()
    for key, value in values.items():
        store.setValue(key, value)


def choice(key: str) -> str:
    """Such as the theme or the language."""
    return str(_store().value(key, SYSTEM))


def layout(key: str) -> QByteArray:
    value = _store().value(key)
    return value if isinstance(value, QByteArray) else QByteArray()


def recent_files() -> list[Path]:
    value = _store().value("recent") or []
    return [Path(name) for name in ([value] if isinstance(value, str) else value)]


def add_recent_file(path: Path) -> None:
    paths = [path, *(other for other in recent_files() if other != path)]
    remember("recent", [str(each) for each in paths[:MOST_RECENT_FILES]])
