"""`analyse` and `show`, as a Python user meets them."""

import json
import subprocess
import sys

import numpy as np
import pandas as pd
import pyreadstat
import pytest

import pca_desktop
from pca_desktop.cli import main
from pca_desktop.core.assets import RESOURCES
from pca_desktop.project.archive import load_project
from pca_desktop.project.opening import HANDED_OVER
from tests.model.tables import assert_close, assert_printed, correlated

PENGUINS = RESOURCES / "samples" / "penguins.csv"


@pytest.fixture
def iris():
    return pd.read_csv(RESOURCES / "samples" / "iris.csv")


def test_a_frame_a_path_and_pca_batch_agree(capsys):
    main([str(PENGUINS), "--json", "--components", "3", "--scale", "pareto", "--rotate", "varimax"])
    printed = json.loads(capsys.readouterr().out)
    for data in (PENGUINS, str(PENGUINS), pd.read_csv(PENGUINS)):
        result = pca_desktop.analyse(data, components=3, scale="pareto", rotate="varimax")
        assert result.loadings.index.tolist() == printed["features"]
        assert_close(result.loadings.T, printed["loadings"])
        assert_close(result.eigenvalues, printed["eigenvalues"])
        assert np.flatnonzero(result.scores["PC1"].isna()).tolist() == [3, 271]


@pytest.mark.parametrize(
    "index",
    [
        pd.Index(np.arange(150) % 7 * 3),
        pd.Index([f"flower {n}" for n in range(150)], name="id"),
        pd.date_range("2024-01-01", periods=150),
        pd.MultiIndex.from_product([["north", "south", "west"], range(50)]),
    ],
)
def test_scores_stay_on_the_frames_own_rows(iris, index):
    frame = iris.set_axis(index)
    before = frame.copy()
    scores = pca_desktop.analyse(frame, scale="none", exclude=[]).scores
    assert scores.index.equals(index)
    assert_printed(scores.iloc[0], [-2.684126, 0.319397])
    pd.testing.assert_frame_equal(frame, before)


def test_a_total_row_and_an_empty_row_get_no_score():
    frame = pd.DataFrame(correlated(0, 12, 4).T, list("abcdefghijkl"), list("wxyz"))
    expected = pca_desktop.analyse(frame).scores
    frame.loc["Total"], frame.loc["blank"] = frame.sum(), np.nan
    scores = pca_desktop.analyse(frame).scores
    assert scores.loc[["Total", "blank"]].isna().all(axis=None)
    assert_close(scores.iloc[:12], expected)


def test_column_labels_that_are_not_text_and_cells_that_are():
    frame = pd.DataFrame(correlated(0, 30, 3).T, columns=[10, 20.5, "c"]).astype({"c": object})
    frame.loc[0, "c"] = "<0.5"
    result = pca_desktop.analyse(frame, feature=[10, 20.5, "c"])
    assert result.loadings.index.tolist() == [10, 20.5, "c"]
    assert_close(result.scores, pca_desktop.analyse(frame.replace("<0.5", 0.25).astype(float)).scores)


def test_lists_dicts_flags_and_new_rows(iris, tmp_path):
    result = pca_desktop.analyse(
        iris,
        transform=["log", "top:3"],
        name={1: "Size"},
        transpose=False,
        new_rows=iris.iloc[[7]],
        out=tmp_path / "scores.csv",
    )
    assert result.scores.columns.tolist() == ["PC1 Size", "PC2"] and len(result.loadings) == 3
    pd.testing.assert_frame_equal(result.new_scores, result.scores.iloc[[7]])
    assert_close(pd.read_csv(tmp_path / "scores.csv")["PC2"], result.scores["PC2"])
    assert result.to_dict()["rows_used"] == 150 and "150 rows" in str(result)


def test_samples_in_columns_are_named_after_them():
    samples = [f"{group}_{n}" for group in ("Ctrl", "KO") for n in (1, 2, 3)]
    counts = np.random.default_rng(0).negative_binomial(2, 0.01, (800, 6))
    frame = pd.DataFrame(counts, [f"ENSG{n:011}" for n in range(800)], samples)
    assert pca_desktop.analyse(frame).scores.index.tolist() == samples


def test_ranks_verdicts_and_the_language_come_through(iris):
    frame = iris.sample(frac=1, random_state=0)
    new = pd.concat([iris.iloc[[50], :4], iris.iloc[[0], :4] * 3])
    result = pca_desktop.analyse(frame, rank="principal", new_rows=new, language="zh_CN")
    assert result.row_results["Rank"].idxmin() == result.row_results["F"].idxmax() == 118
    assert result.new_row_results["Verdict"].to_dict() == {50: "inside", 0: "outside"}
    assert "特征值" in repr(result) and "Eigenvalue" in repr(pca_desktop.analyse(frame))


def test_refusals(iris):
    with pytest.raises(pca_desktop.UserError, match="--scale cannot be “big”"):
        pca_desktop.analyse(iris, scale="big")
    with pytest.raises(pca_desktop.UserError, match="empty"):
        pca_desktop.analyse(iris[:0])
    with pytest.raises(TypeError, match="n_components"):
        pca_desktop.analyse(iris, n_components=2)


def test_a_plain_script_keeps_its_settings_loads_no_qt_and_runs_once(iris, tmp_path):
    pyreadstat.write_sav(iris, str(tmp_path / "iris.sav"))
    (tmp_path / "script.py").write_text(
        "import gc, os, sys\n"
        "os.environ.pop('OPENBLAS_NUM_THREADS', None)\n"
        "state = lambda: (dict(os.environ), gc.isenabled(), sys.getswitchinterval())\n"
        "before = state()\n"
        "print('started', flush=True)\n"
        "import pca_desktop\n"
        "print(pca_desktop.analyse('iris.sav').scores.shape, state() == before, 'PySide6' in sys.modules)\n"
    )
    done = subprocess.run([sys.executable, "script.py"], cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.splitlines() == ["started", "(150, 2) True False"], done.stderr


def test_show_hands_the_window_a_private_copy_with_the_settings(iris, monkeypatch):
    seen = []

    class Window:
        def __init__(self, command, start_new_session):
            assert command[-2] == HANDED_OVER and not start_new_session
            seen.extend([command[-1], load_project(command[-1])[0]])

        def wait(self):
            return 0

    monkeypatch.setattr(subprocess, "Popen", Window)
    pca_desktop.show(iris, components=3, block=True)
    path, document = seen
    assert (document.table.row_count, document.recipe.components, path.exists()) == (150, 3, False)
