"""Where the table starts in the top rows of a grid, and what its columns are called."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from pca_desktop.core.messages import Message, UserError
from pca_desktop.reading.cells import Row, shown, unit_of
from pca_desktop.reading.grid import columns_of
from pca_desktop.reading.header import find_name_row, header_around
from pca_desktop.reading.top_rows import TopRows
from pca_desktop.table.table import HeaderRow

MOST_ROWS_ABOVE = 60


@dataclass(frozen=True)
class Layout:
    """Rows count from 0."""

    names: list[str]  # as written: they may be blank or repeated
    name_row: int | None
    header: range  # the name row, with any rows of groups or units
    start: int
    notes: tuple[Message, ...] = ()
    other_rows: tuple[HeaderRow, ...] = ()  # with a cell for each name


def find_layout(head: Sequence[Row], header_row: int | None) -> Layout:
    """`header_row` is the user's choice, as in ImportChoices."""
    if header_row and header_row > len(head):
        raise UserError("There is no row {row:d} to use as the header. Choose another row.", row=header_row)
    if header_row is None:
        header_row = _announced_header_row(head)
    top = TopRows(head, header_row or 0)
    name_row = find_name_row(top) if header_row is None else header_row - 1 if header_row else None
    if name_row is None:
        start = top.first_data_row()
        notes = [Message("no header row")]
        if above := int(top.kinds[:start].any(axis=1).sum()):
            notes.append(Message("{n} {n:row|rows} above the table left out", n=above))
        return Layout([""] * max(map(len, head[start:]), default=0), None, range(0), start, tuple(notes))

    header = header_around(top, name_row)
    names = _joined_names(head, header, name_row)
    notes = [Message("header on row {row:d}", row=name_row + 1)] if name_row else []
    if top.numbers[name_row].any() and not top.names_columns(name_row):
        notes.append(Message("the header's numbers taken as names"))
    if len(header) > 1:
        notes.append(Message("a header of {n} rows", n=len(header)))
    body = [row for row in head[header.stop :] if len(row) > 1]
    usual = Counter(map(len, body)).most_common(1)[0][0] if body else 0
    if usual == len(names) + 1 and len(names) > 1 and names[0] and _starts_with_row_names(body, usual):
        names.insert(0, "")
        notes.append(Message("first column taken as row names"))
    elif usual == len(names) - 1 and names[0] == "#" and not any(shown(c) for r in body for c in r[usual:]):
        del names[0]  # the header was written as a comment
    elif header_row or not any(unit_of(cell) == "" for row in body for cell in row[len(names) : usual]):
        names += [""] * (usual - len(names))
    other_rows = _other_rows(head, header, name_row, len(names))
    return Layout(names, name_row, header, header.stop, tuple(notes), other_rows)


def _announced_header_row(head: Sequence[Row]) -> int | None:
    """GEO's files mark where their table begins, under many lines that also hold numbers."""
    marks = (at for at, row in enumerate(head[:-1], 1) if row and str(row[0]).endswith("_table_begin"))
    return next((at + 1 for at in marks), None)


def _other_rows(head: Sequence[Row], header: range, name_row: int, width: int) -> tuple[HeaderRow, ...]:
    """The rest of the header, and any row above it that speaks of most columns, as a title does not."""
    rows = []
    for row in range(max(header.start - MOST_ROWS_ABOVE, 0), header.stop):
        if row == name_row:
            continue
        cells = _header_texts(head[row], width)[:width]
        filled = [at for at, cell in enumerate(cells) if cell]
        is_wide = len(filled) > 1 and filled[-1] >= width / 2 and (len(filled) > 2 or filled[0] > 1)
        if is_wide or (filled and row in header):
            rows.append(HeaderRow(tuple(cells), is_above=row < name_row))
    return tuple(rows)


def _joined_names(head: Sequence[Row], header: range, name_row: int) -> list[str]:
    """A blank or repeated name borrows from the other header rows."""
    width = max(len(head[row]) for row in header)
    names = _header_texts(head[name_row], width)
    if header.stop > name_row + 1:  # a merged name spans the columns of its replicates
        has_data = [any(map(shown, cells)) for cells in columns_of(head[header.stop :], width)]
        for at in range(1, width):
            if not names[at] and has_data[at] and has_data[at - 1]:
                names[at] = names[at - 1]
    for row in header:
        if row == name_row:
            continue
        texts, repeats = _header_texts(head[row], width), Counter(names)
        # A merged cell has its text in its first column only.
        spread = list(accumulate(texts, lambda left, text: text or left, initial=""))[1:]
        for at, name in enumerate(names):
            if not name:
                names[at] = texts[at]
            elif repeats[name] > 1:
                names[at] = (f"{spread[at]} {name}" if row < name_row else f"{name} {texts[at]}").strip()
    return names


def _header_texts(row: Row, width: int) -> list[str]:
    texts = [text if text.isprintable() else " ".join(text.split()) for text in map(shown, row)]
    return texts + [""] * (width - len(row))


def _starts_with_row_names(body: Sequence[Row], width: int) -> bool:
    """As R writes them: one more cell in every row than in the header."""
    rows = [row for row in body if len(row) == width]
    return len({row[0] for row in rows}) == len(rows) and any(shown(row[-1]) for row in rows)
