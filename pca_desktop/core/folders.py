"""Where the app keeps its own files for this user, found without Qt so that pca-batch can share them."""

import os
import sys
from pathlib import Path


def home() -> Path:
    """Unlike `Path.home`, it never raises."""
    return Path(os.path.expanduser("~"))  # noqa: PTH111


def settings_folder() -> Path:
    """The folder in which Qt also keeps the window's preferences."""
    chosen = os.environ.get("APPDATA" if sys.platform == "win32" else "XDG_CONFIG_HOME")
    return Path(chosen or home() / ".config", "pca-desktop")
