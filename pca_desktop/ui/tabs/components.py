"""What the components are made of."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QApplication, QDoubleSpinBox, QLineEdit, QPlainTextEdit, QWidget

from pca_desktop.core.messages import Message, tr
from pca_desktop.diagnostics.equations import equation
from pca_desktop.model.analysis import Analysis
from pca_desktop.plotting.chart import Chart
from pca_desktop.plotting.charts.bars import loading_chart, shown_component
from pca_desktop.results.fields import Field, Sheet
from pca_desktop.results.groups.scales import high_score_meaning, sorted_loadings
from pca_desktop.results.registry import components_tab_tables
from pca_desktop.results.section import Medium, Results, ResultTable
from pca_desktop.results.sections.adequacy import in_brief
from pca_desktop.results.sections.loadings import band_sentence
from pca_desktop.results.sections.variance import variance
from pca_desktop.table.kind import Kind
from pca_desktop.ui.context import ViewContext
from pca_desktop.ui.live import Live
from pca_desktop.ui.panels.plot_card import PlotCard
from pca_desktop.ui.recipe_choices import rotation_choice
from pca_desktop.ui.tables.results import SheetView
from pca_desktop.ui.widgets import Card, Choice, button, column, label, padded, side_by_side

MOST_TERMS_SHOWN, MOST_EQUATIONS_SHOWN = 120, 20  # a copy has them all
SCROLL_BAR, WIDEST_VARIANCE = 22, 420  # pixels


def _variance(analysis: Analysis) -> tuple[Sheet, str]:
    """The variance before and after rotation in one table, under short headings."""
    results, shown = Results(analysis, medium=Medium.WINDOW), analysis.components
    sheet = variance(results)
    _, eigenvalues, shares, cumulative = sheet.fields
    fields = [
        Field.of_texts(
            "", (f"{index + 1}{' ✓' * (index < shown.count)}" for index in range(sheet.row_count))
        ),
        eigenvalues,
        replace(shares, name=tr("Explained")),
        replace(cumulative, name=tr("Cumulative")),
    ]
    if shown.rotated:
        blank = np.full(sheet.row_count - shown.count, np.nan)
        fields.append(replace(eigenvalues, name=tr("Rotated"), numbers=np.append(shown.variances, blank)))
        fields.append(replace(shares, name=tr("Explained"), numbers=np.append(shown.shares, blank)))
    return replace(sheet, fields=fields), in_brief(results)


class VarianceCard(Card):
    def __init__(self, context: ViewContext) -> None:
        self.table = SheetView(tr("Variance explained"), context.session.jobs)
        self.adequacy = label(wrap=True)
        self.adequacy.setToolTip(
            tr("Both ask whether the features are related enough for PCA to summarise them.")
        )
        self.adequacy.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.rotation = rotation_choice(context.session)
        rotating = [label(tr("Rotation"), "muted"), self.rotation]
        super().__init__(tr("Variance explained"), self.table, padded(self.adequacy), controls=rotating)
        Live(self, context.session, _variance, self._show)

    def _show(self, result: tuple[Sheet, str] | None) -> None:
        self.table.show_sheet(result[0] if result else None)
        self.table.setToolTip(result[0].note if result else "")
        self.setMinimumWidth(min(self.table.needed_width + SCROLL_BAR, WIDEST_VARIANCE))
        self.adequacy.setText(result[1] if result else "")


class MatrixCard(Card):
    """Any of the registered tables that are meant for this tab."""

    def __init__(self, context: ViewContext) -> None:
        self._session = context.session
        self.kind = Choice(tr("Table"), width=20)
        self.threshold = QDoubleSpinBox(singleStep=0.1, maximum=100)
        self.threshold.setAccessibleName(tr("Hide below"))
        self.table = SheetView(tr("Table"), context.session.jobs, sortable=True)
        self.table.horizontalHeader().setToolTip(tr("Click a heading to sort by size."))
        self.meaning = label(look="muted", wrap=True)
        self._own_threshold = 0.0
        controls = [
            self.kind,
            label(tr("Hide below"), "muted"),
            self.threshold,
            button(tr("Copy"), self.table.copy),
        ]
        super().__init__(tr("Table"), self.table, padded(self.meaning), controls=controls)
        self._live = Live(self, context.session, _build, self._show, self._choose)
        self.kind.chosen.connect(self._live.refresh)
        self.threshold.valueChanged.connect(self._hide_below)

    def _choose(self) -> tuple[ResultTable]:
        assert self._session.analysis is not None
        # The first is the loadings as shown, so it follows a rotation.
        chosen = self.kind.value if self.kind.currentIndex() > 0 else None
        tables = components_tab_tables(Results(self._session.analysis, medium=Medium.WINDOW))
        self.kind.offer(tables, [str(table.title) for table in tables])
        self.kind.show_value(chosen)
        with QSignalBlocker(self.threshold):
            saved = self._session.document.recipe.small_loading
            self.threshold.setValue(saved if self._is_sorted_loadings else self._own_threshold)
        return (self.kind.value,)

    @property
    def _is_sorted_loadings(self) -> bool:
        """That table's threshold is part of the recipe, so that the exports match."""
        return self.kind.value is not None and self.kind.value.build is sorted_loadings

    def _hide_below(self, size: float) -> None:
        if self._is_sorted_loadings:
            self._session.change_recipe(Message("hide small loadings"), self.threshold, small_loading=size)
        else:
            self._own_threshold = size
            self.table.hide_below(size)

    def _show(self, sheet: Sheet | None) -> None:
        self.table.hide_below(0 if self._is_sorted_loadings else self._own_threshold)
        self.table.show_sheet(sheet)
        self.threshold.setEnabled(sheet is not None and any(field.shaded for field in sheet.fields))
        self.meaning.setText(sheet.note if sheet else "")


def _build(analysis: Analysis, table: ResultTable) -> Sheet:
    return table.build(Results(analysis, medium=Medium.WINDOW))


class ComponentCard(PlotCard):
    """One component: its name, its loadings and what a high score means."""

    def __init__(self, context: ViewContext) -> None:
        self.component = Choice(tr("Component"), width=5)
        self.name = QLineEdit(placeholderText=tr("Name it"))
        self.name.setAccessibleName(tr("The component's name"))
        self.flip = button(tr("Flip"), self._flip)
        self.flip.setToolTip(
            tr("A component's sign is arbitrary. Flipping mirrors it, and changes nothing else.")
        )
        self.meaning = label(look="muted", wrap=True)
        controls = [self.component, self.name, self.flip]
        super().__init__(context, tr("Component"), "loadings", controls, [padded(self.meaning)])
        self.layout().setStretchFactor(self.plot, 1)  # type: ignore[union-attr]
        Live(self, context.session, _describe, self._show, self._choose)
        self.component.chosen.connect(lambda chosen: self.session.change_look(loadings_component=chosen))
        self.name.editingFinished.connect(self._rename)

    def _choose(self) -> tuple[int]:
        analysis = self.session.analysis
        assert analysis is not None
        chosen, shown = shown_component(analysis, self.session.document), analysis.components
        self.component.offer(range(shown.count), shown.symbols)
        self.component.show_value(chosen)
        if not self.name.isModified():
            self.name.setText(shown.identities[chosen].name)
        return (chosen,)

    def _show(self, result: tuple[Chart, str] | None) -> None:
        chart, meaning = result or (None, "")
        self.show_chart(chart)
        self.meaning.setText(meaning)

    def _rename(self) -> None:
        if self.name.isModified():
            self.name.setModified(False)
            self.session.name_component(self.component.value or 0, self.name.text())

    def _flip(self) -> None:
        self.session.flip(self.component.value or 0)


def _describe(analysis: Analysis, component: int) -> tuple[Chart, str]:
    describe = band_sentence if analysis.recipe.kind is Kind.SPECTRA else high_score_meaning
    return loading_chart(analysis, component), describe(analysis, component)


class EquationsCard(Card):
    def __init__(self, context: ViewContext) -> None:
        self._session = context.session
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setFrameShape(QPlainTextEdit.Shape.NoFrame)
        self.text.setAccessibleName(tr("Equations"))
        self.copy = button(tr("Copy"), self._copy)
        self.copy.setToolTip(tr("Every component's equation, in full."))
        super().__init__(tr("Equations"), self.text, controls=[self.copy])
        work = partial(_equations, most_terms=MOST_TERMS_SHOWN, most=MOST_EQUATIONS_SHOWN)
        Live(self, context.session, work, lambda text: self.text.setPlainText(text or ""))

    def _copy(self) -> None:
        if analysis := self._session.analysis:
            work = partial(_equations, analysis)
            self._session.jobs.submit(
                self, "copy", Message("Copying…"), work, QApplication.clipboard().setText
            )


def _equations(analysis: Analysis, most_terms: int | None = None, most: int | None = None) -> str:
    components = range(analysis.components.count)
    lines = [equation(analysis, component, most_terms) for component in components[:most]]
    return "\n\n".join(lines + ["…"] * (len(lines) < len(components)))


class ComponentsTab(QWidget):
    def __init__(self, context: ViewContext) -> None:
        super().__init__()
        self.variance = VarianceCard(context)
        self.matrix = MatrixCard(context)
        self.single = ComponentCard(context)
        self.equations = EquationsCard(context)
        self.matrix.table.horizontalHeader().sectionClicked.connect(self._show_component)
        left = _one_above_another((self.variance, 40), (self.single, 60))
        right = _one_above_another((self.matrix, 76), (self.equations, 24))
        self.setLayout(column(side_by_side((left, 39), (right, 61))))

    def _show_component(self, heading: int) -> None:
        analysis = self.single.session.analysis
        name = self.matrix.table.cells.sheet.fields[heading].name
        if analysis and name in analysis.components.names:
            self.single.session.change_look(loadings_component=analysis.components.names.index(name))


def _one_above_another(*parts: tuple[QWidget, int]) -> QWidget:
    splitter = side_by_side(*parts)
    splitter.setOrientation(Qt.Orientation.Vertical)
    return splitter
