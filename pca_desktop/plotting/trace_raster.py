"""Thousands of lines as one picture, in numpy: find what each covers in each pixel column, count, shade."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.core.blocks import map_blocks
from pca_desktop.plotting.frame import Box, Frame

LEVELS = 2  # heights within one pixel, which smooth the lines' edges
LONE_OPACITY = 0.6
CORE_SHADE = 0.25


class Stretch(NamedTuple):
    """An unbroken part of the x axis."""

    x: Floats  # rising
    slots: Ints  # the matrix line that holds each point's values


class Spans:
    """For each [column][line], the levels from `top` up to but not including `bottom` that it passes."""

    def __init__(
        self, matrix: Floats, stretches: Sequence[Stretch], rows: Ints, frame: Frame, scale: float
    ) -> None:
        self.scale = scale  # columns for each of the frame's pixels
        self.columns = int(np.ceil(frame.width * scale))
        self.levels = int(np.ceil(frame.height * scale)) * LEVELS
        self.top = np.zeros((self.columns, len(rows)), np.int16)
        self.bottom = np.zeros_like(self.top)
        self._matrix = matrix
        self._rows = rows
        self._frame = frame
        for stretch in stretches:
            self._trace(stretch)

    def nearest(self, x: float, y: float, reach: float) -> int | None:
        """The line within reach of this pixel of the frame."""
        x, y, reach = x * self.scale, y * self.scale * LEVELS, reach * self.scale
        columns = np.arange(max(int(x - reach), 0), min(int(x + reach) + 1, self.columns))
        top, bottom = self.top[columns], self.bottom[columns]
        beyond = np.maximum(top - y, y - bottom).clip(0) / LEVELS
        distance = np.hypot(beyond, columns[:, None] + 0.5 - x).min(
            axis=0, where=bottom > top, initial=np.inf
        )
        return int(distance.argmin()) if distance.min(initial=np.inf) <= reach else None

    def crossing(self, region: Mask) -> Mask:
        """Which lines pass through a [level][column] region."""
        crosses = np.zeros(self.top.shape[1], bool)
        for column in np.flatnonzero(region.any(axis=0)).tolist():
            above = np.concatenate([[0], region[:, column].cumsum()])
            crosses |= above.take(self.bottom[column]) > above.take(self.top[column])
        return crosses

    def sums(self, lines: Ints | slice, codes: Ints, palette: Floats) -> Floats:
        """[red, green, blue, count][level][column] over these lines, with their places in the palette."""
        weights = np.vstack([palette.T, np.ones(len(palette))]).astype(np.float32)
        length = self.levels + 1

        def add_up(columns: slice) -> Floats:
            width = columns.stop - columns.start
            starts = (codes.astype(np.intp) * width + np.arange(width)[:, None]) * length
            # A span counts from its top on, and is taken away again from its bottom on.
            size = len(palette) * width * length
            changes = np.bincount((starts + self.top[columns, lines]).ravel(), minlength=size)
            changes -= np.bincount((starts + self.bottom[columns, lines]).ravel(), minlength=size)
            mixed = weights @ changes.reshape(len(palette), -1).astype(np.float32)
            return mixed.reshape(4, width, length).cumsum(axis=2)[..., :-1]

        parts = map_blocks(add_up, self.columns, 2 * max(len(codes), len(palette) * length), fewest_rows=1)
        return np.concatenate(list(parts), axis=1).swapaxes(1, 2)

    def _trace(self, stretch: Stretch) -> None:
        across = (stretch.x - self._frame.box.left) * (self._frame.x_scale * self.scale)
        first = int(np.clip(across[0], 0, self.columns))
        last = int(np.clip(across[-1] + 1, 0, self.columns))
        # Each column's edges, as fractional places among the points.
        edges = np.interp(np.arange(first, last + 1), across, np.arange(len(across)))

        def trace(block: slice) -> None:
            columns = slice(first + block.start, first + block.stop)
            top, bottom = self._extremes(stretch.slots, edges[block.start : block.stop + 1])
            half_width = 0.45 * self.scale * LEVELS
            for target, ends in ((self.top, top - half_width), (self.bottom, bottom + half_width)):
                target[columns] = np.fmin(np.fmax(ends + 0.5, 0), self.levels)  # a gap's NaN becomes 0

        if last > first:
            work = 2 * len(self._rows) * int((edges[-1] - edges[0]) / (last - first) + 1)
            list(map_blocks(trace, last - first, work, fewest_rows=4))

    def _extremes(self, slots: Ints, edges: Floats) -> tuple[Floats, Floats]:
        """The least and greatest level of each line between each edge and the next."""
        before = edges.astype(np.intp)
        share = (edges - before).astype(np.float32)[:, None]
        levels = self._levels(slots[before[0] : before[-1] + 2])
        before -= before[0]
        at_edges = levels[before] * (1 - share) + levels[np.minimum(before + 1, len(levels) - 1)] * share
        top = np.minimum(at_edges[:-1], at_edges[1:])
        bottom = np.maximum(at_edges[:-1], at_edges[1:])
        for step in range(1, int(np.diff(before).max()) + 1):  # the points between the edges
            is_between = (before[:-1] + step <= before[1:])[:, None]
            between = levels[np.minimum(before[:-1] + step, before[1:])]
            np.minimum(top, between, out=top, where=is_between)
            np.maximum(bottom, between, out=bottom, where=is_between)
        return top, bottom

    def _levels(self, slots: Ints) -> Floats:
        values = self._matrix[slots].take(self._rows, axis=1)
        values -= self._frame.box.top
        values *= self._frame.y_scale * self.scale * LEVELS
        return values.astype(np.float32)


def shade_lines(sums: Floats, core: Floats, opacity: float) -> Ints:
    """[row][column][RGBA], premultiplied. Colours mix by their counts, so that no group hides another."""
    counts = sums[3]
    depth = np.log(counts.clip(1, np.inf))
    depth *= 1 / max(depth.max(), 3)
    alpha = counts.clip(0, 1) * (LONE_OPACITY * opacity + depth * 0.6).clip(0, 1)
    shaded = CORE_SHADE * depth * depth * depth * alpha
    mixed = (alpha - shaded) / counts.clip(1, np.inf)
    channels = [sums[each] * mixed + shaded * np.float32(core[each]) for each in range(3)] + [alpha * 255]
    picture = np.empty((len(counts) // LEVELS, counts.shape[1], 4), np.uint8)
    for index, channel in enumerate(channels):
        picture[..., index] = sum(channel[level::LEVELS] for level in range(LEVELS)) / LEVELS
    return picture


def polylines(matrix: Floats, stretch: Stretch, rows: Ints, view: Box, most: int) -> Iterator[list[Floats]]:
    """For each row, the [x, y][point] of each piece between its missing values.

    Of more than `most` points in view, only the peaks and troughs are kept.
    """
    start, stop = np.searchsorted(stretch.x, view[:2])
    shown = slice(max(start - 1, 0), stop + 1)
    x = stretch.x[shown]
    size = math.ceil(2 * len(x) / max(most - 2, 1))
    bins = np.minimum(np.arange(math.ceil(len(x) / size) * size), len(x) - 1).reshape(-1, size)
    for y in matrix[np.ix_(stretch.slots[shown], rows)].T:
        points = np.array([x, y])
        if size > 2:
            kept = np.zeros(len(x), bool)
            kept[[0, -1]] = True
            kept[bins[:, 0] + [y[bins].argmin(axis=1), y[bins].argmax(axis=1)]] = True
            points = points[:, kept]
        yield _unbroken(points)


def _unbroken(points: Floats) -> list[Floats]:
    is_missing = np.isnan(points[1])
    if not is_missing.any():
        return [points]
    pieces = np.split(points, np.flatnonzero(np.diff(is_missing)) + 1, axis=1)
    return [piece for piece in pieces if not np.isnan(piece[1, 0])]
