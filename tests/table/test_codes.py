import numpy as np
import pytest

from pca_desktop.table.edit import edited
from pca_desktop.table.meaning import decide_anew
from tests.reading.samples import features, notes
from tests.table.cells import items, measurements, reasons, source_of, table_of


def with_code(columns, code, names, count=4):
    return columns | {name: np.append([code] * count, columns[name][count:]) for name in names}


@pytest.mark.parametrize(
    ("columns", "code", "names", "count"),
    [
        (items(), 99, ["Q3"], 1),
        (items(), -3, ["Q1", "Q2"], 4),
        (items(), -1, ["Q1"], 4),
        (items(), 9, ["Q1", "Q2", "Q5"], 3),
        (items(steps=7), 98, ["Q4"], 3),
        (measurements(), -200, ["Acid", "Salt"], 4),
        (measurements(), -999, ["Ash"], 1),
        (measurements(), 9999, ["Ash"], 3),
        (measurements() | {"Frost": measurements()["Salt"] - 28}, -999, ["Frost"], 2),
    ],
)
def test_an_unmistakable_code_is_missing(columns, code, names, count):
    table = table_of(with_code(columns, code, names, count))
    assert features(table) == list(columns)
    for name in names:
        np.testing.assert_array_equal(table.column(name).numbers, [np.nan] * count + [*columns[name][count:]])
        assert table.column(name).text(0) == str(code)
    assert notes(table)[-1].startswith(f"{code} read as missing in {count * len(names)} cell")


@pytest.mark.parametrize(
    "line",
    [
        np.arange(60) * 37 % 31 * 10 - 150,
        np.append([-100] * 3, np.linspace(-60, 90, 57).round(1)),
        np.arange(60) * 7 % 5 - 2,
        np.array([-2, -1, 1, 2])[np.arange(60) * 7 % 11 % 4],
        np.array([-3, -1, 1, 3])[np.arange(60) * 7 % 11 % 4],
        np.array([-1, 0, 1, 1, 2, 3, 4])[np.arange(60) % 7],
        np.append([99] * 4, np.arange(56) * 13 % 60 + 30),
        np.append([9] * 4, np.arange(56) * 7 % 11 % 5 + 1),
        np.append([99], np.array([0, 0, 0, 0, 1, 2, 5])[np.arange(59) % 7]),
        np.append([-1.0], np.linspace(0.3, 4, 59).round(2)),
    ],
)
def test_a_value_that_could_be_real_stays(line):
    assert not table_of(measurements() | {"Other": line}).edits


def test_nine_is_real_where_other_columns_reach_it():
    tastes = {f"T{name}": line for name, line in items(steps=9).items()}
    assert not table_of(with_code(items(), 9, ["Q1", "Q2", "Q3"]) | tastes).edits


def test_roles_are_judged_without_the_codes():
    table = table_of(
        with_code(items() | {"Sex": np.arange(60) % 2 + 1}, -9, ["Q1", "Sex"])
        | with_code({"Q7": items()["Q1"]}, -9, ["Q7"], 40)
    )
    assert reasons(table) == {"Sex": "group codes", "Q7": "mostly empty"}


def test_later_rows_may_hold_the_code_in_another_item():
    (edit,) = table_of(with_code(items(), 99, ["Q3"])).edits
    assert edited(source_of(with_code(items(), 99, ["Q5"])), [edit]).column("Q5").missing_count == 4


def test_a_reload_finds_new_codes_but_not_those_that_the_user_kept():
    clean, coded = source_of(items()), source_of(with_code(items(), 99, ["Q3"]))
    assert decide_anew(clean, coded).column("Q3").missing_count == 4
    assert not decide_anew(coded, coded).edits
