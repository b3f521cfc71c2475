"""Whatever a project holds, it is refused in words or can be analysed, drawn, exported and saved.

For a long run: FUZZ_SEEDS=500 ./run test tests/writing/test_strange_projects.py
"""

import json
import os
from contextlib import suppress
from dataclasses import replace
from random import Random

import numpy as np
import pandas as pd
import pytest

from pca_desktop.batch.results import as_json
from pca_desktop.core.messages import UserError
from pca_desktop.exports import Export, export
from pca_desktop.look import Appearance, AxisLook, GroupLook, Look, MovedLabel, PlotLook
from pca_desktop.model.analysis import analyse
from pca_desktop.model.handover import Composite, Handover
from pca_desktop.model.segments.settings import Segmentation, SegmentIdentity
from pca_desktop.model.transforms import BatchRemoval, Log, MostVariable, SavitzkyGolay, Total
from pca_desktop.project.archive import save_project
from pca_desktop.project.editing import with_edits
from pca_desktop.project.opening import open_document
from pca_desktop.results.figure_spec import PLOTS, FigureSpec
from pca_desktop.table.row_set import RowSet
from pca_desktop.table.shape import FilterRows, NameGroup, RenameColumns, RenameGroups
from pca_desktop.table.shape.sample_sheet import JoinSampleSheet, SheetColumn
from pca_desktop.table.understanding import decisions
from pca_desktop.writing.clipboard import rows_as_text
from tests.model.tables import row_set
from tests.table.cells import AGREEMENT, in_words, items
from tests.table.layouts import COUNT_ROWS, SAMPLES, document_of
from tests.table.test_matrix_input import FORMS
from tests.table.test_spreading import HEADER, LONG
from tests.writing.test_project import full_document, members_of, repack

NUMBERS = (0, 1, 2, -1, 7, 60, 2**31 - 1, 10**30, 0.5, 1e-300, 1e300, -1e300, float("nan"))
TEXTS = ("", "name", "text", "Group", "Sample", "Site", "Q1", "Value", "////", "\ud800", "{x}")
OTHERS = (None, True, False, [], [[]], {})


def turned():
    document = document_of(COUNT_ROWS)
    edits = [
        JoinSampleSheet("Sample", tuple(SAMPLES), (SheetColumn("Batch", tuple("ababab")),), "sheet"),
        NameGroup("Mine", "one", row_set(1, 2)),
        RenameGroups("Group", (("KO", "Knockout"),)),
        RenameColumns((("Mine", "Ours"),)),
    ]
    document, _ = with_edits(document, [*document.table.edits, *edits])
    steps = (Total(1e6), Log(2, 1.0), SavitzkyGolay(5, 2, 0), MostVariable(9), BatchRemoval("Batch", "Group"))
    return replace(document, recipe=replace(document.recipe, transforms=steps))


def survey():
    answers = pd.DataFrame(in_words(items(), AGREEMENT)).assign(
        Group=["a", "b"] * 30, Q7=[1, 2, 3, 4, 99] * 12
    )
    document = document_of([list(answers), *answers.values.tolist()])
    document, _ = with_edits(document, [*document.table.edits, FilterRows("Q1", low=2.0)])
    segments = Segmentation(3, (SegmentIdentity(1, "keen", row_set(0, 1, 2)),))
    recipe = replace(document.recipe, segments=segments, handover=Handover(next(iter(Composite)), "Group"))
    axes = (AxisLook("PC1", "Size", (-3.0, 3.0)),)
    own = PlotLook(Appearance(font_size=9.0), axes, True, (MovedLabel("Q1", 1.0, 2.0),), (30.0, 20.0))
    look = Look(
        colour_by="Group",
        size_by="Q1",
        groups=(("Group", (GroupLook("a", "A", "#112233"),)),),
        biplot=True,
        ellipses=True,
        row_labels=True,
        labelled_rows=row_set(3),
        plots=tuple((name, own) for name in ("projected", "scores-3d")),
    )
    return replace(document, recipe=recipe, look=look)


DOCUMENTS = (
    full_document,
    turned,
    survey,
    lambda: document_of([HEADER, *LONG]),
    lambda: document_of(next(iter(FORMS.values()))),
)


def places_in(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places_in(value[key])


def spoiled(members, chance):
    """With one byte of the cells changed, or one value of the record: mostly for another of its type."""
    members, content = dict(members), json.loads(members["project.json"])
    if chance.random() < 0.1:
        part = bytearray(members[name := chance.choice(list(members)[1:])])
        part[chance.randrange(len(part))] = chance.randrange(256)
        return members | {name: bytes(part)}
    parts = [content, content["recipe"], content["look"], content["table"]["edits"] or content["table"]]
    holder, key = chance.choice(list(places_in(chance.choice(parts))))
    alike = {str: TEXTS, int: NUMBERS, float: NUMBERS, bool: (True, False)}.get(type(holder[key]), ())
    if isinstance(holder[key], list):
        alike = ([], holder[key][1:], holder[key] * 2)
    holder[key] = chance.choice([*alike * 9, *NUMBERS, *TEXTS, *OTHERS])
    return members | {"project.json": json.dumps(content)}


def use(path, chance):
    document, selection = open_document(path)
    assert all(str(part) is not None for each in decisions(document.table) for part in each.phrases)
    assert all(str(note) is not None for note in document.table.origin.notes)
    save_project(document, selection, path)
    analysis = analyse(document.table, document.recipe)
    rows_as_text(analysis, document.table, np.arange(document.table.row_count)).encode()
    figure = FigureSpec(chance.choice(["overview", "projected", chance.choice(PLOTS)]))
    work = Export(document, analysis, selection, figure)
    assert json.loads(as_json(work.results, []))["eigenvalues"][0] > 0
    with suppress(UserError):
        export(work, path.with_suffix(chance.choices([".svg", ".py", ".csv", ".xlsx"], [6, 1, 1, 1])[0]))


@pytest.mark.parametrize("seed", range(int(os.environ.get("FUZZ_SEEDS", len(DOCUMENTS)))))
def test_any_content_is_refused_or_usable(qapp, tmp_path, seed):
    path, chance = tmp_path / "work.pcaproj", Random(seed)
    save_project(DOCUMENTS[seed % len(DOCUMENTS)](), RowSet(), path)
    original = members_of(path)
    use(path, chance)
    for _ in range(20):
        repack(path, spoiled(original, chance))
        with suppress(UserError):
            use(path, chance)
