"""Tables with one line for each source row, in the source's order."""

import numpy as np

from pca_desktop.core.blocks import each_block
from pca_desktop.core.messages import UserError, tr
from pca_desktop.diagnostics.outliers import distances
from pca_desktop.diagnostics.scope import ROWS
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.data import Data
from pca_desktop.results.fields import Field, Sheet, style_for
from pca_desktop.results.registry import applying
from pca_desktop.results.row_fields import beside_source, component_fields, row_remarks
from pca_desktop.results.section import Results
from pca_desktop.table.table import Table


def scored_rows(results: Results) -> list[Field]:
    """The source columns, and then the results."""
    return beside_source(results.analysis.table, results.analysis, result_fields(results))


def scores_sheet(results: Results) -> Sheet:
    """For reading: the results come right after the label and the groups, however many features follow."""
    analysis = results.analysis
    columns = analysis.table.columns
    fields = beside_source(analysis.table, analysis, [*result_fields(results), row_remarks(analysis)])
    source = {column.name: field for column, field in zip(columns, fields, strict=False)}
    naming = (analysis.recipe.label, *analysis.recipe.groups)
    first = [source.pop(name) for name in naming if name in source]
    return Sheet(tr("Scores"), [*first, *fields[len(columns) :], *source.values()])


def scored_new_rows(results: Results) -> list[Field]:
    table, fields = new_rows_with_results(results)
    return beside_source(table, results.analysis, fields)


def new_rows_with_results(results: Results) -> tuple[Table, list[Field]]:
    analysis, table = results.analysis, results.new_rows
    if table is None:
        raise UserError("There are no new rows to export: project a second file first.")
    fields = _scores_and_distances(analysis, analysis.new_rows(table))
    for section in applying(results):
        fields += section.new_row_fields(results) if section.new_row_fields else ()
    return table, fields


def result_fields(results: Results) -> list[Field]:
    """The scores, T², Q, and what the sections add."""
    _require_rows(results.analysis)
    fields = _scores_and_distances(results.analysis)
    for section in applying(results):
        fields += section.row_fields(results) if section.row_fields else ()
    return fields


def reconstructed_rows(analysis: Analysis) -> list[Field]:
    """The source table, with each numeric feature as the kept components rebuild it, in its own units."""
    _require_rows(analysis)
    if not analysis.prepared.chain.is_invertible:
        raise UserError("A derivative cannot be undone, so these data cannot be rebuilt in their own units.")
    values = np.empty((len(analysis.features), analysis.table.row_count))

    def rebuild(rows: slice) -> None:
        values[:, rows] = analysis.prepared.to_source_units(analysis.reconstruction(rows), rows)

    each_block(rebuild, analysis.table.row_count, len(values))
    rebuilt = {name: Field(name, line) for name, line in zip(analysis.encoding.numeric, values, strict=False)}
    return [rebuilt.get(field.name, field) for field in beside_source(analysis.table, analysis, [])]


def _require_rows(analysis: Analysis) -> None:
    if not ROWS.covers(analysis):
        raise UserError(
            "A correlation or covariance matrix has no rows to write: export the workbook or the report."
        )


def _scores_and_distances(analysis: Analysis, data: Data | None = None) -> list[Field]:
    far, shown = distances(analysis, data), analysis.components
    scores = component_fields(analysis, analysis.scores(data=data), style_for(shown.score_deviations[0]))
    left_over = analysis.spectrum.total * max(round(1 - shown.explained, 12), 0)
    return [*scores, Field("T2", far.t2, style=".3f"), Field("Q", far.q, style=style_for(left_over))]
