"""The one door through which the window and pca-batch open a project or a table."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from pca_desktop.core.messages import UserError
from pca_desktop.document import Document
from pca_desktop.look import Look
from pca_desktop.model.analysis import analyse
from pca_desktop.model.defaults import default_recipe
from pca_desktop.project import archive as project
from pca_desktop.project.sample_sheets import workbook_joins
from pca_desktop.reading import Source, read_table
from pca_desktop.table.roles import likeliest_group
from pca_desktop.table.row_set import RowSet
from pca_desktop.table.table import ImportChoices, Table
from pca_desktop.table.understanding import decide_layout, understood

AUTOMATIC = ImportChoices()
HANDED_OVER = (
    "--handed-over"  # before a temporary project, which the window opens as unsaved work and deletes
)


def opens_as_project(source: Source) -> bool:
    """A file that is only named like a project counts too, so that its refusal says what it is not."""
    return isinstance(source, Path) and (
        source.suffix.lower() == project.SUFFIX or project.is_project(source)
    )


def open_document(source: Source, choices: ImportChoices = AUTOMATIC) -> tuple[Document, RowSet]:
    """The document and its selection. A project holds its table as read, so `choices` do not apply to it."""
    if isinstance(source, Path) and opens_as_project(source):
        document, selection = project.load_project(source)
        return _with_directions(document), selection
    layout = partial(decide_layout, transpose=choices.transpose)
    table = understood(read_table(source, choices), layout, workbook_joins)
    return default_document(table), RowSet()


def default_document(table: Table) -> Document:
    return Document(table, default_recipe(table), Look(colour_by=likeliest_group(table)))


def _with_directions(document: Document) -> Document:
    """A name or flip that was saved by position alone gets its direction, before anything can change."""
    recipe = document.recipe
    if recipe.identities.lack_directions:
        with suppress(UserError):  # the settings give no analysis, which the user is about to be told
            recipe = replace(recipe, identities=analyse(document.table, recipe).tie(recipe.identities))
    return replace(document, recipe=recipe)
