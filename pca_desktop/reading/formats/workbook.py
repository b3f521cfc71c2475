"""Excel and OpenDocument workbooks, through calamine."""

import io
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from typing import Any

from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
    ZipError,
)

from pca_desktop.core.messages import Message, UserError
from pca_desktop.reading import limits
from pca_desktop.reading.cells import Cell, Row
from pca_desktop.reading.formats.appearance import Appearance
from pca_desktop.reading.formats.appearance_binary import xls_appearance, xlsb_appearance
from pca_desktop.reading.formats.appearance_xml import ods_appearance, xlsx_appearance
from pca_desktop.reading.formats.library import cancellably, meanwhile, refusing_damage
from pca_desktop.reading.formats.times import duration
from pca_desktop.reading.formats.zipped import (
    XlsxSheet,
    ods_sprawls,
    open_zip,
    part_names,
    repacked,
    xlsb_sprawls,
)
from pca_desktop.reading.grid import Book, Grid
from pca_desktop.reading.source import content_of, open_shared
from pca_desktop.table.table import ImportChoices

# Finding merged cells takes a second pass, and large exports have none.
MERGES_UP_TO_BYTES = 2 * 10**6
XLS_COLUMNS = 256
_AS_THEY_ARE = {float, int, str}


def open_workbook(path: Path, choices: ImportChoices) -> Book:
    with refusing_damage(path):
        kind = _kind(path)
        if (kind == ".ods" and ods_sprawls(path)) or (kind == ".xlsb" and xlsb_sprawls(path)):
            raise _sprawling()
        try:
            workbook = _load(path, kind)
        except ZipError:  # some instruments' software dates each part in two ways, which Excel does not mind
            workbook = _load(path, kind, repacked(path, {}))
    sheets = [sheet for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    if not sheets:
        raise UserError("“{name}” is empty: it has no sheet of cells.", name=path.name)
    hidden = tuple(sheet.name for sheet in sheets if sheet.visible != SheetVisibleEnum.Visible)
    visible = tuple(sheet.name for sheet in sheets if sheet.name not in hidden)

    def open_grid(name: str | None) -> Grid:
        return SheetGrid(path, kind, workbook, str(name), choices.include_hidden)

    def close() -> None:
        with suppress(RuntimeError):  # still in use by a cancelled call, which frees it on ending
            workbook.close()

    return Book(open_grid, visible + hidden, close, hidden)


def _kind(path: Path) -> str:
    """The extension that the content calls for."""
    with open_shared(path) as file:
        if file.read(2) != b"PK":
            if "EncryptedPackage".encode("utf-16-le") in file.read():
                raise _locked(path)
            return ".xls"
    with open_zip(path) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.UNPACKED_BYTES:
            raise UserError(
                "“{name}” is too large: the limit is {n} GB when unpacked. Save the sheet as CSV.",
                name=path.name,
                n=limits.UNPACKED_BYTES // limits.GIGABYTE,
            )
        parts = part_names(archive)
    for part, kind in (("xl/workbook.bin", ".xlsb"), ("content.xml", ".ods"), ("xl/workbook.xml", ".xlsx")):
        if part in parts:
            return kind
    if "encrypted-package" in parts:
        raise _locked(path)
    raise UserError(
        "“{name}” is an archive or a document, not a spreadsheet. Unpack it, or save its table as xlsx.",
        name=path.name,
    )


def _locked(path: Path) -> UserError:
    return UserError("“{name}” is password-protected. Save a copy without the password.", name=path.name)


def _sprawling() -> UserError:
    return UserError(
        "The sheet is too large, or has a stray cell far from its table. "
        "Delete that cell, or copy the table to a new workbook."
    )


def _from_calamine(path: Path, call: Future[Any]) -> Any:
    try:
        return cancellably(call)
    except PasswordError:
        raise _locked(path) from None
    except CalamineError as error:
        if "limit exceeded" in str(error).lower():
            raise _sprawling() from error
        raise


def _load(path: Path, kind: str, content: io.BytesIO | None = None) -> Any:
    # Given a path, calamine believes its extension. It shares the file as `open_shared` does.
    source = content or (path if path.suffix == kind else io.BytesIO(content_of(path)))
    return _from_calamine(path, meanwhile(lambda: CalamineWorkbook.from_object(source)))


class SheetGrid(Grid):
    """One sheet, as it looks in a spreadsheet."""

    def __init__(self, path: Path, kind: str, workbook: Any, name: str, include_hidden: bool) -> None:
        self.path = path
        merges = kind != ".ods" and path.stat().st_size <= MERGES_UP_TO_BYTES
        with refusing_damage(path):
            self.xml = XlsxSheet(path, name) if kind == ".xlsx" else None
            content, strays = self.xml.without_strays() if self.xml else (None, 0)
            source = _load(path, kind, content) if content else workbook
            place = workbook.sheet_names.index(name)
            loaded = meanwhile(lambda: source.get_sheet_by_name(name, load_merged_cells=merges))
            self.appearance = self._appearance(kind, name, place)
            self.sheet = _from_calamine(path, loaded)
            if kind == ".xls" and self.sheet.end and self.sheet.end[1] >= XLS_COLUMNS:
                raise ValueError("a cell beyond the last column that the format has")
        top, left = self.sheet.start or (0, 0)
        self.appearance.confine(range(top, top + self.sheet.height), range(left, left + self.sheet.width))
        self.notes = self.appearance.hidden_notes(include_hidden)
        self.decided = ImportChoices(sheet=name, include_hidden=include_hidden and bool(self.notes))
        self.row_estimate = self.sheet.end[0] + 1 if self.sheet.end else 0
        limits.check_size(self.sheet.height, self.sheet.width, held=True)
        # For each column, the last row of each merge that spans rows, by its first row.
        self.merges: dict[int, dict[int, int]] = {}
        for (top, left), (bottom, _) in self.sheet.merged_cell_ranges if merges else ():
            if bottom > top:
                self.merges.setdefault(left, {})[top] = bottom
        if strays:
            self.notes += (Message("{n} stray {n:cell|cells} far from the table left out", n=strays),)
        if self.merges:
            self.notes += (Message("merged labels repeated in each of their rows"),)

    def _appearance(self, kind: str, name: str, place: int) -> Appearance:
        if self.xml:
            return xlsx_appearance(self.xml)
        if kind == ".ods":
            return ods_appearance(self.path, name)
        return xls_appearance(self.path, place) if kind == ".xls" else xlsb_appearance(self.path, place)

    def rows(self) -> Iterator[Row]:
        rows = self._with_merged_labels() if self.merges else self._stored_rows()
        if self.appearance.percentages:
            rows = self.appearance.with_percentages(rows)
        return rows if self.decided.include_hidden else self.appearance.without_hidden(rows)

    def _with_merged_labels(self) -> Iterator[Row]:
        carried: dict[int, tuple[Cell, int]] = {}  # by column: a label and its last row
        for at, row in enumerate(self._stored_rows()):
            for column, bottoms in self.merges.items():
                if at in bottoms and self._is_label(row, column):
                    carried[column] = row[column], bottoms[at]
            for column, (label, bottom) in carried.items():
                if at <= bottom:
                    row[column] = label
            yield row

    def _is_label(self, row: Row, column: int) -> bool:
        """Merged numbers name groups only at the left. Further on they are each group's mean or total."""
        if column >= len(row):
            return False
        is_leading = all(isinstance(row[at], str) or at in self.merges for at in range(column))
        return isinstance(row[column], str) or (is_leading and len(self.merges[column]) > 1)

    def _stored_rows(self) -> Iterator[Row]:
        if not self.sheet.start:
            return
        # calamine gives the empty rows above the first cell, but not the empty columns to its left.
        margin: Row = [""] * self.sheet.start[1]
        with refusing_damage(self.path):
            for row in self.sheet.iter_rows(preserve_errors=True):
                if not _AS_THEY_ARE.issuperset(map(type, row)):
                    row = [cell if type(cell) in _AS_THEY_ARE else _text(cell) for cell in row]
                yield margin + row if margin else row

    def unsaved_formulas(self) -> list[int]:
        with refusing_damage(self.path):
            return self.xml.unsaved_formulas() if self.xml else []


def _text(cell: Any) -> str:
    """Of an error, a truth value, a date, a time or a duration."""
    if isinstance(cell, timedelta):
        return duration(cell)
    return str(cell).upper() if isinstance(cell, bool) else str(getattr(cell, "value", cell))
