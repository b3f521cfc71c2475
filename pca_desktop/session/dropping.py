"""Tell a sample sheet from a new table, when a file is dropped on an open one."""

from pathlib import Path

from pca_desktop.core.messages import UserError
from pca_desktop.project.opening import opens_as_project
from pca_desktop.project.sample_sheets import sample_sheet_join
from pca_desktop.table.edit import edited
from pca_desktop.table.shape.sample_sheet import JoinSampleSheet
from pca_desktop.table.table import Role, Table

MOST_BYTES = 5_000_000  # a larger file is taken for a table, and so is not read twice
LEAST_MATCHED = 0.5
MOST_MEASUREMENTS = 30


def as_sample_sheet(table: Table, path: Path) -> JoinSampleSheet | None:
    """The join, if the file names most of the rows and says something new about them."""
    try:
        if opens_as_project(path) or path == table.origin.path or path.stat().st_size > MOST_BYTES:
            return None
        join = sample_sheet_join(table, path)
    except UserError, OSError:  # opening it as a table will say what is wrong
        return None
    repeated = sum(column.name in table.slot_by_name for column in join.columns)
    is_another_version = repeated > 1 and 2 * repeated >= len(join.columns)
    if table.matrix or is_another_version or join.matched_share(table) < LEAST_MATCHED:
        return None
    added = [column for column in edited(table, [join]).columns if column.name not in table.by_name]
    groups = sum(column.default_role is Role.GROUP for column in added)
    measurements = sum(column.numbers is not None for column in added) - groups
    return join if added and measurements <= (MOST_MEASUREMENTS if groups else 2) else None
