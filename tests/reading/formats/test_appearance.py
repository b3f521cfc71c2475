import re
import zipfile
from pathlib import Path

import numpy as np
import openpyxl
import pytest

from pca_desktop.reading import read_table
from pca_desktop.reading.hidden import has_hidden
from pca_desktop.table.table import ImportChoices
from pca_desktop.table.units import FRACTION
from tests.reading.samples import HEADER, ROWS, assert_clean, notes, save_workbook, save_xlsb, texts

CELLS = [
    ["Sample", "Patient", "Mass", "Water", "Fat", "Salt"],
    ["S1", "Private 1", 1.5, 0.49, 0.125, 1.5],
    ["S2", "Private 2", 2.5, "39.6%", 0.25, 2.5],
    ["S3", "Private 3", 9.5, 0.99, 0.5, 7],
    ["S4", "Private 4", 4.5, 0.42, 0.375, 0.5],
    ["S5", "Private 5", 3.5, "41%", 0.75, 3],
]


def save_xlsx(path):
    """Column B and row 4 are hidden, as are the empty columns. D and E are percentages, and F only says %."""
    workbook = openpyxl.load_workbook(save_workbook(path, Cover=[["Notes"]], Data=CELLS))
    sheet = workbook["Data"]
    sheet.column_dimensions["B"].hidden = sheet.row_dimensions[4].hidden = True
    sheet.column_dimensions.group("H", "Z", hidden=True)
    for letter, number_format in ("D", "0.0%"), ("E", "0.00%"), ("F", '0.0"%"'):
        for cell in sheet[letter]:
            cell.number_format = number_format
    workbook.save(path)
    return path


def save_without_places(path):
    """Rows and cells need not give their own numbers."""
    with zipfile.ZipFile(save_xlsx(path.with_name("b.xlsx"))) as whole, zipfile.ZipFile(path, "w") as copy:
        for name in whole.namelist():
            copy.writestr(name, re.sub(rb' r="[A-Z]?\d"', b"", whole.read(name)))
    return path


def save_as_xlsb(path):
    return save_xlsb(path, CELLS, (5, 5), hidden_row=3, hidden_column=1, percent_columns=(3, 4))


@pytest.fixture(params=[save_xlsx, save_without_places, save_as_xlsb, "hidden.xls", "hidden.ods"])
def workbook(request, tmp_path):
    """The xls and ods files are the xlsx one, saved by LibreOffice."""
    if isinstance(request.param, str):
        return Path(__file__).with_name(request.param)
    return request.param(tmp_path / "a.xlsx")


def test_hidden_cells_are_left_out_and_placed(workbook):
    table = read_table(workbook).source
    assert list(table.by_name) == ["Sample", "Mass", "Water", "Fat", "Salt"]
    assert texts(table, "Sample") == ["S1", "S2", "S4", "S5"]
    assert {"1 hidden column left out (B)", "1 hidden or filtered row left out (4)"} <= set(notes(table))
    assert has_hidden(table.origin)
    assert not table.origin.decided.include_hidden


def test_hidden_cells_come_back(workbook):
    table = read_table(workbook, ImportChoices(include_hidden=True))
    assert texts(table, "Patient") == [row[1] for row in CELLS[1:]]
    assert has_hidden(table.origin)


def test_percentages_are_on_one_scale(workbook):
    table = read_table(workbook).source
    expected = [[0.49, 0.396, 0.42, 0.41], [0.125, 0.25, 0.375, 0.75], [1.5, 2.5, 0.5, 3]]
    np.testing.assert_array_equal(table.numbers[1:], expected)
    assert [column.unit for column in table.columns[2:]] == [FRACTION, FRACTION, ""]


def test_percentages_beside_bare_numbers_are_read_as_shown(tmp_path):
    rows = [["a", "b"], [0.49, 1.5], [39.6, 2.5], [0.42, 7], ["41%", 1]]
    workbook = openpyxl.load_workbook(path := save_workbook(tmp_path / "a.xlsx", Data=rows))
    workbook.active["A2"].number_format = workbook.active["A4"].number_format = "0%"
    workbook.save(path)
    column = read_table(path).column("a")
    assert (column.numbers.tolist(), column.unit) == ([49, 39.6, 42, 41], "%")


def test_a_row_of_percentages_keeps_one_scale(tmp_path):
    rows = [["Indicator", "a", "b", "c"], ["Growth", 0.06, 0.01, 0.05], ["Births", 7.5, 7.1, 6.8]]
    workbook = openpyxl.load_workbook(path := save_workbook(tmp_path / "a.xlsx", Data=rows))
    for cell in workbook.active[2]:
        cell.number_format = "0%"
    workbook.save(path)
    assert read_table(path).numbers[:, 0].tolist() == [0.06, 0.01, 0.05]


def test_a_hidden_row_above_the_table_does_not_move_its_header(tmp_path):
    rows = [["Title"], ["id", "v1", "v2", "v3", "v4"], HEADER, *ROWS]
    workbook = openpyxl.load_workbook(path := save_workbook(tmp_path / "a.xlsx", Data=rows))
    workbook.active.row_dimensions[2].hidden = True
    workbook.save(path)
    assert read_table(path).origin.decided.header_row == 3
    assert_clean(read_table(path, ImportChoices(header_row=3)))


def test_a_hidden_sheet_is_read_only_on_request(tmp_path):
    path = save_workbook(
        tmp_path / "a.xlsx", Secret=[HEADER, *ROWS], Shown=[row[:2] for row in [HEADER, *ROWS]]
    )
    workbook = openpyxl.load_workbook(path)
    workbook.active = 1
    workbook["Secret"].sheet_state = "hidden"
    workbook.save(path)
    table = read_table(path)
    assert table.origin.decided.sheet == "Shown"
    assert not has_hidden(table.origin)
    assert len(read_table(path, ImportChoices(sheet="Secret")).columns) == len(HEADER)
