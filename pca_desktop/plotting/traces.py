"""Rows drawn as lines. They are a kind of Cloud, so they are selected, hovered and rendered like points."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QImage, QPainter, QPolygonF

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.plotting.chart import Cloud
from pca_desktop.plotting.cloud import (
    MOST_SCREEN_PIXELS,
    CloudImage,
    Surface,
    as_picture,
    new_image,
    shading_colours,
    stencil,
)
from pca_desktop.plotting.frame import Box, Frame
from pca_desktop.plotting.labels import Labels
from pca_desktop.plotting.mark import REACH
from pca_desktop.plotting.marks import LONG_CURVE
from pca_desktop.plotting.pens import draw_line, pen
from pca_desktop.plotting.theme import with_alpha
from pca_desktop.plotting.trace_raster import LEVELS, Spans, Stretch, polylines, shade_lines

# Beyond so many lines, or points in them all, they become a density picture.
MOST_LINES, MOST_POINTS = 400, 300_000
MOST_POINTS_ON_PAPER = 500_000
MOST_PAPER_PIXELS = 4_000_000
USUAL_TEXT = 11  # pixels; on paper, lines grow with the text
FINE_SCALE = 1.5  # from so many device pixels for each of the frame's, a hairline is too faint
DASH = np.array([[-1.5, 0], [1.5, 0]])  # stands for a point that has no neighbour
FEW_LINES = 8  # are drawn boldly
UNSELECTED_OPACITY = 0.16
COST_OF_POINT = 5  # against that of a scatter's


@dataclass(frozen=True, eq=False, kw_only=True)
class Traces(Cloud):
    """`x` and `y` are NaN for every source row, since no row has a single place."""

    matrix: Floats  # [line][source row]
    stretches: Sequence[Stretch]
    rows: Ints  # those that are drawn

    @property
    def point_count(self) -> int:
        return COST_OF_POINT * len(self.rows) * max(sum(len(each.x) for each in self.stretches), 500)

    def lines_of(self, row: int, view: Box) -> list[Floats]:
        rows = self.rows[self.rows == row]
        lines = (polylines(self.matrix, stretch, rows, view, LONG_CURVE) for stretch in self.stretches)
        return [piece for line in lines for pieces in line for piece in pieces]

    def box(self) -> Box:
        slots = np.concatenate([stretch.slots for stretch in self.stretches])
        blocks = np.array_split(slots, len(slots) * len(self.rows) // 500_000 + 1)
        ends = [Box.around([], self.matrix[block].take(self.rows, axis=1))[2:] for block in blocks]
        return Box.around([stretch.x[[0, -1]] for stretch in self.stretches], ends)

    def _likeness(self) -> tuple[object, ...]:
        places = [(stretch.x.tobytes(), stretch.slots.tobytes()) for stretch in self.stretches]
        codes = None if self.ink_codes is None else self.ink_codes.__array_interface__
        return self.matrix.__array_interface__, places, self.rows.tobytes(), codes, tuple(self.inks)


class TraceImage(CloudImage):
    """Traces on one surface. On paper, few enough lines stay vectors; all else is a picture."""

    cloud: Traces

    def __init__(self, cloud: Traces, surface: Surface) -> None:
        self.cloud = cloud
        self.surface = surface
        self.visible_count = len(cloud.rows)
        most_pixels = MOST_PAPER_PIXELS if surface.style.is_paper else MOST_SCREEN_PIXELS
        self._scale = surface.scale_within(most_pixels)
        # Files are often sorted by group, and the last group would hide the others.
        self._lines = np.random.default_rng(0).permutation(len(cloud.rows))
        is_vector = surface.style.is_paper and self._are_few(self._lines)
        self._picture = None if is_vector else self._picture_of(self._lines)
        self._selection = None
        self._selected: QImage | None = None

    def serving(self, cloud: Cloud, selection: Mask | None) -> TraceImage:
        assert isinstance(cloud, Traces)
        twin = copy(self)
        twin.cloud = cloud
        twin._selection = None if self.surface.style.is_paper else selection
        if twin._selection is None or len(twin._selection) != len(cloud.x):
            twin._selected = None
        elif twin._selection is not self._selection:
            twin._selected = twin._picture_of(self._lines[twin._selection[cloud.rows[self._lines]]])
        return twin

    def paint(self, painter: QPainter, frame: Frame) -> None:
        if self._picture is None:
            self._stroke(painter, self._lines)
            return
        own = self.surface.frame.box
        target = QRectF(frame.point(own.left, own.top), frame.point(own.right, own.bottom))
        painter.setOpacity(1 if self._selected is None else UNSELECTED_OPACITY)
        painter.drawImage(target, self._picture)
        painter.setOpacity(1)
        if self._selected is not None:
            painter.drawImage(target, self._selected)

    def annotate(self, labels: Labels) -> None:
        """Lines are named by hovering only."""

    def row_at(self, point: QPointF) -> int | None:
        line = self._spans.nearest(point.x(), point.y(), REACH)
        return None if line is None else int(self.cloud.rows[line])

    def rows_in(self, outline: QPolygonF) -> Mask:
        """Those that the outline touches, so that one stroke across some lines selects them."""
        spans = self._spans
        size = QSize(spans.columns, spans.levels)
        region = stencil(outline, size, spans.scale, spans.scale * LEVELS, with_edge=True)
        selected = np.zeros(len(self.cloud.x), bool)
        selected[self.cloud.rows] = spans.crossing(region)
        return selected

    @cached_property
    def _spans(self) -> Spans:
        cloud = self.cloud
        return Spans(cloud.matrix, cloud.stretches, cloud.rows, self.surface.frame, self._scale)

    @property
    def _most_in_line(self) -> int:
        return 2 * int(self.surface.frame.width * min(self._scale, 1.5)) + 2

    def _are_few(self, lines: Ints) -> bool:
        view = self.surface.frame.box[:2]
        in_view = sum(int(np.ptp(np.searchsorted(each.x, view))) for each in self.cloud.stretches)
        most = MOST_POINTS_ON_PAPER if self.surface.style.is_paper else MOST_POINTS
        return len(lines) <= MOST_LINES and len(lines) * min(in_view, self._most_in_line) <= most

    def _codes(self, lines: Ints) -> Ints:
        codes = self.cloud.ink_codes
        return np.zeros(len(lines), np.intp) if codes is None else codes[self.cloud.rows[lines]]

    def _picture_of(self, lines: Ints) -> QImage:
        if not self._are_few(lines):
            return self._density_of(np.sort(lines))
        size = (self.surface.frame.rect.size() * self.surface.scale).toSize()
        picture = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
        picture.fill(0)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(size.width() / self.surface.frame.width, size.height() / self.surface.frame.height)
            self._stroke(painter, lines)
        if len(lines) > FEW_LINES and self.surface.scale >= FINE_SCALE:
            _thicken(picture)
        return picture

    def _density_of(self, lines: Ints) -> QImage:
        style = self.surface.style
        palette, core = shading_colours(self.cloud, style)
        which = slice(None) if len(lines) == len(self._lines) else lines
        return as_picture(
            shade_lines(self._spans.sums(which, self._codes(lines), palette), core, style.opacity)
        )

    def _stroke(self, painter: QPainter, lines: Ints) -> None:
        cloud, style = self.cloud, self.surface.style
        colours = list(map(style.colour, cloud.inks))
        if style.is_paper:  # a PDF would hold a translucent line as its outline, at ten times the size
            width = (
                float(np.interp(len(lines), [FEW_LINES, 40, 200], [1, 0.65, 0.42]))
                * style.text.size
                / USUAL_TEXT
            )
        elif len(lines) <= FEW_LINES:
            width = 1.4
        else:
            width = 0  # Qt's hairline, which is many times quicker than any other
            opacity = style.opacity * float(np.interp(len(lines), [30, 300], [1, 0.6]))
            colours = [with_alpha(colour, opacity) for colour in colours]
        pens = [pen(colour, width) for colour in colours]
        frame = self.surface.frame
        for stretch in cloud.stretches:
            traced = polylines(cloud.matrix, stretch, cloud.rows[lines], frame.box, self._most_in_line)
            for code, pieces in zip(self._codes(lines).tolist(), traced, strict=True):
                painter.setPen(pens[code])
                for x, y in pieces:
                    pixels = frame.pixels(x, y)
                    draw_line(painter, pixels if len(pixels) > 1 else pixels + DASH)


new_image.register(Traces, TraceImage)


def _thicken(picture: QImage) -> None:
    thin = picture.copy()
    with QPainter(picture) as painter:
        painter.setOpacity(0.6)
        painter.drawImage(1, 0, thin)
        painter.drawImage(0, 1, thin)
