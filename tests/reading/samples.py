"""One clean table, and ways to save and read it."""

import csv
import io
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


def features(table: Table) -> list[str]:
    return [column.name for column in table.columns if column.default_role is Role.FEATURE]


def notes(table: Table) -> list[str]:
    return list(map(str, table.origin.notes))


def texts(table: Table, name: str) -> list[str]:
    return [table.column(name).text(row) for row in range(table.row_count)]


def assert_clean(table: Table, names: list[str] | None = NAMES, values: np.ndarray = VALUES) -> None:
    assert names is None or features(table) == names
    np.testing.assert_array_equal(table.numbers[table.slots(features(table))].T, values)
