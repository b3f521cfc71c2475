"""Edits and rules for how a table is laid out: which way round, what its rows are, their groups."""

from pca_desktop.table.edit import Question, TableEdit
from pca_desktop.table.shape.groups import NameGroup, RenameGroups
from pca_desktop.table.shape.header_rows import KeepHeaderRows
from pca_desktop.table.shape.key_columns import FillDown, SplitColumn
from pca_desktop.table.shape.matrix import ReadAsMatrix
from pca_desktop.table.shape.name_groups import GroupsFromNames
from pca_desktop.table.shape.rename import RenameColumns
from pca_desktop.table.shape.row_filter import FilterRows
from pca_desktop.table.shape.sample_sheet import JoinSampleSheet
from pca_desktop.table.shape.spread import Spread
from pca_desktop.table.shape.turn import Turn

EDITS: tuple[type[TableEdit], ...] = (
    FillDown,
    FilterRows,
    GroupsFromNames,
    JoinSampleSheet,
    KeepHeaderRows,
    NameGroup,
    Question,
    ReadAsMatrix,
    RenameColumns,
    RenameGroups,
    SplitColumn,
    Spread,
    Turn,
)
