"""Millions of points as one picture, in numpy: find each point's pixel, count, then shade."""

import math

import numpy as np

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.core.blocks import each_block, map_blocks
from pca_desktop.plotting.chart import Cloud
from pca_desktop.plotting.frame import Frame

BLOCK_WIDTH = 2  # as if each point were two cells, so that a block's work arrays stay in the cache
LONE_OPACITY = 0.73  # as a share of a marker's
CORE_SHADE = 0.42
STEP_SHIFT = 17  # leaves a float32's exponent and six more bits: 64 steps of density to each doubling


class PixelGrid:
    """Where each point falls. A one-pixel border collects those that are out of view or missing."""

    def __init__(self, cloud: Cloud, frame: Frame, scale: float) -> None:
        self.scale = scale  # grid pixels for each of the frame's
        self.rows, self.columns = int(np.ceil(frame.height * scale)), int(np.ceil(frame.width * scale))
        self._shape = len(cloud.inks), self.rows + 2, self.columns + 2
        self._cells = np.empty(len(cloud.x), np.int32)  # [point]: its flat index in that shape

        def locate(block: slice) -> None:
            line = _pixel(cloud.y[block], frame.box.top, frame.y_scale * scale, self.rows)
            if cloud.ink_codes is not None:
                line += cloud.ink_codes[block] * np.int32(self.rows + 2)
            np.multiply(line, self.columns + 2, out=self._cells[block])
            self._cells[block] += _pixel(cloud.x[block], frame.box.left, frame.x_scale * scale, self.columns)

        each_block(locate, len(cloud.x), BLOCK_WIDTH)

    def count(self, only: Mask | None = None) -> Floats:
        """[class][row][column], without the border."""

        def chosen(block: slice) -> Ints:
            cells = self._cells[block]
            return (cells if only is None else cells.compress(only[block])).astype(np.intp)

        counts = np.zeros(self._shape, np.float32)
        for cells in map_blocks(chosen, len(self._cells), BLOCK_WIDTH):
            np.add.at(counts.ravel(), cells, np.float32(1))
        return counts[:, 1:-1, 1:-1]

    def within(self, region: Mask | bool = True, part: tuple[slice, slice] = np.s_[:, :]) -> Mask:
        """Which points lie where a [row][column] region is True. It may cover just one part of the view."""
        lookup, inside = np.zeros(self._shape, bool), np.empty(len(self._cells), bool)
        lookup[:, 1:-1, 1:-1][:, *part] = region

        def look_up(block: slice) -> None:
            lookup.take(self._cells[block], out=inside[block], mode="wrap")  # the default mode copies

        each_block(look_up, len(inside), BLOCK_WIDTH)
        return inside


def _pixel(values: Floats, start: float, factor: float, size: int) -> Ints:
    """From 1 to `size` in view. NaN and values too large for an integer end up on the border too."""
    pixel = values - (start - 1 / factor)
    with np.errstate(over="ignore", invalid="ignore"):
        pixel *= factor
        whole = pixel.astype(np.int32)
    return whole.clip(np.int32(0), np.int32(size + 1), out=whole)


def shade(counts: Floats, palette: Floats, core: Floats, spread: int, opacity: float = 0.85) -> Ints:
    """[row][column][RGBA], premultiplied, from [class][row][column] counts and [class][RGB] colours.

    A pixel mixes its classes' colours by their counts, so that no group hides another. One point alone
    is already plain to see; more make it opaque, then take it towards the `core` colour.
    """
    _, rows, columns = counts.shape
    picture = np.zeros((rows, columns), "<i4")
    fullest = counts.max(axis=0)
    if peak := fullest.max():
        down, across = (_span(fullest.max(axis=axis) > 0, spread) for axis in (1, 0))
        used, target = counts[:, down, across], picture[down, across]
        factors, bases = _shades(float(peak) * 4**spread, len(counts), core, opacity)

        def shade_strip(strip: slice) -> None:
            sums = _spread_sums(used, strip, palette, spread)
            steps = np.right_shift(sums[3].view(np.int32), STEP_SHIFT).astype(np.intp)
            sums[:3] *= factors.take(steps, mode="wrap")
            red, green, blue = sums[:3].astype(np.int32)
            packed = bases.take(steps, mode="wrap")
            packed += red
            packed += np.left_shift(green, 8, out=green)
            packed += np.left_shift(blue, 16, out=blue)
            target[strip] = packed[:, : target.shape[1]]

        list(map_blocks(shade_strip, len(target), 4 * target.shape[1], fewest_rows=16 * spread))
    return picture.view(np.uint8).reshape(rows, columns, 4)


def _span(occupied: Mask, margin: int) -> slice:
    where = np.flatnonzero(occupied)
    return slice(max(where[0] - margin, 0), where[-1] + 1 + margin)


def _spread_sums(counts: Floats, strip: slice, palette: Floats, spread: int) -> Floats:
    """[red, green, blue, count][row of the strip][column], summed over the classes; spare columns follow.

    `spread` times over, each pixel also counts half in its neighbours, so that a lone point is a soft dot.
    """
    rows, width = strip.stop - strip.start, counts.shape[2] + 2 * spread
    near = counts[:, max(strip.start - spread, 0) : strip.stop + spread]
    weights = np.vstack([palette.T, np.ones(len(palette))]).astype(np.float32) / 4**spread
    sums: Floats = np.zeros((4, rows + 2 * spread + 1, width), np.float32)
    inner = sums[:, max(spread - strip.start, 0) :, spread:-spread][:, : near.shape[1]]
    np.matmul(weights, near.swapaxes(0, 1), out=inner.swapaxes(0, 1))
    sums = sums.reshape(4, -1)  # long runs are added more quickly than rows
    for _ in range(2 * spread):  # adding neighbours twice weights them 1, 2, 1
        sums = sums[:, 1:] + sums[:, :-1]
        sums = sums[:, width:] + sums[:, :-width]
    return sums[:, : rows * width].reshape(4, rows, width)


def _shades(peak: float, class_count: int, core: Floats, opacity: float) -> tuple[Floats, Ints]:
    """For each step of density: the factor for a pixel's colour sums, and the RGBA that they add to."""
    last = np.float32(peak * class_count).view(np.int32) >> STEP_SHIFT
    # Each step's upper end, so that no colour can exceed its alpha.
    density = (np.arange(1, last + 2, dtype=np.int32) << STEP_SHIFT).view(np.float32).clip(1e-9)
    depth = (np.log(density) / max(math.log(peak), 4)).clip(0, 1)
    alpha = density.clip(0, 1) * (LONE_OPACITY * opacity + depth * 0.9).clip(0, 1)
    shaded = CORE_SHADE * depth * depth * depth * alpha
    bases = np.column_stack([*(shaded * np.float32(each) for each in core[:3]), alpha * 255 + 0.5])
    return (alpha - shaded) / density, bases.astype(np.uint8).view("<i4").ravel()
