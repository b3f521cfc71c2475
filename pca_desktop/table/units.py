"""Units of measurement: which can be converted into which, and by what factor."""

import re
import unicodedata
from collections import Counter
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import Message, UserError
from pca_desktop.table.table import Column

PERCENT = "%"
FRACTION = "fraction"  # a workbook shows 37.5% and stores 0.375
SUSPECT_RATIO = 10  # between the typical sizes of two columns that should share a unit

_POWERS = {"G": 9, "M": 6, "k": 3, "h": 2, "d": -1, "c": -2, "m": -3, "μ": -6, "u": -6, "n": -9, "p": -12}
# Only the prefixes in use, so that Mg/L is a slip for mg/L and not a tonne in each litre.
_PREFIXES = {
    **dict.fromkeys(("g", "m"), "kdcmμunp"),
    **dict.fromkeys(("L", "mol", "M", "S", "s", "eq", "A", "U", "IU"), "dcmμunp"),
    **dict.fromkeys(("Pa", "Hz"), "GMkh"),
    **dict.fromkeys(("J", "cal", "Bq", "Da", "Wh", "N"), "Mk"),
    **dict.fromkeys(("V", "W", "bar"), "kmμu"),
}
# Each as a multiple of a unit above. The empty unit is a pure proportion.
_NAMED = {
    "": {FRACTION: "1", PERCENT: "1e-2", "percent": "1e-2", "‰": "1e-3", "ppm": "1e-6", "ppb": "1e-9"},
    "g": {"t": "1e6", "mcg": "1e-6", "吨": "1e6", "千克": "1e3", "公斤": "1e3", "克": "1", "毫克": "1e-3"},
    "m": {"千米": "1e3", "公里": "1e3", "米": "1", "厘米": "1e-2", "毫米": "1e-3"},
    "L": {"升": "1", "毫升": "1e-3"},
    "s": {"sec": "1", "min": "60", "h": "3600", "hr": "3600", "秒": "1", "分钟": "60", "小时": "3600"},
}
_SIZES = {
    **{base: (base, Fraction(1)) for base in _PREFIXES},
    **{
        prefix + base: (base, Fraction(10) ** _POWERS[prefix])
        for base, prefixes in _PREFIXES.items()
        for prefix in prefixes
    },
    **{name: (base, Fraction(size)) for base, sizes in _NAMED.items() for name, size in sizes.items()},
}
_SPELLINGS = Counter(map(str.lower, _SIZES))
# Case matters only where it tells units apart, as in mM and mm.
_SIZES |= {name.lower(): size for name, size in _SIZES.items() if _SPELLINGS[name.lower()] == 1}
_TERM = re.compile(r"(/?)([^/·*.^\d -]+)\^?(-?[123])?[·*. ]*")
_IN_HEADER = re.compile(r"(.+?)\s*[(\[（]([^()\[\]（）]+)[)\]）]\s*")


class _Measure(NamedTuple):
    """mg/L is 1/1000 of (g, 1), (L, -1)."""

    size: Fraction
    dimension: frozenset[tuple[str, int]]


def _spelled(unit: str) -> str:
    """With one form of µ, ² and the minus sign, and no spaces around a stroke."""
    return re.sub(r"\s*[/∕]\s*", "/", unicodedata.normalize("NFKC", unit)).replace("−", "-").strip()


def _measure(unit: str) -> _Measure | None:
    """None unless every part of the unit is known."""
    unit = _spelled(unit)
    if not unit or _TERM.sub("", unit):
        return None
    size = Fraction(1)
    powers: Counter[str] = Counter()
    for stroke, name, exponent in _TERM.findall(unit):
        known = _SIZES.get(name) or _SIZES.get(name.lower())
        if not known:
            return None
        base, multiple = known
        power = int(exponent or 1) * (-1 if stroke else 1)
        size *= multiple**power
        powers[base] += power
    # mg/kg is a proportion, like ppm.
    return _Measure(size, frozenset((base, power) for base, power in powers.items() if base and power))


@lru_cache(maxsize=2**10)
def conversion(unit: str, target: str) -> float | None:
    """What a number in `unit` is multiplied by to be in `target`; None if no factor is known."""
    given, wanted = _measure(unit), _measure(target)
    if given and wanted:
        return float(given.size / wanted.size) if given.dimension == wanted.dimension else None
    is_same = _spelled(unit).replace(" ", "").lower() == _spelled(target).replace(" ", "").lower()
    return 1.0 if is_same else None


def split_unit(name: str) -> tuple[str, str]:
    """`Lead (mg/L)` gives `Lead` and `mg/L`. A name with no known unit in brackets stays whole."""
    parts = _IN_HEADER.fullmatch(name)
    return (parts[1], parts[2].strip()) if parts and _measure(parts[2]) else (name, "")


def unit_factor(fitted: Column, new: Column) -> float:
    """What the new column's numbers are multiplied by to be in the fitted column's unit.

    A unit in the cells outranks one in the header. Where only one column's cells give a unit, nothing proves
    that the other's numbers are on that scale, so they must at least be of a like size.
    """
    fitted_unit = fitted.unit or split_unit(fitted.name)[1]
    new_unit = new.unit or split_unit(new.name)[1]
    factor = conversion(new_unit, fitted_unit) if fitted_unit and new_unit else 1.0
    is_unproven = bool(fitted.unit) != bool(new.unit) or bool(fitted_unit) != bool(new_unit)
    is_proportion = conversion(fitted_unit or new_unit, PERCENT) is not None
    if factor is None or (is_unproven and _differ_in_size(fitted, new, factor, is_proportion)):
        raise UserError(
            "The unit of “{name}” is {fitted} in the fitted rows and {new} in the new rows, and they cannot "
            "be matched. Write both in the same unit.",
            name=fitted.name,
            fitted=_in_words(fitted.unit if is_unproven and new.unit else fitted_unit),
            new=_in_words(new.unit if is_unproven and fitted.unit else new_unit),
        )
    return factor


def _in_words(unit: str) -> Message | str:
    if unit == FRACTION:
        return Message("a percentage stored as a fraction")
    return unit or Message("not stated")


def _differ_in_size(fitted: Column, new: Column, factor: float, is_proportion: bool) -> bool:
    fitted_sizes, new_sizes = _sizes(fitted), _sizes(new) * factor
    if not len(fitted_sizes) or not len(new_sizes):
        return False
    typical = np.median(new_sizes)
    is_far = not 1 / SUSPECT_RATIO < typical / np.median(fitted_sizes) < SUSPECT_RATIO
    # A concentration may well span decades. A proportion is mistaken by 100 too often to be let off.
    return is_far and (is_proportion or not fitted_sizes.min() <= typical <= fitted_sizes.max())


def _sizes(column: Column) -> Floats:
    sizes = np.abs(column.numbers) if column.numbers is not None else np.empty(0)
    return sizes[sizes > 0]
