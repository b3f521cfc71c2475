"""The scores on the first components, each against each."""

from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QMouseEvent

from pca_desktop.core.messages import tr
from pca_desktop.model.analysis import Analysis
from pca_desktop.plotting.charts.pairs import FEWEST, MOST, NAME, pairs_chart, shown_count
from pca_desktop.plotting.panes import Panes
from pca_desktop.ui.context import ViewContext
from pca_desktop.ui.views.scores import ManyScoresCard, or_notice
from pca_desktop.ui.widgets import Choice


class PairsCard(ManyScoresCard):
    def __init__(self, context: ViewContext) -> None:
        self.count = Choice(tr("How many components are paired"), width=10)
        super().__init__(context, NAME, [self.count])
        self.plot.setObjectName("pairs_plot")
        self.title.setToolTip(tr("Each pair of the first components. Double-click a pair to see it alone."))
        self.add_toggles(
            {
                "ellipses": tr("Group outlines"),
                "row_labels": tr("Row labels"),
                "excluded_rows": tr("Excluded rows"),
            }
        )
        self.follow(partial(or_notice, pairs_chart))
        self.count.chosen.connect(self._choose)
        self.plot.viewport().installEventFilter(self)

    def show_choices(self, analysis: Analysis) -> None:
        symbols = analysis.components.symbols
        counts = range(FEWEST, min(len(symbols), MOST) + 1)
        self.count.offer(counts, [f"{symbols[0]}–{symbols[count - 1]}" for count in counts])
        self.count.show_value(shown_count(analysis, self.session.document.look))
        self.count.setVisible(len(counts) > 1)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent) or event.type() != QEvent.Type.MouseButtonDblClick:
            return False
        x, y = self.plot.frame.values(event.position() - self.plot.drawing.inside.topLeft())
        for panes in self.plot.chart.under:
            if isinstance(panes, Panes) and (pair := panes.pair_at(x, y)):
                self.session.change_look(x_component=pair[0], y_component=pair[1])
                self.view_requested.emit("projected")
                return True
        return False

    def _choose(self, count: int) -> None:
        self.session.change_look(pair_count=count)
