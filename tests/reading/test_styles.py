import numpy as np
import pytest

from pca_desktop.table.table import ColumnKind
from tests.reading.samples import as_text, features, notes, read_rows, read_text, texts

pytestmark = pytest.mark.usefixtures("every_parser")


@pytest.mark.parametrize(
    ("text", "first", "note"),
    [
        ("a;b\n1,286;0,435\n2,100;7\n", 1.286, "decimal comma"),
        ("a;b\n1,286;3\n2,100;7\n", 1.286, "1,286 read as 1.286"),
        ("a;b\n1.286;3\n950;7\n", 1286, "1.286 read as 1286"),
        ("a;b\n1.286;3\n2.100;7\n", 1.286, "1.286 read as 1.286"),
        ('a,b\n"1,286",3\n"2,100",7\n', 1286, "1,286 read as 1286"),
        ('a,b\n"1,28",3\n"2,1",7\n', 1.28, "decimal comma"),
        ("a\tb\n1,286\t3\n950\t7\n", 1286, "1,286 read as 1286"),
        ("a;b;c\n1,5;3.25;1.5\n2,5;7.5;2.5\n", 1.5, "the other decimal mark in a"),
    ],
)
def test_the_decimal_mark_comes_from_the_file(text, first, note):
    table = read_text(text)
    assert table.numbers[0, 0] == first
    assert note in notes(table)


def test_the_decimal_mark_can_be_overruled():
    assert read_text("a;b\n1,286;3\n2,100;7\n", decimal=".").numbers[0, 0] == 1286


def test_floats_come_back_exactly():
    random = np.random.default_rng(1)
    values = random.normal(size=(60, 3)) * 10.0 ** random.integers(-150, 150, (60, 3))
    np.testing.assert_array_equal(read_rows([["a", "b", "c"], *values.tolist()]).numbers.T, values)


def test_unreadable_cells_are_missing_but_keep_their_text():
    cells = ["1.5", "<0.05", "2.5", "n.d.", "NA", "1e999", "3.5", "1-2", "4", ""]
    table = read_rows([["a", "b"], *([cell, at / 3] for at, cell in enumerate(cells))])
    assert texts(table, "a")[:5] == ["1.5", "<0.05", "2.5", "n.d.", ""]
    assert table.column("a").missing_count == np.isnan(table.numbers[0]).sum() == 6
    assert notes(table) == ["4 unreadable cells"]


def column_of(cells):
    return read_rows([["a", "b"], *([cell, at * at + 0.5] for at, cell in enumerate(cells))])


def test_mixed_units_are_converted():
    table = column_of(["5 kg", "300 g", "2 kg", "n.d.", "70 g", "1.5 KG", "3 kg"])
    np.testing.assert_array_equal(table.column("a").numbers, [5, 0.3, 2, np.nan, 0.07, 1.5, 3])
    assert (table.column("a").unit, table.column("a").missing_count) == ("kg", 1)
    assert "mixed units in a converted to kg" in notes(table)


def test_another_unit_may_first_show_late(short_head):
    table = column_of([*(f"{at}.5 mg/L" for at in range(20)), "1950 µg/L", "2 mmol/L"])
    np.testing.assert_array_equal(table.column("a").numbers[-3:], [19.5, 1.95, np.nan])


@pytest.mark.parametrize("forms", [("{} mg/L", "{} mmol/L"), ("{} mg/L", "{} µg/L", "{}")])
def test_units_that_cannot_be_converted_stay_text(forms):
    table = column_of([form.format(at + 0.5) for at in range(9) for form in forms])
    assert table.column("a").kind is ColumnKind.TEXT
    assert "a kept as text, as the units cannot be converted" in notes(table)


def test_a_few_repeated_doses_are_groups():
    assert column_of(["30 min", "1 h", "2 h"] * 4).column("a").kind is ColumnKind.TEXT


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["39.6%", "0.49", "0.35", "41%"], [0.396, 0.49, 0.35, 0.41]),
        (["39.6%", "49", "35", "41"], [39.6, 49, 35, 41]),
        (["0.4%", "0.5", "39.6%", "41%"], [0.4, 0.5, 39.6, 41]),
    ],
)
def test_bare_numbers_beside_percentages(cells, values):
    assert column_of(cells).column("a").numbers.tolist() == values


def test_eurostat_flags():
    rows = ["geo\\time\t2019 \t2020 \t2021 ", "AT\t19.5 \t20.5 p\t7 ep", "BE\t: c\t18.5 p\t9 b"]
    table = read_text("\n".join([*rows, "CZ\t12.5 d\t11.5 p\t8 ", "DE\t10.5 \t: \t6 p", "EE\t9 \t8 p\t: z"]))
    expected = [[19.5, np.nan, 12.5, 10.5, 9], [20.5, 18.5, 11.5, np.nan, 8], [7, 9, 8, 6, np.nan]]
    np.testing.assert_array_equal(table.source.numbers, expected)
    assert "± errors, or flags such as p (provisional), ignored in 2019, 2020, 2021" in notes(table)


def test_seconds_are_no_flag():
    assert np.isnan(column_of(["1.5", "2.5", "30 s", "4"]).column("a").numbers[2])


def test_codes_keep_their_text():
    table = read_text("n,card,a\n00417,110101199003071234,1.5\n10002,110101199003071235,2\n")
    assert texts(table, "n") == ["00417", "10002"]
    assert texts(table, "card")[1] == "110101199003071235"
    assert features(table) == ["a"]


def test_labels_that_look_the_same_are_one_group():
    labels = ["Café", " Café ", "Cafe\u0301", "NA", "ＮＡ", ""]
    table = read_rows([["g", "a"], *([label, at + 0.5] for at, label in enumerate(labels))])
    assert table.column("g").texts.codes.tolist() == [0, 0, 0, 1, 1, -1]
    assert table.column("g").texts.levels.tolist() == ["Café", "NA"]


def test_labels_that_differ_in_case_stay_apart_with_a_note():
    table = read_text("g,a\nAa,1.5\nAA,2\nb,1\n")
    assert notes(table) == ["similar labels kept apart: Aa, AA"]


def test_kinds_come_from_every_row(short_head):
    early = [[at * 7 % 5, at * 3 % 7, "", at + 0.5] for at in range(12)]
    late = [[at + 0.25, f"w{at}", f"{at}.5 mg", at + 0.5] for at in range(40)]
    table = read_rows([list("abcd"), *early, *late])
    assert [column.kind for column in table.columns] == [
        ColumnKind.NUMBER,
        ColumnKind.TEXT,
        ColumnKind.NUMBER,
        ColumnKind.NUMBER,
    ]
    assert table.numbers[:2, -1].tolist() == [39.25, 39.5]
    assert texts(table, "b")[1] == "3"


def test_a_decimal_comma_may_first_show_late(short_head):
    rows = [["a", "b"], *([at * 7 % 5, at * at] for at in range(15)), ["2,5", "1,286"]]
    assert read_text(as_text(rows, "\t")).numbers[:, -1].tolist() == [2.5, 1.286]


@pytest.mark.parametrize("form", ["{} ± 0.4", "{}±0.25ab", "{}a +/- 1"])
def test_a_value_is_read_without_its_error(form):
    values = [[12.5, 3], [13.25, 4.5], [-2, 6], [8, 7.75]]
    table = read_text("\n".join(["Fat,Ash", *(",".join(map(form.format, line)) for line in values)]))
    np.testing.assert_array_equal(table.source.numbers.T, values)
    assert any("± errors" in note for note in notes(table))
