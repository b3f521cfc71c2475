"""Adequacy, correlations, supplementary columns, reconstruction error and equations."""

import re
from dataclasses import replace

import numpy as np
import pytest
from scipy.special import chdtrc

from pca_desktop.diagnostics.adequacy import adequacy
from pca_desktop.diagnostics.correlations import feature_correlations, strongest_features
from pca_desktop.diagnostics.equations import equation
from pca_desktop.diagnostics.reconstruction import reconstruction_error
from pca_desktop.diagnostics.supplementary import group_summary, supplementary
from pca_desktop.model.choices import Convention, Rotation, Scaling
from pca_desktop.model.recipe import MissingCode
from pca_desktop.table.table import Categories, Role
from tests.model.tables import (
    CHAINS,
    SAMPLES,
    analysed,
    assert_close,
    by_position,
    correlated,
    reference,
    row_set,
    table_of,
)


@pytest.mark.parametrize("scaling", [Scaling.NONE, Scaling.STANDARD])
@pytest.mark.parametrize("name", SAMPLES)
def test_adequacy_agrees_with_r(name, scaling):
    expected, found = reference(name), adequacy(analysed(name, scaling=scaling))
    assert_close([found.kmo, *found.kmo_per_feature], [expected["kmo"], *expected["kmo_per_feature"]])
    assert vars(found.bartlett) == pytest.approx(expected["bartlett"], 1e-7, 0)


@pytest.mark.parametrize("rows", [50, 100, 300, 1000])
@pytest.mark.parametrize("features", [2, 3, 4, 6, 40])
def test_bartletts_p_is_the_chi_square_tail(rows, features):
    for values in (correlated(0, rows, features), np.random.default_rng(0).normal(size=(features, rows))):
        found = adequacy(analysed(values)).bartlett
        assert found.p == pytest.approx(chdtrc(found.df, found.chi2), 1e-10, 1e-300)


def test_singular_means_a_null_eigenvalue_not_a_small_determinant():
    values = correlated(0, 400, 150, noise=0.02)
    assert np.linalg.det(np.corrcoef(values)) == 0
    assert adequacy(analysed(values)).kmo > 0.9
    assert adequacy(analysed(np.vstack([values[:5], values[:5].sum(axis=0)]))) is None
    assert adequacy(analysed(values[:, :20])) is None


@pytest.mark.parametrize("rows", [50, 8], ids=["tall", "wide"])
def test_correlations_of_any_features(rows):
    values, chosen = correlated(0, rows, 20), np.array([7, 2, 11])
    analysis = analysed(np.vstack([np.ones(rows), values]), scaling=Scaling.NONE, excluded=row_set(0))
    assert_close(feature_correlations(analysis, chosen), np.corrcoef(values[chosen, 1:]))


def test_strongest_features_come_in_table_order():
    values = np.random.default_rng(0).normal(size=(9, 200))
    values[[7, 1, 4]] += 3 * np.sin(np.arange(200))
    assert strongest_features(analysed(values, components=1), 3).tolist() == [1, 4, 7]


def test_supplementary_columns_are_the_unticked_measurements_that_vary():
    values = correlated(0, features=8)
    values[3, :5], values[3, 9], values[4], values[5] = np.nan, 99, values[4] + 1e9, 2
    table = table_of(values)
    table = replace(table, columns=(*table.columns[:7], replace(table.columns[7], default_role=Role.IGNORED)))
    settings = {"groups": ("x6",), "missing_codes": (MissingCode(99),), "excluded": row_set(59)}
    analysis = analysed(table, features=("x0", "x1", "x2"), rotation=Rotation.PROMAX, **settings)
    found = supplementary(analysis)
    assert found.names == ("x3", "x4")
    for column, line in enumerate(values[3:5]):
        rows = analysis.used & ~np.isnan(line) & (line != 99)
        assert_close(
            found.correlations[:, column], np.corrcoef(line[rows], analysis.scores()[:, rows])[0, 1:], 1e-6
        )
    assert supplementary(analysis, most=1).names == ("x3",)


def test_group_summary():
    scores, codes = correlated(0, 30, 2), np.array([0] * 14 + [1] * 14 + [-1, 2])
    scores[:, 0] = np.nan
    summary = group_summary(scores, Categories(codes, np.array(list("abcd"), object)))
    assert summary.counts.tolist() == [13, 14, 1, 0]
    assert_close(
        summary.means,
        [scores[:, 1:14].mean(axis=1), scores[:, 14:28].mean(axis=1), scores[:, 29], [np.nan] * 2],
    )
    assert_close(summary.covariances[:2], [np.cov(scores[:, 1:14]), np.cov(scores[:, 14:28])])
    assert np.isnan(summary.covariances[2:]).all()


@pytest.mark.parametrize("transform", CHAINS)
@pytest.mark.parametrize("rows", [50, 8], ids=["tall", "wide"])
def test_reconstruction_error_is_in_source_units(rows, transform):
    values, used = correlated(1, rows, 12), slice(1, None)
    analysis = analysed(values, transforms=transform, components=2, excluded=row_set(0))
    errors = analysis.prepared.to_source_units(analysis.reconstruction(used), used) - values[:, used]
    found = reconstruction_error(analysis)
    assert_close(found.rmse, np.sqrt(np.mean(errors**2, axis=1)))
    assert_close(found.share_lost, 1 - analysis.components.communalities)


def test_equation_of_iris():
    analysis = analysed("iris")
    assert equation(analysis, 0) == (
        "PC1 = 0.521·z(sepal_length) − 0.269·z(sepal_width) + 0.580·z(petal_length) + 0.565·z(petal_width)"
    )
    assert equation(analysis, 0, most=2) == "PC1 = 0.580·z(petal_length) + 0.565·z(petal_width) + …"


@pytest.mark.parametrize("convention", Convention)
@pytest.mark.parametrize("scaling", Scaling)
@pytest.mark.parametrize("transform", CHAINS)
def test_working_an_equation_by_hand_gives_the_scores(transform, scaling, convention):
    values = correlated(2, 15, 5) + (1e6 if not transform else 0)
    settings = {"rotation": Rotation.VARIMAX, "identities": by_position({1}), "convention": convention}
    analysis = analysed(values, transforms=transform, scaling=scaling, components=2, **settings)
    divisor = 0 if convention in (Convention.SCIKIT_LEARN, Convention.FACTOMINER) else 1
    known = {
        "z": lambda line: (line - line.mean()) / line.std(ddof=divisor),
        "log10": np.log10,
        "SNV": lambda line: (line - values.mean(axis=0)) / values.std(axis=0, ddof=1),
        **dict(zip(analysis.features, values, strict=True)),
    }
    written = re.sub(".* = ", "", equation(analysis, 1)).replace("·", "*").replace("−", "-")
    assert_close(eval(written, known), analysis.scores()[1], 0.01)
