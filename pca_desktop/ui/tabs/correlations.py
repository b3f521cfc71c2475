"""The features' correlations, beside the scores'."""

from PySide6.QtWidgets import QWidget

from pca_desktop.core.messages import tr
from pca_desktop.plotting.charts.correlations import correlation_figure, score_heat_map
from pca_desktop.ui.context import ViewContext
from pca_desktop.ui.live import Live
from pca_desktop.ui.panels.plot_card import PlotCard
from pca_desktop.ui.widgets import column, label, side_by_side


class CorrelationsTab(QWidget):
    def __init__(self, context: ViewContext) -> None:
        super().__init__()
        self.context = context
        hint = label(tr("Click a cell to plot that pair."), "muted")
        self.before = PlotCard(context, tr("Before: features"), "correlations", [hint], linked=False)
        self.after = PlotCard(context, tr("After: scores"), linked=False)
        self.before.follow(correlation_figure)
        self.before.add_toggles({"similarity_order": tr("Order by similarity")})
        Live(self, context.session, score_heat_map, self.after.show_chart)
        self.before.plot.mark_clicked.connect(self._show_pair)
        self.setLayout(column(side_by_side((self.before, 3), (self.after, 2))))

    def _show_pair(self, pair: tuple[str, str]) -> None:
        self.context.session.change_look(x_feature=pair[0], y_feature=pair[1])
        self.context.explore_requested.emit()
