"""Which rows are unusual, and why."""

from PySide6.QtWidgets import QWidget

from pca_desktop.core.arrays import Mask
from pca_desktop.core.messages import Message, tr
from pca_desktop.diagnostics.outliers import explain
from pca_desktop.model.analysis import Analysis
from pca_desktop.plotting.chart import Chart
from pca_desktop.plotting.charts.bars import feature_chart
from pca_desktop.plotting.charts.outliers import outlier_chart
from pca_desktop.ui.context import ViewContext
from pca_desktop.ui.live import Live
from pca_desktop.ui.panels.plot_card import PlotCard
from pca_desktop.ui.plots.plot import blank_chart
from pca_desktop.ui.widgets import Choice, column, side_by_side

# Each is a field of the Explanation.
MEASURES = {
    "difference": Message("Difference from the rest"),
    "t2": Message("Contribution to T²"),
    "q": Message("Contribution to Q"),
}


class OutliersTab(QWidget):
    def __init__(self, context: ViewContext) -> None:
        super().__init__()
        self.distances = PlotCard(context, tr("Unusual rows"), "outliers")
        self.distances.add_toggles({"excluded_rows": tr("Excluded rows"), "row_labels": tr("Row labels")})
        self.distances.follow(outlier_chart)
        self.measure = Choice(tr("What the bars show"), MEASURES, width=20)
        self.reasons = PlotCard(context, tr("Selected rows"), controls=[self.measure])
        selection = context.session.selection
        live = Live(
            self,
            context.session,
            _reasons,
            self.reasons.show_chart,
            lambda: (selection.mask, self.measure.value),
        )
        self.measure.chosen.connect(live.refresh)
        self.setLayout(column(side_by_side((self.distances, 3), (self.reasons, 2))))


def _reasons(analysis: Analysis, selected: Mask, measure: str) -> Chart:
    if not selected.any():
        return blank_chart(tr("Select a row or a cluster to see what sets it apart."))
    title = (
        tr("Standard deviations from the other rows") if measure == "difference" else str(MEASURES[measure])
    )
    return feature_chart(analysis, getattr(explain(analysis, selected), measure), title)
