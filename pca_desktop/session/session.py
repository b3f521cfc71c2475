"""The open document and its analysis: gesture -> new Document -> job -> Analysis -> signal."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from PySide6.QtCore import QObject, Signal

from pca_desktop.core.arrays import Mask
from pca_desktop.core.messages import Message
from pca_desktop.document import Document
from pca_desktop.model.analysis import Analysis, analyse
from pca_desktop.model.recipe import Recipe
from pca_desktop.session.history import History
from pca_desktop.session.jobs import Jobs
from pca_desktop.session.locking import refits, with_lock
from pca_desktop.session.selection import Selection
from pca_desktop.table.row_set import RowSet

Edit = Callable[[Document], tuple[Document, list[Message]]]
Failed = Callable[[Message], object]
Offers = Mapping[str, Callable[[], object]]  # buttons, by their texts


class _Request(NamedTuple):
    title: Message
    change: Edit
    failed: Failed | None
    offers: Offers | None


class Session(QObject):
    """Controls read `document`. Plots and exports read `analysis`, which lags behind it during a job.

    `analysis` always belongs to the document's table, so that a row number means the same to both.
    While there is a `problem`, it is the last analysis that worked, or None.
    """

    table_edited = Signal()  # just before `table_changed`, if the new table has the same source
    table_changed = Signal()
    document_changed = Signal()
    analysis_changed = Signal()  # also when `problem` comes or goes
    view_cancelled = Signal()  # a view is empty until the next change, or until `resume`
    edit_reported = Signal(object, object)  # a list of Messages on what else an edit changed, and Offers
    lock_refused = Signal(object)  # a function that unlocks the model and makes the change after all

    def __init__(self) -> None:
        super().__init__()
        self.jobs = Jobs(self)
        self.selection = Selection(self)
        self.new_selection = Selection(self)  # over the document's new rows
        self.history = History()
        self.analysis: Analysis | None = None
        self.problem: Message | None = None
        self._shown: Document | None = None
        self._edits: list[_Request] = []  # the first is being worked on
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

    def clear_selections(self) -> None:
        self.selection.clear()
        self.new_selection.clear()

    def resume(self) -> None:
        self.document_changed.emit()

    def start(self, document: Document, selection: RowSet, saved: bool = True) -> None:
        self.jobs.drop(self, "edit")
        self._edits.clear()
        self.history.start(document, saved)
        self.selection.select(selection.mask(document.table.row_count))

    def change(self, title: Message, gesture: object = None, **changes: Any) -> bool:
        """False if the model's lock refused it."""
        current = self.document
        document = replace(current, **changes)
        if current.recipe.checking.locked and document.recipe.checking.locked and refits(current, document):
            self.document_changed.emit()  # the controls go back
            unlocked = replace(document, recipe=with_lock(document.recipe, False))
            self.lock_refused.emit(partial(self.change, title, **vars(unlocked)))
            return False
        if document != current:
            self.history.record(self._facing_the_same_way(document), title, gesture)
        return True

    def edit(
        self, title: Message, change: Edit, failed: Failed | None = None, offers: Offers | None = None
    ) -> None:
        """Make a slow change, such as a table edit, on a worker. Edits wait their turn, so none is lost.

        The `offers` go with its report.
        """
        self._edits.append(_Request(title, change, failed, offers))
        if len(self._edits) == 1:
            self._start_edit()

    def lock(self, locked: bool) -> None:
        title = Message("lock the model") if locked else Message("unlock the model")
        self.change(title, recipe=with_lock(self.document.recipe, locked))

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
        if self.change(title, recipe=replace(self.document.recipe, excluded=RowSet.of(mask))):
            self.selection.clear()

    def _start_edit(self) -> None:
        title, change, on_problem, offers = self._edits[0]
        base = self.document

        def done(result: tuple[Document, list[Message]]) -> None:
            if self.document is not base:  # the user went on meanwhile, and that must not be undone
                self._start_edit()
                return
            document, report = result
            del self._edits[0]
            waiting = bool(self._edits)
            if self.change(title, **vars(document)) and report:
                self.edit_reported.emit(report, offers)
            if waiting:
                self._start_edit()

        def failed(problem: Message) -> None:
            self._edits.clear()
            (on_problem or self.jobs.failed.emit)(problem)

        cancelled = partial(failed, Message("The edit was cancelled."))
        work = partial(change, self._with_directions(base))
        self.jobs.submit(self, "edit", Message("Editing the table…"), work, done, failed, cancelled)

    def _with_directions(self, document: Document) -> Document:
        if self.analysis is None:
            return document
        recipe = self.analysis.with_segments_tied(document.recipe)
        return replace(document, recipe=replace(recipe, identities=self.analysis.tie(recipe.identities)))

    def _facing_the_same_way(self, document: Document) -> Document:
        """A change that may move the components takes along the directions on screen, so none is mirrored."""
        analysis = self.analysis
        if analysis is None or document.table is not analysis.table or document.recipe == analysis.recipe:
            return document
        if document.recipe.fitting == analysis.recipe.fitting and not analysis.components.rotated:
            return replace(document, recipe=analysis.with_segments_tied(document.recipe))
        return self._with_directions(document)

    def _on_document_moved(self) -> None:
        earlier, self._shown = self._shown, self.document
        earlier_table = earlier and earlier.table
        table = self.document.table
        previous = self.analysis
        new_rows = self.document.new_rows
        if not earlier or new_rows is not earlier.new_rows:
            self.new_selection.start_over(np.zeros(new_rows.row_count if new_rows else 0, bool))
            self.new_selection.changed.emit()
        if table is not earlier_table:
            if earlier_table and earlier_table.source is table.source:
                self.table_edited.emit()
            self._requested = self.analysis = self.problem = None
        if self.document.recipe != self._requested:
            # An edit of the same source may leave the moments as they are.
            self._refit(previous if previous and previous.table.source is table.source else None)
        if earlier and table is earlier_table:
            self._deselect_newly_excluded(earlier.recipe.excluded)
            self.document_changed.emit()
            return
        nothing = np.zeros(table.row_count, bool)
        self.selection.start_over(
            table.carried_mask(self.selection.mask, earlier_table) if earlier_table else nothing
        )
        self.announce()

    def _deselect_newly_excluded(self, before: RowSet) -> None:
        """A selection of rows that are no longer drawn would only leave all the others faded."""
        if self.selection.count and before != self.document.recipe.excluded:
            newly = self._excluded() & ~before.mask(self.document.table.row_count)
            self.selection.select(self.selection.mask & ~newly)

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
