"""The import panel: the raw grid with the chosen region shaded, and the choices that overrule the reader."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QCheckBox, QDialog, QFormLayout, QWidget

from pca_desktop.core.messages import Message, tr
from pca_desktop.plotting.theme import with_alpha
from pca_desktop.reading import ENCODINGS, SEPARATORS, Preview, Source, preview
from pca_desktop.session.jobs import Jobs
from pca_desktop.table.table import ImportChoices
from pca_desktop.ui import theme
from pca_desktop.ui.banner import Banner
from pca_desktop.ui.tables.cell_model import Cell, CellModel
from pca_desktop.ui.tables.cell_view import CellView
from pca_desktop.ui.widgets import STRETCH, Choice, button, column, label, row, spin_box

MARKS = {
    ",": Message("comma"),
    ".": Message("point"),
    ";": Message("semicolon"),
    "\t": Message("tab"),
    " ": Message("space"),
}


class PreviewModel(CellModel):
    preview: Preview

    def show(self, shown: Preview) -> None:
        self.preview = shown
        self.reshape(len(shown.cells), len(shown.cells[0]) if shown.cells else 0)

    def heading(self, column: int) -> Cell:
        return Cell(str(column + 1))

    def row_heading(self, row: int) -> str:
        return str(self.preview.row_numbers[row])

    def cell(self, row: int, column: int) -> Cell:
        shown, colours = self.preview, theme.current()
        text, number, used = shown.cells[row][column], shown.row_numbers[row], column in shown.used_columns
        if used and number in shown.header_rows:
            return Cell(text, fill=with_alpha(colours.accent, 0.38))
        return (
            Cell(text, fill=QColor(colours.tint))
            if used and number in shown.data_rows
            else Cell(text, ink=colours.muted)
        )


class ImportPanel(QDialog):
    def __init__(
        self,
        parent: QWidget,
        jobs: Jobs,
        source: Source,
        choices: ImportChoices,
        apply: Callable[[ImportChoices], object],
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Import settings"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._jobs, self._source, self.choices, self._apply = jobs, source, choices, apply
        self.model, self.problem = PreviewModel(), Banner(closable=False)
        self.grid = CellView(self.model, tr("The file's cells"), jobs)
        self.grid.verticalHeader().show()
        self.grid.setShowGrid(True)

        self.lists = {
            "sheet": Choice(tr("Sheet")),
            "encoding": Choice(tr("Encoding")),
            "separator": Choice(tr("Separator")),
            "decimal": Choice(tr("Decimal mark")),
        }
        self.header_row = spin_box(0, 10**9)
        self.header_row.setSpecialValueText(tr("No header"))
        self.last_row = spin_box(1, 10**9)
        self.header_row.setAccessibleName(tr("Header row"))
        self.last_row.setAccessibleName(tr("Last row"))
        self.hidden = QCheckBox(tr("Include hidden rows and columns"))
        self.hidden.hide()
        form = QFormLayout()
        for control in (*self.lists.values(), self.header_row, self.last_row):
            control.setMinimumWidth(150)
            form.addRow(control.accessibleName(), control)
        form.addRow(self.hidden)
        for field, choice in self.lists.items():
            choice.chosen.connect(partial(self._choose, field))
        self.header_row.valueChanged.connect(partial(self._choose, "header_row"))
        self.last_row.valueChanged.connect(partial(self._choose, "last_row"))
        self.hidden.toggled.connect(partial(self._choose, "include_hidden"))

        self.apply = button(tr("Apply"), self._accept, "primary")
        reset = button(tr("Decide for me"), partial(self._preview, ImportChoices()))
        body = row(column(form, reset, STRETCH), self.grid, spacing=12)
        body.setStretch(1, 1)
        key = label(tr("The darker cells are the header, and the lighter ones the data."), "muted")
        self.setLayout(
            column(
                self.problem,
                body,
                row(key, STRETCH, button(tr("Cancel"), self.reject), self.apply),
                margin=12,
            )
        )
        self.resize(940, 540)
        self._preview(choices)

    def _choose(self, field: str, value: object) -> None:
        # Row numbers belong to the sheet that they were chosen for.
        choices = ImportChoices() if field == "sheet" else self.choices
        self._preview(replace(choices, **{field: value}))  # type: ignore[arg-type]

    def _preview(self, choices: ImportChoices) -> None:
        self.choices = choices
        work = partial(preview, self._source, choices)
        self._jobs.submit(self, "preview", Message("Reading…"), work, self._show, self._show_problem)

    def _show_problem(self, problem: Message) -> None:
        self.problem.say(str(problem))

    def _show(self, shown: Preview) -> None:
        self.problem.hide()
        self.model.show(shown)
        self.grid.fit_columns()
        decided = shown.decided
        offered = {
            "sheet": shown.sheets,
            "encoding": ENCODINGS,
            "separator": SEPARATORS,
            "decimal": (".", ","),
        }
        for field, choice in self.lists.items():
            value = getattr(decided, field)
            values = list(dict.fromkeys([*offered[field], value])) if value is not None else []
            choice.offer(
                values, [each if field == "sheet" else str(MARKS.get(each, each)) for each in values]
            )
            choice.show_value(value)
            choice.setEnabled(bool(values))
        for box, number in ((self.header_row, decided.header_row), (self.last_row, decided.last_row)):
            with QSignalBlocker(box):
                box.setValue(number or 0)
        self.hidden.setVisible(bool(shown.sheets))
        with QSignalBlocker(self.hidden):
            self.hidden.setChecked(self.choices.include_hidden)

    def _accept(self) -> None:
        self.accept()
        self._apply(self.choices)
