"""The scree plot, and its advice on how many components to keep."""

import math
from functools import partial

from pca_desktop.core.messages import tr
from pca_desktop.diagnostics.retention import Parallel, above_mean, parallel_analysis
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.pca import Fit
from pca_desktop.plotting.charts.scree import find_bars, has_unit_mean, plain_scree_chart, scree_chart
from pca_desktop.ui.context import ViewContext
from pca_desktop.ui.live import Live
from pca_desktop.ui.panels.plot_card import PlotCard
from pca_desktop.ui.widgets import tool_button

SIMULATION_DELAY_MS = 250


class ScreeCard(PlotCard):
    """Its three chips say how many components each rule advises, and a click adopts that."""

    def __init__(self, context: ViewContext) -> None:
        self.by_target = tool_button("", self._adopt_target, look="chip")
        self.by_mean = tool_button("", partial(self._adopt, "mean"), look="chip")
        self.by_noise = tool_button("", partial(self._adopt, "noise"), look="chip")
        self.by_target.setToolTip(tr("Keep the fewest components that explain this share of the variance."))
        self.by_mean.setToolTip(tr("Keep the components that explain more than an average feature does."))
        self.by_noise.setToolTip(
            tr("Parallel analysis: keep the components that are stronger than in random data.")
        )
        chips = [self.by_target, self.by_mean, self.by_noise]
        super().__init__(context, tr("Scree"), "scree", chips, linked=False)
        self.plot.setObjectName("scree_plot")
        self.title.setToolTip(
            tr("Bars: eigenvalues. Orange: their running share and its target. Grey: noise level and mean.")
        )
        self._parallel: tuple[Analysis, Parallel | None] | None = None
        # For a large table, these are found with the simulation.
        self._counts: dict[tuple[Fit, float], tuple[int, int]] = {}
        self._advice: dict[str, int] = {}
        self._is_line = False
        self.add_toggles({"scree_line": tr("Plain line")})
        self.plot.handle_dragged.connect(self._drag_cut)
        self.plot.mark_clicked.connect(self._click_bar)
        self.session.analysis_changed.connect(self._redraw)
        self.session.document_changed.connect(self._follow_look)
        self._redraw()
        Live(self, self.session, _simulate, self._show_parallel, delay_ms=SIMULATION_DELAY_MS)

    def _show_parallel(self, found: tuple[Analysis, Parallel | None, tuple[int, int]] | None) -> None:
        self._parallel = found and found[:2]
        self._counts = {(found[0].fit, found[0].recipe.target): found[2]} if found else {}
        self._redraw()

    def _follow_look(self) -> None:
        if self._is_line != self.session.document.look.scree_line:
            self._redraw()

    def _redraw(self) -> None:
        analysis, parallel = self.session.analysis, None
        for chip in (self.by_target, self.by_mean, self.by_noise):
            chip.setVisible(analysis is not None)
        if analysis is None:
            self.show_chart(None)
            return
        if self._parallel and (simulated := self._parallel[0]).fit is analysis.fit:
            parallel = (
                self._parallel[1] if simulated.recipe.convention == analysis.recipe.convention else None
            )
        self._is_line = self.session.document.look.scree_line
        self.show_chart(plain_scree_chart(analysis) if self._is_line else scree_chart(analysis, parallel))
        target, unknown = analysis.recipe.target, "…"
        is_quick = analysis.spectrum.at_hand == analysis.spectrum.size
        by_target, by_mean = (
            _plain_advice(analysis) if is_quick else self._counts.get((analysis.fit, target), (None, None))
        )
        self._advice = {"mean": by_mean or 0, "noise": parallel.count if parallel else 0}
        self.by_mean.setEnabled(by_mean is not None)
        for chip, text in (
            (self.by_target, tr("{percent:.4g}%: {k}", percent=target * 100, k=by_target or unknown)),
            (self.by_mean, _mean_rule(analysis, unknown if by_mean is None else by_mean)),
            (self.by_noise, tr("Parallel: {k}", k=parallel.count if parallel else unknown)),
        ):
            chip.setText(text)
            chip.setAccessibleName(text)
        self.by_noise.setEnabled(parallel is not None)

    def _adopt(self, rule: str) -> None:
        self.session.keep_components(max(self._advice[rule], 1))

    def _adopt_target(self) -> None:
        target = self.session.document.recipe.target
        self.session.aim_for_variance(target)

    def _drag_cut(self, _key: object, x: float, _y: float, drag: object) -> None:
        if analysis := self.session.analysis:
            self.session.keep_components(min(max(math.floor(x), 1), analysis.spectrum.size), drag)

    def _click_bar(self, key: object) -> None:
        if isinstance(key, int):
            self.session.keep_components(key)


def _mean_rule(analysis: Analysis, count: int | str) -> str:
    return tr("Above 1: {k}", k=count) if has_unit_mean(analysis) else tr("Above mean: {k}", k=count)


def _plain_advice(analysis: Analysis) -> tuple[int, int]:
    """The counts by the variance target, and by the mean eigenvalue."""
    return analysis.spectrum.count_for(analysis.recipe.target), above_mean(analysis)


def _simulate(analysis: Analysis) -> tuple[Analysis, Parallel | None, tuple[int, int]]:
    find_bars(analysis)
    return analysis, parallel_analysis(analysis), _plain_advice(analysis)
