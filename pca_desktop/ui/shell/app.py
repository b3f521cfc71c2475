"""The running application: its theme, its language, its one window and its housekeeping."""

import gc
import logging
import sys
from collections.abc import Iterator
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QLibraryInfo, QLocale, QObject, QStandardPaths, QTimer, QTranslator
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from pca_desktop.core.language import LANGUAGES, closest_language, use_language
from pca_desktop.core.version import __version__
from pca_desktop.session.files import Files
from pca_desktop.session.jobs import describe
from pca_desktop.session.recovery import Recovery
from pca_desktop.ui import preferences, theme
from pca_desktop.ui.icons import application_icon
from pca_desktop.ui.plots.preloading import preloader
from pca_desktop.ui.shell.window import MainWindow
from pca_desktop.ui.steps import Steps
from pca_desktop.ui.style.remembered import with_default_style

COLLECT_EVERY_MS, MANY_NEW_OBJECTS = 2000, 1000


def data_folder() -> Path:
    """For the log and the recovery copies."""
    return Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation), "pca-desktop"
    )


class Application(QObject):
    def __init__(self, app: QApplication, files: Files) -> None:
        super().__init__()
        self.app, self.files = app, files
        self.recovery = Recovery(files.session, data_folder() / "recovery")
        self._qt_texts = QTranslator(self)
        app.setApplicationName("PCA Desktop")
        app.setApplicationVersion(__version__)
        app.setDesktopFileName("pca-desktop")
        app.setWindowIcon(application_icon())
        app.setStyle("Fusion")
        app.styleHints().colorSchemeChanged.connect(self._apply_theme)
        files.first_look = with_default_style
        files.used.connect(preferences.add_recent_file)
        theme.choose(preferences.choice("theme"))
        self.window = self._new_window()
        self.window.show()

    def run(self) -> int:
        self._start_log()
        sys.excepthook = self.on_exception
        if sys.platform == "darwin":  # a filter sees every event, so only where Finder needs it
            self.app.installEventFilter(self)
        preloader.start(self.files.session.jobs)
        gc.freeze()
        collector = QTimer(self, interval=COLLECT_EVERY_MS)
        collector.timeout.connect(self._collect)
        collector.start()
        status = self.app.exec()
        self.close()
        return status

    def close(self) -> None:
        self.files.session.jobs.close()
        self.recovery.close()
        self.app.removeTranslator(self._qt_texts)
        self.files.session.history.blockSignals(True)  # Qt's stack signals even as it is destroyed

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.window.commands.open(Path(event.file()))
            return True
        return False

    def _new_window(self) -> MainWindow:
        language = preferences.choice("language")
        if language not in LANGUAGES:
            language = closest_language(next(iter(QLocale.system().uiLanguages()), ""))
        use_language(language)
        self.app.removeTranslator(self._qt_texts)
        if self._qt_texts.load(
            f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        ):
            self.app.installTranslator(self._qt_texts)
        window = MainWindow(self.files, self.recovery)
        window.preference_chosen.connect(self._prefer)
        return window

    def _prefer(self, key: str, value: str) -> None:
        preferences.remember(key, value)
        if key == "theme":
            self._apply_theme()
        else:
            Steps(self._change_language())

    def _apply_theme(self) -> None:
        theme.choose(preferences.choice("theme"))
        theme.apply(self.window)

    def _change_language(self) -> Iterator[None]:
        """The work lives in the session, so a new window is the surest way to reword everything."""
        self.window.docks.remember_layout()
        yield
        new = self._new_window()
        yield
        old, self.window = self.window, new
        page = old.pages.current_name
        if not old.isMaximized():
            new.setGeometry(old.geometry())
        new.show()
        old.hide()
        yield
        old.deleteLater()
        yield
        if self.files.session.is_open:
            self.files.session.announce()
        yield
        new.show_page(page)

    def _start_log(self) -> None:
        handlers: list[logging.Handler] = [logging.StreamHandler()] if sys.stderr else []
        with suppress(OSError):  # a read-only profile must not stop the app
            data_folder().mkdir(parents=True, exist_ok=True)
            handlers.append(
                RotatingFileHandler(data_folder() / "errors.log", "a", 10**6, 1, "utf-8", delay=True)
            )
        logging.basicConfig(handlers=handlers, format="%(asctime)s %(message)s")

    def on_exception(self, _kind: type, error: BaseException, _trace: TracebackType | None) -> None:
        if isinstance(error, KeyboardInterrupt):
            self.window.close()
        else:
            self.window.notices.show_problem(describe(error))

    def _collect(self) -> None:
        """Looking at every object takes a while, and several times as long beside a busy worker."""
        young, passes, _ = gc.get_count()
        if self.files.session.jobs.running:
            gc.collect(0)
        elif passes or young > MANY_NEW_OBJECTS:
            gc.collect()
