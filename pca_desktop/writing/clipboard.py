"""Tab-separated text, which a spreadsheet pastes as cells. `decimal` is the mark that it expects."""

import math
from collections.abc import Iterable, Sequence

from pca_desktop.core.arrays import Ints
from pca_desktop.model.analysis import Analysis
from pca_desktop.results.row_fields import beside_source, component_fields
from pca_desktop.table.table import Table
from pca_desktop.writing.delimited import LINE_END, lines_of, text_cell

FEW_CELLS = 10_000  # for so few, plain Python is done before Arrow has loaded


def cells_as_text(rows: Iterable[Sequence[str | float | None]], decimal: str = ".") -> str:
    def cell(value: str | float | None) -> str:
        if isinstance(value, str):
            return text_cell(value, "\t")
        return f"{value:.15g}".replace(".", decimal) if value is not None and math.isfinite(value) else ""

    return "".join("\t".join(map(cell, row)) + LINE_END for row in rows)


def rows_as_text(analysis: Analysis | None, table: Table, rows: Ints, decimal: str = ".") -> str:
    """A header, then these source rows in this order, with their scores."""
    if analysis and analysis.table is not table:
        analysis = None  # its scores belong to other rows
    scores = component_fields(analysis, analysis.scores_of(rows), ".15g") if analysis else []
    fields = beside_source(table, analysis, scores)
    fields[: len(table.columns)] = [field.take(rows) for field in fields[: len(table.columns)]]
    if len(rows) * len(fields) <= FEW_CELLS:
        cells = zip(*(field.cells() for field in fields), strict=True)
        return cells_as_text([[field.name for field in fields], *cells], decimal)
    text = ""
    for lines in lines_of(fields, "\t", decimal):
        text += str(lines, "utf-8")  # grows in place; one long `join` would stall the window
    return text
