"""Random edits, undoing, saving and reloading, after each of which every score is on its own row.

For a long run: FUZZ_SEEDS=2000 ./run test tests/table/test_random_edits.py
"""

import os
from contextlib import suppress
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from pca_desktop.core.messages import UserError
from pca_desktop.model.analysis import analyse
from pca_desktop.project import editing
from pca_desktop.project.archive import save_project
from pca_desktop.project.opening import open_document
from pca_desktop.project.reloading import reloaded
from pca_desktop.table.meaning import Scale, ScoreWords
from pca_desktop.table.row_set import RowSet
from pca_desktop.table.shape import FilterRows, NameGroup, RenameColumns, RenameGroups
from pca_desktop.table.shape.sample_sheet import JoinSampleSheet, SheetColumn
from tests.table.layouts import levels_by_column, saved, values_of

FEATURES = ["Lead (mg)", "Zinc (g)", "Salt (%)", "Rain (mm)"]
NAMES = ["one", "two", "site", "Lead (mg)", "组"]


class Job:
    """A user's work on one file, beside a plain record of what each sample holds."""

    def __init__(self, folder, seed):
        self.folder = folder
        self.random = Random(seed)
        self.layout = ("plain", "turned", "long")[seed % 3]
        self.values = {f"Sample {at}": row for at, row in enumerate(levels_by_column(14, 4, seed).tolist())}
        self.sites = {name: self.random.choice(["north", "south", "west"]) for name in self.values}
        self.excluded = set()
        self.document, _ = open_document(self.write())
        self.earlier = []

    def write(self):
        rows = [[name, self.sites[name], *values] for name, values in self.values.items()]
        rows = [["Sample", "Site", *FEATURES], *rows]
        if self.layout == "turned":
            rows = list(zip(*rows, strict=True))
        elif self.layout == "long":
            cells = ([*row[:2], *pair] for row in rows[1:] for pair in zip(FEATURES, row[2:], strict=True))
            rows = [["Sample", "Site", "Parameter", "Value"], *cells]
        else:
            rows.append(["", "", *np.sum(list(self.values.values()), axis=0).round(3).tolist()])
        return saved(self.folder / "table.csv", rows)

    @property
    def names(self):
        return self.document.table.column(self.document.recipe.label).categories.cells().tolist()

    def some_rows(self):
        return np.array([self.random.random() < 0.2 for _ in self.names])

    def edit(self):
        table, choice = self.document.table, self.random.choice
        edits = [
            NameGroup("Mine", choice(NAMES), table.ids_of(self.some_rows())),
            RenameColumns(((choice(list(table.by_name)), choice(NAMES)),)),
            JoinSampleSheet(
                self.document.recipe.label,
                tuple(reversed(self.names)),
                (SheetColumn("Batch", tuple(choice("ab") for _ in self.names)),),
                "sheet",
            ),
        ]
        feature = table.column(choice(self.document.recipe.features))
        edits.append(FilterRows(feature.name, low=float(np.quantile(feature.numbers, 0.1))))
        for name in self.document.recipe.groups:
            levels = table.column(name).categories.levels.tolist() or [""]
            edits.append(FilterRows(name, (choice(levels),), keeps=False))
            edits.append(RenameGroups(name, ((choice(levels), choice(NAMES)),)))
        self.document, _ = editing.with_edit(self.document, choice(edits))

    def score(self):
        """And take it back, as the scored column would be a fifth feature."""
        for name in self.document.recipe.groups[:1]:
            levels = self.document.table.column(name).categories.levels.tolist()
            edit = ScoreWords((Scale.in_order([name], levels),))
            self.document, _ = editing.without_edit(editing.with_edit(self.document, edit)[0], edit)

    def take_back(self):
        own = (edit for edit in self.document.table.edits if not edit.reshapes)
        if edits := [edit for edit in own if edit.tag != "leave-out-rows"]:
            self.document, _ = editing.without_edit(self.document, self.random.choice(edits))

    def exclude(self):
        rows = self.some_rows()
        self.excluded = set(np.array(self.names)[rows].tolist())
        self.document = replace(self.document, recipe=replace(self.document.recipe, excluded=RowSet.of(rows)))

    def undo(self):
        if len(self.earlier) > 1:
            self.document, self.excluded = self.earlier[-2]

    def reopen(self):
        save_project(self.document, RowSet(), self.folder / "work.pcaproj")
        self.document, _ = open_document(self.folder / "work.pcaproj")

    def reload(self):
        """The file is sorted anew, and gains a sample."""
        before = self.own_groups()
        name = f"Sample {len(self.values)}"
        self.values[name] = levels_by_column(1, 4, self.random.randrange(10**6))[0].tolist()
        self.sites[name] = "north"
        self.values = dict(self.random.sample(list(self.values.items()), len(self.values)))
        self.document, changes = reloaded(self.document, self.write())
        self.earlier.clear()
        assert before.items() <= self.own_groups().items()
        assert not [change for change in changes if "gone" in str(change)]

    def own_groups(self):
        column = self.document.table.by_name.get("Mine")
        return dict(zip(self.names, column.categories.cells(), strict=True)) if column else {}

    def check(self):
        table, recipe = self.document.table, self.document.recipe
        values = np.array([self.values[name] for name in self.names])
        np.testing.assert_array_equal(values_of(table, recipe.features).T, values)
        self.excluded = self.excluded.intersection(self.names)
        used = np.array([name not in self.excluded for name in self.names])
        assert recipe.excluded.mask(table.row_count).tolist() == (~used).tolist()
        if used.sum() > 3:
            standard = (values[used] - values[used].mean(axis=0)) / values[used].std(axis=0, ddof=1)
            expected = standard @ np.linalg.svd(standard).Vh[0]
            assert np.abs(analyse(table, recipe).scores()[0, used]) == pytest.approx(np.abs(expected))


@pytest.mark.parametrize("seed", range(int(os.environ.get("FUZZ_SEEDS", 6))))
def test_every_score_stays_on_its_own_row(tmp_path, seed):
    job = Job(tmp_path, seed)
    steps = [*[job.edit] * 4, job.score, job.take_back, job.exclude, job.undo, job.reopen, job.reload]
    for step in job.random.choices(steps, k=25):
        with suppress(UserError):
            step()
        job.check()
        job.earlier.append((job.document, job.excluded))
