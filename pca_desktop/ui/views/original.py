"""The rows as they were measured: two features against each other, or the spectra."""

from pca_desktop.core.messages import tr
from pca_desktop.document import Document
from pca_desktop.model.analysis import Analysis
from pca_desktop.plotting.chart import Chart
from pca_desktop.plotting.charts.original import original_chart, shown_features
from pca_desktop.results.plots import are_spectra, shows_spectra
from pca_desktop.ui.context import ViewContext
from pca_desktop.ui.panels.axes import AxisChoices
from pca_desktop.ui.panels.plot_card import PlotCard
from pca_desktop.ui.views.spectra import SpectraControls, SpectraView, spectra_view
from pca_desktop.ui.widgets import holder, row


class OriginalCard(PlotCard):
    def __init__(self, context: ViewContext) -> None:
        self.axes = AxisChoices(tr("Feature on the x axis"), tr("Feature on the y axis"), width=20)
        controls = row(self.axes)
        super().__init__(context, tr("Original"), "original", [holder(controls)])
        self.spectra = SpectraControls(self.session, self.plot)
        controls.addWidget(self.spectra)
        self.plot.setObjectName("original_plot")
        self.add_toggles(
            {
                "free_axes": tr("Free the axes"),
                "reconstruction": tr("Reconstructed rows"),
                "centred_spectra": tr("Subtract the mean spectrum"),
                "excluded_rows": tr("Excluded rows"),
                "feature_scatter": tr("Two features instead of spectra"),
            }
        )
        self._set_up(for_spectra=False)
        self.follow(_view, self._show)
        self.axes.chosen.connect(self._choose_axes)
        self.session.table_changed.connect(self.axes.clear)
        self.session.analysis_changed.connect(self._show_axes)
        self.session.document_changed.connect(self._show_axes)

    def _show(self, view: Chart | SpectraView | None) -> None:
        if view is not None:
            self._set_up(for_spectra=isinstance(view, SpectraView))
        if not isinstance(view, SpectraView) and self.spectra.editor.is_armed:
            self.spectra.editor.arm(False)
        self.show_chart(self.spectra.adopt(view) if isinstance(view, SpectraView) else view)

    def _set_up(self, for_spectra: bool) -> None:
        self.figure = "spectra" if for_spectra else "original"
        self.axes.setVisible(not for_spectra)
        self.spectra.setVisible(for_spectra)
        for field in ("centred_spectra", "excluded_rows"):
            self.toggles[field].setVisible(for_spectra)
        for field in ("free_axes", "reconstruction"):
            self.toggles[field].setVisible(not for_spectra)
        self.title.setText(tr("Spectra") if for_spectra else tr("Original"))
        self.title.setToolTip(
            tr("Each line is a row. Drag across lines to select them.")
            if for_spectra
            else tr(
                "Each arrow is a component. With over two features you see its shadow, so angles can mislead."
            )
        )

    def _choose_axes(self, x: str, y: str) -> None:
        self.session.change_look(x_feature=x, y_feature=y)

    def _show_axes(self) -> None:
        analysis = self.session.analysis
        if analysis is None:
            return
        look = self.session.document.look
        self.toggles["feature_scatter"].setVisible(are_spectra(analysis))
        if not shows_spectra(analysis, look):
            features, short = analysis.features, analysis.table.short_names
            names = tuple(map(short.get, features, features, strict=True)) if short else features
            self.axes.offer(features, names, *shown_features(analysis, look))


def _view(analysis: Analysis, document: Document) -> Chart | SpectraView:
    make = spectra_view if shows_spectra(analysis, document.look) else original_chart
    return make(analysis, document)
