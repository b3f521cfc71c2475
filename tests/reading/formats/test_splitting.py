import numpy as np
import pytest
from numpy.testing import assert_array_equal

from pca_desktop.core.messages import UserError
from pca_desktop.reading import read_table
from pca_desktop.reading.formats import arrow, delimited
from pca_desktop.reading.formats.splitting import cell_bounds, letters_of

ODD_CELLS = ["", "NA", '""', '"7"', "<5", "inf", "1-2", "+3", "4.", "1,5", '"a;b"', '5"', " 6", "é9"]


def cells_of(text, width):
    bounds = cell_bounds(letters_of(text), ",", width)
    return None if bounds is None else [[text[start:stop] for start, stop in row] for row in bounds]


def test_cells_are_found_without_their_quotes_and_line_ends():
    assert cells_of(b'"a",1,\r\n,"",-2.5', 3) == [[b"a", b"1", b""], [b"", b"", b"-2.5"]]


@pytest.mark.parametrize("text", [b"1\n2\n", b"1\n2,3,4\n", b'"a,b"\n', b'",1"\n', b'"a""b",1\n', b'5",1\n'])
def test_untidy_rows_are_left_to_the_csv_reader(text):
    assert cells_of(text, 2) is None


def outcome(path):
    try:
        table = read_table(path)
    except UserError as refusal:
        return np.empty(0), str(refusal)
    return table.numbers, [column.text(row) for column in table.columns for row in range(table.row_count)]


@pytest.mark.parametrize("seed", range(24))
def test_reading_in_place_agrees_with_reading_cell_by_cell(tmp_path, monkeypatch, short_head, seed):
    random = np.random.default_rng(seed)
    separator, mark = [",.", ";,", "\t."][seed % 3]
    cells = random.normal(size=(60, 5)).round(2).astype(str).astype(object)
    cells[:, 0] = [f'"S{row}"' if seed % 2 else f"S{row}" for row in range(60)]
    cells[random.integers(12, 60, 6), random.integers(0, 5, 6)] = random.choice(ODD_CELLS, 6)
    lines = [separator.join(row) for row in [list("nabcd"), *cells]]
    (path := tmp_path / "a.csv").write_bytes(
        ["\n", "\r\n"][seed // 12].join(lines).replace(".", mark).encode()
    )
    numbers, texts = outcome(path)

    monkeypatch.setattr(delimited, "SMALL_BYTES", 0)
    monkeypatch.setattr(delimited, "BLOCK_BYTES", 100)
    monkeypatch.setattr(arrow, "WIDE", 0)
    assert_array_equal(outcome(path)[0], numbers)
    assert outcome(path)[1] == texts
