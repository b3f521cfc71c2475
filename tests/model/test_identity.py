"""Names and flips stay with their components, whatever is refitted."""

from dataclasses import replace

import numpy as np
import pytest

from pca_desktop.model.analysis import analyse
from pca_desktop.model.choices import Convention, Rotation
from pca_desktop.results.descriptions import notes
from tests.model.tables import analysed, assert_close, by_position, row_set, table_of


def themes(strengths, seed=0):
    """Three themes of four items, each with its third item reversed."""
    random = np.random.default_rng(seed)
    opinions = np.repeat(random.normal(size=(3, 300)) * np.c_[strengths], 4, axis=0)
    return table_of(opinions * np.c_[np.tile([1, 1, -1, 1], 3)] + 0.7 * random.normal(size=(12, 300)))


def named(table):
    analysis = analysed(table, components=3, rotation=Rotation.VARIMAX)
    recipe = analysis.with_flip(analysis.recipe, 0)
    for component, name in enumerate("ABC"):
        recipe = analysis.with_name(recipe, component, name)
    return analyse(table, recipe)


def loadings_by_name(analysis):
    shown = analysis.components
    return {identity.name: line for identity, line in zip(shown.identities, shown.loadings, strict=True)}


@pytest.mark.parametrize("seed", range(4))
def test_names_and_signs_follow_components_that_change_places(seed):
    before = named(themes([1.3, 1, 0.8]))
    after = analyse(themes([0.8, 1.3, 1], seed), before.recipe)
    assert after.components.names == ("PC1 B", "PC2 C", "PC3 A")
    assert after.components.flipped_names == ["PC3 A"]
    for name, loadings in loadings_by_name(before).items():
        assert np.corrcoef(loadings, loadings_by_name(after)[name])[0, 1] > 0.9


def test_a_name_that_matches_nothing_is_dropped_and_reported():
    before = named(themes([1.3, 1, 0.8]))
    after = analyse(before.table, replace(before.recipe, features=before.features[4:]))
    assert set(loadings_by_name(after)) == {"B", "C", ""}
    assert after.components.flipped_names == []
    assert any("named A" in str(note) for note in notes(after))


def test_a_name_waits_while_fewer_components_are_kept():
    first = analysed("wine", components=3)
    fewer = analyse(first.table, replace(first.with_name(first.recipe, 2, "Ash"), components=2))
    recipe = replace(fewer.recipe, identities=fewer.tie(fewer.recipe.identities), components=3)
    assert analyse(first.table, recipe).components.names[2] == "PC3 Ash"


@pytest.mark.parametrize("rotation", Rotation)
def test_a_refit_is_never_mirrored(rotation):
    first, turned_back = analysed("wine", components=4, rotation=rotation), 0
    tied = replace(first.recipe, identities=first.tie(first.recipe.identities))
    for feature in first.features:
        features = tuple(name for name in first.features if name != feature)
        kept, usual = (
            analyse(first.table, replace(each, features=features)) for each in (tied, first.recipe)
        )
        before = np.delete(first.components.loadings, first.feature_index[feature], axis=1)
        assert (np.vecdot(kept.components.loadings, before) > 0).all()
        assert kept.components.flipped_names == []
        turned_back += np.count_nonzero(np.vecdot(kept.components.loadings, usual.components.loadings) < 0)
    assert turned_back


def test_another_tools_signs_apply_to_the_components_that_were_not_touched():
    first = analysed("wine")
    tied = replace(first.recipe, identities=first.tie(first.recipe.identities), convention=Convention.SPSS)
    assert_close(analyse(first.table, tied).scores(), analysed("wine", convention=Convention.SPSS).scores())


@pytest.mark.parametrize("also", [{}, {"excluded": row_set(0)}], ids=["alone", "with a refit"])
def test_a_flip_stays_and_a_second_undoes_it_even_before_the_refit(also):
    first = analysed("iris")
    once = replace(first.with_flip(first.recipe, 1), **also)
    assert_close(analyse(first.table, once).scores()[:, 1:], first.scores()[:, 1:] * [[1], [-1]], 0.05)
    twice = analyse(first.table, first.with_flip(once, 1))
    assert_close(twice.scores()[:, 1:], first.scores()[:, 1:], 0.05)
    assert twice.components.flipped_names == []


def test_tying_what_went_by_position_changes_nothing():
    loose = analysed("wine", rotation=Rotation.VARIMAX, identities=by_position({1}, {0: "Phenols"}))
    tied = analyse(loose.table, replace(loose.recipe, identities=loose.tie(loose.recipe.identities)))
    assert not tied.recipe.identities.lack_directions
    assert (tied.components.names, tied.components.flipped_names) == (loose.components.names, ["PC2"])
    assert_close(tied.scores(), loose.scores())
