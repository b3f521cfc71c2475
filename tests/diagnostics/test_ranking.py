import numpy as np
import pytest

from pca_desktop.diagnostics.ranking import ranking
from pca_desktop.model.choices import Convention, Rotation
from tests.model.tables import analysed, assert_close, by_position, correlated, row_set


def test_components_are_weighted_by_their_eigenvalues():
    analysis = analysed("iris")
    found = ranking(analysis)
    assert found.formula == "F = 0.762·PC1 + 0.238·PC2"
    assert_close(found.scores, np.average(analysis.scores(), axis=0, weights=analysis.components.variances))
    assert ranking(analysed("iris", identities=by_position({0}))).formula == "F = −0.762·PC1 + 0.238·PC2"


@pytest.mark.parametrize("convention", Convention)
@pytest.mark.parametrize("rotation", Rotation)
def test_presentation_changes_the_formula_but_not_the_score(rotation, convention):
    analysis = analysed("wine", rotation=rotation, convention=convention, identities=by_position({0, 2}))
    found, plain = ranking(analysis), ranking(analysed("wine"))
    assert_close(found.scores, plain.scores)
    assert_close(found.component_weights @ analysis.scores(), plain.scores)


def test_marking_a_feature_lower_is_better_is_the_same_as_negating_it():
    values = correlated(0)
    marked = ranking(analysed(values, lower_is_better=("x0", "x1")))
    negated = ranking(analysed(np.vstack([-values[:2], values[2:]])))
    assert_close(marked.scores, negated.scores)
    assert marked.opposing == negated.opposing


def test_a_weight_against_its_mark_is_pointed_out():
    assert ranking(analysed("iris", components=1)).opposing == ("sepal_width",)
    assert ranking(analysed("iris", components=1, lower_is_better=("sepal_width",))).opposing == ()


def test_a_component_without_direction_gets_no_weight():
    analysis = analysed("iris", features=("petal_length", "petal_width"))
    assert ranking(analysis).component_weights.tolist() == [pytest.approx(analysis.components.shares[0]), 0]


def test_equal_rows_share_the_better_rank_and_unused_rows_have_none():
    values = np.array([[1, 5, 9, 5, 7, 0], [2, 6, 9, 6, 8, 1]])
    assert_close(ranking(analysed(values, excluded=row_set(4))).ranks, [4, 2, 1, 2, np.nan, 5])
