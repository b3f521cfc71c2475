"""Name some rows as a group, and rename or merge groups."""

from dataclasses import dataclass, replace

import numpy as np

from pca_desktop.core.messages import Message, UserError
from pca_desktop.table.edit import TableEdit
from pca_desktop.table.editing import put_columns
from pca_desktop.table.row_set import RowSet
from pca_desktop.table.table import Categories, Column, Role, Table


@dataclass(frozen=True)
class NameGroup(TableEdit):
    """Write a group's name into these rows of a column, which is made if there is none."""

    tag = "name-group"
    column: str
    group: str
    rows: RowSet  # from `Table.ids_of`

    def apply(self, table: Table) -> Table:
        if not self.column.strip() or not self.group.strip():
            raise UserError("A name cannot be empty.")
        old = table.by_name.get(self.column)
        texts = old.categories if old else Categories(np.full(table.row_count, -1), np.empty(0, object))
        codes = np.where(table.mask_of(self.rows), len(texts.levels), texts.codes)
        return _with_groups(table, self.column, codes, [*texts.levels, self.group])

    def label(self) -> Message:
        return Message("group “{name}”", name=self.group)


@dataclass(frozen=True)
class RenameGroups(TableEdit):
    """Groups that are given the same name merge."""

    tag = "rename-groups"
    column: str
    names: tuple[tuple[str, str], ...]  # old and new

    def apply(self, table: Table) -> Table:
        texts = table.column(self.column).categories
        new = dict(self.names)
        return _with_groups(table, self.column, texts.codes, [new.get(old, old) for old in texts.levels])

    def label(self) -> Message:
        if len({new for _, new in self.names}) < len(self.names):
            return Message("groups of {column} merged", column=self.column)
        return Message("groups of {column} renamed", column=self.column)


def _with_groups(table: Table, name: str, codes: np.ndarray, levels: list[str]) -> Table:
    """With a text column of this name. Its levels may repeat or be unused."""
    texts = Categories.of(levels).spread_over(codes).take(np.arange(len(codes)))
    column = Column.of_texts(name, texts, Role.GROUP)
    old = table.by_name.get(name)
    if old and old.default_role is Role.LABEL:
        column = replace(column, default_role=Role.LABEL)
    return put_columns(table, [column])
