"""The fitted rows that lie beyond the limits of T² and Q."""

from collections.abc import Iterator

import numpy as np

from pca_desktop.core.messages import Message, tr
from pca_desktop.diagnostics.outliers import LIMITS_SCOPE, distances, limits
from pca_desktop.diagnostics.ranking_checks import MEASURED_KINDS
from pca_desktop.results.fields import SIGNIFICANT, Field, Sheet, paragraph
from pca_desktop.results.row_fields import row_names
from pca_desktop.results.section import Block, Figure, Results, Section

MOST_LISTED = 20


def _blocks(results: Results) -> Iterator[Block]:
    analysis = results.analysis
    if results.must_be_quick:
        yield tr("The limits of T² and Q are slow on so large a table: --json and the report have them.")
        return
    confidence = analysis.recipe.checking.confidence
    bounds, far = limits(analysis, confidence), distances(analysis)
    t2, q = (tr("not defined") if limit is None else f"{limit:.4g}" for limit in (bounds.t2, bounds.q))
    excess = np.fmax(far.t2 / (bounds.t2 or np.inf), far.q / (bounds.q or np.inf))
    beyond = np.flatnonzero(excess > 1)
    yield paragraph(
        [
            tr(
                "Hotelling's T² is a row's distance from the centre within the kept components, "
                "and Q is what they leave unexplained. Their {level:g}% limits are {t2} and {q}.",
                level=100 * confidence,
                t2=t2,
                q=q,
            ),
            tr(
                "Of the {total} rows, {n} {n:lies|lie} beyond a limit; "
                "by chance alone, about {share:g}% exceed each.",
                n=len(beyond),
                total=analysis.used_count,
                share=round(100 - 100 * confidence, 6),
            )
            if len(beyond)
            else tr("No row lies beyond either."),
        ]
    )
    yield Figure("outliers", tr("T² and Q of each row, with their limits"), 85)
    if len(beyond):
        fields = [row_names(analysis), Field("T²", far.t2, style=".2f"), Field("Q", far.q, style=SIGNIFICANT)]
        sheet = Sheet(tr("The rows beyond a limit, furthest first"), fields)
        yield sheet.take(beyond[np.argsort(-excess[beyond])]).first_rows(MOST_LISTED)


SECTION = Section(
    "outliers",
    Message("Unusual rows"),
    _blocks,
    applies=lambda results: LIMITS_SCOPE.covers(results.analysis),
    by_default=lambda results: results.analysis.recipe.kind in MEASURED_KINDS,
)
