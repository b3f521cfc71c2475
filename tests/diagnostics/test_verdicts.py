import numpy as np
import pandas as pd
import pytest

from pca_desktop import cli
from pca_desktop.diagnostics import cross_validation
from pca_desktop.diagnostics.cross_validation import cross_validated_q
from pca_desktop.diagnostics.outliers import explain, limits
from pca_desktop.diagnostics.verdicts import verdicts
from pca_desktop.model.checking import Checking
from pca_desktop.model.choices import Scaling
from tests.model.tables import analysed, assert_close, correlated, row_set, table_of


@pytest.mark.parametrize(("rows", "features", "small_side"), [(50, 6, 300), (23, 80, 300), (60, 40, 5)])
def test_the_cross_validated_q_is_that_of_refitting_without_each_fold(
    rows, features, small_side, monkeypatch
):
    monkeypatch.setattr(cross_validation, "SMALL_SIDE", small_side)
    values = correlated(0, rows, features)
    expected = np.empty(rows)
    for fold in range(10):
        held = row_set(*range(fold, rows, 10))
        refit = analysed(values, scaling=Scaling.NONE, components=2, excluded=held)
        expected[fold::10] = verdicts(refit, table_of(values[:, fold::10])).distances.q
    assert_close(cross_validated_q(analysed(values, scaling=Scaling.NONE, components=2)), expected)


@pytest.mark.parametrize("scaling", [Scaling.NONE, Scaling.STANDARD])
def test_a_small_model_keeps_its_promise_to_new_rows(scaling):
    by_new_limit, by_fitted_limit = [], []
    for seed in range(20):
        values = correlated(seed, 340, 200, factors=12)
        analysis = analysed(values[:, :40], scaling=scaling, components=3)
        found = verdicts(analysis, table_of(values[:, 40:]))
        by_new_limit.append(found.ratios[1] > 1)
        by_fitted_limit.append(found.distances.q > limits(analysis).q)
    assert 0.02 < np.mean(by_new_limit) < 0.08 < np.mean(by_fitted_limit)


def test_new_rows_are_judged_ranked_and_explained():
    values = correlated(2, 400, 10, noise=0.2)
    new = values[:, 300:].copy()
    new[4, 17] += 3 * values[4].std()
    new[0, 3] = np.nan
    analysis = analysed(values[:, :300], components=2)
    found = verdicts(analysis, table_of(new))
    assert found.worst[0] == 17 and found.as_words().cells()[[3, 17]].tolist() == ["", "outside"]
    reasons = explain(analysis, np.arange(100) == 17, found.data)
    assert reasons.q.argmax() == 4 and reasons.q.sum() == pytest.approx(found.distances.q[17])
    strict = analysed(values[:, :300], components=2, checking=Checking(0.999))
    assert 0 < len(verdicts(strict, table_of(new)).worst) < len(found.worst)


def test_rows_that_an_exact_model_explains_are_not_outside_by_rounding():
    values = correlated(0, 200, 8, noise=0)
    found = verdicts(analysed(values[:, :100]), table_of(values[:, 100:]))
    assert (found.ratios[1] < 1).all()


def test_pca_batch_writes_the_verdict_after_q(tmp_path, capsys):
    frame = pd.DataFrame(correlated(0, 80).T, columns=list("abcdef"))
    frame.to_csv(tmp_path / "model.csv", index=False)
    (frame[:1] * [3, 1, 1, 1, 1, 1]).to_csv(tmp_path / "new.csv", index=False)
    files = tmp_path / "model.csv", "--new-rows", tmp_path / "new.csv", "--new-rows-out", tmp_path / "out.csv"
    assert cli.main([*map(str, files), "--confidence", "99%"]) == 0
    assert "1 of 1 row lies beyond the 99% limits" in " ".join(capsys.readouterr().out.split())
    written = pd.read_csv(tmp_path / "out.csv")
    assert list(written)[-2:] == ["Q", "Verdict"] and written["Verdict"].tolist() == ["outside"]
    assert cli.main([*map(str, files), "--confidence", "100%"]) == 1
