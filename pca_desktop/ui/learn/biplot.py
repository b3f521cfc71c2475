"""Lesson 6: reading loadings, a biplot and a rotation."""

from dataclasses import dataclass, replace

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import tr
from pca_desktop.core.text import number
from pca_desktop.diagnostics.equations import strongest
from pca_desktop.look import Look
from pca_desktop.model.rotation import varimax
from pca_desktop.plotting.arrows import Arrows
from pca_desktop.plotting.chart import Axis, Chart, Cloud
from pca_desktop.plotting.charts.channels import channels
from pca_desktop.plotting.frame import Box
from pca_desktop.plotting.ink import Tone
from pca_desktop.plotting.marks import Curve
from pca_desktop.results.fields import Sheet
from pca_desktop.ui.context import ViewContext
from pca_desktop.ui.learn.lesson import Lesson, heading_at, slider
from pca_desktop.ui.learn.subject import Subject
from pca_desktop.ui.tables.results import SheetView
from pca_desktop.ui.widgets import Card, button, label, row, side_by_side

MOST_ARROWS = 10
REACH = 3  # of an arrow whose loading is 1, in standard deviations of the scores
AXES = ("A", "B")


@dataclass(frozen=True, eq=False)
class Picture:
    """The first two components, with scores of variance 1 so that a rotation is rigid."""

    cloud: Cloud  # coloured by the feature in question
    names: list[str]  # that feature first
    loadings: Floats  # [component][arrow], as correlations
    weights: Floats  # [component][feature]: loadings whose squares add up to shares of the variance
    varimax_degrees: int


class ReadingABiplot(Lesson):
    def __init__(self, context: ViewContext) -> None:
        super().__init__(context)
        self.text.setText(
            tr(
                "Each arrow is a feature, and points to the rows that are high in it: the colours show this "
                "for the feature chosen as x. Arrows that point the same way rise together. A loading is how "
                "far an arrow reaches along an axis. A rotation turns only the axes, until each lies along a "
                "bundle of arrows and is easier to name."
            )
        )
        self._picture: Picture | None = None
        self.plane = self.card(tr("Biplot"))
        self.loadings = SheetView(tr("Loading"), context.session.jobs, sortable=True)
        self.angle = slider(tr("Turn the axes"), -45, 45)
        self.unrotated = button(tr("Unrotated"), lambda: self.angle.setValue(0))
        self.varimax = button(tr("Varimax"), self._turn_to_varimax)
        controls = row(
            label(tr("Turn the axes")), self.angle, self.unrotated, self.varimax, self.readout, spacing=10
        )
        controls.setStretch(4, 1)
        self.arrange(side_by_side((self.plane, 13), (Card(tr("Loading"), self.loadings), 7)), controls)
        self.compute(_picture, self._show)
        self.angle.valueChanged.connect(self._draw)

    def _show(self, picture: Picture | None) -> None:
        self._picture = picture
        self._draw()

    def _turn_to_varimax(self) -> None:
        if self._picture:
            self.angle.setValue(self._picture.varimax_degrees)

    def _draw(self) -> None:
        picture = self._picture
        if picture is None:
            self.plane.show_chart(None)
            self.loadings.show_sheet(None)
            self.readout.clear()
            return
        angle = np.radians(self.angle.value())
        axes = np.array([heading_at(angle), heading_at(angle + np.pi / 2)])
        loadings = axes @ picture.loadings
        first, second = np.sum((axes @ picture.weights) ** 2, axis=1)
        self.plane.show_chart(_chart(picture, axes))
        self.loadings.show_sheet(Sheet.of_numbers(tr("Feature"), picture.names, AXES, loadings, ".2f", True))
        self.readout.setText(
            tr(
                "{name} loads {on_a} on A and {on_b} on B. A keeps {first:.1%} of the variance and B "
                "{second:.1%}: together {both:.1%}, at any angle.",
                name=picture.names[0],
                on_a=number(loadings[0, 0], 2),
                on_b=number(loadings[1, 0], 2),
                first=first,
                second=second,
                both=first + second,
            )
        )


def _picture(subject: Subject) -> Picture | None:
    analysis = subject.refitted(subject.analysis.recipe.scaling, 2)
    shown, chosen = analysis.components, subject.pair[0]
    if shown.count < 2:
        return None
    others = strongest(shown.communalities, MOST_ARROWS).tolist()
    features = list(dict.fromkeys([chosen, *others]))[:MOST_ARROWS]
    x, y = analysis.weighted_sums(shown.score_coefficients)
    colours = channels(analysis, Look(colour_by=analysis.features[chosen]))
    across, up = varimax(shown.loadings.T / np.abs(shown.loadings).max())[:, 0]
    return Picture(
        colours.cloud(x, y, analysis.row_name),
        [analysis.table.short_name(analysis.features[feature]) for feature in features],
        shown.correlations[:, features],
        shown.loadings / np.sqrt(shown.total_variance),
        round((np.degrees(np.arctan2(up, across)) + 45) % 90 - 45),
    )


def _chart(picture: Picture, axes: Floats) -> Chart:
    """The chosen feature's arrow is dropped on each axis, to show where its loadings are read."""
    ends = REACH * picture.loadings.T
    arrows = Arrows(ends, dict(enumerate(picture.names)), ink=Tone.MUTED, label_ink=Tone.TEXT, width=1)
    chosen = replace(arrows, ends=ends[:1], labels={}, ink=Tone.NEGATIVE, width=2)
    feet = axes * (axes @ ends[0])[:, None]
    drops = [_line(ends[0], foot, Tone.NEGATIVE, 0.8) for foot in feet]
    length = 1.1 * REACH
    tails = [_line(-length * axis, 0 * axis, Tone.ACCENT, 1.5) for axis in axes]
    heads = Arrows(length * axes, dict(enumerate(AXES)), ink=Tone.ACCENT, width=1.5, over_points=True)
    return Chart(
        Box(-length, length, -length, length).padded(0.06),
        Axis(tr("{name}, standardised", name="PC1")),
        Axis(tr("{name}, standardised", name="PC2")),
        aspect=1,
        clouds=[picture.cloud],
        over=[*tails, heads, *drops, arrows, chosen],
    )


def _line(start: Floats, end: Floats, ink: Tone, width: float) -> Curve:
    x, y = np.array([start, end]).T
    return Curve(x, y, ink, width)
