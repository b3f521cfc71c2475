"""Lesson 2: the two directions that a covariance matrix only stretches."""

from functools import partial

import numpy as np
from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QDoubleSpinBox, QGridLayout

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import tr
from pca_desktop.model.spectrum import largest_entry_signs
from pca_desktop.plotting.arrows import Arrows
from pca_desktop.plotting.chart import Axis, Chart
from pca_desktop.plotting.charts.plane import CIRCLE
from pca_desktop.plotting.frame import Box
from pca_desktop.plotting.handles import PointHandle
from pca_desktop.plotting.ink import Tone
from pca_desktop.plotting.marks import Curve, Segments
from pca_desktop.ui.context import ViewContext
from pca_desktop.ui.learn.lesson import OFF_THE_MARK, Lesson, heading_at, slider
from pca_desktop.ui.learn.subject import Subject
from pca_desktop.ui.widgets import STRETCH, Card, button, label, padded, row, side_by_side

SNAP = np.radians(3)


class Eigenvector(Lesson):
    def __init__(self, context: ViewContext) -> None:
        super().__init__(context)
        self.angle, self.matrix, self.unit = 0.0, np.eye(2), 1.0
        self.text.setText(
            tr(
                "Multiplying a vector v by the covariance matrix C turns and stretches it, and makes an "
                "ellipse of the circle. Drag v round. In two perpendicular directions it is only stretched: "
                "those are the eigenvectors, and the stretch is the eigenvalue, the variance along that "
                "direction."
            )
        )
        self.plane, self.scale_note, self.eigenvalues = (
            self.card(tr("v and Cv")),
            label(look="muted", wrap=True),
            label(),
        )
        self.boxes = {
            cell: QDoubleSpinBox(minimum=-99, maximum=99, decimals=3, singleStep=0.1)
            for cell in np.ndindex(2, 2)
        }
        grid = QGridLayout()
        for (i, j), box in self.boxes.items():
            box.setAccessibleName(tr("Row {row}, column {column}", row=i + 1, column=j + 1))
            box.valueChanged.connect(partial(self._edit, i, j))
            grid.addWidget(box, i, j)
        hint = label(
            tr("Edit the numbers. A covariance matrix is symmetric, so two of them move together."),
            "muted",
            wrap=True,
        )
        reset = row(button(tr("Back to the data's"), lambda: self.teach(self.subject)), STRETCH)
        editor = Card(
            tr("Covariance matrix C"), padded(grid, self.scale_note, self.eigenvalues, hint, reset, STRETCH)
        )
        self.first = button(tr("First eigenvector"), partial(self._turn_to_eigenvector, 0))
        self.second = button(tr("Second eigenvector"), partial(self._turn_to_eigenvector, 1))
        self.slider = slider(tr("The vector's angle"), 0, 359)
        controls = row(self.first, self.second, self.slider, self.readout)
        controls.setStretch(3, 1)
        self.arrange(side_by_side((self.plane, 7), (editor, 3)), controls)
        self.plane.plot.handle_dragged.connect(lambda _, x, y, __: self._drag_to(np.arctan2(y, x)))
        self.slider.valueChanged.connect(lambda degrees: self.turn_to(np.radians(degrees)))

    def teach(self, subject: Subject | None) -> None:
        if subject:
            self.angle = subject.best_angle + OFF_THE_MARK
            # In a unit that keeps the ellipse and the unit circle in one picture.
            largest = subject.pair_fit.spectrum.eigenvalues(1)[0]
            self.unit = 10 ** np.floor(np.log10(largest / 0.5))
            self.matrix = subject.covariance(subject.pair) / self.unit
            self.scale_note.setText(
                tr(
                    "All in units of {unit}.",
                    unit=subject.rounded(self.unit) if self.unit > 1e3 else self.unit,
                )
            )
            self.scale_note.setVisible(bool(self.unit != 1))
            for cell, box in self.boxes.items():
                with QSignalBlocker(box):
                    box.setValue(self.matrix[cell])
        super().teach(subject)

    def turn_to(self, angle: float) -> None:
        self.angle = angle
        self.refresh()

    def refresh(self) -> None:
        if self.subject is None:
            return
        values, vectors = self._eigenpairs()
        vector = heading_at(self.angle)
        product = self.matrix @ vector
        sine, cosine = vector[0] * product[1] - vector[1] * product[0], float(vector @ product)
        if abs(sine) <= 1e-9 * np.abs(values).max():
            self.readout.setText(
                tr(
                    "An eigenvector: not turned, and stretched by its eigenvalue, {value}",
                    value=self.subject.rounded(cosine),
                )
            )
        else:
            turned, stretch = np.degrees(abs(np.arctan2(sine, cosine))), np.hypot(*product)
            self.readout.setText(
                tr("Turned by {angle:.1f}° and stretched {stretch:.3f} times", angle=turned, stretch=stretch)
            )
        self.eigenvalues.setText(
            tr("Eigenvalues: {values}", values=[self.subject.rounded(value) for value in values])
        )
        with QSignalBlocker(self.slider):
            self.slider.setValue(round(np.degrees(self.angle)) % 360)

        ellipse = self.matrix @ CIRCLE
        box = Box.around(*np.hstack([ellipse, CIRCLE])).padded(0.1)
        far = vectors * 9 * max(box)
        marks = [
            Segments(-far, far),
            Curve(CIRCLE[0], CIRCLE[1], Tone.MUTED, dashed=True),
            Curve(ellipse[0], ellipse[1], Tone.ACCENT, filled=True),
            Arrows(product[None], {0: "Cv"}, ink=Tone.ACCENT, width=2.4, over_points=True),
            Arrows(vector[None], {0: "v"}, ink=Tone.NEGATIVE, width=2, over_points=True),
        ]
        x_axis, y_axis = map(Axis, self.subject.titles)
        self.plane.show_chart(
            Chart(box, x_axis, y_axis, aspect=1, over=marks, handles=[PointHandle("vector", *vector)])
        )

    def _eigenpairs(self) -> tuple[Floats, Floats]:
        """Not the model's own, as an edited matrix may have negative eigenvalues."""
        values, vectors = np.linalg.eigh(self.matrix)
        vectors = vectors.T[::-1]
        return values[::-1], vectors * largest_entry_signs(vectors)[:, None]

    def _drag_to(self, angle: float) -> None:
        x, y = self._eigenpairs()[1][0]
        off = (angle - np.arctan2(y, x) + np.pi / 4) % (np.pi / 2) - np.pi / 4
        self.turn_to(angle - off if abs(off) < SNAP else angle)

    def _turn_to_eigenvector(self, index: int) -> None:
        x, y = self._eigenpairs()[1][index]
        self.turn_to(np.arctan2(y, x))

    def _edit(self, i: int, j: int, value: float) -> None:
        self.matrix[i, j] = self.matrix[j, i] = value
        if i != j:
            with QSignalBlocker(self.boxes[j, i]):
                self.boxes[j, i].setValue(value)
        self.refresh()
