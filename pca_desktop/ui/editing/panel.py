"""The panel that says in full what was decided, beside the table before and after."""

import math

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QDialog, QFrame, QHeaderView, QScrollArea, QTabWidget, QWidget

from pca_desktop.core.messages import tr
from pca_desktop.core.text import one_line
from pca_desktop.results.fields import paragraph
from pca_desktop.table.table import Hint, Table
from pca_desktop.table.understanding import is_turned
from pca_desktop.ui import theme
from pca_desktop.ui.banner import Banner
from pca_desktop.ui.editing.editor import Editor
from pca_desktop.ui.editing.left_out import LeftOutModel
from pca_desktop.ui.editing.parts import Part, parts
from pca_desktop.ui.tables.cell_model import Cell, CellModel
from pca_desktop.ui.tables.cell_view import CellView
from pca_desktop.ui.text import tooltip
from pca_desktop.ui.widgets import STRETCH, button, column, holder, label, row

PREVIEW_ROWS, PREVIEW_COLUMNS = 200, 500
FITTED_COLUMNS = 16
LONGEST_NOTE = 150  # its tooltip has more
LEFT_OUT_TAB = 2


class PreviewModel(CellModel):
    """The top left corner of a table, with its features shaded."""

    def __init__(self) -> None:
        super().__init__()
        self.table: Table | None = None
        self._features: frozenset[str] = frozenset()

    def show(self, table: Table, features: frozenset[str] = frozenset()) -> None:
        self.table = table
        self._features = features
        self.reshape(min(table.row_count, PREVIEW_ROWS), min(len(table.columns), PREVIEW_COLUMNS))

    def heading(self, column: int) -> Cell:
        assert self.table
        shown = self.table.columns[column]
        return Cell(self.table.short_name(shown.name), shown.numbers is not None, tip=shown.name)

    def row_heading(self, row: int) -> str:
        return str(row + 1)

    def cell(self, row: int, column: int) -> Cell:
        assert self.table
        shown = self.table.columns[column]
        fill = QColor(theme.current().tint) if shown.name in self._features else None
        text = shown.text(row)
        if shown.numbers is not None and Hint.SCORED in shown.hints and text:
            score = shown.numbers[row]
            text = f"{text} → {tr('Missing') if math.isnan(score) else format(score, 'g')}"
        return Cell(text, shown.numbers is not None, fill=fill)


class DecisionPanel(QDialog):
    """It stays open and follows each change, so that another reading can be tried and undone."""

    def __init__(self, editor: Editor, show_left_out: bool = False) -> None:
        super().__init__(editor.window)
        self._editor = editor
        self._session = session = editor.session
        self.setWindowTitle(tr("How the table was read"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._list = QScrollArea(widgetResizable=True)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setFixedWidth(350)
        self.analysed = CellView(PreviewModel(), tr("As analysed"), session.jobs)
        self.source = CellView(PreviewModel(), tr("As in the file"), session.jobs)
        self.left_out = CellView(LeftOutModel(editor), tr("Not analysed"), session.jobs)
        self.left_out.setIconSize(QSize(14, 14))  # as wide as a tick box
        self.left_out.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.tabs = QTabWidget()
        for view in (self.analysed, self.source, self.left_out):
            self.tabs.addTab(view, view.accessibleName())
        for view in (self.analysed, self.source):
            view.verticalHeader().show()
        self.tabs.setCurrentIndex(LEFT_OUT_TAB if show_left_out else 0)
        self._key = label(look="muted")
        self.problem = Banner()
        self.turn = button("", editor.turn)
        self.turn.setToolTip(tr("For a sheet that has one sample in each column."))
        self.sheet = button(tr("Add a sample sheet…"), editor.sheet_requested.emit)
        self.settings = button(tr("Import settings…"), editor.import_requested.emit)
        self.undo = button(tr("Undo"), session.history.undo)
        buttons = row(
            self.turn, self.sheet, self.settings, STRETCH, self.undo, button(tr("Close"), self.accept)
        )
        self.setLayout(
            column(
                row(self._list, column(self.tabs, self._key), spacing=10),
                self.problem,
                buttons,
                margin=12,
                spacing=8,
            )
        )
        self.resize(QSize(1020, 580).boundedTo(editor.window.size() * 0.92))
        session.document_changed.connect(self._show)
        session.analysis_changed.connect(self._show)
        session.jobs.failed.connect(self._show_problem)
        self.tabs.currentChanged.connect(self._show_key)
        self._show()

    def _show_problem(self, problem: object) -> None:
        self.problem.say(str(problem))

    def _show(self) -> None:
        document = self._session.document
        table = document.table
        self.problem.hide()
        self._show_table(self.analysed, table, document.recipe.feature_set)
        self._show_table(self.source, table.source, frozenset())
        assert isinstance(self.left_out.cells, LeftOutModel)
        self.left_out.cells.refresh()
        self.tabs.setTabText(LEFT_OUT_TAB, tr("Not analysed ({n})", n=self.left_out.cells.shape[0]))
        self.turn.setText(tr("Turn it back") if is_turned(table) else tr("Turn the table"))
        self.sheet.setEnabled(table.matrix is None)
        self.settings.setEnabled(self._editor.files.source is not None)
        self.undo.setEnabled(self._session.history.canUndo())
        self._show_parts(parts(self._editor))
        self._show_key()

    def _show_key(self) -> None:
        if self.tabs.currentIndex() == LEFT_OUT_TAB:
            self._key.setText(tr("Tick a box to bring it into the analysis."))
            return
        model = (self.analysed, self.source)[self.tabs.currentIndex()].cells
        assert isinstance(model, PreviewModel) and model.table
        keys = [tr("The shaded columns are ticked.")] if model is self.analysed.cells else []
        if model.shape != (model.table.row_count, len(model.table.columns)):
            keys.append(
                tr(
                    "The first {rows} rows and {columns} columns are shown.",
                    rows=model.shape[0],
                    columns=model.shape[1],
                )
            )
        self._key.setText(paragraph(keys))

    def _show_table(self, view: CellView, table: Table, features: frozenset[str]) -> None:
        assert isinstance(view.cells, PreviewModel)
        is_new = view.cells.table is not table
        if is_new:
            view.cells.reshape(0, 0)
        view.cells.show(table, features)
        if is_new:
            view.fit_columns(FITTED_COLUMNS)

    def _show_parts(self, listed: list[Part]) -> None:
        if earlier := self._list.takeWidget():
            earlier.deleteLater()  # one of its buttons may be the cause of this
        self._list.setWidget(holder(column(*map(_card, listed), STRETCH)))


def _card(part: Part) -> QWidget:
    title = label(one_line(part.text, 600), "title", wrap=True)
    notes = [label(one_line(str(note), LONGEST_NOTE), "muted", wrap=True) for note in part.notes]
    for shown, note in zip(notes, part.notes, strict=True):
        shown.setToolTip(tooltip(one_line(note.in_full(), 2000)))
    offers = filter(None, [*part.answers, part.adjust, part.overrule])
    buttons = [button(one_line(offer.text, 44), offer.run) for offer in offers]
    card = QFrame()
    card.setProperty("tone", part.tone.value)
    card.setObjectName("decision")
    card.setLayout(column(title, *notes, *([row(*buttons, STRETCH)] if buttons else []), margin=8, spacing=4))
    return card
