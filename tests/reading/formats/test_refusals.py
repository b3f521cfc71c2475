import os

import pytest

from pca_desktop.core.messages import UserError
from pca_desktop.reading import limits, read_table
from pca_desktop.reading.formats.library import in_own_process, refusing_damage
from tests.reading.samples import (
    HEADER,
    ROWS,
    save_workbook,
)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\n , ,\n", "empty"),
        (b"a,b\n", "no data rows"),
        (b"a,b\n,\n", "no data rows"),
        (b"a,b\n1,2\n", "only one data row"),
        (b"a,b\nx,y\nz,w\n", "no numeric column"),
        (b"\x89PNG\r\n", "picture"),
        (b"%PDF-1.7", "PDF"),
        (b"\n<!DOCTYPE html><p>", "web page"),
        (b"<table><tr><td>1", "damaged"),
        (b'[{"a": 1, "b": 2}]', "JSON"),
        (b"\x1f\x8b\x08", "archive"),
        (bytes(range(256)) * 9, "binary"),
        (b"PK\x03\x04cut", "damaged"),
        (b"PAR1\x15cut", "damaged"),
        (b"$FL2cut", "damaged"),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "password"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_cause(tmp_path, content, cause):
    (path := tmp_path / "a.xlsx").write_bytes(content)
    with pytest.raises(UserError, match=cause):
        read_table(path)


@pytest.mark.parametrize("limit", ["FILE_BYTES", "UNPACKED_BYTES", "HELD_CELLS", "CELLS", "COLUMNS"])
def test_limits(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 3)
    with pytest.raises(UserError, match="the limit is"):
        read_table(save_workbook(tmp_path / "a.xlsx", Data=[HEADER, *ROWS]))


def test_a_library_that_crashes_cannot_take_the_app_with_it(tmp_path):
    with pytest.raises(UserError, match="damaged"), refusing_damage(tmp_path / "survey.sav"):
        list(in_own_process(os.abort))
