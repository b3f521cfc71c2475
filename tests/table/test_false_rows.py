import re

import numpy as np
import pytest

from pca_desktop.project.editing import without_edit
from pca_desktop.project.opening import open_document
from pca_desktop.project.replaying import replayed
from pca_desktop.reading import Pasted, read_table
from pca_desktop.table.understanding import understood
from tests.reading.samples import HEADER, NAMES, ROWS, VALUES, as_text, assert_clean, notes, texts
from tests.table.cells import AGREEMENT, in_words, items, table_of

PLACES = [first + last for first in ("Ash", "Elm", "Oak") for last in ("by", "ham", "ton", "ley")]
COUNTRIES = [
    "France",
    "Germany",
    "Japan",
    "Kenya",
    "Chad",
    "Peru",
    "Nepal",
    "Fiji",
    "Laos",
    "Mali",
    "South Africa",
    "China",
]
SIZES = np.random.default_rng(0).lognormal(8, 0.7, (12, 1)) * np.random.default_rng(1).uniform(1, 2, (12, 4))
SIZES = SIZES.round()
SHARES = SIZES[:, 0] / SIZES[:, 0].sum()


def source_of(rows):
    return read_table(Pasted(as_text(rows)))


def among(names, values, others, heading="Name"):
    """With the other rows sorted into the middle."""
    rows = [[name, *line] for name, line in zip(names, values.tolist(), strict=True)]
    for at, (name, line) in enumerate(others.items()):
        rows.insert(3 + 2 * at, [name, *line.tolist()])
    return understood(source_of([[heading, *NAMES], *rows]))


@pytest.mark.parametrize(
    ("names", "values", "others"),
    [
        (PLACES, SIZES, {"Shire": SIZES.sum(axis=0)}),
        (PLACES, SIZES, {"Hills": SIZES[::2].sum(0), "Realm": SIZES.sum(0), "Coast": SIZES[1::2].sum(0)}),
        (PLACES, VALUES, {"EU27": (SHARES @ VALUES).round(2)}),
        (PLACES, SIZES, {"Hills": SIZES[:5].sum(0), "World": SIZES.sum(0), "Coast": SIZES[5:].sum(0)}),
        (PLACES, VALUES, {"National": (SHARES @ VALUES).round(2)}),
        (
            PLACES,
            np.c_[SIZES[:, :1], VALUES[:, 1:]],
            {"Realm": np.r_[SIZES[:, 0].sum(), (SHARES @ VALUES[:, 1:]).round(3)]},
        ),
        (
            COUNTRIES,
            VALUES,
            {"World": VALUES[0], "EU27": VALUES[1], "High income": VALUES[2], "Asia": VALUES[3]},
        ),
        (COUNTRIES, VALUES, {"European Region (WHO)": VALUES[0], "Region of the Americas": VALUES[1]}),
        (["北京", "上海", "广东", *PLACES[3:]], VALUES, {"全  国": VALUES[0] + 1, "东部地区": VALUES[1] + 1}),
        (["Ohio", "Texas", "Oregon", *PLACES[3:]], VALUES, {"United States": VALUES[0] + 1}),
    ],
)
def test_aggregates_among_their_members_are_left_out_and_named(names, values, others):
    table = among(names, values, others)
    assert texts(table, "Name") == names
    assert all(" ".join(name.split()) in " ".join(notes(table)) for name in others)


@pytest.mark.parametrize(
    ("names", "values", "others"),
    [
        ([f"{row}{at}" for row in "FG" for at in range(3, 9)], VALUES, {"Blank": VALUES[0] / 2}),
        (PLACES, VALUES, {"Low income": VALUES.min(axis=0)}),
        (PLACES, VALUES, {"National": VALUES.max(axis=0)}),
        (PLACES, VALUES, {"Middleton": VALUES.mean(axis=0).round(1)}),
        (PLACES, SIZES, {"Bigtown": (SIZES.sum(axis=0) * [0.9, 1.1, 1.05, 0.97]).round()}),
        (COUNTRIES, VALUES, {"United States": VALUES[0] + 1, "Central African Republic": VALUES[1] + 1}),
        (COUNTRIES, VALUES, {"Hong Kong Special Administrative Region": VALUES[0] + 1}),
        (["Africa", "Asia", "Europe", "Oceania", "North America", "South America"], VALUES[:6], {}),
        (["Ohio", "Texas", "Oregon", *PLACES[3:]], VALUES, {"Pacific": VALUES[0] + 1}),
    ],
)
def test_lookalikes_stay(names, values, others):
    assert among(names, values, others).row_count == len(names) + len(others)


@pytest.mark.parametrize(
    ("label", "value", "stays"),
    [
        ("County average", VALUES[:, 3].mean() + VALUES[:, 3].std() / 4, False),
        ("Total Petroleum", VALUES[:, 3].max(), True),
        ("Middleton", VALUES[:, 3].mean() + VALUES[:, 3].std() / 4, True),
    ],
)
def test_a_last_row_with_the_weighted_means_of_a_few_columns(label, value, stays):
    table = understood(source_of([HEADER, *ROWS, [label, "", "", "", round(value, 3)]]))
    assert table.row_count == len(ROWS) + stays


def panel(years, whole):
    rows = [["Year", "Place", *NAMES]]
    for year in years:
        values = (VALUES * np.random.default_rng(year).normal(1, 0.1, VALUES.shape)).round(3)
        rows += [[year, place, *line] for place, line in zip(PLACES, values.tolist(), strict=True)]
        rows.append([year, whole, *(SHARES @ values).round(3).tolist()])
    return source_of(rows)


@pytest.mark.parametrize("whole", ["全国", "Realm"])
def test_a_weighted_mean_in_every_year_stays_out_when_a_year_is_added(whole):
    table = understood(panel(range(2018, 2024), whole))
    assert texts(table, "Place") == PLACES * 6
    reloaded, changes = replayed(table, panel(range(2018, 2025), whole), None)
    assert (texts(reloaded, "Place"), changes) == (PLACES * 7, [])


@pytest.mark.parametrize("label", ["Total", ""])
def test_a_total_stays_out_when_rows_are_added_above_it(label):
    def source(count):
        rows = [[label and row[0], *row[1:]] for row in ROWS[:count]]
        return source_of([HEADER, *rows, [label, *VALUES[:count].sum(axis=0).tolist()]])

    for count in (10, 11, 12):
        reloaded, changes = replayed(understood(source(10)), source(count), None)
        assert_clean(reloaded, values=VALUES[:count])
        assert not (label and changes)


def test_a_total_comes_back_in_one_step_and_stays_back():
    rows = [HEADER, *ROWS, ["Total", *VALUES.sum(axis=0).tolist()]]
    document, _ = open_document(Pasted(as_text(rows)))
    document, _ = without_edit(document, document.table.edits[0])
    assert document.table.row_count == 13
    assert replayed(document.table, source_of(rows), None)[0].row_count == 13
    assert replayed(understood(source_of(rows[:-1])), source_of(rows), None)[0].row_count == 12


@pytest.mark.parametrize("label", ["N", "SD", "ALL", "Average"])
@pytest.mark.parametrize("is_sorted", [False, True])
def test_a_group_named_like_a_statistic_stays(label, is_sorted):
    groups = np.random.default_rng(0).choice([label, "Y", "B"], 300)
    ticks = {name: line - 1 for name, line in items(300, steps=2).items()}
    assert table_of({"Group": np.sort(groups) if is_sorted else groups} | ticks).row_count == 300


def test_a_second_axis_under_the_header_is_no_sample():
    nm = np.arange(1100, 1160, 4)
    spectra = np.random.default_rng(0).normal(0.5, 0.05, (8, len(nm))).round(3).tolist()
    rows = [
        ["nm", *nm],
        ["1/cm", *(1e7 / nm).round()],
        *([f"S{at}", *line] for at, line in enumerate(spectra)),
    ]
    assert understood(source_of(rows)).row_count == 8


def test_questions_and_a_repeated_header_among_answers_in_words():
    answers = in_words(items(), AGREEMENT)
    columns = {name: [f"Do you like {name}?", *line[:30], name, *line[30:]] for name, line in answers.items()}
    np.testing.assert_array_equal(table_of(columns).column("Q4").numbers, items()["Q4"])


Z = ((VALUES - VALUES.mean(axis=0)) / VALUES.std(axis=0)).round(4)


@pytest.mark.parametrize(
    "below",
    [
        [["", 61.2, 20.1], [], *([name, 0.5, -0.25] for name in NAMES)],
        [[row[0], *line] for row, line in zip(ROWS, Z.tolist(), strict=True)],
        [["", *line[:2]] for line in (Z * 0.1).tolist()],
    ],
)
def test_workings_below_the_table_are_left_out(below):
    table = understood(source_of([HEADER, *ROWS, [], [], *below]))
    assert_clean(table)
    assert re.search("under the table left out: (S01|row 16), ", notes(table)[0])


@pytest.mark.parametrize(
    "below",
    [
        [[f"T{at}", *line] for at, line in enumerate((VALUES[::-1] * 9).tolist())],
        [[f"T{at}", *line[:2]] for at, line in enumerate(VALUES.tolist())],
        [["", *line] for line in VALUES[::-1].tolist()],
    ],
)
def test_another_group_below_an_empty_row_stays(below):
    assert understood(source_of([HEADER, *ROWS, [], [], *below])).row_count == 24


def test_a_province_before_its_cities():
    cities = [f"{name}市" for name in "甲乙丙丁戊己庚辛壬癸子丑"]
    rows = [
        ["某省", *SIZES.mean(axis=0).round(-1) + 3],
        *([a, *b] for a, b in zip(cities, SIZES, strict=True)),
    ]
    assert texts(understood(source_of([["名", *"ABCD"], *rows])), "名") == cities


def test_two_equal_rows_with_rare_values_are_both_samples():
    values = np.column_stack([SIZES, np.zeros((12, 2))])
    values[[2, 5]] = [*SIZES[2], 7000, 9000]
    rows = [[name, *line] for name, line in zip(PLACES, values.tolist(), strict=True)]
    assert understood(source_of([["Site", *"ABCDEF"], *rows])).row_count == 12


def test_totals_that_stand_apart_from_their_parts():
    sets = np.random.default_rng(0).integers(1, 60, (40, 2, 3, 4))  # [match][player][set][figure]
    rows = []
    for match in sets:
        rows += [["Total", *player.sum(axis=0)] for player in match]
        rows += [[f"set {at}", *line] for player in match for at, line in enumerate(player)]
    assert understood(source_of([["Set", *"ABCD"], *rows])).row_count == 240
