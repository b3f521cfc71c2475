"""Of the plots in view that would explain the same columns, only the largest does."""

from collections.abc import Callable
from weakref import WeakSet

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

WATCHED = QEvent.Type.Show, QEvent.Type.Hide, QEvent.Type.Resize
_claims: WeakSet[LegendClaim] = WeakSet()


class LegendClaim(QObject):
    """One card's wish to show a legend. Its area counts `weight` times."""

    reconsidered = Signal()  # `is_granted` may have changed

    def __init__(self, card: QWidget, columns: Callable[[], list[str]], weight: float) -> None:
        super().__init__(card)
        self._card = card
        self._columns = columns
        self._weight = weight
        card.installEventFilter(self)
        _claims.add(self)

    @property
    def is_granted(self) -> bool:
        rivals = (claim for claim in self._in_view() if claim._columns() == self._columns())
        return max([self, *rivals], key=LegendClaim._strength) is self

    def announce(self) -> None:
        """After the card's columns have changed."""
        for claim in self._in_view():
            claim.reconsidered.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in WATCHED and not event.spontaneous():
            self.announce()
        return False

    def _strength(self) -> tuple[float, int]:
        return self._card.width() * self._card.height() * self._weight, id(self)

    def _in_view(self) -> list[LegendClaim]:
        claims = (claim for claim in _claims if isValid(claim._card) and claim._card.isVisible())
        return [claim for claim in claims if claim._card.window() is self._card.window() and claim._columns()]
