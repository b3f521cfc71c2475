from pathlib import Path

import numpy as np
import pytest

from pca_desktop.core.messages import UserError
from pca_desktop.core.progress import CancelledError, Progress
from pca_desktop.reading import Pasted, preview, read_table
from pca_desktop.table.table import ImportChoices
from tests.reading.samples import HEADER, ROWS, as_text, assert_clean, read_rows, save_workbook


def test_a_clean_file_has_no_notes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.csv").write_text(as_text([HEADER, *ROWS]), newline="")
    table = read_table(Path("a.csv"))
    assert_clean(table)
    assert (table.origin.name, table.origin.path, table.origin.notes) == ("a.csv", tmp_path / "a.csv", ())
    assert table.origin.decided == ImportChoices(None, "utf-8", ",", ".", 1, 13)
    assert np.shares_memory(table.column("pH").numbers, table.numbers)
    assert table.numbers[0].flags.c_contiguous


def test_preview_shades_the_table(every_parser):
    rows = [["Title"], ["", *HEADER], ["", "", "", "mg/L"], *(["", *row] for row in ROWS * 20), [], ["Note"]]
    shown = preview(Pasted(as_text(rows)))
    assert shown.row_numbers == (*range(1, 101), *range(226, 246))
    assert shown.cells[-1] == ("Note", "", "", "", "", "")
    assert shown.header_rows == {2, 3}
    assert shown.data_rows == {*range(4, 101), *range(226, 244)}
    assert shown.used_columns == {1, 2, 3, 4, 5}
    assert (shown.decided.header_row, shown.decided.last_row) == (2, 243)


def test_preview_works_where_reading_is_refused(tmp_path):
    path = save_workbook(tmp_path / "a.xlsx", About=[["Only"], ["words"]], Data=[HEADER, *ROWS])
    shown = preview(path, ImportChoices(sheet="About", header_row=9))
    assert (shown.sheets, shown.cells) == (("About", "Data"), (("Only",), ("words",)))


def test_preview_works_in_a_wrong_encoding(tmp_path):
    (path := tmp_path / "a.csv").write_bytes("温度,湿度\n1,2\n".encode("gbk"))
    assert preview(path, ImportChoices(encoding="utf-8")).decided.encoding == "utf-8"


@pytest.mark.parametrize(
    "choices",
    [{"decimal": ";"}, {"separator": "ab"}, {"header_row": 99}, {"header_row": -1}, {"last_row": 1}],
)
def test_impossible_choices_are_refused(choices):
    with pytest.raises(UserError):
        read_rows([HEADER, *ROWS], **choices)


def test_no_file(tmp_path):
    with pytest.raises(UserError, match="no such file"):
        read_table(tmp_path / "a.csv")
    with pytest.raises(UserError, match="folder"):
        read_table(tmp_path)


def test_reading_can_be_cancelled(tmp_path):
    path, progress = save_workbook(tmp_path / "a.xlsx", Data=[HEADER, *ROWS]), Progress()

    def cancel_and_read():
        progress.cancelled = True
        read_table(path)

    with pytest.raises(CancelledError):
        progress.run(cancel_and_read)


@pytest.mark.parametrize(("late", "value"), [("0.45", 45), ("0.45%", 0.45)])
def test_percentages_that_change_their_form_far_down_stay_on_one_scale(late, value):
    cells = [f"{30 + row % 20}%" for row in range(400)] + [late] * 3
    shares = read_rows([["Share", "Size"], *([cell, at % 7] for at, cell in enumerate(cells))]).numbers[0]
    assert shares[-1] / shares[0] == pytest.approx(value / 30)
