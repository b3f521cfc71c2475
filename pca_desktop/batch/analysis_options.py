"""The options that describe the recipe."""

from dataclasses import replace
from itertools import chain

import numpy as np

from pca_desktop.batch.parser import Options, Parser, at_least, component_number, finite, given_for, valid
from pca_desktop.core.messages import UserError, tr
from pca_desktop.model.analysis import Analysis, analyse
from pca_desktop.model.checking import LOWEST_CONFIDENCE
from pca_desktop.model.choices import Convention, Missing, Rotation, Scaling
from pca_desktop.model.defaults import as_kind
from pca_desktop.model.recipe import MissingCode, Recipe
from pca_desktop.model.transforms import Log, Transform, transform_from
from pca_desktop.table.kind import Kind
from pca_desktop.table.row_set import RowSet
from pca_desktop.table.table import Role, Table

TRANSFORM_STEPS = (
    "none, log[:OFFSET], log2[:OFFSET], total[:SUM], median-ratio, pqn, clr[:OFFSET], snv, msc, "
    "savgol:WINDOW,ORDER,DERIVATIVE, top:N, remove-batch:COLUMN[,GROUP]"
)


def add_options(add: Parser) -> None:
    _columns_and_rows(add)
    _analysis(add)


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
    kind = tr("Start from this kind's defaults. Without it, --scale and --transform mean plain.")
    add.choice("--kind", Kind, kind)
    code = tr("* Read this number as missing, in one column or in all.")
    add.option("--missing-code", "[NAME=]NUMBER", code, _missing_code, "missing_codes", many=True)
    add.choice("--missing", Missing, tr("How to treat missing values."))
    add.option("--fill-components", "N", tr("Components for iterative filling."), at_least(1))
    steps = tr("* A step before scaling. They apply in the order given: {steps}.", steps=TRANSFORM_STEPS)
    add.option("--transform", "STEP", steps, _transforms, "steps", many=True)
    add.option("--log-only", "NAME", tr("* Take logs of these features alone."), many=True)
    add.choice("--scale --scaling", Scaling, tr("By default standard; none only centres."), to="scaling")
    add.option("--weight", "NAME", tr("The column of row weights."))
    add.option("--components", "N", tr("How many components to keep."), at_least(1))
    target = tr("Keep the fewest components that explain this share of the variance.")
    add.option("--variance-target", "0.85|85%", target, _share)
    add.choice("--rotate --rotation", Rotation, tr("Rotate the kept components."), to="rotation")
    add.option("--flip", "N", tr("* Reverse this component's sign."), component_number, "flips", many=True)
    add.option("--name", "N=TEXT", tr("* Name a component."), _component_name, "names", many=True)
    add.choice("--convention --match", Convention, tr("Present the numbers as this tool does."))
    confidence = tr("The confidence of the limits by which new rows are judged.")
    add.option("--confidence", "0.95|95%", confidence, _confidence)
    add.option("--lower-is-better", "NAME", tr("* For the ranking."), many=True)


def recipe_from(table: Table, recipe: Recipe, options: Options, is_saved: bool = False) -> Recipe:
    """`recipe` is the table's default one, unless it `is_saved` in a project."""
    given = given_for(options, Recipe)
    given |= {name: tuple(dict.fromkeys(value)) for name, value in given.items() if isinstance(value, list)}
    roles = {
        Role.FEATURE: given.get("features", ()),
        Role.GROUP: given.get("groups", ()),
        Role.LABEL: (given["label"],) if "label" in given else (),
        Role.IGNORED: options.get("ignore", ()),
    }
    if "weight" in given:
        roles[Role.IGNORED] = (*roles[Role.IGNORED], given["weight"])
    for name in chain.from_iterable(roles.values()):
        table.column(name)
    coded = (name for code in given.get("missing_codes", ()) for name in code.columns)
    table.slots([*coded, *options.get("log_only", ()), *given.get("lower_is_better", ())])
    for role, names in roles.items():
        recipe = recipe.with_role(table, set(names), role) if names else recipe
    if "features" in given:  # these alone, in the order given
        given["features"] = tuple(name for name in given["features"] if name in recipe.feature_set)
        recipe = replace(recipe, features=given["features"])
    recipe = _of_kind(table, recipe, options, is_saved)
    if "missing_codes" in given and not is_saved:  # beside any that the kind declares
        given["missing_codes"] += recipe.missing_codes
    if "confidence" in options:
        given["checking"] = replace(recipe.checking, confidence=options["confidence"])
    if "steps" in options or "log_only" in options:
        given["transforms"] = _chain(options)
    if "variance_target" in given:
        given.setdefault("components", None)
    return replace(recipe, **given, excluded=_excluded(table, recipe, options))


def _of_kind(table: Table, recipe: Recipe, options: Options, is_saved: bool) -> Recipe:
    if "kind" in options:
        return as_kind(table, recipe, options["kind"])
    if is_saved:
        return recipe
    if options.keys() & {"scaling", "steps", "log_only"}:
        return as_kind(table, recipe, Kind.PLAIN)
    chose_features = options.keys() & {"features", "ignore", "groups", "label", "weight"}
    return as_kind(table, recipe) if chose_features else recipe


def identified(analysis: Analysis, options: Options) -> Analysis:
    """With the names and flips asked for, which count the components as this run shows them."""
    recipe = analysis.recipe
    for component, name in options.get("names", ()):
        recipe = analysis.with_name(recipe, component, name)
    for component in set(options.get("flips", ())):
        recipe = analysis.with_flip(recipe, component)
    return analysis if recipe is analysis.recipe else analyse(analysis.table, recipe, analysis)


def _chain(options: Options) -> tuple[Transform, ...]:
    steps = chain.from_iterable(options.get("steps", [[Log()]]))
    only = tuple(dict.fromkeys(options.get("log_only", ())))
    return tuple(replace(step, only=only) if isinstance(step, Log) else step for step in steps)


def _transforms(text: str) -> list[Transform]:
    return [] if text == "none" else [transform_from(text)]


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


def _component_name(text: str) -> tuple[int, str]:
    number, name = text.split("=", 1)
    return component_number(number), name.encode().decode()  # refuses bytes that are not text


def _share(text: str) -> float:
    number = float(text.removesuffix("%"))
    share = number / 100 if number > 1 or text.endswith("%") else number
    return valid(share, 0 < share <= 1)


def _confidence(text: str) -> float:
    return valid(_share(text), LOWEST_CONFIDENCE <= _share(text) < 1)


def _missing_code(text: str) -> MissingCode:
    column, _, value = text.rpartition("=")
    return MissingCode(finite(value), (column,) if column else ())


def _spans(text: str) -> list[tuple[int, int]]:
    """The first and last row of each run."""
    runs = [[int(end) for end in run.split("-")] for run in text.split(",")]
    return [valid((run[0], run[-1]), len(run) <= 2 and 1 <= run[0] <= run[-1]) for run in runs]
