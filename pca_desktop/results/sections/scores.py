"""Where the rows lie on the components."""

from collections.abc import Iterator

import numpy as np

from pca_desktop.core.messages import Message, tr
from pca_desktop.diagnostics.ranking import is_asked_for
from pca_desktop.diagnostics.scope import ROWS
from pca_desktop.results.fields import Sheet, cut_note
from pca_desktop.results.row_fields import component_fields, row_names, source_field
from pca_desktop.results.section import MOST_NEEDED_ROWS, Block, Figure, Medium, Results, Section
from pca_desktop.table.kind import Kind

MOST_LISTED_UNASKED = 60


def _plot(results: Results) -> Iterator[Block]:
    if results.medium is Medium.SUMMARY:
        return
    yield tr("Each point of the figure is one row. Rows that lie close together have similar scores.")
    colour_by = results.look.colour_by
    if colour_by in results.analysis.columns:
        yield Figure("projected", tr("Scores of the rows, coloured by “{name}”", name=colour_by), 100)
    else:
        yield Figure("projected", tr("Scores of the rows"), 100)


def _table(results: Results) -> Iterator[Block]:
    analysis = results.analysis
    rows = np.flatnonzero(analysis.used)[
        : MOST_NEEDED_ROWS if results.medium is Medium.REPORT else results.most_rows
    ]
    groups = [source_field(analysis.table.column(name), None) for name in analysis.recipe.groups[:1]]
    naming = [field.take(rows) for field in (row_names(analysis), *groups)]
    fields = [*naming, *component_fields(analysis, analysis.scores_of(rows))]
    yield Sheet(tr("Scores of each row"), fields, cut_note(len(rows), analysis.used_count), needed_whole=True)


def _has_rows(results: Results) -> bool:
    return ROWS.covers(results.analysis)


def _is_worth_listing(results: Results) -> bool:
    """A few named rows, such as provinces, unless the ranking lists them anyway."""
    analysis = results.analysis
    recipe = analysis.recipe
    is_few = recipe.label is not None and analysis.used_count <= MOST_LISTED_UNASKED
    is_listed = is_asked_for(recipe) or results.medium is Medium.SUMMARY
    return is_few and recipe.kind is Kind.PLAIN and not is_listed


SECTION = Section("scores", Message("Component scores"), _plot, applies=_has_rows)
OF_EACH_ROW = Section(
    "row-scores", Message("Scores of each row"), _table, applies=_has_rows, by_default=_is_worth_listing
)
