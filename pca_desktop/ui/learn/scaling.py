"""Lesson 4: centring leaves the eigenvectors alone, and scaling does not."""

import numpy as np
from PySide6.QtWidgets import QCheckBox

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import tr
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.choices import Scaling
from pca_desktop.plotting.arrows import Arrows
from pca_desktop.plotting.chart import Chart
from pca_desktop.plotting.frame import Box
from pca_desktop.results.fields import Sheet
from pca_desktop.ui.context import ViewContext
from pca_desktop.ui.learn.lesson import Lesson
from pca_desktop.ui.learn.subject import Subject
from pca_desktop.ui.tables.results import SheetView
from pca_desktop.ui.widgets import Card, row, side_by_side


class WhyScale(Lesson):
    def __init__(self, context: ViewContext) -> None:
        super().__init__(context)
        self.text.setText(
            tr(
                "Variance depends on units: the same lengths vary a million times more in millimetres than "
                "in metres. Centring only moves the cloud, so the arrows stay as they are. Standardising "
                "stretches it until each feature has variance 1, and that changes them."
            )
        )
        self.own_units, self.standardised = self.card(tr("In their own units")), self.card(tr("Standardised"))
        self.entries = SheetView(tr("First eigenvector"), context.session.jobs, sortable=True)
        self.centre = QCheckBox(tr("Subtract the means"))
        self.centre.setChecked(True)
        controls = row(self.centre, self.readout, spacing=18)
        controls.setStretch(1, 1)
        table = Card(tr("First eigenvector"), self.entries)
        self.arrange(side_by_side((self.own_units, 5), (self.standardised, 5), (table, 6)), controls)
        self.compute(_compare, self._show, lambda: (self.centre.isChecked(),))
        self.centre.toggled.connect(self.refresh)

    def _show(self, result: tuple[Chart, Chart, Sheet, str] | None) -> None:
        left, right, sheet, text = result or (None, None, None, "")
        self.own_units.show_chart(left)
        self.standardised.show_chart(right)
        self.entries.show_sheet(sheet)
        self.readout.setText(text)


def _compare(subject: Subject, centre: bool) -> tuple[Chart, Chart, Sheet, str]:
    plain, scaled = subject.refitted(Scaling.NONE, 2), subject.refitted(Scaling.STANDARD, 2)
    vectors = np.vstack([plain.fit.spectrum.eigenvectors(1), scaled.fit.spectrum.eigenvectors(1)])
    columns = [tr("Centred") if centre else tr("Own units"), tr("Standardised")]
    text = tr(
        "PC1 explains {plain:.1%} in the features' own units, and {scaled:.1%} once they are standardised.",
        plain=plain.fit.spectrum.shares(1)[0],
        scaled=scaled.fit.spectrum.shares(1)[0],
    )
    left = _chart(subject, plain, np.zeros(2) if centre else subject.mean)
    return (
        left,
        _chart(subject, scaled, np.zeros(2)),
        Sheet.of_numbers("", plain.features, columns, vectors, shaded=True),
        text,
    )


def _chart(subject: Subject, analysis: Analysis, middle: Floats) -> Chart:
    x, y = subject.centred / analysis.fit.scale[subject.pair, None] + middle[:, None]
    ends = analysis.components.loadings[:, subject.pair] + middle
    arrows = Arrows(
        ends, dict(enumerate(analysis.components.names)), (middle[0], middle[1]), width=1.8, over_points=True
    )
    note = tr("The arrows are shadows of the full components.") if len(analysis.features) > 2 else ""
    return subject.chart(
        Box.around(x, y).padded(), subject.colours.cloud(x, y), subject.titles, [arrows], note
    )
