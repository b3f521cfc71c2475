"""Measurements that several checks share, each made at most once."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.core.messages import Message
from pca_desktop.core.parallel import in_order
from pca_desktop.core.text import one_line
from pca_desktop.diagnostics.findings.finding import Fix
from pca_desktop.diagnostics.retention import beats_noise
from pca_desktop.diagnostics.source_values import SourceValues
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.choices import Scaling
from pca_desktop.model.recipe import Recipe
from pca_desktop.table.kind import Kind
from pca_desktop.table.kinds import Profile, recognise
from pca_desktop.table.row_set import RowSet

LEADING = 3  # the components that are put into words
LONGEST_NAME = 40
SAMPLE_ROWS = 4000
CHUNK_CELLS = 1 << 18
FEWEST_ROWS_FOR_SKEW = 20
UNIT_BOUND = (Scaling.NONE, Scaling.PARETO)
DOMINANT_SHARE, DOMINANT_SPREAD = 0.75, 5


@dataclass(frozen=True)
class Evidence:
    analysis: Analysis

    @cached_property
    def kind(self) -> Kind:
        """What the data are, even if they are treated as plain."""
        recipe = self.analysis.recipe
        return recognise(self.profile) if recipe.kind is Kind.PLAIN else recipe.kind

    @cached_property
    def profile(self) -> Profile:
        return Profile(self.analysis.table, self.analysis.recipe.features)

    @cached_property
    def totals(self) -> Floats | None:
        """Of the sampled rows, before any transform. None unless all values are amounts."""
        data = self.analysis.prepared.cells.data

        def sums(slots: Ints) -> Floats | None:
            values = replace(data, slots=slots).take(self.sample)
            return None if (values < 0).any() else np.nansum(values, axis=0)

        totals = np.zeros(len(self.sample))
        for part in in_order(sums, self._chunks(data.slots)):
            if part is None:
                return None
            totals += part
        return totals if (totals > 0).all() and np.isfinite(totals).all() else None

    @cached_property
    def source(self) -> SourceValues:
        """The features over all rows that are not excluded, complete or not."""
        return SourceValues(self.analysis, self.analysis.features, ~self.analysis.prepared.excluded)

    @cached_property
    def extent(self) -> Floats:
        """The lowest and highest of `source`, which the fit knows unless it saw other values."""
        prepared, moments = self.analysis.prepared, self.analysis.fit.moments
        if not (prepared.chain.steps or prepared.incomplete_count or prepared.filled is not None):
            return np.array([moments.low, moments.high])
        return self.source.extent

    @cached_property
    def sample(self) -> Ints:
        """Enough of the used rows to judge a distribution's shape."""
        rows = np.flatnonzero(self.analysis.used)
        if len(rows) <= SAMPLE_ROWS:
            return rows
        return np.sort(np.random.default_rng(0).choice(rows, SAMPLE_ROWS, replace=False))

    @cached_property
    def leading_scores(self) -> Floats:
        """[component][sampled row]"""
        return self.analysis.scores_of(self.sample, np.arange(min(LEADING, self.analysis.components.count)))

    @cached_property
    def dominant(self) -> Ints:
        """Up to three features that hold most of the variance, with a spread far above the usual."""
        shares = self.analysis.fit.feature_shares
        order = np.argsort(-shares)
        large, rest = np.split(order, [np.searchsorted(np.cumsum(shares[order]), DOMINANT_SHARE) + 1])
        possible = self.analysis.recipe.scaling in UNIT_BOUND and len(large) <= 3 and len(rest)
        stands_out = possible and shares[large[-1]] >= DOMINANT_SPREAD**2 * np.median(shares[rest])
        return large if stands_out else large[:0]

    @cached_property
    def is_noise(self) -> bool:
        """Dominant units hide whatever structure there is, so then nothing can be said."""
        return not len(self.dominant) and not beats_noise(self.analysis)

    @cached_property
    def loggable(self) -> Mask:
        """The positive features that are still as the file has them."""
        chain, features = self.analysis.prepared.chain, self.analysis.features
        if not chain.is_cellwise or self.analysis.encoding.categorical:
            return np.zeros(len(features), bool)
        untouched = [chain.term(name) == name for name in features] if chain.steps else True
        return (self.extent[0] > 0) & untouched

    @cached_property
    def skewed(self) -> Mask:
        """Features with a long upper tail that a log evens out. Quantiles keep stray values out of it."""
        moments, count = self.analysis.fit.moments, len(self.sample)

        def long_tailed(features: Ints) -> Mask:
            ordered = np.sort(self.sampled(features), axis=1)
            low, middle, high = ordered[:, [count // 20, count // 2, -1 - count // 20]].T
            lopsided = (high - middle > (4 + 30 / count) * (middle - low)) & (high > 3 * middle)
            return lopsided & (np.log(high) - np.log(middle) < 2.5 * (np.log(middle) - np.log(low)))

        possible = self.loggable & (moments.low > 0) & (moments.high > 2 * moments.mean)
        skewed = self.which(long_tailed, possible & (count >= FEWEST_ROWS_FOR_SKEW))
        return skewed & (skewed.mean() >= 0.02)  # among very many features, a few are skewed by chance

    def sampled(self, features: Ints) -> Floats:
        """[feature][sampled row], as prepared."""
        data = self.analysis.prepared.data
        return replace(data, slots=data.slots[features]).take(self.sample)

    def which(self, test: Callable[[Ints], Mask], among: Mask) -> Mask:
        """The features that pass a test of their sampled values, taking a few at a time to save memory."""
        passed = np.zeros_like(among)
        passed[among] = np.concatenate([passed[:0], *in_order(test, self._chunks(np.flatnonzero(among)))])
        return passed

    def _chunks(self, features: Ints) -> list[Ints]:
        step = max(CHUNK_CELLS // len(self.sample), 1)
        return [features[start : start + step] for start in range(0, len(features), step)]

    def excluding(self, rows: Ints) -> tuple[Fix, RowSet]:
        mask = np.zeros_like(self.analysis.used)
        mask[rows] = True

        def exclude(recipe: Recipe) -> Recipe:
            return replace(recipe, excluded=RowSet.of(mask | recipe.excluded.mask(len(mask))))

        label = Message("Exclude {n:this row|these rows}", n=len(rows))
        return Fix.of_recipe(label, exclude), RowSet.of(mask)

    def unticking(self, names: list[str]) -> Fix | None:
        analysis, gone = self.analysis, set(names)
        if len(analysis.features) - len(gone) < (2 if analysis.prepared.chain.is_cellwise else 3):
            return None

        def untick(recipe: Recipe) -> Recipe:
            return replace(recipe, features=tuple(name for name in recipe.features if name not in gone))

        shown = [one_line(analysis.table.short_name(name), LONGEST_NAME // 2) for name in names]
        return Fix.of_recipe(Message("Untick {names}", names=shown), untick)

    def short_names(self, features: Ints) -> list[str]:
        """For a sentence, where a questionnaire's whole questions would bury the point."""
        return [one_line(self.analysis.table.short_name(name), LONGEST_NAME) for name in self.names(features)]

    def names(self, features: Ints) -> list[str]:
        return list(map(self.analysis.features.__getitem__, features.tolist()))


def beyond_chance(freedom: Floats | int, tries: int) -> Floats:
    """A size of Student's t that the largest of so many tries reaches less than once in a thousand."""
    return np.asarray(np.sqrt(freedom * np.expm1(2 * np.log(1000 * tries) / freedom)))
