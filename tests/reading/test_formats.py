import datetime
import os
import subprocess
import sys
import zipfile
from decimal import Decimal
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pyreadstat
import pytest

from pca_desktop.model.messages import UserError
from pca_desktop.model.table import ImportChoices, Kind
from pca_desktop.reading import ENCODINGS, limits, preview, read_table
from pca_desktop.reading.formats.library import in_own_process, refusing_damage
from tests.reading.samples import (
    HEADER,
    NAMES,
    ROWS,
    VALUES,
    as_text,
    assert_clean,
    clean_values,
    features,
    notes,
    read_text,
    save_workbook,
    texts,
)

FRAME = pd.DataFrame(ROWS, columns=HEADER)
# Saved by LibreOffice: a cover sheet, then VALUES with a title, merged labels, dates and a row of SUMs.
XLS = Path(__file__).with_name("soil.xls")
CHINESE = ["酸碱度", "硝酸盐", "电导率", "温度"]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        *((encoding, CHINESE) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "gbk")),
        ("cp950", ["酸鹼度", "硝酸鹽", "導電度", "溫度"]),
        ("cp932", ["酸性度", "硝酸塩", "電気伝導度", "カルシウム"]),
        ("cp1251", ["Кислотность", "Нитраты", "Проводимость", "Температура"]),
        ("cp1252", ["Säure", "Härte", "Leitfähigkeit", "Temperatur °C"]),
        ("cp1252", ["Nitrógeno", "Fósforo", "Tamaño", "Humedad"]),
        ("cp1254", ["Sıcaklık", "Ağırlık", "Yoğunluk", "Nem"]),
        ("cp1252", ["pH", "Nitrate", "EC (µS/cm)", "Area m²"]),
        ("cp1252", [*NAMES[:3], "T (°C)"]),
        ("gbk", [*NAMES[:3], "T(℃)"]),
        ("gb18030", [*CHINESE[:3], "面积m²"]),
    ],
)
def test_encodings(tmp_path, every_parser, encoding, names):
    (path := tmp_path / "a.xls").write_bytes(as_text([["Sample", *names], *ROWS]).encode(encoding))
    table = read_table(path)
    assert_clean(table, names)
    assert table.origin.decided.encoding in ENCODINGS


def test_no_break_spaces_in_numbers_do_not_outvote_the_names(tmp_path):
    names = ["Acidité", "Densité", "Conductivité", "Température"]
    rows = [[f"{value:,}".replace(",", "\xa0") for value in row] for row in VALUES.tolist() * 20]
    (path := tmp_path / "a.csv").write_bytes(as_text([names, *rows], ";").encode("cp1252"))
    assert features(read_table(path)) == names


def test_the_encoding_may_first_show_at_the_end_of_a_large_file(tmp_path):
    rows = [HEADER, *ROWS * 1000, ["北京市海淀区", *VALUES[0]]]
    (path := tmp_path / "a.csv").write_bytes(as_text(rows).encode("gbk"))
    assert texts(read_table(path), "Sample")[-1] == "北京市海淀区"
    assert preview(path).cells[-1][0] == "北京市海淀区"
    with pytest.raises(UserError, match="not text in the encoding utf-8"):
        read_table(path, ImportChoices(encoding="utf8"))


@pytest.mark.parametrize("label", ["a,b", "two\nlines", 'say "hi"'])
def test_quoted_cells(every_parser, label):
    table = read_text(as_text([HEADER, *([label, *row[1:]] for row in ROWS * 3)]))
    assert texts(table, "Sample") == [label] * 36


@pytest.mark.parametrize("label", ['"open', '5" pipe'])
def test_a_stray_quote_swallows_no_rows(every_parser, label):
    assert_clean(read_text(as_text([HEADER, *ROWS]).replace("S03", label)))
    assert_clean(read_text(as_text([[*row[1:], row[0]] for row in [HEADER, *ROWS]]).replace("S03", label)))


def test_columns_aligned_with_spaces(every_parser):
    assert_clean(read_text("\n".join("".join(f"{cell:>14}" for cell in row) for row in [HEADER, *ROWS])))


def test_a_shifted_row_is_refused(every_parser):
    with pytest.raises(UserError, match="Row 4 has more cells"):
        read_text(as_text([HEADER, *ROWS]).replace("S03", "Smith, J"))
    with pytest.raises(UserError, match="Row 3 has more cells"):
        read_text("a,b,g\n1.5,2,x\n1,234.5,3,x\n2,7,y\n3,1,y\n")


def test_plain_files_need_no_heavy_library(tmp_path):
    (tmp_path / "small.csv").write_text(as_text([HEADER, *ROWS]))
    (tmp_path / "large.csv").write_text(as_text([HEADER, *ROWS * 1000, ["S", "n.d.", "1-2", 2, 3]]))
    script = """
import sys, pathlib, pca_desktop.reading as reading
for name in "small.csv", "large.csv":
    reading.read_table(pathlib.Path(sys.argv[1], name))
    print([library for library in ("pyarrow", "pandas", "chardet") if library in sys.modules])
"""
    printed = subprocess.check_output([sys.executable, "-c", script, tmp_path], text=True)
    assert printed.splitlines() == ["[]", "['pyarrow']"]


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
    assert table.column("Day").kind is Kind.DATE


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
    assert_clean(read_table(save_workbook(path, Data=[HEADER, *ROWS, ["Total", "=SUM(B2:B13)"]])))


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
    table = read_table(XLS)
    assert_clean(table, CHINESE)
    assert (table.origin.decided.sheet, table.origin.decided.header_row) == ("数据", 2)
    assert texts(table, "样地") == ["林地"] * 6 + ["草地"] * 6
    assert table.column("日期").kind is Kind.DATE
    assert "1 total or summary row left out" in notes(table)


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


def test_parquet(tmp_path):
    values = clean_values(400)
    frame = pd.DataFrame(values, columns=NAMES, index=np.arange(400) * 37 % 1009)
    frame["pH"] = [Decimal(str(value)) for value in frame["pH"]]
    frame["Nitrate"] = frame["Nitrate"].astype(str)
    frame = frame.assign(
        Site=pd.Categorical(["N", None] * 200), When=pd.Timestamp(2024, 1, 31), List=[[1]] * 400
    )
    frame.to_parquet(path := tmp_path / "a.parquet")
    assert_clean(table := read_table(path), values=values)
    assert texts(table, "Site")[:2] == ["N", ""]
    assert notes(table) == ["1 column of lists or records left out"]
    assert preview(path).cells[-1][0] == f"{values[-1, 0]:g}"


def test_spss_codes(tmp_path):
    codes = [1.0, 2.0, 3.0] * 4
    pyreadstat.write_sav(
        FRAME.assign(Party=codes, Q1=codes, Q2=codes, Age=[99.0, *range(20, 53, 3)]),
        path := tmp_path / "调查.sav",
        variable_value_labels={
            "Party": {1: "Red", 2: "Green", 3: "Blue"},
            "Q1": {1: "Low", 2: "Middle", 3: "High"},
            "Q2": {1: "不同意", 2: "一般", 3: "同意"},
            "Age": {99: "Refused"},
        },
        variable_measure={"Party": "nominal", "Q1": "ordinal"},
        missing_ranges={"Age": [99]},
    )
    table = read_table(path)
    assert features(table) == [*NAMES, "Q1", "Q2", "Age"]
    assert table.column("Party").categories.levels.tolist() == ["Red", "Green", "Blue"]
    assert table.column("Age").missing_count == 1


def test_stata_periods_are_dates(tmp_path):
    frame = FRAME.assign(period=pd.date_range("2020-01-01", periods=12, freq="2QS"))
    frame.to_stata(path := tmp_path / "a.dta", convert_dates={"period": "tq"}, write_index=False)
    assert_clean(read_table(path))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\n , ,\n", "empty"),
        (b"a,b\n", "no data rows"),
        (b"a,b\n,\n", "no data rows"),
        (b"a,b\n1,2\n", "only one data row"),
        (b"a,b\nx,y\nz,w\n", "no numeric column"),
        (b"\x89PNG\r\n", "picture"),
        (b"%PDF-1.7", "PDF"),
        (b"\n<!DOCTYPE html><table>", "web page"),
        (b'[{"a": 1, "b": 2}]', "JSON"),
        (b"\x1f\x8b\x08", "archive"),
        (bytes(range(256)) * 9, "binary"),
        (b"PK\x03\x04cut", "damaged"),
        (b"PAR1\x15cut", "damaged"),
        (b"$FL2cut", "damaged"),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "password"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_cause(tmp_path, content, cause):
    (path := tmp_path / "a.xlsx").write_bytes(content)
    with pytest.raises(UserError, match=cause):
        read_table(path)


@pytest.mark.parametrize("limit", ["FILE_BYTES", "UNPACKED_BYTES", "HELD_CELLS", "CELLS", "COLUMNS"])
def test_limits(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 3)
    with pytest.raises(UserError, match="the limit is"):
        read_table(save_workbook(tmp_path / "a.xlsx", Data=[HEADER, *ROWS]))


def test_a_library_that_crashes_cannot_take_the_app_with_it(tmp_path):
    with pytest.raises(UserError, match="damaged"), refusing_damage(tmp_path / "survey.sav"):
        list(in_own_process(os.abort))
