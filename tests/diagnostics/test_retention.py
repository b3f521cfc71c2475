import gc
import weakref

import numpy as np
import pytest

from pca_desktop.diagnostics.retention import above_mean, beats_noise, parallel_analysis, parallel_count
from pca_desktop.model import noise
from pca_desktop.model.choices import Convention, Scaling
from tests.model.tables import analysed, assert_close, correlated


@pytest.mark.parametrize(("name", "count"), [("iris", 1), ("wine", 3), ("penguins", 1)])
def test_advice_on_the_samples(name, count):
    analysis = analysed(name)
    assert parallel_analysis(analysis).count == above_mean(analysis) == count


def test_the_mean_eigenvalue_counts_the_null_ones_of_wide_data():
    analysis = analysed(correlated(0, 10, 50))
    assert above_mean(analysis) == np.count_nonzero(analysis.components.eigenvalues() > 1)


@pytest.mark.parametrize("scaling", [Scaling.STANDARD, Scaling.NONE])
@pytest.mark.parametrize(("rows", "features"), [(60, 6), (12, 30), (10, 300)])
def test_thresholds_match_a_plain_simulation_of_whole_tables(rows, features, scaling):
    analysis = analysed(correlated(1, rows, features), scaling=scaling)
    noise = np.random.default_rng(0).normal(size=(500, features, rows))
    noise -= noise.mean(axis=2, keepdims=True)
    noise *= (analysis.fit.moments.deviation / analysis.fit.scale)[:, None] / np.linalg.norm(noise, axis=2)[
        ..., None
    ]
    expected = np.quantile(np.linalg.svd(noise, compute_uv=False) ** 2, 0.95, axis=0)
    assert parallel_analysis(analysis).thresholds == pytest.approx(
        expected[: min(rows - 1, features)], rel=0.04
    )


def test_the_few_draws_of_a_large_table_give_nearly_the_same_thresholds(monkeypatch):
    values = correlated(2, 200, 40, factors=4)
    thorough = parallel_analysis(analysed(values))
    monkeypatch.setattr(noise, "CELL_BUDGET", 0)
    quick = parallel_analysis(analysed(values))
    assert quick.count == thorough.count == 4
    assert_close(quick.thresholds, thorough.thresholds, 0.12)


@pytest.mark.parametrize(("rows", "features"), [(2000, 175), (176, 300)])
def test_the_formula_for_large_tables_agrees_with_simulation(monkeypatch, rows, features):
    values = correlated(2, rows, features, factors=4)
    by_formula = parallel_analysis(analysed(values))
    monkeypatch.setattr(noise, "LARGE_SIDE", 1000)
    simulated = parallel_analysis(analysed(values))
    assert by_formula.count == simulated.count == 4
    assert by_formula.thresholds[:150] == pytest.approx(simulated.thresholds[:150], rel=0.015)


@pytest.mark.parametrize("scaling", Scaling)
def test_the_count_alone_is_the_same_and_seldom_simulates_a_long_table(scaling):
    shapes = [(rows, noise) for rows in (10, 300, 20_000) for noise in (0.3, 3, 30)]
    analyses = [analysed(correlated(3, rows, 6, noise=noise), scaling=scaling) for rows, noise in shapes]
    counts = list(map(parallel_count, analyses))
    assert any(analysis.fit not in noise._simulated for analysis in analyses)
    assert counts == [parallel_analysis(analysis).count for analysis in analyses]


def test_it_is_seeded_and_follows_the_convention():
    plain = parallel_analysis(analysed("iris")).thresholds
    assert_close(
        parallel_analysis(analysed("iris", convention=Convention.SCIKIT_LEARN)).thresholds, plain * 150 / 149
    )


def test_it_is_remembered_without_keeping_the_fit_alive(monkeypatch):
    analysis = analysed("iris")
    first = parallel_analysis(analysis)
    monkeypatch.delattr(noise, "_noise")
    assert parallel_analysis(analysis).count == first.count
    fit = weakref.ref(analysis.fit)
    del analysis
    gc.collect()
    assert fit() is None


def test_structure_behind_one_large_unrelated_feature_is_not_noise():
    values = correlated(0, 200, 6, factors=1, noise=0.2)
    unrelated = np.linalg.svd(np.vstack([values, np.ones(200)]))[2][-1] * 100
    analysis = analysed(np.vstack([values, unrelated]), scaling=Scaling.NONE)
    assert parallel_analysis(analysis).count == 0
    assert beats_noise(analysis)
