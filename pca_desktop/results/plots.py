"""Every plot that can be exported. The window, the report and pca-batch all read this list."""

from collections.abc import Callable
from dataclasses import dataclass

from pca_desktop.core.messages import Message
from pca_desktop.model.analysis import Analysis


@dataclass(frozen=True)
class PlotKind:
    """`chart` names a module of `plotting.charts` and its function of the Analysis and the Document.

    It is a name, so that listing the plots loads neither Qt nor any chart.
    """

    title: Message
    chart: str
    applies: Callable[[Analysis], bool] = lambda _: True  # whether the window offers it


PLOT_KINDS = {
    "original": PlotKind(Message("Original features"), "original.original_chart"),
    "projected": PlotKind(Message("Scores"), "projected.projected_chart"),
    "scree": PlotKind(Message("Scree plot"), "scree.scree_figure"),
    "eigenvectors": PlotKind(Message("Eigenvectors"), "eigenvectors.eigenvector_chart"),
    "outliers": PlotKind(Message("Outliers"), "outliers.outlier_chart"),
    "correlations": PlotKind(Message("Correlations"), "correlations.correlation_figure"),
    "loadings": PlotKind(Message("Loadings"), "bars.loading_figure"),
    "ranking": PlotKind(Message("Ranking"), "bars.ranking_figure"),
}
