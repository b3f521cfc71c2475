"""What sets one group, or the selected rows, apart. A segment is named here."""

from PySide6.QtWidgets import QLineEdit

from pca_desktop.core.arrays import Mask
from pca_desktop.core.messages import Message, tr
from pca_desktop.diagnostics.groups.comparison import comparison, obstacle
from pca_desktop.diagnostics.groups.profile import column_profile, profile, selection_partition
from pca_desktop.model.analysis import Analysis
from pca_desktop.plotting.chart import Chart
from pca_desktop.plotting.charts.groups import profile_chart
from pca_desktop.project.segment_names import with_segment_name
from pca_desktop.ui.context import ViewContext
from pca_desktop.ui.live import Live
from pca_desktop.ui.panels.plot_card import PlotCard
from pca_desktop.ui.plots.plot import blank_chart
from pca_desktop.ui.tabs.groups.bar import current_column
from pca_desktop.ui.widgets import Choice

SELECTION, FIRST_GROUP = -1, -2  # in place of a group's code
Profiled = tuple[dict[int, str], int, Chart]  # the groups by code, the one shown, and its chart


class ProfileCard(PlotCard):
    def __init__(self, context: ViewContext) -> None:
        self.group = Choice(tr("The group described"), width=13)
        self.name = QLineEdit(placeholderText=tr("Name this segment"))
        self.name.setAccessibleName(tr("The segment's name"))
        super().__init__(context, tr("What sets it apart"), controls=[self.group, self.name])
        self.name.hide()
        self._wanted = SELECTION if self.session.selection.count else FIRST_GROUP
        self._named: int | None = None  # the segment whose name is in the box
        self.session.selection.changed.connect(self._follow_selection)
        self._live = Live(self, self.session, _profiled, self._show, self._inputs)
        self.group.chosen.connect(self.show_group)
        self.name.editingFinished.connect(self._rename)

    def show_group(self, code: int) -> None:
        self._rename()
        self._wanted = code
        self._live.refresh()

    def _follow_selection(self) -> None:
        if self.session.selection.count:
            self._wanted = SELECTION
        elif self._wanted == SELECTION:
            self._wanted = FIRST_GROUP

    def _inputs(self) -> tuple[str | None, int, Mask | None]:
        name = current_column(self.session)
        of_selection = self._wanted == SELECTION or name is None
        return name, self._wanted, self.session.selection.mask if of_selection else None

    def _show(self, profiled: Profiled | None) -> None:
        groups, code, chart = profiled or ({}, SELECTION, None)
        self.show_chart(chart)
        self.group.offer([*groups, SELECTION], [*groups.values(), tr("Selected rows")])
        self.group.show_value(code)
        segments = self.session.analysis.segments if self.session.analysis else None
        shows_segments = segments is not None and current_column(self.session) == segments.column_name
        if not self.name.isModified():
            self._named = code if segments and shows_segments and 0 <= code < segments.count else None
            self.name.setVisible(self._named is not None)
            self.name.setText(segments.names[code] if segments and self._named is not None else "")

    def _rename(self) -> None:
        session = self.session
        if not self.name.isModified():
            return
        self.name.setModified(False)
        if session.analysis and self._named is not None:
            named = with_segment_name(session.document, session.analysis, self._named + 1, self.name.text())
            session.change(Message("name a segment"), recipe=named.recipe, look=named.look)


def _profiled(analysis: Analysis, name: str | None, wanted: int, selected: Mask | None) -> Profiled:
    partition = None if name is None or obstacle(analysis, name) else comparison(analysis, name).partition
    groups = dict(zip(partition.levels.tolist(), partition.names, strict=True)) if partition else {}
    if selected is not None or name is None or partition is None:
        return groups, SELECTION, _selection_chart(analysis, selected)
    group = list(groups).index(wanted) if wanted in groups else 0
    chart = profile_chart(analysis, column_profile(analysis, name), group, int(partition.sizes[group]))
    return groups, list(groups)[group], chart


def _selection_chart(analysis: Analysis, selected: Mask | None) -> Chart:
    partition = None if selected is None else selection_partition(analysis, selected)
    if partition is None or not partition.sizes.all():
        return blank_chart(tr("Select some of the analysed rows to see what sets them apart."))
    return profile_chart(analysis, profile(analysis, partition), 0, int(partition.sizes[0]))
