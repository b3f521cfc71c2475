"""Groups, segments and scales through pca-batch: JSON, row tables, projects, documents and the script."""

import json
import runpy

import docx
import numpy as np
import pandas as pd
import pytest

from pca_desktop import cli
from pca_desktop.core.assets import RESOURCES
from pca_desktop.model.choices import Missing
from pca_desktop.model.segments import clustering
from pca_desktop.results.groups import tables
from pca_desktop.results.section import Results
from tests.groups.surveys import answers
from tests.model.tables import analysed, assert_close, correlated, table_of, with_group

IRIS = RESOURCES / "samples" / "iris.csv"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C")

    def run(file, options, status=0):
        assert cli.main([str(file), "--json", *options.split()]) == status
        printed = capsys.readouterr()
        return printed.err if status else json.loads(printed.out)

    return run


def test_the_keys_are_null_unless_asked_for(run):
    found = run(IRIS, "")
    assert [found[key] for key in ("comparison", "clusters", "scales")] == [None] * 3


def test_a_project_keeps_the_comparison_and_the_named_segments(run):
    first = run(IRIS, "--compare species --clusters 3 --cluster-name 1=Small --exclude 2 --out a.pcaproj")
    again = run("a.pcaproj", "--out a.csv")
    assert (again["comparison"], again["clusters"]) == (first["comparison"], first["clusters"])
    assert again["comparison"]["p"] == 0.001 and again["clusters"]["names"] == ["Small", "2", "3"]
    rows = pd.read_csv("a.csv")
    assert list(rows.columns[-3:]) == ["Q", "Cluster", "Cluster name"]
    assert rows["Cluster name"][0] == "Small" and np.isnan(rows["Cluster"][1])
    assert run("a.pcaproj", "--clusters none")["clusters"] is None


@pytest.mark.parametrize("most_by_ward", [1000, 10])
def test_the_script_finds_the_same_segments_and_f(run, monkeypatch, most_by_ward):
    monkeypatch.setattr(clustering, "MOST_WARD_ROWS", most_by_ward)
    found = run(
        IRIS, "--compare species --clusters 4 --flip 1 --convention factominer --out a.py --out a.csv"
    )
    script = runpy.run_path("a.py")
    assert script["clusters"].tolist() == pd.read_csv("a.csv")["Cluster"].tolist()
    assert [script[key] for key in ("r2", "f", "p")] == pytest.approx(
        [found["comparison"][key] for key in ("r2", "f", "p")]
    )


def test_the_script_finds_the_same_scales(run):
    frame = pd.DataFrame(answers().T, columns=[f"Q{n}" for n in range(1, 9)], dtype=int)
    frame.assign(w=np.arange(300) % 7 / 4 + 0.5).to_csv("survey.csv", index=False)
    found = run(
        "survey.csv", "--rotate oblimin --components 2 --weight w --name 1=Trust --out a.py --out a.csv"
    )
    script, rows = runpy.run_path("a.py"), pd.read_csv("a.csv")
    assert list(script["alphas"].values()) == pytest.approx([scale["alpha"] for scale in found["scales"]])
    assert_close(script["scale_means"], rows[["PC1 Trust mean", "PC2 mean"]])


def test_the_documents_and_the_figure(run, qapp, tmp_path):
    run(IRIS, "--clusters auto --plot groups --out a.xlsx --out a.docx --out a.svg")
    sheets = pd.read_excel("a.xlsx", None, engine="calamine")
    assert sheets["Segments"]["n"].tolist() == [50, 100]
    assert sheets["Means by group"]["setosa"][0] == pytest.approx(5.006)
    text = " ".join(paragraph.text for paragraph in docx.Document("a.docx").paragraphs)
    assert "The groups of “species” differ" in text and "2 real clusters" in text
    assert (tmp_path / "a.svg").stat().st_size > 10_000


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--compare nothing", "no column named"),
        ("--compare species --exclude 51-150", "fewer than two groups"),
        ("--clusters 1", "cannot be “1”"),
        ("--clusters 2 --cluster-name 3=x", "no segment 3"),
    ],
)
def test_refusals(run, options, words):
    assert words in run(IRIS, options, status=1)


def test_two_lone_rows_are_not_listed_as_a_pair():
    analysis = analysed(with_group(table_of(correlated(0, 8, 3)), "Kind", np.array(list("aaaaaabc"))))
    titles = tables.tests(Results(analysis), "Kind").fields[0].shown()
    assert titles == ["All groups", "a – b", "a – c", "Equal spreads"]


@pytest.mark.parametrize("has_gap", [False, True])
def test_means_that_leave_out_filled_gaps_say_so(has_gap):
    values = correlated(0, 8, 3)
    values[0, 0] = np.nan if has_gap else 1
    analysis = analysed(
        with_group(table_of(values), "Kind", np.array(list("aaaabbbb"))), missing=Missing.MEAN
    )
    assert ("can disagree" in tables.distinctive(Results(analysis), "Kind").note) == has_gap
