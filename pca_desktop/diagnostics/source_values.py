"""Numeric columns as the file has them, before any transform or filling."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pca_desktop.core.arrays import Floats, Mask
from pca_desktop.core.blocks import map_blocks
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.data import Data
from pca_desktop.model.missing import blank_missing_codes


@dataclass(frozen=True, eq=False)
class SourceValues:
    """Some columns over some rows. Missing cells and declared missing codes are NaN."""

    analysis: Analysis
    names: tuple[str, ...]
    rows: Mask

    @cached_property
    def data(self) -> Data:
        return Data(*self.analysis.table.lines(self.names), self.rows)

    @cached_property
    def extent(self) -> Floats:
        """Each column's lowest value, and each column's highest; NaN for one without values."""

        def ends(values: Floats, _: slice) -> list[Floats]:
            return [pick.reduce(values, axis=1, initial=np.nan) for pick in (np.fmin, np.fmax)]

        lows, highs = zip(*self.map(ends), strict=True)
        return np.array([np.fmin.reduce(lows), np.fmax.reduce(highs)])

    def map[T](self, work: Callable[[Floats, slice], T]) -> Iterator[T]:
        """`work(values, block)` for each block of source rows, on a fresh [column][chosen row] copy."""
        data = self.data

        def on_block(block: slice) -> T:
            values = data.take_used(block)
            blank_missing_codes(values, self.names, self.analysis.recipe)
            return work(values, block)

        return map_blocks(on_block, len(self.rows), max(len(self.names), len(self.analysis.features)))

    def line(self, column: int) -> Floats:
        """One column over all source rows, NaN in those not chosen."""
        values = np.where(self.rows, self.data.line(column), np.nan)
        blank_missing_codes(values[None], [self.names[column]], self.analysis.recipe)
        return values
