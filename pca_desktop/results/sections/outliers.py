"""The fitted rows that lie beyond the limits of T² and Q."""

from collections.abc import Iterator

from pca_desktop.core.messages import Message, tr
from pca_desktop.diagnostics.outliers import LIMITS_SCOPE
from pca_desktop.diagnostics.ranking_checks import MEASURED_KINDS
from pca_desktop.diagnostics.verdicts import verdicts
from pca_desktop.results.fields import paragraph
from pca_desktop.results.section import Block, Figure, Results, Section
from pca_desktop.results.sections.new_rows import SECTION as NEW_ROWS
from pca_desktop.results.sections.new_rows import limit_texts, rows_beyond, verdict_sentences

MOST_LISTED = 20


def _blocks(results: Results) -> Iterator[Block]:
    if results.must_be_quick:
        yield tr("The limits of T² and Q are slow on so large a table: --json and the report have them.")
        return
    found = results.of(verdicts)
    t2, q = limit_texts(found)
    method = tr(
        "Hotelling's T² is a row's distance from the centre within the kept components, "
        "and Q is what they leave unexplained. The limits are {t2} for T² and {q} for Q.",
        t2=t2,
        q=q,
    )
    yield paragraph([method, *verdict_sentences(found)])
    yield Figure("outliers", tr("T² and Q of each row, with their limits"), 85)
    if len(found.worst):
        yield rows_beyond(found, tr("The rows beyond a limit, furthest first")).first_rows(MOST_LISTED)


def _is_usual(results: Results) -> bool:
    return results.analysis.recipe.kind in MEASURED_KINDS or NEW_ROWS.applies(results)


SECTION = Section(
    "outliers",
    Message("Unusual rows"),
    _blocks,
    applies=lambda results: LIMITS_SCOPE.covers(results.analysis),
    by_default=_is_usual,
)
