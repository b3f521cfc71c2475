"""The four linked plots."""

from functools import partial
from importlib import import_module

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QToolButton, QWidget

from pca_desktop.core.messages import Message, tr
from pca_desktop.plotting.charts.eigenvectors import eigenvector_chart
from pca_desktop.plotting.charts.plane import Plane
from pca_desktop.plotting.charts.profiles import shows_loading_lines
from pca_desktop.plotting.charts.projected import projected_chart
from pca_desktop.results.plots import are_spectra, has_three_scores
from pca_desktop.ui.context import ViewContext
from pca_desktop.ui.icons import icon
from pca_desktop.ui.panels.axes import AxisChoices
from pca_desktop.ui.panels.plot_card import PlotCard
from pca_desktop.ui.plots.plot import BLANK
from pca_desktop.ui.tabs.places import places
from pca_desktop.ui.tabs.scree import ScreeCard
from pca_desktop.ui.tabs.still import Still
from pca_desktop.ui.views.original import OriginalCard
from pca_desktop.ui.widgets import Choice, tool_button

NARROW, FLAT = 400, 165  # a narrower card has its controls under its title, unless it is also this flat
# name: title, module in pca_desktop.ui, and a PlotCard class, which is built when it is first chosen
SCORE_VIEWS = {
    "projected": (Message("2-D"), "tabs.explore", "ProjectedCard"),
    "scores-3d": (Message("3-D"), "views.scores_3d", "Scores3DCard"),
    "pairs": (Message("Pairs"), "views.pairs", "PairsCard"),
}


class ProjectedCard(PlotCard):
    def __init__(self, context: ViewContext) -> None:
        self.axes = AxisChoices(tr("Component on the x axis"), tr("Component on the y axis"), width=6)
        super().__init__(context, tr("Projected"), "projected", [self.axes])
        self.plot.setObjectName("projected_plot")
        self.title.setToolTip(tr("Each row's scores: the same points, seen along the components."))
        self.add_toggles(
            {
                "biplot": tr("Biplot arrows"),
                "ellipses": tr("Group outlines"),
                "centroids": tr("Group centroids"),
                "group_test": tr("R² and p of the groups"),
                "row_labels": tr("Row labels"),
                "excluded_rows": tr("Excluded rows"),
            }
        )
        self.follow(projected_chart)
        self.axes.chosen.connect(self._choose_axes)
        self.session.table_changed.connect(self.axes.clear)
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
        super().__init__(context, tr("Eigenvector plot"), "eigenvectors")
        self.plot.setObjectName("arrows_plot")
        self.add_toggles(
            {
                "unit_eigenvectors": tr("Unit eigenvectors"),
                "supplementary": tr("Unticked columns"),
                "loading_arrows": tr("Arrows instead of lines"),
            }
        )
        self.follow(eigenvector_chart)
        self.session.analysis_changed.connect(self._show_options)
        self.session.document_changed.connect(self._show_options)

    def _show_options(self) -> None:
        if analysis := self.session.analysis:
            has_lines = shows_loading_lines(analysis, self.session.document.look)
            self.toggles["loading_arrows"].setVisible(are_spectra(analysis))
            self.toggles["supplementary"].setVisible(not has_lines)
            self.title.setToolTip(
                tr("The score plot's components along the axis. A peak marks a band that drives a component.")
                if has_lines
                else tr("A feature's arrow points to where its high values lie among the scores.")
            )


class ExploreTab(QWidget):
    """`cards` are in the order of their places, the large one first."""

    def __init__(self, context: ViewContext) -> None:
        super().__init__()
        self._context = context
        self._enlarged: PlotCard | None = None
        self._has_rows = True
        self._place_buttons: dict[PlotCard, QToolButton] = {}
        self._view_choices: list[Choice] = []
        self._source: object = None  # the table as read, to tell another file from an edit
        # The projected plot is made first, so that its job is the first to start after a change.
        self.projected = self._adopt(ProjectedCard(context), is_scores=True)
        self.original = self._adopt(OriginalCard(context))
        self.scree = self._adopt(ScreeCard(context))
        self.eigenvectors = self._adopt(EigenvectorCard(context))
        self.scores: PlotCard = self.projected  # the view of the scores that is on show
        self.score_views: dict[str, PlotCard] = {"projected": self.projected}
        self.cards: list[PlotCard] = [self.projected, self.eigenvectors, self.original, self.scree]
        self.still = Still(self, self._is_drawn)
        context.session.table_edited.connect(self.still.hold)
        context.session.table_changed.connect(self._order_for_table)
        context.session.analysis_changed.connect(self._offer_score_views)
        self.setMinimumSize(620, 300)

    def lead_with(self, card: PlotCard) -> None:
        """Give it the large place, and its own place to the card that was there."""
        at = self.cards.index(card)
        self.cards[0], self.cards[at] = card, self.cards[0]
        self.enlarge(None)

    def show_score_view(self, name: str) -> None:
        if name not in self.score_views:
            _, module, kind = SCORE_VIEWS[name]
            card = getattr(import_module(f"pca_desktop.ui.{module}"), kind)(self._context)
            card.view_requested.connect(self.show_score_view)
            self.score_views[name] = self._adopt(card, is_scores=True)
        self.scores.hide()
        self.cards[self.cards.index(self.scores)] = self.score_views[name]
        self.scores = self.score_views[name]
        self._offer_score_views()
        if self._enlarged:
            self.enlarge(self.scores)
        else:
            self.lead_with(self.scores)

    def toggle_enlarged(self, card: PlotCard) -> None:
        self.enlarge(None if self._enlarged else card)

    def enlarge(self, enlarged: PlotCard | None) -> None:
        """Let one card fill the tab, or with None show all four."""
        self._enlarged = enlarged
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _offer_score_views(self) -> None:
        """Only where they apply; and another file that has no use for them opens in 2-D."""
        analysis = self._context.session.analysis
        if analysis is None:
            return
        applies = has_three_scores(analysis)
        is_another_file = analysis.table.source is not self._source
        self._source = analysis.table.source
        if is_another_file and not applies and self.scores is not self.projected:
            self.show_score_view("projected")
        for choice in self._view_choices:
            choice.show_value(self.scores.figure)
            choice.setVisible(applies or self.scores is not self.projected)

    def _adopt[AnyCard: PlotCard](self, card: AnyCard, is_scores: bool = False) -> AnyCard:
        card.setParent(self)
        card.title_double_clicked.connect(partial(self.toggle_enlarged, card))
        self._place_buttons[card] = tool_button("", partial(self._promote, card), "enlarge")
        if is_scores:
            titles = {name: title for name, (title, *_) in SCORE_VIEWS.items()}
            self._view_choices.append(Choice(tr("View of the scores"), titles, width=5))
            self._view_choices[-1].chosen.connect(self.show_score_view)
            card.header.insertWidget(card.header.count() - 1, self._view_choices[-1])
            self._view_choices[-1].hide()
        card.header.addWidget(self._place_buttons[card])
        return card

    def _order_for_table(self) -> None:
        """A correlation matrix has no points to plot, so its other plots get the room."""
        has_rows = self._context.session.document.table.matrix is None
        if has_rows != self._has_rows:
            self._has_rows = has_rows
            usual = [self.scores, self.eigenvectors, self.original, self.scree]
            self.cards = usual if has_rows else [self.eigenvectors, self.scree, self.original, self.scores]
            self.enlarge(None)

    def _promote(self, card: PlotCard) -> None:
        if card in (self._enlarged, self.cards[0]):
            self.toggle_enlarged(card)
        else:
            self.lead_with(card)

    def _arrange(self) -> None:
        leader = self._enlarged or self.cards[0]
        for card, place in zip(self.cards, places(self.size()), strict=True):
            if self._enlarged not in (None, card):
                card.hide()
                continue
            area = self.rect() if self._enlarged else place
            card.stack_header(area.width() < NARROW and area.height() > FLAT)
            card.setGeometry(area)
            card.show()
            button = self._place_buttons[card]
            button.setIcon(icon("enlarge" if card is leader else "lead", "muted"))
            button.setToolTip(tr("Enlarge or restore") if card is leader else tr("Show in the large place"))
            button.setAccessibleName(button.toolTip())

    def _is_drawn(self) -> bool:
        plots = [card.plot for card in self.cards if card.isVisible()]
        is_drawn = all(plot.chart is not BLANK and not plot.renderer.is_busy for plot in plots)
        return is_drawn or self._context.session.problem is not None
