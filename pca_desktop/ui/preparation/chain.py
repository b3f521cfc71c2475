"""The recipe's transforms, as a list to add to, reorder and remove from."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu, QPushButton, QScrollArea

from pca_desktop.core.messages import Message, tr
from pca_desktop.diagnostics.findings.groups import is_procedure
from pca_desktop.model.transforms import BatchRemoval, MostVariable, Transform
from pca_desktop.session.session import Session
from pca_desktop.ui.preparation.catalogue import OFFERS
from pca_desktop.ui.preparation.step import StepCard
from pca_desktop.ui.text import tooltip
from pca_desktop.ui.widgets import STRETCH, column, holder, row


class ChainEditor(QScrollArea):
    refused = Signal(object)  # a Message

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.cards: list[StepCard] = []
        self.menu = QMenu(self)
        self.menu.setToolTipsVisible(True)
        self._actions = {}
        for transform, offer in OFFERS.items():
            self._actions[transform] = self.menu.addAction(str(offer.name), partial(self._add, transform))
            self._actions[transform].setToolTip(tooltip(str(offer.purpose)))
        self.add = QPushButton(tr("Add a step"), autoDefault=False)
        self.add.setMenu(self.menu)
        self._list = column(spacing=4)
        self.setWidget(holder(column(self._list, row(self.add, STRETCH), STRETCH)))
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName(tr("Steps"))
        session.document_changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        recipe = self.session.document.recipe
        # While only settings change the cards stay, and with them the keyboard's focus.
        if [type(card.transform) for card in self.cards] != list(map(type, recipe.transforms)):
            self._rebuild(recipe.transforms)
        for card, transform in zip(self.cards, recipe.transforms, strict=True):
            card.show_transform(transform, recipe.groups)
        self._actions[BatchRemoval].setEnabled(bool(recipe.groups))

    def _rebuild(self, chain: tuple[Transform, ...]) -> None:
        for card in self.cards:
            card.blockSignals(True)  # losing the focus would finish an edit of a step that is gone
            card.hide()
            card.deleteLater()
        self.cards = [StepCard(transform, place, len(chain)) for place, transform in enumerate(chain)]
        for place, card in enumerate(self.cards):
            card.changed.connect(partial(self._replace, place))
            card.removed.connect(partial(self._replace, place))
            card.moved.connect(partial(self._move, place))
            card.refused.connect(self._refuse)
            self._list.addWidget(card)

    def _add(self, transform: type[Transform]) -> None:
        recipe = self.session.document.recipe
        step = (
            BatchRemoval(max(recipe.groups, key=is_procedure)) if transform is BatchRemoval else transform()
        )
        chain = list(recipe.transforms)
        # A row's size or a batch's effect must be judged from all the features, so their choice stays last.
        ends_in_choice = bool(chain) and isinstance(chain[-1], MostVariable)
        chain.insert(len(chain) - ends_in_choice, step)
        self._apply(chain)

    def _replace(self, place: int, *others: Transform) -> None:
        chain = list(self.session.document.recipe.transforms)
        chain[place : place + 1] = others
        self._apply(chain)

    def _move(self, place: int, step: int) -> None:
        chain = list(self.session.document.recipe.transforms)
        chain.insert(place + step, chain.pop(place))
        self._apply(chain)

    def _apply(self, chain: list[Transform]) -> None:
        self.session.change_recipe(Message("change the preparation"), transforms=tuple(chain))
        self._show()

    def _refuse(self, rule: Message) -> None:
        self._show()
        self.refused.emit(rule)
