import re

import numpy as np
import pytest

from pca_desktop.diagnostics.ranking import ranking, ranks_of
from pca_desktop.diagnostics.ranking_checks import cautions, disagreement
from pca_desktop.model.choices import Convention, Rotation, Scaling
from pca_desktop.model.handover import Composite
from pca_desktop.table.kind import Kind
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


@pytest.mark.parametrize("convention", Convention)
def test_the_factor_composite_weights_unit_scores_by_their_rotated_variances(convention):
    analysis = analysed("iris", rotation=Rotation.VARIMAX, convention=convention, identities=by_position({1}))
    found = ranking(analysis, Composite.FACTOR)
    assert found.weights == pytest.approx(np.array([2.700, 1.133]) / 3.833, abs=1e-3)
    unflipped = analysed("iris", rotation=Rotation.VARIMAX, convention=Convention.SPSS)
    assert_close(found.scores, found.weights @ unflipped.scores())


@pytest.mark.parametrize("composite", Composite)
@pytest.mark.parametrize("rotation", Rotation)
def test_the_formula_holds_the_weights_and_adds_up_the_terms(rotation, composite):
    found = ranking(analysed("wine", rotation=rotation, components=3), composite)
    terms = re.findall(r"(−?) ?([\d.]+)·", found.formula)
    written = np.array([float(size) * (-1 if sign else 1) for sign, size in terms])
    assert np.abs(written) == pytest.approx(found.weights, abs=5e-4)
    assert written @ found.term_scores() == pytest.approx(found.scores, abs=0.01)


def test_ranks_count_within_groups():
    scores = np.array([3, 1, 2, 2, 9, np.nan, 2, 1])
    assert_close(ranks_of(scores, np.array([0, 0, 1, 1, -1, 0, 0, 1])), [1, 3, 1, 1, np.nan, np.nan, 2, 3])


def test_cautions_name_what_makes_a_ranking_meaningless():
    def said(source, **settings):
        return " ".join(map(str, cautions(ranking(analysed(source, **settings)))))

    level = np.linspace(0, 1, 30) + np.random.default_rng(0).normal(size=(4, 30)) / 20
    mixed = level * [[1], [1], [-1], [-1]]
    assert said(level, components=1) == "" == said(mixed, components=1, lower_is_better=("x2", "x3"))
    assert "neither of its ends" in said(mixed)
    assert "not standardised" in said(level, scaling=Scaling.NONE)
    assert "no meaning" in said(level, kind=Kind.COUNTS)


def test_it_says_when_the_other_composite_has_other_leaders():
    analysis = analysed("wine", rotation=Rotation.VARIMAX, components=3)
    others = [analysis.row_name(row) for row in ranking(analysis, Composite.FACTOR).order[:3]]
    assert disagreement(ranking(analysis)).arguments["names"] == others
    assert disagreement(ranking(analysed("wine", components=1))) is None
