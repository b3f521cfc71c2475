"""pca-desktop [FILE]"""

import pca_desktop.core.single_threaded_blas  # noqa: F401

# isort: split
import builtins
import gc
import importlib
import sys
from functools import partial
from pathlib import Path

lazy from PySide6.QtWidgets import QApplication

lazy from pca_desktop.project.opening import HANDED_OVER
lazy from pca_desktop.session.files import Files
lazy from pca_desktop.session.session import Session
lazy from pca_desktop.ui.shell.allocation import share_one_heap
lazy from pca_desktop.ui.shell.app import Application

HEAD_START_SECONDS = 0.15


def main() -> None:
    # A collection on a worker thread could destroy a widget there, so the GUI thread does them all.
    # The imports are lazy so that they too run without any.
    gc.disable()
    share_one_heap()
    # Each Qt call can wait this long for a busy worker to give up the interpreter.
    sys.setswitchinterval(0.0005)
    app = QApplication(sys.argv)
    # Python's own import again. PySide's reads each module's source, only to serve `from __feature__`.
    builtins.__import__ = importlib.__import__
    files = Files(Session())
    # The file is read while the window is built.
    if arguments := app.arguments()[1:]:
        path = Path(sys.argv[-1 if arguments[0] == HANDED_OVER else -len(arguments)])
        if arguments[0] == HANDED_OVER:
            files.open_recovered(path, then=partial(path.unlink, missing_ok=True), saved=True)
        else:
            files.open(path)
        # Finding the table needs the interpreter, and parsing it does not, so the finding goes first.
        files.session.jobs.wait_for_progress(HEAD_START_SECONDS)

    sys.exit(Application(app, files).run())


if __name__ == "__main__":
    main()
