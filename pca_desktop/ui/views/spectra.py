"""What the Original card gains for a table of spectra."""

from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QMenu, QToolButton, QWidget

from pca_desktop.core.messages import tr
from pca_desktop.document import Document
from pca_desktop.model.analysis import Analysis
from pca_desktop.plotting.chart import Chart
from pca_desktop.plotting.charts.spectra import spectra_chart
from pca_desktop.plotting.charts.spectral import Region, Spectral
from pca_desktop.session.session import Session
from pca_desktop.ui.plots.interactive import InteractivePlot
from pca_desktop.ui.text import literal
from pca_desktop.ui.views.regions import RegionEditor
from pca_desktop.ui.widgets import Choice, row, tool_button

MOST_REGIONS = 12  # more are scattered columns, for which the list of features is the place


class SpectraView(NamedTuple):
    chart: Chart
    spectral: Spectral
    regions: list[Region]


def spectra_view(analysis: Analysis, document: Document) -> SpectraView:
    chart = spectra_chart(analysis, document)
    spectral = Spectral.of(analysis)
    assert spectral is not None
    regions = spectral.left_out(analysis.recipe.feature_set)
    return SpectraView(chart, spectral, sorted(regions, key=lambda each: -len(each.names))[:MOST_REGIONS])


class SpectraControls(QWidget):
    def __init__(self, session: Session, plot: InteractivePlot) -> None:
        super().__init__()
        self._session = session
        self.editor = RegionEditor(session, plot)
        self.stage = Choice(tr("Before or after the transforms"), {False: tr("Transformed"), True: tr("Raw")})
        self.leave_out = tool_button(tr("Leave out a region"), icon_name="cut")
        self.leave_out.setCheckable(True)
        self.bring_back = tool_button(tr("Bring a region back"), icon_name="restore")
        self.menu = QMenu(self)
        self.bring_back.setMenu(self.menu)
        self.bring_back.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.setLayout(row(self.stage, self.leave_out, self.bring_back, spacing=2))
        self.stage.chosen.connect(self._choose_stage)
        self.leave_out.clicked.connect(self.editor.arm)
        self.editor.armed_changed.connect(self.leave_out.setChecked)
        self.menu.aboutToShow.connect(self._list_regions)

    def adopt(self, view: SpectraView) -> Chart:
        """Sets the controls for this view, and gives the chart to show."""
        document = self._session.document
        self.stage.setVisible(bool(document.recipe.transforms))
        self.stage.show_value(document.look.raw_spectra)
        self.bring_back.setVisible(bool(view.regions))
        return self.editor.adopt(*view)

    def _choose_stage(self, is_raw: bool) -> None:
        self._session.change_look(raw_spectra=is_raw)

    def _list_regions(self) -> None:
        self.menu.clear()
        regions = sorted(self.editor.regions, key=lambda region: region.low)
        for region in regions:
            text = tr("Bring back {span}", span=region.text)
            self.menu.addAction(literal(text), partial(self.editor.bring_back, [region]))
        if len(regions) > 1:
            self.menu.addAction(tr("Bring all of them back"), partial(self.editor.bring_back, regions))
