"""Text for the user, kept as a template and its arguments so that it can be translated when shown.

A template is a literal first argument of `Message`, `UserError` or `tr`, where `lupdate` finds it.
`{name}` shows an argument, `{share:.1%}` formats a number, and `{n:row|rows}` picks singular or plural.
Whole numbers get thousands marks unless formatted with `d`, and a list shows its first few items.
"""

import re
from collections.abc import Callable
from numbers import Integral, Real
from typing import Any

LISTED_ITEMS = 5
LISTED_IN_FULL = 200
# Narrower than str.format on purpose: templates also come back from project files.
FIELD = re.compile(r"\{(\w+)(?::(\+?(?:\.\d\d?)?[dfg%]|[^{}|]*\|[^{}|]*))?\}")

# Chinese sets a space beside an argument only if that turns out to be Latin letters or a number.
SEAM = "\ufdd0"  # a noncharacter, which marks each argument's ends until the text is finished
_CHINESE = "[\u3000-\u303f\u4e00-\u9fff\uff00-\uffef]"
_QUOTED = f"(?<={_CHINESE}) (?={SEAM}“)|(?<=”{SEAM}) (?={_CHINESE})"
# Compiling this takes 4 ms, so it is left to the first text that needs it.
STRAY_SPACE = f"(?<={_CHINESE}) (?={SEAM}{_CHINESE})|(?<={_CHINESE}{SEAM}) (?={_CHINESE})|{_QUOTED}"
SPLITS_A_LIST = re.compile("[,;，；、。]")

_translate: Callable[[str], str] = str


def use_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


class Message:
    def __init__(self, template: str, /, **arguments: Any) -> None:
        self.template, self.arguments = template, arguments

    def __str__(self) -> str:
        return self._text(LISTED_ITEMS)

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.template)

    def in_full(self) -> str:
        """For a record of what was done: its lists are cut short only when very long."""
        return self._text(LISTED_IN_FULL)

    def _text(self, most: int) -> str:
        text = FIELD.sub(lambda field: SEAM + self._field(field, most) + SEAM, _translate(self.template))
        bare = text.replace(SEAM, "")
        may_be_chinese = not bare.isascii() and max(bare) >= "\u3000"
        return re.sub(STRAY_SPACE, "", text).replace(SEAM, "") if may_be_chinese else bare

    def _field(self, field: re.Match[str], most: int) -> str:
        value, style = self.arguments.get(field[1], field[0]), field[2]
        if style and "|" in style:
            return style.split("|")[value != 1]
        return format(value, style) if style else _shown(value, most)


class UserError(Exception):
    """A refusal: one plain sentence that names the cause and the way out."""

    def __init__(self, template: str, /, **arguments: Any) -> None:
        super().__init__(template)
        self.message = Message(template, **arguments)

    def __str__(self) -> str:
        return str(self.message)


def tr(template: str, /, **arguments: Any) -> str:
    """The text in the current language, for showing at once."""
    return str(Message(template, **arguments))


def _shown(value: Any, most: int) -> str:
    if isinstance(value, Message):
        return value._text(most)
    if isinstance(value, Integral):
        return f"{value:,}"
    if isinstance(value, Real):
        return f"{value:.6g}"
    if isinstance(value, list | tuple):
        items = tr(", ").join(_listed(item, most) for item in value[:most])
        more = len(value) - most
        return tr("{items} and {more} more", items=items, more=more) if more > 0 else items
    return str(value)


def _listed(item: Any, most: int) -> str:
    """In quotation marks if it is a name that would otherwise read as several."""
    needs_quotes = isinstance(item, str) and SPLITS_A_LIST.search(item) and not item.startswith("“")
    return f"“{item}”" if needs_quotes else _shown(item, most)
