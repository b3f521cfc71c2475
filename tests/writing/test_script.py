import itertools
import runpy

import numpy as np
import pytest

from pca_desktop.core.messages import UserError
from pca_desktop.exports import export
from pca_desktop.model.choices import Convention, Missing, Rotation, Scaling
from pca_desktop.model.recipe import MissingCode
from pca_desktop.model.transforms import Log, transform_from
from pca_desktop.table.table import Table
from pca_desktop.writing import script
from tests.model.tables import CHAINS, assert_close, by_position, correlated, row_set, table_of
from tests.writing.jobs import AWKWARD_NAMES, awkward_table, job_for


def assert_reproduces(job, folder):
    path, _ = export(job, folder / "my 'script'.py")
    scores, analysis = runpy.run_path(str(path))["scores"], job.analysis
    assert list(scores.columns) == list(analysis.components.names)
    assert list(scores.index) == list(np.flatnonzero(analysis.used) + 1)
    assert_close(scores.to_numpy().T, analysis.scores()[:, analysis.used], 1e-7)


@pytest.mark.parametrize(("scaling", "rotation"), list(itertools.product(Scaling, Rotation)))
def test_every_presentation(tmp_path, scaling, rotation):
    for flip, convention in enumerate(Convention):
        settings = {"scaling": scaling, "rotation": rotation, "convention": convention}
        assert_reproduces(job_for("wine", components=3, identities=by_position({flip}), **settings), tmp_path)


@pytest.mark.parametrize(("missing", "transform"), list(itertools.product(Missing, CHAINS)))
def test_every_preparation(tmp_path, missing, transform):
    values = np.vstack([correlated(2, rows=30), np.full(30, 7.0), np.full(30, np.nan)])
    values[0, 3], values[2, 5], values[:, 9], values[1, 11] = np.nan, 99, np.nan, np.nan
    settings = {"missing_codes": (MissingCode(99),), "excluded": row_set(0, 11)}
    assert_reproduces(job_for(table_of(values), missing=missing, transforms=transform, **settings), tmp_path)


def test_a_row_that_msc_cannot_scale_is_dropped_there_too(tmp_path):
    values = correlated(0, rows=20, features=6) + 50 * np.arange(6)[:, None]
    values[:, 4] = values[::-1, 4]
    job = job_for(table_of(values), transforms=(transform_from("msc"),))
    assert not job.analysis.used[4]
    assert_reproduces(job, tmp_path)


def test_names_never_become_code(tmp_path):
    settings = {"transforms": (Log(only=AWKWARD_NAMES[:-1]),), "missing": Missing.MEAN}
    assert_reproduces(
        job_for(awkward_table(), identities=by_position(names={0: "a'\"\nraise SystemExit"}), **settings),
        tmp_path,
    )
    table = Table.of_numbers(["a", "b", "c\rraise SystemExit\n1/0"], [[1, 2, 4], [3, 1, 1], [0, 0, 0]])
    assert_reproduces(job_for(table), tmp_path)


@pytest.mark.parametrize("scaling", [Scaling.NONE, Scaling.STANDARD])
@pytest.mark.parametrize(
    "values",
    [
        [[1, 2], [5, 3]],
        list(zip(*itertools.product([-1, 1], repeat=3), strict=True)),  # equal eigenvalues
        correlated(0, rows=6, features=40),
        correlated(0) + 1e7,
        correlated(0) * 1e-150,
        correlated(0) * 1e150,
    ],
)
def test_degenerate_data(tmp_path, values, scaling):
    assert_reproduces(job_for(table_of(values), scaling=scaling, components=2), tmp_path)


def test_the_data_file_replaces_nothing(tmp_path):
    (mine := tmp_path / "out_data.csv").write_text("mine")
    names = [export(job_for(name), tmp_path / "out.py")[1].name for name in ("iris", "iris", "wine")]
    assert names == ["out_data_2.csv", "out_data_2.csv", "out_data_3.csv"]
    assert mine.read_text() == "mine"
    assert len(list(tmp_path.iterdir())) == 4


def test_a_failed_script_leaves_no_data_file(tmp_path, monkeypatch):
    def fail(*arguments):
        raise PermissionError

    monkeypatch.setattr(script, "_script", fail)
    with pytest.raises(UserError):
        export(job_for("iris"), tmp_path / "out.py")
    assert not list(tmp_path.iterdir())
