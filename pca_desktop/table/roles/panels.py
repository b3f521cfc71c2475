"""Tables with a row for each place in each period."""

from typing import NamedTuple

import numpy as np

from pca_desktop.table import vocabulary as terms
from pca_desktop.table.roles import reasons
from pca_desktop.table.table import Column, Role, Table

MOST_TRIED = 4
COLUMNS_SEARCHED = 200


class Panel(NamedTuple):
    """The names of its two columns. A place may as well be a firm or a patient."""

    place: str
    period: str


def find_panel(table: Table) -> Panel | None:
    """Two columns whose pairs of values are all different, and fill at least half of their grid."""
    described = [
        column for column in table.columns[:COLUMNS_SEARCHED] if column.reason and not column.missing_count
    ]
    periods = [column for column in described if _is_period(column)]
    places = [column for column in described if column not in periods and _is_place(column)]
    places.sort(key=_demerit_as_place)
    for period in periods[:MOST_TRIED]:
        for place in places[:MOST_TRIED]:
            if _identify_rows(place, period, table.row_count):
                return Panel(place.name, period.name)
    return None


def _is_period(column: Column) -> bool:
    is_time = column.reason == reasons.A_DATE or terms.YEARS.end(terms.words_of(column.name))
    return column.default_role is Role.GROUP and is_time


def _is_place(column: Column) -> bool:
    return column.reason in (reasons.TEXT, reasons.AN_ID) and column.default_role is not Role.LABEL


def _demerit_as_place(column: Column) -> tuple[bool, bool]:
    """A name comes before a code."""
    return column.numbers is not None, terms.IDS.end(terms.words_of(column.name))


def _identify_rows(place: Column, period: Column, row_count: int) -> bool:
    if place.numbers is None and len(place.categories.levels) * reasons.MOST_GROUPS < row_count:
        return False
    place_count = len(place.categories.levels)
    period_count = len(period.categories.levels)
    if place_count < 3 or not row_count <= place_count * period_count <= 2 * row_count:
        return False
    pairs = place.categories.codes.astype(np.int64) * period_count + period.categories.codes
    return bool(np.bincount(pairs).max() == 1)
