"""Charts on paper: panels under a title, with their letters and one legend. Any thread may paint them."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from string import ascii_uppercase

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from pca_desktop.core.arrays import Mask
from pca_desktop.core.progress import checkpoint
from pca_desktop.look import Appearance, LegendPlace
from pca_desktop.plotting.alignment import line_up
from pca_desktop.plotting.chart import Chart, Legend
from pca_desktop.plotting.cloud import CloudImage, Surface, images_of
from pca_desktop.plotting.drawing import Drawing
from pca_desktop.plotting.layout import Layout
from pca_desktop.plotting.legend import LegendBox
from pca_desktop.plotting.pens import restoring
from pca_desktop.plotting.style import PIXELS_PER_INCH, PIXELS_PER_POINT, USUAL_POINTS, Style, font_points
from pca_desktop.plotting.text import MIDDLE, Face
from pca_desktop.plotting.traces import Traces
from pca_desktop.results.figure_spec import MM_PER_INCH, FigureSpec

BORDER, GAP = 2, 10  # pixels round the page, and between its panels
WIDE_PANEL_MM, WIDE_PANEL_POINTS = 130, 9
NARROWEST_CAPTIONED = 220  # pixels
USUAL_SHAPE = 1.25  # of a panel, as width over height


@dataclass(frozen=True)
class PlacedChart:
    drawing: Drawing
    images: Sequence[CloudImage]
    zoom: float  # the page's pixels for each of the drawing's


class Page:
    """Laid out when it is made, in pixels of which an inch has PIXELS_PER_INCH."""

    def __init__(self, panels: Sequence[Chart], spec: FigureSpec, selection: Mask | None = None) -> None:
        self.spec = spec
        self.size = QSizeF(spec.width_mm, spec.height_mm) / MM_PER_INCH * PIXELS_PER_INCH
        self.charts: list[PlacedChart] = []
        self._selection = selection
        self._legend: tuple[LegendBox, float] | None = None  # that the panels share, and its zoom
        self._letters: list[tuple[str, QPointF]] = []

        columns = _column_count(len(panels), self.size)
        is_wide = spec.width_mm / columns >= WIDE_PANEL_MM and spec.height_mm >= 0.55 * WIDE_PANEL_MM
        self._points = WIDE_PANEL_POINTS if is_wide else USUAL_POINTS
        style, zoom = self._style(panels[0].appearance)
        self._heading: Face = style.bold._replace(size=round(style.text.size * zoom * 1.25))
        self._title = self._heading.wrapped(spec.title, self.size.width() - 2 * GAP)
        top = len(self._title) * self._heading.line_height + 5 if self._title else 0
        area = QRectF(QPointF(), self.size).marginsRemoved(QMarginsF(0, top, 0, 0) + BORDER)
        self._lay_out(*self._share_legend(panels, area), columns)

    def paint(self, painter: QPainter) -> None:
        painter.setFont(self._heading.font())  # or an SVG would name the window's font
        painter.fillRect(painter.viewport(), Qt.GlobalColor.white)
        painter.scale(*[painter.viewport().width() / self.size.width()] * 2)
        self._heading.draw(painter, self._title, QPointF(self.size.width() / 2, BORDER + 1), MIDDLE)
        for letter, corner in self._letters:
            self._heading.draw(painter, [letter], corner + QPointF(1, 0))
        for chart in self.charts:
            with restoring(painter):
                painter.scale(chart.zoom, chart.zoom)
                chart.drawing.paint(painter, chart.images, self._resolution(chart.zoom))
        if self._legend:
            legend, zoom = self._legend
            with restoring(painter):
                painter.scale(zoom, zoom)
                legend.paint(painter)

    def _lay_out(self, panels: Sequence[Chart], area: QRectF, columns: int) -> None:
        rows = math.ceil(len(panels) / columns)
        cell = QSizeF((area.width() + GAP) / columns - GAP, (area.height() + GAP) / rows - GAP)
        layouts: dict[tuple[int, int], tuple[Layout, float]] = {}
        for index, panel in enumerate(panels):
            row, column = divmod(index, columns)
            corner = area.topLeft() + QPointF(column * (cell.width() + GAP), row * (cell.height() + GAP))
            rect = QRectF(corner, cell)
            if cell.width() < NARROWEST_CAPTIONED:
                panel = replace(panel, caption="")
            if self.spec.letters and len(panels) > 1:
                self._letters.append((ascii_uppercase[index % 26], corner))
                rect.setTop(rect.top() + self._letter_room(panel))
            style, zoom = self._style(panel.appearance)
            layouts[row, column] = Layout(panel, style, _scaled(rect, 1 / zoom)), zoom
        if len({zoom for _, zoom in layouts.values()}) == 1:
            line_up({place: layout for place, (layout, _) in layouts.items()})
        self.charts += [self._with_note(layout, zoom) for layout, zoom in layouts.values()]

    def _style(self, appearance: Appearance) -> tuple[Style, float]:
        """A wide panel is zoomed, so that its lines and markers grow with its text.

        Fonts come in whole pixels, so the zoom also makes their size in points exact.
        """
        points = font_points(replace(appearance, font_size=appearance.font_size or self._points))
        style = Style.on_paper(replace(appearance, font_size=points * USUAL_POINTS / self._points))
        return style, points * PIXELS_PER_POINT / style.text.size

    def _resolution(self, zoom: float) -> float:
        return self.spec.dpi / PIXELS_PER_INCH * zoom

    def _letter_room(self, panel: Chart) -> float:
        """A letter shares the caption's line, if there is one."""
        is_shared = (
            panel.caption or panel.note or panel.unnamed.count
        ) and panel.appearance.legend is not LegendPlace.TOP
        return 2 if is_shared else self._heading.line_height - 5

    def _share_legend(self, panels: Sequence[Chart], area: QRectF) -> tuple[Sequence[Chart], QRectF]:
        """Panels that explain the same columns do so once, with markers if any of them has markers."""
        shown = [panel for panel in panels if panel.appearance.legend is not LegendPlace.HIDDEN]
        uses = Counter(_explained(panel) for panel in shown if panel.legend.scales)
        explained, count = max(uses.items(), key=lambda use: use[1], default=((), 0))
        if count < 2:
            return panels, area
        sharing = [panel for panel in shown if _explained(panel) == explained]
        first = min(sharing, key=lambda panel: any(isinstance(each, Traces) for each in panel.clouds))
        style, zoom = self._style(first.appearance)
        box = LegendBox(Legend(first.legend.scales), style, _scaled(area, 1 / zoom), first.appearance.legend)
        self._legend = box, zoom
        return [panel.without_scales() if panel in sharing else panel for panel in panels], _scaled(
            box.rest, zoom
        )

    def _with_note(self, layout: Layout, zoom: float) -> PlacedChart:
        """Laid out again with a line for saying so, if any name has no room."""
        placed = self._placed(layout, zoom)
        if layout.note_room or not placed.drawing.place_labels(placed.images):
            return placed
        roomier = Layout(layout.chart, layout.style, layout.area, note_room=True)
        in_line = roomier.axes.inside & layout.axes.inside
        if not layout.chart.x.named and in_line.height() > roomier.axes.inside.height() / 2:
            roomier.axes.inside = in_line
        return self._placed(roomier, zoom)

    def _placed(self, layout: Layout, zoom: float) -> PlacedChart:
        checkpoint()
        drawing = Drawing(layout)
        surface = Surface(drawing.frame, drawing.style, self._resolution(zoom))
        return PlacedChart(drawing, images_of(drawing.chart.clouds, surface, self._selection), zoom)


def _explained(panel: Chart) -> tuple[object, ...]:
    """What its legend says of the columns, whether by markers or, for spectra, by lines."""
    scales = panel.legend.scales
    return tuple(
        (each.title, each.ramp, *((entry.text, entry.ink) for entry in each.entries)) for each in scales
    )


def _column_count(panels: int, size: QSizeF) -> int:
    """The count that gives the largest panels of the usual shape."""

    def panel_height(columns: int) -> float:
        return min(size.width() / columns / USUAL_SHAPE, size.height() / math.ceil(panels / columns))

    return max(range(panels, 0, -1), key=panel_height)


def _scaled(rect: QRectF, factor: float) -> QRectF:
    return QRectF(rect.topLeft() * factor, rect.size() * factor)
