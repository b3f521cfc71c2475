"""The toolbar's choice of what to colour the points by."""

from pca_desktop.core.messages import tr
from pca_desktop.model.segments.settings import column_name
from pca_desktop.session.session import Session
from pca_desktop.ui.widgets import Choice

LISTED_AT_ONCE = 200  # the rest of a wide table's columns wait until the list is opened


class ColourChoice(Choice):
    def __init__(self, session: Session) -> None:
        super().__init__(
            tr("Colour by"), tip=tr("Colour only shows the groups. PCA itself never sees them."), width=14
        )
        self._session = session
        self.chosen.connect(self._apply)
        session.document_changed.connect(self._show)

    def showPopup(self) -> None:
        self._list(None)
        super().showPopup()

    def _apply(self, name: str | None) -> None:
        self._session.change_look(colour_by=name)

    def _show(self) -> None:
        self._list(LISTED_AT_ONCE)

    def _list(self, most: int | None) -> None:
        document = self._session.document
        table = document.table
        current = document.look.colour_by
        segments = [column_name(table)] if document.recipe.segments else []
        others = [column.name for column in table.columns[:most]]
        chosen = [current] if current and current in table.by_name else []
        names = list(dict.fromkeys([*segments, *document.recipe.groups, *others, *chosen]))
        self.offer([None, *names], [tr("Nothing"), *map(table.short_names.get, names, names, strict=True)])
        self.show_value(current)
