"""A large table's spectrum, found on demand, answers as the whole decomposition does."""

from dataclasses import replace

import numpy as np
import pytest

from pca_desktop.model import moments, solvers
from pca_desktop.model.analysis import analyse
from pca_desktop.model.choices import Missing, Scaling
from pca_desktop.model.leading import LeadingSpectrum
from pca_desktop.model.noise import parallel_count
from pca_desktop.model.unit_lines import UnitLines
from tests.model.tables import analysed, assert_close, correlated


def planted(eigenvalues, rows=400):
    """Centred [feature][row] values whose covariance has exactly these eigenvalues."""
    random, size = np.random.default_rng(0), len(eigenvalues)
    scores = np.linalg.qr(np.c_[np.ones(rows), random.normal(size=(rows, size))])[0][:, 1:]
    vectors = np.linalg.qr(random.normal(size=(size, size)))[0]
    return vectors * np.sqrt(np.multiply(eigenvalues, rows - 1)) @ scores.T


TAIL = list(np.linspace(1, 0.5, 280))
TABLES = {
    "square": (correlated(0, 400, 300, factors=5), Scaling.STANDARD),
    "wide": (correlated(1, 300, 700, factors=4), Scaling.PARETO),
    "flat": (correlated(2, 420, 400, factors=0), Scaling.STANDARD),
    "low rank": (correlated(3, 320, 300, factors=3, noise=0), Scaling.STANDARD),
    "three tied": (planted([90, 50, 50, 50, *TAIL]), Scaling.NONE),
    "more tied than a block": (planted([90, *[50] * 19, *TAIL]), Scaling.NONE),
    "all tied": (planted([2.0] * 300), Scaling.NONE),
    "uneven units": (correlated(4, 350, 300, factors=3) * np.c_[[1e9, *[1] * 299]], Scaling.NONE),
}


@pytest.fixture
def on_demand(monkeypatch):
    def of(values, **settings):
        with monkeypatch.context() as patch:
            patch.setattr(solvers, "LARGE_SIDE", 100)
            patch.setattr(moments, "MANY_FEATURES", 100)
            return analysed(values, **settings)

    return of


@pytest.mark.parametrize("name", TABLES)
def test_shares_limits_and_advice_are_those_of_the_whole(name, on_demand):
    values, scaling = TABLES[name]
    expected = analysed(values, scaling=scaling, components=2)
    whole = expected.spectrum

    def fresh():
        fit = on_demand(values, scaling=scaling, components=1).fit
        assert isinstance(fit.spectrum, LeadingSpectrum)
        return fit

    np.testing.assert_allclose(fresh().spectrum.shares(8), whole.shares(8), 1e-8)
    assert fresh().spectrum.count_for(0.6) == whole.count_for(0.6)
    assert fresh().spectrum.count_for(0.85, 9) == whole.count_for(0.85, 9)
    assert fresh().spectrum.residual(2) == pytest.approx(whole.residual(2), 1e-7)
    assert fresh().spectrum.has_more_than(3) == whole.has_more_than(3)
    limits = np.linspace(3, 1, whole.size) / whole.size
    assert fresh().spectrum.count_above(limits) == whole.count_above(limits)
    assert fresh().spectrum.rank == whole.rank


@pytest.mark.parametrize("name", ["square", "wide", "flat", "low rank", "uneven units"])
def test_scores_are_exact(name, on_demand):
    values, scaling = TABLES[name]
    found, expected = (each(values, scaling=scaling, components=6).scores() for each in (on_demand, analysed))
    for line, expected_line in zip(found, expected, strict=True):
        assert_close(line, expected_line, 1e-7)


def test_tied_eigenvectors_stay_as_first_given_and_orthogonal_to_later_ones(on_demand):
    spectrum = on_demand(TABLES["three tied"][0], scaling=Scaling.NONE, components=2).spectrum
    first = spectrum.eigenvectors(2).copy()
    every = spectrum.eigenvectors()
    assert np.array_equal(every[:2], first)
    assert_close(every @ every.T, np.eye(len(every)), 1e-8)


def test_strong_components_need_neither_the_matrix_nor_all_eigenpairs(on_demand, monkeypatch):
    monkeypatch.setattr(solvers, "non_null_eigenpairs", None)
    analysis = on_demand(correlated(0, 1200, 1100, factors=4, noise=0.3))
    assert (analysis.components.count, parallel_count(analysis.fit)) == (4, 4)
    assert "correlation" not in vars(analysis.fit.moments)


def test_filling_gives_the_same_values(on_demand):
    values = correlated(5, 330, 320, factors=2)
    values[np.random.default_rng(0).random(values.shape) < 0.01] = np.nan
    found, expected = (
        each(values, missing=Missing.ITERATIVE).prepared.data.take() for each in (on_demand, analysed)
    )
    assert_close(found, expected, 1e-8)


def test_an_untick_reuses_the_correlation_matrix_that_was_made(on_demand, monkeypatch):
    values = TABLES["square"][0]
    expected = analysed(values[1:], components=5).scores()
    before = on_demand(values, components=5)
    assert before.fit.moments.correlation is not None
    monkeypatch.setattr(solvers, "LARGE_SIDE", 100)
    monkeypatch.setattr(moments, "MANY_FEATURES", 100)
    monkeypatch.delattr(UnitLines, "over_features")  # the way through the data
    after = analyse(before.table, replace(before.recipe, features=before.features[1:]), before)
    assert_close(after.scores(), expected, 1e-7)
