"""Draws every point of a Cloud: as markers while few are in view, and otherwise as a density picture."""

from copy import copy
from functools import cache, cached_property

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPolygonF

from pca_desktop.model.arrays import Floats, Ints, Mask
from pca_desktop.ui.plots.chart import Cloud, Tone
from pca_desktop.ui.plots.frame import Frame
from pca_desktop.ui.plots.labels import Label, Labels
from pca_desktop.ui.plots.raster import Grid, shade
from pca_desktop.ui.plots.style import colour_of, draw_marker, shape_of
from pca_desktop.ui.theme import Theme, with_alpha

MOST_MARKERS = 4000
MOST_MARKERS_ON_PAPER = 10_000
MOST_NAMES = 200
MOST_SCREEN_PIXELS = 700_000  # a finer picture than this costs more time than the eye gains
UNSELECTED_OPACITY = 0.22
REACH = 7


class CloudImage:
    """One cloud in one frame. It touches no widget, so a worker thread may make it."""

    def __init__(self, cloud: Cloud, frame: Frame, theme: Theme, scale: float, on_paper: bool) -> None:
        self.cloud, self.frame, self.theme, self.scale, self.on_paper = cloud, frame, theme, scale, on_paper
        if not on_paper:
            scale = min(scale, max((MOST_SCREEN_PIXELS / (frame.width * frame.height)) ** 0.5, 1))
        self.grid = Grid.of(cloud.x, cloud.y, frame, scale)
        self._colours = [colour_of(ink, theme) for ink in cloud.inks]
        self._most_markers = MOST_MARKERS_ON_PAPER if on_paper else MOST_MARKERS
        counts = self.grid.count(cloud.classes, len(cloud.inks))
        self.visible_count = int(counts.sum())
        self._picture = self._shaded(counts) if self.visible_count > self._most_markers else None
        self._highlight: tuple[Mask | None, QImage | Ints] = (None, np.empty(0, int))

    def standing_for(self, cloud: Cloud) -> "CloudImage":
        """The same picture, for a cloud that looks like its own."""
        twin = copy(self)
        twin.cloud = cloud
        return twin

    def prepare(self, selection: Mask | None) -> None:
        """Do the slow part of drawing this selection."""
        if selection is None or selection is self._highlight[0]:
            return
        if self._picture is None:
            self._highlight = selection, self._visible[selection[self._visible]]
        elif np.count_nonzero(selection) <= self._most_markers // 4:
            self._highlight = selection, np.flatnonzero(selection)
        else:
            counts = self.grid.count(self.cloud.classes, len(self._colours), selection)
            self._highlight = selection, self._shaded(counts)

    def paint(self, painter: QPainter, frame: Frame, selected: bool) -> None:
        """`frame` is a later one than this image's own while the next image is being made."""
        painter.setOpacity(UNSELECTED_OPACITY if selected else 1)
        self._draw(painter, frame, self._visible if self._picture is None else self._picture)
        painter.setOpacity(1)
        if selected:
            self._draw(painter, frame, self._highlight[1], outlined=True)

    def name_points(self, labels: Labels, selection: Mask | None) -> None:
        """The selected points if there are any, and the outermost first."""
        assert self.cloud.label_of is not None
        rows = self._visible if self._picture is None else self.grid.owners[self.grid.owners >= 0]
        rows = rows if selection is None else rows[selection[rows]]
        if not len(rows):
            return
        pixels = labels.frame.pixels(self.cloud.x[rows], self.cloud.y[rows])
        labels.avoid(pixels[: MOST_NAMES * 2])
        outward = pixels - pixels.mean(axis=0)
        colour = colour_of(Tone.MUTED, self.theme)
        for index in np.argsort(-np.hypot(*outward.T))[:MOST_NAMES]:
            angle = 0 if outward[index, 0] >= 0 else np.pi
            labels.add(
                Label(self.cloud.label_of(int(rows[index])), pixels[index], angle, colour, may_stray=False)
            )

    def row_at(self, point: QPointF) -> int | None:
        if self._picture is None:
            rows = self._visible
        else:
            x, y, reach = (int(value * self.grid.scale) for value in (point.x(), point.y(), REACH))
            near = self.grid.owners[max(y - reach, 0) : y + reach + 1, max(x - reach, 0) : x + reach + 1]
            rows = near[near >= 0]
        distance = np.hypot(*(self._pixels(self.frame, rows) - point.toTuple()).T)
        return int(rows[distance.argmin()]) if len(rows) and distance.min() <= REACH else None

    def rows_in(self, outline: QPolygonF) -> Mask:
        rows, columns = self.grid.rows - 2, self.grid.columns - 2
        stencil = QImage(columns, rows, QImage.Format.Format_Grayscale8)
        stencil.fill(0)
        with QPainter(stencil) as painter:
            painter.scale(self.grid.scale, self.grid.scale)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(Qt.GlobalColor.white)
            painter.drawPolygon(outline, Qt.FillRule.WindingFill)
        return self.grid.within(
            np.frombuffer(stencil.constBits(), np.uint8).reshape(rows, -1)[:, :columns] > 0
        )

    @cached_property
    def _visible(self) -> Ints:
        rows = np.flatnonzero(self.grid.within(np.ones((self.grid.rows - 2, self.grid.columns - 2), bool)))
        # Files are often sorted by group, and the last group would hide the others.
        return np.random.default_rng(0).permutation(rows)

    def _pixels(self, frame: Frame, rows: Ints) -> Floats:
        return frame.pixels(self.cloud.x[rows], self.cloud.y[rows])

    def _shaded(self, counts: Floats) -> QImage:
        palette = np.array([colour.getRgb() for colour in self._colours])[:, :3]
        core = np.array(QColor(self.theme.text).getRgb())
        spread = min(round(self.grid.scale), 2) + (self.visible_count < 20_000)
        pixels = shade(counts, palette, core, spread)
        rows, columns, _ = pixels.shape
        return QImage(pixels.data, columns, rows, QImage.Format.Format_RGBA8888_Premultiplied).copy()

    def _draw(self, painter: QPainter, frame: Frame, what: QImage | Ints, outlined: bool = False) -> None:
        if isinstance(what, QImage):
            far_corner = QPointF(what.width(), what.height()) / self.grid.scale
            corners = (frame.point(*self.frame.values(corner)) for corner in (QPointF(), far_corner))
            painter.drawImage(QRectF(*corners), what)
            return
        cloud, rows = self.cloud, what[~np.isnan(self.cloud.x[what] + self.cloud.y[what])]
        size = round(float(np.interp(self.visible_count, [150, 600, 3000], [6.5, 5.5, 4])) * 2) / 2
        rim = None if cloud.hollow else self.theme.text if outlined else self.theme.base
        colours = [with_alpha(colour, 1 if outlined else 0.85).rgba() for colour in self._colours]
        classes = [0] * len(rows) if cloud.classes is None else cloud.classes[rows].tolist()
        shapes = (
            [cloud.shape] * len(rows) if cloud.groups is None else map(shape_of, cloud.groups[rows].tolist())
        )
        for (x, y), kind, shape in zip(self._pixels(frame, rows).tolist(), classes, shapes, strict=True):
            if self.on_paper:
                draw_marker(painter, QPointF(x, y), shape, size, QColor.fromRgba(colours[kind]), rim)
            else:
                painter.drawImage(QPointF(x - 6, y - 6), _stamp(shape, size, colours[kind], rim, self.scale))


@cache
def _stamp(shape: str, size: float, rgba: int, rim: str | None, scale: float) -> QImage:
    """Copying a ready-made marker is ten times quicker than drawing it."""
    image = QImage(round(12 * scale), round(12 * scale), QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(scale)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_marker(painter, QPointF(6, 6), shape, size, QColor.fromRgba(rgba), rim)
    return image
