"""Lesson 3: the calculation, one step at a time."""

from functools import partial

from PySide6.QtCore import QEasingCurve, QSignalBlocker, QVariantAnimation
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QSpinBox

from pca_desktop.core.arrays import Mask
from pca_desktop.core.messages import Message, tr
from pca_desktop.ui.context import ViewContext
from pca_desktop.ui.learn.lesson import Lesson
from pca_desktop.ui.learn.subject import Subject
from pca_desktop.ui.learn.worked import CENTRED, RAW, TURNED, Worked
from pca_desktop.ui.tables.results import SheetView
from pca_desktop.ui.widgets import STRETCH, Card, button, column, label, row, side_by_side

MOST_ANIMATED_ROWS = 2_000_000
STEPS = (
    (Message("Data"), RAW, Message("Each row is a point. Click one to follow it through the calculation.")),
    (
        Message("1 Centre"),
        CENTRED,
        Message("Subtract each feature's mean. The cloud moves to the origin and keeps its shape."),
    ),
    (
        Message("2 Covariance"),
        CENTRED,
        Message(
            "Multiply centred values in pairs, add up, and divide by n − 1. The diagonal holds the variances."
        ),
    ),
    (
        Message("3 Eigenvectors"),
        CENTRED,
        Message("Find the matrix's eigenvectors, largest eigenvalue first. Each arrow is √eigenvalue long."),
    ),
    (
        Message("4 Keep k"),
        CENTRED,
        Message("Keep the first k. Their eigenvalues' share of the total is the variance kept."),
    ),
    (
        Message("5 Multiply"),
        TURNED,
        Message(
            "Multiply each centred row by the kept eigenvectors. The cloud turns until the arrows are the "
            "axes."
        ),
    ),
)
# Where the analysis on screen scales its features, the first step does so too.
SCALING_STEP = (
    Message("1 Centre, scale"),
    Message(
        "Subtract each feature's mean, and divide by its scale, as the analysis does: to standardise, that "
        "is its standard deviation. The cloud moves to the origin, and the units drop out."
    ),
)


class Steps(Lesson):
    def __init__(self, context: ViewContext) -> None:
        super().__init__(context)
        self.worked: Worked | None = None
        self._was_tutorial: bool | None = None
        self.step, self.motion = 0, RAW
        self.points, self.numbers = (
            self.card(tr("The cloud")),
            SheetView(tr("The numbers"), context.session.jobs),
        )
        self.buttons = QButtonGroup(self)
        for step, (title, *_) in enumerate(STEPS):
            self.buttons.addButton(made := button(str(title), partial(self.go_to, step)), step)
            made.setCheckable(True)
        self.buttons.button(0).setChecked(True)
        self.all_features = QCheckBox(tr("All features"))
        self.kept, self.row = QSpinBox(minimum=1, value=2), QSpinBox(minimum=1)
        self.kept.setAccessibleName(tr("Components"))
        self.row.setAccessibleName(tr("Row"))
        choices = [self.all_features, label("  k"), self.kept, label(tr("Row")), self.row]
        controls = column(row(*self.buttons.buttons(), STRETCH, *choices, spacing=4), self.readout, spacing=2)
        self.arrange(side_by_side((self.points, 11), (Card(tr("The numbers"), self.numbers), 9)), controls, 3)

        self.animation = QVariantAnimation(
            self, duration=900, easingCurve=QEasingCurve(QEasingCurve.Type.InOutQuad)
        )
        self.animation.valueChanged.connect(self._move_to)
        self.compute(Worked.of, self._show_worked, lambda: (self.all_features.isChecked(),))
        self.all_features.toggled.connect(self.refresh)
        self.kept.valueChanged.connect(self._draw)
        self.row.valueChanged.connect(self._draw)
        self.points.plot.rows_selected.connect(self._pick)
        self._explain()

    def teach(self, subject: Subject | None) -> None:
        """The tutorial starts with two features; the user's own data, with the analysis that they see."""
        if subject and subject.is_tutorial != self._was_tutorial:
            self._was_tutorial = subject.is_tutorial
            with QSignalBlocker(self.all_features):
                self.all_features.setChecked(not subject.is_tutorial)
        super().teach(subject)

    def go_to(self, step: int) -> None:
        self.step, goal = step, STEPS[step][1]
        self._explain()
        self.animation.stop()
        if self.worked and goal != self.motion and self.worked.scores.shape[1] <= MOST_ANIMATED_ROWS:
            with QSignalBlocker(self.animation):
                self.animation.setStartValue(float(self.motion))
                self.animation.setEndValue(goal)
                self.animation.setCurrentTime(0)
            self.animation.start()
        else:
            self.motion = goal
        self._draw()

    def _explain(self) -> None:
        title, text = SCALING_STEP if self.worked and self.worked.is_scaled else STEPS[1][::2]
        self.buttons.button(1).setText(str(title))
        self.text.setText(str(text if self.step == 1 else STEPS[self.step][2]))

    def _show_worked(self, worked: Worked | None) -> None:
        self.worked = worked
        self._explain()
        if worked:
            with QSignalBlocker(self.kept), QSignalBlocker(self.row):
                self.kept.setMaximum(len(worked.eigenvalues))
                self.kept.setValue(worked.subject.analysis.components.count)
                self.row.setMaximum(worked.scores.shape[1])
        self._draw()

    def _pick(self, rows: Mask) -> None:
        if rows.any():
            self.row.setValue(int(rows.argmax()) + 1)

    def _move_to(self, motion: float) -> None:
        self.motion = motion
        if self.worked:
            self.points.show_chart(
                self.worked.chart(motion, self.step >= 3, self.row.value() - 1, self.kept.value())
            )

    def _draw(self) -> None:
        worked, row, kept = self.worked, self.row.value() - 1, self.kept.value()
        self.numbers.show_sheet(worked.sheet(self.step, row, kept) if worked else None)
        self._move_to(self.motion)
        if worked and not worked.subject.analysis.used[row]:
            self.readout.setText(tr("Row {n:d} is not in the analysis.", n=row + 1))
        else:
            self.readout.setText(
                worked.dot_products(row, kept) if worked and self.step == len(STEPS) - 1 else ""
            )
