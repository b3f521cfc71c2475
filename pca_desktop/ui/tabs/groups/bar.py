"""The top of the tab: which groups are shown, the segments' controls, and what the numbers mean."""

from dataclasses import dataclass, replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from pca_desktop.core.messages import Message, tr
from pca_desktop.diagnostics.groups.comparison import obstacle
from pca_desktop.diagnostics.groups.partition import shown_column
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.segments.settings import MOST_SEGMENTS, Segmentation, column_name
from pca_desktop.results.fields import paragraph
from pca_desktop.results.groups import sentences
from pca_desktop.session.session import Session
from pca_desktop.ui.live import Live
from pca_desktop.ui.text import literal
from pca_desktop.ui.widgets import STRETCH, Choice, button, column, holder, label, row, spin_box

TEXT_LINES = 2


@dataclass(frozen=True)
class Account:
    verdict: str
    method: str = ""
    suggested: int | None = None


def current_column(session: Session) -> str | None:
    return shown_column(session.analysis, session.document.look.colour_by) if session.analysis else None


def choose_column(session: Session, name: str, component: int | None = None) -> None:
    """Show and colour by these groups. The segments never take the place of the column that is tested."""
    document = session.document
    recipe = replace(document.recipe, compared=name) if name in document.table.by_name else document.recipe
    look = replace(document.look, colour_by=name)
    look = look if component is None else replace(look, groups_component=component)
    session.change(Message("choose the groups"), recipe=recipe, look=look)


class GroupsBar(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.groups = Choice(tr("Groups to compare"), width=16)
        self.choosing = holder(row(label(tr("Compare")), self.groups))
        self.finding = button(tr("Find segments"), self._find)
        self.finding.setToolTip(tr("Sort the rows into clusters of similar ones, by their scores."))
        self.count = spin_box(2, MOST_SEGMENTS)
        self.count.setObjectName("segment_count")
        self.count.setAccessibleName(tr("Number of segments"))
        self.suggestion = button("", lambda: self._set_count(None))
        self.suggestion.setToolTip(
            tr("The most segments that stand apart, or else those with the best silhouette.")
        )
        self.removing = button(tr("Remove segments"), self._remove)
        self.segmenting = holder(row(label(tr("Segments")), self.count, self.suggestion, self.removing))
        self.verdict = label(wrap=True)
        self.method = label(look="muted", wrap=True)
        for text in (self.verdict, self.method):
            text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        words = holder(column(self.verdict, self.method, STRETCH, spacing=1))
        words.setMinimumHeight(TEXT_LINES * self.fontMetrics().lineSpacing() + 2)
        layout = column(
            row(self.choosing, self.finding, self.segmenting, STRETCH, spacing=18), words, spacing=5
        )
        layout.setContentsMargins(8, 4, 8, 0)
        self.setLayout(layout)

        self.groups.chosen.connect(lambda name: choose_column(session, name))
        self.count.valueChanged.connect(self._set_count)
        for signal in (session.document_changed, session.analysis_changed):
            signal.connect(self._show_controls)
        Live(self, session, _account, self._show_account, lambda: (current_column(session),))
        self._show_controls()

    def _show_controls(self) -> None:
        session, analysis = self.session, self.session.analysis
        wanted = session.document.recipe.segments if session.is_open else None
        shown = current_column(session)
        names = list(dict.fromkeys([*analysis.groups, shown])) if analysis and shown else []
        self.groups.offer(names, [analysis.table.short_name(name) for name in names] if analysis else [])
        self.groups.show_value(shown)
        self.choosing.setVisible(bool(names))
        self.finding.setVisible(wanted is None)
        self.segmenting.setVisible(wanted is not None)
        found = analysis.segments.count if analysis and analysis.segments else None
        if wanted and (count := wanted.count or found):
            self.count.blockSignals(True)
            self.count.setValue(count)
            self.count.blockSignals(False)

    def _show_account(self, account: Account | None) -> None:
        account = account or Account("")
        self.verdict.setText(account.verdict)
        self.method.setText(account.method)
        self.suggestion.setText(literal(tr("Suggested: {n}", n=account.suggested or "…")))
        self.suggestion.setEnabled(account.suggested not in (None, self.count.value()))

    def _find(self) -> None:
        document = self.session.document
        self.session.change(
            Message("find segments"),
            recipe=replace(document.recipe, segments=Segmentation()),
            look=replace(document.look, colour_by=column_name(document.table)),
        )
        self.count.setFocus()

    def _set_count(self, count: int | None) -> None:
        document = self.session.document
        segments = replace(document.recipe.segments or Segmentation(), count=count)
        self.session.change(
            Message("change the number of segments"),
            recipe=replace(document.recipe, segments=segments),
            look=replace(document.look, colour_by=column_name(document.table)),
        )

    def _remove(self) -> None:
        document = self.session.document
        recipe, look = document.recipe, document.look
        if look.colour_by == column_name(document.table):
            look = replace(look, colour_by=recipe.compared or next(iter(recipe.groups), None))
        self.session.change(Message("remove the segments"), recipe=replace(recipe, segments=None), look=look)


def _account(analysis: Analysis, name: str | None) -> Account:
    segments = analysis.segments
    suggested = segments.clustering.advice.count if segments else None
    if name is None:
        return Account(
            tr("This table has no group column. Find segments, or select rows to see what they share.")
        )
    if reason := obstacle(analysis, name):
        return Account(str(reason), "", suggested)
    if segments and name == segments.column_name:
        verdict = [*sentences.segment_verdict(segments), sentences.segment_share(analysis, name)]
        method = list(sentences.segment_method(analysis))
    else:
        verdict = list(sentences.verdict(analysis, name))
        method = list(sentences.comparison_method(analysis, name))
    return Account(paragraph(verdict), paragraph(method), suggested)
