"""Groups that the samples' names spell out: Ctrl_1, Ctrl_2, KO_1, KO_2."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from pca_desktop.core.messages import Message
from pca_desktop.table.edit import TableEdit
from pca_desktop.table.editing import free_name, noting, put_columns
from pca_desktop.table.shape.sample_names import is_period, share, without_file_parts
from pca_desktop.table.table import Categories, Column, ColumnKind, Role, Table

MOST_GROUPS = 24
MOST_ROWS = 5000


class NamePart(StrEnum):
    BEFORE_NUMBER = "before-number"  # Ctrl_1, KO_rep2, Ctrl (2)
    BEFORE_LETTER = "before-letter"  # 1a, Ctrl_B
    LAST_WORD = "last-word"  # M1_1_MSS
    FIRST_WORD = "first-word"  # KO_mouse7_S12
    LETTERS = "letters"  # 12_KO_3


_PATTERNS = {
    NamePart.BEFORE_NUMBER: r"(.+?)(?:[ _.#-]*(?:(?i:rep(?:licate)?)[ _.-]?|(?<=[ _.-])[Rr])?\d+| \(\d+\))?",
    NamePart.BEFORE_LETTER: r"(.+?)(?:(?:[ _.-]|(?<=\d))[A-Ha-h])?",
    NamePart.LAST_WORD: r"(?:.*[ _.-])?(.+)",
    NamePart.FIRST_WORD: r"([^ _.-]+).*",
    NamePart.LETTERS: r"[\W\d_]*([^\W\d_]+).*",
}
_LAST_WORD = re.compile(r"(?<=.)[ _.-][^\W\d_]+$")


def name_part(name: str, part: NamePart) -> str:
    match = re.fullmatch(_PATTERNS[part], without_file_parts(name))
    return match[1] if match else name


def _groups_of(names: Sequence[str], part: NamePart) -> list[str]:
    """Without a last word that all share, as `KO_GSM12` and `WT_GSM13` do."""
    groups = [name_part(name, part) for name in names]
    endings = {found and found[0] for found in map(_LAST_WORD.search, groups)}
    shared = endings.pop() if len(endings) == 1 else None
    return [group.removesuffix(shared or "") for group in groups]


@dataclass(frozen=True)
class GroupsFromNames(TableEdit):
    tag = "groups-from-names"
    column: str
    part: NamePart = NamePart.BEFORE_NUMBER
    name: str = "Group"

    def apply(self, table: Table) -> Table:
        names = table.column(self.column).categories
        groups = Categories.of(_groups_of(names.levels.tolist(), self.part))
        texts = groups.spread_over(names.codes)
        column = Column.of_texts(free_name(self.name, table.by_name), texts, Role.GROUP)
        table = put_columns(table, [column], at=table.columns.index(table.by_name[self.column]) + 1)
        return noting(table, Message("groups from the samples' names: {names}", names=groups.levels.tolist()))

    def label(self) -> Message:
        return Message("groups from their names")


def decide_name_groups(table: Table, are_sample_names: bool) -> list[TableEdit]:
    """Only where nothing else gives groups. Other rows' labels count only if a number ends each one."""
    label = next((column for column in table.columns if column.default_role is Role.LABEL), None)
    if label is None or label.kind is not ColumnKind.TEXT or table.row_count > MOST_ROWS:
        return []
    names = label.categories.levels.tolist()
    if any(column.default_role is Role.GROUP for column in table.columns) or share(is_period, names) > 0.5:
        return []
    parts = NamePart if are_sample_names else [NamePart.BEFORE_NUMBER]
    sizes = {part: Counter(name_part(name, part) for name in names) for part in parts}
    fitting = [part for part in parts if _are_groups(sizes[part], part)]
    fitting.sort(key=lambda part: list(sizes[part].values()).count(1))
    return [GroupsFromNames(label.name, part) for part in fitting[:1]]


def _are_groups(sizes: Counter[str], part: NamePart) -> bool:
    """A few groups that nearly all have replicates. The odd one out may be a blank."""
    replicated = [size for size in sizes.values() if size > 1]
    is_numbering = part is not NamePart.BEFORE_LETTER and all(
        not re.search(r"[^\W\d_]", name) for name in sizes
    )
    has_replicates = len(replicated) > 1 and sum(replicated) >= 0.8 * sizes.total()
    return has_replicates and len(sizes) <= MOST_GROUPS and not is_numbering
