"""The four linked plots."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from pca_desktop.core.messages import tr
from pca_desktop.plotting.charts.eigenvectors import eigenvector_chart
from pca_desktop.plotting.charts.original import original_chart, shown_features
from pca_desktop.plotting.charts.plane import Plane
from pca_desktop.plotting.charts.projected import projected_chart
from pca_desktop.ui.context import ViewContext
from pca_desktop.ui.panels.axes import AxisChoices
from pca_desktop.ui.panels.plot_card import PlotCard
from pca_desktop.ui.tabs.scree import ScreeCard
from pca_desktop.ui.widgets import tool_button


class OriginalCard(PlotCard):
    def __init__(self, context: ViewContext) -> None:
        self.axes = AxisChoices(tr("Feature on the x axis"), tr("Feature on the y axis"), width=13)
        super().__init__(context, tr("Original"), "original", [self.axes])
        self.plot.setObjectName("original_plot")
        self.title.setToolTip(
            tr("Each arrow is a component. With over two features you see its shadow, so angles can mislead.")
        )
        self.add_toggles({"free_axes": tr("Free the axes"), "reconstruction": tr("Reconstructed rows")})
        self.follow(original_chart)
        self.axes.chosen.connect(self._choose_axes)
        self.session.analysis_changed.connect(self._show_axes)
        self.session.document_changed.connect(self._show_axes)

    def _choose_axes(self, x: str, y: str) -> None:
        self.session.change_look(x_feature=x, y_feature=y)

    def _show_axes(self) -> None:
        if analysis := self.session.analysis:
            shown = shown_features(analysis, self.session.document.look)
            self.axes.offer(analysis.features, analysis.features, *shown)


class ProjectedCard(PlotCard):
    def __init__(self, context: ViewContext) -> None:
        self.axes = AxisChoices(tr("Component on the x axis"), tr("Component on the y axis"), width=6)
        super().__init__(context, tr("Projected"), "projected", [self.axes])
        self.plot.setObjectName("projected_plot")
        self.title.setToolTip(tr("Each row's scores: the same points, seen along the components."))
        self.add_toggles(
            {
                "biplot": tr("Biplot arrows"),
                "ellipses": tr("95% group ellipses"),
                "centroids": tr("Group centroids"),
                "row_labels": tr("Row labels"),
                "excluded_rows": tr("Excluded rows"),
            }
        )
        self.follow(projected_chart)
        self.axes.chosen.connect(self._choose_axes)
        self.session.analysis_changed.connect(self._show_axes)
        self.session.document_changed.connect(self._show_axes)

    def _choose_axes(self, x: int, y: int) -> None:
        self.session.change_look(x_component=x, y_component=y)

    def _show_axes(self) -> None:
        if analysis := self.session.analysis:
            plane, names = Plane.of(analysis, self.session.document.look), analysis.components.names
            self.axes.offer(range(len(names)), names, plane.components[0], plane.components[-1])
            self.axes.setEnabled(not plane.is_line)


class EigenvectorCard(PlotCard):
    def __init__(self, context: ViewContext) -> None:
        super().__init__(context, tr("Eigenvectors"), "eigenvectors")
        self.plot.setObjectName("arrows_plot")
        self.title.setToolTip(tr("A feature's arrow points to where its high values lie in the plot above."))
        self.add_toggles(
            {"unit_eigenvectors": tr("Unit eigenvectors"), "supplementary": tr("Unticked columns")}
        )
        self.follow(eigenvector_chart)


class ExploreTab(QWidget):
    ROW_SHARES = (11, 10)

    def __init__(self, context: ViewContext) -> None:
        super().__init__()
        # The projected plot is made first, so that its job is the first to start after a change.
        self.projected, self.original = ProjectedCard(context), OriginalCard(context)
        self.scree, self.eigenvectors = ScreeCard(context), EigenvectorCard(context)
        self.cards: list[PlotCard] = [self.original, self.projected, self.scree, self.eigenvectors]
        self.grid = QGridLayout(self)
        self.grid.setContentsMargins(0, 0, 0, 0)
        self.grid.setSpacing(6)
        self._enlarged: PlotCard | None = None
        for index, card in enumerate(self.cards):
            self.grid.addWidget(card, *divmod(index, 2))
            card.title_double_clicked.connect(partial(self.toggle_enlarged, card))
            card.header.addWidget(
                tool_button(tr("Enlarge or restore"), card.title_double_clicked.emit, "enlarge")
            )
        self.enlarge(None)

    def toggle_enlarged(self, card: PlotCard) -> None:
        self.enlarge(None if self._enlarged else card)

    def enlarge(self, enlarged: PlotCard | None) -> None:
        self._enlarged = enlarged
        for card in self.cards:
            card.setHidden(enlarged not in (None, card))
        shown = [divmod(index, 2) for index, card in enumerate(self.cards) if enlarged in (None, card)]
        for line, share in enumerate(self.ROW_SHARES):
            self.grid.setRowStretch(line, share * any(row == line for row, _ in shown))
            self.grid.setColumnStretch(line, any(column == line for _, column in shown))
