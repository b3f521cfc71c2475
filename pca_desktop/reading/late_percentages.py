"""A column of percentages is judged by its top rows, but may change to fractions further down."""

from collections.abc import Sequence
from itertools import islice

import numpy as np

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.reading.body import Body
from pca_desktop.reading.cell_units import LIKE_SIZE
from pca_desktop.reading.cells import Cell
from pca_desktop.reading.grid import Grid, checked
from pca_desktop.reading.styles import Style, choose_style
from pca_desktop.table.units import FRACTION, PERCENT

SUSPECT_RATIO = 20  # to the typical size at the top; a change of scale makes it 100
CELLS_ADDED = 100


def restyled_percentages(
    grid: Grid, body: Body, top_cells: Sequence[Sequence[Cell]], start: int, kept: Mask
) -> dict[int, Style]:
    """By column, the other styles that later cells call for. Only cells of a suspect size are looked up."""
    suspects = {}
    for line, (at, style) in zip(body.numbers, body.plan.styles.items(), strict=True):
        if style.unit in (PERCENT, FRACTION) and len(rows := _suspect_rows(line, len(top_cells[at]), style)):
            suspects[at] = (start + np.flatnonzero(kept)[rows]).tolist()
    wanted = {row for rows in suspects.values() for row in rows}
    numbered = enumerate(islice(checked(grid.rows()), max(wanted) + 1)) if wanted else ()
    found = {row: cells for row, cells in numbered if row in wanted}
    styles = {}
    for at, rows in suspects.items():
        style = body.plan.styles[at]
        better = choose_style([*top_cells[at], *(found[row][at] for row in rows)], style.decimal, True)
        if better and better.unit != style.unit:
            styles[at] = better
    return styles


def _suspect_rows(line: Floats, top_count: int, style: Style) -> Ints:
    sizes = np.abs(line)
    top = sizes[:top_count][sizes[:top_count] > 0]
    if not len(top):
        return np.empty(0, int)
    if style.unit == PERCENT:
        is_suspect = (sizes > 0) & (sizes < min(np.median(top) / SUSPECT_RATIO, top.min()))
    else:
        is_suspect = sizes > top.max() * LIKE_SIZE
    return top_count + np.flatnonzero(is_suspect[top_count:])[:CELLS_ADDED]
