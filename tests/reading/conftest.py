import pytest

from pca_desktop.reading import passes
from pca_desktop.reading.formats import arrow, delimited


@pytest.fixture(params=["by cell", "tall", "wide"])
def every_parser(request, monkeypatch):
    """Send small texts down each of the paths that large files take, in many blocks."""
    if request.param != "by cell":
        monkeypatch.setattr(delimited, "SMALL_BYTES", 0)
        monkeypatch.setattr(delimited, "BLOCK_BYTES", 400)
        monkeypatch.setattr(arrow, "FEW_CELLS", 2)
    if request.param == "wide":
        monkeypatch.setattr(arrow, "WIDE", 0)


@pytest.fixture
def short_head(monkeypatch):
    monkeypatch.setattr(passes, "HEAD_ROWS", 10)
