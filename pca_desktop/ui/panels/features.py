"""The list of columns: which are features, and why the others are not."""

from functools import partial

from PySide6.QtCore import QEvent, QModelIndex, QPoint, QSize, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QLineEdit, QMenu, QWidget

from pca_desktop.core.messages import Message, tr
from pca_desktop.core.text import one_line
from pca_desktop.results.descriptions import ROLES
from pca_desktop.session import roles
from pca_desktop.table.table import Column, ColumnKind, Role, Table
from pca_desktop.ui.editing.editor import Editor
from pca_desktop.ui.icons import icon
from pca_desktop.ui.tables.cell_view import CellView
from pca_desktop.ui.tables.features import MISSING, NAME, NOTE, TICK_BOX_WIDTH, FeatureModel, OverflowingNames
from pca_desktop.ui.widgets import column, row, tool_button

LEAST_NOTE_WIDTH = 76
FRAME_WIDTH = 22  # with the margin and the scroll bar
MEASURED_ROWS = 60  # the widths come from the first of the list


class FeaturePanel(QWidget):
    width_wanted = Signal(int)  # for the names of a new table

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self.editor = editor
        self.session = session = editor.session
        self.model = FeatureModel(session)
        self._name_width = self._note_width = 0
        self._source: Table | None = None
        self.search = QLineEdit(placeholderText=tr("Search"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search the columns"))
        self.search.addAction(icon("search", "muted"), QLineEdit.ActionPosition.LeadingPosition)
        self.all = tool_button(tr("All"), self._tick_all, look="link")
        self.all.setToolTip(tr("Tick every listed measurement. IDs, dates and groups keep their roles."))
        self.none = tool_button(tr("Clear"), self._untick_all, look="link")
        self.none.setToolTip(tr("Untick every listed feature."))
        self.list = view = CellView(self.model, tr("Features"), session.jobs)
        view.setObjectName("feature_list")
        view.setIconSize(QSize(14, 14))  # as wide as a tick box
        view.setItemDelegate(OverflowingNames(view))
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
        self.model.ticked.connect(self._tick)
        session.table_changed.connect(self._show_table)
        session.document_changed.connect(self._show_document)
        session.selection.feature_pointed.connect(self._show_pointed)

    def eventFilter(self, watched: object, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self.session.selection.point_at_feature(None)
        elif event.type() == QEvent.Type.Resize:
            self._share_width()
        return False

    def _show_table(self) -> None:
        table = self.session.document.table
        is_new = table.source is not self._source or len(table.columns) > 2 * len(self.model.listed) + 10
        self._source = table.source
        if is_new:
            self.search.clear()
        self.model.search(self.search.text())
        header = self.list.horizontalHeader()
        header.setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        self._name_width = self._width_of(NAME) + TICK_BOX_WIDTH
        header.resizeSection(MISSING, self.fontMetrics().horizontalAdvance(tr("Missing")) + 14)
        self._show_document()
        if is_new:
            note = min(self._note_width, 2 * LEAST_NOTE_WIDTH)
            self.width_wanted.emit(self._name_width + note + header.sectionSize(MISSING) + FRAME_WIDTH)

    def _share_width(self) -> None:
        """The notes get what the names leave."""
        header = self.list.horizontalHeader()
        left = self.list.viewport().width() - header.sectionSize(MISSING) - self._name_width
        header.resizeSection(NOTE, min(self._note_width, max(left, LEAST_NOTE_WIDTH)))

    def _show_document(self) -> None:
        document = self.session.document
        has_gaps = document.table.missing_counts.any() or document.recipe.missing_codes
        self.model.redraw()
        self._note_width = self._width_of(NOTE) + 12
        self.list.setColumnHidden(MISSING, not has_gaps)
        self._share_width()

    def _width_of(self, column: int) -> int:
        rows = range(min(len(self.model.listed), MEASURED_ROWS))
        texts = {self.model.heading(column).text, *(self.model.cell(row, column).text for row in rows)}
        return max(self.fontMetrics().horizontalAdvance(one_line(text, 80)) for text in texts)

    def _highlighted(self) -> list[Column]:
        return [each for span in self.list.selected_spans() for each in self.model.listed[span]]

    def _tick(self, row: int, checked: bool) -> None:
        """A box in a highlighted range stands for the whole range."""
        clicked = self.model.listed[row]
        chosen = self._highlighted()
        if clicked not in chosen:
            chosen = [clicked]
        elif clicked.numbers is not None and checked:  # categories join the analysis only when meant to
            chosen = [each for each in chosen if each.numbers is not None]
        self.editor.tick([each.name for each in chosen if self.model.is_tickable(each)], checked)

    def _tick_all(self) -> None:
        self.editor.tick([each.name for each in self.model.listed if each.default_role is Role.FEATURE])

    def _untick_all(self) -> None:
        self.editor.tick([each.name for each in self.model.listed], False)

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
        chosen = self._highlighted()
        if not chosen:
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        recipe = self.session.document.recipe
        first = chosen[0]
        for role, title in ROLES.items():
            names = [
                each.name
                for each in chosen
                if role is not Role.FEATURE or each.kind is not ColumnKind.DATE or each.numbers is not None
            ]
            action = menu.addAction(str(title), partial(self._assign, names, role))
            action.setEnabled(len(names) == 1 if role is Role.LABEL else bool(names))
            action.setCheckable(True)
            action.setChecked(recipe.role_of(first.name) is role and first.name != recipe.weight)
        if len(chosen) == 1 and not self.session.document.table.matrix:
            self._add_edits(menu, first)
        menu.popup(self.list.viewport().mapToGlobal(at))

    def _add_edits(self, menu: QMenu, column: Column) -> None:
        name = column.name
        recipe = self.session.document.recipe
        if column.numbers is not None:
            is_weight = name == recipe.weight
            action = menu.addAction(tr("Row weight"), partial(self.editor.weigh, None if is_weight else name))
            action.setCheckable(True)
            action.setChecked(is_weight)
        menu.addSeparator()
        for text, form, applies in (
            (tr("Rename…"), "rename-column", True),
            (
                tr("Rename or merge groups…"),
                "rename-groups",
                name in recipe.groups or roles.is_category(column),
            ),
            (tr("Score words…"), "score", column.texts is not None),
            (tr("Filter rows…"), "filter", True),
        ):
            if applies:
                menu.addAction(text, partial(self.editor.show_form, form, name))

    def _assign(self, names: list[str], role: Role) -> None:
        recipe = roles.with_role(self.session.document, set(names), role)
        self.session.change(Message("change the features"), recipe=recipe)
