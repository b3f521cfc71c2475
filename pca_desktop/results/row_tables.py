"""Tables with one line for each source row, in the source's order."""

from dataclasses import replace

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.blocks import each_block
from pca_desktop.core.messages import UserError, tr
from pca_desktop.diagnostics.outliers import distances
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.data import Data
from pca_desktop.results.fields import Field, free_name
from pca_desktop.table.table import Categories, Column, Table

ORDINARY_SIZES = 0.1, 1e6


def source_field(column: Column, analysis: Analysis | None) -> Field:
    """As the table shows it, except that a feature's labelled codes are the numbers that were analysed."""
    texts = column.texts
    if texts and column.numbers is not None and analysis and column.name in analysis.recipe.feature_set:
        texts = Categories(np.where(np.isnan(column.numbers), texts.codes, -1), texts.levels)
    return Field(column.name, column.numbers, texts)


def beside_source(table: Table, analysis: Analysis | None, results: list[Field]) -> list[Field]:
    """The results keep their usual names; a source column of the same name gives way."""
    wanted = {field.name for field in results}
    taken = wanted | table.by_name.keys()
    source = (source_field(column, analysis) for column in table.columns)
    return [replace(f, name=free_name(f.name, taken)) if f.name in wanted else f for f in source] + results


def style_for(size: float) -> str:
    """Three decimals, unless that would show a value of this size badly."""
    return ".3f" if size == 0 or ORDINARY_SIZES[0] <= size < ORDINARY_SIZES[1] else ".4g"


def component_fields(analysis: Analysis, lines: Floats, style: str = "") -> list[Field]:
    style = style or style_for(np.abs(lines).max())
    return [
        Field(name, line, style=style) for name, line in zip(analysis.components.names, lines, strict=True)
    ]


def result_fields(analysis: Analysis, data: Data | None = None) -> list[Field]:
    far, shown = distances(analysis, data), analysis.components
    scores = component_fields(analysis, analysis.scores(data=data), style_for(shown.score_deviations[0]))
    left_over = analysis.spectrum.total * max(round(1 - shown.explained, 12), 0)
    return [*scores, Field("T2", far.t2, style=".3f"), Field("Q", far.q, style=style_for(left_over))]


def scored_rows(analysis: Analysis) -> list[Field]:
    return beside_source(analysis.table, analysis, result_fields(analysis))


def scored_new_rows(analysis: Analysis, table: Table) -> list[Field]:
    return beside_source(table, analysis, result_fields(analysis, analysis.new_rows(table)))


def row_remarks(analysis: Analysis) -> Field:
    """Why a row has no scores, or that they rest on filled cells."""
    prepared = analysis.prepared
    cases = {
        tr("Excluded"): prepared.excluded,
        tr("Flat or empty"): prepared.untransformable,
        tr("No weight"): ~prepared.cells.data.used,
        tr("Missing values"): ~analysis.used,
        tr("Missing values were filled"): prepared.filled is not None and prepared.filled.any(axis=0),
    }
    codes = np.select(list(cases.values()), range(len(cases)), -1)
    return Field(tr("Note"), texts=Categories(codes, np.array(list(cases), object)))


def reconstructed_rows(analysis: Analysis) -> list[Field]:
    """The source table, with each feature as the kept components rebuild it, in its own units."""
    if not analysis.prepared.chain.is_invertible:
        raise UserError("A derivative cannot be undone, so these data cannot be rebuilt in their own units.")
    values = np.empty((len(analysis.features), analysis.table.row_count))

    def rebuild(rows: slice) -> None:
        values[:, rows] = analysis.prepared.to_source_units(analysis.reconstruction(rows), rows)

    each_block(rebuild, analysis.table.row_count, len(values))
    rebuilt = {name: Field(name, line) for name, line in zip(analysis.features, values, strict=True)}
    return [rebuilt.get(field.name, field) for field in beside_source(analysis.table, analysis, [])]
