"""Draws every point of a Cloud: as markers while few are in view, and otherwise as a density picture."""

import math
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from functools import singledispatch

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPolygonF

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.plotting.chart import Cloud
from pca_desktop.plotting.frame import Frame
from pca_desktop.plotting.ink import Tone
from pca_desktop.plotting.labels import Labels
from pca_desktop.plotting.mark import REACH, PaintContext
from pca_desktop.plotting.pens import pen
from pca_desktop.plotting.point_markers import draw_markers, marker_width
from pca_desktop.plotting.raster import PixelGrid, shade
from pca_desktop.plotting.row_labels import NamedRows, named_rows
from pca_desktop.plotting.style import Style

MOST_MARKERS = 4000
MOST_MARKERS_ON_PAPER = 10_000
MOST_CANDIDATES = 20_000  # under the mouse; among more, the eye cannot tell which is nearest
MOST_SCREEN_PIXELS = 700_000  # a finer picture than this costs more time than the eye gains
MOST_PAPER_PIXELS = 16_000_000  # each colour has a grid of counts, so more would take gigabytes
UNSELECTED_OPACITY = 0.22
GOLDEN_RATIO = (1 + 5**0.5) / 2  # the fractions of its multiples mix any run of rows evenly
FOOTPRINT_STEP = 3  # pixels; the width of the smallest dot in a density picture


@dataclass(frozen=True)
class Surface:
    """What a picture is made for."""

    frame: Frame
    style: Style
    scale: float  # device pixels for each of the frame's

    def scale_within(self, most_pixels: int) -> float:
        return min(self.scale, max(math.sqrt(most_pixels / (self.frame.width * self.frame.height)), 1))


class CloudImage:
    """One cloud on one surface. It touches no widget, so a worker thread may make it."""

    def __init__(self, cloud: Cloud, surface: Surface) -> None:
        self.cloud = cloud
        self.surface = surface
        is_paper = surface.style.is_paper
        most_pixels = MOST_PAPER_PIXELS if is_paper else MOST_SCREEN_PIXELS
        self.grid = PixelGrid(cloud, surface.frame, surface.scale_within(most_pixels))
        self._most_markers = MOST_MARKERS_ON_PAPER if is_paper else MOST_MARKERS
        self._all: QImage | Ints
        counts = self.grid.count() if len(cloud.x) > self._most_markers else None
        if counts is not None and (count := int(counts.sum())) > self._most_markers:
            self.visible_count = count
            self._all = self._shaded(counts)
        else:
            self._all = self._rows_in_view()
            self.visible_count = len(self._all)
        self._selection: Mask | None = None
        self._highlight: QImage | Ints | None = None
        self._named = NamedRows()

    def serving(self, cloud: Cloud, selection: Mask | None) -> CloudImage:
        """The same picture for a cloud that looks like its own, with this selection.

        On screen the selection stands out. On paper it only says which rows are labelled.
        """
        twin = copy(self)
        if selection is not None and len(selection) != len(cloud.x):
            selection = None
        twin.cloud = cloud
        twin._selection = selection
        if selection is not self._selection and not self.surface.style.is_paper:
            twin._highlight = None if selection is None else self._highlight_of(selection)
        twin._named = NamedRows()
        if cloud.labels:
            twin._named = named_rows(cloud, self.grid.within(), selection)
        return twin

    def paint(self, painter: QPainter, frame: Frame) -> None:
        """`frame` is a later one than this image's own while the next image is being made."""
        painter.setOpacity(1 if self._highlight is None else UNSELECTED_OPACITY)
        self._draw(painter, frame, self._all)
        painter.setOpacity(1)
        if self._highlight is not None:
            self._draw(painter, frame, self._highlight, outlined=True)

    def annotates_like(self, other: CloudImage) -> bool:
        """Whether labels that were placed round the other would be placed the same round this."""
        return (
            self.surface is other.surface
            and self.cloud is other.cloud
            and (self is other or not self.cloud.labels)
        )

    def annotate(self, labels: Labels) -> None:
        radius = marker_width(self.visible_count, self.surface.frame, self.surface.style) * 0.55
        if self.cloud.sizes is not None and (self._named.rows or labels.wanted):
            radius *= float(self.cloud.sizes.max())
        self._named.annotate(labels, self.cloud, radius)
        if labels.wanted:
            labels.avoid_points(labels.frame.pixels(*self._footprint()), radius)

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
        grid = self.grid
        return grid.within(stencil(outline, QSize(grid.columns, grid.rows), grid.scale, grid.scale))

    def _highlight_of(self, selection: Mask) -> QImage | Ints:
        if not isinstance(self._all, QImage):
            return self._all[selection[self._all]]
        if np.count_nonzero(selection) <= self._most_markers // 4:
            return np.flatnonzero(selection)
        return self._shaded(self.grid.count(selection))

    def _rows_in_view(self) -> Ints:
        rows = np.flatnonzero(self.grid.within())
        # Files are often sorted by group, and the last group would hide the others.
        return rows[np.argsort(rows * GOLDEN_RATIO % 1)]

    def _pixels(self, frame: Frame, rows: Ints) -> Floats:
        return frame.pixels(self.cloud.x[rows], self.cloud.y[rows])

    def _shaded(self, counts: Floats) -> QImage:
        style = self.surface.style
        spread = min(round(self.grid.scale), 2) + (self.visible_count < 20_000)
        spread = min(max(round(spread * style.point_size**2), 1), 8)
        return as_picture(shade(counts, *shading_colours(self.cloud, style), spread, style.opacity))

    def _draw(self, painter: QPainter, frame: Frame, what: QImage | Ints, outlined: bool = False) -> None:
        if isinstance(what, QImage):
            far_corner = QPointF(what.width(), what.height()) / self.grid.scale
            corners = (frame.point(*self.surface.frame.values(corner)) for corner in (QPointF(), far_corner))
            painter.drawImage(QRectF(*corners), what)
        else:
            rows = what[~np.isnan(self.cloud.x[what] + self.cloud.y[what])]
            context = PaintContext(painter, frame, self.surface.style, scale=self.surface.scale)
            draw_markers(context, self.cloud, rows, self.visible_count, outlined)

    def _footprint(self) -> tuple[Floats, Floats]:
        """The x and y of the points in view, or of a coarse grid's places where the picture shows any."""
        picture = self._all
        if not isinstance(picture, QImage):
            return self.cloud.x[picture], self.cloud.y[picture]
        pixels = np.frombuffer(picture.constBits(), np.uint32).reshape(picture.height(), -1)
        drawn = pixels[1::FOOTPRINT_STEP, 1::FOOTPRINT_STEP] > 0
        # Well inside the cloud, places that are closer together than a label is high will do.
        spare = np.zeros_like(drawn)
        spare[1:-1, 1:-1] = drawn[:-2, 1:-1] & drawn[2:, 1:-1] & drawn[1:-1, :-2] & drawn[1:-1, 2:]
        spare[::3, ::3] = False
        down, across = np.nonzero(drawn & ~spare)
        frame = self.surface.frame
        x = frame.box.left + (across + 0.5) * (FOOTPRINT_STEP / self.grid.scale / frame.x_scale)
        y = frame.box.top + (down + 0.5) * (FOOTPRINT_STEP / self.grid.scale / frame.y_scale)
        return x, y


def shading_colours(cloud: Cloud, style: Style) -> tuple[Floats, Floats]:
    """[ink][RGB], and the colour that the densest places tend to."""
    colours = np.array([style.colour(ink).getRgb() for ink in (*cloud.inks, Tone.TEXT)])[:, :3]
    return colours[:-1], colours[-1]


def as_picture(pixels: Ints) -> QImage:
    """From premultiplied [row][column][RGBA], in the format that Qt paints without converting."""
    rows, columns, _ = pixels.shape
    borrowed = QImage(pixels.data, columns, rows, QImage.Format.Format_RGBA8888_Premultiplied)
    return borrowed.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def stencil(outline: QPolygonF, size: QSize, across: float, down: float, with_edge: bool = False) -> Mask:
    """[row][column]: what lies inside an outline, once it is stretched by these factors."""
    image = QImage(size, QImage.Format.Format_Grayscale8)
    image.fill(0)
    with QPainter(image) as painter:
        painter.scale(across, down)
        painter.setPen(pen("white", 0) if with_edge else Qt.PenStyle.NoPen)
        painter.setBrush(Qt.GlobalColor.white)
        painter.drawPolygon(outline, Qt.FillRule.WindingFill)
    return np.frombuffer(image.constBits(), np.uint8).reshape(size.height(), -1)[:, : size.width()] > 0


@singledispatch
def new_image(cloud: Cloud, surface: Surface) -> CloudImage:
    """A kind of cloud that is not drawn as points registers its own kind of image."""
    return CloudImage(cloud, surface)


def images_of(
    clouds: Sequence[Cloud],
    surface: Surface,
    selection: Mask | None = None,
    old: Sequence[CloudImage] = (),
    new_selection: Mask | None = None,
) -> list[CloudImage]:
    """The slow part of painting a chart. Any of the `old` pictures that still fits is used again."""

    def image_of(cloud: Cloud) -> CloudImage:
        fitting = (image for image in old if image.surface == surface and cloud.looks_like(image.cloud))
        selected = selection if cloud.linked else new_selection if cloud.is_new else None
        return (next(fitting, None) or new_image(cloud, surface)).serving(cloud, selected)

    return list(map(image_of, clouds))
