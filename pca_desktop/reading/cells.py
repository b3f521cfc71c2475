"""What one cell says: a number as people write it, a missing value, a date, or just text."""

import math
import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from pca_desktop.table.vocabulary import CURRENCY, MULTIPLIERS, NO_VALUE, NOT_UNITS

# A float was stored as a number by the file itself, so no decimal mark applies to it.
Cell = str | float
Row = list[Cell]

OTHER_MARK = {".": ",", ",": "."}
PLAIN = {mark: rf" *[-+]?[0-9]+(?:[{mark}][0-9]+)?(?:[eE][-+]?[0-9]+)? *" for mark in OTHER_MARK}
LONGEST_NUMBER = 60

_INVISIBLE = "\0\x1a\u200b\u200e\u200f\u202a\u202c\ufeff"
_AS_ASCII = {
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},  # full-width forms
    **str.maketrans("−–—‐‑﹣’￥。\xa0\u2009\u202f\u3000", "------'¥.    ", _INVISIBLE),
}
_IS_PLAIN = {mark: re.compile(pattern).fullmatch for mark, pattern in PLAIN.items()}
_WRITTEN = re.compile(
    rf"(?P<sign>[-+]?) *(?P<before>{CURRENCY}|%)? *(?P<late_sign>[-+]?)"
    r"(?P<digits>[.,]?[0-9](?:[0-9.,' ]*[0-9])?[.,]?)(?:[eE](?P<power>[-+]?[0-9]{1,3}))? *"
    rf"(?P<multiplier>[{''.join(MULTIPLIERS)}]?)"
    rf"(?P<after>{CURRENCY}|[%‰]|(?:[^\W\d_²³¹]|[°℃℉/㎀-㏟])(?:[^\W\d_]|[/·.^°%⁻ ]){{0,11}}(?:-?[123])?)?"
    r"(?P<last_sign>-?)"
)
_DIGITS = {
    mark: re.compile(
        rf"(?:[0-9]*|[1-9][0-9]{{0,2}}([{other}' ])(?:[0-9]{{2,3}}\1)*[0-9]{{3}})(?:[{mark}][0-9]*)?"
    ).fullmatch
    for mark, other in OTHER_MARK.items()
}
_ACCOUNTING_ZERO = re.compile(rf"({CURRENCY}) *-|- *({CURRENCY})")
_NO_VALUE = re.compile(
    r"[<>≤≥≦≧].*|(?:低于|小于|未检出).*|.*(?:未満|以下)|\d+l"  # beyond a limit of detection
    r"|#[^\d\s]\S*|err:\d+|[-*/\\?_…]*"
)
_MONTH = r"(?:jan|ene|f[eé][bv]|m[aä]r|a[pvb]r|ma[yi]|ju[nli]|aug|aoû|sep|o[ck]t|nov|d[eéi][cz])[a-zé]*\.?"
_TIME = r"\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)? ?(?:[ap]m|z|[-+]\d\d:?\d\d)?"
_DATE = re.compile(
    r"(?:(?:1[6-9]|2[01])\d\d ?[-/.年년] ?\d\d?(?: ?[-/.月월] ?(?:\d\d?[日일]?)?)?"
    r"|\d\d?月\d\d?日|\d{4}[- ]?q[1-4]"
    rf"|\d\d?([-/.])\d\d?\1(?:\d\d){{1,2}}|(?:\d\d?\.?[- ]?)?{_MONTH}[- ]?(?:\d\d?,? )?\d{{2,4}})"
    rf"(?:[ t]{_TIME})?|{_TIME}",
    re.IGNORECASE,
)


class Written(NamedTuple):
    """A number's value under each decimal mark, NaN where that mark cannot be meant."""

    point: float
    comma: float
    unit: str = ""


@lru_cache(maxsize=2**14)
def parse_number(text: str) -> Written | None:
    text = tidy(text).translate(_AS_ASCII).strip()
    if len(text) > LONGEST_NUMBER:
        return None
    if zero := _ACCOUNTING_ZERO.fullmatch(text):
        return Written(0.0, 0.0, zero[1] or zero[2])
    if bracketed := re.fullmatch(rf"({CURRENCY})? *\((.*)\)", text):
        text = f"-{bracketed[1] or ''}{bracketed[2].strip()}"
    if not (parts := _WRITTEN.fullmatch(text)):
        return None
    sign = parts["sign"] + parts["late_sign"] + parts["last_sign"]
    unit = (parts["before"] or "") + (parts["after"] or "")
    if len(sign) > 1 or unit in NOT_UNITS or unit.startswith(("号", "號")):
        return None
    power = int(parts["power"] or 0) + MULTIPLIERS.get(parts["multiplier"], 0)
    point, comma = (_value(sign, parts["digits"], power, mark) for mark in ".,")
    return None if math.isnan(point) and math.isnan(comma) else Written(point, comma, unit)


def _value(sign: str, digits: str, power: int, decimal: str) -> float:
    if not (match := _DIGITS[decimal](digits)):
        return math.nan
    if thousands_mark := match[1]:
        digits = digits.replace(thousands_mark, "")
    return float(f"{sign}{digits.replace(',', '.')}e{power}")


def read_number(cell: Cell, decimal: str, unit: str = "") -> float:
    """NaN unless the cell is a number, bare or in its column's unit."""
    if not isinstance(cell, str):
        return cell
    if _IS_PLAIN[decimal](cell):
        return float(cell.replace(",", "."))
    written = parse_number(cell)
    if not written or written.unit not in ("", unit):
        return math.nan
    return written.point if decimal == "." else written.comma


def unit_of(cell: Cell) -> str | None:
    """Empty for a bare number, None for what is no number under either decimal mark."""
    if not isinstance(cell, str) or _IS_PLAIN["."](cell.replace(",", ".")):
        return ""
    written = parse_number(cell) if cell else None
    return written.unit if written else None


def value_of(cell: Cell, decimal: str) -> float:
    """In whatever unit the cell has."""
    return read_number(cell, decimal, unit_of(cell) or "")


def means_no_value(text: str) -> bool:
    """Whether this is what people and programs put in a numeric column in place of a number."""
    word = re.sub(r"[.\s]", "", text.translate(_AS_ASCII).lower())
    return word in NO_VALUE or bool(_NO_VALUE.fullmatch(word))


def is_date(text: str) -> bool:
    return bool(_DATE.fullmatch(text))


def tidy(text: str) -> str:
    """Without outer spaces, or the `="007"` wrapping that keeps leading zeros in Excel."""
    text = text.strip().strip(_INVISIBLE).strip()
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text


def shown(cell: Cell) -> str:
    if isinstance(cell, str):
        return unicodedata.normalize("NFC", tidy(cell))
    return repr(cell).removesuffix(".0")
