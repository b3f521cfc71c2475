"""A chart laid out at one size. It touches no widget, so the window and any export thread paint it alike."""

from collections.abc import Hashable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from pca_desktop.plotting.axes import RIGHT_AXIS_ROOM, TITLE_ROOM, label_room, paint_axes
from pca_desktop.plotting.chart import Chart, Hit, Legend
from pca_desktop.plotting.cloud import CloudImage
from pca_desktop.plotting.frame import Box, Frame
from pca_desktop.plotting.labels import Labels
from pca_desktop.plotting.legend import LegendBox
from pca_desktop.plotting.marks import PaintContext
from pca_desktop.plotting.style import LINE_HEIGHT, restoring, text_width
from pca_desktop.plotting.theme import Theme


class Drawing:
    """`zoomed` is the user's view, in place of the chart's own. `inside` is where `frame` lies."""

    def __init__(self, chart: Chart, theme: Theme, size: QSizeF, zoomed: Box | None = None) -> None:
        self.chart, self.theme = chart, theme
        self.labels: list[tuple[str, QRectF]] = []  # as last painted
        top = LINE_HEIGHT + 1 if chart.caption else 7
        self.legend = LegendBox(chart.legend or Legend(), theme, size, top)
        room, box = self.legend.room_left, (zoomed or chart.box).resolvable()
        self._axes_size = QSizeF(size.width(), room.height())

        height = max(room.height() - top - (LINE_HEIGHT + 1) - (TITLE_ROOM if chart.x.title else 0), 10)
        ticks = label_room(chart.y, box, height, min(room.width() * 0.33, 170))
        # Rounded up, so as not to jitter with the numbers.
        left = (TITLE_ROOM if chart.y.title else 4) + max(-(-ticks // 10) * 10, 30)
        width = max(room.width() - left - 9 - (RIGHT_AXIS_ROOM if chart.right else 0), 10)
        self.inside = QRectF(left, top, width, height)

        if zoomed is None and chart.side_labels:
            margin = min(max(map(text_width, chart.side_labels)) + 8, width * 0.3)
            extra = (box.right - box.left) * margin / (width - 2 * margin)
            box = box._replace(left=box.left - extra, right=box.right + extra)
        box = box.with_aspect(chart.aspect, width / height, keep_height=zoomed is not None)
        self.frame = Frame(box.resolvable(), width, height)

    def hit(self, point: QPointF) -> Hit | None:
        """The topmost mark at one of the frame's pixels."""
        marks = (*reversed(self.chart.over), *reversed(self.chart.under))
        return next(filter(None, (mark.hit(self.frame, point) for mark in marks)), None)

    def paint(self, painter: QPainter, images: Sequence[CloudImage], pointed: Hashable = None) -> None:
        with restoring(painter):
            paint_axes(painter, self.chart, self.theme, self.frame, self.inside, self._axes_size)
        with restoring(painter):
            self.enter(painter)
            self._paint_inside(
                PaintContext(painter, self.frame, self.theme, Labels(self.frame, self.theme), pointed), images
            )
        with restoring(painter):
            self.legend.paint(painter)

    def enter(self, painter: QPainter) -> None:
        """From here on the painter works in the frame's pixels, and only there."""
        painter.translate(self.inside.topLeft())
        painter.setClipRect(self.frame.rect)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def _paint_inside(self, easel: PaintContext, images: Sequence[CloudImage]) -> None:
        for mark in self.chart.under:
            mark.paint(easel)
        for image in images:
            image.paint(easel.painter, self.frame)
        for mark in self.chart.over:
            mark.paint(easel)
        for image in images:
            image.name_points(easel.labels)
        easel.labels.draw(easel.painter)
        self.labels = easel.labels.placed
