import json
import os
import re
import subprocess
import sys
from dataclasses import fields
from pathlib import Path

import numpy as np
import pytest

from pca_desktop import __version__, cli
from pca_desktop.batch.handover_options import NAMES as SECTION_NAMES
from pca_desktop.batch.options import parser
from pca_desktop.core.assets import RESOURCES
from pca_desktop.look import Look
from pca_desktop.model.recipe import MissingCode, Recipe
from pca_desktop.model.transforms import Log
from pca_desktop.project.archive import load_project
from pca_desktop.results.figure_spec import FigureSpec
from pca_desktop.table.table import ImportChoices
from tests.model.tables import assert_close, assert_printed, correlated, reference, row_set
from tests.writing.jobs import csv_rows

IRIS = RESOURCES / "samples" / "iris.csv"
TOWNS = (
    "城市,面积,人口,失业率\n北京,16,22,3.4\n上海,6,25,2.9\n天津,12,14,3.6\n重庆,82,32,3.1\n成都,14,21,3.3\n"
)


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C")
    (tmp_path / "towns.csv").write_text(TOWNS, "utf-8")


@pytest.fixture
def run(capsys):
    def run(file, options="", status=0):
        assert cli.main([str(file), *options.split()]) == status
        printed = capsys.readouterr()
        assert not (printed.out if status else printed.err)
        return printed.err if status else json.loads(printed.out) if "--json" in options else printed.out

    return run


def test_json_agrees_with_r(run):
    got, expected = run(IRIS, "--json"), reference("iris")
    assert (got["features"], got["rows_used"], got["components"]) == (expected["features"], 150, 2)
    for key in ("eigenvalues", "explained_ratio", "t2_limit_95", "q_limit_95"):
        assert_close(got[key], expected["standard"][key])
    for key in ("eigenvectors", "correlations", "contributions"):
        assert_close(got[key], expected["standard"][key][:2])
    assert_printed([got["kmo"], got["bartlett"]["chi2"]], [0.540, 706.959], 3)
    assert got["rotated_loadings"] is None and got["findings"][0]["text"]


def test_what_is_not_defined_is_null(run, tmp_path):
    (tmp_path / "two.csv").write_text("a,b,c\n1.5,7.1,3.2\n2.5,4.3,9.9\n")
    got = run("two.csv", "--json")
    assert [got[key] for key in ("kmo", "bartlett", "t2_limit_95", "q_limit_95")] == [None] * 4
    assert "not defined" in run("two.csv")


def test_summary(run):
    text = run(IRIS, "--exclude 1 --rotate varimax --out scores.csv")
    for phrase in ("149 rows, 4 features", "1 row excluded", "Rotated loadings", "KMO", "Saved scores.csv"):
        assert phrase in text


def test_every_setting_has_an_option():
    targets = {action.dest for action in parser()._actions}
    built_from_several = {"excluded", "transforms", "identities", "segments", "checking", "handover"}
    set_by_kind = {"automatic_count", "automatic_missing"}
    settings = {field.name for record in (Recipe, ImportChoices) for field in fields(record)}
    assert settings - built_from_several - set_by_kind <= targets


def test_the_docs_name_every_option_key_and_section(run):
    docs = Path(__file__).parents[2] / "docs"
    page = (docs / "batch.md").read_text("utf-8")
    options = re.findall(r"^  (?:-h, )?(--[a-z-]+)", parser().format_help(), re.MULTILINE)
    keys = run(IRIS, "--json")
    assert [name for name in (*options, *keys) if not re.search(f"`{name}[ `]", page)] == []
    assert [
        name for name in SECTION_NAMES if f"`{name}`" not in (docs / "exports.md").read_text("utf-8")
    ] == []


def test_options_reach_the_project_and_it_reopens_without_its_source(run, tmp_path):
    options = """--feature 人口 --feature 面积 --feature 失业率 --exclude 1 --exclude-label 天津
        --scale pareto --missing-code 面积=-999 --missing mean --log-only 面积 --variance-target 90%
        --flip 1 --name 1=规模
        --match spss --lower-is-better 失业率 --colour-by 人口 --show biplot --separator , --header-row 1"""
    first = run("towns.csv", f"{options} --json --out work.pcaproj")
    (tmp_path / "towns.csv").unlink()
    assert run("work.pcaproj", "--json") == first
    document, _ = load_project(tmp_path / "work.pcaproj")
    assert document.recipe == Recipe(
        ("人口", "面积", "失业率"),
        label="城市",
        excluded=row_set(0, 2),
        missing_codes=(MissingCode(-999, ("面积",)),),
        missing="mean",
        transforms=(Log(only=("面积",)),),
        scaling="pareto",
        variance_target=0.9,
        identities=document.recipe.identities,
        convention="spss",
        lower_is_better=("失业率",),
    )
    first_component = document.recipe.identities.at(0)
    assert (first_component.name, first_component.flipped) == ("规模", True)
    assert document.look == Look(colour_by="人口", biplot=True)
    assert document.table.origin.asked == ImportChoices(separator=",", header_row=1)
    changed = run("work.pcaproj", "--json --include-all --ignore 人口")
    assert (changed["rows_used"], changed["features"]) == (5, ["面积", "失业率"])


def test_reload_follows_the_excluded_row(run, tmp_path):
    run("towns.csv", "--exclude 2 --out work.pcaproj")
    (tmp_path / "towns.csv").write_text(TOWNS.replace("北京", "西安,10,13,3.8\n北京"), "utf-8")
    assert "1 row is new" in run("work.pcaproj", "--reload --out scores.csv --out work.pcaproj")
    assert [row[0] for row in csv_rows(tmp_path / "scores.csv") if not row[-1]] == ["上海"]
    assert "--reload" in run("work.pcaproj", "--transpose", 1)


def test_new_rows_and_reconstruction(run, tmp_path):
    outputs = "--out old.csv --new-rows-out new.csv --reconstruction-out rebuilt.csv"
    assert "5 of 5 rows" in run("towns.csv", f"--new-rows towns.csv {outputs}")
    old, new, rebuilt = (csv_rows(tmp_path / f"{name}.csv") for name in ("old", "new", "rebuilt"))
    assert_close([row[4] for row in new[1:]], [row[4] for row in old[1:]])
    assert rebuilt[0] == old[0][:4] and rebuilt[1] != old[1][:4]
    assert "sepal_length" in run(IRIS, "--new-rows towns.csv", 1)


def test_figure_options(run, monkeypatch):
    drawn = []
    monkeypatch.setattr(
        "pca_desktop.exports.render_figure", lambda *given: drawn.append(given[2:4]) or b"picture"
    )
    run(IRIS, "--out a.pdf --plot scree --preset single --dpi 600 --title T")
    run(IRIS, "--out a.png --width 90")
    assert drawn == [
        (FigureSpec("scree", 85, 70, 600, "T"), ".pdf"),
        (FigureSpec(width_mm=90, height_mm=70), ".png"),
    ]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--feature 无", "no column named"),
        ("--feature 城市 --feature 面积", "names rows"),
        ("--rank-within 无", "no column named"),
        ("--section pie", "no section"),
        ("--feature 面积", "two features"),
        ("--lower-is-better 无", "no column named"),
        ("--colour-by 无", "no column named"),
        ("--exclude 1-5", "at least two rows"),
        ("--exclude 6", "no row 6"),
        ("--exclude 3-1", "--exclude cannot be"),
        ("--exclude-label 无", "No row is named"),
        ("--components 0", "--components cannot be"),
        ("--variance-target nan", "--variance-target cannot be"),
        ("--scale big", "standard|none|pareto|range"),
        ("--colour", "not understood"),
        ("--width 5", "mm"),
        ("--out scores.txt", "must end in"),
        ("--out towns.csv", "source data"),
        ("--out a.csv --reconstruction-out a.csv", "same name"),
        ("--out a.csv --new-rows-out b.csv", "no new rows"),
        ("--out a.csv --new-rows absent.csv", "no such file"),
    ],
)
def test_a_refusal_is_one_line_and_writes_nothing(run, tmp_path, options, cause):
    refusal = run("towns.csv", options, 1)
    assert cause in refusal and refusal.count("\n") == 1
    assert [path.read_text("utf-8") for path in tmp_path.iterdir()] == [TOWNS]


@pytest.mark.parametrize(("option", "phrase"), [("--help", "--lower-is-better"), ("--version", __version__)])
def test_help_and_version(capsys, option, phrase):
    with pytest.raises(SystemExit, match="0"):
        cli.main([option])
    assert phrase in capsys.readouterr().out


def test_language_is_the_systems_unless_given(monkeypatch):
    monkeypatch.setenv("LC_ALL", "zh_CN.UTF-8")
    assert (cli._language(["a.csv"]), cli._language(["--language", "en"])) == ("zh_CN", "en")


def test_the_process_prints_utf_8_in_any_code_page_and_needs_no_qt():
    code = "import sys, pca_desktop.cli as cli; sys.exit(cli.main() or 'PySide6' in sys.modules)"
    environment = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([sys.executable, "-c", code, "towns.csv"], capture_output=True, env=environment)
    assert done.returncode == 0 and "失业率" in done.stdout.decode()


def test_json_has_every_supplementary_column(run, tmp_path):
    lines = [[f"v{n}" for n in range(40)], *correlated(0, rows=20, features=40).T]
    (tmp_path / "many.csv").write_text("\n".join(",".join(map(str, line)) for line in lines))
    assert len(run("many.csv", "--json --feature v0 --feature v1")["supplementary"]) == 38


def test_another_output_cannot_replace_a_scripts_data(run, tmp_path):
    run("towns.csv", "--out a.py --out a_data.csv")
    assert "a_data_2.csv" in (tmp_path / "a.py").read_text("utf-8")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_printing_to_a_full_disk_is_a_refusal(run, monkeypatch):
    with Path("/dev/full").open("w") as full:
        monkeypatch.setattr(sys, "stdout", full)
        assert "disk is full" in run("towns.csv", status=1)


def test_the_ranking_comes_only_when_asked_for(run, tmp_path):
    assert "Composite" not in run("towns.csv", "--out plain.csv")
    assert csv_rows(tmp_path / "plain.csv")[0][-1] == "Q"
    for options in ("--rank principal", "--rank factor --rotate varimax", "--lower-is-better 失业率"):
        assert "F = " in run("towns.csv", f"{options} --out ranked.csv")
        header, *rows = csv_rows(tmp_path / "ranked.csv")
        assert header[-3:] == ["Q", "F", "Rank"]
        assert [row[-1] for row in sorted(rows, key=lambda row: -float(row[-2]))] == list("12345")


def test_ranks_within_a_column(run, tmp_path):
    run(IRIS, "--rank-within species --out ranked.csv")
    rows = csv_rows(tmp_path / "ranked.csv")[1:]
    assert sorted(row[4] for row in rows if row[-1] == "1") == ["setosa", "versicolor", "virginica"]
    assert max(int(row[-1]) for row in rows) == 50


def test_a_meaningless_ranking_gives_its_reason_and_no_number(run, tmp_path):
    options = "--transform snv --scale none --rank principal"
    got = run(IRIS, f"{options} --json --out ranked.csv")
    assert got["ranking"] is None and "no composite score" in got["notes"][-1]
    assert csv_rows(tmp_path / "ranked.csv")[1][-2:] == ["", ""]
    assert "F = " not in run(IRIS, options)


def test_the_summary_follows_the_sections_that_a_project_saved(run):
    assert "KMO" in run(IRIS) and "PC1 = " not in run(IRIS)
    run(IRIS, "--section equations --no-section adequacy --out work.pcaproj")
    assert "KMO" not in run("work.pcaproj") and "PC1 = 0.521·z(X1)" in run("work.pcaproj")


def test_notes_name_every_column_and_row_left_out(run):
    notes = " ".join(run("towns.csv", "--json --ignore 人口 --exclude 2")["notes"])
    assert "(not ticked): 人口" in notes and "1 row excluded: 上海." in notes


def test_a_matrix_has_no_rows_and_needs_its_sample_size_for_a_test(run, tmp_path):
    (tmp_path / "r.csv").write_text(",a,b,c\na,1,0.6,0.5\nb,0.6,1,0.4\nc,0.5,0.4,1\n")
    got = run("r.csv", "--json --out r.xlsx")
    assert got["kmo"] > 0.5 and got["rows_used"] == 0
    assert [got[key] for key in ("bartlett", "ranking", "t2_limit_95", "q_limit_95")] == [None] * 4
    assert "needs the sample size" in run("r.csv")
    assert run("r.csv", "--json --observations 80")["bartlett"]["df"] == 3
    assert "no rows" in run("r.csv", "--out scores.csv", 1)


def test_the_summary_of_a_large_table_asks_only_for_the_kept_components(run, tmp_path):
    values = correlated(0, rows=520, features=510, factors=3).T
    np.savetxt(
        tmp_path / "large.csv", values, "%.4f", ",", header=",".join(f"x{n}" for n in range(510)), comments=""
    )
    text = " ".join(run("large.csv", "--components 3 --section outliers").split())
    assert "The first 3 of 510" in text and text.count("--json") == 2
