"""From the options given to the document that they describe."""

from dataclasses import fields, replace
from typing import Any

import numpy as np

from pca_desktop.model.document import Document, Look
from pca_desktop.model.messages import Message, UserError
from pca_desktop.model.recipe import Recipe, RowSet, Transform
from pca_desktop.model.reloading import carry_over
from pca_desktop.model.table import ImportChoices, Role, Table
from pca_desktop.opening import open_document, opens_as_project
from pca_desktop.reading import read_table
from pca_desktop.writing.figure_spec import PRESETS, FigureSpec

Options = dict[str, Any]


def figure_spec(options: Options) -> FigureSpec:
    preset = PRESETS[options.get("preset", "double")]
    width = options.get("width_mm", preset.width_mm)
    size = {"width_mm": width, "height_mm": preset.height_mm * width / preset.width_mm}
    return FigureSpec(**size | _given(options, FigureSpec))


def opened(options: Options) -> tuple[Document, RowSet, list[Message]]:
    """The document, its selection, and what a reload changed."""
    choices = _given(options, ImportChoices)
    document, selection = open_document(options["file"], ImportChoices(**choices))
    origin, changes = document.table.origin, list[Message]()
    if "reload" in options and opens_as_project(options["file"]):
        if origin.path is None:
            raise UserError("These data were pasted, so there is no source file to reload.")
        document, changes = carry_over(document, read_table(origin.path, replace(origin.asked, **choices)))
        selection = RowSet()
    elif choices and opens_as_project(options["file"]):
        raise UserError("A project holds its table as it was read: add --reload to read it another way.")
    if "new_rows" in options:
        document = replace(document, new_rows=open_document(options["new_rows"])[0].table)
    recipe = _recipe(document.table, document.recipe, options)
    return replace(document, recipe=recipe, look=_look(document, recipe, options)), selection, changes


def _given(options: Options, record: type) -> Options:
    return {field.name: options[field.name] for field in fields(record) if field.name in options}


def _recipe(table: Table, recipe: Recipe, options: Options) -> Recipe:
    given = _given(options, Recipe)
    given |= {name: tuple(dict.fromkeys(value)) for name, value in given.items() if isinstance(value, list)}
    roles = {
        Role.FEATURE: given.get("features", ()),
        Role.GROUP: given.get("groups", ()),
        Role.LABEL: (given["label"],) if "label" in given else (),
        Role.IGNORED: options.get("ignore", ()),
    }
    for name in (*roles[Role.GROUP], *roles[Role.LABEL], *roles[Role.IGNORED]):
        table.column(name)
    coded = (name for code in given.get("missing_codes", ()) for name in code.columns)
    table.slots([*roles[Role.FEATURE], *coded, *given.get("log_only", ()), *given.get("lower_is_better", ())])
    for role, names in roles.items():
        recipe = recipe.with_role(table, set(names), role) if names else recipe
    if "features" in given:  # these alone, in the order given
        given["features"] = tuple(name for name in given["features"] if name in recipe.feature_set)
    for component, name in given.pop("names", ()):
        recipe = recipe.with_name(component, name)
    given["flips"] = recipe.flips.symmetric_difference(given.get("flips", ()))
    if "log_only" in given:
        given.setdefault("transform", Transform.LOG)
    if "variance_target" in given:
        given.setdefault("components", None)
    return replace(recipe, **given, excluded=_excluded(table, recipe, options))


def _excluded(table: Table, recipe: Recipe, options: Options) -> RowSet:
    rows = (RowSet() if "include_all" in options else recipe.excluded).mask(table.row_count)
    for first, last in (span for spans in options.get("exclude", ()) for span in spans):
        if last > table.row_count:
            raise UserError("There is no row {row}: the table has {n}.", row=last, n=table.row_count)
        rows[first - 1 : last] = True
    for text in options.get("exclude_label", ()):
        if recipe.label is None:
            raise UserError("No column names the rows: choose one with --label.")
        labels = table.column(recipe.label).categories
        if not (named := np.isin(labels.codes, np.flatnonzero(labels.levels == text))).any():
            raise UserError("No row is named “{text}” in “{column}”.", text=text, column=recipe.label)
        rows |= named
    return RowSet.of(rows)


def _look(document: Document, recipe: Recipe, options: Options) -> Look:
    given: Options = _given(options, Look) | dict.fromkeys(options.get("show", ()), True)
    document.table.slots([given[axis] for axis in ("x_feature", "y_feature") if axis in given])
    if given.get("colour_by"):
        document.table.column(given["colour_by"])
    elif "colour_by" in given:
        given["colour_by"] = None
    elif "groups" in options:
        given["colour_by"] = recipe.groups[0]
    return replace(document.look, **given)
