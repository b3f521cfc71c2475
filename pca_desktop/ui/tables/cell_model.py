"""The model that all of the window's tables share."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor

from pca_desktop.core.text import one_line
from pca_desktop.ui import theme
from pca_desktop.ui.text import tooltip

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
ItemRole = Qt.ItemDataRole
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
MOST_KNOWN_CELLS = 800
# Looked up once, as Qt's enums are slow to reach from Python.
_DISPLAY, _CHECK, _VERTICAL = (
    ItemRole.DisplayRole.value,
    ItemRole.CheckStateRole.value,
    Qt.Orientation.Vertical,
)
_PLAIN = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_TICKABLE = _PLAIN | Qt.ItemFlag.ItemIsUserCheckable
_HEADING = -1


@dataclass(slots=True)
class Cell:
    text: str = ""
    right: bool = False
    ink: str | None = None
    fill: QColor | None = None
    tip: str = ""
    checked: bool | None = None
    indented: bool = False  # in line with the cells that have a tick box
    shown: str = ""  # the text on one line; the model fills this in


_ANSWERS: dict[int, Callable[[Cell], Any]] = {
    ItemRole.DisplayRole.value: lambda cell: cell.shown,
    ItemRole.TextAlignmentRole.value: lambda cell: RIGHT if cell.right else LEFT,
    ItemRole.ForegroundRole.value: lambda cell: cell.ink and QColor(cell.ink),
    ItemRole.BackgroundRole.value: lambda cell: cell.fill,
    ItemRole.ToolTipRole.value: lambda cell: tooltip(cell.tip or (cell.text if len(cell.text) > 12 else "")),
    ItemRole.DecorationRole.value: lambda cell: QColor(0, 0, 0, 0) if cell.indented else None,
    ItemRole.CheckStateRole.value: lambda cell: None if cell.checked is None else 2 * cell.checked,
}


class CellModel(QAbstractTableModel):
    """A subclass sets `shape`, and describes each `cell` and `heading` once instead of role by role."""

    tick_column: int | None = None

    def __init__(self) -> None:
        super().__init__()
        self.shape = (0, 0)
        self._theme, self._known = theme.current(), dict[tuple[int, int], Cell]()
        self._forgot = False  # whether the view may be showing cells that are no longer known

    def cell(self, row: int, column: int) -> Cell:
        raise NotImplementedError

    def heading(self, column: int) -> Cell:
        raise NotImplementedError

    def row_heading(self, row: int) -> str:
        return ""

    def tick(self, row: int, checked: bool) -> None:
        raise NotImplementedError

    def reshape(self, rows: int, columns: int) -> None:
        """Bring the view up to date. If the shape stays, it keeps its place and repaints only changes."""
        known, self._known = self._known, {}
        if rows != self.shape[0]:
            self.beginResetModel()
            self.shape, self._forgot = (rows, columns), False
            self.endResetModel()
            return
        if columns != self.shape[1]:  # a reset would lay out a million rows again
            self._resize_columns(columns)
            known, self._forgot = {}, True
        changed = [place for place, cell in known.items() if self.known_cell(*place) != cell]
        if self._forgot and rows and columns:
            changed, self._known, self._forgot = [(_HEADING, 0), (0, 0), (rows - 1, columns - 1)], {}, False
        if cells := [place for place in changed if place[0] != _HEADING]:
            down, across = zip(*cells, strict=True)
            self.dataChanged.emit(self.index(min(down), min(across)), self.index(max(down), max(across)))
        if len(cells) < len(changed):
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, columns - 1)

    def _resize_columns(self, count: int) -> None:
        rows, before = self.shape
        if count > before:
            self.beginInsertColumns(ROOT, before, count - 1)
            self.shape = rows, count
            self.endInsertColumns()
        else:
            self.beginRemoveColumns(ROOT, count, before - 1)
            self.shape = rows, count
            self.endRemoveColumns()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.shape[0]

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.shape[1]

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if role not in _ANSWERS or (row := index.row()) < 0:
            return None
        return _ANSWERS[role](self.known_cell(row, index.column()))

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if orientation is _VERTICAL:
            return self.row_heading(section) if role == _DISPLAY and section < self.shape[0] else None
        if role not in _ANSWERS or section >= self.shape[1]:
            return None
        return _ANSWERS[role](self.known_cell(_HEADING, section))

    def flags(self, index: Index) -> Qt.ItemFlag:
        tickable = index.column() == self.tick_column and self.data(index, _CHECK) is not None
        return _TICKABLE if tickable else _PLAIN

    def setData(self, index: Index, value: Any, role: int = ItemRole.EditRole) -> bool:
        if role != _CHECK or self.data(index, _CHECK) is None:
            return False
        self.tick(index.row(), Qt.CheckState(value) == Qt.CheckState.Checked)
        return True

    def known_cell(self, row: int, column: int) -> Cell:
        """Qt asks about each cell many times for every paint."""
        if self._theme is not theme.current() or len(self._known) > MOST_KNOWN_CELLS:
            self._theme, self._known, self._forgot = theme.current(), {}, True
        if (cell := self._known.get((row, column))) is None:
            cell = self._known[row, column] = (
                self.heading(column) if row == _HEADING else self.cell(row, column)
            )
            cell.shown = one_line(cell.text)
        return cell
