import numpy as np
import pytest

from pca_desktop.table.roles import (
    Panel,
    columns_left_out,
    find_panel,
    is_quantity,
    likeliest_group,
    likely_weight,
    with_roles,
)
from pca_desktop.table.table import Table
from tests.reading.samples import features
from tests.table.cells import items, measurements, reasons, table_of

RANDOM = np.random.default_rng(1)
ROWS = np.arange(60)
LAB, SURVEY = measurements(), items()
PARTS, ANSWERS = np.array(list(LAB.values())), np.array(list(SURVEY.values()))
TASTES = dict(zip(["Fruity", "Floral", "Spicy", "Woody", "Sweet", "Sour"], ANSWERS, strict=True))
NOISE = RANDOM.normal(1, 0.2, (3, 60)).round(3)
RATING = RANDOM.integers(1, 6, 60)
ORDER = RANDOM.permutation(60) + 1
TOTAL = "a total or mean of other columns"
SITE = np.random.default_rng(2).permutation(20).repeat([2, 4] * 10)
SITES = {"Place": [f"{chr(65 + at)} Bay" for at in SITE]}
VISITS = np.concatenate([np.arange(count) + 1 for count in [3, 1, 2, 4, 1, 1] * 5])
GAP = {"": [""] * 60}


def spectra(count, name):
    shapes = np.sin(np.linspace(0.2, 2.9, count)[:, None] * [1, 2, 3]) @ NOISE
    return {name.format(1100 + 2 * at): line for at, line in enumerate((3 + shapes).round(4))}


@pytest.mark.parametrize(
    ("extra", "beside", "reason"),
    [
        ({"Tisch": ROWS // 12 + 1, "Gang": ROWS % 4 + 1}, LAB, "design codes"),
        ({"Tisch": np.repeat([1, 2, 3], [18, 22, 20])}, LAB, "design codes"),
        ({"FID": ROWS // 3 * 7 + 100, "userid": ORDER * 31}, LAB, "an ID"),
        ({"visit_number": VISITS}, LAB, "an ID"),
        (
            SITES | {"Stn": SITE + 1, "Fishing area": np.array([7, 8.1, 8.2, 12])[SITE % 4]},
            LAB,
            "group codes",
        ),
        ({"ResponseId": [f"R_{at}" for at in ORDER], "RecipientLastName": ORDER * 9}, LAB, "survey metadata"),
        ({"SY": 2000 + RATING, "SM": ORDER % 12 + 1}, LAB, "a date"),
        ({"Lat": 30 + NOISE[0], "Long": 105 + NOISE[1]}, LAB, "a coordinate"),
        ({"经度": 105 + NOISE[1]}, LAB, "a coordinate"),
        ({"X": 5e5 * NOISE[0], "Y": 3e6 * NOISE[1]}, LAB, "a coordinate"),
        ({"Site": ["a", "b"] * 30, "Rank": ORDER // 2 + 1, "Standing": ORDER}, LAB, "a rank"),
        ({"Solids": PARTS.sum(axis=0).round(2)}, LAB, TOTAL),
        ({"Moy": PARTS[1:].mean(axis=0).round(2)}, LAB, TOTAL),
        ({"Total": (PARTS.sum(axis=0) + 3 * NOISE[0]).round(2)}, LAB, TOTAL),
        ({"综合得分": ([0.4, 0.3, 0.2, 0.1] @ PARTS).round(2)}, LAB, TOTAL),
        ({"Trust": ANSWERS[:3].sum(axis=0), "Speed": ANSWERS[3:].mean(axis=0).round(2)}, SURVEY, TOTAL),
        ({"weight": NOISE[0]}, SURVEY, "a survey weight"),
        ({"Sampling weight": 800 * NOISE[0]}, LAB, "a survey weight"),
        ({"Q3_First Click": NOISE[0], "response_time": 300 * NOISE[1]}, SURVEY, "a timer"),
        ({"education": RATING, "年龄": ORDER // 2 + 18}, SURVEY, "about the respondent, not an answer"),
        ({"Schicht": RATING, "Pendeln": ORDER // 2}, SURVEY, "about the respondent, not an answer"),
        ({"Grave no.": ORDER * 37}, LAB, "an ID"),
        ({"No": ROWS // 4 + 1}, LAB, "an ID"),
        ({"intnum": ORDER * 2 + 10_000}, LAB, "an ID"),
        ({"Item code": 1371 + RATING / 100}, LAB, "an ID"),
        ({"From": 1918 + ORDER + RATING * 8}, LAB, "a date"),
        ({"year": 1600 + RATING * 20, "LOCAL_MONTH": ORDER % 12 + 1}, LAB, "a date"),
        ({"time": ORDER % 12 * 200 + 100}, LAB, "a date"),
        ({"Day": np.array([0, 1, 3, 7, 14])[RATING - 1]}, LAB, "design codes"),
        ({"Kreis": np.repeat([11, 12, 31, 35, 94], [9, 14, 7, 20, 10])}, LAB, "group codes"),
        ({"Selector": (RATING > 2) + 1}, LAB, "group codes"),
        ({"Position": 48.07 + 12.02 * ROWS}, LAB, "a coordinate"),
        (
            {"Acid Err": NOISE[0], "sd_Ash": NOISE[1], "upper bound": NOISE[2]},
            LAB,
            "the error of another column",
        ),
        ({"Q7a": RATING % 2 + 1, "Q7b": ORDER // 2 + 18}, SURVEY, "about the respondent, not an answer"),
        ({"Number of siblings": RATING - 1}, SURVEY, "about the respondent, not an answer"),
        ({"Protein": 12 * NOISE[0]}, spectra(40, "{}"), "a response beside spectra"),
        ({"Brix": 12 * NOISE[0]}, spectra(1200, "wl{}"), "a response beside spectra"),
    ],
)
def test_columns_that_are_not_measurements(extra, beside, reason):
    table = table_of(extra | beside)
    assert set(reasons(table).values()) == {reason}
    assert features(table) == list(beside)


@pytest.mark.parametrize(
    "columns",
    [
        {"Taste": RATING} | LAB,
        LAB | {"Taste": RATING},
        {name: line[np.argsort(SURVEY["Q1"])] for name, line in SURVEY.items()},
        {"Dose": ROWS // 12 + 1} | LAB,
        {"Lipid": ORDER * 31} | LAB,
        {"Long": 30 * NOISE[0], "Longitud": 20 * NOISE[1]} | LAB,
        {"x": NOISE[0], "y": NOISE[1], "z": NOISE[2]} | LAB,
        {"Latitude": 30 + NOISE[0], "Longitude": 105 + NOISE[1], "Depth": NOISE[2]},
        {"Acid": LAB["Acid"]} | {f"Judge {name} rank": RANDOM.permutation(60) + 1 for name in "ABCD"},
        LAB | {"Total": NOISE[0], "Mean": NOISE[1]},
        LAB | {"Mass": (PARTS.sum(axis=0) + NOISE[0]).round(2)},
        LAB | {"Lost": ORDER + 30, "Lead": RATING * 7 - 20, "Rate": NOISE[0], "Won": ORDER + 10 + RATING * 7},
        LAB | {"Goals": RATING, "Assists": ORDER % 7, "Both": RATING + ORDER % 7},
        {"Weight (kg)": NOISE[0] / NOISE[0].mean(), "weight": NOISE[1] + 0.1} | LAB,
        {"Age": ORDER // 2 + 18, "Reaction time": 300 * NOISE[0]} | LAB,
        {"Egg number": RATING} | LAB,
        LAB | {"F1": NOISE[0], "F2": NOISE[1]},
        LAB | {"F": NOISE[0]},
        LAB | {"F": NOISE[0], "F1": ORDER // 9 + RATING, "F2": RATING},
        {"d__Bacteria;f__NK4A214_group": RATING // 5 * ORDER % 4} | LAB,
        dict(zip(["Homes", "Roads", "Power, total", "Other"], PARTS / PARTS.sum(axis=0), strict=True)),
        {"Seeds": ORDER // 2 + RATING * 3, "Pods": RANDOM.integers(1e3, 1e5, 60)} | LAB,
        {"Cups per day": RATING, "Dose": 2.5 * ROWS} | LAB,
        {"Dose": 2.5 * ROWS} | LAB,
        {"Present": RATING % 2} | LAB,
        {"radius_mean": NOISE[0], "radius_se": NOISE[1]} | LAB,
        {"Soil": NOISE[0], "Soil Se": NOISE[1], "Se_Soil": NOISE[2]} | LAB,
        LAB | {"Acid in mg": LAB["Acid"] * 1000, "Zinc": NOISE[1]},
        {f"Taxon {name}": RANDOM.poisson(0.15, 60) for name in "ABCDEFGH"} | {"Rare": (ROWS == 7) * 1},
        TASTES | {f"Uses {name}": RANDOM.integers(0, 2, 60) for name in "ABC"},
        TASTES | {"Tannin": ORDER // 2 + 35, "pH": 3 * NOISE[0], "Sugar": 9 * NOISE[1]},
        SURVEY | {"Income": items(count=7)["Q7"]},
        {"Age": ORDER // 2 + 18} | {f"M{at}": RANDOM.normal(size=60) for at in range(40)},
    ],
)
def test_lookalikes_are_features(columns):
    assert features(table_of(columns)) == list(columns)


@pytest.mark.parametrize(
    ("extra", "reason"),
    [
        ({"act": np.repeat([1, 2, 3, 1, 4], [9, 14, 7, 20, 10])}, "group codes"),
        ({"F1": NOISE[0], "F2": NOISE[1], "F": NOISE[2]}, "worked out from other columns"),
        ({f"{name} rank": RANDOM.permutation(60) + 1 for name in "ABCDEFGH"}, "a rank"),
        ({"sick": (RATING > 3) * 1}, "group codes"),
        ({"SUMME": (PARTS[:2].sum(axis=0) + NOISE[0] / 5).round(2)}, TOTAL),
        ({"ZAsh": (PARTS[2] - PARTS[2].mean()) / PARTS[2].std(ddof=1)}, "worked out from other columns"),
        ({f"{name} SI": LAB[name] * 0.0555 for name in list(LAB)[:3]}, "worked out from other columns"),
        (
            {"FAC1_1": NOISE[0], "FAC2_1": NOISE[1], "F": NOISE[:2].T @ [0.6, 0.4]},
            "worked out from other columns",
        ),
    ],
)
def test_columns_after_the_measurements(extra, reason):
    assert reasons(table_of(LAB | extra)) == dict.fromkeys(extra, reason)


def test_one_giant_row_does_not_make_columns_copies():
    sizes = np.vstack([PARTS, NOISE]) * np.where(ROWS == 0, 1e6, 1)
    columns = dict(zip("ABCD", sizes, strict=False)) | dict(zip("EFGH", [*NOISE, ORDER / 7], strict=True))
    assert features(table_of(columns)) == list(columns)


def test_codes_among_the_descriptions():
    design = {"pond": RATING % 3 + 1, "side": ["edge", "middle"] * 30, "batch": RATING, "mood": ORDER % 7}
    amounts = {f"Element {name}": line for name, line in zip("ABCDEFGH", RANDOM.random((8, 60)), strict=True)}
    assert list(reasons(table_of(design | amounts))) == ["pond", "batch", "mood"]


def test_a_bloc_among_columns_of_countries():
    names = ["European Union (27)", "France", "Germany", "Italy", "Spain"]
    table = table_of({"Year": 1960 + ROWS} | dict(zip(names, [NOISE[0], *PARTS], strict=True)))
    assert features(table) == names[1:]


def test_items_that_begin_with_id_are_items():
    answers = {f"id{at}_result": line for at, line in enumerate(ANSWERS)}
    assert features(table_of(answers)) == list(answers)


def test_timers_are_found_all_through_a_long_survey():
    timers = {f"Q{at}_First Click": line.round(3) for at, line in enumerate(RANDOM.random((450, 60)))}
    assert features(table_of({"ResponseId": [f"R_{at}" for at in ORDER]} | timers | SURVEY)) == list(SURVEY)


def test_what_was_measured_once_for_each_site_is_a_feature():
    columns = {"Lake area": NOISE[0, SITE], "Boats": SITE**2, "Grade": SITE % 4 * 5, "Egg number": RATING}
    assert features(table_of(SITES | columns | LAB)) == [*columns, *LAB]


@pytest.mark.parametrize(
    ("block", "are_workings"),
    [
        ({"TOPSIS": NOISE[0], "PC1": NOISE[1], "Mine": NOISE[2]}, True),
        ({f"z{name}": ((line - line.mean()) / line.std()).round(3) for name, line in LAB.items()}, True),
        ({"Taste score": NOISE[0], "PC 34:1": NOISE[1], "Grain": NOISE[2]}, False),
        ({"Acid in mg": LAB["Acid"] * 1000, "Zinc": NOISE[1]}, False),
    ],
)
def test_workings_beyond_an_empty_column(block, are_workings):
    left_out = dict.fromkeys(block if are_workings else (), "worked out from other columns")
    assert reasons(table_of(LAB | GAP | block)) == left_out


@pytest.mark.parametrize(
    ("first", "last", "left_out"),
    [
        (RANDOM.integers(1e6, 9e7, 60), np.sort(RATING), ["Column 1", "Column 6"]),
        (NOISE[0], RATING % 2 * 2 + 2, ["Column 6"]),
        ((LAB["Acid"] * 5000).round(), RATING, []),
    ],
)
def test_an_id_and_a_class_with_no_names(first, last, left_out):
    assert list(reasons(table_of({"first": first} | LAB | {"last": last}, header=False))) == left_out


def test_responses_after_spectra_with_no_names():
    table = table_of(spectra(80, "{}") | {"mass": 370 * NOISE[0], "assay": 20 * NOISE[1]}, header=False)
    assert list(reasons(table)) == ["Column 81", "Column 82"]


def test_the_middle_of_a_very_wide_table_is_only_checked_for_being_usable():
    numbers = RANDOM.poisson(20, (1500, 12)).astype(float)
    numbers[700], numbers[800], numbers[900, 3:] = 0, np.arange(12), np.nan
    table = with_roles(Table.of_numbers([f"g{at}" for at in range(1500)], numbers))
    assert reasons(table) == {"g700": "constant", "g900": "mostly empty"}


def test_values_below_a_limit_do_not_make_a_column_mostly_empty():
    table = table_of(LAB | {"Lead": ["<0.05"] * 40 + [*NOISE[0, :20]], "Tin": ["<0.05"] * 57 + [1.5, 2, 3]})
    assert reasons(table) == {"Tin": "mostly empty"}


def test_every_column_left_out_is_named_with_its_reason():
    table = table_of({"Site": ["a", "b"] * 30, "weight": NOISE[0], "Sum": ANSWERS.sum(axis=0)} | SURVEY)
    assert list(map(str, columns_left_out(table, list(SURVEY)[1:]))) == [
        "not analysed (text): Site",
        "not analysed (a survey weight): weight",
        f"not analysed ({TOTAL}): Sum",
        "not analysed (not ticked): Q1",
    ]
    assert likely_weight(table) == "weight"
    assert [column.name for column in table.columns[:4] if is_quantity(column)] == ["Sum", "Q1"]


@pytest.mark.parametrize("stamp", ["2026-03-01 10:{:02}:00", "2026/3/1 下午3:{:02}:11 GMT+8"])
def test_a_timestamp_loses_to_an_id(stamp):
    table = table_of({"When": [stamp.format(row) for row in ROWS], "ID": ORDER * 3} | LAB)
    assert [column.name for column in table.columns if column.default_role == "label"] == ["ID"]


def test_a_place_and_a_year_label_a_panel():
    towns = np.array(
        [first + last for first in ("Ash", "Elm", "Oak") for last in ["by", "ham", "ton", "ley", "den"]]
    )
    table = table_of({"Year": 2019 + ROWS // 15, "Town": towns[ROWS % 15]} | LAB)
    (label,) = (column for column in table.columns if column.default_role == "label")
    assert (label.text(0), label.text(59)) == ("Ashby 2019", "Oakden 2022")
    assert find_panel(table) == Panel("Town", "Year")
    assert find_panel(table_of({"Year": 2019 + ROWS // 15, "Town": towns[ROWS % 5]} | LAB)) is None


def test_contact_details_never_name_a_panels_rows():
    rows = np.arange(4200)
    people = {"Who": [f"person{row // 2}@example.org" for row in rows], "Year": 2020 + rows % 2}
    table = table_of(people | measurements(len(rows)))
    assert not [column.name for column in table.columns if column.default_role == "label"]


@pytest.mark.parametrize("is_in_blocks", [True, False])
def test_settings_in_blocks_before_many_measurements_are_a_factor(is_in_blocks):
    diets = np.repeat([0, 15, 30, 45], [14, 16, 17, 13])
    amounts = np.random.default_rng(2).lognormal(size=(10, 60)).round(3)
    columns = {
        "Diet": diets if is_in_blocks else diets[ORDER - 1],
        **dict(zip("ABCDEFGHIJ", amounts, strict=True)),
    }
    assert reasons(table_of(columns)) == ({"Diet": "design codes"} if is_in_blocks else {})


def test_an_item_named_like_a_group_is_known_by_going_with_the_others():
    answers = items(200, 7)
    answers["Variety"] = answers.pop("Q7")
    region = np.random.default_rng(3).integers(1, 6, 200)
    assert reasons(table_of({"Region": region, **answers})) == {"Region": "group codes"}


def test_an_item_amid_others_need_not_go_with_them():
    answers = items(200, 12)
    columns = dict(list(answers.items())[:6]) | {"risk": RANDOM.integers(1, 6, 200)} | answers
    assert reasons(table_of(columns)) == {}


def test_a_survey_is_not_coloured_by_its_own_records():
    records = {"ResponseId": [f"R_{at}" for at in ORDER], "Finished": ["True", "True", "False"] * 20}
    assert likeliest_group(table_of(records | {"Faculty": ["Law", "Arts"] * 30} | SURVEY)) == "Faculty"
