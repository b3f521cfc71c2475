"""The Style panel's page for the names beside rows and features."""

from dataclasses import replace
from enum import Enum, auto

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QSizePolicy, QSpinBox

from pca_desktop.core.messages import Message, tr
from pca_desktop.look import Look
from pca_desktop.plotting.arrows import Arrows
from pca_desktop.plotting.charts.features import MOST_NAMED
from pca_desktop.plotting.named_points import NamedPoints
from pca_desktop.plotting.row_labels import MOST_NAMES
from pca_desktop.table.row_set import RowSet
from pca_desktop.ui.style.form import Form, Setting, StyledPlot, field
from pca_desktop.ui.widgets import STRETCH, button, label, row, spin_box

USUAL_COUNT = 10
MOST_LISTED = 300  # features; the search finds the others


class Naming(Enum):
    NONE = auto()
    AUTOMATIC = auto()
    TOP = auto()
    CHOSEN = auto()


ROW_NAMINGS = {
    Naming.NONE: Message("None"),
    Naming.AUTOMATIC: Message("As many as fit"),
    Naming.TOP: Message("The outermost"),
    Naming.CHOSEN: Message("Those I chose"),
}
FEATURE_NAMINGS = {
    Naming.NONE: Message("None"),
    Naming.AUTOMATIC: Message("Automatic"),
    Naming.TOP: Message("The strongest"),
    Naming.CHOSEN: Message("Those I chose"),
}


class LabelsPage(Form):
    def __init__(self, styled: StyledPlot) -> None:
        super().__init__(styled)
        self.row_naming = self.choice(tr("Rows"), Setting(_row_naming, _with_row_naming), self._row_namings)
        self.row_count = self._count("row_label_count", MOST_NAMES)
        self.label_selected = button(tr("Label the selected rows"), self._label_selected)
        self.feature_naming = self.choice(
            tr("Features"), Setting(_feature_naming, self._with_feature_naming), lambda: FEATURE_NAMINGS
        )
        self.feature_count = self._count("feature_label_count", MOST_NAMED)
        self.search = QLineEdit(placeholderText=tr("Search"), clearButtonEnabled=True)
        self.search.textChanged.connect(self.refresh)
        self.features = QListWidget()
        self.features.setAccessibleName(tr("Features"))
        self.features.setFixedHeight(100)
        self.features.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.features.itemChanged.connect(self._tick_feature)
        self.put_back = button(tr("Put moved labels back"), self._put_back)

        def features_are(naming: Naming) -> bool:
            return bool(self._feature_marks()) and _feature_naming(styled.look) is naming

        self.add(tr("Rows"), self.row_naming, self._has_rows)
        self.add(
            tr("How many"),
            self.row_count,
            lambda: self._has_rows() and _row_naming(styled.look) is Naming.TOP,
        )
        self.add("", row(self.label_selected, STRETCH), self._has_rows)
        self.add(tr("Features"), self.feature_naming, self._feature_marks)
        self.add(tr("How many"), self.feature_count, lambda: features_are(Naming.TOP))
        self.add("", self.search, lambda: features_are(Naming.CHOSEN))
        self.add("", self.features, lambda: features_are(Naming.CHOSEN))
        self.add("", label(tr("Drag a label on the plot, and it stays there."), "muted", wrap=True))
        self.add("", row(self.put_back, STRETCH), lambda: styled.look.plot(styled.name).moved_labels)

    def applies(self) -> bool:
        return self._has_rows() or bool(self._feature_marks())

    def refresh(self) -> None:
        super().refresh()
        self.label_selected.setEnabled(self.styled.session.selection.count > 0)
        if chosen := set(self.styled.look.labelled_features):
            with QSignalBlocker(self.features):
                self._fill_list(chosen)

    def _has_rows(self) -> bool:
        return self.styled.name not in ("original", "spectra") and any(
            cloud.linked for cloud in self.styled.chart().clouds
        )

    def _feature_marks(self) -> list[Arrows | NamedPoints]:
        return [
            mark for mark in self.styled.chart().over if isinstance(mark, Arrows | NamedPoints) and mark.keys
        ]

    def _count(self, name: str, most: int) -> QSpinBox:
        made = spin_box(1, most)
        self.tie(
            made, field(name), made.valueChanged, made.value, lambda count: made.setValue(count or 1), True
        )
        return made

    def _row_namings(self) -> dict[Naming, Message]:
        has_chosen = bool(self.styled.look.labelled_rows)
        return {
            naming: text for naming, text in ROW_NAMINGS.items() if has_chosen or naming is not Naming.CHOSEN
        }

    def _label_selected(self) -> None:
        look, selection = self.styled.look, self.styled.session.selection
        rows = selection.mask
        if look.row_labels:
            rows = rows | look.labelled_rows.mask(len(rows))
        self.styled.change(replace(look, row_labels=True, labelled_rows=RowSet.of(rows)))
        selection.clear()

    def _with_feature_naming(self, look: Look, naming: Naming) -> Look:
        """Choosing starts from those that are named now."""
        chosen: tuple[str, ...] = ()
        if naming is Naming.CHOSEN:
            marks = self._feature_marks()
            chosen = tuple(mark.keys[index] for mark in marks for index in mark.labels) or (marks[0].keys[0],)
        count = {Naming.NONE: 0, Naming.TOP: look.feature_label_count or USUAL_COUNT}.get(naming)
        return replace(look, labelled_features=chosen, feature_label_count=count)

    def _fill_list(self, chosen: set[str]) -> None:
        wanted = self.search.text().strip().casefold()
        names = [key for mark in self._feature_marks() for key in mark.keys if wanted in key.casefold()]
        names = [name for place, name in enumerate(names) if place < MOST_LISTED or name in chosen]
        if names != [self.features.item(place).text() for place in range(self.features.count())]:
            self.features.clear()
            self.features.addItems(names)
        for place, name in enumerate(names):
            state = Qt.CheckState.Checked if name in chosen else Qt.CheckState.Unchecked
            self.features.item(place).setCheckState(state)

    def _tick_feature(self, item: QListWidgetItem) -> None:
        look = self.styled.look
        chosen = [name for name in look.labelled_features if name != item.text()]
        if item.checkState() == Qt.CheckState.Checked:
            chosen.append(item.text())
        self.styled.change(
            replace(look, labelled_features=tuple(chosen), feature_label_count=None if chosen else 0)
        )

    def _put_back(self) -> None:
        self.styled.change(self.styled.look.with_plot(self.styled.name, moved_labels=()))


def _row_naming(look: Look) -> Naming:
    if not look.row_labels:
        return Naming.NONE
    if look.labelled_rows:
        return Naming.CHOSEN
    return Naming.AUTOMATIC if look.row_label_count is None else Naming.TOP


def _with_row_naming(look: Look, naming: Naming) -> Look:
    if naming in (Naming.NONE, Naming.CHOSEN):
        return replace(look, row_labels=naming is Naming.CHOSEN)
    count = (look.row_label_count or USUAL_COUNT) if naming is Naming.TOP else None
    return replace(look, row_labels=True, labelled_rows=RowSet(), row_label_count=count)


def _feature_naming(look: Look) -> Naming:
    if look.labelled_features:
        return Naming.CHOSEN
    return {None: Naming.AUTOMATIC, 0: Naming.NONE}.get(look.feature_label_count, Naming.TOP)
