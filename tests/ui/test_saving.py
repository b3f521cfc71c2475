"""The questions that keep a save from losing anything."""

import os

import pytest
from PySide6.QtWidgets import QMessageBox

from pca_desktop.project.archive import load_project
from tests.ui.driver import sample


def components_in(project):
    return load_project(project)[0].recipe.components


def save_with(user, components):
    user.session.keep_components(components)
    user.wait()
    user.menu("File", "Save")


@pytest.fixture
def project(wine, tmp_path):
    wine.menu("File", "Save")
    wine.pick_file(tmp_path / "work")
    return tmp_path / "work.pcaproj"


def test_a_second_window_asks_before_undoing_the_firsts_save(wine, new_user, project):
    second = new_user().open(project)
    save_with(wine, 3)
    save_with(second, 4)
    second.answer("Cancel")
    assert components_in(project) == 3 and second.window.isWindowModified()
    second.menu("File", "Save")
    second.press("Overwrite")
    assert components_in(project) == 4 and not second.window.isWindowModified()

    save_with(wine, 5)
    wine.press("Save a copy…")
    wine.pick_file(project.with_name("mine"))
    assert (components_in(project), components_in(project.with_stem("mine"))) == (4, 5)


def test_ones_own_saves_and_a_new_date_raise_no_question(wine, project):
    for components in (3, 4):
        os.utime(project, (0, 0))
        save_with(wine, components)
        assert not wine.shown(QMessageBox) and components_in(project) == components


@pytest.mark.parametrize(
    ("menu", "suffix"), [(["Save as…"], ".pcaproj"), (["Export", "Scores…"], ".csv")], ids=["save", "export"]
)
def test_a_name_with_a_dot_gets_its_extension_and_replaces_only_when_told(wine, tmp_path, menu, suffix):
    def choose_the_name():
        wine.menu("File", *menu)
        wine.pick_file(tmp_path / "trial 1.5")

    path = tmp_path / f"trial 1.5{suffix}"
    choose_the_name()
    assert list(tmp_path.glob("trial*")) == [path]
    path.write_bytes(b"old")
    choose_the_name()
    wine.answer("Cancel")
    assert path.read_bytes() == b"old"
    wine.files.project_path = None
    choose_the_name()
    wine.press("Replace")
    assert path.read_bytes() != b"old"


def test_a_recovery_copy_keeps_its_source(wine, tmp_path):
    wine.session.keep_components(3)
    wine.app.recovery.timer.timeout.emit()
    wine.wait()
    (copy,) = (tmp_path / "profile" / "recovery").glob("*.pcaproj")
    assert load_project(copy)[0].table.origin.path == sample("wine")
