"""Undo and redo, by swapping whole Documents."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from pca_desktop.core.messages import Message
from pca_desktop.document import Document
from pca_desktop.table.table import Table


class History(QUndoStack):
    """Step i leads from document i to document i + 1; the stack itself tracks where we are."""

    moved = Signal()  # by a new step, undo, redo or a new start

    def __init__(self) -> None:
        super().__init__()
        self._documents: list[Document] = []
        self._titles: list[Message] = []
        self._gesture: object = None
        self._editing = False
        self.indexChanged.connect(self._on_index_changed)

    @property
    def document(self) -> Document | None:
        return self._documents[self.index()] if self._documents else None

    @property
    def undo_title(self) -> Message | None:
        return self._titles[self.index() - 1] if self.canUndo() else None

    @property
    def redo_title(self) -> Message | None:
        return self._titles[self.index()] if self.canRedo() else None

    def holds(self, table: Table) -> bool:
        return any(document.table is table for document in self._documents)

    def start(self, document: Document, saved: bool) -> None:
        self._editing = True
        self.clear()
        self._documents, self._titles, self._gesture = [document], [], None
        self._editing = False
        if not saved:
            self.resetClean()
        self.moved.emit()

    def record(self, document: Document, title: Message, gesture: object = None) -> None:
        """Changes that share a `gesture`, such as those of one drag, become one step."""
        if gesture is not None and gesture is self._gesture and not self.isClean():
            self._documents[self.index()] = document
        else:
            self._documents[self.index() + 1 :] = [document]
            self._titles[self.index() :] = [title]
            self._editing = True
            self.push(QUndoCommand())
            self._editing = False
        self._gesture = gesture
        self.moved.emit()

    def mark_saved(self, document: Document) -> None:
        """The user may have moved on while the file was being written."""
        if document == self.document:
            self.setClean()
        else:
            self.resetClean()

    def _on_index_changed(self) -> None:
        if not self._editing:
            self._gesture = None
            self.moved.emit()
