"""What a block of numbers shows of which way round it is. Blocks are [column][row], from some rows."""

import warnings
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.table.roles.evidence import spread_rows
from pca_desktop.table.table import Table

ROWS_SAMPLED = 500
MOST_DECIMALS = 6
LARGEST = 1e100  # programs write the largest float for a division by zero


class Shares(NamedTuple):
    """How much of some variation lies between the rows, and how much between the columns."""

    rows: float = 0
    columns: float = 0


def sampled_values(table: Table, names: Sequence[str]) -> Floats:
    matrix, slots = table.lines(names)
    values = matrix[slots, spread_rows(table.row_count, ROWS_SAMPLED)]
    return np.where(np.abs(values) < LARGEST, values, np.nan)


def _shares(values: Floats) -> Shares:
    with warnings.catch_warnings(action="ignore"):  # of empty rows and columns
        total = np.nanvar(values)
        rows, columns = (np.nanvar(np.nanmean(values, axis=axis)) for axis in (0, 1))
    return Shares(float(rows / total), float(columns / total)) if total > 0 else Shares()


def size_shares(values: Floats) -> Shares:
    sizes = np.abs(values[~np.isnan(values) & (values != 0)])
    if len(sizes) < 4:
        return Shares()
    return _shares(np.arcsinh(values / np.quantile(sizes, 0.05)))  # a log that allows zero


def precision_shares(values: Floats) -> Shares:
    """Of the number of decimals, unless rounding to so many digits explains it."""
    sizes = np.where(values == 0, np.nan, np.abs(values))
    scaled = sizes[..., None] * 10.0 ** np.arange(MOST_DECIMALS)
    decimals = np.where(np.isnan(sizes), np.nan, (np.abs(scaled - scaled.round()) > 1e-7).sum(axis=-1))
    of_decimals = _shares(decimals)
    of_digits = _shares(
        np.where(decimals < MOST_DECIMALS, decimals + np.floor(np.log10(sizes)), 15 + 0 * sizes)
    )
    return Shares(min(of_decimals.rows, 1.5 * of_digits.rows), of_decimals.columns)


def is_smooth_downward(values: Floats) -> bool:
    """Whether each column's departure from the rows' means changes slowly, unlike each row's."""
    values = np.nan_to_num(values)
    values = values - values.mean(axis=0)
    spread = np.abs(values - values.mean(axis=1, keepdims=True)).mean()
    downward, across = (np.abs(np.diff(values, axis=axis)).mean() for axis in (1, 0))
    return bool(downward < 0.7 * spread < 10 * across)


def agreement_with_rest(values: Floats) -> Floats:
    """Each column's rank correlation with the mean rank of the other columns. Gaps count as lowest."""
    filled = np.nan_to_num(values, nan=-np.inf)
    ordered = np.sort(filled, axis=1)
    pairs = zip(ordered, filled, strict=True)
    ranks = np.array(
        [order.searchsorted(line) + order.searchsorted(line, "right") for order, line in pairs], float
    )
    ranks -= ranks.mean(axis=1, keepdims=True)
    rest = ranks.sum(axis=0) - ranks
    spread = np.sqrt((ranks**2).sum(axis=1) * (rest**2).sum(axis=1))
    return (ranks * rest).sum(axis=1) / np.where(spread > 0, spread, 1)
