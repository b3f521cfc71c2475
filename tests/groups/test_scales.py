"""A survey's scales, and the levels of categorical features."""

import numpy as np
import pytest

from pca_desktop.diagnostics import categories
from pca_desktop.diagnostics.scales import rated_scales, scale_means, scales
from pca_desktop.model.choices import Convention, Missing, Rotation, Scaling
from pca_desktop.results.groups.scales import high_score_meaning, sorted_loadings
from pca_desktop.results.section import Results
from pca_desktop.table.kind import Kind
from tests.groups.surveys import KEYS, alpha, answers
from tests.model.tables import analysed, assert_close, correlated, table_of, with_group

SURVEY = {"components": 2, "rotation": Rotation.VARIMAX, "kind": Kind.RATINGS}


def test_alpha_and_alpha_if_dropped():
    values = answers()
    first, second = scales(analysed(values, **SURVEY))
    assert (first.items, first.reversed, second.items) == (
        ("x0", "x1", "x2", "x3"),
        ("x0",),
        ("x4", "x5", "x6"),
    )
    keyed = values[:4] * KEYS[:4, None]
    others = [np.delete(keyed, item, axis=0) for item in range(4)]
    assert first.alpha == pytest.approx(alpha(keyed))
    assert_close(first.alpha_if_dropped, [alpha(rest) for rest in others])
    assert first.item_total[0] == pytest.approx(np.corrcoef(keyed[0], others[0].sum(axis=0))[0, 1])


def test_only_ratings_start_on_the_side_of_most_items():
    ratings = analysed(answers(), **SURVEY)
    plain = analysed(answers(), **SURVEY | {"kind": Kind.PLAIN})
    assert_close(ratings.components.loadings[0], -plain.components.loadings[0])
    assert not ratings.components.flipped_names
    assert high_score_meaning(ratings, 0).endswith("and less of “x0”.")
    assert high_score_meaning(plain, 0).startswith("A high score means more of “x0”,")


def test_gaps_are_never_filled_for_a_scale():
    values = answers()
    values[1, 0] = values[1:4, 1] = np.nan
    analysis = analysed(values, missing=Missing.MEAN, **SURVEY)
    (first, ends), _ = rated_scales(analysis)
    assert (first.row_count, ends) == (298, (1, 5))
    assert first.alpha == pytest.approx(alpha(values[:4, 2:] * KEYS[:4, None]))
    assert_close(
        scale_means(analysis, first, ends)[:2], [(6 - values[0, 0] + values[2:4, 0].sum()) / 3, np.nan]
    )


def test_whole_weights_give_the_alpha_of_repeated_rows():
    values, weights = answers(), np.arange(300) % 3 + 1
    features = tuple(f"x{item}" for item in range(8))
    weighted = scales(analysed(np.vstack([values, weights]), features=features, weight="x8", **SURVEY))[0]
    assert weighted.alpha == pytest.approx(alpha(values[:4].repeat(weights, axis=1) * KEYS[:4, None]))
    assert weighted.row_count == 300


def test_measurements_have_no_scale_means():
    assert not rated_scales(analysed("wine", components=3, rotation=Rotation.VARIMAX))


def test_sorted_loadings():
    sheet = sorted_loadings(Results(analysed(answers()[::-1], **SURVEY)))
    names, first, second = (field.cells() for field in sheet.fields)
    assert names[0] == "x7" and first[0] < -0.9
    assert [len(list(filter(None, column))) for column in (first, second)] == [4, 3]
    assert second[:4] == [None] * 4


@pytest.mark.parametrize("convention", Convention)
def test_a_level_lies_at_the_mean_score_of_its_rows(convention):
    labels = np.array(list("abc"))[np.arange(60) % 3]
    table = with_group(table_of(correlated(1)), "g", labels)
    analysis = analysed(
        table, features=tuple(table.by_name), convention=convention, rotation=Rotation.OBLIMIN
    )
    means = [analysis.scores()[:, labels == label].mean(axis=1) for label in "abc"]
    assert_close(categories.coordinates(analysis).T, means)


def test_gaps_rare_levels_and_unseen_ones_are_named():
    table = with_group(table_of(correlated(1)), "g", ["rare", *"ab" * 29, "a"])
    table.by_name["g"].texts.codes[-5:] = -1
    analysis = analysed(table, features=tuple(table.by_name))
    gaps, rare = map(str, categories.notes_on_levels(analysis))
    assert gaps.startswith("In g, an empty cell") and rare.endswith("g=rare.")
    (unseen,) = categories.notes_on_new_rows(
        analysis, with_group(table_of(correlated(2, rows=3)), "g", list("azz"))
    )
    assert "In 2 new rows" in str(unseen) and "(z)" in str(unseen)


def test_a_high_score_is_explained_by_the_features_that_its_chart_shows():
    values = correlated(0, 50, 4)
    values[3] = 1e-3 * values[1]
    meaning = high_score_meaning(analysed(values, scaling=Scaling.NONE), 0)
    assert "“x1”" in meaning
    assert "“x3”" not in meaning
