"""pca-batch's options. One that sets a field of Recipe, Look, ImportChoices or FigureSpec has its name."""

import argparse
import math
from collections.abc import Callable, Iterable
from dataclasses import fields
from pathlib import Path
from typing import Any, NoReturn

from pca_desktop import __version__
from pca_desktop.language import LANGUAGES
from pca_desktop.model.document import Look
from pca_desktop.model.messages import UserError, tr
from pca_desktop.model.recipe import Convention, Missing, MissingCode, Rotation, Scaling, Transform
from pca_desktop.writing.exports import KINDS
from pca_desktop.writing.figure_spec import PLOTS, PRESETS
from pca_desktop.writing.records import LARGEST_COUNT

SWITCHES = {field.name.replace("_", "-"): field.name for field in fields(Look) if field.type is bool}
SEPARATOR_NAMES = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";"}
Reader = Callable[[str], Any]


class Parser(argparse.ArgumentParser):
    """Only the options given appear in the result, so a project's own settings stand for the rest."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(
            "pca-batch", argparse.SUPPRESS, add_help=False, argument_default=argparse.SUPPRESS, **settings
        )
        self.allow_abbrev = False  # or a new option could break someone's script

    def error(self, message: str) -> NoReturn:
        raise UserError("The options are not understood ({cause}): see pca-batch --help.", cause=message)

    def section(self, title: str) -> None:
        self._section = self.add_argument_group(title)

    def flag(self, name: str, text: str, action: str = "store_true", **settings: Any) -> None:
        self._section.add_argument(*name.split(), help=text.replace("%", "%%"), action=action, **settings)

    def option(
        self, name: str, shape: str, text: str, read: Reader = str, to: str | None = None, many: bool = False
    ) -> None:
        def checked(value: str) -> Any:
            try:
                return read(value)
            except (ValueError, KeyError):
                raise UserError(
                    "{option} cannot be “{value}”: it takes {shape}.",
                    option=name.split()[0],
                    value=value,
                    shape=shape,
                ) from None

        self.flag(name, text, "append" if many else "store", metavar=shape, type=checked, dest=to)

    def choice(self, name: str, values: Iterable[str], text: str, **settings: Any) -> None:
        known = {str(value): value for value in values}
        self.option(name, "|".join(known), text, known.__getitem__, **settings)


def parser() -> Parser:
    made = Parser(
        description=tr("pca-batch FILE [options]: principal component analysis of a table or a project."),
        epilog=tr("Options marked * can be repeated."),
    )
    for add_section in (_general, _reading, _columns_and_rows, _analysis, _figures):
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


def _reading(add: Parser) -> None:
    add.section(tr("Reading (decided from the file unless given)"))
    add.option("--sheet", "NAME", tr("The workbook's sheet."))
    add.option("--encoding", "NAME", tr("Such as utf-8, gb18030 or cp1252."))
    add.option("--separator", "CHARACTER", tr("One character, or tab or space."), _separator)
    add.choice("--decimal", ".,", tr("The decimal mark."))
    add.option("--header-row", "N", tr("The row of the column names, or 0 for none."), _at_least(0))
    add.option("--last-row", "N", tr("The last row of data."), _at_least(1))
    add.flag("--transpose", tr("The samples are in columns."))


def _columns_and_rows(add: Parser) -> None:
    add.section(tr("Columns and rows"))
    add.option("--feature", "NAME", tr("* Analyse only these columns."), to="features", many=True)
    add.option("--ignore", "NAME", tr("* Leave this column out."), many=True)
    add.option("--group", "NAME", tr("* The group columns."), to="groups", many=True)
    add.option("--label", "NAME", tr("The column that names the rows."))
    add.option("--exclude", "3,7-9", tr("* Exclude these rows of data, counting from 1."), _spans, many=True)
    add.option("--exclude-label", "TEXT", tr("* Exclude the rows with this label."), many=True)
    add.flag("--include-all", tr("Bring back the rows that a project excludes."))


def _analysis(add: Parser) -> None:
    add.section(tr("Analysis"))
    code = tr("* Read this number as missing, in one column or in all.")
    add.option("--missing-code", "[NAME=]NUMBER", code, _missing_code, "missing_codes", many=True)
    add.choice("--missing", Missing, tr("How to treat missing values."))
    add.option("--fill-components", "N", tr("Components for iterative filling."), _at_least(1))
    add.choice("--transform", Transform, tr("Applied before scaling."))
    add.option("--log-only", "NAME", tr("* Take logs of these features alone."), many=True)
    add.choice("--scale --scaling", Scaling, tr("By default standard; none only centres."), to="scaling")
    add.option("--components", "N", tr("How many components to keep."), _at_least(1))
    target = tr("Keep the fewest components that explain this share of the variance.")
    add.option("--variance-target", "0.85|85%", target, _share)
    add.choice("--rotate --rotation", Rotation, tr("Rotate the kept components."), to="rotation")
    add.option("--flip", "N", tr("* Reverse this component's sign."), _component, "flips", many=True)
    add.option("--name", "N=TEXT", tr("* Name a component."), _component_name, "names", many=True)
    add.choice("--convention --match", Convention, tr("Present the numbers as this tool does."))
    add.option("--lower-is-better", "NAME", tr("* For the ranking."), many=True)


def _figures(add: Parser) -> None:
    add.section(tr("Figures"))
    add.choice("--plot", PLOTS, tr("By default overview, which is the four plots together."))
    add.choice("--preset", PRESETS, tr("A journal's column: 85 mm or 180 mm wide."))
    add.option("--width", "MM", tr("The width in millimetres."), _finite, "width_mm")
    add.option("--height", "MM", tr("The height in millimetres."), _finite, "height_mm")
    add.option("--dpi", "N", tr("Dots per inch."), int)
    add.option("--title", "TEXT", tr("The figure's title."))
    add.option("--colour-by --color-by", "NAME", tr("The column that colours the points."))
    add.option("--x-feature", "NAME", tr("The feature along the x axis."))
    add.option("--y-feature", "NAME", tr("The feature along the y axis."))
    add.option("--x-component", "N", tr("The component along the x axis."), _component)
    add.option("--y-component", "N", tr("The component along the y axis."), _component)
    switches = tr("* Turn on one of: {names}.", names=", ".join(SWITCHES))
    add.option("--show", "NAME", switches, SWITCHES.__getitem__, many=True)


def _valid(value: Any, condition: bool) -> Any:
    if not condition:
        raise ValueError(value)
    return value


def _at_least(lowest: int) -> Reader:
    return lambda text: _valid(int(text), lowest <= int(text) <= LARGEST_COUNT)


def _finite(text: str) -> float:
    return _valid(float(text), math.isfinite(float(text)))


def _component(text: str) -> int:
    return _at_least(1)(text) - 1


def _component_name(text: str) -> tuple[int, str]:
    number, name = text.split("=", 1)
    return _component(number), name.encode().decode()  # refuses bytes that are not text


def _separator(text: str) -> str:
    character = SEPARATOR_NAMES.get(text, text)
    return _valid(character, len(character) == 1)


def _share(text: str) -> float:
    number = float(text.removesuffix("%"))
    share = number / 100 if number > 1 or text.endswith("%") else number
    return _valid(share, 0 < share <= 1)


def _missing_code(text: str) -> MissingCode:
    column, _, value = text.rpartition("=")
    return MissingCode(_finite(value), (column,) if column else ())


def _spans(text: str) -> list[tuple[int, int]]:
    """The first and last row of each run."""
    runs = [[int(end) for end in run.split("-")] for run in text.split(",")]
    return [_valid((run[0], run[-1]), len(run) <= 2 and 1 <= run[0] <= run[-1]) for run in runs]
