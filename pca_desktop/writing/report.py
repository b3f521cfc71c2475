"""What the Word report says. It stays a few pages long, however large the table."""

from dataclasses import replace
from typing import BinaryIO

from pca_desktop.core.messages import tr
from pca_desktop.diagnostics.adequacy import adequacy
from pca_desktop.diagnostics.findings import findings
from pca_desktop.diagnostics.ranking import ranking
from pca_desktop.model.analysis import Analysis
from pca_desktop.results import summaries
from pca_desktop.results.descriptions import caption
from pca_desktop.results.fields import Sheet, shortened
from pca_desktop.results.figure_spec import Draw, FigureSpec
from pca_desktop.results.methods import methods, named
from pca_desktop.writing.paper import Paper

MOST_FEATURES, MOST_COMPONENTS, MOST_EIGENVALUES, MOST_FINDINGS = 25, 8, 15, 12
WHOLE_RANKING, TOP_RANKS = 40, 20
LONGEST_FINDING = 3000
FIGURE_MM = 150, 95


def write_report(analysis: Analysis, draw: Draw | None, file: BinaryIO) -> None:
    shown, origin, measures = analysis.components, analysis.table.origin, adequacy(analysis)
    paper = Paper(tr("Principal component analysis"), origin.name)

    def figure(plot: str, text: str) -> None:
        if draw:
            paper.figure(draw(FigureSpec(plot, *FIGURE_MM), ".png"), FIGURE_MM[0], text)

    def by_feature(sheet: Sheet) -> Sheet:
        return summaries.abridged(sheet, analysis, MOST_FEATURES, MOST_COMPONENTS)

    paper.heading(tr("Methods"))
    paper.text(methods(analysis))
    if origin.notes:
        paper.text(tr("How the data were read: {notes}.", notes=tr("; ").join(map(str, origin.notes))))
    if found := findings(analysis):
        paper.heading(tr("Findings"))
        for finding in found[:MOST_FINDINGS]:
            paper.text(shortened(str(finding.text), LONGEST_FINDING), "List Bullet")
        if note := summaries.cut_note(MOST_FINDINGS, len(found)):
            paper.text(note, "Table Note")

    paper.heading(tr("Adequacy"))
    if measures:
        paper.table(summaries.adequacy(measures))
    else:
        paper.text(tr("KMO and Bartlett's test are not defined, because the correlation matrix is singular."))
    paper.table(by_feature(summaries.communalities(analysis, measures)))

    paper.heading(tr("Components"))
    paper.table(summaries.first_rows(summaries.variance(analysis), MOST_EIGENVALUES))
    figure("scree", tr("Scree plot: each eigenvalue, and the cumulative share of the variance."))
    if shown.rotated:
        paper.table(summaries.first_rows(summaries.rotated_variance(analysis), MOST_EIGENVALUES))
    paper.table(by_feature(summaries.loadings(analysis)))
    if shown.rotated and analysis.recipe.rotation.is_oblique:
        related = summaries.first_rows(summaries.component_correlations(analysis), MOST_COMPONENTS)
        paper.table(replace(related, fields=related.fields[: MOST_COMPONENTS + 1]))
    figure("eigenvectors", tr("The features in the plane of the components."))
    figure("projected", tr("Scores ({what}).", what=caption(analysis)))
    _ranking(paper, analysis)
    paper.save(file)


def _ranking(paper: Paper, analysis: Analysis) -> None:
    ranks = ranking(analysis)
    lower = [name for name in analysis.recipe.lower_is_better if name in analysis.feature_index]
    sentences = [
        tr(
            "The composite score F weights each kept component by its share of the kept variance, "
            "after turning it so that higher is better."
        ),
        tr("Lower is better for {names}, and higher for all other features.", names=named(lower))
        if lower
        else tr("Higher is taken as better for every feature."),
        summaries.opposing_note(ranks),
    ]
    paper.heading(tr("Ranking"))
    paper.text(summaries.paragraph(sentences))
    paper.formula(ranks.formula)
    paper.table(
        summaries.ranked_rows(analysis, ranks, TOP_RANKS if analysis.used_count > WHOLE_RANKING else None)
    )
