"""The workbook, and awkward tables through every export."""

import docx
import numpy as np
import openpyxl
import pytest
from python_calamine import CalamineWorkbook

from pca_desktop.core import blocks
from pca_desktop.core.messages import UserError
from pca_desktop.exports import KINDS, export, export_reconstruction
from pca_desktop.model.choices import Rotation, Scaling
from pca_desktop.results.feature_tables import strongest_loadings
from pca_desktop.results.fields import Field, Sheet
from pca_desktop.results.figure_spec import FigureSpec
from pca_desktop.results.section import Results
from pca_desktop.table.table import Table
from pca_desktop.writing import workbook
from pca_desktop.writing.paper_table import LONGEST_CELL, parts
from tests.model.tables import (
    analysed,
    assert_close,
    assert_printed,
    by_position,
    correlated,
    row_set,
    table_of,
    with_group,
)
from tests.writing.jobs import AWKWARD_NAMES, AWKWARD_TEXTS, awkward_table, job_for, with_labels


def sheets_of(job, folder):
    export(job, folder / "out.xlsx")
    return openpyxl.load_workbook(folder / "out.xlsx")


def column(sheet, heading):
    return next(cells[1:] for cells in sheet.iter_cols(values_only=True) if cells[0] == heading)


def test_workbook_holds_the_results_as_numbers(tmp_path):
    job = job_for("iris", rotation=Rotation.VARIMAX, identities=by_position(names={0: "Size"}))
    book = sheets_of(job, tmp_path)
    assert_close(column(book["Scores"], "PC1 Size"), job.analysis.scores()[0])
    assert_printed(column(book["Variance explained"], "Eigenvalue")[0], 2.918498)
    assert_printed(column(book["Variance after rotation"], "Variance"), [2.700, 1.133], 3)
    assert_printed(column(book["Rotated loadings"], "PC1 Size"), [0.9594, -0.1425, 0.9436, 0.9319], 4)
    assert_printed(column(book["KMO and Bartlett's test"], "KMO"), [0.540077])
    assert column(book["Ranking"], "Rank")[:3] == (1, 2, 3)
    assert book["Variance explained"]["C2"].number_format == "0.00%"
    settings = dict(book["Settings"].values)
    assert (settings["Rows used"], settings["Rotation"]) == (150, "Varimax")


def test_workbook_keeps_text_and_says_why_a_row_has_no_scores(tmp_path):
    book = sheets_of(job_for(awkward_table(), excluded=row_set(1)), tmp_path)
    assert column(book["Scores"], "name") == AWKWARD_TEXTS * 2
    assert column(book["Scores"], "Note")[:4] == (None, "Excluded", None, "Missing values were filled")
    assert column(book["Scores"], AWKWARD_NAMES[0])[3] == "<0.05"
    cells = [cell for sheet in book for row in sheet.iter_rows() for cell in row]
    assert not any(cell.data_type == "f" or cell.hyperlink for cell in cells)


def test_workbook_rows_are_whole_across_blocks_and_spell_out_control_characters(tmp_path, monkeypatch):
    monkeypatch.setattr(blocks, "BLOCK_CELLS", 500)
    texts = ["a\x1bb", "_x0041_", "_x0041\x1b", " <&> ", "=1", ""] * 200
    numbers = np.append(np.arange(1198) / 7, [np.nan, np.inf])
    fields = [Field.of_texts("<r>t</r>", texts), Field("n", numbers, style=".2%")]
    with (tmp_path / "rows.xlsx").open("wb") as file:
        workbook.write_workbook([Sheet("Rows", fields)], file)
    with CalamineWorkbook.from_path(tmp_path / "rows.xlsx") as book:
        rows = book.get_sheet_by_index(0, load_merged_cells=False).to_python()
    assert rows == [["<r>t</r>", "n"], *map(list, zip(texts, [*numbers[:1198], ""], strict=False))]
    page = openpyxl.load_workbook(tmp_path / "rows.xlsx", read_only=True)["Rows"]
    assert (page.max_row, page.max_column, page["B3"].number_format) == (1201, 2, "0.00%")


@pytest.mark.parametrize(
    "text", ["x" * 40_000, "𠮷" * 20_000, "<r>" + "x" * 40_000], ids=["plain", "rare", "tag"]
)
def test_text_past_a_cells_limit_is_cut_with_a_mark(tmp_path, text):
    with (tmp_path / "long.xlsx").open("wb") as file:
        workbook.write_workbook([Sheet("Rows", [Field.of_texts(text, [text])])], file)
    (heading,), (cell,) = openpyxl.load_workbook(tmp_path / "long.xlsx")["Rows"].values
    assert heading == cell and cell.endswith("…") and text.startswith(cell[:-1])
    assert len(cell.encode("utf-16-le")) // 2 == 32_767


def test_workbook_past_excels_limits(tmp_path, monkeypatch):
    job = job_for(table_of(correlated(0, rows=8, features=600)), components=2)
    monkeypatch.setattr(workbook, "MOST_COLUMNS", 500)
    header = next(sheets_of(job, tmp_path)["Scores"].values)
    assert header[:2] == ("PC1", "PC2") and "too few columns" in header[-1]
    with pytest.raises(UserError, match="CSV or Parquet"):
        export_reconstruction(job, tmp_path / "rebuilt.xlsx")
    monkeypatch.setattr(workbook, "MOST_ROWS", 7)
    with pytest.raises(UserError, match="CSV or Parquet"):
        export(job, tmp_path / "long.xlsx")


def test_scores_come_right_after_the_label_and_the_groups(tmp_path):
    table = with_labels(
        with_group(table_of(correlated(0, rows=6, features=3)), "g", list("aaabbb")), "id", list("uvwxyz")
    )
    header = next(sheets_of(job_for(table, components=2), tmp_path)["Scores"].values)
    assert header == ("id", "g", "PC1", "PC2", "T2", "Q", "Note", "x0", "x1", "x2")


def test_workbook_has_what_a_thesis_needs(tmp_path):
    book = sheets_of(job_for("iris", rotation=Rotation.VARIMAX), tmp_path)
    assert_printed(column(book["Loadings"], "1"), [0.8902, -0.4601, 0.9916, 0.9650], 4)
    assert_printed(column(book["Correlation matrix"], "petal_width")[2], 0.962865)
    assert all(text.count("z(") == 4 for text in column(book["Equations"], "Equation"))


def test_sheet_names_are_made_acceptable_and_distinct(tmp_path):
    sheets = [Sheet(title, [Field.of_texts("a", ["b"])]) for title in ("mg/L [x]", "MG/L [X]")]
    with (tmp_path / "names.xlsx").open("wb") as file:
        workbook.write_workbook(sheets, file)
    assert openpyxl.load_workbook(tmp_path / "names.xlsx").sheetnames == ["mg L  x", "MG L  X 2"]


DEGENERATE = {
    "two rows": table_of([[1, 2], [5, 3], [0, 1]]),
    "identical rows": table_of([[1, 1, 1, 2], [3, 3, 3, 7]]),
    "equal eigenvalues": table_of([[1, 1, -1, -1], [1, -1, 1, -1]]),
    "tiny": table_of(correlated(0, rows=8, features=3) * 1e-150),
    "huge": table_of(correlated(0, rows=8, features=3) * 1e150),
    "a group of one": with_group(table_of(correlated(0, rows=4, features=2)), "g", list("aaab")),
    "odd names": with_labels(
        Table.of_numbers(["长" * 500, "<b>x</b> & \0\x0b\x1b"], correlated(0, rows=3, features=2)),
        "PC1",
        ["y" * 40_000, "<r>", "\x08"],
    ),
}


@pytest.mark.parametrize("case", DEGENERATE)
def test_degenerate_data_go_through_every_export(tmp_path, case):
    job = job_for(DEGENERATE[case], scaling=Scaling.NONE, rotation=Rotation.PROMAX)
    for suffix in KINDS:
        assert all(path.stat().st_size for path in export(job, tmp_path / f"out{suffix}"))
    scores = column(openpyxl.load_workbook(tmp_path / "out.xlsx")["Scores"], "PC1")
    assert_close(scores, job.analysis.scores()[0])
    cells = [
        cell.text for t in docx.Document(tmp_path / "out.docx").tables for r in t.rows for cell in r.cells
    ]
    assert max(map(len, cells)) <= LONGEST_CELL and not {"nan", "inf"} & set(cells)


@pytest.mark.parametrize(
    "size",
    [
        {"width_mm": 0},
        {"height_mm": np.nan},
        {"dpi": 10**6},
        {"width_mm": 1000, "dpi": 2400},
        {"plot": "pie"},
    ],
)
def test_absurd_figures_are_refused(size):
    with pytest.raises(UserError, match=r"figure|plot"):
        FigureSpec(**size)


def test_a_table_too_wide_for_the_page_keeps_each_name_beside_its_loading():
    names = [f"a_long_name_of_a_metabolite_{at}" for at in range(20)]
    table = Table.of_numbers(names, correlated(0, 30, 20))
    sheet = strongest_loadings(Results(analysed(table, components=3)), 15, 3)
    headings = [[field.name for field in part.fields] for part in parts(sheet, 160)]
    assert headings == [["Rank", "PC1", "Loading", "PC2", "Loading"], ["Rank", "PC3", "Loading"]]
