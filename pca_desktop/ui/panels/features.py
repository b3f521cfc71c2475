"""The list of columns: which are features, and why the others are not."""

from collections.abc import Sequence
from functools import partial
from weakref import WeakKeyDictionary

import numpy as np
from PySide6.QtCore import QEvent, QModelIndex, QPoint, QSize, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QLineEdit, QMenu, QWidget

from pca_desktop.core.messages import Message, tr
from pca_desktop.results.descriptions import KINDS, ROLES
from pca_desktop.session.session import Session
from pca_desktop.table.table import Column, Role
from pca_desktop.ui import theme
from pca_desktop.ui.icons import icon
from pca_desktop.ui.tables.cell_model import Cell, CellModel
from pca_desktop.ui.tables.cell_view import CellView
from pca_desktop.ui.widgets import column, row, tool_button

NAME, NOTE, MISSING = range(3)


class FeatureModel(CellModel):
    tick_column = NAME

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.listed: Sequence[Column] = ()
        self._coded: WeakKeyDictionary[Column, dict[tuple[float, ...], int]] = WeakKeyDictionary()

    def search(self, text: str) -> None:
        columns, text = self.session.document.table.columns, text.strip().casefold()
        self.listed = [each for each in columns if text in each.name.casefold()] if text else columns
        self.redraw()

    def redraw(self) -> None:
        self.reshape(len(self.listed), 3)

    def heading(self, column: int) -> Cell:
        return Cell((tr("Column"), tr("Kind"), tr("Missing"))[column], right=column == MISSING)

    def cell(self, row: int, column: int) -> Cell:
        listed, colours = self.listed[row], theme.current()
        role = self.session.document.recipe.role_of(listed.name)
        fill = QColor(colours.tint) if listed.name == self.session.selection.feature else None
        if column == NAME:
            ticked = role is Role.FEATURE
            ink, checked = None if ticked else colours.muted, None if listed.numbers is None else ticked
            return Cell(listed.name, False, ink, fill, listed.name, checked, indented=checked is None)
        if column == MISSING:
            count = self._missing_count(listed)
            return Cell(f"{count:,}", True, colours.negative if count else colours.faint, fill)
        kind = listed.reason if role is not Role.FEATURE and listed.reason else KINDS[listed.kind]
        has_job = role in (Role.GROUP, Role.LABEL)
        tip = tr("{note}. Click to change its role.", note=f"{kind} · {ROLES[role]}" if has_job else kind)
        # There is room for one phrase, and what matters most is why a column of numbers is not ticked.
        is_unticked_by_default = listed.numbers is not None and role is listed.default_role
        shown = ROLES[role] if has_job and not is_unticked_by_default else kind
        return Cell(str(shown), False, colours.muted, fill, tip)

    def _missing_count(self, column: Column) -> int:
        codes = self.session.document.recipe.missing_codes_in(column.name)
        counts = self._coded.setdefault(column, {})
        if codes not in counts:
            coded = codes and column.numbers is not None and np.count_nonzero(np.isin(column.numbers, codes))
            counts[codes] = int(coded or 0)
        return column.missing_count + counts[codes]

    def tick(self, row: int, checked: bool) -> None:
        self.assign([self.listed[row]], Role.FEATURE if checked else Role.IGNORED)

    def assign(self, columns: Sequence[Column], role: Role) -> None:
        if columns:
            document, names = self.session.document, {each.name for each in columns}
            recipe = document.recipe.with_role(document.table, names, role)
            self.session.change(Message("change the features"), recipe=recipe)


class FeaturePanel(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.model = session, FeatureModel(session)
        self.search = QLineEdit(placeholderText=tr("Search"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search the columns"))
        self.search.addAction(icon("search", "muted"), QLineEdit.ActionPosition.LeadingPosition)
        self.all = tool_button(tr("All"), self._tick_all, look="link")
        self.all.setToolTip(tr("Tick every listed measurement. IDs, dates and groups keep their roles."))
        self.none = tool_button(tr("None"), self._untick_all, look="link")
        self.none.setToolTip(tr("Untick every listed feature."))
        self.list = view = CellView(self.model, tr("Features"), session.jobs)
        view.setObjectName("feature_list")
        view.setIconSize(QSize(14, 14))  # as wide as a tick box
        view.setMouseTracking(True)
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        view.viewport().installEventFilter(self)
        self.setLayout(column(row(self.search, self.all, self.none, spacing=2), view))
        self.layout().setContentsMargins(6, 0, 0, 0)  # type: ignore[union-attr]

        self.search.textChanged.connect(self.model.search)
        view.entered.connect(self._point_at)
        view.clicked.connect(self._on_clicked)
        view.customContextMenuRequested.connect(self._offer_roles)
        session.table_changed.connect(self._show_table)
        session.document_changed.connect(self.model.redraw)
        session.selection.feature_pointed.connect(self._show_pointed)

    def eventFilter(self, watched: object, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self.session.selection.point_at_feature(None)
        return False

    def _show_table(self) -> None:
        self.search.clear()
        self.model.search("")
        header, measure = self.list.horizontalHeader(), self.fontMetrics().horizontalAdvance
        notes = [self.model.cell(row, NOTE).text for row in range(min(len(self.model.listed), 60))]
        header.setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        header.resizeSection(NOTE, min(max(map(measure, notes)) + 12, 90))
        header.resizeSection(MISSING, measure(tr("Missing")) + 14)

    def _tick_all(self) -> None:
        self.model.assign(
            [each for each in self.model.listed if each.default_role is Role.FEATURE], Role.FEATURE
        )

    def _untick_all(self) -> None:
        ticked = self.session.document.recipe.feature_set
        self.model.assign([each for each in self.model.listed if each.name in ticked], Role.IGNORED)

    def _point_at(self, index: QModelIndex) -> None:
        self.session.selection.point_at_feature(self.model.listed[index.row()].name)

    def _show_pointed(self) -> None:
        self.model.redraw()
        pointed = self.session.document.table.by_name.get(self.session.selection.feature or "")
        if pointed in self.model.listed and not self.list.underMouse():
            self.list.scrollTo(self.model.index(self.model.listed.index(pointed), NAME))

    def _on_clicked(self, index: QModelIndex) -> None:
        if index.column() == NOTE:
            self._offer_roles(self.list.visualRect(index).center())

    def _offer_roles(self, at: QPoint) -> None:
        chosen = [each for span in self.list.selected_spans() for each in self.model.listed[span]]
        if not chosen:
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for role, title in ROLES.items():
            fitting = [each for each in chosen if role is not Role.FEATURE or each.numbers is not None]
            action = menu.addAction(str(title), partial(self.model.assign, fitting, role))
            action.setEnabled(len(fitting) == 1 if role is Role.LABEL else bool(fitting))
            action.setCheckable(True)
            action.setChecked(self.session.document.recipe.role_of(chosen[0].name) is role)
        menu.popup(self.list.viewport().mapToGlobal(at))
