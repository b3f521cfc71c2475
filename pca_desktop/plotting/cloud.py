"""Draws every point of a Cloud: as markers while few are in view, and otherwise as a density picture."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPolygonF

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.plotting.chart import Cloud, Tone
from pca_desktop.plotting.frame import Frame
from pca_desktop.plotting.labels import Label, Labels
from pca_desktop.plotting.markers import STAMP, Marker, shape_of, stamp
from pca_desktop.plotting.marks import REACH
from pca_desktop.plotting.raster import Grid, shade
from pca_desktop.plotting.style import colour_of
from pca_desktop.plotting.theme import PAPER, Theme, with_alpha

MOST_MARKERS = 4000
MOST_MARKERS_ON_PAPER = 10_000
CROWD = 600
MOST_NAMES = 200
MOST_CANDIDATES = 20_000  # under the mouse; among more, the eye cannot tell which is nearest
MOST_SCREEN_PIXELS = 700_000  # a finer picture than this costs more time than the eye gains
MOST_PAPER_PIXELS = 16_000_000  # each colour has a grid of counts, so more would take gigabytes
UNSELECTED_OPACITY = 0.22


@dataclass(frozen=True)
class Surface:
    """What a picture is made for."""

    frame: Frame
    theme: Theme
    scale: float  # device pixels for each of the frame's

    @property
    def is_paper(self) -> bool:
        return self.theme is PAPER


class CloudImage:
    """One cloud on one surface. It touches no widget, so a worker thread may make it."""

    def __init__(self, cloud: Cloud, surface: Surface) -> None:
        self.cloud, self.surface = cloud, surface
        frame, scale = surface.frame, surface.scale
        most_pixels = MOST_PAPER_PIXELS if surface.is_paper else MOST_SCREEN_PIXELS
        scale = min(scale, max((most_pixels / (frame.width * frame.height)) ** 0.5, 1))
        self.grid = Grid(cloud, frame, scale)
        self._colours = [colour_of(ink, surface.theme) for ink in cloud.inks]
        self._most_markers = MOST_MARKERS_ON_PAPER if surface.is_paper else MOST_MARKERS
        counts = self.grid.count()
        self.visible_count = int(counts.sum())
        self._all = self._shaded(counts) if self.visible_count > self._most_markers else self._rows_in_view()
        self._selection: Mask | None = None
        self._highlight: QImage | Ints | None = None
        self._outermost: list[int] = []

    def serving(self, cloud: Cloud, selection: Mask | None) -> "CloudImage":
        """The same picture for a cloud that looks like its own, with this selection standing out."""
        twin = copy(self)
        if not cloud.linked or (selection is not None and len(selection) != len(cloud.x)):
            selection = None
        twin.cloud, twin._selection = cloud, selection
        if selection is not self._selection:
            twin._highlight = None if selection is None else self._highlight_of(selection)
        twin._outermost = twin._find_outermost() if cloud.label_of else []
        return twin

    def paint(self, painter: QPainter, frame: Frame) -> None:
        """`frame` is a later one than this image's own while the next image is being made."""
        painter.setOpacity(1 if self._highlight is None else UNSELECTED_OPACITY)
        self._draw(painter, frame, self._all)
        painter.setOpacity(1)
        if self._highlight is not None:
            self._draw(painter, frame, self._highlight, outlined=True)

    def name_points(self, labels: Labels) -> None:
        if self.cloud.label_of is None or not self._outermost:
            return
        pixels = self._pixels(labels.frame, np.array(self._outermost))
        labels.avoid(pixels)
        middle, colour = pixels[:, 0].mean(), colour_of(Tone.MUTED, self.surface.theme)
        for row, pixel in zip(self._outermost[:MOST_NAMES], pixels, strict=False):
            angle = 0 if pixel[0] >= middle else np.pi
            labels.add(Label(self.cloud.label_of(row), pixel, angle, colour, may_stray=False))

    def row_at(self, point: QPointF) -> int | None:
        if isinstance(self._all, QImage):
            x, y, reach = (int(value * self.grid.scale) for value in (point.x(), point.y(), REACH))
            near = np.s_[max(y - reach, 0) : y + reach + 1, max(x - reach, 0) : x + reach + 1]
            rows: Ints = np.flatnonzero(self.grid.within(part=near))
            rows = rows[:: len(rows) // MOST_CANDIDATES + 1]
        else:
            rows = self._all
        distance = np.hypot(*(self._pixels(self.surface.frame, rows) - point.toTuple()).T)
        return int(rows[distance.argmin()]) if len(rows) and distance.min() <= REACH else None

    def rows_in(self, outline: QPolygonF) -> Mask:
        rows, columns = self.grid.rows, self.grid.columns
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

    def _highlight_of(self, selection: Mask) -> QImage | Ints:
        if not isinstance(self._all, QImage):
            return self._all[selection[self._all]]
        if np.count_nonzero(selection) <= self._most_markers // 4:
            return np.flatnonzero(selection)
        return self._shaded(self.grid.count(selection))

    def _find_outermost(self) -> list[int]:
        """Among the points in view, or the selected ones if there are any."""
        in_view = self.grid.within()
        rows = np.flatnonzero(in_view if self._selection is None else in_view & self._selection)
        if not len(rows):
            return []
        pixels = self._pixels(self.surface.frame, rows)
        return rows[np.argsort(-np.hypot(*(pixels - pixels.mean(axis=0)).T))[: 2 * MOST_NAMES]].tolist()

    def _rows_in_view(self) -> Ints:
        rows = np.flatnonzero(self.grid.within())
        # Files are often sorted by group, and the last group would hide the others.
        return np.random.default_rng(0).permutation(rows)

    def _pixels(self, frame: Frame, rows: Ints) -> Floats:
        return frame.pixels(self.cloud.x[rows], self.cloud.y[rows])

    def _shaded(self, counts: Floats) -> QImage:
        palette = np.array([colour.getRgb() for colour in self._colours])[:, :3]
        core = np.array(QColor(self.surface.theme.text).getRgb())
        spread = min(round(self.grid.scale), 2) + (self.visible_count < 20_000)
        pixels = shade(counts, palette, core, spread)
        rows, columns, _ = pixels.shape
        return QImage(pixels.data, columns, rows, QImage.Format.Format_RGBA8888_Premultiplied).copy()

    def _draw(self, painter: QPainter, frame: Frame, what: QImage | Ints, outlined: bool = False) -> None:
        if isinstance(what, QImage):
            far_corner = QPointF(what.width(), what.height()) / self.grid.scale
            corners = (frame.point(*self.surface.frame.values(corner)) for corner in (QPointF(), far_corner))
            painter.drawImage(QRectF(*corners), what)
        else:
            self._draw_markers(
                painter, frame, what[~np.isnan(self.cloud.x[what] + self.cloud.y[what])], outlined
            )

    def _draw_markers(self, painter: QPainter, frame: Frame, rows: Ints, outlined: bool) -> None:
        cloud, surface = self.cloud, self.surface
        size = round(float(np.interp(self.visible_count, [150, 600, 3000], [6.5, 5.5, 4])) * 2) / 2
        colours = [with_alpha(colour, 1 if outlined else 0.85).rgba() for colour in self._colours]
        # A PDF viewer draws no line thinner than a pixel, so rims would bleach a crowd.
        crowded = surface.is_paper and self.visible_count > CROWD
        rim = surface.theme.text if outlined else None if crowded else surface.theme.base
        classes = [0] * len(rows) if cloud.classes is None else cloud.classes[rows].tolist()
        groups = cloud.groups
        shapes = [cloud.shape] * len(rows) if groups is None else map(shape_of, groups[rows].tolist())
        for (x, y), kind, shape in zip(self._pixels(frame, rows).tolist(), classes, shapes, strict=True):
            marker = Marker(shape, size, colours[kind], rim, cloud.hollow)
            if surface.is_paper:
                marker.draw(painter, QPointF(x, y))
            else:
                painter.drawImage(QPointF(x - STAMP / 2, y - STAMP / 2), stamp(marker, surface.scale))


def images_of(
    clouds: Sequence[Cloud], surface: Surface, selection: Mask | None = None, old: Sequence[CloudImage] = ()
) -> list[CloudImage]:
    """The slow part of painting a chart. Any of the `old` pictures that still fits is used again."""

    def image_of(cloud: Cloud) -> CloudImage:
        fitting = (image for image in old if image.surface == surface and cloud.looks_like(image.cloud))
        return (next(fitting, None) or CloudImage(cloud, surface)).serving(cloud, selection)

    return list(map(image_of, clouds))
