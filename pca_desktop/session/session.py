"""The open document and its analysis: gesture -> new Document -> job -> Analysis -> signal."""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import QObject, Signal

from pca_desktop.core.arrays import Mask
from pca_desktop.core.messages import Message
from pca_desktop.document import Document
from pca_desktop.model.analysis import Analysis, analyse, oriented_like
from pca_desktop.model.recipe import Recipe
from pca_desktop.session.history import History
from pca_desktop.session.jobs import Jobs
from pca_desktop.session.selection import Selection
from pca_desktop.table.row_set import RowSet
from pca_desktop.table.table import Table


class Session(QObject):
    """Controls read `document`. Plots and exports read `analysis`, which lags behind it during a job.

    `analysis` always belongs to the document's table, so that a row number means the same to both.
    While there is a `problem`, it is the last analysis that worked, or None.
    """

    table_changed = Signal()
    document_changed = Signal()
    analysis_changed = Signal()  # also when `problem` comes or goes
    view_cancelled = Signal()  # a view is empty until the next change, or until `resume`

    def __init__(self) -> None:
        super().__init__()
        self.jobs = Jobs(self)
        self.selection = Selection(self)
        self.history = History()
        self.analysis: Analysis | None = None
        self.problem: Message | None = None
        self._table: Table | None = None
        self._requested: Recipe | None = None
        self.history.moved.connect(self._on_document_moved)

    @property
    def is_open(self) -> bool:
        return self.history.document is not None

    @property
    def document(self) -> Document:
        assert self.history.document is not None
        return self.history.document

    @property
    def is_settled(self) -> bool:
        """Whether the analysis is that of the document, so that an export would match the controls."""
        return self.analysis is not None and self.analysis.recipe == self.document.recipe

    def announce(self) -> None:
        """Send every signal, for views that have yet to see this table."""
        for signal in (
            self.table_changed,
            self.analysis_changed,
            self.selection.changed,
            self.document_changed,
        ):
            signal.emit()

    def resume(self) -> None:
        self.document_changed.emit()

    def start(self, document: Document, selection: RowSet, saved: bool = True) -> None:
        self.history.start(document, saved)
        self.selection.select(selection.mask(document.table.row_count))

    def change(self, title: Message, gesture: object = None, **changes: Any) -> None:
        document = replace(self.document, **changes)
        if document != self.document:
            self.history.record(document, title, gesture)

    def change_recipe(self, title: Message, gesture: object = None, **changes: Any) -> None:
        self.change(title, gesture, recipe=replace(self.document.recipe, **changes))

    def change_look(self, **changes: Any) -> None:
        self.change(Message("change the view"), look=replace(self.document.look, **changes))

    def keep_components(self, count: int, gesture: object = None) -> None:
        self.change_recipe(Message("change the number of components"), gesture, components=count)

    def aim_for_variance(self, share: float) -> None:
        self.change_recipe(Message("change the number of components"), components=None, variance_target=share)

    def flip(self, component: int) -> None:
        self.change_recipe(Message("flip a component"), flips=self.document.recipe.flips ^ {component})

    def exclude_selected(self) -> None:
        self._set_excluded(Message("exclude rows"), self._excluded() | self.selection.mask)

    def keep_only_selected(self) -> None:
        self._set_excluded(Message("exclude rows"), ~self.selection.mask)

    def restore_selected(self) -> None:
        self._set_excluded(Message("bring rows back"), self._excluded() & ~self.selection.mask)

    def restore_all(self) -> None:
        self.change_recipe(Message("bring rows back"), excluded=RowSet())

    def _excluded(self) -> Mask:
        return self.document.recipe.excluded.mask(self.document.table.row_count)

    def _set_excluded(self, title: Message, mask: Mask) -> None:
        self.change_recipe(title, excluded=RowSet.of(mask))
        self.selection.clear()

    def _on_document_moved(self, is_new_step: bool) -> None:
        table, recipe = self.document.table, self.document.recipe
        if new_table := table is not self._table:
            self._table, self._requested, self.analysis, self.problem = table, None, None, None
        if recipe != self._requested:
            self._refit(table, recipe, keep_orientation=is_new_step)
        if new_table:
            # Views must learn of the new rows before any signal that makes them read the selection.
            self.selection.mask, self.selection.count = np.zeros(table.row_count, bool), 0
            self.selection.row = self.selection.feature = None
            self.announce()
        else:
            self.document_changed.emit()

    def _refit(self, table: Table, recipe: Recipe, keep_orientation: bool) -> None:
        self._requested = recipe
        work = partial(_analyse, table, recipe, self.analysis, keep_orientation)
        title = Message("Analysing…")
        self.jobs.submit(self, "fit", title, work, self._on_fitted, self._on_problem, self._on_cancelled)

    def _on_fitted(self, analysis: Analysis) -> None:
        self.analysis, self.problem = analysis, None
        if analysis.recipe != self.document.recipe:
            self._requested = analysis.recipe
            self.history.amend(replace(self.document, recipe=analysis.recipe))
            self.document_changed.emit()
        self.analysis_changed.emit()

    def _on_problem(self, problem: Message) -> None:
        self.problem = problem
        self.analysis_changed.emit()

    def _on_cancelled(self) -> None:
        self._requested = None
        if self.analysis is None:
            self._on_problem(Message("The analysis was cancelled. Change any setting to start it again."))
        elif self.is_settled:
            self._on_fitted(self.analysis)
        else:
            self.change(Message("cancel"), recipe=self.analysis.recipe)


def _analyse(table: Table, recipe: Recipe, previous: Analysis | None, keep_orientation: bool) -> Analysis:
    analysis = analyse(table, recipe, previous)
    return oriented_like(analysis, previous) if previous and keep_orientation else analysis
