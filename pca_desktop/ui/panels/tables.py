"""What all of the window's tables share."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelectionModel,
    QLocale,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
)
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QHeaderView, QTableView

from pca_desktop.model.messages import tr
from pca_desktop.ui.text import one_line, tooltip

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
ItemRole = Qt.ItemDataRole
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


@dataclass(slots=True)
class Cell:
    text: str = ""
    right: bool = False
    ink: str | None = None
    fill: QColor | None = None
    tip: str = ""
    checked: bool | None = None


_ANSWERS: dict[int, Callable[[Cell], Any]] = {
    ItemRole.DisplayRole.value: lambda cell: one_line(cell.text),
    ItemRole.TextAlignmentRole.value: lambda cell: RIGHT if cell.right else LEFT,
    ItemRole.ForegroundRole.value: lambda cell: cell.ink and QColor(cell.ink),
    ItemRole.BackgroundRole.value: lambda cell: cell.fill,
    ItemRole.ToolTipRole.value: lambda cell: tooltip(cell.tip or (cell.text if len(cell.text) > 12 else "")),
    ItemRole.CheckStateRole.value: lambda cell: None if cell.checked is None else 2 * cell.checked,
}


class CellModel(QAbstractTableModel):
    """A subclass sets `shape`, and describes each `cell` and `heading` once instead of role by role."""

    def __init__(self) -> None:
        super().__init__()
        self.shape = (0, 0)
        self._last: tuple[int, int, Cell] | None = None

    def cell(self, row: int, column: int) -> Cell:
        raise NotImplementedError

    def heading(self, column: int) -> Cell:
        raise NotImplementedError

    def row_heading(self, row: int) -> str:
        return ""

    def tick(self, row: int, checked: bool) -> None:
        raise NotImplementedError

    def reshape(self, rows: int, columns: int) -> None:
        """Redraw every cell, keeping the view's place if the shape stays."""
        self._last = None
        if (rows, columns) != self.shape:
            self.beginResetModel()
            self.shape = rows, columns
            self.endResetModel()
        elif rows and columns:
            self.dataChanged.emit(self.index(0, 0), self.index(rows - 1, columns - 1))
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, columns - 1)
            self.headerDataChanged.emit(Qt.Orientation.Vertical, 0, rows - 1)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.shape[0]

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.shape[1]

    def data(self, index: Index, role: int = ItemRole.DisplayRole) -> Any:
        return _ANSWERS[role](self._cell_at(index)) if role in _ANSWERS and index.isValid() else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = ItemRole.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return (
                self.row_heading(section)
                if role == ItemRole.DisplayRole and section < self.shape[0]
                else None
            )
        return _ANSWERS[role](self.heading(section)) if role in _ANSWERS and section < self.shape[1] else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _TICKABLE if index.isValid() and self._cell_at(index).checked is not None else _PLAIN

    def setData(self, index: Index, value: Any, role: int = ItemRole.EditRole) -> bool:
        if role != ItemRole.CheckStateRole or self._cell_at(index).checked is None:
            return False
        self.tick(index.row(), Qt.CheckState(value) == Qt.CheckState.Checked)
        return True

    def _cell_at(self, index: Index) -> Cell:
        # Qt asks about each cell some eight times in a row.
        row, column, last = index.row(), index.column(), self._last
        if last is None or last[0] != row or last[1] != column:
            last = self._last = row, column, self.cell(row, column)
        return last[2]


_PLAIN = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_TICKABLE = _PLAIN | Qt.ItemFlag.ItemIsUserCheckable


class CellView(QTableView):
    """Quick at any size, and copies as spreadsheet cells."""

    sortable = False

    def __init__(self, model: CellModel, name: str) -> None:
        super().__init__()
        self.cells = model
        model.setParent(self)
        self.setModel(model)
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        rows, columns = self.verticalHeader(), self.horizontalHeader()
        rows.hide()
        rows.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        rows.setMinimumSectionSize(10)
        rows.setDefaultSectionSize(self.fontMetrics().height() + 6)
        rows.setDefaultAlignment(RIGHT)
        columns.setHighlightSections(False)
        columns.setTextElideMode(Qt.TextElideMode.ElideRight)
        # A header asks every row whether it is selected, unless it has an empty selection of its own.
        for header in (rows, columns):
            header.setSelectionModel(QItemSelectionModel(model, self))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.addAction(tr("Copy"), self.copy)

    def fit_columns(self, most: int = 60) -> None:
        """From the headings and a few rows, where Qt's own way would read a thousand."""
        rows, columns = self.cells.shape
        sample = sorted({*range(min(rows, 12)), *range(max(rows - 3, 0), rows)})
        for column in range(min(columns, most)):
            texts = [
                self.cells.heading(column).text + " ↓" * self.sortable,
                *(self.cells.cell(row, column).text for row in sample),
            ]
            widest = max(self.fontMetrics().horizontalAdvance(one_line(text, 40)) for text in texts)
            self.setColumnWidth(column, min(widest + 15, 150))

    def selected_spans(self) -> list[slice]:
        """Runs of rows; Qt's `selectedRows` would take seconds to list a million."""
        ranges = self.selectionModel().selection()
        return [slice(ranges.at(at).top(), ranges.at(at).bottom() + 1) for at in range(ranges.count())]

    def copy(self) -> None:
        """The selected rows, or all of them."""
        from pca_desktop.writing.clipboard import cells_as_text

        every = range(self.cells.shape[0])
        rows = sorted({row for span in self.selected_spans() for row in every[span]}) or every
        headings = [self.cells.heading(column).text for column in range(self.cells.shape[1])]
        QApplication.clipboard().setText(
            cells_as_text([headings, *map(self.copied_row, rows)], decimal_mark())
        )

    def copied_row(self, row: int) -> list[str | float]:
        return [self.cells.cell(row, column).text for column in range(self.cells.shape[1])]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        else:
            super().keyPressEvent(event)


def decimal_mark() -> str:
    """The one that a spreadsheet on this computer expects."""
    return "," if QLocale.system().decimalPoint() == "," else "."
