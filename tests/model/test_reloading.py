from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from pca_desktop.document import Document
from pca_desktop.look import GroupLook, Look
from pca_desktop.model.choices import Scaling
from pca_desktop.model.recipe import Recipe
from pca_desktop.project.reloading import carry_over
from pca_desktop.table.row_set import RowSet
from pca_desktop.table.table import Role, Table
from tests.model.tables import by_position, correlated, row_set, table_of, with_group
from tests.table.layouts import document_of
from tests.writing.jobs import with_labels

VALUES = correlated(0, rows=10, features=4)
NAMES = list("abcdefghij")


def reloaded(old, new, *excluded, **settings):
    """The rows now excluded, the report, and the new document."""
    recipe = replace(
        Recipe.default_for(old), excluded=row_set(*excluded) if excluded else RowSet(), **settings
    )
    document, changes = carry_over(Document(old, recipe, Look(colour_by=old.columns[-1].name)), new)
    rows = np.flatnonzero(document.recipe.excluded.mask(new.row_count)).tolist()
    return rows, " ".join(map(str, changes)), document


def numbered(values, numbers=None):
    numbers = np.arange(values.shape[1]) + 1 if numbers is None else numbers
    table = Table.of_numbers(["id", *(f"x{i}" for i in range(len(values)))], [numbers, *values])
    return replace(table, columns=(replace(table.columns[0], default_role=Role.LABEL), *table.columns[1:]))


DRESSINGS = {
    "bare": lambda values, rows: table_of(values),
    "named": lambda values, rows: with_labels(table_of(values), "name", [f"n{row}" for row in rows]),
    "with ids": lambda values, rows: numbered(values, rows),
    "renumbered": lambda values, rows: numbered(values),
    "renamed by position": lambda values, rows: with_labels(
        table_of(values), "name", [f"S{place}" for place in range(len(rows))]
    ),
}


@pytest.mark.parametrize("dressing", DRESSINGS)
def test_exclusions_follow_their_rows_through_any_mix_of_changes(dressing):
    for seed in range(40):
        chance = np.random.default_rng(seed)
        values, excluded = correlated(seed, rows=40, features=5), chance.choice(30, 5, replace=False)
        old = DRESSINGS[dressing](values[:, :30].copy(), np.arange(30))
        edited = chance.choice(30, chance.integers(4), replace=False)
        values[chance.integers(5), edited] += 1
        rows = np.flatnonzero(chance.random(30) > chance.choice([0, 0.2]))
        rows = np.insert(rows, chance.integers(len(rows)), np.arange(30, 30 + chance.integers(4)))
        rows = chance.permutation(rows) if seed % 2 else rows
        found, report, _ = reloaded(old, DRESSINGS[dressing](values[:, rows], rows), *excluded)
        present = set(excluded) & set(rows)
        assert present - set(edited) <= set(rows[found]) <= present
        assert dressing not in ("named", "with ids") or set(rows[found]) == present
        assert ("dropped" in report) == (len(found) < 5)


@pytest.mark.parametrize("dressing", DRESSINGS)
@pytest.mark.parametrize("change", ["edit", "recode", "insert", "delete", "sort"])
def test_survey_answers_that_repeat_do_not_mislead(dressing, change):
    for seed in range(10):
        chance = np.random.default_rng(seed)
        values, excluded = (
            chance.integers(1, 4, (3, 201)).astype(float),
            chance.choice(200, 40, replace=False),
        )
        old, rows, at = (
            DRESSINGS[dressing](values[:, :200].copy(), np.arange(200)),
            np.arange(200),
            excluded[0],
        )
        values[0, at] = values[0, at] % 3 + 1 if change == "edit" else values[0, at]
        values[1] = 4 - values[1] if change == "recode" else values[1]
        changed = {"insert": np.insert(rows, at, 200), "delete": np.delete(rows, at), "sort": rows[::-1]}
        rows = changed.get(change, rows)
        found = rows[reloaded(old, DRESSINGS[dressing](values[:, rows], rows), *excluded)[0]]
        if change in ("edit", "recode") or dressing in ("named", "with ids"):
            assert set(found) == set(excluded) & set(rows)
        elif dressing != "bare":  # these numbers may be IDs, and the answers edited
            assert {row for row in excluded if row < at and change != "sort"} <= set(found)
            assert set(found) <= set(excluded) or np.array_equal(values.T[at], values.T[rows[at]])
        else:  # nothing tells twins apart, and nothing depends on which is excluded
            assert Counter(map(tuple, values.T[found])) <= Counter(map(tuple, values.T[excluded]))
            assert len(found) > 30


@pytest.mark.parametrize("dressing", ["named", "with ids"])
def test_an_exclusion_never_moves_to_a_twin_with_another_id(dressing):
    for seed in range(400):
        chance = np.random.default_rng(seed)
        count, added = chance.integers(6, 40), chance.integers(12)
        values = chance.integers(1, 4, (chance.integers(2, 4), count + added)).astype(float)
        excluded, rows = chance.choice(count, 4, replace=False), np.arange(count + added)
        old = DRESSINGS[dressing](values[:, :count].copy(), rows[:count])
        values[chance.integers(2), excluded[: chance.integers(1, 4)]] = chance.integers(1, 4)
        found, report, _ = reloaded(old, DRESSINGS[dressing](values, rows), *excluded)
        assert set(found) <= set(excluded) and ("dropped" in report) == (len(found) < 4)


def test_the_same_table_changes_nothing():
    assert reloaded(table_of(VALUES), table_of(VALUES), 3)[:2] == ([3], "Nothing changed.")


def test_the_report_names_what_was_lost():
    rows = [9, 8, 7, 6, 5, 4, 2, 1, 0]
    new = with_labels(table_of(VALUES[:, rows]), "name", [NAMES[row] for row in rows])
    found, report, _ = reloaded(with_labels(table_of(VALUES), "name", NAMES), new, 1, 3)
    assert found == [7]
    assert "1 exclusion was dropped" in report and ": d." in report and "new order" in report


def test_a_column_converted_in_place_keeps_the_exclusions():
    found, report, _ = reloaded(table_of(VALUES), table_of(VALUES * [[1000], [1], [1], [1]]), 3)
    assert found == [3] and "still excluded: 4." in report


def test_other_data_under_the_same_numbers_inherit_no_exclusion():
    assert reloaded(numbered(VALUES), numbered(VALUES + 1), 3)[0] == []


def test_a_new_row_with_a_deleted_rows_answers_is_another_row():
    order = [0, 1, 2, 4, 5, 6, 7, 8, 9, 3]
    assert (
        reloaded(numbered(VALUES), numbered(VALUES[:, order], [1, 2, 3, 5, 6, 7, 8, 9, 10, 11]), 3)[0] == []
    )


@pytest.mark.parametrize(
    ("before", "excluded", "after", "expected"),
    [
        ([0, 1, 1, 2], [2], [0, 1, 1, 2], [2]),
        ([0, 1, 1, 2], [1], [0, 1, 2], []),  # the excluded twin may be the one deleted
        ([0, 1, 1, 2], [1, 2], [0, 1, 2], [1]),
        ([0, 1, 2], [1], [0, 1, 2, 1], [1]),
    ],
)
def test_identical_rows(before, excluded, after, expected):
    assert reloaded(table_of(VALUES[:, before]), table_of(VALUES[:, after]), *excluded)[0] == expected


def test_rows_that_only_a_lost_column_told_apart_are_not_guessed():
    old = table_of([[1, 1, 2], [5, 5, 6], [7, 8, 9]])
    assert reloaded(old, table_of([[2, 1, 1], [6, 5, 5]]), 0, 2)[0] == [0]


def test_columns_that_come_and_go():
    old, new = (
        with_group(table_of(VALUES), "g", ["u", "v"] * 5),
        Table.of_numbers(["x0", "x1", "x2", "y"], VALUES),
    )
    found, report, document = reloaded(old, new, 3)
    assert (found, document.recipe.features, document.recipe.groups) == ([3], ("x0", "x1", "x2", "y"), ())
    assert document.look.colour_by is None
    assert "No longer among the features: x3." in report and "Now among the features: y." in report
    _, report, document = reloaded(old, new, features=("x1", "x0"))
    assert document.recipe.features == ("x1", "x0") and "not ticked: y." in report


def test_defaults_apply_when_every_column_is_renamed():
    settings = {"scaling": Scaling.NONE, "identities": by_position({0}), "lower_is_better": ("x0",)}
    new = Table.of_numbers(NAMES, VALUES.T)
    _, report, document = reloaded(table_of(VALUES), new, 2, **settings)
    assert document.recipe == replace(Recipe.default_for(new), scaling=Scaling.NONE)
    assert "dropped" in report and "default" in report


def test_a_column_that_is_gone_leaves_no_trace_in_the_look():
    rows = [["Ward", "a", "b"], *(["xy"[at % 2], at * 7 % 5, at * at] for at in range(12))]
    document = document_of(rows)
    look = Look(shape_by="Ward", groups=(("Ward", (GroupLook("x", colour="#112233"),)),))
    document = replace(document, look=look, recipe=replace(document.recipe, compared="Ward"))
    carried, _ = carry_over(document, document_of([row[1:] for row in rows]).table)
    assert (carried.look, carried.recipe.compared) == (Look(), None)
