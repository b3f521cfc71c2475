"""The smoke test's visit to an installed window: open every tab and dialog in Chinese, report, and quit.

The folder for the report and the pictures is named by PCA_DESKTOP_TOUR.
`python tour.py SCRIPT FILE` makes the same visit through the script that a wheel installs.
"""

import json
import logging
import os
import runpy
import sys
import time
from pathlib import Path
from typing import Any

import numpy as np
from PySide6.QtCore import QCoreApplication, QEventLoop, QSettings, QTimer
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QApplication, QDialog, QGraphicsView, QTextBrowser, QWidget

from pca_desktop.core.language import CHINESE
from pca_desktop.core.memory import free_if_short
from pca_desktop.ui import preferences, theme
from pca_desktop.ui.shell import app
from pca_desktop.ui.tabs.pages import TABS

FOLDER = Path(os.environ["PCA_DESKTOP_TOUR"])
PATIENCE_SECONDS = 60


def arrange() -> None:
    """Keeps away from the user's own preferences and recovery copies."""
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(FOLDER))
    app.data_folder = lambda: FOLDER
    preferences.remember("language", CHINESE)
    run = app.Application.run

    def run_with_tour(application: app.Application) -> int:
        QTimer.singleShot(0, lambda: _report(application.window))
        return run(application)

    app.Application.run = run_with_tour


def _report(window: Any) -> None:
    logging.getLogger().addHandler(errors := logging.FileHandler(FOLDER / "errors.txt", encoding="utf-8"))
    errors.setLevel(logging.ERROR)
    try:
        (FOLDER / "report.json").write_text(json.dumps(_visit(window)), "utf-8")
    except Exception:
        logging.exception("The tour failed")
    QApplication.exit()


def _visit(window: Any) -> dict[str, Any]:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (groups := _groups_drawn(window)) and time.monotonic() < deadline:
        _wait()
    for name in TABS:
        window.show_page(name)
        _photograph(window, name)
    texts = {}
    for name, show in (("guide", window.show_guide), ("about", window.show_about)):
        show()
        dialog = next(dialog for dialog in window.findChildren(QDialog) if dialog.isVisible())
        texts[name] = "\n".join(page.toPlainText() for page in dialog.findChildren(QTextBrowser))
        _photograph(dialog, name)
        dialog.close()
    return {
        "title": window.windowTitle(),
        "eigenvalues": window.session.analysis.components.eigenvalues().tolist(),
        "groups_drawn": groups,
        "has_icon": not window.windowIcon().pixmap(32).isNull(),
        "menu": window.menuBar().actions()[0].text(),
        "qt_button": QCoreApplication.translate("QPlatformTheme", "Cancel"),
        "free_memory": free_if_short(10**18),  # only a huge table would load psutil
        **texts,
    }


def _groups_drawn(window: QWidget) -> bool:
    """Whether some plot shows the colours of the first three groups."""
    inks = [QColor(ink).getRgb() for ink in theme.current().series[:3]]
    for plot in window.findChildren(QGraphicsView):
        image = plot.grab().toImage().convertToFormat(QImage.Format.Format_RGBA8888)
        if plot.isVisible() and not image.isNull():
            pixels = np.frombuffer(image.constBits(), np.uint8).reshape(-1, 4).astype(int)
            if all((abs(pixels - ink).max(axis=1) < 50).sum() > 100 for ink in inks):
                return True
    return False


def _wait() -> None:
    loop = QEventLoop()
    QTimer.singleShot(500, loop.quit)
    loop.exec()


def _photograph(widget: QWidget, name: str) -> None:
    _wait()
    widget.grab().save(str(FOLDER / f"{name}.png"))


if __name__ == "__main__":
    arrange()
    del sys.argv[0]
    runpy.run_path(sys.argv[0], run_name="__main__")
