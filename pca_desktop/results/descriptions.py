"""Words for a recipe's settings, and for what an analysis left out or filled."""

import numpy as np

from pca_desktop.core.arrays import Mask
from pca_desktop.core.messages import Message
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.choices import Convention, CountRule, Missing, Rotation, Scaling
from pca_desktop.table.table import ColumnKind, Role

KINDS = {
    ColumnKind.NUMBER: Message("number"),
    ColumnKind.TEXT: Message("text"),
    ColumnKind.DATE: Message("date"),
}
ROLES = {
    Role.FEATURE: Message("Feature"),
    Role.GROUP: Message("Group"),
    Role.LABEL: Message("Row label"),
    Role.IGNORED: Message("Ignored"),
}
SCALINGS = {
    Scaling.STANDARD: Message("Standardise"),
    Scaling.NONE: Message("Centre only"),
    Scaling.PARETO: Message("Pareto"),
    Scaling.RANGE: Message("Range"),
}
SCALED = {
    Scaling.STANDARD: Message("standardised"),
    Scaling.NONE: Message("centred"),
    Scaling.PARETO: Message("Pareto scaled"),
    Scaling.RANGE: Message("range scaled"),
}
MISSING_METHODS = {
    Missing.AUTOMATIC: Message("Automatic"),
    Missing.DROP: Message("Leave out rows"),
    Missing.MEAN: Message("Mean"),
    Missing.MEDIAN: Message("Median"),
    Missing.HALF_MINIMUM: Message("Half the minimum"),
    Missing.ITERATIVE: Message("Iterative PCA"),
}
ROTATIONS = {
    Rotation.NONE: Message("None"),
    Rotation.VARIMAX: Message("Varimax"),
    Rotation.PROMAX: Message("Promax"),
    Rotation.OBLIMIN: Message("Oblimin"),
}
CONVENTIONS = {
    Convention.R: Message("R (prcomp)"),
    Convention.SPSS: Message("SPSS"),
    Convention.SCIKIT_LEARN: Message("scikit-learn"),
    Convention.FACTOMINER: Message("FactoMineR"),
}


def caption(analysis: Analysis) -> Message:
    """Such as "150 rows, 4 features, standardised"."""
    recipe = analysis.recipe
    steps = [*(transform.label() for transform in recipe.transforms), SCALED[recipe.scaling]]
    if analysis.components.rotated:
        steps.append(ROTATIONS[recipe.rotation])
    if share := filled_share(analysis):
        steps.append(Message("{share:.2g}% filled", share=100 * share))
    return Message(
        "{rows} rows, {features} features, {steps}",
        rows=analysis.used_count,
        features=len(analysis.encoding.sources),
        steps=steps,
    )


def filled_count(analysis: Analysis) -> int:
    """The gaps that were filled, not counting cells below a detection limit."""
    return _cells_in_use(analysis, analysis.prepared.filling.gaps)


def censored_count(analysis: Analysis) -> int:
    return _cells_in_use(analysis, analysis.prepared.cells.censored)


def _cells_in_use(analysis: Analysis, cells: Mask | None) -> int:
    return 0 if cells is None else int(np.count_nonzero(cells & analysis.used))


def lost_counts(analysis: Analysis) -> tuple[int, int]:
    """How many rows were left out for missing values, and how many because a transform had no result."""
    prepared = analysis.prepared
    incomplete = prepared.cells.data.used & ~prepared.complete.used
    return int(np.count_nonzero(incomplete)), int(np.count_nonzero(prepared.untransformable))


def filled_share(analysis: Analysis) -> float:
    return filled_count(analysis) / max(analysis.used_count * len(analysis.prepared.cells.names), 1)


def unasked_filling(analysis: Analysis) -> Message | None:
    """Says so when cells were filled by default, which the user must not miss."""
    prepared = analysis.prepared
    if analysis.recipe.missing is not Missing.AUTOMATIC or prepared.missing is Missing.DROP:
        return None
    return Message(
        "{rows} of {total} rows have a missing value, so the gaps were filled ({method}) "
        "instead of leaving those rows out.",
        method=MISSING_METHODS[prepared.missing],
        rows=prepared.incomplete_count,
        total=analysis.table.row_count - len(analysis.recipe.excluded),
    )


def notes(analysis: Analysis) -> list[Message]:
    """Everything that the analysis left out or filled, beyond what reading the file did."""
    prepared, recipe = analysis.prepared, analysis.recipe
    found = [message] if (message := unasked_filling(analysis)) else []
    if excluded := len(recipe.excluded):
        found.append(Message("{n} {n:row|rows} excluded.", n=excluded))
    incomplete, untransformable = lost_counts(analysis)
    if incomplete:
        found.append(Message("{n} {n:row|rows} left out for missing values.", n=incomplete))
    if untransformable:
        found.append(
            Message(
                "{n} {n:row|rows} left out as flat or empty, which a transform cannot scale.",
                n=untransformable,
            )
        )
    if prepared.weightless_count:
        found.append(Message("{n} {n:row|rows} left out for having no weight.", n=prepared.weightless_count))
    if censored := censored_count(analysis):
        found.append(
            Message(
                "{n} {n:cell|cells} below a detection limit filled with half that limit, "
                "or half the column's least value where none is stated.",
                n=censored,
            )
        )
    if filled := filled_count(analysis):
        method = MISSING_METHODS[prepared.missing]
        if prepared.missing is Missing.ITERATIVE:
            method = Message("Iterative PCA with {k} {k:component|components}", k=recipe.fill_components)
        share = 100 * filled_share(analysis)
        found.append(
            Message(
                "{n} {n:cell|cells} ({share:.3g}%) filled: {method}.", n=filled, share=share, method=method
            )
        )
    if not prepared.filling.settled:
        found.append(Message("The filled values had not settled; try fewer components for filling."))
    if recipe.missing_codes:
        found.append(
            Message(
                "Read as missing: {codes}.", codes=[f"{code.value:.15g}" for code in recipe.missing_codes]
            )
        )
    if analysis.constant:
        found.append(Message("Left out as constant: {names}.", names=analysis.constant))
    if prepared.empty:
        found.append(Message("Left out as empty: {names}.", names=prepared.empty))
    if (recipe.components or 0) > analysis.components.count:
        found.append(
            Message("These data have only {k} {k:component|components}.", k=analysis.components.count)
        )
    if analysis.components.count_rule is CountRule.PARALLEL:
        found.append(Message("Parallel analysis decided how many components are kept."))
    if names := analysis.components.lost_names:
        found.append(
            Message(
                "No kept component is like the one that was named {names}, so that name was dropped.",
                names=names,
            )
        )
    return found
