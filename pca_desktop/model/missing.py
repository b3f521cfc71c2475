"""Finding the gaps in the ticked features, and deciding what becomes of their rows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.core.blocks import map_blocks
from pca_desktop.core.progress import checkpoint
from pca_desktop.model.choices import Missing
from pca_desktop.model.data import Data
from pca_desktop.model.recipe import Preparation
from pca_desktop.table.detection_limits import below_limit
from pca_desktop.table.table import Table


@dataclass(frozen=True, eq=False)
class Cells:
    """Numeric columns in their own units, with NaN at every gap."""

    table: Table
    names: tuple[str, ...]
    data: Data
    gappy: Mask  # [column]: whether it may have a gap, so that a complete column is never read
    censored: Mask | None = None  # [column][row]: cells below a detection limit, which were given a value

    @cached_property
    def line_by_name(self) -> dict[str, int]:
        return dict(zip(self.names, range(len(self.names)), strict=True))

    def subset(self, keep: Mask) -> Cells:
        names = tuple(name for name, kept in zip(self.names, keep.tolist(), strict=True) if kept)
        censored = None if self.censored is None else self.censored[keep]
        return Cells(self.table, names, self.data.subset(keep), self.gappy[keep], censored)

    def least(self, name: str) -> float:
        """The least positive value that was measured in the rows in use, or NaN."""
        at = self.line_by_name[name]
        line = self.data.line(at)
        measured = self.data.used & (line > 0)
        if self.censored is not None:
            measured &= ~self.censored[at]
        return float(np.fmin.reduce(line, where=measured, initial=np.nan))


def read_cells(
    table: Table,
    names: tuple[str, ...],
    rows: Mask,
    settings: Preparation,
    fitted: Cells | None = None,
    factors: Floats | None = None,
) -> Cells:
    """Given `fitted`, the table holds new rows, which `factors` bring to the units of the fitted ones."""
    matrix, slots = table.lines(names)
    gappy = table.missing_counts[table.slots(names)] > 0
    cells = Cells(table, names, Data(matrix, slots, rows), gappy)
    if settings.missing_codes and names:
        cells = _without_codes(cells, settings)
    factors = np.ones(len(names)) if factors is None else factors
    if (factors != 1).any():
        converted = cells.data.copy()
        converted.matrix[:] *= factors[:, None]
        cells = replace(cells, data=converted)
    if settings.missing is Missing.AUTOMATIC and settings.automatic_missing.halves_limits:
        cells = _with_half_limits(cells, fitted or cells, factors)
    return cells


def blank_missing_codes(values: Floats, names: Sequence[str], settings: Preparation) -> Mask:
    """Turn declared codes into NaN, in place, and tell which of the [column][row] lines held one."""
    held = np.zeros(len(names), bool)
    for code in settings.missing_codes:
        hits = values == code.value
        if hits.any() and (only := set(code.columns)):
            hits[[name not in only for name in names]] = False
        values[hits] = np.nan
        held |= hits.any(axis=1)
    return held


def count_gaps(cells: Cells, drop_empty: bool) -> tuple[Ints, Mask]:
    """How many gaps each row has, and which columns have no value in use and so are not counted."""
    used = cells.data.used
    in_row = np.zeros(len(used), np.int32)
    empty = np.zeros(len(cells.names), bool)
    for column in np.flatnonzero(cells.gappy).tolist():
        checkpoint()
        gaps = np.isnan(cells.data.line(column))
        if drop_empty and used.any() and not (used & ~gaps).any():
            empty[column] = True
        else:
            in_row += gaps
    return in_row, empty


def choose_method(settings: Preparation, gaps_in_row: Ints, rows: Mask, width: int) -> Missing:
    """The method that applies to these rows of so many features."""
    if settings.missing is not Missing.AUTOMATIC:
        return settings.missing
    lost = np.count_nonzero(rows & (gaps_in_row > 0))
    saved = rows & (gaps_in_row > 0) & fillable_rows(settings, gaps_in_row, width)
    too_many = lost > settings.automatic_missing.most_rows_lost * np.count_nonzero(rows)
    return settings.automatic_missing.filling if too_many and saved.any() else Missing.DROP


def fillable_rows(settings: Preparation, gaps_in_row: Ints, width: int) -> Mask:
    """A row with no value at all is never filled: its score would be pure invention."""
    least_known = settings.automatic_missing.least_known if settings.missing is Missing.AUTOMATIC else 0
    known = width - gaps_in_row
    return (gaps_in_row == 0) | ((known > 0) & (known >= least_known * width))


def _without_codes(cells: Cells, settings: Preparation) -> Cells:
    data = cells.data.copy()

    def blank(rows: slice) -> Mask:
        return blank_missing_codes(data.matrix[:, rows], cells.names, settings)

    held = np.any(list(map_blocks(blank, len(data.used), len(data.slots))), axis=0)
    return replace(cells, data=data, gappy=cells.gappy | held)


def _with_half_limits(cells: Cells, fitted: Cells, factors: Floats) -> Cells:
    """<0.05 counts as half its limit, and <LOD as half the least value that was measured."""
    halves = {}
    for column in np.flatnonzero(cells.gappy).tolist():
        name = cells.names[column]
        rows, limits = below_limit(cells.table.by_name[name])
        limits *= factors[column]
        if np.isnan(limits).any():
            limits[np.isnan(limits)] = fitted.least(name)
        known = limits > 0
        if known.any():
            halves[column] = rows[known], limits[known] / 2
    if not halves:
        return cells
    data = cells.data.copy()
    censored = np.zeros(data.matrix.shape, bool)
    for column, (rows, values) in halves.items():
        data.matrix[column, rows] = values
        censored[column, rows] = True
    return replace(cells, data=data, censored=censored)
