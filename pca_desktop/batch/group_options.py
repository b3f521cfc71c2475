"""The options that compare groups and find segments."""

from dataclasses import replace

from pca_desktop.batch.parser import Options, Parser, component_number, valid
from pca_desktop.core.messages import UserError, tr
from pca_desktop.diagnostics.groups.comparison import obstacle
from pca_desktop.diagnostics.scope import ROWS
from pca_desktop.model.analysis import Analysis, analyse
from pca_desktop.model.recipe import Recipe
from pca_desktop.model.segments.settings import MOST_SEGMENTS, Segmentation, column_name
from pca_desktop.table.table import Role, Table

AUTOMATIC, NONE = "auto", "none"


def add_options(add: Parser) -> None:
    add.section(tr("Groups, segments and scales"))
    add.option("--compare", "NAME", tr("Test whether this column's groups differ."), to="compared")
    clusters = tr("Find this many segments, or the suggested number, on the kept components.")
    add.option("--clusters", f"2-{MOST_SEGMENTS}|{AUTOMATIC}|{NONE}", clusters, _count)
    add.option("--cluster-name", "N=TEXT", tr("* Name a segment."), _name, "cluster_names", many=True)
    add.option("--groups-component", "N", tr("The component of the groups plot."), component_number)
    add.option("--small-loading", "0-1", tr("The sorted loadings hide smaller ones. By default 0.3."), _size)


def recipe_from(table: Table, recipe: Recipe, options: Options) -> Recipe:
    """Of the recipe that the other options describe."""
    if (count := options.get("clusters")) == NONE:
        recipe = replace(recipe, segments=None)
    elif count:
        wanted = replace(recipe.segments or Segmentation(), count=None if count == AUTOMATIC else count)
        recipe = replace(recipe, segments=wanted)
    name = options.get("compared")
    if name is None or (recipe.segments and name == column_name(table)):
        return recipe
    table.column(name)
    return recipe if name in options.get("features", ()) else recipe.with_role(table, {name}, Role.GROUP)


def finished(analysis: Analysis, options: Options) -> Analysis:
    """With its segments named. What was asked for and cannot be done is refused."""
    reason = obstacle(analysis, options["compared"]) if "compared" in options else None
    if analysis.recipe.segments:
        reason = reason or ROWS.obstacle(analysis)
    if reason:
        raise UserError("{reason}", reason=reason)
    recipe = analysis.recipe
    for number, name in options.get("cluster_names", ()):
        if not analysis.segments or number > analysis.segments.count:
            raise UserError("There is no segment {n} to name: see --clusters.", n=number)
        recipe = analysis.with_segment_name(recipe, number, name)
    return analysis if recipe is analysis.recipe else analyse(analysis.table, recipe, analysis)


def _count(text: str) -> object:
    return text if text in (AUTOMATIC, NONE) else valid(int(text), 2 <= int(text) <= MOST_SEGMENTS)


def _name(text: str) -> tuple[int, str]:
    number, name = text.split("=", 1)
    return component_number(number) + 1, name.encode().decode()  # refuses bytes that are not text


def _size(text: str) -> object:
    return valid(float(text), 0 <= float(text) <= 1)
