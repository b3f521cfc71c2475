import numpy as np
import pytest

from tests.reading.samples import HEADER, ROWS, VALUES, assert_clean, clean_values, notes, read_rows

SUM, MEAN = VALUES.sum(axis=0).tolist(), VALUES.mean(axis=0).round(2).tolist()


@pytest.mark.parametrize(
    "below",
    [
        [["Total", *SUM]],
        [["合 计：", *SUM]],
        [["Yhteensä", *SUM]],
        [["", *MEAN]],
        [["Total", "", "", SUM[2], ""]],
        [["Mittelwert", *VALUES.mean(axis=0).round(0)]],
        [["Total of all 12 sites", *SUM]],
        [[], ["Mean", *MEAN], ["SD", *VALUES.std(axis=0).round(2)], ["n", 12, 12, 12, 12]],
        [["Mean", *MEAN], ["Quartile 1", *np.quantile(VALUES, 0.25, axis=0)]],
        [["Min", *VALUES.min(axis=0)], ["Max", *VALUES.max(axis=0)]],
        [["Pienin", *VALUES.min(axis=0)], ["Suurin", *VALUES.max(axis=0)]],
        [["Hajonta", *VALUES.std(axis=0, ddof=1).round(3)], ["Mean", *MEAN]],
        [["Mean", *MEAN], ["Q1", *np.quantile(VALUES, 0.25, axis=0)], ["CV", 7, 20, 27, 150]],
        [["Note: dried", " sieved", " weighed"], ["Source: own"]],
        [[], ["Dilution", 10]],
        [[], ["Blank", "a", "b", "c", "d"], ["B1", 1, 2, 3, 4], ["B2", 2, 1, 4, 3]],
    ],
)
def test_what_follows_the_data_is_left_out(below):
    table = read_rows([HEADER, *ROWS, *below])
    assert_clean(table)
    assert any("left out" in note for note in notes(table))


@pytest.mark.parametrize("label", ["全国", "Everywhere"])
def test_a_total_may_come_first(label):
    assert_clean(read_rows([HEADER, [label, *SUM], *ROWS]))


def test_subtotals_empty_rows_and_repeated_headers():
    first, second = ["North total", *VALUES[:5].sum(axis=0)], ["小计", *VALUES[5:].sum(axis=0)]
    table = read_rows([HEADER, *ROWS[:5], first, [], HEADER, *ROWS[5:], second, ["总计", *SUM]])
    assert_clean(table)
    assert notes(table) == [
        "1 empty row left out",
        "1 repeated header left out",
        "3 total or summary rows left out: North total, 小计, 总计",
    ]


@pytest.mark.parametrize(
    "label", ["Total Petroleum", "TotalEnergies", "Total", "Max", "SD", "Mean Creek", "合计镇"]
)
@pytest.mark.parametrize("at", [0, 5, 11])
def test_lookalikes_stay(label, at):
    rows = [[label, *row[1:]] if row is ROWS[at] else row for row in ROWS]
    assert_clean(read_rows([HEADER, *rows]))


def test_samples_after_the_only_subtotal_stay():
    assert_clean(read_rows([HEADER, *ROWS[:10], ["Subtotal", *VALUES[:10].sum(axis=0)], *ROWS[10:]]))


def test_a_centre_point_is_not_a_mean():
    design = [[a, b] for a in (1.25, 3.75) for b in (10.25, 20.75)] * 2 + [[2.5, 15.5]]
    assert read_rows([["a", "b"], *design]).row_count == 9


def test_a_group_named_average_stays():
    rows = [[["Poor", "Average", "Good"][at % 3], *row[1:]] for at, row in enumerate(ROWS[:11])]
    assert read_rows([HEADER, *rows]).row_count == 11


def test_a_last_group_named_average_stays():
    rows = [[["Good", "Poor", "Average"][at // 20], *row] for at, row in enumerate(clean_values(60))]
    assert read_rows([HEADER, *rows]).row_count == 60


def test_a_table_goes_on_under_a_repeated_header_of_several_rows():
    header = [["", "water", "", "field", ""], HEADER, ["", "-", "mg/L", "µS/cm", "°C"]]
    assert_clean(read_rows([*header[1:], *ROWS[:6], [], *header[1:], *ROWS[6:]]))
    assert read_rows([*header, *ROWS[:6], [], *header, *ROWS[6:]]).row_count == 12


def test_unused_numbered_rows_are_left_out():
    rows = [[at + 1, *row] for at, row in enumerate([*VALUES.tolist(), *[[""] * 4] * 30])]
    assert_clean(read_rows([HEADER, *rows]))


def test_a_last_sample_with_no_measurements_is_still_a_row():
    assert read_rows([HEADER, *ROWS, ["S13", "NA", "NA", "", ""], ["A note"]]).row_count == 13


def test_the_last_row_can_be_overruled():
    rows = [HEADER, *ROWS, ["Total", *SUM]]
    assert read_rows(rows, last_row=14).row_count == 13
    assert_clean(read_rows(rows, last_row=6), values=VALUES[:5])


def test_many_respondents_who_left_early_stay_after_an_empty_row():
    answers = np.random.default_rng(0).integers(1, 6, (90, 20)).astype(object)
    answers[60] = ""
    answers[61:, 6:] = ""
    assert read_rows([[f"Q{at}" for at in range(20)], *answers.tolist()]).row_count == 89


@pytest.mark.parametrize(
    "below",
    [
        [["", "", 14.35, "", ""], ["", "", 15.64, "", ""]],
        [[""] * 5, *(np.eye(5) + 0.25).tolist()],
        [[""] * 5, [HEADER[0], "F"], *([row[0], -1000.5 - at] for at, row in enumerate(ROWS))],
        [[""] * 5, ["", "", "", "", 7.5], ["", "", "", "", 8.5]],
    ],
)
def test_figures_below_the_table_are_workings(below):
    assert_clean(read_rows([HEADER, *ROWS, *below]))
