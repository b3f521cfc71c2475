"""The open document and its analysis: gesture -> new Document -> job -> Analysis -> signal."""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import QObject, Signal

from pca_desktop.core.arrays import Mask
from pca_desktop.core.messages import Message
from pca_desktop.document import Document
from pca_desktop.model.analysis import Analysis, analyse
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
            self.history.record(self._facing_the_same_way(document), title, gesture)

    def change_recipe(self, title: Message, gesture: object = None, **changes: Any) -> None:
        self.change(title, gesture, recipe=replace(self.document.recipe, **changes))

    def change_look(self, **changes: Any) -> None:
        self.change(Message("change the view"), look=replace(self.document.look, **changes))

    def keep_components(self, count: int, gesture: object = None) -> None:
        self.change_recipe(Message("change the number of components"), gesture, components=count)

    def aim_for_variance(self, share: float) -> None:
        self.change_recipe(Message("change the number of components"), components=None, variance_target=share)

    def flip(self, component: int) -> None:
        if self.analysis:
            self.change(
                Message("flip a component"), recipe=self.analysis.with_flip(self.document.recipe, component)
            )

    def name_component(self, component: int, name: str) -> None:
        if self.analysis:
            recipe = self.analysis.with_name(self.document.recipe, component, name)
            self.change(Message("name a component"), recipe=recipe)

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

    def _facing_the_same_way(self, document: Document) -> Document:
        """A change that may move the components takes along the directions on screen, so none is mirrored."""
        analysis, recipe = self.analysis, document.recipe
        if analysis is None or document.table is not analysis.table or recipe == analysis.recipe:
            return document
        if recipe.fitting == analysis.recipe.fitting and not analysis.components.rotated:
            return document
        return replace(document, recipe=replace(recipe, identities=analysis.tie(recipe.identities)))

    def _on_document_moved(self) -> None:
        table, earlier_table, previous = self.document.table, self._table, self.analysis
        if table is not earlier_table:
            self._table = table
            self._requested = self.analysis = self.problem = None
        if self.document.recipe != self._requested:
            # An edit of the same source may leave the moments as they are.
            self._refit(previous if previous and previous.table.source is table.source else None)
        if table is earlier_table:
            self.document_changed.emit()
            return
        nothing = np.zeros(table.row_count, bool)
        self.selection.start_over(
            table.carried_mask(self.selection.mask, earlier_table) if earlier_table else nothing
        )
        self.announce()

    def _refit(self, previous: Analysis | None) -> None:
        table, recipe = self.document.table, self.document.recipe
        self._requested = recipe
        self.jobs.submit(
            self,
            "fit",
            Message("Analysing…"),
            partial(analyse, table, recipe, previous),
            self._on_fitted,
            self._on_problem,
            self._on_cancelled,
            subject=table.origin.path,
        )

    def _on_fitted(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self.problem = None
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
