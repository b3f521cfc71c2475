"""A Table and a Recipe give an Analysis. The window and pca-batch both come through `analyse`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from itertools import compress

import numpy as np

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.core.messages import Message, UserError
from pca_desktop.model import limits
from pca_desktop.model.choices import Scaling
from pca_desktop.model.components import Components, present, rotation_of
from pca_desktop.model.count import choose_count
from pca_desktop.model.data import Data
from pca_desktop.model.encoding import Encoding
from pca_desktop.model.identity import Identities
from pca_desktop.model.moments import Moments, measure
from pca_desktop.model.pca import Fit, fit
from pca_desktop.model.preparation import Prepared, prepare
from pca_desktop.model.projection import Projection
from pca_desktop.model.recipe import Fitting, Recipe
from pca_desktop.model.remedy import offering
from pca_desktop.model.segments.clustering import Clustering
from pca_desktop.model.segments.segments import Segments, find_segments
from pca_desktop.model.segments.settings import column_name
from pca_desktop.model.spectrum import Spectrum
from pca_desktop.table.table import Column, Table
lazy from pca_desktop.model.matrix_input import prepare_matrix
lazy from pca_desktop.model.new_rows import prepare_new_rows

Measured = tuple[Data, Moments]


class Trait(Enum):
    """A way in which a fit differs from that of plain numbers in equal rows."""

    CATEGORIES = auto()
    WEIGHTS = auto()
    NO_ROWS = auto()  # the input was a correlation or covariance matrix


@dataclass(frozen=True, eq=False)
class Analysis:
    """Results over rows are indexed by source row, with NaN where a row has none."""

    table: Table
    recipe: Recipe
    prepared: Prepared  # without the constant features
    constant: tuple[str, ...]
    fit: Fit
    rotation: Floats
    components: Components
    measured: Measured  # may cover more features than are now ticked
    segments: Segments | None = None

    @property
    def features(self) -> tuple[str, ...]:
        """The columns of the analysed matrix. `encoding` tells which stand for categories."""
        return self.prepared.features

    @property
    def encoding(self) -> Encoding:
        return self.prepared.encoding

    @property
    def spectrum(self) -> Spectrum:
        return self.fit.spectrum

    @property
    def used(self) -> Mask:
        return self.prepared.data.used

    @property
    def used_count(self) -> int:
        """For a correlation matrix, its sample size, or 0 if that is not known."""
        return self.fit.moments.row_count

    @cached_property
    def traits(self) -> frozenset[Trait]:
        present = {
            Trait.CATEGORIES: bool(self.encoding.categorical),
            Trait.WEIGHTS: self.prepared.data.weights is not None,
            Trait.NO_ROWS: self.table.matrix is not None,
        }
        return frozenset(compress(present, present.values()))

    @cached_property
    def feature_index(self) -> dict[str, int]:
        return dict(zip(self.features, range(len(self.features)), strict=True))

    @cached_property
    def columns(self) -> Mapping[str, Column]:
        """The table's columns by name, and that of the segments."""
        if self.segments is None:
            return self.table.by_name
        return {**self.table.by_name, self.segments.column_name: self.segments.column}

    @property
    def groups(self) -> tuple[str, ...]:
        """The names of the group columns, with that of the segments first."""
        return (self.segments.column_name, *self.recipe.groups) if self.segments else self.recipe.groups

    def feature_term(self, feature: int) -> str:
        """The feature as it was analysed, such as "log10(Ozone)"."""
        name = self.features[feature]
        return self.prepared.chain.term(name) if feature < len(self.encoding.numeric) else name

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
        data, rows = self.prepared.data, self.prepared.excluded
        return replace(data, used=rows & data.complete_rows() if rows.any() else rows, weights=None)

    def new_rows(self, table: Table) -> Data:
        """Another table's rows, matched by column name and prepared as the fitted ones were."""
        return prepare_new_rows(table, self.recipe.fitting, self.prepared)

    def row_name(self, row: int) -> str:
        """The row's label, or else its number counting from 1."""
        label = self.table.by_name[self.recipe.label].text(row) if self.recipe.label else ""
        return label or str(row + 1)

    def tie(self, identities: Identities, also: int | None = None) -> Identities:
        """These names and flips, tied to the directions of this analysis, and to that of component `also`."""
        applying = identities.applying_under(self.recipe.rotation, self.recipe.convention)
        shown = self.components
        # An identity without a direction turns a component from its usual side, not from where it now faces.
        by_position = np.array(
            [-1 if each.flipped and not each.direction else 1 for each in shown.identities]
        )
        return applying.tied_to(self.features, shown.directions * by_position[:, None], also)

    def with_name(self, recipe: Recipe, component: int, name: str) -> Recipe:
        """The recipe, with a name for the component that this analysis shows at that place."""
        return replace(recipe, identities=self.tie(recipe.identities, component).with_name(component, name))

    def with_flip(self, recipe: Recipe, component: int) -> Recipe:
        return replace(recipe, identities=self.tie(recipe.identities, component).with_flip(component))

    def with_segments_tied(self, recipe: Recipe) -> Recipe:
        """The recipe, with its segments' numbers and names tied to the rows that have them here."""
        wanted, shown = recipe.segments, self.recipe.segments
        if not (wanted and shown and self.segments) or wanted.identities != shown.identities:
            return recipe  # it has identities of its own, which are newer than this analysis
        return replace(recipe, segments=replace(wanted, identities=self.segments.identities))

    def with_segment_name(self, recipe: Recipe, number: int, name: str) -> Recipe:
        segments = self.with_segments_tied(recipe).segments
        return replace(recipe, segments=segments and segments.with_name(number, name))

    @cached_property
    def _projection(self) -> Projection:
        return Projection(self.fit, self.components.weights, self.prepared.data)


def analyse(table: Table, recipe: Recipe, previous: Analysis | None = None) -> Analysis:
    """`previous` only saves time: the stages that it shares with this recipe are not done again."""
    if previous is not None and previous.table is table and previous.recipe.fitting == recipe.fitting:
        prepared, constant, model, measured = (
            previous.prepared,
            previous.constant,
            previous.fit,
            previous.measured,
        )
    else:
        prepared, measured, moments = _measure(table, recipe.fitting, previous)
        prepared, moments, constant = _without_constants(prepared, moments)
        model = fit(moments, recipe.scaling, prepared.encoding.indicators)

    settings = recipe.presentation
    count = choose_count(model, settings)
    if previous is not None and previous.fit is model and _same_rotation(previous, recipe, count.kept):
        rotation = previous.rotation
    else:
        rotation = rotation_of(model, count.kept, settings.rotation, settings.convention)
    components = present(model, prepared.features, recipe.scaling, settings, count, rotation)
    analysis = Analysis(table, recipe, prepared, constant, model, rotation, components, measured)
    return _segmented(analysis, previous)


def _segmented(analysis: Analysis, previous: Analysis | None) -> Analysis:
    settings, count = analysis.recipe.segments, analysis.components.count
    if settings is None or Trait.NO_ROWS in analysis.traits:
        return analysis
    known = previous.segments if previous else None
    if not (previous and known and previous.fit is analysis.fit and previous.components.count == count):
        clustering = Clustering(analysis.fit, analysis.prepared.data, count)
    elif previous.recipe.segments == settings:
        return replace(analysis, segments=known)
    else:
        clustering = known.clustering
    return replace(analysis, segments=find_segments(clustering, settings, column_name(analysis.table)))


def _same_rotation(previous: Analysis, recipe: Recipe, count: int) -> bool:
    before = previous.components.count, previous.recipe.rotation, previous.recipe.convention
    return before == (count, recipe.rotation, recipe.convention)


def _measure(
    table: Table, settings: Fitting, previous: Analysis | None
) -> tuple[Prepared, Measured, Moments]:
    limits.check_features(len(settings.features))
    if table.matrix is not None:
        prepared, moments = prepare_matrix(table, settings)
        return prepared, (prepared.data, moments), moments
    prepared = _after_unticking(table, settings, previous) or prepare(table, settings)
    if prepared.encoding.categorical and settings.scaling is not Scaling.STANDARD:
        error = UserError("Categories can be analysed only beside standardised numbers.")
        raise offering(
            error, Message("Standardise"), lambda recipe: replace(recipe, scaling=Scaling.STANDARD)
        )
    if previous is not None and (known := _known_moments(prepared.data, *previous.measured)):
        return prepared, previous.measured, known
    moments = measure(prepared.data)
    return prepared, (prepared.data, moments), moments


def _after_unticking(table: Table, settings: Fitting, previous: Analysis | None) -> Prepared | None:
    """The earlier preparation less some features, if that is all the change and it affects no other."""
    if previous is None or previous.table is not table:
        return None
    keep = np.fromiter(map(settings.feature_set.__contains__, previous.features), bool)
    unticked = replace(previous.recipe.fitting, features=tuple(compress(previous.features, keep)))
    return previous.prepared.narrowed(keep, settings) if unticked == settings else None


def _known_moments(data: Data, known: Data, moments: Moments) -> Moments | None:
    """Unticking a feature needs no pass over the rows, as long as the same rows are used."""
    if known.matrix is not data.matrix or not known.has_rows_of(data):
        return None
    position = np.full(len(data.matrix), -1)
    position[known.slots] = np.arange(len(known.slots))
    return moments.subset(position[data.slots]) if (position[data.slots] >= 0).all() else None


def _without_constants(prepared: Prepared, moments: Moments) -> tuple[Prepared, Moments, tuple[str, ...]]:
    varies = moments.deviation > 0
    if varies.all():
        return prepared, moments, ()
    encoding = prepared.encoding
    constant = tuple(encoding.sources[source] for source in encoding.source_of_column[~varies].tolist())
    if len(encoding.sources) - len(constant) < 2:
        raise UserError(
            "PCA needs at least two features that vary, but every row has the same value in {names}.",
            names=constant,
        )
    return prepared.subset(varies), moments.subset(np.flatnonzero(varies)), constant
