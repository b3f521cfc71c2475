"""Open a source, and try its sheets until one holds a table that PCA can use."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace

from pca_desktop.core.messages import UserError
from pca_desktop.reading.cells import OTHER_MARK, unit_of
from pca_desktop.reading.formats import open_book
from pca_desktop.reading.grid import Book, Grid
from pca_desktop.reading.passes import Reading, read_grid, transposed
from pca_desktop.reading.source import Source, name_of
from pca_desktop.table.table import ImportChoices

AUTOMATIC = ImportChoices()


@dataclass
class Attempt:
    """One sheet, as far as it could be read."""

    sheets: tuple[str, ...]  # of the whole workbook
    grid: Grid | None = None
    upright: Reading | None = None
    final: Reading | None = None  # after any transposing
    refusal: UserError | None = None

    @property
    def merit(self) -> tuple[bool, int, bool]:
        numeric = len(self.final.body.numbers) if self.final else 0
        return not self.refusal, min(numeric, 2), bool(self.final)

    def decided(self, choices: ImportChoices) -> ImportChoices:
        assert self.grid
        decided = replace(self.grid.decided, transpose=choices.transpose)
        if not (reading := self.upright):
            return decided
        decided = replace(decided, last_row=reading.last_row)
        if self.grid.declared:
            return decided
        name_row = reading.layout.name_row
        return replace(decided, decimal=reading.decimal, header_row=0 if name_row is None else name_row + 1)


@contextmanager
def best_attempt(source: Source, choices: ImportChoices) -> Iterator[Attempt]:
    """The source stays open inside the block, and the system's errors become refusals."""
    if choices.decimal not in (None, *OTHER_MARK):
        raise UserError("The decimal mark must be a point or a comma.")
    if (choices.header_row or 0) < 0 or (choices.last_row or 0) < 0:
        raise UserError("A row number cannot be negative.")
    name = name_of(source)
    try:
        with closing(open_book(source, choices)) as book:
            yield _choose_sheet(book, choices)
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


def _choose_sheet(book: Book, choices: ImportChoices) -> Attempt:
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


def _attempt(book: Book, sheet: str | None, choices: ImportChoices) -> Attempt:
    attempt = Attempt(book.sheets)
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
