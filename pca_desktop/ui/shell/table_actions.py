"""The Table menu."""

from collections.abc import Callable
from functools import partial

from pca_desktop.core.messages import tr
from pca_desktop.table.understanding import is_turned
from pca_desktop.ui.editing.editor import Editor
from pca_desktop.ui.shell.menus import Entry, Item, Test

SEARCHED = 2000  # columns, at every refresh of the menus


def table_menu(editor: Editor, is_open: Callable[[], bool]) -> list[Entry]:
    session = editor.session

    def has_rows() -> bool:
        return is_open() and session.document.table.matrix is None

    def has_selection() -> bool:
        return has_rows() and session.selection.count > 0

    def has_groups() -> bool:
        has_categories = session.analysis and session.analysis.encoding.categorical
        return has_rows() and bool(session.document.recipe.groups or has_categories)

    def has_words() -> bool:
        return has_rows() and any(column.texts for column in session.document.table.columns[:SEARCHED])

    def is_in_workbook() -> bool:
        origin = session.document.table.origin if has_rows() else None
        return bool(origin and origin.path and origin.decided.sheet is not None)

    def form(text: str, form_name: str, enabled: Test, key: str = "", name: str = "") -> Item:
        return Item(text, partial(editor.show_form, form_name), enabled, key, name)

    return [
        form(tr("How the table was read…"), "decisions", is_open, "Ctrl+T"),
        Item(
            tr("Samples are in columns"),
            editor.turn,
            is_open,
            checked=lambda: is_open() and is_turned(session.document.table),
        ),
        form(tr("Spread a long table…"), "spread", has_rows),
        None,
        Item(tr("Add a sample sheet…"), editor.sheet_requested.emit, has_rows),
        form(tr("Add a sample sheet from this workbook…"), "sheet", is_in_workbook),
        form(tr("Name as a group…"), "name-group", has_selection, "Ctrl+Shift+G", "group"),
        form(tr("Rename or merge groups…"), "rename-groups", has_groups),
        None,
        form(tr("Rename a column…"), "rename-column", is_open),
        form(tr("Score words…"), "score", has_words),
        form(tr("Filter rows…"), "filter", has_rows, "Ctrl+Shift+L"),
    ]
