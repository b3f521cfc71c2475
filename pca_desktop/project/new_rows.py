"""Read the rows that are to be projected into a model."""

from dataclasses import replace
from pathlib import Path

from pca_desktop.project import archive
from pca_desktop.project.opening import opens_as_project
from pca_desktop.reading import read_any_table
from pca_desktop.table.meaning import without_false_rows
from pca_desktop.table.shape.new_rows import shaped_like, shared_count
from pca_desktop.table.table import ImportChoices, Table


def read_new_rows(path: Path, model: Table) -> Table:
    """Read like the model's table. One row, or one sample's column, is enough."""
    if opens_as_project(path):
        return shaped_like(model, archive.load_project(path)[0].table)
    source = read_any_table(path, ImportChoices())
    table = shaped_like(model, without_false_rows(source))
    if shared_count(model, table) or source.origin.decided.header_row:
        return table
    # Above a single row, nothing tells a header of wavelengths from data.
    return shaped_like(model, read_any_table(path, replace(source.origin.asked, header_row=1)))
