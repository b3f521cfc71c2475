"""Lesson 1: turn a line until it keeps the most variance."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QSignalBlocker

from pca_desktop.core.messages import tr
from pca_desktop.plotting.chart import Axis, Chart
from pca_desktop.plotting.frame import Box
from pca_desktop.plotting.handles import PointHandle
from pca_desktop.plotting.ink import Tone
from pca_desktop.plotting.marks import Curve, Level, Segments
from pca_desktop.ui.context import ViewContext
from pca_desktop.ui.learn.lesson import OFF_THE_MARK, Lesson, heading_at, slider
from pca_desktop.ui.learn.subject import Subject
from pca_desktop.ui.widgets import button, row, side_by_side

MOST_DROPS = 200
DEGREES = np.arange(181.0)


class BestAxis(Lesson):
    def __init__(self, context: ViewContext) -> None:
        super().__init__(context)
        self.angle = 0.0
        self.text.setText(
            tr(
                "Suppose each row may keep only one number. Drag the line round: every point drops onto it, "
                "and the grey distance is lost. Keeping only x or only y selects a feature. A slanted line "
                "transforms both into a new one, and the best line is the first eigenvector."
            )
        )
        self.points, self.curve = (
            self.card(tr("Two features, centred")),
            self.card(tr("Variance at each angle")),
        )
        self.slider = slider(tr("The line's angle"), 0, 180)
        self.only_x = button(tr("Keep only x"), partial(self.turn_to, 0))
        self.only_y = button(tr("Keep only y"), partial(self.turn_to, np.pi / 2))
        self.best = button(tr("Best"), self._turn_to_best, "primary")
        controls = row(self.only_x, self.only_y, self.best, self.slider, self.readout)
        controls.setStretch(4, 1)
        self.arrange(side_by_side((self.points, 3), (self.curve, 2)), controls)
        self.slider.valueChanged.connect(lambda degrees: self.turn_to(np.radians(degrees)))
        self.points.plot.handle_dragged.connect(lambda _, x, y, __: self.turn_to(np.arctan2(y, x)))
        self.curve.plot.handle_dragged.connect(lambda _, x, *__: self.turn_to(np.radians(np.clip(x, 0, 180))))

    def teach(self, subject: Subject | None) -> None:
        if subject:
            used = np.flatnonzero(subject.analysis.used)
            self._dropped = subject.centred[:, used[:: -(-len(used) // MOST_DROPS)]].T
            self.angle = (subject.best_angle + OFF_THE_MARK) % np.pi
        super().teach(subject)

    def turn_to(self, angle: float) -> None:
        self.angle = angle
        self.refresh()

    def refresh(self) -> None:
        if (subject := self.subject) is None:
            return
        along, covariance = heading_at(self.angle), subject.covariance(subject.pair)
        kept, total = float(along @ covariance @ along), float(covariance.trace())
        degrees = np.degrees(self.angle if 0 <= self.angle <= np.pi else self.angle % np.pi)
        with QSignalBlocker(self.slider):
            self.slider.setValue(round(degrees))
        self.readout.setText(
            tr(
                "Variance kept: {kept} ({share:.1%})\nSquared distance lost: {lost}",
                kept=subject.rounded(kept),
                share=kept / total,
                lost=subject.rounded(max(total - kept, 0)),
            )
        )

        # A circle round the mean, so that the handle stays in view at every angle.
        reach = float(np.abs(subject.box).max())
        feet, (x, y) = np.outer(self._dropped @ along, along), along * reach
        marks = [
            Curve(np.array([-9, 9]) * x, np.array([-9, 9]) * y, Tone.TEXT, 1.2),
            Segments(feet, feet + along * reach * 1e-4, Tone.NEGATIVE, 4),
        ]
        some = len(self._dropped) < subject.analysis.used_count
        note = tr("Drops are drawn for {n} rows; the numbers use all.", n=len(self._dropped)) if some else ""
        chart = subject.chart(
            Box(-reach, reach, -reach, reach).padded(0.02), subject.cloud, subject.titles, marks, note
        )
        self.points.show_chart(
            replace(
                chart,
                under=[Segments(self._dropped, feet)],
                handles=[PointHandle("line", x * 0.92, y * 0.92)],
            )
        )

        headings = np.array([np.cos(np.radians(DEGREES)), np.sin(np.radians(DEGREES))])
        over = [
            Level(total, label=tr("Total variance")),
            Curve(DEGREES, np.einsum("ia,ij,ja->a", headings, covariance, headings), Tone.ACCENT, 1.8),
            Level(degrees, vertical=True, dashed=False, ink=Tone.FAINT),
        ]
        ticks = Axis(tr("Angle"), [(angle, f"{angle}°") for angle in range(0, 181, 45)])
        self.curve.show_chart(
            Chart(
                Box(-10, 190, -0.05 * total, 1.15 * total),
                ticks,
                Axis(tr("Variance")),
                over=over,
                handles=[PointHandle("angle", degrees, kept)],
                zoomable=False,
            )
        )

    def _turn_to_best(self) -> None:
        if self.subject:
            self.turn_to(self.subject.best_angle)
