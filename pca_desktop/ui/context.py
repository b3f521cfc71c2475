"""What the window lends to its tabs."""

from PySide6.QtCore import QObject, Signal

from pca_desktop.session.session import Session
from pca_desktop.ui.plots.interactive import Tool


class ViewContext(QObject):
    tool_changed = Signal()
    explore_requested = Signal()
    new_rows_requested = Signal()
    figure_requested = Signal(str)  # one of the figure plots' names

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.session, self.tool = session, Tool.LASSO

    def use_tool(self, tool: Tool) -> None:
        self.tool = tool
        self.tool_changed.emit()
