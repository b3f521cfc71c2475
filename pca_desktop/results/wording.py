"""Users' names inside sentences."""

import re
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Any

from pca_desktop.core.messages import LISTED_IN_FULL, Message, tr
from pca_desktop.results.fields import shortened, text_width

LONGEST_NAME = 200
MOST_IN_PROSE, WIDEST_IN_PROSE = 12, 180  # names; letters
# Punctuation, or several words, which would blur where one name ends and the next begins.
NEEDS_QUOTES = re.compile(r"[,;:?!()\[\]，、；：。？！（）【】]|\. |\S\s+\S+\s+\S")
UNIT = re.compile(r"(?<=\S) ?[(（][^(),;，、；（）]{1,12}[)）]$")  # as in "GDP (%)", which is clear without


def named(names: Sequence[str], most: int = LISTED_IN_FULL) -> str:
    """Such as "A, B and C", for a reader who cannot look the rest up."""
    shown = _quoted(names[:most])
    if len(names) > most:
        return tr("{items} and {more} more", items=tr(", ").join(shown), more=len(names) - most)
    if len(shown) < 2:
        return "".join(shown)
    return tr("{items} and {last}", items=tr(", ").join(shown[:-1]), last=shown[-1])


def first_named(names: Sequence[str]) -> str:
    """As many as read well in a sentence, where a table has the rest."""
    widths = accumulate(map(text_width, names[:MOST_IN_PROSE]))
    fitting = max(sum(width <= WIDEST_IN_PROSE for width in widths), 2)
    return named(names, fitting + (len(names) == fitting + 1))  # never "and 1 more"


def quoted(name: str) -> str:
    return _quoted([name])[0]


def in_full(message: Message, short_names: Mapping[str, str] | None = None) -> str:
    """With its lists whole, unless one is too long for anyone to read."""
    worded = _with_quotes(message, short_names or {})
    return str(worded) if is_abridged(message) else worded.in_full()


def in_short(message: Message, short_names: Mapping[str, str] | None = None) -> str:
    """With only the start of each list."""
    return str(_with_quotes(message, short_names or {}))


def is_abridged(message: Message) -> bool:
    lists = (value for value in message.arguments.values() if isinstance(value, list | tuple))
    return any(len(value) > LISTED_IN_FULL for value in lists)


def _with_quotes(value: Any, short_names: Mapping[str, str]) -> Any:
    if isinstance(value, Message):
        arguments = {key: _with_quotes(each, short_names) for key, each in value.arguments.items()}
        return Message(value.template, **arguments)
    if isinstance(value, str):
        return short_names.get(value, value)
    if not isinstance(value, list | tuple):
        return value
    shown, rest = value[:LISTED_IN_FULL], value[LISTED_IN_FULL:]
    if all(isinstance(item, str) for item in shown):
        return [*_quoted([short_names.get(name, name) for name in shown]), *rest]
    return [*(_with_quotes(item, short_names) for item in shown), *rest]


def _quoted(names: Sequence[str]) -> list[str]:
    """Those that need it; or all, where half do, as a form's questions do."""
    short = [shortened(name, LONGEST_NAME) for name in names]
    needs = [bool(NEEDS_QUOTES.search(UNIT.sub("", name))) for name in short]
    quotes_all = 2 * sum(needs) >= len(needs)
    pairs = zip(short, needs, strict=True)
    return [tr("“{name}”", name=name) if quotes_all or need else name for name, need in pairs]
