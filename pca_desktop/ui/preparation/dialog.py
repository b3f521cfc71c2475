"""The kind of data and its preparation, with a picture of the values before and after."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFormLayout, QWidget

from pca_desktop.core.messages import Message, tr
from pca_desktop.document import Document
from pca_desktop.model.defaults import as_kind
from pca_desktop.model.remedy import Remediable
from pca_desktop.plotting.chart import Chart
from pca_desktop.plotting.charts.preparation import before_and_after
from pca_desktop.results.treatment import KIND_NAMES
from pca_desktop.session.session import Session
from pca_desktop.table.kind import Kind
from pca_desktop.ui.banner import Banner
from pca_desktop.ui.live import Live
from pca_desktop.ui.plots.plot import BLANK, Plot
from pca_desktop.ui.preparation.chain import ChainEditor
from pca_desktop.ui.recipe_choices import missing_choice, scaling_choice
from pca_desktop.ui.widgets import STRETCH, Card, Choice, button, column, holder, label, row

CONTROLS_WIDTH = 400
REASONS = {
    Kind.PLAIN: Message("Each feature is a measurement of its own, so each gets an equal say."),
    Kind.COUNTS: Message(
        "A deeper sample has more of everything, so each is scaled to one total. A log then keeps the most "
        "abundant features from deciding alone."
    ),
    Kind.INTENSITIES: Message(
        "A peak that was not found counts as half the least one. Dilution is removed, and a log is taken, "
        "unless the values are logs already."
    ),
    Kind.SPECTRA: Message(
        "Scatter is removed. Wavelengths are not standardised, as that would magnify the noise between bands."
    ),
    Kind.RATINGS: Message("Items are standardised, and only the components that beat noise are kept."),
}


def open_preparation(session: Session, parent: QWidget) -> None:
    """The window has one such dialog. It is not modal, so the plots follow each change."""
    window = parent.window()
    dialog = window.findChild(PreparationDialog) or PreparationDialog(session, window)
    dialog.show()
    dialog.raise_()
    dialog.activateWindow()


class PreparationDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self.session = session
        self.setWindowTitle(tr("Prepare the data"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.kind = Choice(tr("Treat as"), KIND_NAMES, tr("Start again from this kind's usual preparation."))
        self.reason = label(look="muted", wrap=True)
        self.reason.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.reason.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        self.chain = ChainEditor(session)
        self.problem = Banner(closable=False)
        self.before = Plot()
        self.after = Plot()

        first, last = QFormLayout(), QFormLayout()
        first.addRow(tr("Treat as"), self.kind)
        last.addRow(tr("Scaling"), scaling_choice(session))
        last.addRow(tr("Missing values"), missing_choice(session))
        controls = holder(column(first, self.reason, self.chain, last))
        controls.setFixedWidth(CONTROLS_WIDTH)
        pictures = column(Card(tr("Before"), self.before), Card(tr("After the steps"), self.after))
        body = row(controls, pictures, spacing=10)
        layout = column(body, self.problem, row(STRETCH, button(tr("Close"), self.close)), margin=10)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.resize(860, 520)

        self.kind.chosen.connect(self._treat_as)
        self.chain.refused.connect(self._say)
        session.document_changed.connect(self._show)
        session.analysis_changed.connect(self._show)
        Live(self, session, before_and_after, self._show_pictures, lambda: (session.document.look.content(),))
        self._show()

    def _treat_as(self, kind: Kind) -> None:
        def change(document: Document) -> tuple[Document, list[Message]]:
            return replace(document, recipe=as_kind(document.table, document.recipe, Kind(kind))), []

        self.session.edit(Message("change the kind of data"), change)

    def _show(self) -> None:
        kind = self.session.document.recipe.kind
        self.kind.show_value(kind)
        self.reason.setText(str(REASONS[kind]))
        if self.session.problem:
            self._say(self.session.problem)
        else:
            self.problem.hide()

    def _say(self, problem: Message) -> None:
        offers = (
            {str(problem.remedy): partial(self._mend, problem)} if isinstance(problem, Remediable) else {}
        )
        self.problem.say(str(problem), offers=dict(offers))

    def _mend(self, problem: Remediable) -> None:
        self.session.change(problem.remedy, recipe=problem.change(self.session.document.recipe))

    def _show_pictures(self, charts: tuple[Chart, Chart] | None) -> None:
        for plot, chart in zip((self.before, self.after), charts or (BLANK, BLANK), strict=True):
            plot.show_chart(chart)
