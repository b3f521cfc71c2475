import datetime
import zipfile
from pathlib import Path

import numpy as np
import openpyxl
import pytest
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from pca_desktop.core.messages import UserError
from pca_desktop.reading import read_table
from pca_desktop.table.meaning import without_false_rows
from pca_desktop.table.table import ColumnKind, ImportChoices
from tests.reading.samples import (
    CHINESE,
    HEADER,
    NAMES,
    ROWS,
    assert_clean,
    notes,
    save_workbook,
    save_xlsb,
    texts,
)

# Saved by LibreOffice: a cover sheet, then VALUES with a title, merged labels, dates and a row of SUMs.
XLS = Path(__file__).with_name("soil.xls")


def test_the_first_sheet_with_a_table_is_read_whatever_the_extension(tmp_path):
    sheets = {
        "About": [["Version", 3], ["Pages", 2]],
        "Blank": [],
        "Data": [HEADER, *ROWS],
        "More": [HEADER, *ROWS[:4]],
    }
    path = save_workbook(tmp_path / "a.csv", **sheets)
    assert_clean(table := read_table(path))
    assert notes(table) == ["sheet Data"]
    assert read_table(path, ImportChoices(sheet="More")).row_count == 4
    with pytest.raises(UserError, match="no sheet named “x”"):
        read_table(path, ImportChoices(sheet="x"))


def test_workbook_cells(tmp_path):
    day = datetime.date(2024, 1, 31)
    rows = [
        ["Site", "Day", "a", "b"],
        ["N", day, 1.234, "2,5"],
        ["", day, "1,5", "#DIV/0!"],
        ["S", day, 3, 4],
    ]
    workbook = openpyxl.load_workbook(path := save_workbook(tmp_path / "a.xlsx", Data=rows))
    workbook.active.merge_cells("A2:A3")
    workbook.save(path)
    table = read_table(path)
    np.testing.assert_array_equal(table.numbers, [[1.234, 1.5, 3], [2.5, np.nan, 4]])
    assert texts(table, "Site") == ["N", "N", "S"]
    assert texts(table, "b")[1] == "#DIV/0!"
    assert table.column("Day").kind is ColumnKind.DATE


@pytest.mark.parametrize("corner", ["XFD1048576", "XFD5000", "XFD5", "E1048576"])
def test_a_stray_cell_is_left_out(tmp_path, corner):
    workbook = openpyxl.load_workbook(path := save_workbook(tmp_path / "a.xlsx", Data=[HEADER, *ROWS]))
    workbook.active[corner] = 1
    workbook.save(path)
    assert_clean(table := read_table(path))
    assert notes(table) == ["1 stray cell far from the table left out"]


def test_formulas_without_values(tmp_path):
    path = save_workbook(tmp_path / "a.xlsx", Data=[[*HEADER, "f"], *([*row, "=B2*2"] for row in ROWS)])
    with pytest.raises(UserError, match="formulas with no saved values"):
        read_table(path)
    rows = [[*HEADER, "Remark"], *ROWS, ["Total", "=SUM(B2:B13)"]]
    assert_clean(table := read_table(save_workbook(path, Data=rows)))
    assert "1 formula with no saved value read as empty" in notes(table)


def test_merged_numbers_are_labels_only_at_the_left(tmp_path):
    rows = [
        ["class", "Site", "", *NAMES, "Mean"],
        *([at // 6, "NS"[at // 6], "", *row[1:], at + 0.5] for at, row in enumerate(ROWS)),
    ]
    workbook = openpyxl.load_workbook(path := save_workbook(tmp_path / "a.xlsx", Data=rows))
    for cells in "A2:A7", "A8:A13", "B2:C7", "B8:C13", "H2:H7", "H8:H13":
        workbook.active.merge_cells(cells)
    workbook.save(path)
    assert_clean(table := read_table(path))
    assert texts(table, "class") == ["0"] * 6 + ["1"] * 6
    assert texts(table, "Site") == ["N"] * 6 + ["S"] * 6


def test_dates_from_1904_and_durations(tmp_path):
    workbook = openpyxl.load_workbook(path := save_workbook(tmp_path / "a.xlsx", Data=[HEADER, *ROWS]))
    workbook.epoch, sheet = CALENDAR_MAC_1904, workbook.active
    sheet["F1"], sheet["F2"] = "Day", datetime.date(2024, 1, 31)
    sheet["G1"], sheet["G2"] = "Took", datetime.timedelta(hours=33, minutes=5)
    workbook.save(path)
    assert_clean(table := read_table(path))
    assert (texts(table, "Day")[0], texts(table, "Took")[0]) == ("2024-01-31", "33:05:00")


def test_xlsb(tmp_path):
    assert_clean(read_table(save_xlsb(tmp_path / "a.xlsb", [HEADER, *ROWS], corner=(12, 4))))
    with pytest.raises(UserError, match="stray cell"):
        read_table(save_xlsb(tmp_path / "b.xlsb", [HEADER, *ROWS], corner=(90_000, 1000)))


def save_ods(path, rows, stray=""):
    def cell(value):
        if isinstance(value, str):
            return f'<table:table-cell office:value-type="string"><text:p>{value}</text:p></table:table-cell>'
        return f'<table:table-cell office:value-type="float" office:value="{value}"/>'

    body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f'<table:table table:name="Data">{body}{stray}</table:table>')
    return path


def test_open_document(tmp_path):
    assert_clean(read_table(save_ods(tmp_path / "a.ods", [["Title"], HEADER, *ROWS])))
    far = (
        '<table:table-row table:number-rows-repeated="90000"><table:table-cell/></table:table-row>'
        '<table:table-row><table:table-cell table:number-columns-repeated="1000"/>'
        '<table:table-cell office:value-type="float" office:value="1"/></table:table-row>'
    )
    with pytest.raises(UserError, match="stray cell"):
        read_table(save_ods(tmp_path / "b.ods", [HEADER, *ROWS], far))


def test_xls():
    table = without_false_rows(read_table(XLS))
    assert_clean(table, CHINESE)
    assert (table.origin.decided.sheet, table.origin.decided.header_row) == ("数据", 2)
    assert texts(table, "样地") == ["林地"] * 6 + ["草地"] * 6
    assert table.column("日期").kind is ColumnKind.DATE
    assert notes(table)[-1].startswith("1 total or summary row left out")


@pytest.mark.parametrize("fault", ["cut off", "a cell past the last column"])
def test_a_damaged_xls(tmp_path, fault):
    content = bytearray(XLS.read_bytes())
    if fault == "cut off":
        del content[len(content) // 2 :]
    else:
        number_record = content.index(b"\x03\x02\x0e\x00")  # then its row and column, two bytes each
        content[number_record + 7] = 0xD0
    (path := tmp_path / "a.xls").write_bytes(content)
    with pytest.raises(UserError, match="damaged"):
        read_table(path)


@pytest.mark.parametrize(("late", "share"), [(39.6, 0.396), (0.396, 0.396), (4, 0.04), ("39.6%", 0.396)])
@pytest.mark.parametrize("top", [(0.1, 0.3), (0.01, 0.99)])
def test_a_bare_number_far_below_percentages_is_on_their_scale(tmp_path, top, late, share):
    workbook = openpyxl.Workbook()
    sheet = workbook.active
    shares = np.linspace(*top, 320).tolist()
    for row in [["Share", "Size"], *([cell, at % 7] for at, cell in enumerate([*shares, late]))]:
        sheet.append(row)
    for (cell,) in sheet["A2:A321"]:
        cell.number_format = "0.0%"
    workbook.save(tmp_path / "shares.xlsx")
    read = read_table(tmp_path / "shares.xlsx").numbers[0]
    assert read[-1] / read[0] == pytest.approx(share / shares[0])


@pytest.mark.parametrize(
    ("first", "sheet"),
    [
        ([["Site", "Latitude", "Longitude"], *(row[:3] for row in ROWS)], "Second"),
        ([["Site", "x (m)", "y (m)", "Altitude", "Zone"], *ROWS], "Second"),
        ([["Row Labels", "a", "b", "c", "d"], *ROWS], "Second"),
        ([["Site", "Lat", "Long", "pH", "Lead"], *ROWS], "First"),
        ([list("abcde"), *([answer] * 5 for answer in ["Agree", "Disagree"] * 4)], "First"),
    ],
)
def test_a_list_of_positions_or_a_pivot_is_not_the_table(tmp_path, first, sheet):
    path = save_workbook(tmp_path / "sites.xlsx", First=first, Second=[HEADER, *ROWS])
    assert read_table(path).origin.decided.sheet == sheet


def test_a_part_whose_two_headers_give_different_times_is_read(tmp_path):
    path = save_workbook(tmp_path / "instrument.xlsx", Data=[HEADER, *ROWS])
    content = bytearray(path.read_bytes())
    with zipfile.ZipFile(path) as archive:
        content[archive.getinfo("xl/workbook.xml").header_offset + 10] ^= 1  # the time in its local header
    path.write_bytes(content)
    assert_clean(read_table(path))
