"""Shares a chart's area between its legend, the text round its axes, and its frame."""

from PySide6.QtCore import QRectF

from pca_desktop.look import LegendPlace
from pca_desktop.plotting.axes import Axes
from pca_desktop.plotting.chart import Chart
from pca_desktop.plotting.frame import Box, Frame
from pca_desktop.plotting.framing import kept_aspect
from pca_desktop.plotting.legend import LegendBox
from pca_desktop.plotting.style import Style


class Layout:
    """`view` is the user's zoom. `note_room` keeps a line free for saying how many names were left out."""

    def __init__(
        self,
        chart: Chart,
        style: Style,
        area: QRectF,
        view: Box | None = None,
        note_room: bool = False,
        legend_scroll: int = 0,
    ) -> None:
        self.chart = chart
        self.style = style
        self.area = area
        self.view = view
        self.note_room = note_room = note_room or bool(chart.unnamed.count) or chart.unnamed.may_grow
        self.legend = _legend_box(chart, style, area, legend_scroll)
        box = (view or chart.box).resolvable()
        self.axes = Axes(chart, style, self.legend.rest, box, note_room)
        width, height = self.axes.inside.width(), self.axes.inside.height()
        if chart.x.mirrors_y and self.axes.labels.names_left_out(Frame(box, width, height)):
            self.axes = Axes(chart.numbered(), style, self.legend.rest, box, note_room)
        elif chart.aspect and not view:  # the aspect widens the box, which can lengthen the ticks' labels
            box = box.with_aspect(kept_aspect(chart, width, height), width / height).resolvable()
            self.axes = Axes(chart, style, self.legend.rest, box, note_room)


def _legend_box(chart: Chart, style: Style, area: QRectF, scroll: int) -> LegendBox:
    place = chart.appearance.legend
    if place is LegendPlace.AUTOMATIC and chart.empty_corner:
        box = LegendBox(chart.legend, style, area, LegendPlace.RIGHT, scroll)
        across, down = chart.empty_corner
        if (
            box.rect.width() <= across * area.width()
            and box.rect.bottom() <= area.top() + down * area.height()
        ):
            box.rest = area
            return box
    return LegendBox(
        chart.legend, style, area, chart.usual_legend if place is LegendPlace.AUTOMATIC else place, scroll
    )
