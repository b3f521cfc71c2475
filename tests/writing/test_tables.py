"""Row tables as CSV, Parquet and clipboard text."""

import codecs
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pyarrow.parquet as pq
import pytest

from pca_desktop.core import blocks
from pca_desktop.core.messages import UserError
from pca_desktop.diagnostics.outliers import distances
from pca_desktop.exports import export, export_new_rows, export_reconstruction
from pca_desktop.model.choices import Missing
from pca_desktop.results.fields import Field
from pca_desktop.table.table import Categories, Table
from pca_desktop.writing import clipboard
from pca_desktop.writing.delimited import lines_of
from tests.model.tables import CHAINS, assert_close, by_position, correlated, row_set, sample, table_of
from tests.writing.jobs import AWKWARD_TEXTS, awkward_table, csv_rows, job_for, parsed


def numbers(rows, columns):
    return np.array([[float(cell or "nan") for cell in row[columns]] for row in rows]).T


def test_csv_has_every_row_in_order_at_full_precision(tmp_path):
    values = correlated(0, rows=60_000, features=3)  # more than one block
    values[1, 7] = np.nan
    job = job_for(
        table_of(values), excluded=row_set(2, 59_999), identities=by_position(names={0: "Size"}), components=2
    )
    export(job, tmp_path / "out.CSV")
    header, *rows = csv_rows(tmp_path / "out.CSV")
    far = distances(job.analysis)
    assert header == ["x0", "x1", "x2", "PC1 Size", "PC2", "T2", "Q"]
    np.testing.assert_array_equal(
        numbers(rows, slice(None)), [*values, *job.analysis.scores(), far.t2, far.q]
    )
    assert rows[2][3:] == rows[7][3:] == [""] * 4


@pytest.mark.parametrize("block_cells", [1, 7, 1000])
def test_each_cell_is_spelled_in_its_own_place(monkeypatch, block_cells):
    monkeypatch.setattr(blocks, "BLOCK_CELLS", block_cells)
    notes = Categories(np.array([-1, -1, 0, -1, -1], np.int8), np.array(["<0.5"], object))
    fields = [
        Field.of_texts("a", ["x", "", "y;z", "x", "1.5"]),
        Field("b", np.array([13800138000, 0.25, np.nan, -0.0, np.inf]), notes),
        Field("c", np.array([1e-150, -1.5e150, 2**53, np.nan, 7])),
    ]
    assert parsed(b"".join(lines_of(fields, "\t", ",")).decode(), "\t")[1:] == [
        ["x", "13800138000", "1e-150"],
        ["", "0,25", "-1,5e+150"],
        ["y;z", "<0.5", "9007199254740992"],
        ["x", "0", ""],
        ["1.5", "", "7"],
    ]


def test_no_export_waits_for_pandas_to_load(tmp_path):
    code = """if True:
        import pathlib, sys
        from pca_desktop.exports import export
        from tests.writing.jobs import awkward_table, job_for
        for suffix in ("csv", "parquet", "xlsx", "pcaproj", "docx", "py"):
            export(job_for(awkward_table()), pathlib.Path(sys.argv[1], f"out.{suffix}"))
        sys.exit("pandas" in sys.modules)"""
    assert (
        subprocess.run([sys.executable, "-c", code, tmp_path], cwd=Path(__file__).parents[2]).returncode == 0
    )


def test_csv_keeps_text_as_text(tmp_path):
    export(job_for(awkward_table(), components=2), path := tmp_path / "out.csv")
    header, *rows = csv_rows(path)
    assert path.read_bytes().startswith(codecs.BOM_UTF8)
    assert header[1:6] == ['say "x"', "two\r\nlines", "'=1+2", "'=1+2", "长度, 厘米"]
    assert header[-5:] == ["Q (source)", "PC1", "PC2", "T2", "Q"]
    assert [row[0] for row in rows[:10]] == ["'=1+2", "'@SUM(A1)", "'-2+3", *AWKWARD_TEXTS[3:]]
    assert rows[3][1] == "<0.05"


def test_codes_are_numbers_in_a_feature_and_labels_elsewhere(tmp_path):
    table = table_of([[1, 2, 2], [3, 1, 4], [1, 1, 2], [13800138000, 13800138001, 13900000000]])
    worded = Categories(np.array([0, 1, 1]), np.array(["no", "00417"], object))
    columns = [replace(c, texts=worded) if c.name in ("x0", "x2") else c for c in table.columns]
    job = job_for(replace(table, columns=tuple(columns)), features=("x0", "x1"))
    export(job, tmp_path / "out.csv")
    export(job, tmp_path / "out.parquet")
    assert csv_rows(tmp_path / "out.csv")[3][:4] == ["2", "4", "00417", "13900000000"]
    assert list(pq.read_table(tmp_path / "out.parquet").to_pylist()[2].values())[:3] == [2, 4, "00417"]


def test_parquet_holds_numbers_nulls_and_untouched_text(tmp_path):
    job = job_for(awkward_table(), missing=Missing.DROP)
    export(job, tmp_path / "out.parquet")
    stored = pq.read_table(tmp_path / "out.parquet")
    assert stored["name"].to_pylist() == list(AWKWARD_TEXTS * 2)
    assert stored["PC1"].null_count == stored['say "x"'].null_count == 1
    np.testing.assert_array_equal(stored["PC1"].to_numpy(), job.analysis.scores()[0])


@pytest.mark.parametrize("transform", CHAINS)
def test_reconstruction_from_every_component_is_the_source(tmp_path, transform):
    export_reconstruction(job_for("iris", components=4, transforms=transform), tmp_path / "out.csv")
    header, *rows = csv_rows(tmp_path / "out.csv")
    assert header == list(sample("iris").by_name)
    assert_close(numbers(rows, slice(4)), sample("iris").numbers)


def test_new_rows_are_matched_by_name(tmp_path):
    job, iris = job_for("iris"), sample("iris")
    with pytest.raises(UserError, match="no new rows"):
        export_new_rows(job, tmp_path / "out.csv")
    new = Table.of_numbers(job.analysis.features[::-1], iris.numbers[::-1, 5:8])
    export_new_rows(replace(job, document=replace(job.document, new_rows=new)), tmp_path / "out.csv")
    assert_close(numbers(csv_rows(tmp_path / "out.csv")[1:], slice(4, 6)), job.analysis.scores()[:, 5:8])


def test_copied_cells_stay_in_their_cells():
    text = clipboard.cells_as_text([["a\tb", "=1+2", 'x"y'], [1.5, np.nan, np.int64(3)]], decimal=",")
    assert parsed(text, "\t") == [["a\tb", "'=1+2", 'x"y'], ["1,5", "", "3"]]


@pytest.mark.parametrize("few", [0, 10_000])
def test_copied_rows_keep_their_order_and_scores(monkeypatch, few):
    monkeypatch.setattr(clipboard, "FEW_CELLS", few)
    analysis, chosen = job_for(awkward_table(), components=2).analysis, np.array([4, 0, 3])
    header, *rows = parsed(clipboard.rows_as_text(analysis, analysis.table, chosen), "\t")
    assert header[-2:] == ["PC1", "PC2"]
    assert [row[0] for row in rows] == ['q"\nr', "'=1+2", "a\tb"]
    assert rows[2][1] == "<0.05"
    assert_close(numbers(rows, slice(-2, None)), analysis.scores()[:, chosen])
    assert parsed(clipboard.rows_as_text(None, analysis.table, chosen[:0]), "\t") == [header[:-2]]
