import os

import pyarrow as pa
import pytest
from pyarrow import parquet

from pca_desktop.core.messages import UserError
from pca_desktop.reading import body, read_table
from pca_desktop.reading.formats import encoding
from tests.reading.samples import HEADER, NAMES, ROWS, VALUES, as_text, save_workbook


def save_csv(path):
    path.write_text(as_text([HEADER, *ROWS * 200]))


def save_parquet(path):
    parquet.write_table(pa.table(list(VALUES.T), NAMES), path)


def save_xlsx(path):
    save_workbook(path, Data=[HEADER, *ROWS])


def truncate(path):
    os.truncate(path, 600)


def append(path):
    with path.open("ab") as file:
        file.write(b"S,1,2,3,4\n")


@pytest.mark.parametrize("save", [save_csv, save_parquet, save_xlsx])
@pytest.mark.parametrize("change", [truncate, append])
def test_a_file_that_changes_between_passes_is_refused(tmp_path, monkeypatch, save, change):
    save(path := tmp_path / "a.xlsx")
    monkeypatch.setattr(body, "_Coder", changing_first(body._Coder, change, path))
    with pytest.raises(UserError, match="changed while it was being read"):
        read_table(path)


def test_a_file_that_shrinks_while_its_encoding_is_judged_is_refused(tmp_path, monkeypatch):
    (path := tmp_path / "a.csv").write_bytes(as_text([["Größe", *NAMES], *ROWS * 200]).encode())
    monkeypatch.setattr(encoding, "SCAN_BYTES", 2**13)
    monkeypatch.setattr(encoding, "checkpoint", lambda: truncate(path))
    with pytest.raises(UserError, match="changed while it was being read"):
        read_table(path)


def changing_first(call, change, path):
    def changed(*arguments):
        change(path)
        return call(*arguments)

    return changed
