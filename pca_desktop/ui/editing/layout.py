"""The forms for how a table is put together: its sample sheet, its sample size, and spreading it."""

from dataclasses import replace
from functools import partial

from pca_desktop.core.messages import Message, UserError, tr
from pca_desktop.document import Document
from pca_desktop.project.editing import Changed, with_layout, with_replaced_edit
from pca_desktop.reading import other_sheets
from pca_desktop.session.session import Edit
from pca_desktop.table.shape.matrix import ReadAsMatrix
from pca_desktop.table.shape.spread_keys import spread_for
from pca_desktop.table.table import Role
from pca_desktop.ui.editing.editor import ADD_SHEET, Editor, with_sheet_file
from pca_desktop.ui.editing.form import Form, labelled
from pca_desktop.ui.widgets import Choice, label, spin_box

MOST_OBSERVATIONS = 10**9


class SampleSizeForm(Form):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor, tr("Sample size"))
        self._matrix = next(edit for edit in self.table.edits if isinstance(edit, ReadAsMatrix))
        self.count = spin_box(0, MOST_OBSERVATIONS)
        self.count.setAccessibleName(tr("Sample size"))
        self.count.setSpecialValueText(tr("Not known"))
        self.count.setValue(self._matrix.observations or 0)
        self.count.selectAll()
        why = tr("The tests and parallel analysis need the number of rows behind the matrix.")
        self.lay_out(label(why, "muted", wrap=True), labelled(self.count))

    def edit(self) -> tuple[Message, Edit]:
        self.count.interpretText()
        new = replace(self._matrix, observations=self.count.value() or None)
        return Message("give the sample size"), partial(with_replaced_edit, old=self._matrix, new=new)


class SheetForm(Form):
    """For a sample sheet in the table's own workbook."""

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor, tr("Add a sample sheet"))
        origin = self.table.origin
        assert origin.path and origin.decided.sheet is not None
        self._path = origin.path
        self.sheet = Choice(tr("Sheet"), width=24)
        hint = tr("Its columns are joined to the rows by their names, in whatever order it has them.")
        self.lay_out(label(hint, "muted", wrap=True), labelled(self.sheet))
        self.load(partial(other_sheets, origin.path, origin.decided.sheet), self._show)

    def edit(self) -> tuple[Message, Edit]:
        if self.sheet.value is None:
            raise UserError("This workbook has no other sheet.")
        return ADD_SHEET, partial(with_sheet_file, path=self._path, sheet=self.sheet.value)

    def _show(self, sheets: list[str]) -> None:
        self.sheet.offer(sheets, sheets)


class SpreadForm(Form):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor, tr("Spread a long table"))
        columns = self.table.source.columns
        groups = [column.name for column in columns if column.default_role is Role.GROUP]
        features = [column.name for column in columns if column.default_role is Role.FEATURE]
        self.names = self.choice(
            tr("Names of the measures"), [column.name for column in columns], next(reversed(groups), None)
        )
        self.values = self.choice(
            tr("Their values"), list(self.table.source.slot_by_name), next(reversed(features), None)
        )
        hint = tr("For a table with one measurement in each row. Each measure gets a column of its own.")
        self.lay_out(label(hint, "muted", wrap=True), labelled(self.names, self.values))

    def edit(self) -> tuple[Message, Edit]:
        if self.values.value in (None, self.names.value):
            raise UserError("Choose one column for the names, and another, of numbers, for the values.")
        return Message("spread the table"), partial(_spread, names=self.names.value, values=self.values.value)


def _spread(document: Document, names: str, values: str) -> Changed:
    spread = spread_for(document.table.source, names, [values])
    if spread is None:
        raise UserError(
            "Spread by “{name}”, the table would be tiny or mostly empty. Choose another column.", name=names
        )
    return with_layout(document, spread)
