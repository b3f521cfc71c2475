"""The banners above the plots: what went wrong, what was written, and what the user must not miss."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from pca_desktop.core.messages import Message, tr
from pca_desktop.project.opening import opens_as_project
from pca_desktop.reading import Source
from pca_desktop.results.descriptions import unasked_filling
from pca_desktop.session.files import Files
from pca_desktop.session.recovery import Recovery
from pca_desktop.ui.panels.banner import Banner
from pca_desktop.ui.shell.commands import Commands
from pca_desktop.ui.widgets import column


class Notices(QWidget):
    def __init__(self, files: Files, commands: Commands, recovery: Recovery) -> None:
        super().__init__()
        self._files, self._session, self._commands, self._recovery = files, files.session, commands, recovery
        self.news, self.state, self.recovered = Banner(), Banner(closable=False), Banner()
        self.setLayout(column(self.recovered, self.news, self.state, spacing=4))
        self._session.jobs.failed.connect(self.show_problem)
        self._session.analysis_changed.connect(self._show_state)
        self._session.document_changed.connect(self.news.hide)
        self._session.view_cancelled.connect(self._offer_to_resume)
        files.refused.connect(self._show_refusal)
        files.reported.connect(self._show_report)
        files.written.connect(self._show_written)
        self._offer_recovery()

    def show_problem(self, problem: Message) -> None:
        self.news.say(str(problem))

    def _show_refusal(self, problem: Message, source: Source | None) -> None:
        is_table = (
            source.is_file() and not opens_as_project(source) if isinstance(source, Path) else bool(source)
        )
        offers = {tr("Import settings…"): partial(self._commands.show_import_settings, source)}
        self.news.say(str(problem), offers=offers if is_table else None)

    def _offer_to_resume(self) -> None:
        text = tr("A calculation was cancelled, so part of the window is not filled in.")
        self.news.say(text, False, {tr("Resume"): self._session.resume})

    def _show_report(self, report: list[Message]) -> None:
        self.news.say(" ".join(map(str, report)), warning=False)

    def _show_written(self, paths: list[Path]) -> None:
        show = partial(QDesktopServices.openUrl, QUrl.fromLocalFile(paths[0].parent))
        self.news.say(
            tr("Saved {names}.", names=[path.name for path in paths]), False, {tr("Show the folder"): show}
        )

    def _show_state(self) -> None:
        session = self._session
        analysis, new_rows = session.analysis, session.document.new_rows
        if session.problem:
            stale = tr("Until then, the plots show the last analysis that worked.") if analysis else ""
            offers: dict[str, Callable[[], object]] = {}
            if session.history.canUndo():
                offers[tr("Undo")] = session.history.undo
            self.state.say(f"{session.problem} {stale}", offers=offers)
        elif analysis and (filling := unasked_filling(analysis)):
            self.state.say(str(filling))
        elif (
            analysis
            and new_rows
            and (absent := [name for name in analysis.features if name not in new_rows.slot_by_name])
        ):
            self.state.say(tr("The new rows are hidden, as their file has no {names}.", names=absent))
        else:
            self.state.hide()

    def _offer_recovery(self) -> None:
        if (path := self._recovery.abandoned()) is None:
            self.recovered.hide()
            return

        def adopt() -> None:
            self._recovery.adopt(path)
            self._offer_recovery()

        def discard() -> None:
            self._recovery.discard(path)
            self._offer_recovery()

        when = f"{datetime.fromtimestamp(path.stat().st_mtime):%Y-%m-%d %H:%M}"
        restore = partial(self._commands.when_work_is_safe, partial(self._files.open_recovered, path, adopt))
        text = tr("PCA Desktop stopped without saving your work of {when}.", when=when)
        self.recovered.say(text, False, {tr("Restore it"): restore, tr("Discard it"): discard})
