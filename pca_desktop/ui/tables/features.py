"""The model of the list of columns: which are features, and why the others are not."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

import numpy as np
from PySide6.QtCore import QRect, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from pca_desktop.core.messages import tr
from pca_desktop.core.text import one_line
from pca_desktop.results.descriptions import KINDS, ROLES
from pca_desktop.session import roles
from pca_desktop.session.session import Session
from pca_desktop.table.table import Column, Hint, Role
from pca_desktop.ui import theme
from pca_desktop.ui.tables.cell_model import Cell, CellModel, Index
from pca_desktop.ui.tables.cell_view import CellView

NAME, NOTE, MISSING = range(3)
TICK_BOX_WIDTH = 27  # with the margins


class FeatureModel(CellModel):
    tick_column = NAME
    ticked = Signal(int, bool)  # a row of the list

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.listed: Sequence[Column] = ()
        self._coded: WeakKeyDictionary[Column, dict[tuple[float, ...], int]] = WeakKeyDictionary()

    def search(self, text: str) -> None:
        table = self.session.document.table
        text = text.strip().casefold()
        short = {name for name, shown in table.short_names.items() if text in shown.casefold()}
        matches = (each for each in table.columns if text in each.name.casefold() or each.name in short)
        self.listed = list(matches) if text else table.columns
        self.redraw()

    def redraw(self) -> None:
        self.reshape(len(self.listed), 3)

    def heading(self, column: int) -> Cell:
        is_annotated = self.session.is_open and any(
            each.columns for each in self.session.document.table.annotations
        )
        note = tr("About") if is_annotated else tr("Kind")
        return Cell((tr("Column"), note, tr("Missing"))[column], right=column == MISSING)

    def cell(self, row: int, column: int) -> Cell:
        listed = self.listed[row]
        cell = (self._name, self._note, self._missing)[column](listed)
        if listed.name == self.session.selection.feature:
            cell.fill = QColor(theme.current().tint)
        return cell

    def tick(self, row: int, checked: bool) -> None:
        self.ticked.emit(row, checked)

    def is_tickable(self, column: Column) -> bool:
        is_ticked = column.name in self.session.document.recipe.feature_set
        return column.numbers is not None or is_ticked or roles.is_category(column)

    def _name(self, column: Column) -> Cell:
        table = self.session.document.table
        is_ticked = column.name in self.session.document.recipe.feature_set
        about = [f"{title}: {one_line(text, 300)}" for title, text in table.annotations_of(column.name)[:20]]
        return Cell(
            table.short_name(column.name),
            ink=None if is_ticked else theme.current().muted,
            tip="\n".join([column.name, *about]),
            checked=is_ticked if self.is_tickable(column) else None,
            indented=not self.is_tickable(column),
        )

    def _note(self, column: Column) -> Cell:
        """There is room for one phrase, and what matters most is why a column of numbers is not ticked."""
        document = self.session.document
        role = document.recipe.role_of(column.name)
        kind = column.reason if role is not Role.FEATURE and column.reason else KINDS[column.kind]
        shown: object = kind
        if column.name == document.recipe.weight:
            shown = tr("Row weight")
        elif role is Role.FEATURE and column.numbers is None:
            shown = tr("category")
        elif role is Role.FEATURE and (about := document.table.annotations_of(column.name)):
            shown = about[0][1]
        elif role is Role.FEATURE and Hint.SCORED in column.hints:
            shown = tr("scored")
        elif role in (Role.GROUP, Role.LABEL) and (column.numbers is None or role is not column.default_role):
            shown = ROLES[role]
        facts = [kind, shown, *([ROLES[role]] if role in (Role.GROUP, Role.LABEL) else [])]
        tip = tr("{note}. Click to change its role.", note=" · ".join(dict.fromkeys(map(str, facts))))
        return Cell(str(shown), ink=theme.current().muted, tip=tip)

    def _missing(self, column: Column) -> Cell:
        count = self._missing_count(column)
        return Cell(f"{count:,}", True, theme.current().negative if count else theme.current().faint)

    def _missing_count(self, column: Column) -> int:
        codes = self.session.document.recipe.missing_codes_in(column.name)
        counts = self._coded.setdefault(column, {})
        if codes not in counts:
            coded = codes and column.numbers is not None and np.count_nonzero(np.isin(column.numbers, codes))
            counts[codes] = int(coded or 0)
        return column.missing_count + counts[codes]


class OverflowingNames(QStyledItemDelegate):
    """A ticked feature's long name runs on over its note, as a spreadsheet's text does over an empty cell."""

    def __init__(self, view: CellView) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view = self._view
        name = view.cells.known_cell(index.row(), NAME)
        room = view.columnWidth(NAME) - TICK_BOX_WIDTH
        if (
            index.column() == MISSING
            or not name.checked
            or view.fontMetrics().horizontalAdvance(name.shown) <= room
        ):
            super().paint(painter, option, index)
            return
        both = QStyleOptionViewItem(option)
        width = view.columnWidth(NAME) + view.columnWidth(NOTE)
        both.rect = QRect(view.columnViewportPosition(NAME), option.rect.top(), width, option.rect.height())
        painter.save()
        painter.setClipRect(option.rect)
        super().paint(painter, both, view.cells.index(index.row(), NAME))
        painter.restore()
