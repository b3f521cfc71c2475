"""Random layouts, edits and settings: the project, the workbook, the CSV and the script must all agree.

For a long run: AGREEMENT_CASES=3000 ./run test tests/writing/test_agreement.py
"""

import json
import os
import random
import re
import runpy
from contextlib import suppress
from dataclasses import replace
from zipfile import ZipFile

import numpy as np
import openpyxl
import pandas as pd
import pytest

from pca_desktop.batch import settings
from pca_desktop.batch.run import run
from pca_desktop.core.messages import UserError
from pca_desktop.exports import export
from pca_desktop.model.choices import Convention, Missing, Rotation, Scaling
from pca_desktop.project.archive import save_project
from pca_desktop.project.editing import with_edit
from pca_desktop.python.keywords import options_for
from pca_desktop.results.registry import SECTIONS
from pca_desktop.table.shape.groups import NameGroup, RenameGroups
from pca_desktop.table.shape.rename import RenameColumns
from pca_desktop.table.shape.row_filter import FilterRows
from pca_desktop.writing.delimited import defused
from tests.model.tables import assert_close
from tests.writing.jobs import csv_rows, one_pixel

CASES = int(os.environ.get("AGREEMENT_CASES", "40"))
NAMES = ("=1+2", "@SUM(A1)", 'say "x"', "长度, 厘米", "a'''\\", "row", "PC1", "Q", "F", "{x}", "<b>", "NA")
WORDS = np.array(["Strongly disagree", "Disagree", "Neutral", "Agree", "Strongly agree"])
STEPS = (
    *("log", "log2:1", "total", "median-ratio", "pqn", "clr:1", "snv", "msc"),
    *("savgol:3,1,0", "savgol:5,2,1", "top:4", "remove-batch:Batch", "remove-batch:Batch,Site"),
)


def random_file(pick, path):
    """Returns the names of its features."""
    rng = np.random.default_rng(pick.getrandbits(32))
    rows, count = pick.choice([9, 25, 60]), pick.choice([3, 6, 12])
    signal = rng.normal(size=(rows, 3)) @ rng.normal(size=(3, count)) + rng.normal(size=(rows, count))
    layout = pick.choice(["plain", "plain", "words", "turned", "long", "total"])
    values = WORDS[(signal / 2 + 2.5).clip(0, 4).astype(int)] if layout == "words" else np.exp(signal / 4 + 3)
    names = (
        pick.sample(NAMES, count) if pick.random() < 0.5 else [f"item {chr(97 + n)}" for n in range(count)]
    )
    frame = pd.DataFrame(values.astype(object), [f"S{row}" for row in range(rows)], names)
    frame = frame.rename_axis("Sample").mask(rng.random(frame.shape) < pick.choice([0, 0, 0.01, 0.1]))
    if layout == "total":
        frame.loc["Total"] = frame.sum()
    elif layout != "words" and pick.random() < 0.3:
        frame.iloc[pick.randrange(rows), pick.randrange(count)] = pick.choice(["<0.5", 0])
    elif pick.random() < 0.2:
        frame.iloc[pick.randrange(rows)] = frame.iloc[0, 0]
    if pick.random() < 0.1:
        frame[names[-1]] = frame.iloc[0, 0]
    sheet = {
        "Site": rng.choice(["north", "=south", "东, 西"], rows),
        "Batch": rng.choice(["a", "b"], rows),
        "Colour": rng.choice(["red", "None", "-blue", ""], rows, p=[0.4, 0.3, 0.25, 0.05]),
        "Weight": rng.uniform(0.5, 2.5, rows) * (rng.random(rows) > 0.04),
    }
    pd.DataFrame(sheet, frame.index[:rows]).to_csv(path.with_name("about.csv"))
    if layout == "long":
        frame = frame.melt(var_name="Analyte", value_name="Value", ignore_index=False)
    (frame.T if layout == "turned" else frame).to_csv(path)
    return names, {"transpose": True} if layout == "turned" else {}


def random_settings(pick, features):
    def sometimes(share, values):
        return pick.choice(list(values)) if pick.random() < share else None

    categories = sometimes(0.2, [["Colour"], ["Site", "Colour"]])
    return {
        "feature": categories and [*features[: pick.choice([0, 2, 12])], *categories],
        "transform": sometimes(0.5, [pick.sample(STEPS, 1), pick.sample(STEPS, 2)]),
        "scale": None if categories else sometimes(0.5, Scaling),
        "weight": sometimes(0.3, ["Weight"]),
        "missing": sometimes(0.5, Missing),
        "convention": sometimes(0.5, Convention),
        "rotate": sometimes(0.5, Rotation),
        "components": sometimes(0.5, range(1, 5)),
        "exclude": sometimes(0.3, ["2", "1,4-5"]),
        "compare": sometimes(0.2, ["Site", "Batch"]),
        "clusters": sometimes(0.2, [2, 3, "auto"]),
        "rank": sometimes(0.3, ["principal", "factor"]),
        "rank_within": sometimes(0.1, ["Site"]),
        "lower_is_better": sometimes(0.1, features),
        "section": [section.name for section in SECTIONS],
    }


def with_random_edits(pick, document):
    table = document.table
    some_rows = np.array([pick.random() < 0.4 for _ in range(table.row_count)])
    edits = [
        NameGroup("Picked", "=picked", table.ids_of(some_rows)),
        RenameGroups("Site", (("north", "=south"),)),
        RenameColumns(((pick.choice(document.recipe.features or ("Site",)), "+renamed\n'"),)),
        FilterRows("Site", ("=south",), keeps=False),
    ]
    for edit in pick.sample(edits, pick.choice([0, 0, 1, 2])):
        with suppress(UserError):
            document, _ = with_edit(document, edit)
    return document


def random_outcome(pick, folder):
    features, layout = random_file(pick, folder / "table.csv")
    keywords = {"sample_sheet": folder / "about.csv", **layout, **random_settings(pick, features)}
    document, selection, _ = settings.opened(options_for(folder / "table.csv", keywords))
    save_project(with_random_edits(pick, document), selection, folder / "start.pcaproj")
    later = {name: keywords[name] for name in ("rank", "rank_within", "section")}
    naming = {"flip": pick.choice([None, 1]), "name": pick.choice([None, {1: "=Size'"}])}
    return run(options_for(folder / "start.pcaproj", later | naming))


def numbers_under(heading, rows):
    column = rows[0].index(heading)
    return np.array([row[column] if row[column] not in ("", None) else np.nan for row in rows[1:]], float)


@pytest.mark.parametrize("seed", range(CASES))
def test_every_export_agrees_with_the_analysis(seed, tmp_path):
    try:
        outcome = random_outcome(random.Random(seed), tmp_path)
    except UserError as refusal:
        assert re.fullmatch(r"[^\n]{20,400}\.", str(refusal).replace("+renamed\n", ""))
        return
    job = replace(outcome.job, draw=one_pixel)
    analysis = job.analysis
    scores, names = analysis.scores(), analysis.components.names
    for suffix in (".pcaproj", ".csv", ".xlsx", ".py", *[".docx"] * (seed % 5 == 0)):
        export(job, tmp_path / f"out{suffix}")

    reopened = run(options_for(tmp_path / "out.pcaproj", {}))
    assert_close(reopened.job.analysis.scores(), scores)
    assert json.loads(reopened.as_json())["names"] == list(names)
    assert reopened.as_summary() == outcome.as_summary()

    text = csv_rows(tmp_path / "out.csv")
    book = list(openpyxl.load_workbook(tmp_path / "out.xlsx")["Scores"].values)
    assert_close([numbers_under(defused(name), text) for name in names], scores)
    assert_close([numbers_under(name, book) for name in names], scores)
    assert not any(cell.startswith(("=", "@", "+")) for row in text for cell in row)
    with ZipFile(tmp_path / "out.xlsx") as parts:
        assert not any(b"<f>" in parts.read(name) for name in parts.namelist())

    script = runpy.run_path(str(tmp_path / "out.py"))
    assert list(script["scores"].index) == list(np.flatnonzero(analysis.used) + 1)
    assert_close(script["scores"].to_numpy().T, scores[:, analysis.used], 1e-6)
