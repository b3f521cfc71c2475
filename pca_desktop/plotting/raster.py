"""Millions of points as one picture, in numpy: find each point's pixel, count, then shade."""

import numpy as np

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.core.blocks import each_block, map_blocks
from pca_desktop.plotting.chart import Cloud
from pca_desktop.plotting.frame import Frame

BLOCK_WIDTH = 2  # as if each point were two cells, so that a block's work arrays stay in the cache
LONE_OPACITY = 0.73  # as a share of a marker's
CORE_SHADE = 0.42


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
    picture = np.zeros((*counts.shape[1:], 4), np.uint8)
    occupied = counts.max(axis=0) > 0
    if not occupied.any():
        return picture
    down, across = (_span(occupied.any(axis=axis), spread) for axis in (1, 0))
    sums = _spread_sums(counts[:, down, across], palette, spread)
    density, used = sums[3], picture[down, across]
    depth = np.log(density.clip(1, np.inf))  # clip is several times quicker than maximum and minimum
    depth *= 1 / max(depth.max(), 4)
    alpha = density.clip(0, 1) * (LONE_OPACITY * opacity + depth * 0.9).clip(0, 1)
    shaded = CORE_SHADE * depth * depth * depth * alpha
    mixed = (alpha - shaded) / density.clip(1e-6, np.inf)
    for channel in range(3):
        used[..., channel] = sums[channel] * mixed + shaded * np.float32(core[channel])
    used[..., 3] = alpha * 255 + 0.5
    return picture


def _span(occupied: Mask, margin: int) -> slice:
    where = np.flatnonzero(occupied)
    return slice(max(where[0] - margin, 0), where[-1] + 1 + margin)


def _spread_sums(counts: Floats, palette: Floats, spread: int) -> Floats:
    """[red, green, blue, count][row][column], summed over the classes.

    `spread` times over, each pixel also counts half in its neighbours, so that a lone point is a soft dot.
    """
    _, rows, columns = counts.shape
    weights = np.vstack([palette.T, np.ones(len(palette))]).astype(np.float32) / 4**spread
    sums: Floats = np.zeros((4, rows + 2 * spread, columns + 2 * spread), np.float32)
    np.matmul(weights, counts.swapaxes(0, 1), out=sums[:, spread:-spread, spread:-spread].swapaxes(0, 1))
    for _ in range(2 * spread):  # adding neighbours twice weights them 1, 2, 1
        sums = sums[:, 1:] + sums[:, :-1]
        sums = sums[:, :, 1:] + sums[:, :, :-1]
    return sums
