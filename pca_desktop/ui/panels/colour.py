"""The toolbar's choice of what to colour the points by."""

from pca_desktop.core.messages import tr
from pca_desktop.model.segments.settings import column_name
from pca_desktop.session.session import Session
from pca_desktop.ui.widgets import Choice


class ColourChoice(Choice):
    def __init__(self, session: Session) -> None:
        super().__init__(
            tr("Colour by"), tip=tr("Colour only shows the groups. PCA itself never sees them."), width=14
        )
        self._session, self._listed_for = session, object()
        self.chosen.connect(self._apply)
        session.document_changed.connect(self._show)

    def _apply(self, name: str | None) -> None:
        self._session.change_look(colour_by=name)

    def _show(self) -> None:
        document = self._session.document
        segments = [column_name(document.table)] if document.recipe.segments else []
        if (listed_for := (document.table, document.recipe.groups, segments)) != self._listed_for:
            self._listed_for = listed_for
            names = list(dict.fromkeys([*segments, *document.recipe.groups, *document.table.by_name]))
            self.offer([None, *names], [tr("Nothing"), *map(document.table.short_names.get, names, names)])
        self.show_value(document.look.colour_by)
