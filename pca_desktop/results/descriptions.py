"""Words for a recipe's settings, and for what an analysis left out or filled."""

import numpy as np

from pca_desktop.core.arrays import Ints, Mask
from pca_desktop.core.messages import LISTED_IN_FULL, Message
from pca_desktop.diagnostics.categories import notes_on_levels
from pca_desktop.model.analysis import Analysis, Trait
from pca_desktop.model.choices import Convention, CountRule, Missing, Rotation, Scaling
from pca_desktop.results.groups.weights import notes_on_weights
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
COUNTED_BY_PARALLEL = Message("Parallel analysis decided how many components are kept (at least two).")


def caption(analysis: Analysis) -> Message:
    """Such as "150 rows, 4 features, standardised"."""
    recipe = analysis.recipe
    steps = [*(transform.label() for transform in recipe.transforms), SCALED[recipe.scaling]]
    if analysis.components.rotated:
        steps.append(ROTATIONS[recipe.rotation])
    if share := filled_share(analysis):
        steps.append(Message("{share:.2g}% filled", share=100 * share))
    if recipe.weight:
        steps.append(Message("weighted"))
    if Trait.NO_ROWS in analysis.traits:
        return Message(
            "a matrix of {features} features, {steps}", features=len(analysis.features), steps=steps
        )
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
    incomplete = prepared.unfilled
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
        rows=prepared.filled_row_count,
        total=analysis.table.row_count - len(analysis.recipe.excluded),
    )


def rows_left_out(analysis: Analysis, naming: bool = False) -> list[Message]:
    """One sentence for each cause. With `naming` it names the rows, unless they are very many."""
    prepared = analysis.prepared
    if Trait.NO_ROWS in analysis.traits:
        return []
    causes = {
        "excluded": prepared.excluded,
        "incomplete": prepared.unfilled,
        "untransformable": prepared.untransformable,
        "weightless": ~prepared.excluded & ~prepared.cells.data.used,
    }
    return [
        _rows_sentence(analysis, cause, np.flatnonzero(mask), naming)
        for cause, mask in causes.items()
        if mask.any()
    ]


def _rows_sentence(analysis: Analysis, cause: str, rows: Ints, naming: bool) -> Message:
    n = len(rows)
    phrase = {
        "excluded": Message("{n} {n:row|rows} excluded", n=n),
        "incomplete": Message("{n} {n:row|rows} left out for missing values", n=n),
        "untransformable": Message(
            "{n} {n:row|rows} left out as flat or empty, which a transform cannot scale", n=n
        ),
        "weightless": Message("{n} {n:row|rows} left out for having no weight", n=n),
    }[cause]
    if not naming or n > LISTED_IN_FULL:
        return Message("{phrase}.", phrase=phrase)
    names = [analysis.row_name(row) for row in rows.tolist()]
    if analysis.recipe.label is None:
        return Message("{phrase}: {n:row|rows} {names}.", phrase=phrase, n=n, names=names)
    return Message("{phrase}: {names}.", phrase=phrase, names=names)


def notes(analysis: Analysis, naming_rows: bool = False) -> list[Message]:
    """Everything that the analysis left out or filled, beyond what reading the file did."""
    prepared, recipe = analysis.prepared, analysis.recipe
    found = [message] if (message := unasked_filling(analysis)) else []
    found += rows_left_out(analysis, naming_rows)
    found += filling_notes(analysis)
    found += notes_on_levels(analysis) + notes_on_weights(analysis)
    if analysis.constant:
        found.append(Message("Left out as constant: {names}.", names=analysis.constant))
    if prepared.empty:
        found.append(Message("Left out as empty: {names}.", names=prepared.empty))
    if (recipe.components or 0) > analysis.components.count:
        found.append(
            Message("These data have only {k} {k:component|components}.", k=analysis.components.count)
        )
    if analysis.components.count_rule is CountRule.PARALLEL:
        found.append(COUNTED_BY_PARALLEL)
    if names := analysis.components.lost_names:
        found.append(
            Message(
                "No kept component is like the one that was named {names}, so that name was dropped.",
                names=names,
            )
        )
    return found


def filling_notes(analysis: Analysis) -> list[Message]:
    prepared, recipe = analysis.prepared, analysis.recipe
    found = []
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
    return found
