"""The recipe that the experts of each kind of data start from."""

from dataclasses import dataclass, field, replace

import numpy as np

from pca_desktop.model.choices import CountRule, Missing, Scaling
from pca_desktop.model.recipe import AutomaticCount, AutomaticMissing, MissingCode, Recipe
from pca_desktop.model.transforms import (
    Log,
    MostVariable,
    ProbabilisticQuotient,
    StandardNormalVariate,
    Total,
    Transform,
)
from pca_desktop.table.kind import Kind
from pca_desktop.table.kinds import Profile, recognise
from pca_desktop.table.table import Table

MILLION = 1e6
NEARLY_ALL, MOST_CONSTITUENTS = 0.99, 15
UNDETECTED = MissingCode(0)
BY_PARALLEL_ANALYSIS = AutomaticCount(CountRule.PARALLEL)
BLANK = 0.6  # of the usual number of peaks; a row that has fewer, and under half of all, is not filled


@dataclass(frozen=True)
class Treatment:
    """The settings that a kind decides."""

    transforms: tuple[Transform, ...] = ()
    scaling: Scaling = Scaling.STANDARD
    automatic_missing: AutomaticMissing = field(default_factory=AutomaticMissing)
    automatic_count: AutomaticCount = field(default_factory=AutomaticCount)
    missing_codes: tuple[MissingCode, ...] = ()


def default_recipe(table: Table) -> Recipe:
    """Each column in its default role, treated as the kind of data that it seems to be."""
    return as_kind(table, Recipe.default_for(table))


def as_kind(table: Table, recipe: Recipe, kind: Kind | None = None) -> Recipe:
    """With the preparation and the count rule of this kind, or of the one that its features seem to be.

    A step that the values would refuse, such as a log of negative numbers, is left out.
    """
    profile = Profile(table, recipe.features)
    kind = kind or recognise(profile)
    treatment = _treatment(kind, profile)
    own_codes = [
        code for code in recipe.missing_codes if recipe.kind is not Kind.INTENSITIES or code != UNDETECTED
    ]
    codes = tuple(dict.fromkeys([*own_codes, *treatment.missing_codes]))
    return replace(recipe, **vars(replace(treatment, missing_codes=codes)), kind=kind)


def _treatment(kind: Kind, profile: Profile) -> Treatment:
    if kind is Kind.PLAIN or not profile.has_only_numbers:
        return Treatment()
    match kind:
        case Kind.COUNTS:
            return _for_counts(profile)
        case Kind.INTENSITIES:
            return _for_intensities(profile)
        case Kind.SPECTRA:
            most = min(MOST_CONSTITUENTS, profile.table.row_count // 2)
            count = AutomaticCount(target=NEARLY_ALL, most_by_target=most)
            return Treatment((StandardNormalVariate(),), Scaling.NONE, automatic_count=count)
        case Kind.RATINGS:
            return Treatment(automatic_count=BY_PARALLEL_ANALYSIS)


def _for_counts(profile: Profile) -> Treatment:
    steps: list[Transform] = []
    if _can_log(profile):
        steps += [Total(_usual_depth(profile)), Log(2, 1)]
    if profile.width > MostVariable().count:
        steps.append(MostVariable())
    return Treatment(tuple(steps), Scaling.NONE, automatic_count=BY_PARALLEL_ANALYSIS)


def _usual_depth(profile: Profile) -> float:
    """A million, or the round size of a smaller sample.

    Scaled up further, a single read would lie far from none, and the components would follow the depth.
    Where the values are shares, a row's least one stands for a single read.
    """
    rows = profile.whole_rows
    single = 1 if profile.is_whole else np.fmin.reduce(rows, axis=0, where=rows > 0, initial=np.inf)
    with np.errstate(over="ignore"):
        depth = np.clip(np.median(np.nansum(rows, axis=0) / single), 10, MILLION)
    return float(f"{depth:.1g}")


def _for_intensities(profile: Profile) -> Treatment:
    if not _can_log(profile):
        return Treatment(automatic_count=BY_PARALLEL_ANALYSIS)
    codes = (UNDETECTED,) if profile.least == 0 else ()
    steps = ProbabilisticQuotient(), Log()
    usually_found = float(np.median(np.mean(profile.sample > 0, axis=0)))
    least_known = min(round(BLANK * usually_found, 2), AutomaticMissing().least_known)
    gaps = AutomaticMissing(most_rows_lost=0, filling=Missing.HALF_MINIMUM, least_known=least_known)
    return Treatment(steps, Scaling.STANDARD, gaps, BY_PARALLEL_ANALYSIS, codes)


def _can_log(profile: Profile) -> bool:
    return len(profile.positive) > 0 and not profile.looks_logged and profile.least >= 0
