"""The one door through which the window and pca-batch open a project or a table."""

import os
from dataclasses import replace
from pathlib import Path

from pca_desktop.model.document import Document, Look
from pca_desktop.model.recipe import Recipe, RowSet
from pca_desktop.model.table import ImportChoices
from pca_desktop.reading import Source, likeliest_group, read_table
from pca_desktop.writing import project

AUTOMATIC = ImportChoices()


def opens_as_project(source: Source) -> bool:
    """A file that is only named like a project counts too, so that its refusal says what it is not."""
    return isinstance(source, Path) and (
        source.suffix.lower() == project.SUFFIX or project.is_project(source)
    )


def open_document(source: Source, choices: ImportChoices = AUTOMATIC) -> tuple[Document, RowSet]:
    """The document and its selection. A project holds its table as read, so `choices` do not apply to it."""
    if isinstance(source, Path) and opens_as_project(source):
        document, selection = project.load_project(source)
        return _with_moved_source(document, source.absolute().parent), selection
    table = read_table(source, choices)
    return Document(table, Recipe.default_for(table), Look(colour_by=likeliest_group(table))), RowSet()


def _with_moved_source(document: Document, folder: Path) -> Document:
    """A project that travelled with its source file finds it alongside, to reload it and to protect it."""
    origin = document.table.origin
    if origin.path is None:
        return document
    beside = folder / Path(origin.name).name
    # Merely looking for a file on a server that the project names would sign the user in there.
    on_another_server = origin.path.drive.startswith("\\\\") and origin.path.drive != folder.drive
    # Unlike Path's, these checks do not raise for another computer's folders.
    moved = os.path.isfile(beside) and not on_another_server and not os.path.isfile(origin.path)  # noqa: PTH113
    if not (moved or on_another_server):
        return document
    return replace(document, table=replace(document.table, origin=replace(origin, path=beside)))
