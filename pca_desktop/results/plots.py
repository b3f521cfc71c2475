"""Every plot that can be exported. The window, the report and pca-batch all read this list."""

from collections.abc import Callable
from dataclasses import dataclass

from pca_desktop.core.messages import Message
from pca_desktop.diagnostics import ranking
from pca_desktop.look import Look
from pca_desktop.model.analysis import Analysis, Trait
from pca_desktop.table.kind import Kind
from pca_desktop.table.roles import find_panel


@dataclass(frozen=True)
class PlotKind:
    """`chart` names a module of `plotting.charts` and its function of the Analysis and the Document.

    It is a name, so that listing the plots loads neither Qt nor any chart.
    """

    title: Message
    chart: str
    applies: Callable[[Analysis], bool] = lambda _: True  # whether the window offers it


def _has_groups(analysis: Analysis) -> bool:
    return bool(analysis.groups) and analysis.table.matrix is None


def _can_rank(analysis: Analysis) -> bool:
    return ranking.obstacle(analysis) is None


def _can_rank_over_time(analysis: Analysis) -> bool:
    return _can_rank(analysis) and find_panel(analysis.table) is not None


def has_three_scores(analysis: Analysis) -> bool:
    return analysis.components.count >= 3 and Trait.NO_ROWS not in analysis.traits


def are_spectra(analysis: Analysis) -> bool:
    has_rows = Trait.NO_ROWS not in analysis.traits
    return analysis.recipe.kind is Kind.SPECTRA and has_rows and len(analysis.encoding.numeric) > 1


def shows_spectra(analysis: Analysis, look: Look) -> bool:
    """Whether they take the place of the original scatter."""
    return are_spectra(analysis) and not look.feature_scatter


PLOT_KINDS = {
    "original": PlotKind(Message("Original features"), "original.original_chart"),
    "projected": PlotKind(Message("Score plot"), "projected.projected_chart"),
    "scree": PlotKind(Message("Scree plot"), "scree.scree_figure"),
    "eigenvectors": PlotKind(Message("Eigenvector plot"), "eigenvectors.eigenvector_chart"),
    "scores-3d": PlotKind(Message("3-D score plot"), "scores_3d.scores_3d_chart", has_three_scores),
    "pairs": PlotKind(Message("Scores in pairs"), "pairs.pairs_chart", has_three_scores),
    "spectra": PlotKind(Message("Spectra"), "spectra.spectra_chart", are_spectra),
    "outliers": PlotKind(Message("Outlier plot"), "outliers.outlier_chart"),
    "correlations": PlotKind(Message("Correlation map"), "correlations.correlation_figure"),
    "loadings": PlotKind(Message("Loading plot"), "bars.loading_figure"),
    "groups": PlotKind(Message("Scores by group"), "groups.box_chart", _has_groups),
    "ranking": PlotKind(Message("Ranking plot"), "ranking.leaders_figure", _can_rank),
    "ranking-over-time": PlotKind(
        Message("Ranking over time"), "ranking.over_time_figure", _can_rank_over_time
    ),
}
