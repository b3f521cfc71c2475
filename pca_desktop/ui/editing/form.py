"""What the small windows that edit the table share."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import (
    QDialog,
    QFormLayout,
    QHeaderView,
    QLayout,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)
from shiboken6 import isValid

from pca_desktop.core.messages import Message, UserError, tr
from pca_desktop.project.editing import with_edit
from pca_desktop.session.session import Edit
from pca_desktop.table.edit import TableEdit
from pca_desktop.ui.banner import Banner
from pca_desktop.ui.editing.editor import Editor
from pca_desktop.ui.widgets import STRETCH, Choice, button, column, row


class Form(QDialog):
    """It closes when the table changes. After a refusal it stays open, with what was typed."""

    def __init__(self, editor: Editor, title: str) -> None:
        super().__init__(editor.window)
        self.editor = editor
        self.session = editor.session
        self.table = editor.session.document.table
        self.problem = Banner(closable=False)
        self.apply = button(tr("Apply"), self._submit, "primary")
        self.apply.setDefault(True)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(380)
        self.session.table_changed.connect(self.close)
        self.session.lock_refused.connect(self.close)

    def edit(self) -> tuple[Message, Edit]:
        """The title of the undo step and the change, or a UserError."""
        raise NotImplementedError

    def lay_out(self, *body: QWidget | QLayout) -> None:
        buttons = row(STRETCH, button(tr("Cancel"), self.reject), self.apply)
        self.setLayout(column(*body, self.problem, buttons, margin=12, spacing=8))

    def choice(self, name: str, columns: Sequence[str], current: str | None) -> Choice:
        """Of these columns, by their short names."""
        choice = Choice(name, width=24)
        choice.offer(
            columns, list(map(self.table.short_name, columns)) if self.table.short_names else columns
        )
        choice.show_value(current)
        return choice

    def load(self, work: Callable[[], Any], show: Callable[[Any], object]) -> None:
        """Nothing can be applied until the worker has what the form is to show."""

        def done(result: object) -> None:
            self.apply.setEnabled(True)
            show(result)

        self.apply.setEnabled(False)
        self.problem.hide()
        self.session.jobs.submit(self, "load", Message("Reading…"), work, done, self._show_problem)

    def _submit(self) -> None:
        self.apply.setFocus()  # a cell that is still being typed counts too
        try:
            title, change = self.edit()
        except UserError as refusal:
            self._show_problem(refusal.message)
            return
        self.apply.setEnabled(False)
        self.session.edit(title, change, self._on_refused)

    def _on_refused(self, problem: Message) -> None:
        if isValid(self):
            self.apply.setEnabled(True)
            self._show_problem(problem)

    def _show_problem(self, problem: Message) -> None:
        self.problem.say(str(problem))


def adding(edit: TableEdit) -> Edit:
    return partial(with_edit, edit=edit)


def labelled(*controls: QWidget) -> QFormLayout:
    """Each beside its accessible name."""
    form = QFormLayout()
    form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for control in controls:
        form.addRow(control.accessibleName(), control)
    return form


def typed_number(text: str) -> float | None:
    """None if nothing was typed."""
    if not text.strip():
        return None
    try:
        number = float(text.replace("−", "-").replace(QLocale.system().decimalPoint(), "."))
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise UserError("“{text}” is not a number.", text=text)
    return number


class LevelTable(QTableWidget):
    """A column's values, one to a row. Only the last cell of a row can be typed in."""

    def __init__(self, *headings: str) -> None:
        super().__init__(0, len(headings))
        self.setHorizontalHeaderLabels(headings)
        self.setAccessibleName(headings[0])
        self.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.setEditTriggers(self.editTriggers() | QTableWidget.EditTrigger.SelectedClicked)
        self.setWordWrap(False)
        self.setMinimumSize(420, 250)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 12)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().setHighlightSections(False)

    def fill(self, rows: Sequence[Sequence[str]]) -> None:
        self.clearSelection()
        self.setRowCount(len(rows))
        for at, texts in enumerate(rows):
            for place, text in enumerate(texts):
                item = QTableWidgetItem(text)
                if place < len(texts) - 1:
                    item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsEditable)
                self.setItem(at, place, item)

    def texts(self, place: int) -> list[str]:
        return [item.text() if (item := self.item(at, place)) else "" for at in range(self.rowCount())]

    def put(self, at: int, place: int, text: str) -> None:
        if item := self.item(at, place):
            item.setText(text)

    def highlighted(self) -> list[int]:
        return sorted(index.row() for index in self.selectionModel().selectedRows())
