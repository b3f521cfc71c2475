from dataclasses import replace
from pathlib import PureWindowsPath

from pca_desktop import opening
from pca_desktop.samples import IRIS


def test_a_project_never_sends_the_app_to_a_server_that_it_names(tmp_path, monkeypatch):
    document, selection = IRIS.open()
    origin = replace(document.table.origin, path=PureWindowsPath(r"\\server\share\iris.csv"))
    received = replace(document, table=replace(document.table, origin=origin))
    monkeypatch.setattr(opening.project, "load_project", lambda _: (received, selection))
    opened, _ = opening.open_document(tmp_path / "work.pcaproj")
    assert opened.table.origin.path == tmp_path / "iris.csv"
