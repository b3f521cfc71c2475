"""A project finds its source again, and tells nobody else where that is."""

import os
import shutil
import zlib
from dataclasses import replace
from pathlib import Path
from zipfile import ZipFile

import pytest

from pca_desktop.core.messages import UserError
from pca_desktop.project import bookmarks, sources
from pca_desktop.project.archive import load_project, save_project
from pca_desktop.project.opening import open_document
from pca_desktop.project.samples import IRIS
from pca_desktop.project.sources import located_origin
from pca_desktop.table.table import Origin
from pca_desktop.writing.files import replacing


def data_at(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    return Path(shutil.copy(IRIS.path, path))


def saved(source, project):
    document, selection = open_document(data_at(source))
    project.parent.mkdir(parents=True, exist_ok=True)
    save_project(replace(document, new_rows=document.table), selection, project)
    return project


def source_of(project):
    return load_project(project)[0].table.origin.path


def located(stored, project):
    return located_origin(Origin("a.csv", Path(stored)), project).path


@pytest.fixture
def sign_in(tmp_path, monkeypatch):
    def sign_in(user):
        for variable in ("HOME", "USERPROFILE", "XDG_CONFIG_HOME", "APPDATA"):
            monkeypatch.setenv(variable, str(tmp_path / user))

    sign_in("author")
    return sign_in


@pytest.mark.parametrize("place", ["shared/work.pcaproj", "work.pcaproj"])
def test_only_its_author_learns_the_folders_of_a_source_elsewhere(tmp_path, sign_in, place):
    source = tmp_path / "author" / "patients" / "a.csv"
    project = saved(source, tmp_path / place)
    with ZipFile(project) as archive:
        manifest = archive.read("project.json").decode()
    assert not any(folder in manifest for folder in ("author", "patients", "shared", tmp_path.name))
    assert source_of(project) == source
    project = project.rename(tmp_path / "moved.pcaproj")
    assert source_of(project) == source
    sign_in("colleague")
    assert source_of(project) == tmp_path / "a.csv"


@pytest.mark.parametrize("place", ["work/a.csv", "work/raw/a.csv", "raw/a.csv"])
def test_a_copied_folder_uses_and_guards_its_own_data(tmp_path, place):
    saved(tmp_path / "study" / place, tmp_path / "study/work/p.pcaproj")
    copy = shutil.copytree(tmp_path / "study", tmp_path / "copy")
    document, _ = load_project(copy / "work/p.pcaproj")
    assert document.table.origin.path == document.new_rows.origin.path == copy / place
    with pytest.raises(UserError, match="source data"), replacing(copy / place, document):
        pass


def test_a_namesake_that_was_passed_over_does_not_become_the_source(tmp_path):
    data_at(tmp_path / "march" / "a.csv")
    assert (
        source_of(saved(tmp_path / "april/a.csv", tmp_path / "march/p.pcaproj")) == tmp_path / "april/a.csv"
    )


def test_version_1_paths_still_lead_to_the_source(tmp_path, sign_in):
    source = data_at(tmp_path / "author" / "raw" / "a.csv")
    project = tmp_path / "work" / "p.pcaproj"
    aliased = f"~{zlib.crc32(bytes(tmp_path / 'author')) & 0xFFFF:04x}/raw/a.csv"
    assert located(source, project) == located(aliased, project) == source
    sign_in("colleague")
    assert located(aliased, project) == project.with_name("a.csv")
    copy = data_at(project.parent / "raw" / "a.csv")
    for stored in (source, aliased, r"C:\Users\author\raw\a.csv", r"raw\a.csv"):
        assert located(stored, project) == copy


@pytest.mark.parametrize(
    "stored",
    [
        r"\\server\share\a.csv",
        "//server/share/a.csv",
        r"\\?\UNC\server\share\a.csv",
        "/net/server/a.csv",
        "../a.csv",
    ],
)
def test_a_project_never_sends_the_app_to_a_server_that_it_names(tmp_path, monkeypatch, stored):
    looked_at = []
    monkeypatch.setattr(sources, "_is_file", looked_at.append)
    assert located(stored, tmp_path / "p.pcaproj") == tmp_path / "a.csv"
    assert all(path.is_relative_to(tmp_path) and ".." not in path.parts for path in looked_at)


def test_bookmarks_are_few_private_and_not_repeated(tmp_path, sign_in, monkeypatch):
    monkeypatch.setattr(bookmarks, "MOST_BOOKMARKS", 3)
    marks = [bookmarks.Bookmark(f"{number}.csv", "work", False) for number in range(5)]
    assert bookmarks.remember(marks[0]) == bookmarks.remember(marks[0])
    for mark in marks:
        bookmarks.remember(mark)
    folder = tmp_path / "author" / "pca-desktop" / "sources"
    assert len(list(folder.iterdir())) == 3
    assert os.name != "posix" or folder.stat().st_mode & 0o077 == 0


def test_settings_that_cannot_be_written_do_not_stop_a_save(tmp_path, sign_in):
    (tmp_path / "author").touch()
    assert source_of(saved(tmp_path / "a.csv", tmp_path / "p.pcaproj")) == tmp_path / "a.csv"
