import subprocess
import sys

import pytest

from pca_desktop.core.messages import UserError
from pca_desktop.reading import ENCODINGS, preview, read_table
from pca_desktop.reading.formats import delimited
from pca_desktop.reading.formats.delimited import TextGrid
from pca_desktop.table.table import ImportChoices
from tests.reading.samples import (
    CHINESE,
    HEADER,
    NAMES,
    ROWS,
    VALUES,
    as_text,
    assert_clean,
    features,
    read_text,
    texts,
)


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
        ("mac-roman", ["Größe", "Länge", "Höhe", "Blütenzahl"]),
        ("mac-roman", ["Acidité", "Densité", "Conductivité", "T (°C)"]),
        ("cp1252", [*NAMES[:2], "north–south", "2010–2015"]),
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


@pytest.mark.parametrize("encoding", ["utf-8", "gbk", "utf-16"])
@pytest.mark.parametrize("shift", range(3))
def test_the_sample_for_the_encoding_may_end_inside_a_character(tmp_path, monkeypatch, encoding, shift):
    monkeypatch.setattr("pca_desktop.reading.formats.encoding.MOST_PAGES", 1)
    rows = [["x" * shift, *NAMES], *(["北京市海淀区" * 100, *row[1:]] for row in ROWS)]
    (path := tmp_path / "a.csv").write_bytes(as_text(rows).encode(encoding))
    assert texts(read_table(path), "x" * shift or "Column 1")[0].startswith("北京")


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


@pytest.mark.parametrize("label", ["two\nlines", "换\n行", "many\n" * 150])
def test_line_breaks_in_cells_after_an_inch_mark(every_parser, label):
    rows = [HEADER, ["inch", *ROWS[0][1:]], *([label, *row[1:]] for row in ROWS * 3)]
    table = read_text(as_text(rows).replace("inch", '5" pipe').replace("行", "行1", 1))
    assert table.row_count == 37
    assert texts(table, "Sample")[-1] == label.strip()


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


@pytest.mark.parametrize(("separator", "inner"), ["\t;", "\t,", "\t|", ",;", ";,", ",|"])
@pytest.mark.parametrize("title", [[], [["# made by plotlog; mode: full"]]])
def test_cells_that_list_numbers_do_not_decide_the_separator(separator, inner, title):
    listed = inner.join(map(str, range(5000, 9000, 311)))
    rows = [*title, [*HEADER, "Tags", "Visits"], *([*row, listed, listed] for row in ROWS)]
    assert_clean(read_text("\n".join(separator.join(map(str, row)) for row in rows)))


def test_tabs_that_guard_long_numbers_are_no_separator():
    assert_clean(read_text(as_text([HEADER, *([f"{row[0]}\t", *row[1:]] for row in ROWS)])))


@pytest.mark.parametrize("cells", [10, 35_000, 50_000])
def test_the_rows_are_estimated_well_however_long_they_are(tmp_path, cells):
    """The estimate decides how much memory is taken, and whether the table is refused."""
    (path := tmp_path / "wide.csv").write_text((",".join(["1.25"] * cells) + "\n") * 60)
    assert TextGrid(path, ImportChoices()).row_estimate == pytest.approx(60, rel=0.08)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_rows_that_excel_quoted_whole(tmp_path, every_parser, line_end):
    lines = (",".join([str(first), *(f'""{cell}""' for cell in rest)]) for first, *rest in [HEADER, *ROWS])
    (path := tmp_path / "a.csv").write_bytes("".join(f'"{line}"{line_end}' for line in lines).encode())
    assert_clean(table := read_table(path))
    assert list(map(str, table.origin.notes)) == ["quotes around whole rows removed"]


def test_a_file_whose_first_letter_beyond_ascii_comes_late(tmp_path, monkeypatch, every_parser, short_head):
    monkeypatch.setattr(delimited, "SAMPLE_BYTES", 200)
    text = as_text([HEADER, *ROWS, ["Größe", *ROWS[0][1:]]])
    (path := tmp_path / "a.csv").write_bytes(text.encode("cp1252"))
    table = read_table(path)
    assert table.columns[0].text(len(ROWS)) == "Größe" and table.origin.decided.encoding == "cp1252"
