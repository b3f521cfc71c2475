"""Lesson 5: what each further component brings back."""

from dataclasses import replace

import numpy as np

from pca_desktop.core.messages import tr
from pca_desktop.model.recipe import AutomaticCount
from pca_desktop.plotting.chart import Chart, Cloud, Legend
from pca_desktop.plotting.charts.correlations import heat_map
from pca_desktop.plotting.charts.original import reconstructed
from pca_desktop.plotting.charts.scree import scree_chart
from pca_desktop.plotting.ink import Tone
from pca_desktop.ui.context import ViewContext
from pca_desktop.ui.learn.lesson import Lesson, slider
from pca_desktop.ui.learn.subject import Subject
from pca_desktop.ui.widgets import label, row, side_by_side

MOST_COMPONENTS = 60


class KeptAndLost(Lesson):
    def __init__(self, context: ViewContext) -> None:
        super().__init__(context)
        self.text.setText(
            tr(
                "Slide k. The rebuilt rows close in on the grey data as the cumulative variance rises; 85% "
                "is only a rule of thumb. The last components are often noise, so leaving them out can clean "
                "the data. At every k the scores are uncorrelated, which is less than being independent."
            )
        )
        self.scree, self.rebuilt = self.card(tr("Variance kept")), self.card(tr("Rebuilt from k components"))
        self.scores, self.slider = self.card(tr("Score correlations")), slider(tr("Components"), 1, 2)
        self.slider.setPageStep(1)
        self.slider.setValue(2)
        controls = row(label("k"), self.slider, self.readout, spacing=12)
        controls.setStretch(2, 1)
        self.arrange(side_by_side((self.scree, 7), (self.rebuilt, 8), (self.scores, 5)), controls)
        self.compute(_keep, self._show, lambda: (self.slider.value(),))
        self.slider.valueChanged.connect(self.refresh)

    def teach(self, subject: Subject | None) -> None:
        super().teach(subject)
        if subject:
            self.slider.setMaximum(min(subject.analysis.spectrum.size, MOST_COMPONENTS))

    def _show(self, result: tuple[list[Chart], str] | None) -> None:
        for index, card in enumerate((self.scree, self.rebuilt, self.scores)):
            card.show_chart(result[0][index] if result else None)
        self.readout.setText(result[1] if result else "")


def _keep(subject: Subject, count: int) -> tuple[list[Chart], str]:
    analysis = subject.refitted(subject.analysis.recipe.scaling, count)
    x, y = reconstructed(analysis, subject.pair) - subject.mean[:, None]
    rebuilt = subject.chart(subject.box.padded(0.1), subject.colours.cloud(x, y), subject.titles, [])
    data = Cloud(subject.centred[0], subject.centred[1], (Tone.FAINT,))

    # Measured on the scores themselves, since the point is to see that it is so.
    unit_weights = analysis.components.score_coefficients
    parts = analysis.prepared.data.map_used(
        lambda rows: (z := unit_weights @ analysis.fit.to_analysed(rows)) @ z.T
    )
    correlations = np.sum(list(parts), axis=0) / (analysis.used_count - 1)
    share = min(analysis.components.explained, 1)
    charts = [
        replace(scree_chart(analysis, target=AutomaticCount().target), legend=Legend(), handles=()),
        replace(rebuilt, clouds=[data, *rebuilt.clouds], aspect=None),
        replace(heat_map(analysis.components.names, correlations), legend=Legend(), aspect=1),
    ]
    text = tr(
        "k = {k}: {kept:.2%} of the variance is kept, and {lost:.2%} is lost.",
        k=count,
        kept=share,
        lost=1 - share,
    )
    return charts, text
