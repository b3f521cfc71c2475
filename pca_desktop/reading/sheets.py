"""Open a source, and try its sheets until one holds a table that PCA can use."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from itertools import islice

from pca_desktop.core.messages import UserError
from pca_desktop.reading.cells import OTHER_MARK, unit_of
from pca_desktop.reading.formats import open_book
from pca_desktop.reading.grid import Book, Grid
from pca_desktop.reading.passes import Reading, read_grid
from pca_desktop.reading.source import Source, name_of
from pca_desktop.table.table import ImportChoices
from pca_desktop.table.vocabulary import IDS, PIVOT_CORNERS, POSITIONS, RATINGS, ZONES, words_of

AUTOMATIC = ImportChoices()
MOST_ANSWERS = 10
FEWEST_ITEMS = 5
NAMES_JUDGED = 30


@dataclass
class Attempt:
    """One sheet, as far as it could be read."""

    sheets: tuple[str, ...]  # of the whole workbook
    grid: Grid | None = None
    reading: Reading | None = None
    refusal: UserError | None = None

    @property
    def merit(self) -> tuple[bool, int, bool]:
        numeric = len(self.reading.body.numbers) if self.reading else 0
        return not self.refusal, min(numeric, 2), bool(self.reading)

    @property
    def has_measurements(self) -> bool:
        """Two numeric columns, other than the numbers and positions in a list of sites; or rated items."""
        if not self.reading or self.refusal:
            return False
        if PIVOT_CORNERS.equal(words_of(self.reading.layout.names[0])):  # a summary of another sheet
            return False
        written = (self.reading.layout.names[at] for at in self.reading.body.plan.styles)
        names = list(map(words_of, islice(written, NAMES_JUDGED)))
        measured = (name for name in names if not POSITIONS.occur(name) and not IDS.end(name))
        if any(map(POSITIONS.occur, names)):
            measured = (name for name in measured if name not in (["x"], ["y"]) and not _is_a_zone(name))
        answers = (words.levels[:MOST_ANSWERS] for words in self.reading.body.words.values())
        rated = (levels for levels in answers if any(map(RATINGS.search, levels)))
        return len(list(islice(measured, 2))) == 2 or len(list(islice(rated, FEWEST_ITEMS))) == FEWEST_ITEMS

    def decided(self) -> ImportChoices:
        assert self.grid
        reading = self.reading
        if not reading:
            return self.grid.decided
        decided = replace(self.grid.decided, last_row=reading.last_row)
        if self.grid.declared:
            return decided
        name_row = reading.layout.name_row
        return replace(decided, decimal=reading.decimal, header_row=0 if name_row is None else name_row + 1)


def _is_a_zone(name: list[str]) -> bool:
    return ZONES.end(name) or "".join(name).endswith("区")


@contextmanager
def best_attempt(source: Source, choices: ImportChoices, is_for_pca: bool = True) -> Iterator[Attempt]:
    """The source stays open inside the block, and the system's errors become refusals.

    A table that is not for PCA, such as a sample sheet, needs no numbers and only one row.
    """
    if choices.decimal not in (None, *OTHER_MARK):
        raise UserError("The decimal mark must be a point or a comma.")
    if (choices.header_row or 0) < 0 or (choices.last_row or 0) < 0:
        raise UserError("A row number cannot be negative.")
    name = name_of(source)
    try:
        with closing(open_book(source, choices)) as book:
            yield _choose_sheet(book, choices, is_for_pca)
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


def other_sheets(source: Source, own_sheet: str) -> list[str]:
    """The workbook's other sheets that are not hidden."""
    with closing(open_book(source, AUTOMATIC)) as book:
        return [sheet for sheet in book.sheets if sheet != own_sheet and sheet not in book.hidden_sheets]


def _choose_sheet(book: Book, choices: ImportChoices, is_for_pca: bool) -> Attempt:
    """The first sheet with two measurements and two rows, or else the one that came closest."""
    if book.sheets and choices.sheet not in (None, *book.sheets):
        raise UserError(
            "There is no sheet named “{name}”. The sheets are {sheets}.",
            name=choices.sheet,
            sheets=book.sheets,
        )
    attempts = []
    visible = [sheet for sheet in book.sheets if sheet not in book.hidden_sheets]
    for sheet in (visible or book.sheets) if book.sheets and choices.sheet is None else [choices.sheet]:
        attempts.append(attempt := _attempt(book, sheet, choices, is_for_pca))
        # A sheet that is too large or lacks its values is the table that the user means.
        if attempt.has_measurements or not attempt.grid or not (is_for_pca or attempt.refusal):
            return attempt
    return max(attempts, key=lambda attempt: attempt.merit)


def _attempt(book: Book, sheet: str | None, choices: ImportChoices, is_for_pca: bool) -> Attempt:
    attempt = Attempt(book.sheets)
    try:
        attempt.grid = grid = book.open_grid(sheet)
        attempt.reading = read_grid(grid, choices)
        _check(attempt.reading, is_for_pca)
    except UserError as refusal:
        attempt.refusal = refusal
    return attempt


def _holds_categories(reading: Reading) -> bool:
    """Answers in words can be scored or analysed as categories. They repeat, as misread lines do not."""
    body = reading.body
    level_counts = (len(words.levels) for words in body.words.values())
    return sum(1 < count <= body.row_count / 2 for count in level_counts) >= 2


def _check(reading: Reading, is_for_pca: bool) -> None:
    body = reading.body
    if not body.row_count:
        raise UserError("The table has a header but no data rows. PCA needs at least two rows.")
    if is_for_pca and not len(body.numbers) and not _holds_categories(reading):
        raise UserError(
            "The table has no numeric column. If it does hold numbers, check the separator and header row."
        )
    if is_for_pca and body.row_count < 2:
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
