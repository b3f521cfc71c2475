"""What the import panel shows of a source, even of one that is refused."""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from pca_desktop.core.messages import UserError
from pca_desktop.reading.cells import Row, shown
from pca_desktop.reading.columns import column_names
from pca_desktop.reading.grid import checked
from pca_desktop.reading.sheets import AUTOMATIC, Attempt, best_attempt
from pca_desktop.reading.source import Source
from pca_desktop.table.table import ImportChoices

FIRST_ROWS, LAST_ROWS, MOST_COLUMNS = 100, 20, 60


@dataclass(frozen=True)
class Preview:
    """The two ends of the raw grid. Rows count from 1, columns from 0."""

    sheets: tuple[str, ...]  # empty unless the source is a workbook
    decided: ImportChoices
    row_numbers: tuple[int, ...]  # of `cells`; they jump where the middle is not shown
    cells: tuple[tuple[str, ...], ...]  # rows of equal length
    header_rows: frozenset[int]
    data_rows: frozenset[int]  # of the rows shown
    used_columns: frozenset[int]  # of the columns shown


def preview(source: Source, choices: ImportChoices = AUTOMATIC) -> Preview:
    with best_attempt(source, choices) as attempt:
        return _preview(attempt, choices)


def _preview(attempt: Attempt, choices: ImportChoices) -> Preview:
    grid, reading = attempt.grid, attempt.reading
    if not grid:
        assert attempt.refusal
        if len(attempt.sheets) < 2:
            raise attempt.refusal
        return Preview(attempt.sheets, choices, (), (), frozenset(), frozenset(), frozenset())
    rows: dict[int, Row] = {}
    with suppress(UserError):  # in a wrong encoding: the panel must still open, to change it
        rows.update(enumerate(islice(checked(grid.rows()), FIRST_ROWS), 1))
    header_rows, data_rows, used = set[int](), set[int](), list[int]()
    if reading:
        start = reading.layout.start
        if (total := start + len(reading.kept)) > FIRST_ROWS:
            tail = grid.tail(LAST_ROWS)
            rows |= dict(enumerate(tail, total - len(tail) + 1))
        header_rows = {row + 1 for row in reading.layout.header}
        data_rows = {row for row in rows if start < row <= total and reading.kept[row - start - 1]}
        used = list(column_names(reading.body, reading.layout.names))
    width = min(max(map(len, rows.values()), default=0), MOST_COLUMNS)
    return Preview(
        attempt.sheets,
        replace(attempt.decided(), transpose=choices.transpose),
        tuple(rows),
        tuple((*map(shown, row[:width]), *[""] * (width - len(row))) for row in rows.values()),
        frozenset(header_rows),
        frozenset(data_rows),
        frozenset(at for at in used if at < width),
    )
