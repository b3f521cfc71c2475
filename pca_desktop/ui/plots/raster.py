"""Millions of points as one picture, in numpy: find each point's pixel, count, then shade."""

from dataclasses import dataclass
from functools import cached_property, reduce
from operator import iadd

import numpy as np

from pca_desktop.model.arrays import Floats, Ints, Mask
from pca_desktop.model.blocks import each_block, map_blocks
from pca_desktop.ui.plots.frame import Frame

BLOCK_WIDTH = 2  # as if each point were two cells, so that a block's work arrays stay in the cache
TALLIED_AT_ONCE = 1_250_000
LONE_OPACITY = 0.62
CORE_SHADE = 0.42


@dataclass(frozen=True, eq=False)
class Grid:
    """Where each point falls. A one-pixel border collects those that are out of view or missing."""

    frame: Frame
    scale: float  # grid pixels for each of the frame's
    columns: int
    rows: int
    cells: Ints  # [point]: row * columns + column

    @classmethod
    def of(cls, x: Floats, y: Floats, frame: Frame, scale: float) -> "Grid":
        columns, rows = int(np.ceil(frame.width * scale)) + 2, int(np.ceil(frame.height * scale)) + 2
        cells = np.empty(len(x), np.int32)

        def index(values: Floats, start: float, factor: float, size: int) -> Ints:
            pixel = values - (start - 1 / factor)
            # NaN and values too large for an integer become 0 or an extreme: the border, either way.
            with np.errstate(over="ignore", invalid="ignore"):
                pixel *= factor
                whole = pixel.astype(np.int32)
            return whole.clip(np.int32(0), np.int32(size - 1), out=whole)

        def locate(block: slice) -> None:
            np.multiply(
                index(y[block], frame.box.top, frame.y_scale * scale, rows), columns, out=cells[block]
            )
            cells[block] += index(x[block], frame.box.left, frame.x_scale * scale, columns)

        each_block(locate, len(x), BLOCK_WIDTH)
        return cls(frame, scale, columns, rows, cells)

    def count(self, classes: Ints | None, class_count: int, only: Mask | None = None) -> Floats:
        """[class][row][column], without the border."""
        size = self.rows * self.columns

        def tally(block: slice) -> Floats:
            keys = self.cells[block]
            if classes is not None:
                keys = keys + classes[block] * np.int32(size)
            if only is not None:
                keys = keys.take(np.flatnonzero(only[block]))
            return np.bincount(keys, minlength=class_count * size).astype(np.float32)

        # Each block has a whole grid of its own to add up, so they are few and long.
        counts = reduce(iadd, map_blocks(tally, len(self.cells), 1, max(TALLIED_AT_ONCE, class_count * size)))
        return counts.reshape(class_count, self.rows, self.columns)[:, 1:-1, 1:-1]

    def within(self, region: Mask) -> Mask:
        """Which points lie where a [row][column] region, without the border, is True."""
        lookup, inside = np.pad(region, 1).ravel(), np.empty(len(self.cells), bool)
        each_block(
            lambda block: lookup.take(self.cells[block], out=inside[block], mode="wrap"),
            len(inside),
            BLOCK_WIDTH,
        )
        return inside

    @cached_property
    def owners(self) -> Ints:
        """[row][column], without the border: one point that is there, or -1."""
        owners = np.full(self.rows * self.columns, -1, np.int32)

        def claim(block: slice) -> None:
            owners[self.cells[block]] = np.arange(block.start, block.stop, dtype=np.int32)

        each_block(claim, len(self.cells), BLOCK_WIDTH)
        return owners.reshape(self.rows, self.columns)[1:-1, 1:-1]


def shade(counts: Floats, palette: Floats, core: Floats, spread: int) -> Ints:
    """[row][column][RGBA], premultiplied, from [class][row][column] counts and [class][RGB] colours.

    A pixel mixes its classes' colours by their counts, so that no group hides another. One point alone
    is already plain to see; more make it opaque, then take it towards the `core` colour.
    """
    picture = np.zeros((*counts.shape[1:], 4), np.uint8)
    occupied = counts.sum(axis=0) > 0
    if not occupied.any():
        return picture
    down, across = (_span(occupied.any(axis=axis), spread) for axis in (1, 0))
    counts, used = counts[:, down, across], picture[down, across]
    weights = np.vstack([palette.T, np.ones(len(palette))]).astype(np.float32)
    sums: Floats = (weights @ counts.reshape(len(counts), -1)).reshape(4, *counts.shape[1:])
    for _ in range(spread):
        sums = _widened(sums)
    density = sums[3]
    depth = np.log(np.maximum(density, 1))
    depth *= 1 / max(depth.max(initial=0), 4)
    alpha = np.minimum(density, 1) * np.minimum(LONE_OPACITY + depth * 0.9, 1)
    shaded = CORE_SHADE * depth * depth * depth * alpha
    mixed = (alpha - shaded) / np.maximum(density, 1e-6)
    for channel in range(3):
        used[..., channel] = sums[channel] * mixed + shaded * np.float32(core[channel])
    used[..., 3] = alpha * 255 + 0.5
    return picture


def _span(occupied: Mask, margin: int) -> slice:
    where = np.flatnonzero(occupied)
    return slice(max(where[0] - margin, 0), where[-1] + 1 + margin)


def _widened(planes: Floats) -> Floats:
    """Each pixel also counts half in its neighbours, which turns a lone point into a soft dot."""
    half = planes * np.float32(0.5)
    planes[:, 1:] += half[:, :-1]
    planes[:, :-1] += half[:, 1:]
    np.multiply(planes, np.float32(0.5), out=half)
    planes[:, :, 1:] += half[:, :, :-1]
    planes[:, :, :-1] += half[:, :, 1:]
    return planes
