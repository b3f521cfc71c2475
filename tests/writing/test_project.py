import json
import random
import zipfile
from dataclasses import fields, replace
from pathlib import Path

import numpy as np
import pytest

from pca_desktop.core.messages import Message, UserError
from pca_desktop.document import Document
from pca_desktop.look import Look
from pca_desktop.model.analysis import analyse
from pca_desktop.model.choices import Convention, CountRule, Missing, Rotation, Scaling
from pca_desktop.model.recipe import AutomaticCount, AutomaticMissing, MissingCode, Recipe, RowSet
from pca_desktop.model.transforms import Log, MostVariable
from pca_desktop.project import archive as project
from pca_desktop.project.archive import load_project, save_project
from pca_desktop.project.migration import VERSION
from pca_desktop.project.opening import open_document
from pca_desktop.table.kind import Kind
from pca_desktop.table.table import ImportChoices, Origin
from tests.model.tables import assert_printed, by_position, correlated, row_set, table_of
from tests.writing.jobs import AWKWARD_NAMES, awkward_table

VERSION_1 = Path(__file__).parent / "projects" / "version-1.pcaproj"
SELECTION = row_set(0, 19)


def full_document():
    """Every setting away from its default."""
    notes = (Message("{n:d} {all}", n=np.int64(3), all=("a", [1.5, Message("in {x}", x=None)])),)
    choices = ImportChoices("表", "gbk", "\t", ",", 0, 21, True)
    origin = Origin(
        "数据.csv", Path("gone\udcff/数据.csv").absolute(), ImportChoices(sheet="表"), choices, notes
    )
    recipe = Recipe(
        features=AWKWARD_NAMES[:5],
        excluded=row_set(2, 17),
        missing_codes=(MissingCode(99.0, ("Q",)),),
        missing=Missing.MEDIAN,
        automatic_missing=AutomaticMissing(0.3, Missing.HALF_MINIMUM, 0.2, False, None),
        fill_components=3,
        transforms=(Log(2, 1.0, AWKWARD_NAMES[:1]), MostVariable(4)),
        weight="Q",
        scaling=Scaling.PARETO,
        components=3,
        variance_target=0.9,
        automatic_count=AutomaticCount(CountRule.PARALLEL, 0.99),
        rotation=Rotation.PROMAX,
        convention=Convention.SPSS,
        identities=by_position({0, 2}, {1: "大小"}).tied_to(AWKWARD_NAMES[:3], np.eye(3)),
        kind=Kind.SPECTRA,
        groups=AWKWARD_NAMES[5:6],
        label="name",
        lower_is_better=AWKWARD_NAMES[1:2],
    )
    switches = {field.name: not field.default for field in fields(Look) if field.type is bool}
    look = Look(colour_by="name", x_feature="Q", x_component=2, **switches)
    return Document(replace(awkward_table(), origin=origin), recipe, look, table_of(correlated(3, rows=4)))


def assert_same_table(one, other):
    assert one.origin == other.origin
    assert one.numbers.tobytes() == other.numbers.tobytes()
    for ours, theirs in zip(one.columns, other.columns, strict=True):
        for name in {field.name for field in fields(ours)} - {"numbers", "texts"}:
            assert getattr(ours, name) == getattr(theirs, name)
        assert list(map(ours.text, range(one.row_count))) == list(map(theirs.text, range(one.row_count)))
        assert ours.numbers is None or np.shares_memory(ours.numbers, one.numbers)


@pytest.fixture
def saved(tmp_path):
    save_project(full_document(), SELECTION, tmp_path / "work.pcaproj")
    return tmp_path / "work.pcaproj"


def members_of(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def repack(path, members):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)


def edit(path, change):
    members = members_of(path)
    change(content := json.loads(members["project.json"]))
    repack(path, members | {"project.json": json.dumps(content)})


@pytest.mark.parametrize("part_length", [7, 1000])
def test_round_trip_is_exact(tmp_path, monkeypatch, part_length):
    monkeypatch.setattr(project, "PART_LENGTHS", dict.fromkeys(project.PART_LENGTHS, part_length))
    document = full_document()
    save_project(document, SELECTION, tmp_path / "work.pcaproj")
    loaded, selection = load_project(tmp_path / "work.pcaproj")
    assert (loaded.recipe, loaded.look, selection) == (document.recipe, document.look, SELECTION)
    assert_same_table(loaded.table, document.table)
    assert_same_table(loaded.new_rows, document.new_rows)


def test_work_that_cannot_be_analysed_still_saves(tmp_path):
    document = Document(awkward_table(), Recipe(("name",), excluded=row_set(*range(20))))
    save_project(document, RowSet(), tmp_path / "work.pcaproj")
    assert load_project(tmp_path / "work.pcaproj")[0].recipe == document.recipe


def test_version_1_opens_for_ever():
    document, selection = load_project(VERSION_1)
    analysis = analyse(document.table, document.recipe)
    assert analysis.components.names == ("PC1 Size", "PC2")
    assert_printed(analysis.scores()[:, 0], [-2.684126, -0.319397])
    assert (document.look.colour_by, document.look.ellipses, selection) == ("species", True, row_set(0, 149))
    assert document.table.by_name["species"].text(149) == "virginica"
    assert document.new_rows.row_count == 3


def test_a_project_is_known_by_its_content_and_finds_a_source_that_moved_with_it(saved):
    (source := saved.with_name("数据.csv")).touch()
    edit(saved, lambda content: content["table"]["origin"].update(name=source.name))
    document, selection = open_document(saved.rename(saved.with_name("renamed.xlsx")))
    assert (document.table.origin.path, selection) == (source, SELECTION)


def test_only_a_packed_member_has_a_size_limit(saved, monkeypatch):
    monkeypatch.setattr(project, "MOST_UNPACKED_BYTES", 100)
    with pytest.raises(UserError, match="damaged"):
        load_project(saved)
    repack(saved, members_of(saved))  # stored, as the cells always are
    assert load_project(saved)[1] == SELECTION


def test_messages_that_would_grow_without_end_are_refused(saved):
    note = ""
    for _ in range(30):
        note = {"template": "{a}" * 1000, "arguments": {"a": note}}
    edit(saved, lambda content: content["table"]["origin"].update(notes=[note]))
    with pytest.raises(UserError, match="damaged"):
        load_project(saved)


def test_an_absent_setting_takes_its_default(saved):
    edit(saved, lambda content: content["recipe"].pop("scaling"))
    assert load_project(saved)[0].recipe.scaling is Scaling.STANDARD


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda content: content.update(version=VERSION + 1, table=None), "newer version"),
        (lambda content: content["recipe"].update(weights="w"), "newer version"),
        (lambda content: content["recipe"].update(label="absent"), "damaged"),
        (lambda content: content["recipe"].update(excluded={"bits": "////////"}), "damaged"),
        (lambda content: content["table"].update(row_count=2**31 - 1), "damaged"),
        (lambda content: content["table"]["columns"][1].update(missing_count=0), "damaged"),
        (lambda content: content["table"]["origin"]["notes"][0]["arguments"].update(n="x"), "damaged"),
    ],
)
def test_refusals_name_the_cause(saved, change, cause):
    edit(saved, change)
    with pytest.raises(UserError, match=cause):
        load_project(saved)


def test_damaged_bytes_are_refused_or_harmless(saved):
    whole, chance, refused = saved.read_bytes(), random.Random(1), 0
    for _ in range(200):
        at = chance.randrange(len(whole))
        saved.write_bytes(whole[:at] + chance.choice([b"", chance.randbytes(1) + whole[at + 1 :]]))
        try:
            assert_same_table(load_project(saved)[0].table, full_document().table)
        except UserError:
            refused += 1
    assert refused > 150
