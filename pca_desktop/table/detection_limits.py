"""Cells that say a value was too small to measure, such as <0.05, <LOD or n.d."""

import re

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.table.table import Column

STATED_LIMIT = re.compile(
    r"(?:[<＜≤]=?|小于)\s*(?:LO[DQ] ?[=:]?\s*)?(\d*[.,]?\d+(?:e[+-]?\d+)?)", re.IGNORECASE
)
THOUSANDS = re.compile(r"[1-9]\d{0,2},\d{3}")
UNSTATED_LIMIT = re.compile(
    r"[<＜≤]\s*(?:l?lo[dqr]|[mi]?dl|[mp]?ql|[mlr]?rl|l\.?d\.?|检出限)"
    r"|n\.?\s?d\.?|b\.?d\.?(?:l\.?)?|bql|blo?q|blod|not detected|below (?:the )?(?:detection.*|lo[dq])"
    r"|未检出|未檢出|低于检出限",
    re.IGNORECASE,
)
NOT_CENSORED = -1.0


def limit_of(text: str) -> float:
    """The limit that a cell states, NaN if it is below an unstated one, or NOT_CENSORED."""
    text = text.strip()
    if UNSTATED_LIMIT.fullmatch(text):
        return np.nan
    if (stated := STATED_LIMIT.match(text)) is None:
        return NOT_CENSORED
    digits = stated[1]
    return float(digits.replace(",", "" if THOUSANDS.fullmatch(digits) else "."))


def below_limit(column: Column) -> tuple[Ints, Floats]:
    """The rows of a numeric column's censored cells, and the limit of each: NaN where it is not stated."""
    if column.texts is None or column.numbers is None or not column.missing_count:
        return np.empty(0, np.intp), np.empty(0)
    rows = np.flatnonzero(np.isnan(column.numbers) & (column.texts.codes >= 0))
    codes, which = np.unique(column.texts.codes[rows], return_inverse=True)
    limits = np.array([limit_of(text) for text in column.texts.levels[codes]], float)[which]
    censored = limits != NOT_CENSORED
    return rows[censored], limits[censored]
