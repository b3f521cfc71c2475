from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from pca_desktop.core.messages import UserError
from pca_desktop.project import editing
from pca_desktop.project.archive import load_project, save_project
from pca_desktop.project.editing import answered, with_edit, with_layout, with_sample_sheet, without_edit
from pca_desktop.project.new_rows import read_new_rows
from pca_desktop.project.opening import open_document
from pca_desktop.project.reloading import reloaded
from pca_desktop.project.sample_sheets import sample_sheet_join
from pca_desktop.reading import Pasted
from pca_desktop.table.editing import put_columns
from pca_desktop.table.row_set import RowSet
from pca_desktop.table.shape.groups import NameGroup, RenameGroups
from pca_desktop.table.shape.rename import RenameColumns
from pca_desktop.table.shape.row_filter import FilterRows
from pca_desktop.table.shape.sample_columns import turn_for
from pca_desktop.table.shape.sample_sheet import match_names
from pca_desktop.table.table import ImportChoices
from tests.model.tables import row_set
from tests.reading.samples import HEADER, NAMES, ROWS, VALUES, as_text, features, notes, save_workbook, texts
from tests.table.layouts import COUNT_ROWS, COUNTS, GENES, SAMPLES, document_of, grid, saved, tags, values_of

SITES = [[*HEADER, "Site"], *([*row, "ABC"[at % 3]] for at, row in enumerate(ROWS))]


def marked(table, *labels):
    return np.isin(texts(table, "Sample"), labels)


def excluding(document, *labels):
    return replace(
        document, recipe=replace(document.recipe, excluded=RowSet.of(marked(document.table, *labels)))
    )


def excluded(document):
    table = document.table
    return np.array(texts(table, "Sample"))[document.recipe.excluded.mask(table.row_count)].tolist()


def naming(document, group, *labels):
    table = document.table
    return with_edit(document, NameGroup("Mine", group, table.ids_of(marked(table, *labels))))[0]


def members(document, group):
    pairs = zip(texts(document.table, "Sample"), texts(document.table, "Mine"), strict=True)
    return sorted(label for label, its in pairs if its == group)


def test_adding_a_column_copies_no_numbers():
    source = document_of(SITES).table
    table = put_columns(
        source, [replace(source.column("pH"), name="Twice").with_numbers(VALUES[:, 0] * 2)], at=0
    )
    assert table.lines(NAMES)[0] is source.numbers
    assert_array_equal(values_of(table, ["Nitrate", "Twice"]), [VALUES[:, 1], VALUES[:, 0] * 2])


def test_exclusions_and_named_groups_keep_their_rows_as_a_filter_comes_and_goes():
    only = FilterRows("Site", ("B", "C"))
    filtered, _ = with_edit(excluding(document_of(SITES), "S05"), only)
    assert (filtered.table.row_count, excluded(filtered)) == (8, ["S05"])
    named = naming(filtered, "odd", "S03", "S08")
    assert named.table.has_rows_of(filtered.table)
    assert named.look.colour_by == "Mine"
    whole, _ = without_edit(named, only)
    assert (whole.table.row_count, excluded(whole), members(whole, "odd")) == (12, ["S05"], ["S03", "S08"])


def test_filtering_by_a_range():
    table = with_edit(document_of(SITES), FilterRows("pH", low=7, keeps=False))[0].table
    assert_array_equal(table.column("pH").numbers, VALUES[VALUES[:, 0] < 7, 0])


def test_settings_follow_a_rename_and_its_removal():
    document = document_of(SITES)
    document = replace(document, recipe=replace(document.recipe, features=("pH", "Nitrate")))
    rename = RenameColumns((("pH", "Acidity"), ("Site", "Place")))
    renamed, _ = with_edit(document, rename)
    assert (renamed.recipe.features, renamed.look.colour_by) == (("Acidity", "Nitrate"), "Place")
    merged, _ = with_edit(renamed, RenameGroups("Place", (("A", "AB"), ("B", "AB"))))
    assert texts(merged.table, "Place")[:3] == ["AB", "AB", "C"]
    back, changes = without_edit(merged, rename)
    assert (back.recipe, back.look) == (document.recipe, document.look)
    assert "groups of Place merged" in str(changes[0])


@pytest.mark.parametrize(
    "edit",
    [
        RenameColumns((("pH", "Site"),)),
        RenameColumns((("pH", " "),)),
        FilterRows("Site", ("Z",)),
        FilterRows("Site", low=1),
    ],
)
def test_an_edit_that_does_not_fit_is_refused(edit):
    with pytest.raises(UserError):
        with_edit(document_of(SITES), edit)


def test_turning_back_and_again_decides_what_follows():
    document = document_of(COUNT_ROWS)
    upright, _ = with_layout(document, None)
    assert (upright.recipe.features, tags(upright.table)) == (tuple(SAMPLES), [])
    again, _ = with_layout(upright, turn_for(upright.table.source))
    assert (again.table.edits, again.recipe) == (document.table.edits, document.recipe)


@pytest.mark.parametrize("is_yes", [True, False])
def test_a_question_goes_once_answered(is_yes):
    document = document_of(grid(["", *(f"W{at}" for at in range(6))], [f"m{at}" for at in range(40)], COUNTS))
    assert tags(answered(document, document.table.edits[0], is_yes)[0].table) == ["turn"] * is_yes


@pytest.mark.parametrize(
    ("names", "listed", "places"),
    [
        (["KO_1", "wt-2", "X3a"], ["3A", "WT.2", "data/ko1.fastq.gz"], [2, 1, 0]),
        (["KO_1_S7", "KO_10_S8"], ["KO_10", "KO_1"], [1, 0]),
        (["S1_1", "S11"], ["S11", "S2"], [-1, 0]),
        (["aa", "AA"], ["AA", "aa"], [1, 0]),
        (["KO_1"], ["KO_1", "KO_1"], [-1]),
        (["KO_1_a", "KO_1_b"], ["KO_1"], [-1, -1]),
        (["CD4+", "CD4-"], ["cd4-", "cd4+"], [1, 0]),
    ],
)
def test_names_match_only_beyond_doubt(names, listed, places):
    assert match_names(names, listed) == places


@pytest.mark.parametrize("header", [[["sample", "diet"]], [["", "diet"]], []])
def test_a_sample_sheet_joins_by_name(header):
    document = document_of(COUNT_ROWS)
    rows = [[name.lower(), "rich" if name.endswith("1") else "lean"] for name in SAMPLES[::-1]]
    joined, _ = with_edit(document, sample_sheet_join(document.table, Pasted(as_text(header + rows))))
    assert texts(joined.table, joined.look.colour_by) == ["rich", "lean", "lean"] * 2


def test_a_sample_sheet_names_the_unmatched_and_adds_no_features():
    document = document_of(COUNT_ROWS)
    rows = [["name", "age"], *([name, 30.5 + at] for at, name in enumerate([*SAMPLES[1:], "spare"]))]
    joined, _ = with_edit(document, sample_sheet_join(document.table, Pasted(as_text(rows))))
    assert joined.recipe.features == document.recipe.features
    assert texts(joined.table, "age")[:2] == ["", "30.5"]
    assert [note.rpartition(": ")[2] for note in notes(joined.table)[-2:]] == ["Ctrl_1", "spare"]
    with pytest.raises(UserError, match="No name"):
        sample_sheet_join(document.table, Pasted("name,diet\nu,a\nv,b"))


def test_a_newer_sample_sheet_replaces_the_older(tmp_path):
    document = document_of(COUNT_ROWS)
    for diets in ("aabbab", "abbbaa"):
        path = saved(tmp_path / "about.csv", [["id", "diet"], *zip(SAMPLES, diets, strict=True)])
        document, _ = with_sample_sheet(document, sample_sheet_join(document.table, path))
    assert texts(document.table, "diet") == list("abbbaa")
    assert tags(document.table).count("join-sample-sheet") == 1


def test_another_sheet_is_joined_and_reloaded(tmp_path):
    def save(diets):
        return save_workbook(
            tmp_path / "book.xlsx",
            counts=COUNT_ROWS,
            about=[["id", "diet"], *zip(SAMPLES, diets, strict=True)],
        )

    document, _ = open_document(save("aabbab"))
    assert texts(document.table, "diet") == list("aabbab")
    assert texts(reloaded(document, save("abbbaa"))[0].table, "diet") == list("abbbaa")


def test_a_second_table_of_measurements_is_not_joined(tmp_path):
    path = save_workbook(
        tmp_path / "book.xlsx", first=[HEADER, *ROWS], second=[[f"{n}2" for n in SITES[0]], *SITES[1:]]
    )
    assert not open_document(path)[0].table.edits


def test_edits_are_saved_and_follow_their_rows_on_reload(tmp_path):
    path = saved(tmp_path / "counts.csv", COUNT_ROWS)
    document = excluding(naming(open_document(path)[0], "odd", "Ctrl_2", "KO_3"), "KO_1")
    document, _ = with_edit(document, RenameColumns(((GENES[0], "first"),)))
    save_project(document, RowSet(), tmp_path / "work.pcaproj")
    loaded, _ = load_project(tmp_path / "work.pcaproj")
    assert (loaded.table.edits, loaded.recipe) == (document.table.edits, document.recipe)

    saved(
        path,
        grid(["gene", "KO_4", *SAMPLES[::-1]], GENES, np.column_stack([COUNTS[:, 0] + 9, COUNTS[:, ::-1]])),
    )
    now, _ = reloaded(loaded, path)
    assert (members(now, "odd"), excluded(now), now.recipe.features[0]) == (
        ["Ctrl_2", "KO_3"],
        ["KO_1"],
        "first",
    )
    assert texts(now.table, "Group")[0] == "KO"


def test_reloading_decides_nothing_again_unless_asked(tmp_path):
    path = saved(tmp_path / "counts.csv", COUNT_ROWS)
    upright, _ = with_layout(open_document(path, ImportChoices(transpose=True))[0], None)
    assert features(reloaded(upright, path)[0].table) == SAMPLES
    assert features(reloaded(upright, path, ImportChoices(transpose=True))[0].table) == GENES


def test_a_table_that_was_saved_already_turned_reloads_turned(tmp_path):
    path = saved(tmp_path / "counts.csv", COUNT_ROWS)
    document = excluding(document_of(grid(["Sample", *GENES], SAMPLES, COUNTS.T), transpose=False), "KO_1")
    origin = replace(document.table.origin, decided=ImportChoices(transpose=True))
    document = replace(document, table=replace(document.table.source, origin=origin))
    now, _ = reloaded(document, path)
    assert (now.recipe.features, excluded(now)) == (document.recipe.features, ["KO_1"])


NEW_COUNTS = {
    "in columns": grid(["gene", "a", "b"], GENES[::-1], COUNTS[::-1, :2]),
    "one column": grid(["gene", "a"], GENES, COUNTS[:, :1]),
    "one column and no header": grid([], GENES, COUNTS[:, :1])[1:],
    "one column beside a length": grid(["id", "Length", "a"], GENES, COUNTS[:, 1::-1]),
    "one row": grid(["Sample", *GENES], ["a"], COUNTS[:, :1].T),
}


@pytest.mark.parametrize("case", NEW_COUNTS)
def test_new_rows_are_read_like_the_model(case, tmp_path):
    model = with_edit(document_of(COUNT_ROWS), RenameColumns(((GENES[0], "first"),)))[0].table
    new = read_new_rows(saved(tmp_path / "new.csv", NEW_COUNTS[case]), model)
    assert_array_equal(values_of(new, ["first", *GENES[1:]]), COUNTS[:, : 2 if case == "in columns" else 1])


@pytest.mark.parametrize("is_turned", [True, False])
def test_new_wavelengths_may_be_written_with_decimals(is_turned, tmp_path):
    wavelengths = list(range(1100, 1140))
    model = document_of(grid(["Sample", *wavelengths], SAMPLES, COUNTS.T / 7)).table
    rows = [[f"{wavelength}.0" for wavelength in wavelengths], list(COUNTS[:, 0] / 7)]
    new = read_new_rows(
        saved(tmp_path / "new.csv", list(zip(*rows, strict=True)) if is_turned else rows), model
    )
    assert_array_equal(values_of(new, list(map(str, wavelengths))), COUNTS[:, :1] / 7)


def test_an_exclusion_that_a_filter_takes_away_is_reported():
    document = document_of(COUNT_ROWS)
    document = replace(document, recipe=replace(document.recipe, excluded=row_set(0, 5)))
    _, (report,) = editing.with_edit(document, FilterRows("Group", ("Ctrl",)))
    assert str(report).startswith("1 exclusion was dropped") and "KO_3" in str(report)


def test_a_changed_total_with_no_label_is_left_out_again_without_a_word():
    def with_total(values):
        return [
            HEADER,
            *([f"S{at}", *row] for at, row in enumerate(values.tolist())),
            ["", *values.sum(axis=0)],
        ]

    document, changes = reloaded(document_of(with_total(VALUES[:-1])), Pasted(as_text(with_total(VALUES))))
    assert (document.table.row_count, list(map(str, changes))) == (len(VALUES), ["1 row is new or changed."])
