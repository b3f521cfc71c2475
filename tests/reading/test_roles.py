import pytest

from pca_desktop.table.roles import likeliest_group
from tests.reading.samples import NAMES, VALUES, features, read_rows

SCATTERED = [1197, 901, 2048, 1826, 420, 77, 3010, 1500, 640, 2222, 980, 1313]
CODES = [1, 2, 3, 1, 3, 2] * 2


def read_with(**columns):
    return read_rows([[*columns, *NAMES], *zip(*columns.values(), *VALUES.T.tolist(), strict=True)])


@pytest.mark.parametrize(
    ("name", "cells", "role", "reason"),
    [
        ("x", range(5, 17), "label", "a running number"),
        ("x", [1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 14, 15], "label", "a running number"),
        ("PatientID", SCATTERED, "label", "an ID"),
        ("学号", SCATTERED, "label", "an ID"),
        ("Sample No.", SCATTERED, "label", "an ID"),
        ("Probennummer", SCATTERED, "label", "an ID"),
        ("Subject", CODES, "group", "an ID"),
        ("N°", SCATTERED, "label", "an ID"),
        ("№ п/п", SCATTERED, "label", "an ID"),
        ("No.", [*range(1, 7)] * 2, "group", "an ID"),
        ("Index", range(12), "label", "an ID"),
        ("index", SCATTERED, "label", "an ID"),
        ("Run order", [7, 3, 12, 1, 9, 5, 11, 2, 8, 4, 10, 6], "label", "an ID"),
        ("Trial", [1, 2, 3] * 4, "group", "an ID"),
        ("2、您的年级", CODES, "group", "group codes"),
        ("时间", [2023 + month / 100 for month in range(1, 13)], "label", "a date"),
        ("class", CODES, "group", "group codes"),
        ("Altersgruppe", CODES, "group", "group codes"),
        ("处理组别", CODES, "group", "group codes"),
        ("Jahr", [2019, 2020] * 6, "group", "a date"),
        ("月份", CODES, "group", "a date"),
        ("x", range(20240101, 20240125, 2), "label", "a date"),
        ("Date", range(45000, 45036, 3), "ignored", "a date"),
        ("x", [f"2024/1/{day}" for day in range(1, 13)], "label", "a date"),
        ("x", [2.5] * 12, "ignored", "constant"),
        ("x", [1.5, 2.5, *[""] * 10], "ignored", "mostly empty"),
        ("x", [""] * 12, "ignored", "empty"),
        ("x", [*SCATTERED[:8], "A/5", "PC 17", "B7", "C-3"], "label", "partly text"),
        ("x", ["TRUE", "FALSE"] * 6, "group", "text"),
    ],
)
def test_not_features(name, cells, role, reason):
    column = read_with(**{name: cells}).column(name)
    assert (column.default_role, str(column.reason)) == (role, reason)


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("Lipid", SCATTERED),
        ("NO", SCATTERED),
        ("NO2", SCATTERED),
        ("Age", range(20, 32)),
        ("I enjoy my class", CODES),
        ("我喜欢我的班级", CODES),
        ("Duration", SCATTERED),
        ("Index", SCATTERED),
        ("Index", sorted(SCATTERED)),
        ("Index", CODES),
        ("Index", [value / 100 for value in SCATTERED]),
        ("Reading", SCATTERED),
        ("Sample 1", SCATTERED),
        ("Item 1", [1, 2, 3] * 4),
        ("Price index", SCATTERED),
        ("Number of rooms", CODES),
        ("Class size", CODES),
        ("Cups per day", CODES),
        ("Years", CODES),
        ("Species", [3, 17, 25, 8, 40, 12, 3, 31, 9, 22, 14, 17]),
        ("Q1", CODES),
        ("Dose", range(0, 120, 10)),
        ("Income", sorted(SCATTERED)),
    ],
)
def test_lookalikes_are_features(name, cells):
    assert read_with(**{name: cells}).column(name).default_role == "feature"


@pytest.mark.parametrize(("mark", "name"), [("ResponseId", "Duration (in seconds)"), ("来自IP", "所用时间")])
def test_what_a_survey_tool_adds_is_no_feature(mark, name):
    table = read_with(**{mark: list("abcdefghijkl"), name: SCATTERED})
    assert features(table) == NAMES
    assert str(table.column(name).reason) == "survey metadata"


@pytest.mark.parametrize("name", ["Run", "试验号", "Trial no."])
@pytest.mark.parametrize("count", [2, 4])
def test_a_short_table_may_number_its_runs(name, count):
    rows = [[at + 1, *row] for at, row in enumerate(VALUES[:count].tolist())]
    assert features(read_rows([[name, *NAMES], *rows])) == NAMES


def test_x_may_run_when_there_is_only_y_beside_it():
    assert features(read_rows([["x", "y"], *enumerate(SCATTERED)])) == ["x", "y"]


def test_one_label_and_the_likeliest_group():
    table = read_with(
        id=range(12),
        name=list("abcdefghijkl"),
        year=[2019, 2020] * 6,
        sex=["f", "m"] * 6,
        species=list("xyz") * 4,
    )
    assert [column.name for column in table.columns if column.default_role == "label"] == ["name"]
    assert likeliest_group(table) == "species"
    assert likeliest_group(read_with(year=[2019, 2020] * 6)) is None


@pytest.mark.parametrize(
    ("name", "pattern"),
    [
        ("x", "192.0.2.{}"),
        ("x", "198.51.100.{}(北京-北京)"),
        ("x", "2001:db8::{}"),
        ("x", "person{}@example.org"),
        ("x", "+44 20 7946 00{}"),
        ("x", "(202) 555-01{}"),
        ("编号", "138001380{}"),
        ("x", "138****80{}"),
        ("手机号", "55501{}"),
        ("Home address", "Flat {} Mill Lane"),
    ],
)
def test_contact_details_never_label_rows(name, pattern):
    cells = [pattern.format(number) for number in (31, 17, 52, 90, 44, 23, 68, 75, 12, 86, 39, 57)]
    column = read_with(**{name: cells}).column(name)
    assert (column.default_role, str(column.reason)) == ("ignored", "contact details")


@pytest.mark.parametrize("pattern", ["S{}", "1.2.{}", "2024-03-{}", "00000000{}", "chr1:100:{}", "12:30:{}"])
def test_other_codes_still_label_rows(pattern):
    assert (
        read_with(x=[pattern.format(number) for number in range(11, 23)]).column("x").default_role == "label"
    )
