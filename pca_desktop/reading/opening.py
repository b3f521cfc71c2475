"""From a source to its Table or its Preview: choose the sheet, read it, refuse what cannot be used."""

from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import TypeVar

from pca_desktop.model.messages import Message, UserError
from pca_desktop.model.table import ImportChoices, Origin, Table
from pca_desktop.reading.cells import OTHER_MARK, Row, shown, unit_of
from pca_desktop.reading.columns import build_columns, column_names, column_notes
from pca_desktop.reading.finding import Reading, read_grid, transposed
from pca_desktop.reading.formats import open_book
from pca_desktop.reading.formats.encoding import NotUtf8Error
from pca_desktop.reading.grid import Book, Grid, checked
from pca_desktop.reading.source import Preview, Source, name_of

T = TypeVar("T")
PREVIEW_HEAD, PREVIEW_TAIL, PREVIEW_COLUMNS = 100, 20, 60
AUTOMATIC = ImportChoices()


@dataclass
class _Attempt:
    """One sheet, as far as it could be read."""

    grid: Grid | None = None
    upright: Reading | None = None
    final: Reading | None = None  # after any transposing
    refusal: UserError | None = None

    @property
    def merit(self) -> tuple[bool, int, bool]:
        numeric = len(self.final.body.numbers) if self.final else 0
        return not self.refusal, min(numeric, 2), bool(self.final)


def read_table(source: Source, choices: ImportChoices = AUTOMATIC) -> Table:
    return _with_book(source, choices, lambda book: _table(source, book, choices))


def preview(source: Source, choices: ImportChoices = AUTOMATIC) -> Preview:
    return _with_book(source, choices, lambda book: _preview(book, choices))


def _with_book(source: Source, choices: ImportChoices, work: Callable[[Book], T]) -> T:
    if choices.decimal not in (None, *OTHER_MARK):
        raise UserError("The decimal mark must be a point or a comma.")
    if (choices.header_row or 0) < 0 or (choices.last_row or 0) < 0:
        raise UserError("A row number cannot be negative.")
    name = name_of(source)
    try:
        try:
            with closing(open_book(source, choices)) as book:
                return work(book)
        except NotUtf8Error as error:
            return work(open_book(source, replace(choices, encoding=error.encoding)))
    except FileNotFoundError:
        raise UserError("There is no such file as “{name}”. It may have been moved.", name=name) from None
    except PermissionError:
        raise UserError(
            "“{name}” is locked or not permitted. Close it in other programs, or open a copy.", name=name
        ) from None
    except OSError as error:
        raise UserError("“{name}” could not be read: {cause}.", name=name, cause=error.strerror) from error
    except MemoryError:
        raise UserError("There is not enough memory for “{name}”. Save fewer rows.", name=name) from None


def _best_attempt(book: Book, choices: ImportChoices) -> _Attempt:
    """The first sheet with two numeric columns and two rows, or else the one that came closest."""
    if book.sheets and choices.sheet not in (None, *book.sheets):
        raise UserError(
            "There is no sheet named “{name}”. The sheets are {sheets}.",
            name=choices.sheet,
            sheets=book.sheets,
        )
    attempts = []
    for sheet in book.sheets if book.sheets and choices.sheet is None else [choices.sheet]:
        attempts.append(attempt := _attempt(book, sheet, choices))
        # A sheet that is too large or lacks its values is the table that the user means.
        if attempt.merit[:2] == (True, 2) or not attempt.grid:
            return attempt
    return max(attempts, key=lambda attempt: attempt.merit)


def _attempt(book: Book, sheet: str | None, choices: ImportChoices) -> _Attempt:
    attempt = _Attempt()
    try:
        attempt.grid = grid = book.open_grid(sheet)
        attempt.final = attempt.upright = read_grid(grid, choices)
        if choices.transpose:
            turned = transposed(grid, attempt.upright)
            attempt.final = read_grid(turned, ImportChoices(decimal=choices.decimal))
        _check(attempt.final)
    except UserError as refusal:
        attempt.refusal = refusal
    return attempt


def _check(reading: Reading) -> None:
    body = reading.body
    if not body.row_count:
        raise UserError("The table has a header but no data rows. PCA needs at least two rows.")
    if not len(body.numbers):
        raise UserError(
            "The table has no numeric column. If it does hold numbers, check the separator and header row."
        )
    if body.row_count < 2:
        raise UserError("The table has only one data row. PCA needs at least two rows.")
    # A cell pushed out of the last column looks like that column's other cells; a remark does not.
    last = body.words.get(body.plan.width - 1)
    usual = set(last.levels[:1000]) if last else set()
    shifted = (row for row, (cell, *_) in body.surplus if cell in usual or unit_of(cell) is not None)
    if row := next(shifted, None):
        raise UserError(
            "Row {row:d} has more cells than the header, so its numbers may be in the wrong columns. "
            "Put quotes around any cell that contains the separator, or name every column.",
            row=row,
        )


def _decided(attempt: _Attempt, choices: ImportChoices) -> ImportChoices:
    assert attempt.grid
    decided = replace(attempt.grid.decided, transpose=choices.transpose)
    if not (reading := attempt.upright):
        return decided
    decided = replace(decided, last_row=reading.last_row)
    if attempt.grid.declared:
        return decided
    name_row = reading.layout.name_row
    return replace(decided, decimal=reading.decimal, header_row=0 if name_row is None else name_row + 1)


def _table(source: Source, book: Book, choices: ImportChoices) -> Table:
    attempt = _best_attempt(book, choices)
    grid, upright, reading = attempt.grid, attempt.upright, attempt.final
    if attempt.refusal:
        if grid:
            grid.explain_gaps()
        raise attempt.refusal
    assert grid and upright and reading
    body, layout = reading.body, reading.layout
    columns = build_columns(body, layout.names, () if choices.transpose else grid.declared)
    if any(column.missing_count > body.row_count / 2 for column in columns):
        grid.explain_gaps()

    notes = [Message("sheet {name}", name=grid.decided.sheet)] if len(book.sheets) > 1 else []
    notes += [*grid.notes, *upright.layout.notes, *upright.notes]
    if choices.transpose:
        notes += [Message("transposed"), *layout.notes, *reading.notes]
    notes += column_notes(body, layout.names, layout.name_row is not None, reading.decimal)
    if count := len(body.surplus):
        notes.append(Message("cells beyond the last column left out in {n} {n:row|rows}", n=count))
    path = source.absolute() if isinstance(source, Path) else None
    origin = Origin(name_of(source), path, choices, _decided(attempt, choices), tuple(dict.fromkeys(notes)))
    return Table(tuple(columns), body.numbers, origin)


def _preview(book: Book, choices: ImportChoices) -> Preview:
    attempt = _best_attempt(book, choices)
    grid, reading = attempt.grid, attempt.upright
    if not grid:
        assert attempt.refusal
        if len(book.sheets) < 2:
            raise attempt.refusal
        return Preview(book.sheets, choices, (), (), frozenset(), frozenset(), frozenset())
    rows: dict[int, Row] = {}
    with suppress(UserError):  # in a wrong encoding: the panel must still open, to change it
        rows.update(enumerate(islice(checked(grid.rows()), PREVIEW_HEAD), 1))
    header_rows, data_rows, used = set[int](), set[int](), list[int]()
    if reading:
        start = reading.layout.start
        if (total := start + len(reading.kept)) > PREVIEW_HEAD:
            tail = grid.tail(PREVIEW_TAIL)
            rows |= dict(enumerate(tail, total - len(tail) + 1))
        header_rows = {row + 1 for row in reading.layout.header}
        data_rows = {row for row in rows if start < row <= total and reading.kept[row - start - 1]}
        used = list(column_names(reading.body, reading.layout.names))
    width = min(max(map(len, rows.values()), default=0), PREVIEW_COLUMNS)
    return Preview(
        book.sheets,
        _decided(attempt, choices),
        tuple(rows),
        tuple((*map(shown, row[:width]), *[""] * (width - len(row))) for row in rows.values()),
        frozenset(header_rows),
        frozenset(data_rows),
        frozenset(at for at in used if at < width),
    )
