"""Users' names inside sentences."""

import re
from collections.abc import Sequence
from typing import Any

from pca_desktop.core.messages import Message, tr
from pca_desktop.results.fields import shortened

LONGEST_NAME = 200
# Punctuation, or several words, which would blur where one name ends and the next begins.
NEEDS_QUOTES = re.compile(r"[,;:?!()\[\]，、；：。？！（）【】]|\. |\S\s+\S+\s+\S")


def named(names: Sequence[str]) -> str:
    """A list for a reader who cannot look the rest up."""
    return in_full(Message("{names}", names=list(names)))


def quoted(name: str) -> str:
    return _quoted([name])[0]


def in_full(message: Message) -> str:
    """With its lists whole unless very long, and in quotation marks if a name in them holds punctuation."""
    return _with_quotes(message).in_full()


def in_short(message: Message) -> str:
    """Likewise, with only the start of each list."""
    return str(_with_quotes(message))


def _with_quotes(value: Any) -> Any:
    if isinstance(value, Message):
        return Message(value.template, **{key: _with_quotes(each) for key, each in value.arguments.items()})
    if isinstance(value, list | tuple):
        is_names = all(isinstance(item, str) for item in value)
        return _quoted(value) if is_names else [_with_quotes(item) for item in value]
    return value


def _quoted(names: Sequence[str]) -> list[str]:
    short = [shortened(name, LONGEST_NAME) for name in names]
    if not any(map(NEEDS_QUOTES.search, short)):
        return short
    return [tr("“{name}”", name=name) for name in short]
