"""The options that say how the table is read. One that sets a field of ImportChoices has its name."""

from dataclasses import replace
from pathlib import Path

from pca_desktop.batch.parser import Options, Parser, at_least, given_for, valid
from pca_desktop.core.messages import Message, UserError, tr
from pca_desktop.document import Document
from pca_desktop.project.opening import open_document, opens_as_project
from pca_desktop.project.sample_sheets import sample_sheet_join
from pca_desktop.table import meaning
from pca_desktop.table.row_set import RowSet
from pca_desktop.table.shape.matrix import ReadAsMatrix
from pca_desktop.table.table import ImportChoices
lazy from pca_desktop.project.editing import with_edits, with_replaced_edit, with_sample_sheet
lazy from pca_desktop.project.reloading import reloaded

SEPARATOR_NAMES = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";"}
DECIDED_TAGS = (
    "spread",
    "read-as-matrix",
    "filter-rows",
    "groups-from-names",
    "join-sample-sheet",
    *(edit.tag for edit in meaning.EDITS),
)


def add_options(add: Parser) -> None:
    add.section(tr("Reading (decided from the file unless given)"))
    add.option("--sheet", "NAME", tr("The workbook's sheet."))
    add.option("--encoding", "NAME", tr("Such as utf-8, gb18030 or cp1252."))
    add.option("--separator", "CHARACTER", tr("One character, or tab or space."), _separator)
    add.choice("--decimal", ".,", tr("The decimal mark."))
    add.option("--header-row", "N", tr("The row of the column names, or 0 for none."), at_least(0))
    add.option("--last-row", "N", tr("The last row of data."), at_least(1))
    add.flag("--include-hidden", tr("Read a workbook's hidden columns and rows too."))
    add.flag("--transpose", tr("The samples are in columns."))
    add.flag("--no-transpose", tr("The samples are in rows."), "store_false", dest="transpose")
    add.choice(
        "--without",
        DECIDED_TAGS,
        tr("* Decline a decision about the table, such as leaving out a row of totals."),
        many=True,
    )
    add.option("--sample-sheet", "FILE", tr("Join this table's columns to the rows, by their names."), Path)
    add.option(
        "--observations", "N", tr("The sample size behind a correlation or covariance matrix."), at_least(2)
    )


def opened(options: Options) -> tuple[Document, RowSet, list[Message]]:
    """The file's document, its selection, and what a reload changed."""
    choices = given_for(options, ImportChoices)
    document, selection = open_document(options["file"], ImportChoices(**choices))
    origin, changes = document.table.origin, list[Message]()
    if "reload" in options and opens_as_project(options["file"]):
        if origin.path is None:
            raise UserError("These data were pasted, so there is no source file to reload.")
        asked = replace(replace(origin.asked, transpose=None), **choices)
        document, changes = reloaded(document, origin.path, asked)
        selection = RowSet()
    elif choices and opens_as_project(options["file"]):
        raise UserError("A project holds its table as it was read: add --reload to read it another way.")
    before = document.table
    if "without" in options:
        kept = [edit for edit in before.edits if edit.tag not in options["without"]]
        document, more = with_edits(document, kept)
        changes += more
        selection = RowSet.of(document.table.carried_mask(selection.mask(before.row_count), before))
    if "sample_sheet" in options:
        join = sample_sheet_join(document.table, options["sample_sheet"])
        document, more = with_sample_sheet(document, join)
        changes += more
    if "observations" in options:
        document = _with_observations(document, options["observations"])
    return document, selection, changes


def _with_observations(document: Document, count: int) -> Document:
    for edit in document.table.edits:
        if isinstance(edit, ReadAsMatrix):
            return with_replaced_edit(document, edit, replace(edit, observations=count))[0]
    raise UserError("--observations is for a correlation or covariance matrix, and this table is neither.")


def _separator(text: str) -> str:
    character = SEPARATOR_NAMES.get(text, text)
    return valid(character, len(character) == 1)
