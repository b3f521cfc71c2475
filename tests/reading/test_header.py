import numpy as np
import pytest

from pca_desktop.reading import Pasted, read_table
from pca_desktop.reading.header import find_name_row, header_around
from pca_desktop.reading.top_rows import TopRows
from tests.reading.samples import HEADER, ROWS, clean_values, read_rows

PEAKS = [["Unknown", at + 0.5, at + 90.25, *row, *row] for at, row in enumerate(clean_values().tolist())]
GROUPS = ["", "", "", *"AAAABBBB"]
ORDER = ["", "", "", *range(8)]


@pytest.mark.parametrize(
    ("rows", "name_row"),
    [
        ([GROUPS, ORDER, ["Name", "RT", "Mass", 31, 7, 19, 4, 58, 2, 11, 90], *PEAKS], 2),
        ([["", "", "", *"abcdefgh"], *PEAKS], 0),
        ([HEADER[:3], ["S00", "39.6%", 1.5], *(row[:3] for row in ROWS)], 0),
        ([["Sample", "900 nm", "910 nm"], *(row[:3] for row in ROWS)], 0),
        ([["Sample", "pH", "", "Nitrate", ""], ["", 1, 2, 1, 2], *ROWS], 0),
        ([HEADER, ["S00", 1, 2, 1, 2], *ROWS], 0),
    ],
    ids=[
        "numbered samples",
        "unnamed columns",
        "a percentage first",
        "names with units",
        "replicates",
        "small numbers",
    ],
)
def test_the_name_row(rows, name_row):
    assert find_name_row(TopRows(rows, 0)) == name_row


@pytest.mark.parametrize(("names", "header"), [(["Sample", "pH", "", "N", ""], range(2)), (HEADER, range(1))])
def test_replicate_numbers_are_no_data(names, header):
    assert header_around(TopRows([names, ["", 1, 2, 1, 2], *ROWS], 0), 0) == header


@pytest.mark.parametrize(("first_cells", "is_noted"), [("xyz", False), ("731", True)])
def test_a_blank_corner_is_noted_only_above_numbers(first_cells, is_noted):
    rows = [f"{cell},{n}.5,{n * n}.25" for n, cell in enumerate(first_cells)]
    table = read_table(Pasted("\n".join([",a,b", *rows])))
    assert any("blank or repeated" in str(note) for note in table.origin.notes) == is_noted


def test_numbered_samples_each_beside_a_column_of_calls():
    values = np.random.default_rng(0).integers(-300, 900, (40, 35)).tolist()
    header = ["Probe", *(cell for sample in (39, 47, 41, *range(80, 48, -1)) for cell in (sample, "call"))]
    rows = [
        [f"p{at}", *(cell for value in line for cell in (value, "AP"[value > 0]))]
        for at, line in enumerate(values)
    ]
    assert read_rows([header, *rows]).column("47").numbers.tolist() == [line[1] for line in values]


def test_full_names_over_rows_that_mostly_say_not_found():
    names = [f"Field {letter}" for letter in "ABCDEFGHIJKL"]
    values = np.random.default_rng(0).random((30, 12)).round(3).astype(object)
    values[:7, 3:] = ["N/F", "<multiple>", "N/A,N/A"] * 3
    table = read_rows([names, *values.tolist()])
    assert (list(table.source.by_name), table.source.row_count) == (names, 30)
