"""Clues in the numbers themselves."""

import re

import numpy as np

from pca_desktop.table.shape import value_patterns as patterns
from pca_desktop.table.shape.clues.evidence import Turned
from pca_desktop.table.shape.sample_names import is_period, share

_DESIGN_NAME = re.compile(r"(?=.*\d)[^\W_]+(?:[_.-][^\W_]+){2,}")  # liver_KO_3


def _columns_share_a_scale(it: Turned) -> int:
    """Samples all measure the same things, so rows differ far more than columns."""
    between_rows, between_columns = patterns.size_shares(it.values)
    if between_columns > max(between_rows, 0.25):
        may_grow = share(is_period, it.samples) > 0.8
        return 0 if may_grow or _are_samples_of_several_tissues(it) else -3
    rows_dominate = between_rows > 0.6 and between_columns < 0.1
    if rows_dominate and np.median(patterns.agreement_with_rest(it.values)) > 0.6:
        return 2
    return int(between_columns < 0.15)


def _are_samples_of_several_tissues(it: Turned) -> bool:
    """Their amounts may differ a thousandfold, but their names spell out a design and their ranks agree."""
    are_designed = len(it.samples) >= 12 and share(_DESIGN_NAME.fullmatch, it.samples) > 0.9
    return are_designed and bool(np.median(patterns.agreement_with_rest(it.values)) > 0.6)


def _precision_goes_by_row(it: Turned) -> int:
    """A variable is written with the same number of decimals throughout."""
    if len(it.samples) < 5 or it.table.row_count < 3:
        return 0
    rows, columns = patterns.precision_shares(it.values[:30])
    return 2 * (rows > 0.7 and columns < 0.1)


def _values_are_ratings(it: Turned) -> int:
    """Q1_1, Q1_2, Q2_1 look like replicates."""
    return -2 if len(np.unique(it.values[~np.isnan(it.values)])) <= 11 else 0


def _values_span_many_powers(it: Turned) -> int:
    """Coded rows in their hundreds, from rare to a thousand times commoner, are genes, peaks or taxa."""
    levels = np.fmax.reduce(it.values, axis=0)
    levels = levels[levels > 0]
    if it.table.row_count < 300 or len(levels) < 50 or share(is_period, it.samples) > 0.5:
        return 0
    are_coded = any(
        share(re.compile(r"\S*[A-Za-z]\S*\d\S*").fullmatch, names) > 0.5 for names in it.row_names
    )
    low, high = np.quantile(levels, [0.02, 0.98])
    return int(are_coded and high > 300 * low)


CLUES = (
    _columns_share_a_scale,
    _precision_goes_by_row,
    _values_are_ratings,
    _values_span_many_powers,
)
