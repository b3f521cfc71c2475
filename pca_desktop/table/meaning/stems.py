"""The question that several columns' names begin with."""

import re
from collections import Counter
from dataclasses import dataclass

from pca_desktop.core.messages import Message
from pca_desktop.table.edit import TableEdit
from pca_desktop.table.editing import with_short_names
from pca_desktop.table.table import Table

SHORTEST_STEM = 12  # in bytes, as a Chinese character says about as much as three letters
MOST_COLUMNS = 2000
_STEM_END = re.compile(r"\[|【|\s[-–]\s|—+|--|[:?]\s|[：？]|(?<=[。）])-")
_FIRST_ITEM = re.compile(r"\d+、.{8,}?—+(?=[^—]{2})")  # 问卷星 asks only before the first item
_QUESTION_NUMBER = re.compile(r"[A-Za-z]{0,2}\d+(?:[._]\d+)*(?=[.、:)\s])")


@dataclass(frozen=True)
class TrimStems(TableEdit):
    """Shortens names for display. The columns keep their full names, in exports too."""

    tag = "trim-stems"
    stems: tuple[str, ...]

    def apply(self, table: Table) -> Table:
        parts: dict[str, tuple[str, str]] = {}
        for stem in sorted(self.stems, key=len):
            parts |= {name: (stem, _item(name, stem)) for name in table.by_name if name.startswith(stem)}
        # Two questions may have the same items: their numbers, or else their full names, tell them apart.
        uses = Counter(item for _, item in parts.values())
        short = {}
        for name, (stem, item) in parts.items():
            number = _QUESTION_NUMBER.match(stem)
            short[name] = f"{number[0]} {item}" if number and uses[item] > 1 else item
        uses = Counter([*short.values(), *table.by_name])
        return with_short_names(
            table, {name: item for name, item in short.items() if item and uses[item] == 1}
        )

    def label(self) -> Message:
        return Message("shared question text trimmed from names")


def _item(name: str, stem: str) -> str:
    item = name.removeprefix(stem).strip()
    return item.removesuffix("]").removesuffix("】") if stem.endswith(("[", "【")) else item


def find_stems(table: Table) -> TrimStems | None:
    """For each name, the longest beginning that ends as a question does and that another name shares."""
    if len(table.columns) > MOST_COLUMNS:
        return None
    beginnings = {
        name: [name[: end.end()] for end in _STEM_END.finditer(name) if _is_worded(name[end.end() :])]
        for name in table.slot_by_name
    }
    uses = Counter(stem for stems in beginnings.values() for stem in stems)
    shared = ([stem for stem in stems if uses[stem] > 1] for stems in beginnings.values())
    longest = dict.fromkeys(stems[-1] for stems in shared if stems)
    stems = [stem for stem in longest if len(stem.encode(errors="replace")) >= SHORTEST_STEM]
    # "Concentration [mg/L]" and "Concentration [%]" differ by a unit: a question has more items, or words.
    stems = [
        stem for stem in stems if uses[stem] > 2 or len(stem.encode(errors="replace")) > 3 * SHORTEST_STEM
    ]
    stems += [first[0] for name in beginnings if (first := _FIRST_ITEM.match(name)) and first[0] not in stems]
    return TrimStems(tuple(stems)) if stems else None


def _is_worded(item: str) -> bool:
    return bool(re.search(r"[^\W\d_]{2}", item))
