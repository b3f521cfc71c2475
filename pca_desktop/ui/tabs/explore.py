"""The four linked plots."""

import math
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from pca_desktop.diagnostics.retention import Parallel, above_mean, parallel_analysis
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.messages import tr
from pca_desktop.model.pca import count_for_share
from pca_desktop.model.recipe import DEFAULT_VARIANCE_TARGET
from pca_desktop.ui.charts.eigenvectors import eigenvector_chart
from pca_desktop.ui.charts.original import original_chart, shown_features
from pca_desktop.ui.charts.plane import Plane
from pca_desktop.ui.charts.projected import projected_chart
from pca_desktop.ui.charts.scree import scree_chart
from pca_desktop.ui.desk import Desk
from pca_desktop.ui.live import Live
from pca_desktop.ui.plot_card import PlotCard
from pca_desktop.ui.widgets import Choice, label, tool_button

SIMULATION_DELAY_MS = 250


class OriginalCard(PlotCard):
    def __init__(self, desk: Desk) -> None:
        self.x_axis = Choice(tr("Feature on the x axis"), width=13)
        self.y_axis = Choice(tr("Feature on the y axis"), width=13)
        controls = [label("x", "muted"), self.x_axis, label("y", "muted"), self.y_axis]
        super().__init__(desk, tr("Original"), "original", controls)
        self.plot.setObjectName("original_plot")
        self.title.setToolTip(
            tr("Each arrow is a component. With over two features you see its shadow, so angles can mislead.")
        )
        self.add_toggles({"free_axes": tr("Free the axes"), "reconstruction": tr("Reconstructed rows")})
        self.follow(original_chart)
        self.x_axis.chosen.connect(self._choose_axes)
        self.y_axis.chosen.connect(self._choose_axes)
        self.session.analysis_changed.connect(self._show_axes)
        self.session.document_changed.connect(self._show_axes)

    def _choose_axes(self) -> None:
        self.session.change_look(x_feature=self.x_axis.value, y_feature=self.y_axis.value)

    def _show_axes(self) -> None:
        if analysis := self.session.analysis:
            shown = shown_features(analysis, self.session.document.look)
            for choice, feature in zip((self.x_axis, self.y_axis), shown, strict=True):
                choice.offer(analysis.features, analysis.features)
                choice.setCurrentIndex(feature)


class ProjectedCard(PlotCard):
    def __init__(self, desk: Desk) -> None:
        self.x_axis = Choice(tr("Component on the x axis"), width=6)
        self.y_axis = Choice(tr("Component on the y axis"), width=6)
        controls = [label("x", "muted"), self.x_axis, label("y", "muted"), self.y_axis]
        super().__init__(desk, tr("Projected"), "projected", controls)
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
        self.x_axis.chosen.connect(self._choose_axes)
        self.y_axis.chosen.connect(self._choose_axes)
        self.session.analysis_changed.connect(self._show_axes)
        self.session.document_changed.connect(self._show_axes)

    def _choose_axes(self) -> None:
        self.session.change_look(x_component=self.x_axis.value, y_component=self.y_axis.value)

    def _show_axes(self) -> None:
        if analysis := self.session.analysis:
            plane, names = Plane.of(analysis, self.session.document.look), analysis.components.names
            for choice, component in (
                (self.x_axis, plane.components[0]),
                (self.y_axis, plane.components[-1]),
            ):
                choice.offer(range(len(names)), names)
                choice.setCurrentIndex(component)
                choice.setEnabled(not plane.is_line)


class ScreeCard(PlotCard):
    """Its three chips say how many components each rule advises, and a click adopts that."""

    def __init__(self, desk: Desk) -> None:
        self.by_target = tool_button("", self._adopt_target, look="chip")
        self.by_mean = tool_button("", partial(self._adopt, "mean"), look="chip")
        self.by_noise = tool_button("", partial(self._adopt, "noise"), look="chip")
        self.by_target.setToolTip(tr("Keep the fewest components that explain this share of the variance."))
        self.by_mean.setToolTip(tr("Keep the components that explain more than an average feature does."))
        self.by_noise.setToolTip(
            tr("Parallel analysis: keep the components that are stronger than in random data.")
        )
        chips = [self.by_target, self.by_mean, self.by_noise]
        super().__init__(desk, tr("Scree"), "scree", chips, linked=False)
        self.plot.setObjectName("scree_plot")
        self._parallel: tuple[Analysis, Parallel] | None = None
        self._advice: dict[str, int] = {}
        self.plot.handle_dragged.connect(self._drag_cut)
        self.plot.mark_clicked.connect(self._click_bar)
        self.session.analysis_changed.connect(self._redraw)
        Live(self, self.session, _simulate, self._show_parallel, delay_ms=SIMULATION_DELAY_MS)

    def _show_parallel(self, parallel: tuple[Analysis, Parallel] | None) -> None:
        self._parallel = parallel
        self._redraw()

    def _redraw(self) -> None:
        analysis, parallel = self.session.analysis, None
        if analysis is None:
            self.show_chart(None)
            return
        if self._parallel and (simulated := self._parallel[0]).fit is analysis.fit:
            parallel = (
                self._parallel[1] if simulated.recipe.convention == analysis.recipe.convention else None
            )
        self.show_chart(scree_chart(analysis, parallel, draggable=True))
        target = analysis.recipe.variance_target or DEFAULT_VARIANCE_TARGET
        self._advice = {"mean": above_mean(analysis), "noise": parallel.count if parallel else 0}
        count = count_for_share(analysis.fit.explained_ratio, target)
        for chip, text in (
            (self.by_target, tr("{percent:.4g}%: {k}", percent=target * 100, k=count)),
            (self.by_mean, tr("Above mean: {k}", k=self._advice["mean"])),
            (self.by_noise, tr("Parallel: {k}", k=parallel.count if parallel else "…")),
        ):
            chip.setText(text)
            chip.setAccessibleName(text)
        self.by_noise.setEnabled(parallel is not None)

    def _adopt(self, rule: str) -> None:
        self.session.keep_components(max(self._advice[rule], 1))

    def _adopt_target(self) -> None:
        target = self.session.document.recipe.variance_target or DEFAULT_VARIANCE_TARGET
        self.session.aim_for_variance(target)

    def _drag_cut(self, _key: object, x: float, _y: float, drag: object) -> None:
        if analysis := self.session.analysis:
            self.session.keep_components(min(max(math.floor(x), 1), len(analysis.fit.eigenvalues)), drag)

    def _click_bar(self, key: object) -> None:
        if isinstance(key, int):
            self.session.keep_components(key)


def _simulate(analysis: Analysis) -> tuple[Analysis, Parallel]:
    return analysis, parallel_analysis(analysis)


class EigenvectorCard(PlotCard):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, tr("Eigenvectors"), "eigenvectors")
        self.plot.setObjectName("arrows_plot")
        self.title.setToolTip(tr("A feature's arrow points to where its high values lie in the plot above."))
        self.add_toggles(
            {"unit_eigenvectors": tr("Unit eigenvectors"), "supplementary": tr("Unticked columns")}
        )
        self.follow(eigenvector_chart)


class ExploreTab(QWidget):
    ROW_SHARES = (11, 10)

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        # The projected plot is made first, so that its job is the first to start after a change.
        self.projected, self.original = ProjectedCard(desk), OriginalCard(desk)
        self.scree, self.eigenvectors = ScreeCard(desk), EigenvectorCard(desk)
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
