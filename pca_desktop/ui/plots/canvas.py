"""The inside of a plot: a chart's marks and clouds, and above them whatever follows the mouse."""

from collections.abc import Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPolygonF
from PySide6.QtWidgets import QGraphicsItem, QGraphicsWidget

from pca_desktop.model.arrays import Mask
from pca_desktop.ui.plots.chart import Chart, Cloud, Hit
from pca_desktop.ui.plots.cloud import CloudImage
from pca_desktop.ui.plots.frame import Box, Frame
from pca_desktop.ui.plots.labels import Labels
from pca_desktop.ui.plots.marks import Easel
from pca_desktop.ui.plots.style import fitted, font, pen, text_width
from pca_desktop.ui.theme import Theme, with_alpha

MOST_POINTS_AT_ONCE = 100_000  # more are drawn on a worker
PATIENCE_SECONDS = 0.025  # painting waits this long for the worker, and then makes do with the last picture
_renderer = ThreadPoolExecutor(2, "cloud")


class Canvas(QGraphicsWidget):
    """Lies over the view box and works in its pixels."""

    _rendered = Signal()

    def __init__(self, view: pg.ViewBox, chart: Chart, theme: Theme, on_paper: bool) -> None:
        super().__init__()
        self.view, self.chart, self.theme, self.on_paper = view, chart, theme, on_paper
        self.pixel_ratio = 1.0
        self.selection: Mask | None = None  # None while nothing is selected
        self.pointed: Hashable = None
        self.images: list[CloudImage] = []
        self.labels: list[tuple[str, QRectF]] = []
        self._stand_ins: list[CloudImage] = []
        self._rendering: Future[list[CloudImage]] | None = None
        self._rendered_selection: Mask | None = None
        self._rendered.connect(self._on_rendered, Qt.ConnectionType.QueuedConnection)
        if not on_paper:
            self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    @property
    def frame(self) -> Frame:
        (left, right), (bottom, top) = self.view.viewRange()
        return Frame(Box(left, right, bottom, top), max(self.size().width(), 1), max(self.size().height(), 1))

    @property
    def linked_image(self) -> CloudImage | None:
        return next((image for image in self.images if image.cloud.linked), None)

    @property
    def is_rendering(self) -> bool:
        return self._rendering is not None

    def show_chart(self, chart: Chart) -> None:
        self.chart = chart
        self._keep_fitting(self.images)
        self.update()

    def hit(self, point: QPointF) -> Hit | None:
        marks = (*reversed(self.chart.over), *reversed(self.chart.under))
        return next(filter(None, (mark.hit(self.frame, point) for mark in marks)), None)

    def render_job(self) -> partial[list[CloudImage]]:
        """The slow part of painting, which any thread may run to get `images`."""
        style = self.frame, self.theme, self.pixel_ratio
        return partial(_render, self.chart, style, self.on_paper, self.selection, self.images)

    def paint(self, painter: QPainter, *_: object) -> None:
        self._refresh_images()
        frame = self.frame
        painter.setClipRect(frame.rect)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        easel = Easel(painter, frame, self.theme, Labels(frame, self.theme), self.pointed)
        for mark in self.chart.under:
            mark.paint(easel)
        for image in self.images or self._stand_ins:
            image.paint(painter, frame, selected=_selection_for(image.cloud, self.selection) is not None)
        for mark in self.chart.over:
            mark.paint(easel)
        for image in self.images:
            if image.cloud.label_of:
                image.name_points(easel.labels, _selection_for(image.cloud, self.selection))
        easel.labels.draw(painter)
        self.labels = easel.labels.placed

    def render_ahead(self) -> None:
        """Start on a large cloud's picture now, so that the window can paint its other parts meanwhile."""
        if self._is_large and self._rendering is None and not self._is_current():
            self._rendering, self._rendered_selection = _renderer.submit(self.render_job()), self.selection
            self._rendering.add_done_callback(self._announce)

    @property
    def _is_large(self) -> bool:
        return not self.on_paper and sum(len(cloud.x) for cloud in self.chart.clouds) > MOST_POINTS_AT_ONCE

    def _is_current(self) -> bool:
        drawn = [(image.cloud, image.frame, image.theme, image.scale) for image in self.images]
        wanted = [(cloud, self.frame, self.theme, self.pixel_ratio) for cloud in self.chart.clouds]
        return drawn == wanted and self.selection is self._rendered_selection

    def _refresh_images(self) -> None:
        if not self._is_large:
            self.images = self.render_job()()
            return
        self.render_ahead()
        # A new chart comes with much else to paint, so only a zoom or a selection is worth waiting for.
        if self._rendering and wait([self._rendering], PATIENCE_SECONDS if self.images else 0).done:
            self._take_rendered()

    def _announce(self, _: object) -> None:
        with suppress(RuntimeError):  # the window closed meanwhile
            self._rendered.emit()

    def _on_rendered(self) -> None:
        if self._rendering and self._rendering.done():
            self._take_rendered()
            self.update()

    def _take_rendered(self) -> None:
        assert self._rendering is not None
        rendering, self._rendering = self._rendering, None
        self._keep_fitting(rendering.result())
        self.render_ahead()

    def _keep_fitting(self, images: list[CloudImage]) -> None:
        """Keep the pictures that serve for the chart. Until it has its own, the others stand in for it."""
        pairs = list(zip(images, self.chart.clouds, strict=False))
        self.images = [image.standing_for(cloud) for image, cloud in pairs if cloud.looks_like(image.cloud)]
        if self.images or not self._is_large:
            self._stand_ins = []
        elif pairs:
            self._stand_ins = [image for image, cloud in pairs if len(cloud.x) == len(image.cloud.x)]


def _selection_for(cloud: Cloud, selection: Mask | None) -> Mask | None:
    return selection if cloud.linked and selection is not None and len(selection) == len(cloud.x) else None


def _render(
    chart: Chart,
    style: tuple[Frame, Theme, float],
    on_paper: bool,
    selection: Mask | None,
    old: list[CloudImage],
) -> list[CloudImage]:
    kept = {image.cloud: image for image in old if (image.frame, image.theme, image.scale) == style}
    images = [kept.get(cloud) or CloudImage(cloud, *style, on_paper) for cloud in chart.clouds]
    for image in images:
        image.prepare(_selection_for(image.cloud, selection))
    return images


class Pointer(QGraphicsWidget):
    """The ring round the hovered row, the name beside the mouse, and the lasso."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__()
        self.canvas = canvas
        self.row: int | None = None
        self.tip: tuple[str, QPointF] | None = None
        self.outline: QPolygonF | None = None

    def ringed(self) -> list[QPointF]:
        row, frame = self.row, self.canvas.frame
        if row is None:
            return []
        clouds = (cloud for cloud in self.canvas.chart.clouds if cloud.linked and row < len(cloud.x))
        points = (frame.point(cloud.x[row], cloud.y[row]) for cloud in clouds)
        return [point for point in points if 0 <= point.x() <= frame.width and 0 <= point.y() <= frame.height]

    def paint(self, painter: QPainter, *_: object) -> None:
        theme, frame = self.canvas.theme, self.canvas.frame
        painter.setClipRect(frame.rect)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for point in self.ringed():
            for colour, width in ((theme.base, 4), (theme.text, 1.8)):
                painter.setPen(pen(colour, width))
                painter.drawEllipse(point, 6.5, 6.5)
        if self.outline is not None:
            painter.setPen(pen(theme.text, 1, dashed=True))
            painter.setBrush(with_alpha(theme.accent, 0.08))
            painter.drawPolygon(self.outline, Qt.FillRule.WindingFill)
        if self.tip is not None:
            text, at = fitted(self.tip[0], frame.width - 16), self.tip[1]
            width = text_width(text) + 12
            top = at.y() - 28 if at.y() > 30 else at.y() + 16
            pill = QRectF(max(min(at.x() + 8, frame.width - width - 2), 2), top, width, 20)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(with_alpha(theme.text, 0.92))
            painter.drawRoundedRect(pill, 5, 5)
            painter.setFont(font())
            painter.setPen(QColor(theme.base))
            painter.drawText(pill, Qt.AlignmentFlag.AlignCenter, text)
