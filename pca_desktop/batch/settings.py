"""From the options given to the document that they describe."""

from dataclasses import replace

from pca_desktop.batch import analysis_options, figure_options, group_options, table_options
from pca_desktop.batch.parser import Options
from pca_desktop.core.messages import Message
from pca_desktop.document import Document
from pca_desktop.project.opening import opens_as_project
from pca_desktop.table.row_set import RowSet
lazy from pca_desktop.project.new_rows import read_new_rows


def opened(options: Options) -> tuple[Document, RowSet, list[Message]]:
    """The document, its selection, and what a reload changed."""
    document, selection, changes = table_options.opened(options)
    if "new_rows" in options:
        document = replace(document, new_rows=read_new_rows(options["new_rows"], document.table))
    is_saved = opens_as_project(options["file"])
    recipe = analysis_options.recipe_from(document.table, document.recipe, options, is_saved)
    recipe = group_options.recipe_from(document.table, recipe, options)
    return (
        replace(document, recipe=recipe, look=figure_options.look(document, recipe, options)),
        selection,
        changes,
    )
