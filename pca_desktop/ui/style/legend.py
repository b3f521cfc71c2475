"""The Style panel's page for the legend: its place, and each group's order, name and colour."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QColor, QPixmap
from PySide6.QtWidgets import QAbstractItemView, QColorDialog, QListWidget, QListWidgetItem, QSizePolicy

from pca_desktop.core.messages import Message, tr
from pca_desktop.look import GroupLook, LegendPlace, Palette
from pca_desktop.plotting.charts.grouping import Grouping
from pca_desktop.project.segment_names import with_segment_name
from pca_desktop.ui.style.form import Form, StyledPlot, field
from pca_desktop.ui.text import tooltip
from pca_desktop.ui.widgets import STRETCH, Choice, button, row, tool_button

MOST_LISTED = 200
SWATCH = 12  # pixels
CODE = Qt.ItemDataRole.UserRole
PLACES = {
    LegendPlace.AUTOMATIC: Message("Automatic"),
    LegendPlace.RIGHT: Message("On the right"),
    LegendPlace.TOP: Message("At the top"),
    LegendPlace.BOTTOM: Message("At the bottom"),
    LegendPlace.HIDDEN: Message("Hidden"),
}
PALETTES = {
    Palette.STANDARD: Message("Standard colours"),
    Palette.VIVID: Message("Vivid"),
    Palette.SOFT: Message("Soft"),
    Palette.DEEP: Message("Deep"),
    Palette.GREYS: Message("Greys"),
}


class LegendPage(Form):
    def __init__(self, styled: StyledPlot) -> None:
        super().__init__(styled)
        self._grouping: Grouping | None = None
        self.place = self.choice(tr("Position"), self.appearance("legend"), lambda: PLACES)
        self.colours = self.choice(tr("Palette"), field("palette"), lambda: PALETTES)
        self.column = Choice(tr("Column"), width=14)
        self.column.chosen.connect(self.refresh)
        self.groups = QListWidget()
        self.groups.setAccessibleName(tr("Groups"))
        self.groups.setToolTip(
            tr("Drag to reorder, double-click to rename, untick to leave out of the legend.")
        )
        self.groups.setDragDropMode(QAbstractItemView.DragDropMode.InternalMove)
        self.groups.setFixedHeight(110)
        self.groups.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.groups.itemChanged.connect(self._read_list)
        self.groups.model().rowsMoved.connect(self._read_list)
        self.pick_colour = button(tr("Colour…"), self._pick_colour)
        self.up = tool_button(tr("Move up"), lambda: self._move(-1), "up")
        self.down = tool_button(tr("Move down"), lambda: self._move(1), "down")
        buttons = row(self.pick_colour, button(tr("Rename"), self._rename), STRETCH, self.up, self.down)
        self.add(tr("Position"), self.place)
        self.add(tr("Palette"), self.colours, self._columns)
        self.add(tr("Column"), self.column, lambda: len(self._columns()) > 1)
        self.add("", self.groups, self._columns)
        self.add("", buttons, self._columns)

    def applies(self) -> bool:
        legend = self.styled.chart().legend
        return bool(legend.scales or legend.keys)

    def refresh(self) -> None:
        super().refresh()
        analysis = self.styled.session.analysis
        chosen, names = self.column.value, self._columns()
        self.column.offer(names, names)
        self.column.show_value(chosen)
        self._grouping = None
        if analysis and self.column.value in analysis.columns:
            self._grouping = Grouping.of(analysis.columns[self.column.value], analysis.used, self.styled.look)
            with QSignalBlocker(self.groups):
                self._fill_list(self._grouping)

    def _columns(self) -> list[str]:
        """Those whose groups the legend lists."""
        look, scales = self.styled.look, self.styled.chart().legend.scales
        return [
            each.title
            for each in scales
            if any(entry.rows for entry in each.entries) or look.groups_of(each.title)
        ]

    def _fill_list(self, grouping: Grouping) -> None:
        """The items are kept where they can be, as one of them may be reporting its own change."""
        codes = grouping.order[:MOST_LISTED]
        if len(codes) != self.groups.count():
            self.groups.clear()
            self.groups.addItems([""] * len(codes))
            self.groups.setCurrentRow(0)
        for place, code in enumerate(codes):
            item = self.groups.item(place)
            swatch = QPixmap(SWATCH, SWATCH)
            swatch.fill(self.styled.plot.drawing.style.colour(grouping.ink(code)))
            is_listed = code not in grouping.looks or grouping.looks[code].listed
            item.setData(CODE, code)
            item.setIcon(swatch)
            item.setText(grouping.name(code))
            item.setToolTip(tooltip(grouping.categories.levels[code]) if code in grouping.looks else "")
            item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
            item.setCheckState(Qt.CheckState.Checked if is_listed else Qt.CheckState.Unchecked)

    def _listed(self, grouping: Grouping) -> list[GroupLook]:
        """As the list shows them now."""

        def look_of(item: QListWidgetItem) -> GroupLook:
            level, name = grouping.categories.levels[item.data(CODE)], item.text().strip()
            known = grouping.looks.get(item.data(CODE), GroupLook(level))
            is_listed = item.checkState() == Qt.CheckState.Checked
            return replace(known, name="" if name == level.strip() else name, listed=is_listed)

        return [look_of(self.groups.item(place)) for place in range(self.groups.count())]

    def _write(self, column: str, listed: list[GroupLook]) -> None:
        """A group that has no points at present keeps its style."""
        look, levels = self.styled.look, {each.level for each in listed}
        absent = [each for each in look.groups_of(column) if each.level not in levels]
        self.styled.change(look.with_groups(column, (*listed, *absent)))

    def _read_list(self) -> None:
        if self._grouping:
            if not self._name_segment(self._grouping):
                self._write(self._grouping.column, self._listed(self._grouping))
            self.refresh()  # a name that was emptied comes back

    def _name_segment(self, grouping: Grouping) -> bool:
        """Whether one was renamed. That name is no style: it also goes into the tables and the report."""
        session = self.styled.session
        analysis = session.analysis
        if not (analysis and analysis.segments and analysis.segments.column_name == grouping.column):
            return False
        for place, listed in enumerate(self._listed(grouping)):
            if listed.name:
                number = self.groups.item(place).data(CODE) + 1
                named = with_segment_name(session.document, analysis, number, listed.name)
                session.change(Message("name a segment"), recipe=named.recipe, look=named.look)
                return True
        return False

    def _move(self, step: int) -> None:
        place = self.groups.currentRow()
        if self._grouping and place >= 0 and 0 <= place + step < self.groups.count():
            listed = self._listed(self._grouping)
            listed.insert(place + step, listed.pop(place))
            self._write(self._grouping.column, listed)
            self.groups.setCurrentRow(place + step)

    def _rename(self) -> None:
        if item := self.groups.currentItem():
            self.groups.editItem(item)

    def _pick_colour(self) -> None:
        grouping, place = self._grouping, self.groups.currentRow()
        if grouping is None or place < 0:
            return
        listed = self._listed(grouping)

        def use(colour: QColor) -> None:
            listed[place] = replace(listed[place], colour=colour.name())
            self._write(grouping.column, listed)

        current = self.styled.plot.drawing.style.colour(grouping.ink(self.groups.item(place).data(CODE)))
        dialog = QColorDialog(current, self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.colorSelected.connect(use)
        dialog.open()
