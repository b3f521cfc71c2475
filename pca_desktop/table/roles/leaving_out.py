"""An account of the columns that are not features."""

from collections import defaultdict
from collections.abc import Container

from pca_desktop.core.messages import Message
from pca_desktop.table.roles import reasons
from pca_desktop.table.table import Column, Role, Table


def columns_left_out(table: Table, features: Container[str]) -> list[Message]:
    """One note for each reason, which lists every such column in its `names`."""
    names: dict[Message, list[str]] = defaultdict(list)
    unticked = Message("not ticked")
    for column in table.columns:
        if column.name not in features:
            names[column.reason or unticked].append(column.name)
    return [
        Message("not analysed ({reason}): {names}", reason=reason, names=listed)
        for reason, listed in names.items()
    ]


def is_quantity(column: Column) -> bool:
    """Whether, when it is not a feature, it still makes sense as a supplementary number."""
    is_measured = column.default_role is Role.FEATURE or column.reason in reasons.SUPPLEMENTARY
    return column.numbers is not None and is_measured
