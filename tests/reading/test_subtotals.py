import numpy as np
import pytest

from tests.reading.samples import HEADER, ROWS, VALUES, assert_clean, notes, read_rows

REGIONS = ["东部地区", "North", "", "West"]
PLACES = [f"{first}{second}" for first in "ABCDEFGH" for second in "abcdefgh"]


def sums(values):
    return values.sum(axis=0).round(3)


def means(values):
    return values.mean(axis=0).round(3)


def sums_and_a_rate(values):
    return [values[:, 0].mean().round(2), *sums(values)[1:]]


def with_subtotals(groups, figures, above):
    rows = []
    for region, (start, stop) in zip(REGIONS, groups, strict=False):
        subtotal = [[region, *figures(VALUES[start:stop])]]
        rows += subtotal + ROWS[start:stop] if above else ROWS[start:stop] + subtotal
    return rows


@pytest.mark.parametrize("figures", [sums, means, sums_and_a_rate])
@pytest.mark.parametrize("above", [False, True])
@pytest.mark.parametrize("groups", [[(0, 5), (5, 12)], [(0, 4), (4, 5), (5, 7), (7, 12)]])
def test_subtotals_under_a_groups_name_are_left_out(groups, figures, above):
    table = read_rows([HEADER, *with_subtotals(groups, figures, above)])
    assert_clean(table)
    (note,) = notes(table)
    assert note.startswith(f"{len(groups)} total or summary rows left out: ")
    assert "North" in note


@pytest.mark.parametrize("whole", ["全国", "Everywhere"])
def test_a_yearbook_has_a_grand_total_and_rows_in_no_group(whole):
    rows = with_subtotals([(2, 7), (7, 12)], sums, above=True)
    assert_clean(read_rows([HEADER, [whole, *sums(VALUES)], *ROWS[:2], *rows]))


def test_subtotals_of_subtotals():
    first, second = (with_subtotals([(at, at + 3), (at + 3, at + 6)], sums, False) for at in (0, 6))
    rows = [*first, ["Coast", *sums(VALUES[:6])], *second, ["Inland", *sums(VALUES[6:])]]
    assert_clean(read_rows([HEADER, *rows]))


def test_one_row_that_adds_up_stays():
    assert read_rows([HEADER, *ROWS[:2], ["Blend", *sums(VALUES[:2])], *ROWS[2:]]).row_count == 13


def test_doses_that_add_up_stay():
    rows = [[PLACES[at], 100.5 * (at % 3 + 1), 25.25 * (at % 3 + 1), row[1]] for at, row in enumerate(ROWS)]
    assert read_rows([["Plot", "Dose", "Volume", "pH"], *rows]).row_count == 12


@pytest.mark.parametrize("seed", range(20))
def test_small_counts_that_add_up_by_chance_stay(seed):
    counts = np.random.default_rng(seed).integers(0, 4, (40, 2 + seed % 3)).tolist()
    assert read_rows([[place, *row] for place, row in zip(PLACES, counts, strict=False)]).row_count == 40
