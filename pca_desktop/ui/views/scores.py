"""What the 3-D and pairs cards share: they need three components, and say so."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from pca_desktop.core.messages import tr
from pca_desktop.document import Document
from pca_desktop.model.analysis import Analysis, Trait
from pca_desktop.plotting.chart import Chart
from pca_desktop.plotting.charts.blank import blank_chart, no_rows_chart
from pca_desktop.ui.context import ViewContext
from pca_desktop.ui.panels.plot_card import PlotCard
from pca_desktop.ui.widgets import holder, row, tool_button


class ManyScoresCard(PlotCard):
    """With fewer than three components, a button that keeps three takes the place of its controls."""

    view_requested = Signal(str)  # another view of the scores, by its name

    def __init__(self, context: ViewContext, figure: str, controls: Sequence[QWidget]) -> None:
        self._choices = holder(row(*controls, spacing=5))
        keep = partial(context.session.keep_components, 3)
        self.keep_three = tool_button(tr("Keep three components"), keep, look="link")
        super().__init__(context, tr("Projected"), figure, [self._choices, self.keep_three])
        self.session.analysis_changed.connect(self._show_controls)
        self.session.document_changed.connect(self._show_controls)
        self._show_controls()

    def show_choices(self, analysis: Analysis) -> None:
        raise NotImplementedError

    def _show_controls(self) -> None:
        analysis = self.session.analysis
        if analysis is None:
            return
        has_three = analysis.components.count >= 3
        self._choices.setVisible(has_three)
        self.keep_three.setVisible(not has_three and analysis.spectrum.size >= 3)
        if has_three:
            self.show_choices(analysis)


def or_notice[Made](
    make: Callable[[Analysis, Document], Made], analysis: Analysis, document: Document
) -> Made | Chart:
    """In the window, a view that does not apply says why in its own place."""
    if Trait.NO_ROWS in analysis.traits:
        return no_rows_chart()
    if analysis.components.count < 3:
        return blank_chart(tr("This plot needs three components or more. Keep more components to see it."))
    return make(analysis, document)
