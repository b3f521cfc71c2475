"""What was done to the table, as a methods paragraph says it."""

from collections.abc import Iterator

from pca_desktop.core.messages import Message, tr
from pca_desktop.results.wording import in_short, named, quoted
from pca_desktop.table.edit import Question, TableEdit, steps
from pca_desktop.table.meaning import (
    BlanksAsZero,
    LabelRows,
    LeaveOutRows,
    MissingCodes,
    ScoreWords,
    TrimStems,
)
from pca_desktop.table.meaning.false_rows import RowKind
from pca_desktop.table.shape.header_rows import KeepHeaderRows
from pca_desktop.table.shape.matrix import ReadAsMatrix
from pca_desktop.table.shape.name_groups import GroupsFromNames
from pca_desktop.table.shape.rename import RenameColumns
from pca_desktop.table.shape.row_filter import FilterRows
from pca_desktop.table.shape.sample_sheet import JoinSampleSheet
from pca_desktop.table.shape.spread import Spread
from pca_desktop.table.shape.turn import Turn
from pca_desktop.table.table import Table

MOST_SCALES, MOST_NAMED = 3, 10
NO_PART_OF_THE_METHOD = (KeepHeaderRows, LabelRows, Question, ReadAsMatrix, RenameColumns)


def edit_sentences(table: Table) -> list[str]:
    """An edit with no sentence of its own goes by its label."""
    told = (sentence for step in steps(table) for sentence in _sentences(*step))
    return list(dict.fromkeys(told))


def notes_told(table: Table) -> Iterator[Message]:
    """The edits' notes to which their sentences leave nothing to add."""
    for before, edit, after in steps(table):
        is_told = isinstance(edit, Turn | Spread | GroupsFromNames | FilterRows)
        if is_told or (isinstance(edit, ScoreWords) and len(edit.scales) == 1):
            yield from after.origin.notes[len(before.origin.notes) :][:1]


def _sentences(before: Table, edit: TableEdit, after: Table) -> Iterator[str]:
    removed = before.row_count - after.row_count
    match edit:
        case Turn():
            yield tr("The file holds the samples in columns, so it was transposed.")
        case Spread():
            yield tr(
                "The file is in long form, and was spread into a column for each value of {name}.",
                name=quoted(edit.names_from),
            )
        case JoinSampleSheet():
            yield tr("The samples' descriptions were taken from “{name}”.", name=edit.title)
        case GroupsFromNames():
            yield tr("The groups were taken from the samples' names.")
        case FilterRows():
            rule = in_short(edit.label())
            yield tr("A filter ({rule}) removed {n} {n:row|rows}.", rule=rule, n=removed)
        case LeaveOutRows(kind=RowKind.HEADER):
            return
        case LeaveOutRows() if 0 < len(edit.labels) <= MOST_NAMED:
            yield tr(
                "Rows that sum up other rows ({names}; n = {n}) were removed first.",
                names=named(edit.labels),
                n=removed,
            )
        case LeaveOutRows():
            yield tr("Rows that sum up other rows (n = {n}) were removed first.", n=removed)
        case MissingCodes():
            codes = named([f"{code.value:.15g}" for code in edit.codes])
            yield tr("Cells coded {codes} were treated as missing.", codes=codes)
        case BlanksAsZero():
            yield tr("Blank cells among the counts were taken as 0.")
        case ScoreWords():
            yield from _scoring(edit)
        case TrimStems() if len(edit.stems) == 1:
            question = edit.stems[0].strip(" [(-—:：")
            yield tr("The items share the opening “{question}”, which is omitted here.", question=question)
        case TrimStems():
            yield tr("Items are named here without the wording that their questions share.")
        case _ if not isinstance(edit, NO_PART_OF_THE_METHOD):
            yield tr("The table was edited: {edit}.", edit=in_short(edit.label()))


def _scoring(edit: ScoreWords) -> Iterator[str]:
    if len(edit.scales) > MOST_SCALES:
        yield tr("Answers in words were scored on {n} scales, which the notes list.", n=len(edit.scales))
        return
    for scale in edit.scales:
        pairs = zip(scale.scores, scale.levels, strict=True)
        key = tr(", ").join(f"{score:g}\xa0=\xa0{level}" for score, level in pairs)
        yield tr("The answers to {n} {n:item|items} were scored as {key}.", n=len(scale.columns), key=key)
