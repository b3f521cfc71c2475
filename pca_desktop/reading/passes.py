"""One grid, read as a table: guess from its top rows, read them all, and correct the guess if need be."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from pca_desktop.core.arrays import Mask
from pca_desktop.core.messages import Message, UserError
from pca_desktop.reading import limits
from pca_desktop.reading.body import Body, read_body
from pca_desktop.reading.cells import OTHER_MARK, Row, shown, value_of
from pca_desktop.reading.grid import Grid, checked, columns_of
from pca_desktop.reading.late_percentages import restyled_percentages
from pca_desktop.reading.layout import Layout, find_layout
from pca_desktop.reading.styles import Decimal, Plan, Style, choose_decimal, choose_style
from pca_desktop.reading.trimming import find_data_rows
from pca_desktop.table.table import Categories, ImportChoices

HEAD_ROWS = 300
HEAD_CELLS = 100_000
FEWEST_HEAD_ROWS = 8
CELLS_SAMPLED = 200
MOST_PASSES = 5


@dataclass
class Reading:
    layout: Layout
    body: Body  # of the data rows only
    kept: Mask  # for each row of the grid from `layout.start` on
    decimal: str
    notes: list[Message]

    @property
    def last_row(self) -> int:
        """Counting from 1."""
        return self.layout.start + len(self.kept) - (int(self.kept[::-1].argmax()) if len(self.kept) else 0)


def _read_head(grid: Grid, header_row: int | None) -> list[Row]:
    rows = checked(grid.rows())
    head = list(islice(rows, header_row or 0))
    cells = used = 0
    for row in rows:
        limits.check_size(1, len(row))
        head.append(row)
        cells += len(row)
        used += row.count("") < len(row)
        if used >= HEAD_ROWS or (cells > HEAD_CELLS and used >= FEWEST_HEAD_ROWS):
            break
    return head


def read_grid(grid: Grid, choices: ImportChoices) -> Reading:
    head = _read_head(grid, choices.header_row)
    if not any(shown(cell) for row in head for cell in row):
        raise UserError("There is no data: every cell is empty.")
    if grid.declared:
        layout = Layout(list(map(shown, head[0])), 0, range(1), 1)
    else:
        layout = find_layout(head, choices.header_row)
    layout = replace(layout, names=layout.names or [""])
    width = len(layout.names)
    sample = columns_of(head[layout.start : choices.last_row], width)[:width]
    decimal = Decimal(choices.decimal) if choices.decimal else choose_decimal(sample, grid.decided.separator)
    styles = (choose_style(cells, decimal.mark, bool(choices.decimal)) for cells in sample)
    plan = Plan(width, {at: style for at, style in enumerate(styles) if style})

    reading = _read(grid, layout, plan, decimal.mark, choices)
    if not choices.decimal and _read_better_otherwise(reading) > decimal.votes:
        mark = OTHER_MARK[decimal.mark]
        plan = Plan(width, {at: style._replace(decimal=mark) for at, style in plan.styles.items()})
        other = _read(grid, layout, plan, mark, choices)
        if len(other.body.odd_rows) < len(reading.body.odd_rows):
            reading, decimal = other, Decimal(mark, 1)
        del other
    if styles_now := restyled_percentages(grid, reading.body, sample, layout.start, reading.kept):
        plan = Plan(width, reading.body.plan.styles | styles_now)
        del reading
        reading = _read(grid, layout, plan, decimal.mark, choices)
    failed: set[tuple[int, Style]] = set()
    for _ in range(MOST_PASSES):
        plan = _corrected_plan(reading, bool(choices.decimal), failed)
        if plan == reading.body.plan:
            break
        del reading  # frees its matrix first
        reading = _read(grid, layout, plan, decimal.mark, choices)

    if decimal.doubtful and not math.isnan(value := value_of(decimal.doubtful, decimal.mark)):
        reading.notes.insert(0, Message("{text} read as {value}", text=decimal.doubtful, value=shown(value)))
    elif decimal.mark == "," and (decimal.votes or choices.decimal):
        reading.notes.insert(0, Message("decimal comma"))
    return reading


def _read(grid: Grid, layout: Layout, plan: Plan, decimal: str, choices: ImportChoices) -> Reading:
    body = read_body(grid, layout.start, plan)
    stop = None if choices.last_row is None else max(choices.last_row - layout.start, 0)
    kept, notes = find_data_rows(body, layout.names, layout.start, stop)
    body.keep(kept)
    body.surplus = [(layout.start + row + 1, cells) for row, cells in body.surplus if kept[row]]
    return Reading(layout, body, kept, decimal, notes)


def _read_better_otherwise(reading: Reading) -> int:
    """How many unreadable cells the other decimal mark would read."""
    odd, mark = reading.body.odd, OTHER_MARK[reading.decimal]
    gains = (math.isnan(value_of(t, reading.decimal)) > math.isnan(value_of(t, mark)) for t in odd.levels)
    return int(np.fromiter(gains, bool)[odd.codes].sum())


def _corrected_plan(reading: Reading, decimal_is_fixed: bool, failed: set[tuple[int, Style]]) -> Plan:
    """The plan that all rows call for. Styles found wrong go into `failed`, and are not tried again."""
    body = reading.body
    is_numeric = (body.row_count - body.missing > body.word_counts()).tolist()
    styles = {}
    for slot, (at, style) in enumerate(body.plan.styles.items()):
        if is_numeric[slot]:
            styles[at] = style
        else:
            failed.add((at, style))
    for at in body.words.keys() - body.plan.styles.keys():
        found = choose_style(_spread_sample(body.words[at]), reading.decimal, decimal_is_fixed)
        if found and (at, found) not in failed:
            styles[at] = found
    return Plan(body.plan.width, dict(sorted(styles.items())))


def _spread_sample(words: Categories) -> Sequence[str]:
    codes = words.codes[words.codes >= 0]
    return words.levels[codes[:: 1 + len(codes) // CELLS_SAMPLED]].tolist()
