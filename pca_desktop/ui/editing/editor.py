"""The commands that edit the table. Each form is imported when it is first wanted."""

from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QDialog, QWidget

from pca_desktop.core.messages import Message, UserError, tr
from pca_desktop.document import Document
from pca_desktop.model.defaults import as_kind
from pca_desktop.project import editing
from pca_desktop.project.sample_sheets import sample_sheet_join
from pca_desktop.session import roles
from pca_desktop.session.dropping import as_sample_sheet
from pca_desktop.session.files import Files
from pca_desktop.table.edit import Question, TableEdit
from pca_desktop.table.kind import Kind
from pca_desktop.table.shape.sample_columns import turn_for
from pca_desktop.table.shape.sample_sheet import JoinSampleSheet
from pca_desktop.table.understanding import decisions, is_turned
lazy from pca_desktop.ui.preparation.dialog import open_preparation

ADD_SHEET = Message("add a sample sheet")
# name: module in this package, and a dialog class that takes the Editor
FORMS = {
    "decisions": ("panel", "DecisionPanel"),
    "filter": ("filtering", "FilterForm"),
    "name-group": ("naming", "NameGroupForm"),
    "rename-column": ("naming", "RenameColumnForm"),
    "rename-groups": ("naming", "RenameGroupsForm"),
    "sample-size": ("layout", "SampleSizeForm"),
    "score": ("scoring", "ScoreForm"),
    "sheet": ("layout", "SheetForm"),
    "spread": ("layout", "SpreadForm"),
}


class Editor(QObject):
    import_requested = Signal()
    sheet_requested = Signal()
    open_requested = Signal(object)  # a dropped Path that is no sample sheet

    def __init__(self, window: QWidget, files: Files) -> None:
        super().__init__(window)
        self.window = window
        self.files = files
        self.session = files.session

    def show_form(self, name: str, *arguments: object) -> None:
        """One of each kind at a time."""
        module, kind = FORMS[name]
        form: type[QDialog] = getattr(import_module(f"{__package__}.{module}"), kind)
        for earlier in self.window.findChildren(form):
            earlier.close()
        form(self, *arguments).show()  # type: ignore[arg-type]

    def remove(self, edit: TableEdit) -> None:
        title = Message("take back “{edit}”", edit=edit.label())
        if edit.reshapes:
            self.session.edit(title, partial(editing.with_layout, layout=None))
        else:
            self.session.edit(title, partial(editing.without_edit, edit=edit))

    def answer(self, question: Question, is_yes: bool) -> None:
        change = partial(editing.answered, question=question, is_yes=is_yes)
        self.session.edit(Message("answer a question"), change)

    def turn(self) -> None:
        """Or turn it back."""

        def change(document: Document) -> editing.Changed:
            table = document.table
            return editing.with_layout(document, None if is_turned(table) else turn_for(table.source))

        self.session.edit(Message("turn the table"), change)

    def toggle_hidden(self) -> None:
        """Read the workbook again, with or without its hidden rows and columns."""
        asked = self.session.document.table.origin.asked
        if self.files.source is None:
            raise UserError("This table was pasted, so there is no file to read again.")
        self.files.reload(replace(asked, include_hidden=not asked.include_hidden))

    def tick(self, names: list[str], ticked: bool = True) -> None:
        recipe = roles.with_ticks(self.session.document, names, ticked)
        self.session.change(Message("change the features"), recipe=recipe)

    def weigh(self, name: str | None) -> None:
        recipe = roles.with_weight(self.session.document, name)
        self.session.change(Message("change the row weights"), recipe=recipe)

    def show_preparation(self) -> None:
        open_preparation(self.session, self.window)

    def treat_as_plain(self) -> None:
        def change(document: Document) -> editing.Changed:
            return replace(document, recipe=as_kind(document.table, document.recipe, Kind.PLAIN)), []

        self.session.edit(Message("treat as plain measurements"), change)

    def add_sample_sheet(self, path: Path) -> None:
        self.session.edit(ADD_SHEET, partial(with_sheet_file, path=path))

    def drop(self, path: Path) -> None:
        """Join it if it is a sample sheet, and otherwise have it opened."""
        table = self.session.document.table

        def done(join: JoinSampleSheet | None) -> None:
            if join is None or self.session.document.table.source is not table.source:
                self.open_requested.emit(path)
                return
            other_way = {tr("Open it as a table instead"): partial(self._open_instead, join, path)}
            self.session.edit(ADD_SHEET, partial(_joined, join=join), offers=other_way)

        work = partial(as_sample_sheet, table, path)
        self.session.jobs.submit(self, "drop", Message("Reading…"), work, done, subject=path)

    def _open_instead(self, join: JoinSampleSheet, path: Path) -> None:
        if self.session.document.table.edits[-1:] == (join,):
            self.session.history.undo()
        self.open_requested.emit(path)


def with_sheet_file(document: Document, path: Path, sheet: str | None = None) -> editing.Changed:
    return _joined(document, sample_sheet_join(document.table, path, sheet))


def _joined(document: Document, join: JoinSampleSheet) -> editing.Changed:
    """The report names what did not match."""
    joined, changes = editing.with_sample_sheet(document, join)
    notes = next(each.notes for each in decisions(joined.table) if each.edit == join)
    return joined, [Message("The sample sheet was added ({notes}).", notes=notes), *changes]
