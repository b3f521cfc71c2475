"""`show`: the window, in a process of its own.

The app sets up its process for itself, from garbage collection to threads, so it must not share the caller's.
That also keeps a notebook usable while the window is open, whatever event loop it runs.
"""

import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from pca_desktop.batch import settings
from pca_desktop.batch.run import run
from pca_desktop.project.archive import SUFFIX, save_project
from pca_desktop.project.opening import HANDED_OVER
from pca_desktop.python.keywords import Data, options_for


def show(data: Data, /, *, block: bool | None = None, **options: Any) -> None:
    """Open a DataFrame, a table file or a project in the window. The keywords are those of `analyse`.

    A script waits until the window is closed, and an interactive session does not, unless `block` says.
    """
    given = options_for(data, options)
    if isinstance(given["file"], Path) and not options:
        arguments: list[str | Path] = [given["file"].absolute()]
    else:
        arguments = [HANDED_OVER, _as_project(given, has_settings=bool(options))]
    waits = not _is_interactive() if block is None else block
    # -P: no file in the caller's folder passes for a library. In a session of its own, the window outlives
    # the Ctrl+C that stops a cell.
    command = [sys.executable, "-P", "-m", "pca_desktop", *arguments]
    window = subprocess.Popen(command, start_new_session=not waits)
    if waits:
        try:
            if window.wait():
                raise RuntimeError(
                    "The window could not be opened, or stopped by itself. Is there a display?"
                )
        finally:
            if arguments[0] == HANDED_OVER:
                Path(arguments[1]).unlink(missing_ok=True)


def _as_project(options: dict[str, Any], has_settings: bool) -> Path:
    """A private file, which the window deletes once it has read it."""
    if has_settings:  # a setting that cannot work is refused to the caller
        job = run(options).job
        document, selection = job.document, job.selection
    else:
        document, selection, _ = settings.opened(options)
    with tempfile.NamedTemporaryFile(suffix=SUFFIX, delete=False) as file:
        path = Path(file.name)
    save_project(document, selection, path)
    return path


def _is_interactive() -> bool:
    ipython = sys.modules.get("IPython")
    return hasattr(sys, "ps1") or bool(ipython and ipython.get_ipython())
