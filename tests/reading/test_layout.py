import numpy as np
import pytest

from tests.reading.samples import (
    HEADER,
    NAMES,
    ROWS,
    VALUES,
    as_text,
    assert_clean,
    features,
    notes,
    read_rows,
    read_text,
    texts,
)

UNITS = ["", "-", "mg/L", "µS/cm", "°C"]
GROUPS = ["", "Chemistry", "", "Field", ""]


@pytest.mark.parametrize(
    ("above", "below"),
    [
        ([["Soil survey"]], []),
        ([["", "", "土壤调查表", "", ""], ["单位：mg/L", "", "", "", "2024年3月"]], []),
        ([[f"Setting {at}", at * 1.5] for at in range(40)], []),
        ([["Range", 400, 700], ["Gain", 1.5, 2.5], []], []),
        ([["Standard", "a", "b", "c", "d"], ["low", 1, 2, 3, 4], ["high", 5, 7, 9, 8], []], []),
        ([["Operator", "Li", "Date", "2024-01-31", ""]], []),
        ([GROUPS], []),
        ([["", "Chemistry", "Chemistry", "Field", "Field"]], []),
        ([], [UNITS]),
        ([], [["单位", "", "毫克/升", "", "摄氏度"]]),
        ([], [["", "", "", "", "(C)"]]),
        ([], [["", "acidity", "mass", "mass", "warmth"]]),
        ([], [["---"] * 5]),
        ([], [["", *"----"]]),
        ([], [[]]),
        ([], [["甲", 1, 2, 3, 4]]),
        ([], [UNITS, ["(1)", "(2)", "(3)", "(4)", "(5)"]]),
        ([["TOA5", "Station", "CR1000", "Std.32", "CPU:a", "Table1"]], [UNITS]),
        ([["Title"], [], GROUPS], [UNITS]),
    ],
)
def test_the_header_is_found_among_other_rows(above, below):
    table = read_rows([*above, HEADER, *below, *ROWS])
    assert_clean(table)
    assert table.origin.decided.header_row == len(above) + 1
    assert notes(table)


@pytest.mark.parametrize(
    "names",
    [
        ["2019", "2020", "2021", "2022"],
        ["400", "450", "500", "550"],
        ["900 nm", "902 nm", "904 nm", "906 nm"],
        ["2019年", "2020年", "2021年", "2022年"],
        ["0", "1", "2", "3"],
        ["age", "2019", "2020", "2021"],
        ["Na", "Nd", "Ca", "Tr"],
        ["N", "K", "C", "Mg"],
        ["10%", "20%", "30%", "40%"],
        ["2024-01", "2024-02", "2024-03", "2024-04"],
    ],
)
@pytest.mark.parametrize("title", [[], [["Title"], []]])
@pytest.mark.parametrize("labelled", [True, False])
def test_names_may_look_like_something_else(names, title, labelled):
    rows = [row[not labelled :] for row in [["Plot", *names], *ROWS]]
    assert_clean(read_rows([*title, *rows]), names)


@pytest.mark.parametrize("rows", [ROWS, VALUES.tolist(), [["Title"], ["Batch", 17], [], *ROWS]])
def test_no_header(rows):
    table = read_rows(rows)
    assert_clean(table, None)
    assert table.origin.decided.header_row == 0


@pytest.mark.parametrize("cell", ["NA", "ND", "lost"])
def test_a_word_does_not_make_a_header(cell):
    assert read_rows([[7.1, cell, 1200, 3.5], *VALUES.tolist()]).row_count == 13


def test_years_as_names_above_a_poor_first_row():
    rows = [[at % 3, *row] for at, row in enumerate([[7.3, "#N/A", 1380.5, "#N/A"], *VALUES.tolist()])]
    assert features(read_rows([["class", 2019, 2020, 2021, 2022], *rows])) == ["2019", "2020", "2021", "2022"]


def test_a_header_written_as_a_comment():
    assert_clean(read_text(as_text([["#", *NAMES], *VALUES.tolist()], " ")))


def test_a_first_row_of_rising_answers_is_data():
    answers = [[1, 2, 3, 4], *np.random.default_rng(0).integers(1, 6, (20, 4)).tolist()]
    assert read_rows(answers).row_count == 21


@pytest.mark.parametrize(
    "first",
    [
        ["S00", "", "", "", 3.5],
        ["S00", "n.d.", "n.d.", "-", "<1"],
        ["S00", "lost", 1, 2, 3],
        ["S00", "lost", "", "", ""],
    ],
)
def test_a_poor_first_row_is_still_data(first):
    table = read_rows([HEADER, first, *ROWS])
    assert (features(table), texts(table, "Sample")[0]) == (NAMES, "S00")


def test_questions_under_their_codes_are_not_the_names():
    codes, answers = [f"Q{at}" for at in range(6)], np.random.default_rng(0).integers(1, 6, (20, 6)).tolist()
    assert features(read_rows([["By:", "Li", "Lab:", "North", "Kit:", "Old"], codes, *answers])) == codes
    assert features(read_rows([codes, [f"How about {code}?" for code in codes], *answers])) == codes


def test_a_column_of_organisations_is_not_a_row_of_units():
    assert_clean(read_rows([["", "水质", "水质", "现场", "现场"], ["单位", *NAMES], *ROWS]))


def test_a_percent_sign_may_come_first(every_parser):
    assert_clean(read_rows([HEADER, *([row[0], f"%{row[1]}", *row[2:]] for row in ROWS)]))


def test_repeated_names_take_their_group():
    assert_clean(
        read_rows([GROUPS, ["Sample", "a", "b", "a", "c"], *ROWS]), ["Chemistry a", "b", "Field a", "c"]
    )


def test_names_are_made_unique():
    table = read_rows([["Sample", "a", "a", "", "a (2)"], *ROWS])
    assert_clean(table, ["a", "a (3)", "Column 4", "a (2)"])


def test_a_header_one_cell_short():
    assert_clean(read_rows([NAMES, *ROWS]))
    assert_clean(read_rows([HEADER, *([*row, ""] for row in ROWS)]))


def test_the_header_row_can_be_overruled():
    table = read_rows([HEADER, *ROWS], header_row=2)
    assert_clean(table, [f"{value:g}" for value in VALUES[0]], VALUES[1:])
    assert read_text("x,2019,2020\na,1.5,2\nb,2,7\nc,1,1\n", header_row=0).row_count == 4


def test_a_row_of_descriptions_may_hold_a_stray_zero():
    names = [f"TE_{at}" for at in range(8)]
    descriptions = [*(f"tank {letter}" for letter in "ABCDEFG"), 0]
    table = read_rows([names, descriptions, *([*row[1:], *row[1:]] for row in ROWS)])
    assert (list(table.by_name), table.row_count) == (names, len(ROWS))
