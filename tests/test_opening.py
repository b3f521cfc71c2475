from dataclasses import replace
from pathlib import PureWindowsPath

from pca_desktop.project.samples import IRIS
from pca_desktop.project.sources import located_origin


def test_a_project_never_sends_the_app_to_a_server_that_it_names(tmp_path):
    document, _ = IRIS.open()
    origin = replace(document.table.origin, path=PureWindowsPath(r"\\server\share\iris.csv"))
    assert located_origin(origin, tmp_path / "work.pcaproj").path == tmp_path / "iris.csv"
