"""From a source to its Table, with a note of all that was guessed or left out."""

from dataclasses import replace
from pathlib import Path

from pca_desktop.core.messages import Message, UserError
from pca_desktop.reading import hidden
from pca_desktop.reading.columns import build_columns, column_names, column_notes
from pca_desktop.reading.frames import table_of_frame
from pca_desktop.reading.passes import Reading
from pca_desktop.reading.sheets import AUTOMATIC, Attempt, best_attempt
from pca_desktop.reading.source import Frame, Source, name_of
from pca_desktop.table.table import HeaderRow, ImportChoices, Origin, Table


def read_table(source: Source, choices: ImportChoices = AUTOMATIC) -> Table:
    """The source table, as the file has it. `choices.transpose` is for table/understanding.py."""
    return _read(source, choices, is_for_pca=True)


def read_any_table(source: Source, choices: ImportChoices) -> Table:
    """Also one that is too small for PCA, or has no numbers."""
    return _read(source, choices, is_for_pca=False)


def _read(source: Source, choices: ImportChoices, is_for_pca: bool) -> Table:
    if isinstance(source, Frame):
        return table_of_frame(source.frame)
    with best_attempt(source, choices, is_for_pca=is_for_pca) as attempt:
        return _table(source, attempt, choices)


def _table(source: Source, attempt: Attempt, choices: ImportChoices) -> Table:
    grid, reading = attempt.grid, attempt.reading
    if attempt.refusal:
        if grid and grid.unsaved_formulas():
            raise _unsaved_formulas(source)
        if grid and not choices.include_hidden and hidden.are_noted(grid.notes):
            raise UserError(
                "{refusal} Hidden rows or columns were left out: unhide them, or include them.",
                refusal=attempt.refusal.message,
            )
        raise attempt.refusal
    assert grid and reading
    body, layout = reading.body, reading.layout
    columns = build_columns(body, layout.names, grid.declared)
    unsaved = grid.unsaved_formulas() if any(column.missing_count for column in columns) else []
    if max(unsaved, default=0) > body.row_count / 2:
        raise _unsaved_formulas(source)

    notes = [Message("sheet {name}", name=grid.decided.sheet)] if len(attempt.sheets) > 1 else []
    notes += [*grid.notes, *layout.notes, *reading.notes]
    notes += column_notes(body, layout.names, layout.name_row is not None, reading.decimal)
    if count := len(body.surplus):
        notes.append(Message("cells beyond the last column left out in {n} {n:row|rows}", n=count))
    if unsaved:
        notes.append(Message("{n} {n:formula|formulas} with no saved value read as empty", n=sum(unsaved)))
    path = source.absolute() if isinstance(source, Path) else None
    asked = replace(choices, transpose=None)
    origin = Origin(
        name_of(source), path, asked, attempt.decided(), tuple(dict.fromkeys(notes)), _header_rows(reading)
    )
    return Table(tuple(columns), body.numbers, origin)


def _header_rows(reading: Reading) -> tuple[HeaderRow, ...]:
    """With a cell for each column that the table keeps."""
    layout = reading.layout
    kept = column_names(reading.body, layout.names) if layout.other_rows else {}
    return tuple(replace(row, cells=tuple(row.cells[at] for at in kept)) for row in layout.other_rows)


def _unsaved_formulas(source: Source) -> UserError:
    return UserError(
        "“{name}” has formulas with no saved values. Open it in a spreadsheet and save it again.",
        name=name_of(source),
    )
