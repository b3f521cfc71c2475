"""A Table and a Recipe give an Analysis. The window and pca-batch both come through `analyse`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress

import numpy as np

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.core.messages import UserError
from pca_desktop.model.components import Components, kept_count, present, rotation_of
from pca_desktop.model.data import Data
from pca_desktop.model.moments import Moments, measure
from pca_desktop.model.pca import Fit, fit
from pca_desktop.model.preparation import Prepared, prepare
from pca_desktop.model.projection import Projection
from pca_desktop.model.recipe import Recipe
from pca_desktop.table.row_set import RowSet
from pca_desktop.table.table import Table

LARGEST_SHORT_SIDE = 10_000
THE_SAME = 0.8  # the cosine at which a component after a refit is the one that it was before
FIT_SETTINGS = (
    *("features", "excluded", "missing_codes", "missing", "fill_components"),
    *("transform", "log_only", "scaling"),
)


@dataclass(frozen=True, eq=False)
class Analysis:
    """Results over rows are indexed by source row, with NaN where a row has none."""

    table: Table
    recipe: Recipe
    prepared: Prepared  # without the constant features
    constant: tuple[str, ...]
    fit: Fit
    turn: Floats
    components: Components
    measured: tuple[Data, Moments]  # may cover more features than are now ticked

    @property
    def features(self) -> tuple[str, ...]:
        return self.prepared.features

    @property
    def used(self) -> Mask:
        return self.prepared.data.used

    @property
    def used_count(self) -> int:
        return self.fit.moments.row_count

    @cached_property
    def feature_index(self) -> dict[str, int]:
        return dict(zip(self.features, range(len(self.features)), strict=True))

    def scores(self, components: Sequence[int] | None = None, data: Data | None = None) -> Floats:
        """[component][source row]. Other `data`, such as new rows, goes through the frozen model."""
        weights = self.components.weights
        return self.weighted_sums(weights if components is None else weights[list(components)], data)

    def weighted_sums(self, weights: Floats, data: Data | None = None) -> Floats:
        """[sum][source row], for [sum][feature] weights on the analysed values."""
        return Projection(self.fit, weights, data or self.prepared.data).of_all_rows()

    def scores_of(self, rows: slice | Ints, components: slice | Ints = slice(None)) -> Floats:
        """[component][row] for a few source rows."""
        return self._projection.of(rows, components)

    def reconstruction(self, rows: slice | Ints) -> Floats:
        """[feature][row]: what the kept components make of these rows, in prepared units."""
        scores = self.fit.project(self.prepared.data.take(rows), self.components.count)
        return np.where(self.used[rows], self.fit.reconstruct(scores), np.nan)

    def excluded_rows(self) -> Data:
        """The excluded rows that are complete enough to be projected like new ones."""
        data, rows = self.prepared.data, self.prepared.excluded.copy()
        for feature in range(len(self.features) if rows.any() else 0):
            rows &= ~np.isnan(data.line(feature))
        return replace(data, used=rows)

    def new_rows(self, table: Table) -> Data:
        """Another table's rows, matched by column name and prepared as the fitted ones were."""
        # SNV spans all ticked features, even one that it leaves constant.
        needed = self.features + (self.constant if self.prepared.row_mean is not None else ())
        if absent := [name for name in needed if name not in table.slot_by_name]:
            raise UserError(
                "“{file}” has no numeric column for {names}, so its rows cannot be projected.",
                file=table.origin.name,
                names=absent,
            )
        fitted = self.prepared
        if fitted.fill_values is not None:
            padding = np.full(len(needed) - len(self.features), np.nan)
            fitted = replace(fitted, fill_values=np.concatenate([fitted.fill_values, padding]))
        recipe = replace(self.recipe, features=needed, excluded=RowSet())
        data = prepare(table, recipe, fitted).data
        return replace(data, slots=data.slots[: len(self.features)])

    def row_name(self, row: int) -> str:
        """The row's label, or else its number counting from 1."""
        label = self.table.by_name[self.recipe.label].text(row) if self.recipe.label else ""
        return label or str(row + 1)

    @cached_property
    def _projection(self) -> Projection:
        return Projection(self.fit, self.components.weights, self.prepared.data)


def analyse(table: Table, recipe: Recipe, previous: Analysis | None = None) -> Analysis:
    """`previous` only saves time: the stages that it shares with this recipe are not done again."""
    if previous is not None and previous.table is table and _same_fit(previous.recipe, recipe):
        same_turn = (len(previous.turn), previous.recipe.rotation) == (
            kept_count(previous.fit, recipe),
            recipe.rotation,
        )
        turn = previous.turn if same_turn else rotation_of(previous.fit, recipe)
        return replace(previous, recipe=recipe, turn=turn, components=present(previous.fit, recipe, turn))

    if len(recipe.features) < 2:
        raise UserError("PCA needs at least two features: tick two or more numeric columns.")
    prepared = _after_unticking(table, recipe, previous) or prepare(table, recipe)
    _check_size(prepared)
    measured, moments = _moments(prepared.data, previous)
    varies = moments.deviation > 0
    constant = tuple(compress(prepared.features, ~varies))
    if np.count_nonzero(varies) < 2:
        raise UserError(
            "PCA needs at least two features that vary, but every row has the same value in {names}.",
            names=constant,
        )
    if constant:
        prepared, moments = prepared.subset(varies), moments.subset(np.flatnonzero(varies))
    model = fit(moments, recipe.scaling)
    turn = rotation_of(model, recipe)
    return Analysis(table, recipe, prepared, constant, model, turn, present(model, recipe, turn), measured)


def oriented_like(analysis: Analysis, previous: Analysis) -> Analysis:
    """Undo what a refit did by chance: flip back mirrored components, and keep names on their own."""
    recipe, earlier_recipe = analysis.recipe, previous.recipe
    restyled = (recipe.convention, recipe.rotation) != (earlier_recipe.convention, earlier_recipe.rotation)
    if restyled or (
        analysis.fit is previous.fit and (analysis.turn is previous.turn or not previous.components.rotated)
    ):
        return analysis
    earlier = np.array([previous.feature_index.get(name, -1) for name in analysis.features])
    now = analysis.components.directions.compress(earlier >= 0, axis=1)
    before = previous.components.directions.take(earlier[earlier >= 0], axis=1)
    count = min(len(now), len(before))
    agreement = np.vecdot(now[:count], before[:count])
    by_hand = recipe.flips ^ earlier_recipe.flips
    alike = np.flatnonzero(agreement).tolist()
    flips = recipe.flips ^ {index for index in alike if (agreement[index] < 0) != (index in by_hand)}

    names, moved = dict(recipe.names), {}
    for index in set(names) & set(range(len(before))) if recipe.names == earlier_recipe.names else ():
        likeness = np.abs(now @ before[index])
        if likeness.max() > THE_SAME:
            moved[int(likeness.argmax())] = names.pop(index)
    settled = replace(recipe, flips=flips, names=tuple(sorted((names | moved).items())))
    return analysis if settled == recipe else analyse(analysis.table, settled, analysis)


def _same_fit(one: Recipe, other: Recipe) -> bool:
    return all(getattr(one, setting) == getattr(other, setting) for setting in FIT_SETTINGS)


def _after_unticking(table: Table, recipe: Recipe, previous: Analysis | None) -> Prepared | None:
    """The earlier preparation less some features, if that is all the change and it affects no other."""
    if previous is None or previous.table is not table:
        return None
    keep = np.fromiter(map(recipe.feature_set.__contains__, previous.features), bool)
    unticked = replace(previous.recipe, features=tuple(compress(previous.features, keep)))
    return previous.prepared.narrowed(keep) if _same_fit(unticked, recipe) else None


def _check_size(prepared: Prepared) -> None:
    rows, features = int(np.count_nonzero(prepared.data.used)), len(prepared.features)
    if features < 2:
        raise UserError(
            "PCA needs at least two features, but there are no values in {names}.", names=prepared.empty
        )
    if rows < 2:
        raise UserError(
            "PCA needs at least two rows, but {rows} {rows:is|are} left: "
            "{excluded} excluded and {incomplete} with missing values.",
            rows=rows,
            excluded=int(np.count_nonzero(prepared.excluded)),
            incomplete=prepared.incomplete_count,
        )
    if min(rows, features) > LARGEST_SHORT_SIDE:
        raise UserError(
            "A table with over {limit} rows and over {limit} features is too large: tick fewer features.",
            limit=LARGEST_SHORT_SIDE,
        )


def _moments(data: Data, previous: Analysis | None) -> tuple[tuple[Data, Moments], Moments]:
    """Unticking a feature needs no pass over the rows, as long as the same rows are used."""
    if previous is not None:
        known, moments = previous.measured
        if known.matrix is data.matrix and np.array_equal(known.used, data.used):
            position = np.full(len(data.matrix), -1)
            position[known.slots] = np.arange(len(known.slots))
            if (position[data.slots] >= 0).all():
                return previous.measured, moments.subset(position[data.slots])
    moments = measure(data)
    return (data, moments), moments
