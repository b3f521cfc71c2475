"""How many segments are wanted, and which is which: a number or a name belongs to a set of rows."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from pca_desktop.table.row_set import RowSet
from pca_desktop.table.table import Table

MOST_SEGMENTS = 50
COLUMN = "Cluster"


@dataclass(frozen=True)
class SegmentIdentity:
    number: int  # from 1, which also picks its colour; 0 for a name that waits for its segment to come back
    name: str = ""
    rows: RowSet = RowSet()  # noqa: RUF009 (it is frozen)


@dataclass(frozen=True)
class Segmentation:
    count: int | None = None  # None: as many as are suggested
    identities: tuple[SegmentIdentity, ...] = ()

    def with_name(self, number: int, name: str) -> Segmentation:
        named = (
            replace(each, name=name.strip()) if each.number == number else each for each in self.identities
        )
        return replace(self, identities=tuple(named))

    def following_rows(self, follow: Callable[[RowSet], RowSet]) -> Segmentation:
        """The same settings after an edit or a reload has moved the rows."""
        return replace(
            self, identities=tuple(replace(each, rows=follow(each.rows)) for each in self.identities)
        )


def column_name(table: Table) -> str:
    """What the segments' column is called beside this table's own."""
    name, number = COLUMN, 1
    while name in table.by_name:
        number += 1
        name = f"{COLUMN} {number}"
    return name
