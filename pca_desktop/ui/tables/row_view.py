"""A table of source rows, linked to the one selection."""

from functools import partial

import numpy as np
from PySide6.QtCore import QEvent, QItemSelection, Qt, QTimer
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from pca_desktop.core.arrays import Ints, Mask
from pca_desktop.core.messages import Message
from pca_desktop.plotting.theme import with_alpha
from pca_desktop.session.selection import Selection
from pca_desktop.session.session import Session
from pca_desktop.ui import theme
from pca_desktop.ui.tables.cell_model import LEFT, RIGHT, Index
from pca_desktop.ui.tables.cell_view import CellView
from pca_desktop.ui.tables.row_model import RowsModel, Sorting

MANY_ROWS, PAUSE_MS = 100_000, 150
_ELIDE = Qt.TextElideMode.ElideRight
MOVING_KEYS = range(Qt.Key.Key_Home, Qt.Key.Key_PageDown + 1)  # and End, the arrows and Page Up between them


class _Painter(QStyledItemDelegate):
    """Paints the selection from its mask, as Qt's own selection is far too slow for a million rows."""

    def __init__(self, view: RowsView) -> None:
        super().__init__(view)
        self.view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, selection, colours = self.view.cells, self.view.selection, theme.current()
        place, rect = index.row(), option.rect
        cell, row = model.known_cell(place, index.column()), model.source_row(place)
        if selection.mask[row : row + 1].any():  # new rows that were just replaced may lie beyond it
            painter.fillRect(rect, QColor(colours.tint))
        if row == selection.row:
            painter.fillRect(rect, with_alpha(colours.muted, 0.2))
        if cell.fill is not None:
            painter.fillRect(rect, cell.fill)
        painter.setPen(QColor(cell.ink or colours.text))
        text = option.fontMetrics.elidedText(cell.shown, _ELIDE, rect.width() - 12)
        painter.drawText(rect.adjusted(6, 0, -6, 0), RIGHT if cell.right else LEFT, text)
        if self.view.hasFocus() and index == self.view.currentIndex():
            painter.setPen(QColor(colours.accent))
            painter.drawRect(rect.adjusted(0, 0, -1, -1))


class RowsView(CellView):
    cells: RowsModel
    sortable = True
    _picking = True  # Qt reports a selection even while the view is being made

    def __init__(
        self, model: RowsModel, session: Session, name: str, selection: Selection | None = None
    ) -> None:
        """`selection` is that of other rows than the table's, such as new ones."""
        super().__init__(model, name, session.jobs)
        self.session, self._selected_only = session, False
        self.selection = selection or session.selection
        self._picking = False
        self._base: Mask | None = None  # what was selected elsewhere before a Ctrl+click here
        self.setItemDelegate(_Painter(self))
        self.setStyleSheet("QTableView { selection-background-color: transparent; }")
        # Following every move of a lasso through a million rows would be a blur, and would slow the lasso.
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._scroll_to_selection)
        self.setMouseTracking(True)
        self.verticalHeader().show()
        self.horizontalHeader().sectionClicked.connect(self._sort_by)
        self.selection.changed.connect(self._show_selection)
        self.selection.row_pointed.connect(self.viewport().update)
        self.selection.row_found.connect(self._scroll_to_found)

    def start_over(self, row_count: int) -> None:
        """For another table."""
        model = self.cells
        self.session.jobs.drop(self, "sort")
        self._forget_places()
        model.row_count = row_count
        model.order = model.only = model.sorting = self._base = None
        model.relist(0)
        self.verticalHeader().setFixedWidth(self.fontMetrics().horizontalAdvance(str(row_count) + "0") + 14)

    def show_selected_only(self, wanted: bool) -> None:
        self._selected_only, self.cells.only = wanted, None
        self._show_selection()
        self.cells.relist()

    def sort(self, sorting: Sorting | None) -> None:
        model, jobs = self.cells, self.session.jobs
        values = model.sort_values(sorting.key) if sorting else None
        if sorting is None or values is None:
            jobs.drop(self, "sort")
            self._show_order(None, None)
            return

        def work() -> Ints:
            return np.argsort(-values() if sorting.falling else values(), kind="stable")

        jobs.submit(self, "sort", Message("Sorting…"), work, partial(self._show_order, sorting))

    def rows_to_copy(self) -> Ints:
        rows, selection = self.cells.source_rows(), self.selection
        return rows[selection.mask[rows]] if selection.count else rows

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            return  # the menu is for the selection as it stands
        if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._base = None
        super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in MOVING_KEYS:
            self._base = None
        super().keyPressEvent(event)

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        if self._picking or (selected.isEmpty() and deselected.isEmpty()):  # as when columns come and go
            return
        mask = np.zeros(self.cells.row_count, bool)
        for span in self.selected_spans():
            mask[self.cells.source_rows(span)] = True
        self._picking = True
        self.selection.select(mask if self._base is None else mask ^ self._base)
        self._picking = False

    def selectAll(self) -> None:
        self._base = None
        super().selectAll()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        place = self.rowAt(int(event.position().y()))
        self.selection.point_at_row(self.cells.source_row(place) if place >= 0 else None)

    def leaveEvent(self, event: QEvent) -> None:
        self.selection.point_at_row(None)

    def _sort_by(self, column: int) -> None:
        """Each click moves on: rising, falling, then the file's own order."""
        key, now = self.cells.column_key(column), self.cells.sorting
        if now is None or now.key != key:
            self.sort(Sorting(key))
        else:
            self.sort(None if now.falling else Sorting(key, falling=True))

    def _show_order(self, sorting: Sorting | None, order: Ints | None) -> None:
        self._forget_places()
        self.cells.sorting, self.cells.order = sorting, order
        self.cells.relist()
        self.viewport().update()

    def _forget_places(self) -> None:
        self._picking, self._base = True, self.selection.mask
        self.selectionModel().clearSelection()
        self._picking = False

    def _show_selection(self) -> None:
        model, selection = self.cells, self.selection
        # A pick made here must not move or hide the rows under the mouse.
        if not self._picking and len(selection.mask) == model.row_count:
            self._forget_places()
            if self._selected_only:
                model.only = selection.mask
                model.relist()
            elif model.row_count > MANY_ROWS:
                self._pause.start()
            else:
                self._scroll_to_selection()
        self.viewport().update()

    def _scroll_to_found(self) -> None:
        found = self.selection.found
        if found is not None and found < self.cells.row_count and self.cells.shape[0]:
            mask = np.zeros(self.cells.row_count, bool)
            mask[found] = True
            self.verticalScrollBar().setValue(self.cells.place_of_first(mask))

    def _scroll_to_selection(self) -> None:
        selection = self.selection
        if selection.count and len(selection.mask) == self.cells.row_count and self.cells.shape[0]:
            self.verticalScrollBar().setValue(self.cells.place_of_first(selection.mask))
