"""PERMANOVA, the test of spread and the profiles, against their definitions."""

from itertools import combinations

import numpy as np
import pytest
from scipy import stats

from pca_desktop.diagnostics.groups import comparison as module
from pca_desktop.diagnostics.groups.association import associations
from pca_desktop.diagnostics.groups.comparison import comparison, obstacle
from pca_desktop.diagnostics.groups.permanova import holm
from pca_desktop.diagnostics.groups.profile import column_profile, profile, selection_partition
from pca_desktop.model.segments.settings import Segmentation
from pca_desktop.model.transforms import transform_from
from pca_desktop.results.descriptions import notes
from pca_desktop.results.fields import paragraph
from pca_desktop.results.groups import sentences
from tests.model.tables import LOG, analysed, assert_close, correlated, row_set, table_of, with_group


def grouped(values, labels, **settings):
    return analysed(with_group(table_of(values), "g", [f"g{label:03}" for label in labels]), **settings)


def standardised(values):
    return stats.zscore(values, axis=1, ddof=1).T


def f_from_distances(rows, labels):
    """Anderson's own formula."""
    squares = ((rows[:, None] - rows) ** 2).sum(axis=2)
    groups = [labels == label for label in set(labels.tolist())]
    within = sum(squares[np.ix_(group, group)].sum() / 2 / group.sum() for group in groups)
    between = squares.sum() / 2 / len(rows) - within
    return between / (len(groups) - 1) / (within / (len(rows) - len(groups)))


@pytest.mark.parametrize(("features", "groups"), [(5, 3), (90, 4), (4, 27)])
def test_f_is_that_of_the_distance_matrix(features, groups):
    values, labels = correlated(1, features=features), np.arange(60) % groups
    found, rows = comparison(grouped(values, labels), "g"), standardised(values)
    assert found.overall.f == pytest.approx(f_from_distances(rows, labels))
    assert len(found.pairs) == {3: 3, 4: 6, 27: 0}[groups]
    for pair, codes in zip(found.pairs, combinations(range(groups), 2), strict=False):
        inside = np.isin(labels, codes)
        assert pair.test.f == pytest.approx(f_from_distances(rows[inside], labels[inside]))
    parts = (rows[labels == label] for label in range(groups))
    anova = stats.f_oneway(*(np.linalg.norm(part - part.mean(axis=0), axis=1) for part in parts))
    assert (found.spread.f, found.spread.p) == pytest.approx(tuple(anova))


@pytest.mark.parametrize("features", [3, 40])
def test_p_is_near_that_of_every_possible_deal(features):
    values, labels = correlated(2, rows=9, features=features), np.arange(9) < 4
    rows = standardised(values)
    deals = np.array([f_from_distances(rows, np.isin(range(9), each)) for each in combinations(range(9), 4)])
    exact = np.mean(deals >= f_from_distances(rows, labels) - 1e-9)
    assert comparison(grouped(values, labels.astype(int)), "g").overall.p == pytest.approx(exact, abs=0.05)


def test_three_against_three_cannot_be_significant_and_says_so():
    labels = np.arange(6) // 3
    analysis = grouped(correlated(3, rows=6) + 100 * labels, labels)
    assert comparison(analysis, "g").overall.p == pytest.approx(0.1, abs=0.03)
    assert "With so few rows" in paragraph(list(sentences.verdict(analysis, "g")))


@pytest.mark.parametrize("groups", [3, 30])
def test_a_sample_gives_the_p_of_all_rows(monkeypatch, groups):
    values, labels = correlated(4, rows=1500), np.arange(1500) % groups
    whole = comparison(grouped(values, labels), "g").overall
    monkeypatch.setattr(module, "PERMUTED_ROWS", (300, 300))
    analysis = grouped(values, labels)
    sampled = comparison(analysis, "g").overall
    assert sampled.f == whole.f and 0.02 < whole.p < 0.98
    assert sampled.p == pytest.approx(whole.p, abs=0.07)
    assert "random sample of 300" in paragraph(list(sentences.comparison_method(analysis, "g")))


def test_holm():
    assert_close(holm(np.array([0.04, np.nan, 0.01, 0.03, 0.6])), [0.09, np.nan, 0.04, 0.09, 0.6])


def test_excluded_and_ungrouped_rows_take_no_part():
    values, labels = correlated(5), np.arange(60) % 3
    table = with_group(table_of(values), "g", labels.astype(str))
    table.by_name["g"].texts.codes[-2:] = -1
    analysis = analysed(table, excluded=row_set(0, 1))
    expected = f_from_distances(standardised(values[:, 2:])[:-2], labels[2:-2])
    assert comparison(analysis, "g").overall.f == pytest.approx(expected)
    assert "(n = 2)" in paragraph(list(sentences.comparison_method(analysis, "g")))


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("Cluster", {"segments": Segmentation(3)}),
        ("g", {"features": ("x0", "x1", "g")}),
        ("g", {"transforms": (transform_from("remove-batch:g"),)}),
    ],
)
def test_groups_that_shaped_the_data_get_no_p(name, settings):
    analysis = grouped(correlated(6), np.arange(60) % 3, **settings)
    found = comparison(analysis, name)
    assert np.isnan([found.overall.p, found.spread.p, *(pair.p_adjusted for pair in found.pairs)]).all()
    assert "no p-value" in paragraph(list(sentences.verdict(analysis, name)))
    assert "p" not in sentences.permanova_line(analysis, name)


def test_one_group_or_a_name_for_each_row_cannot_be_compared():
    assert "fewer than two" in str(obstacle(grouped(correlated(1), [0] * 60), "g"))
    assert "60 different values" in str(obstacle(grouped(correlated(1), range(60)), "g"))


def test_means_are_in_source_units_and_v_tests_as_analysed():
    values, labels = correlated(7), np.arange(60) % 3
    found = column_profile(grouped(values + 1e6 * (np.arange(6) == 5)[:, None], labels, transforms=LOG), "g")
    logs, own = np.log10(values[0]), labels == 1
    assert found.means[0, 1] == pytest.approx(values[0, own].mean())
    assert found.other_means(1, np.array([0])) == pytest.approx(values[0, ~own].mean())
    assert found.differences[0, 1] == pytest.approx((logs[own].mean() - logs[~own].mean()) / logs.std())
    assert found.v_tests[0, 1] == pytest.approx(
        (logs[own].mean() - logs.mean()) / np.sqrt(logs.var() / 20 * 40 / 59)
    )


def test_whole_weights_describe_as_repeated_rows_do():
    values, labels, weights = correlated(8), np.arange(60) % 3, np.arange(60) % 4 + 1
    features = ("x0", "x1", "x2", "x3", "x4")  # and x5 is unticked
    weighted = grouped(np.vstack([values, weights]), labels, features=features, weight="x6", components=2)
    repeated = grouped(
        values.repeat(weights, axis=1), labels.repeat(weights), features=features, components=2
    )
    assert associations(weighted).names == ("g", "x5")
    assert_close(associations(weighted).shares, associations(repeated).shares)
    assert_close(column_profile(weighted, "g").means, column_profile(repeated, "g").means)
    assert_close(column_profile(weighted, "g").differences, column_profile(repeated, "g").differences)


def test_a_selection_is_described_by_its_categories_too():
    analysis = analysed("iris")
    found = profile(analysis, selection_partition(analysis, np.arange(150) < 50))
    first = found.distinctive(0, 3)[0]
    assert (found.names[first], found.means[first].tolist()) == ("species=setosa", [1, 0])


def test_groups_come_in_the_legends_order():
    table = with_group(table_of(correlated(1)), "g", ["Day 10", "Day 2", "Day 2"] * 20)
    partition = comparison(analysed(table), "g").partition
    assert (partition.names, partition.sizes.tolist()) == (("Day 2", "Day 10"), [40, 20])
    assert partition.codes[:3].tolist() == [1, 0, 0]


def test_the_note_on_weights_gives_both_sizes():
    weights = np.arange(60) % 2 * 2 + 1
    analysis = analysed(np.vstack([correlated(1), weights]), features=("x0", "x1"), weight="x6")
    assert "the 60 rows, though these weights make them worth about 48." in str(notes(analysis)[0])
