"""Edits and rules for what cells mean: ratings in words, missing codes, rows that are no samples."""

from pca_desktop.table.edit import TableEdit
from pca_desktop.table.meaning.absences import BlanksAsZero
from pca_desktop.table.meaning.blanking import Code, MissingCodes
from pca_desktop.table.meaning.deciding import decide, decide_anew, found_again, without_false_rows
from pca_desktop.table.meaning.false_rows import LeaveOutRows
from pca_desktop.table.meaning.panel_labels import LabelRows
from pca_desktop.table.meaning.ratings import suggested_scale
from pca_desktop.table.meaning.scoring import Scale, ScoreWords
from pca_desktop.table.meaning.stems import TrimStems

EDITS: tuple[type[TableEdit], ...] = (
    BlanksAsZero,
    LabelRows,
    LeaveOutRows,
    MissingCodes,
    ScoreWords,
    TrimStems,
)

__all__ = [
    "EDITS",
    "BlanksAsZero",
    "Code",
    "LabelRows",
    "LeaveOutRows",
    "MissingCodes",
    "Scale",
    "ScoreWords",
    "TrimStems",
    "decide",
    "decide_anew",
    "found_again",
    "suggested_scale",
    "without_false_rows",
]
