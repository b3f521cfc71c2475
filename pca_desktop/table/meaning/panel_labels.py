"""Name a panel's rows by place and period."""

from dataclasses import dataclass, replace

from pca_desktop.core.messages import Message
from pca_desktop.table.edit import TableEdit
from pca_desktop.table.editing import free_name, put_columns
from pca_desktop.table.roles import find_panel
from pca_desktop.table.table import Categories, Column, ColumnKind, Role, Table

MOST_ROWS = 100_000


@dataclass(frozen=True)
class LabelRows(TableEdit):
    """Adds a column that joins these columns' texts, as the label."""

    tag = "label-rows"
    columns: tuple[str, ...]

    def apply(self, table: Table) -> Table:
        parts = [table.column(name).categories.cells().tolist() for name in self.columns]
        texts = Categories.of(" ".join(cells).strip() for cells in zip(*parts, strict=True))
        name = free_name(" ".join(self.columns), table.by_name)
        label = Column.of_texts(name, texts, Role.LABEL, Message("names the rows"))
        earlier = [column for column in table.columns if column.default_role is Role.LABEL]
        table = put_columns(table, [replace(column, default_role=Role.IGNORED) for column in earlier])
        return put_columns(table, [label], at=0)

    def label(self) -> Message:
        return Message("rows named by {columns}", columns=list(self.columns))


def find_panel_labels(table: Table) -> LabelRows | None:
    """Unless the rows have names of their own."""
    panel = find_panel(table) if table.row_count <= MOST_ROWS else None
    labels = (column for column in table.columns if column.default_role is Role.LABEL)
    if panel is None or any(column.kind is ColumnKind.TEXT for column in labels):
        return None
    return LabelRows(tuple(panel))
