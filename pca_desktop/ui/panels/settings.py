"""The controls for the recipe."""

import math

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QDoubleSpinBox, QFormLayout, QLineEdit, QWidget

from pca_desktop.core.messages import Message, UserError, tr
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.choices import CountRule, Missing
from pca_desktop.model.conventions import TOOL_STYLES
from pca_desktop.model.recipe import MissingCode
from pca_desktop.plotting.charts.scree import variance_target
from pca_desktop.results import descriptions
from pca_desktop.session.session import Session
from pca_desktop.ui.recipe_choices import (
    CHANGE,
    RecipeChoice,
    missing_choice,
    rotation_choice,
    scaling_choice,
)
from pca_desktop.ui.widgets import STRETCH, button, column, holder, label, row, spin_box, tool_button
lazy from pca_desktop.ui.preparation.dialog import open_preparation


class SettingsPanel(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.scaling = scaling_choice(session)
        self.missing = missing_choice(session)
        self.preparation = button(tr("Kind and steps…"), self._prepare)
        self.preparation.setToolTip(tr("Treat the table as counts or spectra, or add a step such as a log."))
        self.rotation = rotation_choice(session)
        tip = tr("Show the same fit with another tool's divisor, score scale, names and signs.")
        self.convention = RecipeChoice(session, "convention", tr("Match"), descriptions.CONVENTIONS, tip)

        self.count = spin_box(1, 99)
        self.count.setObjectName("component_count")
        self.count.setToolTip(tr("How many components to keep."))
        self.target = QDoubleSpinBox(minimum=1, maximum=100, singleStep=5, suffix="%")
        self.target.setKeyboardTracking(False)
        self.target.setToolTip(tr("Keep the fewest components that explain this share of the variance."))
        self.fill_count = spin_box(1, 99)
        self.fill_count.setToolTip(
            tr("How many components iterative PCA uses to estimate the missing values.")
        )
        self.codes = QLineEdit(placeholderText=tr("such as 99, -999"))
        self.codes.setToolTip(tr("Numbers that stand for a missing answer, separated by commas."))
        self.explained, self.caveat = label(look="muted"), label(look="muted", wrap=True)
        self.explained.setMinimumWidth(60)  # it gives way, so that a link beside it never widens the panel
        self.rule = label(tr("Count by parallel analysis"), "muted", wrap=True)
        self.automatic = tool_button(tr("Automatic"), self._count_automatically, look="link")
        self.automatic.setToolTip(tr("Let the usual rule for this kind of data decide how many are kept."))
        self.more = tool_button(tr("More"), self._show_rows, look="link")
        self.more.setCheckable(True)

        self.form = form = QFormLayout()
        form.setSpacing(5)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for title, control in (
            (tr("Scaling"), self.scaling),
            (tr("Missing values"), self.missing),
            (tr("Filling components"), self.fill_count),
            (tr("Components kept"), self.count),
            (tr("Variance target"), self.target),
            (None, holder(row(self.explained, STRETCH, self.automatic, self.more, spacing=0))),
            (None, self.rule),
            (tr("Preparation"), self.preparation),
            (tr("Missing codes"), self.codes),
            (tr("Rotation"), self.rotation),
            (tr("Match"), self.convention),
            (None, self.caveat),
        ):
            if title is None:
                form.addRow(control)
            else:
                form.addRow(title, control)
                control.setAccessibleName(title)
        outer = column(form, STRETCH)
        outer.setContentsMargins(8, 0, 0, 2)
        self.setLayout(outer)
        self._show_rows()

        self.count.valueChanged.connect(session.keep_components)
        self.target.valueChanged.connect(self._apply_target)
        self.fill_count.valueChanged.connect(self._apply_fill_count)
        self.codes.editingFinished.connect(self._apply_codes)
        session.document_changed.connect(self._show)
        session.analysis_changed.connect(self._show)

    def _show_rows(self) -> None:
        analysis = self.session.analysis
        extras: list[QWidget] = [self.preparation, self.codes, self.rotation, self.convention, self.caveat]
        wanted = dict.fromkeys(extras, self.more.isChecked())
        is_filled = analysis is not None and analysis.prepared.missing is Missing.ITERATIVE
        wanted[self.fill_count] = is_filled and (
            self.more.isChecked() or self.missing.value == Missing.ITERATIVE
        )
        wanted[self.rule] = bool(analysis and _is_by_parallel(analysis))
        for control, shown in wanted.items():
            if self.form.isRowVisible(control) != shown:
                self.form.setRowVisible(control, shown)

    def _show(self) -> None:
        recipe, analysis = self.session.document.recipe, self.session.analysis
        self.caveat.setText(str(TOOL_STYLES[recipe.convention].sign_caveat))
        if not self.codes.isModified():
            self.codes.setText(
                ", ".join(dict.fromkeys(f"{code.value:.15g}" for code in recipe.missing_codes))
            )
        with QSignalBlocker(self.fill_count):
            self.fill_count.setValue(recipe.fill_components)
        self.automatic.setVisible(recipe.components is not None or recipe.variance_target is not None)
        self.count.setEnabled(analysis is not None)
        self._show_rows()
        if analysis is None:
            self.explained.clear()
        elif self.session.is_settled:  # otherwise the boxes would jump back while the user is stepping
            with QSignalBlocker(self.count), QSignalBlocker(self.target):
                self.count.setMaximum(analysis.spectrum.size)
                self.count.setValue(analysis.components.count)
                # Where another rule decided, showing the usual target would suggest that it had.
                share = (
                    analysis.components.explained if _is_by_parallel(analysis) else variance_target(analysis)
                )
                self.target.setValue(100 * share)
            self.explained.setText(tr("{share:.1%} explained", share=analysis.components.explained))

    def _prepare(self) -> None:
        open_preparation(self.session, self)

    def _count_automatically(self) -> None:
        title = Message("change the number of components")
        self.session.change_recipe(title, components=None, variance_target=None)

    def _apply_target(self, percent: float) -> None:
        self.session.aim_for_variance(percent / 100)

    def _apply_fill_count(self, count: int) -> None:
        self.session.change_recipe(CHANGE, fill_components=count)

    def _apply_codes(self) -> None:
        if not self.codes.isModified():
            return
        self.codes.setModified(False)
        words = self.codes.text().translate(str.maketrans(",;，；、−", "     -")).split()
        values = dict.fromkeys(map(_code, words))
        # A code that a finding limited to some columns stays limited to them.
        kept = [code for code in self.session.document.recipe.missing_codes if code.value in values]
        added = [MissingCode(value) for value in values if all(code.value != value for code in kept)]
        self.session.change_recipe(CHANGE, missing_codes=(*kept, *added))


def _is_by_parallel(analysis: Analysis) -> bool:
    return analysis.components.count_rule is CountRule.PARALLEL


def _code(word: str) -> float:
    try:
        if math.isfinite(value := float(word)):
            return value
    except ValueError:
        pass
    raise UserError("A missing code must be a number, and “{text}” is not.", text=word)
