"""The main window: it only puts the parts together."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QSizePolicy, QStackedWidget, QWidget

from pca_desktop.core.messages import tr
from pca_desktop.session.files import Files
from pca_desktop.session.recovery import Recovery
from pca_desktop.ui import theme
from pca_desktop.ui.context import ViewContext
from pca_desktop.ui.editing.editor import Editor
from pca_desktop.ui.editing.line import DecisionLine
from pca_desktop.ui.panels.colour import ColourChoice
from pca_desktop.ui.panels.features import FeaturePanel
from pca_desktop.ui.panels.lower import LowerPanel
from pca_desktop.ui.panels.plot_card import PlotCard
from pca_desktop.ui.panels.settings import SettingsPanel
from pca_desktop.ui.shell.actions import command_table
from pca_desktop.ui.shell.commands import Commands, source_in
from pca_desktop.ui.shell.docks import Docks
from pca_desktop.ui.shell.menus import Menus
from pca_desktop.ui.shell.notices import Notices
from pca_desktop.ui.shell.status import StatusBar
from pca_desktop.ui.tables.cell_view import CellView
from pca_desktop.ui.tabs.pages import ROW_TABS, TABS, Pages
from pca_desktop.ui.widgets import column, holder, label
lazy from pca_desktop.ui.editing.find import FindBar
lazy from pca_desktop.ui.shell.help import about, guide
lazy from pca_desktop.ui.shell.start import StartPage


class MainWindow(QMainWindow):
    preference_chosen = Signal(str, str)

    def __init__(self, files: Files, recovery: Recovery) -> None:
        super().__init__()
        self.files, self.session = files, files.session
        self.context, self.commands = ViewContext(self.session, self), Commands(self, files)
        self.may_close = False
        self._start: StartPage | None = None
        self.find_bar: FindBar | None = None

        self.pages = Pages(self.context)
        self.editor = Editor(self, files)
        self.line = DecisionLine(self.editor)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.pages)
        centre = column(self.line, self._stack, spacing=0)
        centre.setContentsMargins(0, 0, 6, 0)
        centre.setStretch(1, 1)
        self._centre = holder(centre)
        self.setCentralWidget(self._centre)
        self.notices = Notices(self._centre, files, self.commands, recovery)
        self.features = FeaturePanel(self.editor)
        self.settings = SettingsPanel(self.session)
        self.settings.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.below = LowerPanel(self.session, self)
        self.pages.setCornerWidget(self.below.warning)
        self.below.warning.hide()
        self.docks = Docks(self, self.features, self.settings, self.below)
        self.status, self.colour = StatusBar(self.session, self.below.switches), ColourChoice(self.session)
        self.menus = Menus(self, command_table(self), self.session.history)
        self.setStatusBar(self.status)
        toolbar = self.menus.toolbar()
        toolbar.addWidget(label(f" {tr('Colour by')} ", "muted"))
        toolbar.addWidget(self.colour)
        self.menus.add_when_enabled(toolbar, "group")
        self.addToolBar(toolbar)
        self.setAcceptDrops(True)
        theme.apply(self)
        self.docks.restore_layout()
        self._connect()
        self._show_state()

    def can_show(self, name: str) -> bool:
        if not self.session.is_open:
            return name == "learn"
        return not (name in ROW_TABS and self.session.document.table.matrix)

    def show_page(self, name: str) -> None:
        self.pages.show_page(name)

    def copy(self) -> None:
        """From the table or the plot that has the keyboard's focus."""
        widget: QWidget | None = self.focusWidget()
        while widget and not isinstance(widget, CellView | PlotCard):
            widget = widget.parentWidget()
        (widget if isinstance(widget, CellView | PlotCard) else self.below.table).copy()

    def find_row(self) -> None:
        self.find_bar = self.find_bar or FindBar(self._centre, self.session)
        self.find_bar.start()

    def show_style(self) -> None:
        self.show_page("explore")
        self.pages.explore.cards[0].show_style()

    def show_guide(self) -> None:
        guide(self).show()

    def show_about(self) -> None:
        about(self).show()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if source_in(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would take the cells out of their sheet
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        if source := source_in(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            if isinstance(source, Path) and self.session.is_open and not self.files.is_opening:
                self.editor.drop(source)
            else:
                self.commands.open(source)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.docks.fit_side()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.may_close or (self.session.history.isClean() and not self.files.is_writing):
            self.docks.remember_layout()
            return
        event.ignore()
        if self.files.is_writing:  # let it finish; Cancel still stops it
            QTimer.singleShot(100, self, self.close)
        else:
            self.commands.when_work_is_safe(self._close_for_good)

    def _close_for_good(self) -> None:
        self.may_close = True
        self.close()

    def _connect(self) -> None:
        session = self.session
        for signal in (session.document_changed, session.history.cleanChanged, self.files.state_changed):
            signal.connect(self._show_state)
        selections = session.selection.changed, session.new_selection.changed
        for signal in (session.analysis_changed, *selections, self.context.tool_changed):
            signal.connect(self.menus.refresh)
        self.files.state_changed.connect(self._focus_plot)
        self.pages.currentChanged.connect(self._show_state)
        self.context.figure_requested.connect(self.commands.export_figure)
        self.editor.import_requested.connect(self.commands.show_import_settings)
        self.editor.sheet_requested.connect(
            partial(self.commands.choose_sample_sheet, self.editor.add_sample_sheet)
        )
        self.context.new_rows_requested.connect(self.commands.choose_new_rows)
        self.files.rows_projected.connect(self._show_verdicts)
        self.below.findings.found.connect(self.pages.fit_corner)
        self.editor.open_requested.connect(self.commands.open)
        self.features.width_wanted.connect(self.docks.want_side)

    def _show_state(self) -> None:
        session, opening = self.session, self.files.is_opening
        working = session.is_open or opening
        self._show_start_page(not working and self.pages.current_name != "learn")
        self.line.setVisible(working)
        for switch in self.below.switches:
            switch.setVisible(working)
        if working:
            self.docks.bring_back()
        else:
            self.docks.put_away()
        # Changes made while another file is being read would be lost with no question asked.
        for part in (self.features, self.settings, self.below, self.colour, self.line, *self.below.switches):
            part.setEnabled(session.is_open and not opening)
        for index, name in enumerate(TABS):
            self.pages.setTabVisible(index, self.can_show(name) or not session.is_open)
            self.pages.widget(index).setEnabled(self.can_show(name) and not opening)  # type: ignore[union-attr]
        # Qt reads [*] as the place of the modified mark, and a doubled one as itself.
        name = self.commands.name.replace("[*]", "[*][*]") if session.is_open else ""
        self.setWindowTitle(f"{name}[*] – PCA Desktop" if name else "PCA Desktop[*]")
        self.setWindowModified(not session.history.isClean())
        self.menus.refresh()

    def _show_verdicts(self) -> None:
        self.show_page("outliers")

    def _focus_plot(self) -> None:
        if self.session.is_open and not self.files.is_opening:
            self.pages.explore.scores.plot.setFocus()

    def _show_start_page(self, wanted: bool) -> None:
        if wanted and self._start is None:
            do = self.commands
            self._start = StartPage(
                do.choose_file, do.paste, do.open, do.open_sample, lambda: self.show_page("learn")
            )
            self._stack.addWidget(self._start)
        self._stack.setCurrentWidget(self._start if wanted and self._start else self.pages)
