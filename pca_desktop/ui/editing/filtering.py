"""Keep only the rows that have certain values in a column."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from PySide6.QtWidgets import QHeaderView, QLineEdit

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.messages import Message, UserError, tr
from pca_desktop.session.session import Edit
from pca_desktop.table.shape.row_filter import FilterRows
from pca_desktop.table.table import Column
from pca_desktop.ui import theme
from pca_desktop.ui.editing.editor import Editor
from pca_desktop.ui.editing.form import Form, adding, labelled, typed_number
from pca_desktop.ui.tables.cell_model import Cell, CellModel
from pca_desktop.ui.tables.cell_view import CellView
from pca_desktop.ui.widgets import STRETCH, column, holder, label, row, text_field, tool_button

MOST_LISTED = 50_000
FEW_NUMBERS, FEW_WHOLE_NUMBERS = 12, 60  # more different ones are filtered by a range
SAMPLED_ROWS = 5000


@dataclass(frozen=True)
class Values:
    texts: list[str]  # "" stands for the empty cells
    counts: Ints


class ValuesModel(CellModel):
    tick_column = 0

    def __init__(self) -> None:
        super().__init__()
        self.show(Values([], np.zeros(0, np.intp)))

    def show(self, values: Values) -> None:
        self.values = values
        self.kept = np.ones(len(values.texts), bool)
        self.search("")

    def search(self, text: str) -> None:
        text = text.strip().casefold()
        self.listed = [at for at, value in enumerate(self.values.texts) if text in value.casefold()]
        self.reshape(len(self.listed), 2)

    def heading(self, column: int) -> Cell:
        return Cell(tr("Count"), right=True) if column else Cell(tr("Value"))

    def cell(self, row: int, column: int) -> Cell:
        at = self.listed[row]
        if column:
            return Cell(f"{self.values.counts[at]:,}", True, theme.current().muted)
        return Cell(self.values.texts[at] or tr("(empty)"), checked=bool(self.kept[at]))

    def tick(self, row: int, checked: bool) -> None:
        self.kept[self.listed[row]] = checked
        self.reshape(*self.shape)

    def tick_listed(self, checked: bool) -> None:
        self.kept[self.listed] = checked
        self.reshape(*self.shape)


class FilterForm(Form):
    def __init__(self, editor: Editor, name: str | None = None) -> None:
        super().__init__(editor, tr("Filter rows"))
        self.column = self.choice(
            tr("Column"), list(self.table.by_name), name or self.session.document.look.colour_by
        )
        self.model = ValuesModel()
        self.list = CellView(self.model, tr("Values to keep"), self.session.jobs)
        self.list.setMinimumHeight(240)
        self.list.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.search = QLineEdit(placeholderText=tr("Search"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search"))
        self.all = tool_button(tr("All"), partial(self.model.tick_listed, True), look="link")
        self.none = tool_button(tr("Clear"), partial(self.model.tick_listed, False), look="link")
        self.low = text_field(tr("At least"))
        self.high = text_field(tr("At most"))
        self._by_values = holder(column(row(self.search, self.all, self.none), self.list))
        self._by_range = holder(column(labelled(self.low, self.high), STRETCH))
        self._by_range.hide()
        self.count = label(look="muted")
        self.lay_out(labelled(self.column), self._by_values, self._by_range, self.count)
        self.column.chosen.connect(self._load)
        self.search.textChanged.connect(self.model.search)
        self.model.dataChanged.connect(self._show_count)
        self._load()

    def edit(self) -> tuple[Message, Edit]:
        edit = self._range_filter() if self._by_values.isHidden() else self._value_filter()
        return Message("filter rows"), adding(edit)

    def _range_filter(self) -> FilterRows:
        low, high = typed_number(self.low.text()), typed_number(self.high.text())
        if low is None and high is None:
            raise UserError("Type the least or the greatest value to keep.")
        return FilterRows(self.column.value, low=low, high=high)

    def _value_filter(self) -> FilterRows:
        """It names the fewer values, be they those kept or those left out."""
        kept = self.model.kept
        if kept.all() or not kept.any():
            raise UserError("Tick the values to keep, and untick the others.")
        keeps = bool(kept.mean() <= 0.5)
        values = tuple(self.model.values.texts[at] for at in np.flatnonzero(kept == keeps))
        return FilterRows(self.column.value, values, keeps=keeps)

    def _load(self) -> None:
        self.model.show(Values([], np.zeros(0, np.intp)))
        self.count.clear()
        self.load(partial(_contents, self.table.by_name[self.column.value]), self._show)

    def _show(self, contents: Values | tuple[float, float]) -> None:
        self._by_values.setVisible(isinstance(contents, Values))
        self._by_range.setVisible(not isinstance(contents, Values))
        if isinstance(contents, Values):
            self.search.clear()
            self.model.show(contents)
            self._show_count()
            return
        for field, end in zip((self.low, self.high), contents, strict=True):
            field.clear()
            field.setPlaceholderText(f"{end:.6g}")
        self.count.setText(tr("Rows with no value in this column are left out too."))

    def _show_count(self) -> None:
        kept = self.model.values.counts[self.model.kept].sum()
        self.count.setText(tr("{n} of {all} rows are kept.", n=kept, all=self.table.row_count))


def _contents(column: Column) -> Values | tuple[float, float]:
    """Its values, or else the range of its numbers."""
    numbers = column.numbers
    if numbers is not None and not (_are_few(numbers[:SAMPLED_ROWS]) and _are_few(numbers)):
        return float(np.nanmin(numbers)), float(np.nanmax(numbers))
    levels = column.categories.levels
    if len(levels) > MOST_LISTED:
        raise UserError(
            "“{name}” has {n} different values, too many to list.", name=column.name, n=len(levels)
        )
    counts = np.roll(np.bincount(column.categories.codes + 1, minlength=len(levels) + 1), -1)
    texts = [*levels.tolist(), ""]
    return Values([texts[at] for at in np.flatnonzero(counts)], counts[counts > 0])


def _are_few(numbers: Floats) -> bool:
    different = np.unique(numbers)
    return len(different) <= (FEW_NUMBERS if (different % 1 > 0).any() else FEW_WHOLE_NUMBERS)
