"""Whatever the grid, deciding either works or refuses in words, and its edits replay to the same table."""

import json
from contextlib import suppress
from random import Random

import numpy as np
import pytest

from pca_desktop.core.messages import UserError
from pca_desktop.project.records import from_json, to_json
from pca_desktop.table.edit import TableEdit, edited
from pca_desktop.table.understanding import decisions
from tests.table.layouts import table_of, values_of
from tests.table.test_matrix_input import FORMS
from tests.table.test_spreading import HEADER, LONG
from tests.table.test_turning import IN_COLUMNS

GRIDS = [[HEADER, *LONG], *FORMS.values(), *(rows[:40] for rows in IN_COLUMNS.values())]
SCRAPS = [
    "",
    "",
    "NA",
    "<LOD",
    "0",
    "1",
    "5%",
    "Group",
    "Sample",
    "Total",
    "Unit",
    "gene",
    "m/z",
    "2020",
    "a.bam",
]


def damaged(rows: list[list], random: Random) -> list[list]:
    width = random.choice([2, 3, 4, 9, 9, 9])
    rows = [[*row[:width], *[""] * (len(rows[0][:width]) - len(row))] for row in rows]
    rows = rows[: random.choice([3, 4, 99, 99, 99])]
    for _ in range(random.randrange(5)):
        scrap = random.choice(SCRAPS)
        row = random.choice(rows[: random.choice([2, 99])])
        at = random.randrange(len(row))
        match random.randrange(4):
            case 0:
                row[1:] = [scrap] * (len(row) - 1)
            case 1:
                for each in rows[1:]:
                    each[at] = scrap
            case 2:
                rows.insert(random.randrange(len(rows)), list(row))
            case _:
                row[at] = scrap
    return rows


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(4))
def test_damaged_tables(seed):
    random = Random(seed)
    for _ in range(40):
        with suppress(UserError):
            table = table_of(
                damaged(random.choice(GRIDS), random), transpose=random.choice([None, None, True])
            )
            numeric = list(table.slot_by_name)
            assert len(table.by_name) == len(table.columns)
            assert all(len(column.categories.codes) == table.row_count for column in table.columns)
            assert all(str(phrase) for decision in decisions(table) for phrase in decision.phrases)
            values = values_of(table, numeric)
            assert (
                table.missing_counts[table.slots(numeric)].tolist() == np.isnan(values).sum(axis=1).tolist()
            )
            edits = from_json(tuple[TableEdit, ...], json.loads(json.dumps(table.edits, default=to_json)))
            np.testing.assert_array_equal(values_of(edited(table.source, edits), numeric), values)
