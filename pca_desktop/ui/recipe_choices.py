"""Drop-down lists for the recipe's fields, which several panels share."""

from collections.abc import Mapping
from typing import Any

from pca_desktop.core.messages import Message, tr
from pca_desktop.results import descriptions
from pca_desktop.session.session import Session
from pca_desktop.ui.widgets import Choice

CHANGE = Message("change a setting")


class RecipeChoice(Choice):
    """One field of the recipe."""

    def __init__(
        self,
        session: Session,
        field: str,
        name: str,
        options: Mapping[Any, Message],
        tip: str,
    ) -> None:
        super().__init__(name, options, tip, width=8)
        self._session, self._field = session, field
        self.chosen.connect(self._apply)
        session.document_changed.connect(self._show)
        if session.is_open:
            self._show()

    def _apply(self, value: object) -> None:
        if value != getattr(self._session.document.recipe, self._field):
            self._session.change_recipe(CHANGE, **{self._field: value})

    def _show(self) -> None:
        self.show_value(getattr(self._session.document.recipe, self._field))


def scaling_choice(session: Session) -> RecipeChoice:
    tip = tr("Standardise unless all features share one unit; otherwise large numbers decide the result.")
    return RecipeChoice(session, "scaling", tr("Scaling"), descriptions.SCALINGS, tip)


def missing_choice(session: Session) -> RecipeChoice:
    tip = tr(
        "Automatic leaves out incomplete rows, or fills by iterative PCA if over a tenth would be lost. "
        "For intensities it fills with half the minimum."
    )
    return RecipeChoice(session, "missing", tr("Missing values"), descriptions.MISSING_METHODS, tip)


def rotation_choice(session: Session) -> RecipeChoice:
    tip = tr("Rotation makes each component rest on fewer features. Promax and oblimin let them correlate.")
    return RecipeChoice(session, "rotation", tr("Rotation"), descriptions.ROTATIONS, tip)
