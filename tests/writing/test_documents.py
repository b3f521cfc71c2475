"""The workbook and the report."""

import zipfile

import docx
import numpy as np
import openpyxl
import pytest
from python_calamine import CalamineWorkbook

from pca_desktop.core import blocks
from pca_desktop.core.messages import UserError
from pca_desktop.exports import KINDS, export, export_reconstruction
from pca_desktop.model.choices import Convention, Missing, Rotation, Scaling
from pca_desktop.model.recipe import MissingCode
from pca_desktop.model.transforms import Log
from pca_desktop.results.fields import Field, Sheet
from pca_desktop.results.figure_spec import FigureSpec
from pca_desktop.results.sections.methods import methods
from pca_desktop.table.table import Table
from pca_desktop.writing import report as report_module
from pca_desktop.writing import workbook
from tests.model.tables import (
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


def report_of(job, folder):
    export(job, folder / "out.docx")
    report = docx.Document(folder / "out.docx")
    return report, [[[cell.text for cell in row.cells] for row in table.rows] for table in report.tables]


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
    job = job_for(table_of(correlated(0, rows=8, features=30)), components=2)
    monkeypatch.setattr(workbook, "MOST_COLUMNS", 20)
    header = next(sheets_of(job, tmp_path)["Scores"].values)
    assert header[:2] == ("PC1", "PC2") and "too few columns" in header[-1]
    with pytest.raises(UserError, match="CSV or Parquet"):
        export_reconstruction(job, tmp_path / "rebuilt.xlsx")
    monkeypatch.setattr(workbook, "MOST_ROWS", 7)
    with pytest.raises(UserError, match="CSV or Parquet"):
        export(job, tmp_path / "long.xlsx")


def test_report_has_the_tables_and_captioned_figures(tmp_path):
    report, (adequacy, communalities, variance, loadings, ranks) = report_of(job_for("iris"), tmp_path)
    assert adequacy[1] == ["0.540", "706.959", "6", "< 0.001"]
    assert [row[1] for row in communalities[1:]] == ["0.923", "0.991", "0.984", "0.935"]
    assert variance[1] == ["1", "2.918", "72.96%", "72.96%"]
    assert [row[1] for row in loadings[1:]] == ["0.890", "−0.460", "0.992", "0.965"]
    assert [row[0] for row in ranks[:3]] == ["Rank", "1", "2"]
    captions = [line.text for line in report.paragraphs if line.text.startswith("Figure")]
    assert len(captions) == len(report.inline_shapes) == 3


def test_long_names_stay_apart_and_leave_the_methods_whole(tmp_path):
    names = [f"{'How satisfied are you with' * 20} item {n}" for n in range(12)]
    report, tables = report_of(job_for(Table.of_numbers(names, correlated(0, 40, 12))), tmp_path)
    assert all(row[0].endswith(f"item {n}") for n, row in enumerate(tables[1][1:]))
    assert any("item 11" in line.text and "The rule was" in line.text for line in report.paragraphs)


def test_report_says_when_it_leaves_findings_out(tmp_path, monkeypatch):
    monkeypatch.setattr(report_module, "MOST_FINDINGS", 2)
    report, _ = report_of(job_for("iris"), tmp_path)
    assert "The first 2 of 3 are shown." in [line.text for line in report.paragraphs]


def test_report_keeps_neither_the_old_mode_nor_the_preview_of_its_template(tmp_path):
    report, _ = report_of(job_for("iris"), tmp_path)
    assert report.settings.element.xpath("//w:compatSetting[@w:name='compatibilityMode']/@w:val") == ["15"]
    with zipfile.ZipFile(tmp_path / "out.docx") as parts:
        assert "docProps/thumbnail.jpeg" not in parts.namelist()


def test_report_stays_short_for_a_large_table(tmp_path):
    job = job_for(table_of(correlated(0, rows=80, features=300)), components=20, rotation=Rotation.PROMAX)
    report, tables = report_of(job, tmp_path)
    assert max(map(len, tables)) <= 26 and max(len(table[0]) for table in tables) <= 9
    text = " ".join(line.text for line in report.paragraphs)
    assert "The 25 features that load most, of 300." in text and "singular" in text


@pytest.mark.parametrize(
    ("settings", "phrases"),
    [
        ({}, ["342 of 344 rows", "left out (n = 2)", "standardised", "85%"]),
        ({"excluded": row_set(0), "scaling": Scaling.NONE}, ["excluded 1 row (1)", "covariance matrix"]),
        ({"missing_codes": (MissingCode(3750),), "missing": Missing.MEDIAN}, ["3750", "(n = 5,", "median"]),
        ({"transforms": (Log(only=("body_mass_g",)),)}, ["applied to body_mass_g."]),
        ({"rotation": Rotation.PROMAX, "identities": by_position({1})}, ["promax", "reversed for PC2"]),
        ({"convention": Convention.SPSS, "components": 1}, ["SPSS", "1 component kept"]),
    ],
)
def test_methods_tell_what_was_done(settings, phrases):
    text = methods(job_for("penguins", **settings).analysis)
    assert [phrase for phrase in phrases if phrase not in text] == []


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
    assert max(map(len, cells)) <= 60 and not {"nan", "inf"} & set(cells)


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
