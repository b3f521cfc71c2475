"""Rename columns."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from pca_desktop.core.messages import Message, UserError
from pca_desktop.table.edit import TableEdit
from pca_desktop.table.table import Annotations, Table


@dataclass(frozen=True)
class RenameColumns(TableEdit):
    tag = "rename-columns"
    names: tuple[tuple[str, str], ...]  # old and new

    def apply(self, table: Table) -> Table:
        new = self.renames()
        if not all(name.strip() for name in new.values()):
            raise UserError("A name cannot be empty.")
        columns = tuple(replace(c, name=new[c.name]) if c.name in new else c for c in table.columns)
        name, count = Counter(column.name for column in columns).most_common(1)[0]
        if count > 1:
            raise UserError("There is already a column named “{name}”. Choose another name.", name=name)
        annotations = tuple(
            Annotations([new.get(name, name) for name in each.features], each.columns)
            for each in table.annotations
        )
        short_names = {name: short for name, short in table.short_names.items() if name not in new}
        return replace(table, columns=columns, annotations=annotations, short_names=short_names)

    def label(self) -> Message:
        return Message("{n} {n:column|columns} renamed", n=len(self.names))

    def renames(self) -> Mapping[str, str]:
        return dict(self.names)
