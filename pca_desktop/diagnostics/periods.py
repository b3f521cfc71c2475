"""A panel's composite scores, laid out as places by periods."""

import re
from dataclasses import dataclass

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.diagnostics.ranking import Ranking, ranks_of
from pca_desktop.table.roles import Panel, find_panel


@dataclass(frozen=True, eq=False)
class ByPeriod:
    """Matrices are [period][place], with the earliest period and the best place on average first."""

    panel: Panel
    places: list[str]
    periods: list[str]
    rows: Ints  # the source row of each cell, or -1
    scores: Floats
    ranks: Floats  # within each period


def by_period(ranked: Ranking) -> ByPeriod | None:
    """None unless the table has a row for each place in each period."""
    table = ranked.analysis.table
    panel = find_panel(table)
    if panel is None:
        return None
    places = table.column(panel.place).categories
    periods = table.column(panel.period).categories
    scored = np.flatnonzero(~np.isnan(ranked.scores))
    rows = np.full((len(periods.levels), len(places.levels)), -1)
    rows[periods.codes[scored], places.codes[scored]] = scored

    held = rows >= 0
    totals = np.where(held, ranked.scores[rows], 0).sum(axis=0)
    across = np.flatnonzero(held.any(axis=0))
    across = across[np.argsort(-totals[across] / held.sum(axis=0)[across], kind="stable")]
    times = [_numbers_in(period) for period in periods.levels.tolist()]
    down = np.array(sorted(np.flatnonzero(held.any(axis=1)).tolist(), key=times.__getitem__))
    rows = rows[np.ix_(down, across)]
    return ByPeriod(
        panel,
        places.levels[across].tolist(),
        periods.levels[down].tolist(),
        rows,
        np.append(ranked.scores, np.nan)[rows],
        np.append(ranks_of(ranked.scores, periods.codes), np.nan)[rows],
    )


def _numbers_in(period: str) -> list[int]:
    """Puts "2019年" before "2020年", and "Q4 2019" before "Q1 2020", whichever the file has first."""
    numbers = re.findall(r"\d{1,9}", period)
    return [int(number) for number in sorted(numbers, key=lambda number: len(number) != 4)]
