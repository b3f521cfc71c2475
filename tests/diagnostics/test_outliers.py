import numpy as np
import pytest

from pca_desktop.diagnostics.outliers import distances, explain, limits
from pca_desktop.model.choices import Convention, Rotation, Scaling
from tests.model.tables import SAMPLES, analysed, assert_close, correlated, reference, row_set, table_of


def with_eigenvalues(eigenvalues, rows=400):
    noise = np.random.default_rng(0).normal(size=(rows, len(eigenvalues)))
    unit = np.linalg.qr(noise - noise.mean(axis=0))[0].T
    return analysed(unit * np.sqrt(np.c_[eigenvalues] * (rows - 1)), scaling=Scaling.NONE, components=1)


@pytest.mark.parametrize("scaling", [Scaling.NONE, Scaling.STANDARD])
@pytest.mark.parametrize("name", SAMPLES)
def test_agrees_with_r_however_the_components_are_shown(name, scaling):
    expected = reference(name)[scaling]
    analysis = analysed(
        name, scaling=scaling, components=2, rotation=Rotation.PROMAX, convention=Convention.SPSS
    )
    found, limit = distances(analysis), limits(analysis)
    assert_close(found.t2[analysis.used][:5], expected["t2_head"])
    assert_close(found.q[analysis.used][:5], expected["q_head"])
    assert np.array_equal(np.isnan([found.t2, found.q]), [~analysis.used] * 2)
    assert (limit.t2, limit.q) == pytest.approx((expected["t2_limit_95"], expected["q_limit_95"]), rel=1e-8)


def test_a_fitted_row_can_be_flagged_in_a_tiny_table():
    values = correlated(0, 10, 4)
    values[:, 3] += 50
    analysis = analysed(values, components=2)
    assert limits(analysis).t2 < distances(analysis).t2[3] < limits(analysis, new_rows=True).t2


def test_limits_pass_about_95_percent_of_new_rows():
    values = correlated(3, 20_400, 8)
    analysis = analysed(values[:, :400], components=2)
    found, limit = (
        distances(analysis, analysis.new_rows(table_of(values[:, 400:]))),
        limits(analysis, new_rows=True),
    )
    assert [np.mean(found.t2 > limit.t2), np.mean(found.q > limit.q)] == pytest.approx([0.05, 0.05], abs=0.02)
    assert limit.t2 == pytest.approx(2 * (400**2 - 1) / (400 * 398) * 199 * (20 ** (1 / 199) - 1))


@pytest.mark.parametrize("small", [[0.05] * 20, [0.06] * 250], ids=["negative h", "no value"])
def test_the_q_limit_stays_in_the_upper_tail_when_h_is_negative(small):
    analysis = with_eigenvalues([9, 1, *small])
    assert 0.01 < np.mean(distances(analysis).q > limits(analysis).q) < 0.1
    assert np.mean(distances(analysis).q > limits(analysis, 0.999).q) < 0.01


def test_nothing_is_left_for_q_when_every_component_is_kept():
    values = correlated(0, 8, 20)
    analysis = analysed(values, components=99, excluded=row_set(0))
    assert not distances(analysis).q[1:].any()
    assert not explain(analysis, np.arange(8) == 3).q.any()
    assert (limits(analysis).t2, limits(analysis).q) == (None, None)
    assert distances(analysis, analysis.excluded_rows()).q[0] > 0


def test_contributions_add_up():
    values, rows = correlated(1), np.arange(60) < 9
    analysis = analysed(values, scaling=Scaling.PARETO, components=2, excluded=row_set(0, 59))
    explanation = explain(analysis, rows)
    fitted, excluded = distances(analysis), distances(analysis, analysis.excluded_rows())
    assert explanation.t2.sum() == pytest.approx(np.fmax(fitted.t2, excluded.t2)[rows].mean())
    assert explanation.q.sum() == pytest.approx(np.fmax(fitted.q, excluded.q)[rows].mean())


def test_the_spoiled_feature_contributes_most():
    values = correlated(2, 200, 10, noise=0.2)
    values[4, 17] += 3 * values[4].std()
    assert explain(analysed(values, components=2), np.arange(200) == 17).q.argmax() == 4
