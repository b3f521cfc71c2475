"""Which rows are unusual, and why: the model's own, or new ones that are checked against it."""

from dataclasses import dataclass, replace

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QStackedWidget, QWidget

from pca_desktop.core.arrays import Floats, Mask
from pca_desktop.core.messages import Message, UserError, tr
from pca_desktop.core.text import one_line
from pca_desktop.diagnostics.outliers import explain
from pca_desktop.diagnostics.scope import ROWS
from pca_desktop.diagnostics.verdicts import Verdicts, verdicts
from pca_desktop.document import Document
from pca_desktop.model.analysis import Analysis
from pca_desktop.plotting.chart import Chart
from pca_desktop.plotting.charts.bars import feature_chart
from pca_desktop.plotting.charts.outliers import fitted_rows_chart, new_rows_chart
from pca_desktop.results.fields import paragraph
from pca_desktop.results.sections.new_rows import verdict_sentences
from pca_desktop.table.table import Table
from pca_desktop.ui.context import ViewContext
from pca_desktop.ui.live import Live
from pca_desktop.ui.panels.plot_card import PlotCard
from pca_desktop.ui.plots.plot import blank_chart
from pca_desktop.ui.tables.verdicts import VerdictModel, VerdictTable
from pca_desktop.ui.widgets import STRETCH, Card, Choice, button, column, label, padded, row, side_by_side

CONFIDENCES = 0.9, 0.95, 0.975, 0.99, 0.999
MEASURES = {None: Message("Automatic"), "t2": Message("T²"), "q": Message("Q")}  # fields of an Explanation


class OutliersTab(QWidget):
    def __init__(self, context: ViewContext) -> None:
        super().__init__()
        self.session = context.session
        self._new_table: Table | None = None
        self.fitted = CheckedRows(context, are_new=False)
        self.new = CheckedRows(context, are_new=True)
        self.pages = QStackedWidget()
        self.pages.addWidget(self.fitted)
        self.pages.addWidget(self.new)
        self.rows = Choice(tr("Which rows"), {0: tr("Fitted rows"), 1: tr("New rows")})
        tip = tr("The share of ordinary rows that stay within each limit.")
        self.confidence = Choice(tr("Confidence"), tip=tip, width=5)
        self.lock = QCheckBox(tr("Lock the model"))
        self.lock.setToolTip(tr("Refuse any change that would refit it, while new rows are checked."))
        self.check = button(tr("Check new rows…"), context.new_rows_requested.emit)
        controls = row(self.rows, label(tr("Confidence")), self.confidence, STRETCH, self.lock, self.check)
        self.setLayout(column(controls, self.pages))

        self.rows.chosen.connect(self.pages.setCurrentIndex)
        self.confidence.chosen.connect(self._apply_confidence)
        self.lock.clicked.connect(self.session.lock)
        self.session.document_changed.connect(self._show)
        if self.session.is_open:
            self._show()

    def _show(self) -> None:
        document = self.session.document
        checking = document.recipe.checking
        levels = sorted({*CONFIDENCES, checking.confidence})
        self.confidence.offer(levels, [f"{100 * level:g}%" for level in levels])
        self.confidence.show_value(checking.confidence)
        self.lock.setChecked(checking.locked)
        self.rows.setVisible(document.new_rows is not None)
        if document.new_rows is not self._new_table:
            self._new_table = document.new_rows
            self.rows.show_value(int(document.new_rows is not None))
            self.pages.setCurrentIndex(self.rows.value)

    def _apply_confidence(self, confidence: float) -> None:
        checking = replace(self.session.document.recipe.checking, confidence=confidence)
        self.session.change_recipe(Message("change the confidence"), checking=checking)


@dataclass(frozen=True, eq=False)
class Checked:
    chart: Chart
    summary: str = ""
    found: Verdicts | None = None
    scores: Floats | None = None  # of new rows


class CheckedRows(QWidget):
    """The plot, the list and the reasons. New rows have a selection of their own."""

    def __init__(self, context: ViewContext, are_new: bool) -> None:
        super().__init__()
        self.session = session = context.session
        self.found: Verdicts | None = None
        self.selection = session.new_selection if are_new else session.selection
        title = tr("New rows") if are_new else tr("Unusual rows")
        self.distances = PlotCard(context, title, "outliers", linked=not are_new)
        self.summary = label(wrap=True)
        self.table = VerdictTable(VerdictModel(), session, title, self.selection)
        self.measure = Choice(tr("Which distance the bars explain"), MEASURES, width=9)
        self.reasons = PlotCard(context, tr("Why"), controls=[self.measure], linked=not are_new)
        listing = Card(tr("Verdicts"), padded(self.summary), self.table)
        details = side_by_side((listing, 1), (self.reasons, 1))
        details.setOrientation(Qt.Orientation.Vertical)
        self.setLayout(column(side_by_side((self.distances, 8), (details, 7))))

        if are_new:
            self._link_new_rows()
        else:
            self.distances.add_toggles({"excluded_rows": tr("Excluded rows"), "row_labels": tr("Row labels")})
        Live(self, session, _check_new if are_new else _check_fitted, self._show, self._document)
        self._explanation = Live(
            self,
            session,
            _reasons,
            self.reasons.show_chart,
            lambda: (self.selection.mask, self.measure.value),
            subject=lambda: self.found,
        )
        self.measure.chosen.connect(self._explanation.refresh)
        self.selection.changed.connect(self._explanation.refresh)

    def _document(self) -> tuple[Document]:
        document = self.session.document
        return (replace(document, look=document.look.content()),)

    def _link_new_rows(self) -> None:
        plot, selection = self.distances.plot, self.selection
        plot.rows_selected.connect(selection.select)
        plot.row_pointed.connect(selection.point_at_row)
        selection.changed.connect(self._show_new_selection)
        selection.row_pointed.connect(self._show_new_selection)
        self._show_new_selection()

    def _show_new_selection(self) -> None:
        plot, selection = self.distances.plot, self.selection
        plot.show_selection(selection.highlighted)
        plot.show_pointed_row(selection.row)

    def _show(self, checked: Checked | None) -> None:
        self.found = checked.found if checked else None
        self.table.show_verdicts(None)
        self.distances.show_chart(checked.chart if checked else None)
        self.summary.setText(checked.summary if checked else "")
        if checked and self.found:
            self.table.show_verdicts(self.found, checked.scores)
            self._explanation.refresh()
        else:
            self.reasons.show_chart(None)


def _check_fitted(analysis: Analysis, document: Document) -> Checked:
    if obstacle := ROWS.obstacle(analysis):
        return Checked(blank_chart(str(obstacle)))
    found = verdicts(analysis)
    return Checked(fitted_rows_chart(found, document), paragraph(verdict_sentences(found)), found)


def _check_new(analysis: Analysis, document: Document) -> Checked:
    if document.new_rows is None:
        return Checked(blank_chart())
    try:
        found = verdicts(analysis, document.new_rows)
    except UserError as refusal:  # a feature was ticked that the new rows lack
        return Checked(blank_chart(str(refusal)))
    summary = paragraph(verdict_sentences(found))
    return Checked(new_rows_chart(found), summary, found, analysis.scores(data=found.data))


def _reasons(found: Verdicts, selected: Mask, measure: str | None) -> Chart:
    """Of the selected rows; or while there are none, of the worst."""
    if len(selected) != found.table.row_count:
        return blank_chart()
    if not selected.any():
        if not found.judged.any():
            return blank_chart(tr("Select a row to see which features make it unusual."))
        selected = np.arange(len(selected)) == np.nanargmax(found.excess)
    t2_ratio, q_ratio = np.nansum(found.ratios[:, selected], axis=1)
    measure = measure or ("q" if q_ratio > t2_ratio else "t2")
    values = getattr(explain(found.analysis, selected, found.data), measure)
    count = int(np.count_nonzero(selected))
    facts = {"measure": MEASURES[measure], "name": one_line(found.row_name(int(selected.argmax())), 24)}
    title = (
        tr("Contribution to {measure}: row {name}", **facts)
        if count == 1
        else tr("Contribution to {measure}: mean of {n} rows", n=count, **facts)
    )
    return feature_chart(found.analysis, values, title)
