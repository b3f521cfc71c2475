"""Excel and OpenDocument workbooks, through calamine."""

import io
import mmap
import zipfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from typing import Any

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from pca_desktop.core.messages import Message, UserError
from pca_desktop.reading import limits
from pca_desktop.reading.cells import Cell, Row
from pca_desktop.reading.formats.library import cancellably, refusing_damage
from pca_desktop.reading.formats.times import duration
from pca_desktop.reading.formats.zipped import XlsxSheet, ods_sprawls, xlsb_sprawls
from pca_desktop.reading.grid import Book, Grid
from pca_desktop.table.table import ImportChoices

# Finding merged cells takes a second pass, and large exports have none.
MERGES_UP_TO_BYTES = 2 * 10**6
XLS_COLUMNS = 256
_AS_THEY_ARE = {float, int, str}


def open_workbook(path: Path) -> Book:
    with refusing_damage(path):
        kind = _kind(path)
        if (kind == ".ods" and ods_sprawls(path)) or (kind == ".xlsb" and xlsb_sprawls(path)):
            raise _sprawling()
        workbook = _load(path, kind)
    sheets = [sheet for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    if not sheets:
        raise UserError("“{name}” is empty: it has no sheet of cells.", name=path.name)
    sheets.sort(key=lambda sheet: sheet.visible != SheetVisibleEnum.Visible)

    def close() -> None:
        with suppress(RuntimeError):  # still in use by a cancelled call, which frees it on ending
            workbook.close()

    names = tuple(sheet.name for sheet in sheets)
    return Book(lambda name: SheetGrid(path, kind, workbook, str(name)), names, close)


def _kind(path: Path) -> str:
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        if content[:2] != b"PK":
            if content.find("EncryptedPackage".encode("utf-16-le")) >= 0:
                raise _locked(path)
            return ".xls"
    with zipfile.ZipFile(path) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.UNPACKED_BYTES:
            raise UserError(
                "“{name}” is too large: the limit is {n} GB when unpacked. Save the sheet as CSV.",
                name=path.name,
                n=limits.UNPACKED_BYTES // limits.GIGABYTE,
            )
        parts = {name.lower().replace("\\", "/") for name in archive.namelist()}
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


def _call_calamine(path: Path, call: Callable[..., Any], *arguments: object, **options: object) -> Any:
    try:
        return cancellably(lambda: call(*arguments, **options))
    except PasswordError:
        raise _locked(path) from None
    except CalamineError as error:
        if "limit exceeded" in str(error).lower():
            raise _sprawling() from error
        raise


def _load(path: Path, kind: str, content: io.BytesIO | None = None) -> Any:
    # Given a path, calamine believes its extension.
    source = content or (path if path.suffix == kind else io.BytesIO(path.read_bytes()))
    return _call_calamine(path, CalamineWorkbook.from_object, source)


class SheetGrid(Grid):
    def __init__(self, path: Path, kind: str, workbook: Any, name: str) -> None:
        self.path, self.decided = path, ImportChoices(sheet=name)
        merges = kind != ".ods" and path.stat().st_size <= MERGES_UP_TO_BYTES
        with refusing_damage(path):
            self.xml = XlsxSheet(path, name) if kind == ".xlsx" else None
            content, strays = self.xml.without_strays() if self.xml else (None, 0)
            source = _load(path, kind, content) if content else workbook
            self.sheet = _call_calamine(path, source.get_sheet_by_name, name, load_merged_cells=merges)
            if kind == ".xls" and self.sheet.end and self.sheet.end[1] >= XLS_COLUMNS:
                raise ValueError("a cell beyond the last column that the format has")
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

    def rows(self) -> Iterator[Row]:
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
                yield margin + row

    def unsaved_formulas(self) -> list[int]:
        with refusing_damage(self.path):
            return self.xml.unsaved_formulas() if self.xml else []


def _text(cell: Any) -> str:
    """Of an error, a truth value, a date, a time or a duration."""
    if isinstance(cell, timedelta):
        return duration(cell)
    return str(cell).upper() if isinstance(cell, bool) else str(getattr(cell, "value", cell))
