import numpy as np
import pytest

from pca_desktop.core.messages import UserError
from pca_desktop.table.edit import edited
from tests.table.cells import AGREEMENT, table_of

NAMES = [
    "Total",
    "weight",
    "Rank",
    "Lat",
    "Long",
    "Age",
    "Year",
    "Country",
    "x",
    "y",
    "",
    "score",
    "class",
    "Q1",
]
POOLS = [
    [1, 2, 3, 4, 5],
    [1, 2, 3, 99, -9, ""],
    [0, 0, 0, 1],
    [1e30, -1e30, 1e-30, 2.5],
    [2019, 2020],
    [0.5, 7.25, -200, 3.125, "<0.1", "n.d."],
    ["", "", "", 4],
    [*AGREEMENT, "N/A", "", 3],
    ["World", "Total", "N", "France", "EU27", "Mean", "Ashby", ""],
]


@pytest.mark.parametrize("seed", range(60))
def test_any_table_is_understood_or_refused_and_its_edits_replay(seed):
    random = np.random.default_rng(seed)
    rows = random.choice([2, 3, 6, 17, 60])
    pools = [np.array(POOLS[at], object) for at in random.integers(len(POOLS), size=3)]
    names = random.permutation(NAMES)[: random.integers(1, len(NAMES))]
    try:
        table = table_of({name: random.choice(pools[random.integers(3)], rows) for name in names})
    except UserError:
        return
    again = edited(table.source, table.edits)
    assert again.row_count == table.row_count > 0
    for column, twin in zip(table.columns, again.columns, strict=True):
        assert (column.name, column.default_role) == (twin.name, twin.default_role)
        assert (column.reason is None) == (column.default_role == "feature")
        np.testing.assert_array_equal(column.numbers, twin.numbers)
