"""In the window, a component's name follows it through a reload and a save, and undo stays exact."""

import numpy as np

from pca_desktop.model.analysis import analyse
from pca_desktop.project.opening import open_document
from tests.model.test_identity import themes


def written(write, strengths):
    table = themes(strengths)
    return write(dict(zip(table.by_name, table.numbers.round(3), strict=True)))


def main_feature_of(analysis, name):
    (component,) = [at for at, each in enumerate(analysis.components.identities) if each.name == name]
    return int(np.abs(analysis.components.loadings[component]).argmax())


def named_after_the_first_theme(user, write):
    user.open(written(write, [1.3, 1, 0.8]))
    user.type(user.window.settings.count, "3")
    tab = user.tab("components")
    user.choose(tab.variance.rotation, "Varimax")
    user.type(tab.single.name, "Trust")
    assert main_feature_of(user.analysis, "Trust") < 4


def test_a_name_follows_its_items_when_the_source_is_reloaded(user, write):
    named_after_the_first_theme(user, write)
    written(write, [0.8, 1.3, 1])
    user.menu("File", "Reload from source")
    assert user.analysis.components.names[2] == "PC3 Trust"
    assert main_feature_of(user.analysis, "Trust") < 4


def test_a_save_during_a_refit_keeps_the_name_and_the_fit_rewrites_no_undo_step(user, write, tmp_path):
    named_after_the_first_theme(user, write)
    user.session.change_recipe("untick", features=user.recipe.features[1:])
    during = user.session.document
    user.files.save(tmp_path / "work.pcaproj")
    user.wait()
    assert user.session.document is during
    saved, _ = open_document(tmp_path / "work.pcaproj")
    reopened = analyse(saved.table, saved.recipe)
    assert reopened.components.names == user.analysis.components.names
    assert main_feature_of(reopened, "Trust") < 3
