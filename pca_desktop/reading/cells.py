"""What one cell says: its number, in its column's decimal mark and unit, or its text."""

import math
import re
import unicodedata

from pca_desktop.table.units import PERCENT, conversion
from pca_desktop.table.written_numbers import OTHER_MARK, parse_number, tidy

# A float was stored as a number by the file itself, so no decimal mark applies to it.
Cell = str | float
Row = list[Cell]

PLAIN = {mark: rf" *[-+]?[0-9]+(?:[{mark}][0-9]+)?(?:[eE][-+]?[0-9]+)? *" for mark in OTHER_MARK}
_IS_PLAIN = {mark: re.compile(pattern).fullmatch for mark, pattern in PLAIN.items()}
# Eurostat's flags, in its order: b marks a break in the series, e an estimate, p a provisional value...
_FLAGS = re.compile(r"b?c?d?e?f?i?m?n?p?r?s?u?").fullmatch
_FLAGGED = re.compile(r"(.*\d) ([a-z]{1,4})").fullmatch
# 12.3 ± 0.4, perhaps with the letters of a significance test
_WITH_ERROR = re.compile(
    r"(.*\d) ?[a-h]{0,3} ?(?:±|\+/-) ?[\d.,]+(?:[eE][-+]?\d+)? ?[A-Ha-h*]{0,4}"
).fullmatch
_FLAGS_OR_UNITS = frozenset(("d", "m", "s", "bp", "cm", "dm", "ms", "ns", "ps", "in", "min"))


class Percentage(float):
    """A number that a workbook shows as a percentage: 0.375 for 37.5%."""

    __slots__ = ()


def read_number(cell: Cell, decimal: str, unit: str = "") -> float:
    """NaN unless the cell is a number, bare or in its column's unit."""
    if not isinstance(cell, str):
        return _scaled(cell, 100) if unit == PERCENT and isinstance(cell, Percentage) else cell
    if _IS_PLAIN[decimal](cell):
        return float(cell.replace(",", "."))
    written = parse_number(cell)
    if not written or written.unit not in ("", unit):
        return math.nan
    return written.point if decimal == "." else written.comma


def read_converted(text: str, decimal: str, unit: str) -> float:
    """NaN unless the text is a number in a unit that can be converted into `unit`."""
    written_unit = unit_of(text)
    factor = conversion(written_unit, unit) if written_unit and unit else None
    return _scaled(value_of(text, decimal), factor) if factor else math.nan


def _scaled(value: float, factor: float) -> float:
    """Rounded, so that 39.6% is the very float that 0.396 is."""
    return float(f"{value * factor:.15g}")


def split_flag(text: str) -> tuple[str, str]:
    """`19.5 p` gives `19.5` and `p`, and `19.5 ± 0.2` gives `19.5` and `±`. Other text has no flag."""
    if (parts := _WITH_ERROR(text.strip())) and unit_of(parts[1]) == "":
        return parts[1], "±"
    parts = _FLAGGED(text.strip())
    is_flagged = parts and _FLAGS(parts[2]) and unit_of(parts[1]) == ""
    return (parts[1], parts[2]) if parts and is_flagged else (text, "")


def is_surely_flag(flag: str) -> bool:
    """`30 s` may be seconds, unless other cells show that the table uses flags."""
    return bool(flag) and flag not in _FLAGS_OR_UNITS


def unit_of(cell: Cell) -> str | None:
    """Empty for a bare number, None for what is no number under either decimal mark."""
    if not isinstance(cell, str) or _IS_PLAIN["."](cell.replace(",", ".")):
        return ""
    written = parse_number(cell) if cell else None
    return written.unit if written else None


def value_of(cell: Cell, decimal: str) -> float:
    """In whatever unit the cell has."""
    return read_number(cell, decimal, unit_of(cell) or "")


def shown(cell: Cell) -> str:
    """The cell as text, to serve as a name or a label."""
    if isinstance(cell, str):
        return unicodedata.normalize("NFC", tidy(cell))
    return repr(cell).removesuffix(".0")
