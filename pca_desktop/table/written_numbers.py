"""A number as people write it: with a sign, thousands marks, a currency or a unit."""

import math
import re
from functools import lru_cache
from typing import NamedTuple

from pca_desktop.table.vocabulary import CURRENCY, MULTIPLIERS, NOT_UNITS

OTHER_MARK = {".": ",", ",": "."}
LONGEST_NUMBER = 60

_INVISIBLE = "\0\x1a\u200b\u200e\u200f\u202a\u202c\ufeff"
_AS_ASCII = {
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},  # full-width forms
    **str.maketrans("−–—‐‑﹣’￥。\xa0\u2009\u202f\u3000", "------'¥.    ", _INVISIBLE),
}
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


class Written(NamedTuple):
    """A number's value under each decimal mark, NaN where that mark cannot be meant."""

    point: float
    comma: float
    unit: str = ""


@lru_cache(maxsize=2**14)
def parse_number(text: str) -> Written | None:
    """With its sign, thousands marks and unit, in any of the usual forms; None for other text."""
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


def tidy(text: str) -> str:
    """Without outer spaces, or the `="007"` wrapping that keeps leading zeros in Excel."""
    text = text.strip().strip(_INVISIBLE).strip()
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text
