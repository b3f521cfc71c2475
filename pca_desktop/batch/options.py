"""All of pca-batch's options, and those for input and output."""

from pathlib import Path

from pca_desktop.batch import analysis_options, figure_options, group_options, handover_options, table_options
from pca_desktop.batch.parser import Parser
from pca_desktop.core.language import LANGUAGES
from pca_desktop.core.messages import tr
from pca_desktop.core.version import __version__
from pca_desktop.exports import KINDS


def parser() -> Parser:
    made = Parser(
        description=tr("pca-batch FILE [options]: principal component analysis of a table or a project."),
        epilog=tr("Options marked * can be repeated."),
    )
    for add_section in (
        _general,
        table_options.add_options,
        analysis_options.add_options,
        group_options.add_options,
        handover_options.add_options,
        figure_options.add_options,
    ):
        add_section(made)
    return made


def _general(add: Parser) -> None:
    add.section(tr("Input and output"))
    add.flag("file", tr("A table, or a saved project."), "store", metavar="FILE", type=Path)
    out = tr("* Write a file, of the kind that its ending names: {endings}", endings=" ".join(KINDS))
    add.option("--out", "FILE", out, Path, many=True)
    add.flag("--json", tr("Print one JSON object instead of the summary."))
    add.flag("--reload", tr("Read a project's source file again, and say what changed."))
    add.option("--reconstruction-out", "FILE", tr("Write the data as the kept components rebuild it."), Path)
    add.option("--new-rows", "FILE", tr("Project this table's rows, without fitting them."), Path)
    add.option("--new-rows-out", "FILE", tr("Write the new rows with their scores."), Path)
    add.choice("--language", LANGUAGES, tr("By default, the system's language."))
    add.flag("--version", tr("Print the version."), "version", version=f"PCA Desktop {__version__}")
    add.flag("-h --help", tr("Print this help."), "help")
