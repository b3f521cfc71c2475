"""The options that describe a figure. One that sets a field of Look or FigureSpec has its name."""

import re
from dataclasses import fields, replace

from pca_desktop.batch.parser import Options, Parser, at_least, component_number, finite, given_for, valid
from pca_desktop.core.messages import UserError, tr
from pca_desktop.document import Document
from pca_desktop.look import (
    LARGEST_FONT,
    SMALLEST_FONT,
    Appearance,
    GroupLook,
    LegendPlace,
    Look,
    Outline,
    Palette,
    usual_order,
)
from pca_desktop.model.recipe import Recipe
from pca_desktop.model.segments.settings import column_name
from pca_desktop.results.figure_spec import PLOTS, PRESETS, FigureSpec, usual_size
from pca_desktop.table.row_set import RowSet

SWITCHES = {
    field.name.replace("_", "-"): field.name for field in fields(Look) if field.type in (bool, bool | None)
}
IMPLIED: dict[str, Options] = {  # what else an option must set to take effect
    "outline": {"ellipses": True},
    "row_label_count": {"row_labels": True, "labelled_rows": RowSet()},
    "feature_label_count": {"labelled_features": ()},
}
HIDEABLE: dict[str, Options] = {
    "caption": {"caption": False},
    "grid": {"grid": False},
    "legend": {"legend": LegendPlace.HIDDEN},
    "zero-lines": {"zero_lines": False},
}


def add_options(add: Parser) -> None:
    add.section(tr("Figures"))
    add.choice("--plot", PLOTS, tr("By default overview, which is the four plots together."))
    add.choice(
        "--panel", PLOTS, tr("* Add this plot to the figure, with a letter."), to="more_plots", many=True
    )
    add.choice("--preset", PRESETS, tr("A journal's column: 85 mm or 180 mm wide."))
    add.option("--width", "MM", tr("The width in millimetres."), finite, "width_mm")
    add.option("--height", "MM", tr("The height in millimetres."), finite, "height_mm")
    add.option("--dpi", "N", tr("Dots per inch."), int)
    add.option("--title", "TEXT", tr("The figure's title."))
    add.option("--colour-by --color-by", "NAME", tr("The column that colours the points."))
    add.option("--shape-by", "NAME", tr("The column that gives the points their shapes."))
    add.option("--size-by", "NAME", tr("The numeric column that gives the points their sizes."))
    add.option("--colour --color", "GROUP=#RRGGBB", tr("* One group's colour."), _group_colour, many=True)
    add.choice("--palette", Palette, tr("The groups' colours."))
    add.choice(
        "--outline", Outline, tr("Draw a data ellipse, a confidence ellipse or a hull round each group.")
    )
    add.option("--label-rows", "N", tr("Name the outermost rows."), at_least(0), "row_label_count")
    add.option(
        "--label-features", "N", tr("Name the strongest features."), at_least(0), "feature_label_count"
    )
    add.option("--font", "NAME", tr("By default Arial, or its nearest match."))
    add.option(
        "--font-size",
        "PT",
        tr("From {low} to {high} points.", low=SMALLEST_FONT, high=LARGEST_FONT),
        _font_size,
    )
    add.choice("--legend", LegendPlace, tr("Where the legend goes."))
    add.option("--x-feature", "NAME", tr("The feature along the x axis."))
    add.option("--y-feature", "NAME", tr("The feature along the y axis."))
    add.option("--x-component", "N", tr("The component along the x axis."), component_number)
    add.option("--y-component", "N", tr("The component along the y axis."), component_number)
    switches = tr("* Turn on one of: {names}.", names=", ".join(SWITCHES))
    add.option("--show", "NAME", switches, SWITCHES.__getitem__, many=True)
    add.option(
        "--hide",
        "NAME",
        tr("* Turn off one of: {names}.", names=", ".join(HIDEABLE)),
        HIDEABLE.__getitem__,
        many=True,
    )


def figure_spec(options: Options) -> FigureSpec:
    given = given_for(options, FigureSpec)
    given["more_plots"] = tuple(given.get("more_plots", ()))
    preset = PRESETS[options.get("preset", "double")]
    width, height = preset.width_mm, preset.height_mm
    if given["more_plots"] and "preset" not in options:
        width, height = usual_size(len(FigureSpec(**given).panels))
    return FigureSpec(
        **{"width_mm": width, "height_mm": height * given.get("width_mm", width) / width} | given
    )


def look(document: Document, recipe: Recipe, options: Options) -> Look:
    table = document.table
    given: Options = given_for(options, Look) | dict.fromkeys(options.get("show", ()), True)
    given.pop("groups", None)  # that option names the group columns
    if features := [given[axis] for axis in ("x_feature", "y_feature") if axis in given]:
        table.slots(features)
        given["feature_scatter"] = True
    segments = column_name(table) if recipe.segments else None
    for channel in ("colour_by", "shape_by"):
        if given.get(channel) and given[channel] != segments:
            table.column(given[channel])
    if given.get("size_by") and table.column(given["size_by"]).numbers is None:
        raise UserError(
            "“{name}” is not numeric, so it cannot give the points their sizes.", name=given["size_by"]
        )
    if "colour_by" in given:
        given["colour_by"] = given["colour_by"] or None
    elif "clusters" in options and segments:
        given["colour_by"] = segments
    elif "groups" in options:
        given["colour_by"] = recipe.groups[0]
    for option, implied in IMPLIED.items():
        if option in given:
            given |= implied
    if "x_component" in given:
        given["loadings_component"] = given["x_component"]

    appearance = given_for(options, Appearance)
    for hidden in options.get("hide", ()):
        appearance |= hidden
    changed = replace(document.look, **given).with_appearance(**appearance)
    return _with_colours(changed, document, dict(options.get("colour", ())))


def _with_colours(look: Look, document: Document, colours: dict[str, str]) -> Look:
    if not colours:
        return look
    column = document.table.by_name.get(look.colour_by or "")
    levels = column.categories.levels.tolist() if column else []
    if unknown := [level for level in colours if level not in levels]:
        raise UserError(
            "The points are not coloured by a column with a group named “{name}”: see --colour-by.",
            name=unknown[0],
        )
    assert column is not None
    # Every group up to the last coloured one is listed, since the list is also the legend's order.
    groups = {each.level: each for each in look.groups_of(column.name)}
    levels = [levels[place] for place in usual_order(levels)]
    for level in levels[: max(map(levels.index, colours)) + 1]:
        groups.setdefault(level, GroupLook(level))
    coloured = (replace(each, colour=colours.get(level, each.colour)) for level, each in groups.items())
    return look.with_groups(column.name, tuple(coloured))


def _group_colour(text: str) -> tuple[str, str]:
    group, _, colour = text.rpartition("=")
    return valid((group, colour.lower()), bool(group and re.fullmatch("#[0-9A-Fa-f]{6}", colour)))


def _font_size(text: str) -> float:
    return valid(float(text), SMALLEST_FONT <= float(text) <= LARGEST_FONT)
