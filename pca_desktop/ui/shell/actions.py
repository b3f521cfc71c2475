"""Every command of the window, in one table."""

from functools import partial
from typing import Protocol

from PySide6.QtCore import SignalInstance

from pca_desktop.core.language import LANGUAGES
from pca_desktop.core.messages import Message, tr
from pca_desktop.project.samples import SAMPLES
from pca_desktop.session.files import Files
from pca_desktop.ui import preferences
from pca_desktop.ui.context import ViewContext
from pca_desktop.ui.editing.editor import Editor
from pca_desktop.ui.plots.interactive import Tool
from pca_desktop.ui.shell.commands import Commands
from pca_desktop.ui.shell.docks import Docks
from pca_desktop.ui.shell.menus import Entry, Item, Key, Menu
from pca_desktop.ui.shell.table_actions import table_menu
from pca_desktop.ui.tabs.pages import TABS
from pca_desktop.ui.text import literal

TABLES = (".csv", ".xlsx", ".parquet")
DELETE_KEYS = ("Del", "Backspace")  # a MacBook has only the second


class Window(Protocol):
    """What the commands need of the main window."""

    files: Files
    commands: Commands
    context: ViewContext
    docks: Docks
    editor: Editor

    @property
    def preference_chosen(self) -> SignalInstance: ...
    def can_show(self, name: str) -> bool: ...
    def show_page(self, name: str) -> None: ...
    def show_guide(self) -> None: ...
    def show_about(self) -> None: ...
    def find_row(self) -> None: ...
    def show_style(self) -> None: ...
    def copy(self) -> None: ...
    def close(self) -> bool: ...


def command_table(window: Window) -> list[Menu]:
    files = window.files
    session = files.session
    do = window.commands
    context = window.context
    selection, history = session.selection, session.history

    def is_open() -> bool:
        return session.is_open and not files.is_opening

    def is_settled() -> bool:
        return is_open() and session.is_settled

    def has_rows() -> bool:
        return is_open() and session.document.table.matrix is None

    def has_scores() -> bool:
        return is_settled() and has_rows()

    def is_locked() -> bool:
        return is_open() and session.document.recipe.checking.locked

    def has_selection() -> bool:
        return has_rows() and selection.count > 0

    def has_any_selection() -> bool:
        return has_selection() or session.new_selection.count > 0

    def has_excluded() -> bool:
        return is_open() and bool(session.document.recipe.excluded)

    def has_new_rows() -> bool:
        return is_settled() and session.document.new_rows is not None

    def has_source() -> bool:
        return is_open() and files.source is not None

    def tool(text: str, which: Tool, key: str) -> Item:
        return Item(
            text,
            partial(context.use_tool, which),
            is_open,
            key,
            which.name.lower(),
            lambda: context.tool is which,
        )

    def preference(key: str, options: dict[str, str]) -> list[Entry]:
        return [
            Item(
                text,
                partial(window.preference_chosen.emit, key, value),
                checked=partial(_prefers, key, value),
            )
            for value, text in {preferences.SYSTEM: tr("Follow the system"), **options}.items()
        ]

    def recent() -> list[Entry]:
        return [Item(literal(path.name), partial(do.open, path)) for path in preferences.recent_files()]

    def flips() -> list[Entry]:
        names = session.analysis.components.names[:30] if is_open() and session.analysis else ()
        return [Item(literal(name), partial(session.flip, index)) for index, name in enumerate(names)]

    exports: list[Entry] = [
        Item(tr("Figure…"), do.export_figure, is_settled, "Ctrl+E"),
        Item(tr("Workbook…"), partial(do.export, [".xlsx"]), is_settled),
        Item(tr("Report…"), do.export_report, is_settled),
        Item(tr("Scores…"), partial(do.export, [".csv", ".parquet"]), has_scores),
        Item(tr("Python script…"), partial(do.export, [".py"]), is_settled),
        None,
        Item(tr("Reconstructed data…"), partial(do.export, TABLES, kind="reconstruction"), has_scores),
        Item(tr("Scores of the new rows…"), partial(do.export, TABLES, kind="new-rows"), has_new_rows),
    ]
    file: list[Entry] = [
        Item(tr("Open…"), do.choose_file, key=Key.Open, name="open"),
        Menu(tr("Recent files"), recent),
        Menu(tr("Samples"), [Item(str(sample.title), partial(do.open_sample, sample)) for sample in SAMPLES]),
        None,
        Item(tr("Import settings…"), do.show_import_settings, has_source, "Ctrl+I"),
        Item(tr("Reload from source"), files.reload, has_source, Key.Refresh),
        None,
        Item(tr("Save"), do.save, is_open, Key.Save, "save"),
        Item(tr("Save as…"), do.save_as, is_open, "Ctrl+Shift+S"),
        Menu(tr("Export"), exports, "export"),
        None,
        Item(tr("Quit"), window.close, key="Ctrl+Q", name="quit"),
    ]
    edit: list[Entry] = [
        Item(tr("Undo"), history.undo, lambda: is_open() and history.canUndo(), Key.Undo, "undo"),
        Item(tr("Redo"), history.redo, lambda: is_open() and history.canRedo(), Key.Redo, "redo"),
        None,
        Item(tr("Copy"), window.copy, is_open, Key.Copy),
        Item(tr("Paste cells"), do.paste, key=Key.Paste, name="paste"),
        None,
        Item(tr("Find a row…"), window.find_row, has_rows, Key.Find),
        Item(tr("Select all"), selection.select_all, is_open, Key.SelectAll),
        Item(tr("Invert the selection"), selection.invert, is_open, "Ctrl+Shift+I"),
        Item(tr("Clear the selection"), session.clear_selections, has_any_selection, "Esc"),
    ]
    view: list[Entry] = [
        *(
            Item(
                str(title), partial(window.show_page, name), partial(window.can_show, name), f"Ctrl+{number}"
            )
            for number, (name, (title, *_)) in enumerate(TABS.items(), 1)
        ),
        None,
        tool(tr("Lasso"), Tool.LASSO, "Ctrl+L"),
        tool(tr("Box"), Tool.BOX, "Ctrl+B"),
        tool(tr("Pan"), Tool.PAN, "Ctrl+G"),
        None,
        Item(tr("Plot style…"), window.show_style, is_open),
        None,
        *(dock.toggleViewAction() for dock in window.docks.all),
        Menu(tr("Theme"), preference("theme", {"light": tr("Light"), "dark": tr("Dark")})),
        Menu(tr("Language"), preference("language", LANGUAGES)),
    ]
    analysis: list[Entry] = [
        Item(tr("Prepare the data…"), window.editor.show_preparation, has_rows),
        None,
        Item(tr("Exclude selected"), session.exclude_selected, has_selection, DELETE_KEYS, "exclude"),
        Item(tr("Keep only selected"), session.keep_only_selected, has_selection, "Ctrl+K", "keep"),
        Item(tr("Bring back selected"), session.restore_selected, lambda: has_selection() and has_excluded()),
        Item(tr("Bring back all rows"), session.restore_all, has_excluded, "Ctrl+Shift+K", "restore"),
        None,
        Menu(tr("Flip a component"), flips),
        None,
        Item(tr("Project new rows…"), do.choose_new_rows, has_scores),
        Item(
            tr("Remove the new rows"),
            partial(session.change, Message("remove the new rows"), new_rows=None),
            has_new_rows,
        ),
        Item(tr("Lock the model"), lambda: session.lock(not is_locked()), is_open, checked=is_locked),
    ]
    about: list[Entry] = [
        Item(tr("Guide"), window.show_guide, key=Key.HelpContents),
        Item(tr("About PCA Desktop"), window.show_about, name="about"),
    ]
    return [
        Menu(tr("&File"), file),
        Menu(tr("&Edit"), edit),
        Menu(tr("&View"), view),
        Menu(tr("&Table"), table_menu(window.editor, is_open)),
        Menu(tr("&Analysis"), analysis),
        Menu(tr("&Help"), about),
    ]


def _prefers(key: str, value: str) -> bool:
    return preferences.choice(key) == value
