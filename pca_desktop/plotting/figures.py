"""The figures that can be exported, by name."""

import sys
from collections.abc import Callable

from PySide6.QtGui import QGuiApplication

from pca_desktop.diagnostics.ranking import ranking
from pca_desktop.diagnostics.retention import parallel_analysis
from pca_desktop.document import Document
from pca_desktop.model.analysis import Analysis
from pca_desktop.plotting.chart import Chart
from pca_desktop.plotting.charts.bars import loading_chart, ranking_chart
from pca_desktop.plotting.charts.correlations import feature_heat_map
from pca_desktop.plotting.charts.eigenvectors import eigenvector_chart
from pca_desktop.plotting.charts.original import original_chart
from pca_desktop.plotting.charts.outliers import outlier_chart
from pca_desktop.plotting.charts.plane import Plane
from pca_desktop.plotting.charts.projected import projected_chart
from pca_desktop.plotting.charts.scree import scree_chart
from pca_desktop.plotting.page import Page
from pca_desktop.results.figure_spec import FigureSpec

CHARTS: dict[str, Callable[[Analysis, Document], Chart]] = {
    "original": original_chart,
    "projected": projected_chart,
    "scree": lambda analysis, _: scree_chart(analysis, parallel_analysis(analysis)),
    "eigenvectors": eigenvector_chart,
    "outliers": outlier_chart,
    "correlations": lambda analysis, _: feature_heat_map(analysis),
    "loadings": lambda analysis, document: loading_chart(
        analysis, Plane.of(analysis, document.look).components[0]
    ),
    "ranking": lambda analysis, _: ranking_chart(analysis, ranking(analysis)),
}
OVERVIEW = ("original", "projected", "scree", "eigenvectors")


def render_figure(analysis: Analysis, document: Document, spec: FigureSpec, suffix: str) -> bytes:
    if QGuiApplication.instance() is None:
        # Only Linux may have no display, and elsewhere the offscreen platform finds no fonts.
        QGuiApplication(["pca-batch", *(["-platform", "offscreen"] if sys.platform == "linux" else [])])
    names = OVERVIEW if spec.plot == "overview" else [spec.plot]
    return Page([CHARTS[name](analysis, document) for name in names], spec).as_file(suffix)
