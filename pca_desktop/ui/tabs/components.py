"""What the components are made of."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDoubleSpinBox, QLineEdit, QWidget

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import Message, tr
from pca_desktop.core.text import one_line
from pca_desktop.diagnostics.adequacy import adequacy
from pca_desktop.diagnostics.equations import equation
from pca_desktop.diagnostics.reconstruction import reconstruction_error
from pca_desktop.model.analysis import Analysis
from pca_desktop.plotting.chart import Chart
from pca_desktop.plotting.charts.bars import loading_chart
from pca_desktop.ui.context import ViewContext
from pca_desktop.ui.live import Live
from pca_desktop.ui.panels.plot_card import PlotCard
from pca_desktop.ui.panels.settings import rotation_choice
from pca_desktop.ui.tables.results import SIGNIFICANT, Sheet, SheetView
from pca_desktop.ui.widgets import STRETCH, Card, Choice, button, column, label, padded, row, side_by_side


@dataclass(frozen=True)
class Matrix:
    title: Message
    meaning: Message
    sheet: Callable[[Analysis], Sheet]


def _by_feature(analysis: Analysis, columns: list[str], values: Floats, shaded: bool = True) -> Sheet:
    return Sheet(tr("Feature"), analysis.features, columns, values, shaded)


def _by_component(field: str) -> Callable[[Analysis], Sheet]:
    return lambda analysis: _by_feature(
        analysis, [*analysis.components.names], getattr(analysis.components, field)
    )


def _eigenvectors(analysis: Analysis) -> Sheet:
    shown = analysis.components
    names = (
        [tr("Unrotated {n:d}", n=index + 1) for index in range(shown.count)]
        if shown.rotated
        else [*shown.names]
    )
    return _by_feature(analysis, names, shown.eigenvectors)


def _communalities(analysis: Analysis) -> Sheet:
    measure = adequacy(analysis)
    values = [analysis.components.communalities, *([measure.kmo_per_feature] if measure else [])]
    return _by_feature(analysis, [tr("Communality"), "KMO"][: len(values)], np.array(values))


def _errors(analysis: Analysis) -> Sheet:
    error = reconstruction_error(analysis)
    columns, values = [tr("RMS error"), tr("% lost")], np.array([error.rmse, 100 * error.share_lost])
    return Sheet(tr("Feature"), analysis.features, columns, values, decimals=(SIGNIFICANT, 1))


MATRICES = (
    Matrix(
        Message("Loadings"),
        Message("Eigenvector × √eigenvalue, after any rotation."),
        _by_component("loadings"),
    ),
    Matrix(Message("Eigenvectors"), Message("Each component's direction, at unit length."), _eigenvectors),
    Matrix(
        Message("Correlations"), Message("Of each feature with each score."), _by_component("correlations")
    ),
    Matrix(
        Message("Contributions"),
        Message("Each feature's part of a component, in %."),
        _by_component("contributions"),
    ),
    Matrix(
        Message("Communalities"),
        Message("The share of each feature's variance that is kept."),
        _communalities,
    ),
    Matrix(
        Message("Score coefficients"),
        Message("They turn analysed values into scores of variance 1."),
        _by_component("score_coefficients"),
    ),
    Matrix(Message("Reconstruction error"), Message("What is lost, in each feature's own units."), _errors),
)


def _variance(analysis: Analysis) -> tuple[Sheet, str]:
    shown, percent = analysis.components, 100 * analysis.spectrum.shares()
    columns, values = [tr("Eigenvalue"), "%", tr("Cum. %")], [shown.eigenvalues(), percent, percent.cumsum()]
    if shown.rotated:
        blank = np.full(len(percent) - shown.count, np.nan)
        columns += [tr("Rotated"), tr("Rotated %")]
        values += [np.append(shown.variances, blank), np.append(100 * shown.shares, blank)]
    rows = [f"{index + 1}{' ✓' * (index < shown.count)}" for index in range(len(percent))]
    sheet = Sheet("", rows, columns, np.array(values), decimals=(SIGNIFICANT, 2, 2, SIGNIFICANT, 2))
    if (measure := adequacy(analysis)) is None:
        return sheet, tr("KMO and Bartlett's test are not defined: the correlation matrix is singular.")
    text = tr(
        "KMO {kmo:.3f} (0.6 or more is adequate). Bartlett's test: χ² {chi2:.1f}, df {df}, {p}.",
        kmo=measure.kmo,
        chi2=measure.chi2,
        df=measure.df,
        p="p\xa0<\xa00.001" if measure.p < 0.001 else f"p\xa0=\xa0{measure.p:.3f}",
    )
    return sheet, text


class VarianceCard(Card):
    def __init__(self, context: ViewContext) -> None:
        self.table, self.adequacy = (
            SheetView(tr("Variance explained"), context.session.jobs),
            label(wrap=True),
        )
        self.adequacy.setToolTip(
            tr("Both ask whether the features are related enough for PCA to summarise them.")
        )
        self.adequacy.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.rotation = rotation_choice(context.session)
        rotating = row(label(tr("Rotation")), self.rotation, STRETCH)
        super().__init__(tr("Variance explained"), self.table, padded(self.adequacy, rotating))
        Live(self, context.session, _variance, self._show)

    def _show(self, result: tuple[Sheet, str] | None) -> None:
        self.table.show_sheet(result[0] if result else None)
        self.setMinimumWidth(min(self.table.horizontalHeader().length() + 18, 400))
        self.adequacy.setText(result[1] if result else "")


class MatrixCard(Card):
    def __init__(self, context: ViewContext) -> None:
        self.kind = Choice(tr("Table"), {matrix: matrix.title for matrix in MATRICES}, width=17)
        self.threshold = QDoubleSpinBox(singleStep=0.1, maximum=100)
        self.threshold.setAccessibleName(tr("Hide below"))
        self.table, self.meaning = (
            SheetView(tr("Table"), context.session.jobs, sortable=True),
            label(look="muted", wrap=True),
        )
        self.table.horizontalHeader().setToolTip(tr("Click a heading to sort by size."))
        hiding = row(label(tr("Hide below")), self.threshold, STRETCH)
        super().__init__(tr("Table"), self.table, padded(self.meaning, hiding), controls=[self.kind])
        self._live = Live(self, context.session, _matrix, self._show, lambda: (self.kind.value,))
        self.kind.chosen.connect(self._live.refresh)
        self.threshold.valueChanged.connect(self.table.hide_below)

    def _show(self, sheet: Sheet | None) -> None:
        self.table.show_sheet(sheet)
        self.meaning.setText(str(self.kind.value.meaning))


def _matrix(analysis: Analysis, matrix: Matrix) -> Sheet:
    return matrix.sheet(analysis)


class ComponentCard(PlotCard):
    """One component: its name, its loadings and its equation."""

    def __init__(self, context: ViewContext) -> None:
        self.component = Choice(tr("Component"), width=5)
        self.name = QLineEdit(placeholderText=tr("Name it"))
        self.name.setAccessibleName(tr("The component's name"))
        self.flip = button(tr("Flip"), self._flip)
        self.flip.setToolTip(
            tr("A component's sign is arbitrary. Flipping mirrors it, and changes nothing else.")
        )
        self.equation = label(look="muted", wrap=True)
        self.equation.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        below = [padded(self.equation, row(self.name, self.flip))]
        super().__init__(context, tr("Component"), "loadings", [self.component], below)
        self._live = Live(self, context.session, _describe, self._show, self._choose)
        self.component.chosen.connect(self._live.refresh)
        self.name.editingFinished.connect(self._rename)

    def _choose(self) -> tuple[int]:
        assert self.session.analysis is not None
        chosen, symbols = self.component.value, self.session.analysis.components.symbols
        self.component.offer(range(len(symbols)), symbols)
        self.component.show_value(chosen)
        if not self.name.isModified():
            self.name.setText(self.session.analysis.components.identities[self.component.value].name)
        return (self.component.value,)

    def _show(self, result: tuple[Chart, str] | None) -> None:
        self.show_chart(result[0] if result else None)
        self.equation.setText(one_line(result[1], 320) if result else "")

    def _rename(self) -> None:
        if self.name.isModified():
            self.name.setModified(False)
            self.session.name_component(self.component.value or 0, self.name.text())

    def _flip(self) -> None:
        self.session.flip(self.component.value or 0)


def _describe(analysis: Analysis, component: int) -> tuple[Chart, str]:
    return loading_chart(analysis, component), equation(analysis, component, most=6)


class ComponentsTab(QWidget):
    def __init__(self, context: ViewContext) -> None:
        super().__init__()
        self.variance, self.matrix, self.single = (
            VarianceCard(context),
            MatrixCard(context),
            ComponentCard(context),
        )
        self.matrix.table.horizontalHeader().sectionClicked.connect(self._show_component)
        self.setLayout(column(side_by_side((self.variance, 26), (self.matrix, 44), (self.single, 30))))

    def _show_component(self, heading: int) -> None:
        choice = self.single.component
        if 0 < heading <= choice.count() == len(self.matrix.table.cells.sheet.columns):
            choice.setCurrentIndex(heading - 1)
            choice.chosen.emit(choice.value)
