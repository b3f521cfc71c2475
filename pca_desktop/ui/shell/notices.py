"""The banners that float over the plots: what went wrong, what was done, and the way out."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QTimer, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from pca_desktop.core.messages import Message, tr
from pca_desktop.model.remedy import Remediable
from pca_desktop.project.opening import opens_as_project
from pca_desktop.reading import Source
from pca_desktop.results.fields import paragraph
from pca_desktop.session.files import Files
from pca_desktop.session.recovery import Recovery
from pca_desktop.session.roles import categories_to_offer, with_ticks
from pca_desktop.session.session import Offers
from pca_desktop.ui.banner import Banner
from pca_desktop.ui.shell.commands import Commands
from pca_desktop.ui.widgets import column

NARROWEST, WIDEST = 500, 820
MARGIN = 12
BRIEF_MS = 12_000


class Notices(QWidget):
    """It lies over the foot of `host`, so that a message moves nothing."""

    def __init__(self, host: QWidget, files: Files, commands: Commands, recovery: Recovery) -> None:
        super().__init__(host)
        self._host = host
        self._files, self._session, self._commands, self._recovery = files, files.session, commands, recovery
        self.news, self.state, self.recovered = Banner(), Banner(closable=False), Banner()
        self.setLayout(column(self.recovered, self.news, self.state, spacing=4))
        self._fade = QTimer(self, singleShot=True, interval=BRIEF_MS)
        self._fade.timeout.connect(self.news.hide)
        host.installEventFilter(self)
        for banner in (self.recovered, self.news, self.state):
            banner.changed.connect(self._place)
        self.news.changed.connect(self._fade.stop)
        self._session.jobs.failed.connect(self.show_problem)
        self._session.analysis_changed.connect(self._show_state)
        self._session.analysis_changed.connect(self._place)
        self._session.document_changed.connect(self.news.hide)
        self._session.view_cancelled.connect(self._offer_to_resume)
        files.refused.connect(self._show_refusal)
        files.reported.connect(self._show_report)
        files.written.connect(self._show_written)
        self._session.edit_reported.connect(self._show_report)
        self._session.lock_refused.connect(self._offer_to_unlock)
        self._offer_recovery()
        self._place()

    def show_problem(self, problem: Message) -> None:
        self.news.say(str(problem), offers=self._remedies(problem))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def _place(self) -> None:
        shown = [banner for banner in (self.recovered, self.news, self.state) if not banner.isHidden()]
        self.setVisible(bool(shown))
        if not shown:
            return
        host = self._host.rect().adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN)
        has_plots = self._session.analysis is not None
        # Over the small plots, it leaves the large one and its legend in view.
        widest = max(host.width() // 2 - MARGIN, NARROWEST) if has_plots else WIDEST
        width = min(max(banner.unwrapped_width() for banner in shown), widest, host.width())
        self.layout().invalidate()  # type: ignore[union-attr]
        area = QRect(0, 0, width, self.heightForWidth(width))
        if has_plots:
            area.moveBottomRight(host.bottomRight())
        elif self._session.problem:
            area.moveCenter(QPoint(host.center().x(), host.height() // 3))
        else:
            area.moveTopLeft(QPoint(host.center().x() - width // 2, host.bottom() - area.height()))
        self.setGeometry(area)
        self.raise_()

    def _remedies(self, problem: Message) -> dict[str, Callable[[], object]]:
        if not isinstance(problem, Remediable):
            return {}
        session = self._session
        return {
            str(problem.remedy): lambda: session.change(
                problem.remedy, recipe=problem.change(session.document.recipe)
            )
        }

    def _offer_to_unlock(self, proceed: Callable[[], object]) -> None:
        text = tr("The model is locked, so this change was not made.")
        self.news.say(text, offers={tr("Unlock and change it"): proceed})

    def _show_refusal(self, problem: Message, source: Source | None) -> None:
        is_table = (
            source.is_file() and not opens_as_project(source) if isinstance(source, Path) else bool(source)
        )
        offers = {tr("Import settings…"): partial(self._commands.show_import_settings, source)}
        self.news.say(str(problem), offers=offers if is_table else None)

    def _offer_to_resume(self) -> None:
        text = tr("A calculation was cancelled, so part of the window is not filled in.")
        self.news.say(text, False, {tr("Resume"): self._session.resume})

    def _show_report(self, report: list[Message], offers: Offers | None = None) -> None:
        self.news.say(paragraph(report), False, offers)

    def _show_written(self, paths: list[Path]) -> None:
        show = partial(QDesktopServices.openUrl, QUrl.fromLocalFile(paths[0].parent))
        self.news.say(
            tr("Saved {names}.", names=[path.name for path in paths]), False, {tr("Show the folder"): show}
        )
        self._fade.start()

    def _show_state(self) -> None:
        session = self._session
        analysis, new_rows = session.analysis, session.document.new_rows
        if (
            session.problem
            and len(session.document.recipe.features) < 2
            and (names := categories_to_offer(session.document))
        ):
            text = tr("This table has too few numbers for a PCA, but its categories can be analysed.")
            self.state.say(text, False, {tr("Analyse the categories"): partial(self._tick, names)})
        elif session.problem:
            stale = tr("Until then, the plots show the last analysis that worked.") if analysis else ""
            offers = self._remedies(session.problem)
            if session.history.canUndo():
                offers[tr("Undo")] = session.history.undo
            self.state.say(f"{session.problem} {stale}", offers=offers)
        elif (
            analysis
            and new_rows
            and (absent := [name for name in analysis.encoding.sources if name not in new_rows.by_name])
        ):
            remove = partial(session.change, Message("remove the new rows"), new_rows=None)
            text = tr("The new rows are hidden, as their file has no {names}.", names=absent)
            self.state.say(text, offers={tr("Remove the new rows"): remove})
        else:
            self.state.hide()

    def _tick(self, names: list[str]) -> None:
        recipe = with_ticks(self._session.document, names, True)
        self._session.change(Message("change the features"), recipe=recipe)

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
