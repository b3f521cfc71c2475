"""One clean table, and ways to save and read it."""

import csv
import io
import struct
import zipfile
from pathlib import Path

import numpy as np
import openpyxl

from pca_desktop.reading import Pasted, read_table
from pca_desktop.table.meaning import without_false_rows
from pca_desktop.table.table import ImportChoices, Role, Table

NAMES = ["pH", "Nitrate", "Conductivity", "Temperature"]
CHINESE = ["酸碱度", "硝酸盐", "电导率", "温度"]


def clean_values(rows: int = 12, seed: int = 0) -> np.ndarray:
    """[row][feature]"""
    values = np.random.default_rng(seed).normal([7, 1.5, 1500, 4], [0.5, 0.3, 400, 6], (rows, 4))
    return np.array(
        [[float(f"{v:.{places}f}") for v, places in zip(row, (2, 3, 1, 1), strict=True)] for row in values]
    )


VALUES = clean_values()
HEADER = ["Sample", *NAMES]
ROWS = [[f"S{at + 1:02}", *row] for at, row in enumerate(VALUES.tolist())]


def as_text(rows: list[list], separator: str = ",", **options) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **options).writerows(rows)
    return text.getvalue()


def read_text(text: str, **choices) -> Table:
    return without_false_rows(read_table(Pasted(text), ImportChoices(**choices)))


def read_rows(rows: list[list], **choices) -> Table:
    return read_text(as_text(rows), **choices)


def save_workbook(path: Path, **sheets: list[list]) -> Path:
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append([None if cell == "" else cell for cell in row])
    workbook.save(path)
    return path


def save_xlsb(path, rows, corner, hidden_row=None, hidden_column=None, percent_columns=()):
    """No library writes this format. `corner` is the last row and column that the sheet claims."""

    def record(kind, content=b""):
        start = [kind] if kind < 128 else [kind % 128 + 128, kind // 128]
        return bytes([*start, len(content)]) + content

    def text(value):
        return struct.pack("<I", len(value)) + value.encode("utf-16-le")

    sheet = record(129) + record(148, struct.pack("<4I", 0, corner[0], 0, corner[1]))
    if hidden_column is not None:
        sheet += record(60, struct.pack("<4IH", hidden_column, hidden_column, 2000, 0, 1))
    sheet += record(145)
    for at, row in enumerate(rows):
        sheet += record(0, struct.pack("<I7xB5x", at, 0x10 * (at == hidden_row)))
        for column, cell in enumerate(row):
            kind, value = (6, text(cell)) if isinstance(cell, str) else (5, struct.pack("<d", cell))
            sheet += record(kind, struct.pack("<2I", column, column in percent_columns) + value)
    styles = record(617, struct.pack("<I", 2)) + b"".join(
        record(47, struct.pack("<2xH12x", n)) for n in (0, 10)
    )
    book = record(131) + record(143) + record(156, bytes(8) + text("r1") + text("Data")) + record(144)
    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    links = '<Relationships><Relationship Id="r1" Type="{}/{}" Target="{}"/></Relationships>'.format
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("_rels/.rels", links(kind, "officeDocument", "xl/workbook.bin"))
        archive.writestr("xl/workbook.bin", book + record(132))
        archive.writestr("xl/styles.bin", styles)
        archive.writestr("xl/_rels/workbook.bin.rels", links(kind, "worksheet", "worksheets/sheet1.bin"))
        archive.writestr("xl/worksheets/sheet1.bin", sheet + record(146) + record(130))
    return path


def features(table: Table) -> list[str]:
    return [column.name for column in table.columns if column.default_role is Role.FEATURE]


def notes(table: Table) -> list[str]:
    return list(map(str, table.origin.notes))


def texts(table: Table, name: str) -> list[str]:
    return [table.column(name).text(row) for row in range(table.row_count)]


def assert_clean(table: Table, names: list[str] | None = NAMES, values: np.ndarray = VALUES) -> None:
    assert names is None or features(table) == names
    np.testing.assert_array_equal(table.numbers[table.slots(features(table))].T, values)
