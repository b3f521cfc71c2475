"""Text that stands for something else: a date, or the lack of a value."""

import re
import unicodedata

from pca_desktop.table.vocabulary import NO_VALUE

_DASHES = str.maketrans("−–—‐‑。", "-----.")
_NO_VALUE = re.compile(
    r"[<>≤≥≦≧].*|(?:低于|小于|未检出).*|.*(?:未満|以下)|\d+l"  # beyond a limit of detection
    r"|#[^\d\s]\S*|err:\d+|[-*/\\?_]*"
    r"|:@?[b-fimnprsuz]{0,3}"  # Eurostat's "not available", with its flags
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


def means_no_value(text: str) -> bool:
    """Whether this is what people and programs put in a numeric column in place of a number."""
    plain = unicodedata.normalize("NFKC", text).translate(_DASHES).lower()
    word = re.sub(r"[.\s\u200b-\u200f\ufeff]", "", plain)
    return word in NO_VALUE or bool(_NO_VALUE.fullmatch(word))


def is_date(text: str) -> bool:
    return bool(_DATE.fullmatch(text))
