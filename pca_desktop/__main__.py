"""pca-desktop [FILE]"""

import pca_desktop.core.single_threaded_blas  # noqa: F401

# isort: split
import gc
import sys
from functools import partial
from multiprocessing import freeze_support
from pathlib import Path

from PySide6.QtWidgets import QApplication

from pca_desktop.project.opening import HANDED_OVER
from pca_desktop.session.files import Files
from pca_desktop.session.session import Session
lazy from pca_desktop.ui.shell.app import Application


def main() -> None:
    freeze_support()
    # A collection on a worker thread could destroy a widget there, so the GUI thread does them all.
    gc.disable()
    # Each Qt call can wait this long for a busy worker to give up the interpreter.
    sys.setswitchinterval(0.0005)
    app = QApplication(sys.argv)
    files = Files(Session())
    # The file is read while the plotting library loads and the window is built.
    if arguments := app.arguments()[1:]:
        path = Path(sys.argv[-1 if arguments[0] == HANDED_OVER else -len(arguments)])
        if arguments[0] == HANDED_OVER:
            files.open_recovered(path, then=partial(path.unlink, missing_ok=True), saved=True)
        else:
            files.open(path)

    sys.exit(Application(app, files).run())


if __name__ == "__main__":
    main()
