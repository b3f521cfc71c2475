import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from pca_desktop.project.editing import answered
from tests.reading.samples import features, notes, texts
from tests.table.layouts import PLACES, document_of, grid, levels_by_column, table_of, tags, values_of

MEASURES = ["Lead", "Zinc", "Iron", "Salt"]
UNITS = ["ng", "µg", "mg", "g"]
VALUES = levels_by_column(18, 4).reshape(6, 3, 4)  # [place][year][measure]
YEARS = [2019, 2020, 2021]
WIDE = VALUES.reshape(18, 4).T
CELLS = list(np.ndindex(VALUES.shape))
LONG = [[PLACES[p], YEARS[y], MEASURES[m], UNITS[m], VALUES[p, y, m]] for p, y, m in CELLS]
HEADER = ["Site", "Year", "Parameter", "Unit", "Value"]


@pytest.mark.parametrize("header", [HEADER, ["a", "b", "c", "Unit", "e"]])
def test_a_long_table_is_spread(header):
    table = table_of([header, *LONG])
    assert features(table) == MEASURES
    assert_array_equal(values_of(table, MEASURES), WIDE)
    assert texts(table, header[0])[2:4] == PLACES[:2]
    assert table.annotations_of("Iron") == [("Unit", "mg")]


def test_every_value_lands_on_its_own_row_whatever_the_order():
    rows = [LONG[at] for at in np.random.default_rng(0).permutation(len(LONG))[5:]]
    rows[0] = [*rows[0][:4], "<0.5"]
    table = table_of([HEADER, *rows])
    places = list(zip(texts(table, "Site"), texts(table, "Year"), strict=True))
    for site, year, measure, _, value in rows:
        cell = table.column(measure).text(places.index((site, str(year))))
        assert cell == value or float(cell) == value
    assert table.missing_counts[table.slots(MEASURES)].sum() == 6


def test_series_stacked_under_years_are_spread():
    rows = [[PLACES[p], MEASURES[m], *VALUES[p, :, m]] for p in range(6) for m in range(4)]
    table = table_of([["Country", "Series Name", *(f"{year} [YR{year}]" for year in YEARS)], *rows])
    assert_array_equal(values_of(table, MEASURES), WIDE)
    assert texts(table, "Period")[:4] == ["2019", "2020", "2021", "2019"]


def test_blocks_that_are_labelled_once_are_spread():
    provinces = ["北京", "上海", "广东", "江苏", "四川", "河南"]
    rows = [["" if y else MEASURES[m], YEARS[y], *VALUES[:, y, m]] for m in range(4) for y in range(3)]
    table = table_of([["", "", *provinces], *rows])
    assert_array_equal(values_of(table, MEASURES), VALUES.transpose(2, 1, 0).reshape(4, 18))


def test_repeats_are_averaged_only_in_sight_and_can_be_kept_apart():
    document = document_of([HEADER, *LONG, [*LONG[0][:4], 3], LONG[1]])
    assert_allclose(document.table.column("Lead").numbers[0], (VALUES[0, 0, 0] + 3) / 2)
    assert "1 cell is the mean of repeated values" in notes(document.table)
    apart, _ = answered(document, document.table.edits[1], True)
    assert_array_equal(apart.table.column("Lead").numbers[[0, -1]], [VALUES[0, 0, 0], 3])
    assert "question" not in tags(apart.table)


def test_replicates_throughout_are_kept_apart():
    table = table_of([["Site", "Parameter", "Value"], *([row[0], row[2], row[4]] for row in LONG)])
    assert_array_equal(values_of(table, MEASURES), WIDE)
    assert "question" in tags(table)


def test_values_in_different_units_never_share_a_column():
    rows = [[*row[:3], "kg", row[4]] if row[0] == PLACES[0] and row[2] == "Salt" else row for row in LONG]
    table = table_of([HEADER, *rows])
    assert (table.column("Salt (kg)").missing_count, table.column("Salt (g)").missing_count) == (15, 3)


def test_a_column_that_cannot_be_carried_is_named():
    table = table_of([[*HEADER, "Flag"], *([*row, "" if at % 7 else "est."] for at, row in enumerate(LONG))])
    assert "columns that vary within a spread row left out: Flag" in notes(table)


@pytest.mark.parametrize(
    "rows",
    [
        [["Site", "Year", *MEASURES], *([PLACES[p], YEARS[y], *VALUES[p, y]] for p, y in np.ndindex(6, 3))],
        [
            ["Shop", "Item", "Value", "Cost"],
            *([PLACES[p], "ABC"[y], *VALUES[p, y, :2]] for p, y in np.ndindex(6, 3)),
        ],
        [["Country", "Sex", *YEARS], *([PLACES[p], "FM"[m], *VALUES[p, :, m]] for p, m in np.ndindex(6, 2))],
    ],
)
def test_panels_are_not_spread(rows):
    assert "spread" not in tags(table_of(rows))


def test_answers_beside_one_number_are_not_spread():
    random = np.random.default_rng(0)
    answers = random.choice(["red", "green", "blue"], (200, 4)).tolist()
    rows = [[*row, round(random.normal(40, 9), 1)] for row in answers]
    assert "spread" not in tags(table_of([["Hat", "Coat", "Car", "Door", "Age"], *rows]))


def test_one_of_eurostats_units_is_taken():
    names = [f"{unit},{place}" for unit in ("EUR", "PC") for place in PLACES]
    table = table_of(grid(["unit,geo\\time", *YEARS], names, np.vstack([VALUES[..., 3], VALUES[..., 0]])))
    assert texts(table, "geo") == PLACES
    assert "6 rows filtered out: only unit = EUR" in notes(table)


def test_an_item_measured_in_two_ways_gets_a_column_for_each():
    series = [("Rice", "Methane"), ("Manure", "Methane"), ("Manure", "Nitrous oxide"), ("Forest", "Carbon")]
    series += [(f"Crop {letter}", "Nitrous oxide") for letter in "ABCD"]
    values = levels_by_column(30, 8).T.tolist()
    rows = [
        [*names, year, value]
        for names, line in zip(series, values, strict=True)
        for year, value in enumerate(line, 1990)
    ]
    table = table_of([["Item", "Element", "Year", "Value"], *rows])
    assert table.column("Manure (Nitrous oxide)").numbers.tolist() == values[2]


def test_other_numbers_only_describe_a_spread_row():
    rows = [[*row, 0.5 + PLACES.index(row[0]) / 7] for row in LONG]
    assert features(table_of([[*HEADER, "Flow"], *rows])) == MEASURES


def test_two_series_are_no_reason_to_give_up_the_other_measurements():
    names = ["concentration", "a", "b", "c", "d"]
    values = levels_by_column(24, 5).tolist()
    rows = [["AB"[at % 2], "xyz"[at % 3], *line] for at, line in enumerate(values)]
    assert features(table_of([["series", "vial", *names], *rows])) == names


def test_a_column_of_ids_lists_the_rows_and_not_the_measures():
    rows = [[f"u{p}", MEASURES[m], VALUES[p, 0, 0] + m] for p in range(3) for m in range(4)]
    assert features(table_of([["short_id", "method", "rating"], *rows])) == MEASURES


def test_an_indicator_named_average_is_no_total():
    names = [*MEASURES[:2], "Average time to clear imports through customs"]
    values = np.dstack([VALUES[..., :2], VALUES[..., :2].mean(axis=2)])
    rows = [[PLACES[p], names[m], *(values[p, :, m] + (p > 0) * m)] for p in range(6) for m in range(3)]
    table = table_of([["Country", "Series Name", *YEARS], *rows])
    assert not table.column(names[2]).missing_count
