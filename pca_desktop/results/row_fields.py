"""Columns that have a cell for each source row."""

from dataclasses import replace

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import tr
from pca_desktop.model.analysis import Analysis
from pca_desktop.results.fields import Field, free_name, style_of
from pca_desktop.table.table import Categories, Column, Table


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


def component_fields(analysis: Analysis, lines: Floats, style: str = "") -> list[Field]:
    style = style or style_of(lines)
    return [
        Field(name, line, style=style) for name, line in zip(analysis.components.names, lines, strict=True)
    ]


def row_numbers(analysis: Analysis) -> Field:
    return Field(tr("Row"), np.arange(1.0, analysis.table.row_count + 1), style=".0f")


def row_names(analysis: Analysis) -> Field:
    """The label column, or else the rows' numbers."""
    label = analysis.table.by_name.get(analysis.recipe.label or "")
    return source_field(label, None) if label else row_numbers(analysis)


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
