"""The data table: each source row with its scores."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import UserError, tr
from pca_desktop.core.text import decimals_for, number
from pca_desktop.model.analysis import Analysis
from pca_desktop.plotting.theme import with_alpha
from pca_desktop.session.session import Session
from pca_desktop.table.table import Column, Table
from pca_desktop.ui import theme
from pca_desktop.ui.tables.cell_model import Cell
from pca_desktop.ui.tables.row_model import RowsModel, Sorting, column_sort_values
from pca_desktop.ui.tables.row_view import RowsView
lazy from pca_desktop.writing.clipboard import rows_as_text

LARGE_CELLS, PLOTS_FIRST_MS = 1_000_000, 150
ROWS_AT_ONCE = 8
MOST_COPIED_CELLS = 5_000_000


def why_unused(analysis: Analysis, row: int) -> str:
    prepared = analysis.prepared
    if prepared.excluded[row]:
        return tr("Excluded")
    if not prepared.cells.data.used[row]:
        return tr("Left out for having no weight")
    if not prepared.complete.used[row]:
        return tr("Left out for missing values")
    return tr("Left out as flat or empty")


class DataModel(RowsModel):
    """The row label, then the scores, then the other columns: a wide table would bury scores at its end."""

    def __init__(self) -> None:
        super().__init__()
        self.table: Table | None = None
        self.analysis: Analysis | None = None
        self._columns: list[Column | int] = []
        self._scores: tuple[int, Floats] | None = None
        self._decimals: dict[str, int | None] = {}

    def show(self, table: Table, analysis: Analysis | None) -> None:
        if table is not self.table:
            self._decimals = {}
        self.table, self.analysis, self._scores = table, analysis, None
        scores = range(analysis.components.count if analysis and not table.matrix else 0)
        segments = [analysis.segments.column] if analysis and analysis.segments else []
        self._columns = [*scores, *segments, *table.columns]
        if analysis and analysis.recipe.label:
            self._columns.remove(label := table.by_name[analysis.recipe.label])
            self._columns.insert(0, label)
        self.reshape(self.shape[0], len(self._columns))

    def column_key(self, column: int) -> str | int:
        shown = self._columns[column]
        return shown if isinstance(shown, int) else shown.name

    def sort_values(self, key: str | int) -> Callable[[], Floats] | None:
        analysis = self.analysis
        if isinstance(key, str):
            column = next(
                (each for each in self._columns if not isinstance(each, int) and each.name == key), None
            )
            return partial(column_sort_values, column) if column else None
        return (lambda: analysis.scores([key])[0]) if analysis and key < analysis.components.count else None

    def heading(self, column: int) -> Cell:
        shown, mark = self._columns[column], self.sort_mark(column)
        if isinstance(shown, int):
            assert self.analysis is not None
            return Cell(self.analysis.components.names[shown] + mark, True, theme.current().accent)
        assert self.table is not None
        return Cell(self.table.short_name(shown.name) + mark, shown.numbers is not None, tip=shown.name)

    def cell(self, place: int, column: int) -> Cell:
        shown, row, analysis = self._columns[column], self.source_row(place), self.analysis
        cell = self._score(shown, row) if isinstance(shown, int) else self._source(shown, row)
        if analysis and not analysis.used[row] and not analysis.table.matrix:
            cell.ink = theme.current().muted
            cell.tip = why_unused(analysis, row)
            if shown == 0:
                cell.text = tr("excluded") if analysis.prepared.excluded[row] else tr("left out")
        return cell

    def _score(self, component: int, row: int) -> Cell:
        assert self.analysis is not None
        # In a wide table a few neighbouring rows cost no more than one, as they share cache lines.
        first = row - row % ROWS_AT_ONCE
        if self._scores is None or self._scores[0] != first:
            self._scores = first, self.analysis.scores_of(slice(first, first + ROWS_AT_ONCE))
        decimals = decimals_for(self.analysis.components.score_deviations[0])
        return Cell(number(self._scores[1][component, row - first], decimals), True, theme.current().accent)

    def _source(self, column: Column, row: int) -> Cell:
        text, analysis, colours = column.text(row), self.analysis, theme.current()
        if column.numbers is None:
            return Cell(text)
        feature = analysis.feature_index.get(column.name) if analysis else None
        if analysis and feature is not None and analysis.used[row]:
            prepared, rows = analysis.prepared, slice(row, row + 1)
            if prepared.filled is not None and prepared.filled[feature, row]:
                value = f"{prepared.cleaned(rows)[prepared.cells.line_by_name[column.name], 0]:.4g}"
                tip = tr("Missing in the file, and filled with {value}", value=value)
                return Cell(
                    f"{text} → {value}".strip(), True, fill=with_alpha(colours.negative, 0.2), tip=tip
                )
        value = column.numbers[row]
        if np.isnan(value) or (analysis and value in analysis.recipe.missing_codes_in(column.name)):
            return Cell(text, True, fill=with_alpha(colours.faint, 0.25), tip=tr("Missing"))
        if (decimals := self._shared_decimals(column)) is not None and text == f"{value:.15g}":
            # Padding with zeros lines the numbers up, and never hides a digit.
            text = padded if float(padded := f"{value:.{decimals}f}") == value else text
        return Cell(text, True)

    def _shared_decimals(self, column: Column) -> int | None:
        if column.name not in self._decimals:
            assert column.numbers is not None
            head = np.nan_to_num(column.numbers[:200])
            exact = (places for places in range(7) if np.array_equal(head.round(places), head))
            self._decimals[column.name] = next(exact, None) if np.abs(head).max() < 1e12 else None
        return self._decimals[column.name]


class DataTable(RowsView):
    cells: DataModel

    def __init__(self, session: Session) -> None:
        super().__init__(DataModel(), session, tr("Data"))
        self.setObjectName("data_table")
        self._layout: object = None
        self._sorting_to_restore: Sorting | None = None  # once an edited table has its analysis
        session.table_changed.connect(self._show_table)
        # A large table's plots take a moment, and should not also wait for these cells.
        self._later = QTimer(self, singleShot=True, interval=PLOTS_FIRST_MS)
        self._later.timeout.connect(self._show_analysis)
        session.analysis_changed.connect(self._on_analysis_changed)

    def copier(self) -> Callable[[str], str]:
        model, rows = self.cells, self.rows_to_copy()
        if len(rows) * model.shape[1] > MOST_COPIED_CELLS:
            raise UserError(
                "The clipboard takes at most {limit} cells: export the scores instead.",
                limit=MOST_COPIED_CELLS,
            )
        return partial(rows_as_text, self.session.analysis, self.session.document.table, rows)

    def _show_table(self) -> None:
        table, earlier = self.session.document.table, self.cells.table
        is_edit = earlier and earlier.source is table.source and earlier.row_ids.kind == table.row_ids.kind
        sorting = self.cells.sorting
        self.start_over(table.row_count)
        self._sorting_to_restore = (sorting or self._sorting_to_restore) if is_edit else None
        self._layout, self.cells.analysis = None, None

    def _on_analysis_changed(self) -> None:
        is_first = self.session.analysis is not None and self.cells.analysis is None
        if self.session.document.table.numbers.size > LARGE_CELLS and not is_first:
            self._later.start()
        else:
            self._show_analysis()

    def _show_analysis(self) -> None:
        self._later.stop()
        model, analysis = self.cells, self.session.analysis
        model.show(self.session.document.table, analysis)
        self._fit()
        if analysis and self._sorting_to_restore:
            self.sort(self._sorting_to_restore)
            self._sorting_to_restore = None
        elif model.sorting and (
            isinstance(model.sorting.key, int) or model.sorting.key not in self.session.document.table.by_name
        ):
            self.sort(model.sorting)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._fit()

    def _fit(self) -> None:
        analysis = self.cells.analysis
        if analysis is None or not self.isVisible():
            return
        layout = analysis.recipe.label, analysis.components.names, analysis.segments is None
        if layout != self._layout:
            self._layout = layout
            self.fit_columns(24)
            first_score = int(analysis.recipe.label is not None)
            room = self.fontMetrics().horizontalAdvance(tr("excluded")) + 15
            self.setColumnWidth(first_score, max(self.columnWidth(first_score), room))
