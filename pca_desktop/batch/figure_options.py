"""The options that describe a figure. One that sets a field of Look or FigureSpec has its name."""

from dataclasses import fields, replace

from pca_desktop.batch.parser import Options, Parser, component_number, finite, given_for
from pca_desktop.core.messages import tr
from pca_desktop.document import Document
from pca_desktop.look import Look
from pca_desktop.model.recipe import Recipe
from pca_desktop.results.figure_spec import PLOTS, PRESETS, FigureSpec

SWITCHES = {
    field.name.replace("_", "-"): field.name for field in fields(Look) if field.type in (bool, bool | None)
}


def add_options(add: Parser) -> None:
    add.section(tr("Figures"))
    add.choice("--plot", PLOTS, tr("By default overview, which is the four plots together."))
    add.choice("--preset", PRESETS, tr("A journal's column: 85 mm or 180 mm wide."))
    add.option("--width", "MM", tr("The width in millimetres."), finite, "width_mm")
    add.option("--height", "MM", tr("The height in millimetres."), finite, "height_mm")
    add.option("--dpi", "N", tr("Dots per inch."), int)
    add.option("--title", "TEXT", tr("The figure's title."))
    add.option("--colour-by --color-by", "NAME", tr("The column that colours the points."))
    add.option("--x-feature", "NAME", tr("The feature along the x axis."))
    add.option("--y-feature", "NAME", tr("The feature along the y axis."))
    add.option("--x-component", "N", tr("The component along the x axis."), component_number)
    add.option("--y-component", "N", tr("The component along the y axis."), component_number)
    switches = tr("* Turn on one of: {names}.", names=", ".join(SWITCHES))
    add.option("--show", "NAME", switches, SWITCHES.__getitem__, many=True)


def figure_spec(options: Options) -> FigureSpec:
    preset = PRESETS[options.get("preset", "double")]
    width = options.get("width_mm", preset.width_mm)
    size = {"width_mm": width, "height_mm": preset.height_mm * width / preset.width_mm}
    return FigureSpec(**size | given_for(options, FigureSpec))


def look(document: Document, recipe: Recipe, options: Options) -> Look:
    given: Options = given_for(options, Look) | dict.fromkeys(options.get("show", ()), True)
    document.table.slots([given[axis] for axis in ("x_feature", "y_feature") if axis in given])
    if given.get("colour_by"):
        document.table.column(given["colour_by"])
    elif "colour_by" in given:
        given["colour_by"] = None
    elif "groups" in options:
        given["colour_by"] = recipe.groups[0]
    return replace(document.look, **given)
