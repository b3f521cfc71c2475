"""The options that say how the table is read. One that sets a field of ImportChoices has its name."""

from dataclasses import replace

from pca_desktop.batch.parser import Options, Parser, at_least, given_for, valid
from pca_desktop.core.messages import Message, UserError, tr
from pca_desktop.document import Document
from pca_desktop.project.opening import open_document, opens_as_project
from pca_desktop.project.reloading import carry_over
from pca_desktop.reading import read_table
from pca_desktop.table.row_set import RowSet
from pca_desktop.table.table import ImportChoices

SEPARATOR_NAMES = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";"}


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


def opened(options: Options) -> tuple[Document, RowSet, list[Message]]:
    """The file's document, its selection, and what a reload changed."""
    choices = given_for(options, ImportChoices)
    document, selection = open_document(options["file"], ImportChoices(**choices))
    origin, changes = document.table.origin, list[Message]()
    if "reload" in options and opens_as_project(options["file"]):
        if origin.path is None:
            raise UserError("These data were pasted, so there is no source file to reload.")
        document, changes = carry_over(document, read_table(origin.path, replace(origin.asked, **choices)))
        selection = RowSet()
    elif choices and opens_as_project(options["file"]):
        raise UserError("A project holds its table as it was read: add --reload to read it another way.")
    return document, selection, changes


def _separator(text: str) -> str:
    character = SEPARATOR_NAMES.get(text, text)
    return valid(character, len(character) == 1)
