"""The view that all of the window's tables share."""

import heapq
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain

from PySide6.QtCore import QItemSelectionModel, QLocale, QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QPaintEvent
from PySide6.QtWidgets import QApplication, QHeaderView, QTableView

from pca_desktop.core.messages import Message, tr
from pca_desktop.core.text import one_line
from pca_desktop.session.jobs import Jobs
from pca_desktop.ui.tables.cell_model import RIGHT, CellModel
lazy from pca_desktop.writing.clipboard import cells_as_text

WIDEST_FIRST, WIDEST = 320, 220  # the first column holds the names


class _Header(QHeaderView):
    def __init__(self, orientation: Qt.Orientation, table: QTableView) -> None:
        super().__init__(orientation, table)
        self.setSectionsClickable(True)

    def sizeHint(self) -> QSize:
        """Qt would measure 200 headings, and again after each change. The last is as thick as any."""
        return self.sectionSizeFromContents(self.count() - 1) if self.count() else QSize(0, 0)


class CellView(QTableView):
    """Quick at any size, and copies as spreadsheet cells."""

    sortable = False

    def __init__(self, model: CellModel, name: str, jobs: Jobs) -> None:
        super().__init__()
        self.cells, self._jobs = model, jobs
        rows, columns = _Header(Qt.Orientation.Vertical, self), _Header(Qt.Orientation.Horizontal, self)
        self.setVerticalHeader(rows)
        self.setHorizontalHeader(columns)
        model.setParent(self)
        self.setModel(model)
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        rows.hide()
        rows.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        rows.setMinimumSectionSize(10)
        rows.setDefaultSectionSize(self.fontMetrics().height() + 6)
        rows.setDefaultAlignment(RIGHT)
        columns.setTextElideMode(Qt.TextElideMode.ElideRight)
        # A header asks every row whether it is selected, unless it has an empty selection of its own.
        for header in (rows, columns):
            header.setSelectionModel(QItemSelectionModel(model, self))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.addAction(tr("Copy"), self.copy)

    def fit_columns(self, most: int = 60) -> None:
        """From the headings and a few rows, where Qt's own way would read a thousand."""
        rows, columns = self.cells.shape
        sample = sorted({*range(min(rows, 14)), *range(max(rows - 2, 0), rows)})
        width_of = self.fontMetrics().horizontalAdvance
        for column in range(min(columns, most)):
            heading = self.cells.heading(column).text + " ↓" * self.sortable
            # In UTF-8 a Chinese character counts as several, as it does on screen.
            texts = (self.cells.known_cell(row, column).shown for row in sample)
            longest = heapq.nlargest(2, texts, key=lambda text: len(text.encode(errors="replace")))
            widest = max(width_of(one_line(text, 60)) for text in (heading, *longest))
            self.setColumnWidth(column, min(widest + 15, WIDEST_FIRST if column == 0 else WIDEST))

    def selected_spans(self) -> list[slice]:
        """Runs of rows; Qt's `selectedRows` would take seconds to list a million."""
        ranges = self.selectionModel().selection()
        return [slice(ranges.at(at).top(), ranges.at(at).bottom() + 1) for at in range(ranges.count())]

    def copy(self) -> None:
        """The selected rows, or all of them."""
        work = partial(self.copier(), _decimal_mark())
        self._jobs.submit(self, "copy", Message("Copying…"), work, QApplication.clipboard().setText)

    def copier(self) -> Callable[[str], str]:
        """A function for a worker, from the decimal mark to the clipboard's text."""

        headings = [self.cells.heading(column).text.rstrip(" ↑↓") for column in range(self.cells.shape[1])]
        return partial(cells_as_text, chain([headings], self.copied_rows()))

    def copied_rows(self) -> Iterable[Sequence[str | float]]:
        """If they are made lazily, it must be from values that cannot change."""
        columns = range(self.cells.shape[1])
        return [[self.cells.cell(row, column).text for column in columns] for row in self.places_to_copy()]

    def places_to_copy(self) -> Sequence[int]:
        every = range(self.cells.shape[0])
        return sorted({row for span in self.selected_spans() for row in every[span]}) or every

    def paintEvent(self, event: QPaintEvent) -> None:
        """Called from Python, Qt keeps the interpreter, and need not queue for it at each cell."""
        super().paintEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        else:
            super().keyPressEvent(event)


def _decimal_mark() -> str:
    """The one that a spreadsheet on this computer expects."""
    return "," if QLocale.system().decimalPoint() == "," else "."
