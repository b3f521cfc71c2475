"""How many components are kept, and by which rule."""

from dataclasses import dataclass

from pca_desktop.model.choices import CountRule
from pca_desktop.model.noise import parallel_count
from pca_desktop.model.pca import Fit
from pca_desktop.model.recipe import AutomaticCount, Presentation

FEWEST_AUTOMATIC = 2  # a picture needs two axes


@dataclass(frozen=True)
class Count:
    kept: int
    rule: CountRule | None  # TARGET or PARALLEL; None where the user gave the number


def choose_count(fit: Fit, presentation: Presentation) -> Count:
    if presentation.components is not None:
        wanted = Count(max(presentation.components, 1), None)
    elif presentation.variance_target is not None:
        wanted = Count(fit.spectrum.count_for(presentation.variance_target), CountRule.TARGET)
    else:
        advised = _automatic(fit, presentation.automatic_count)
        wanted = Count(max(advised.kept, FEWEST_AUTOMATIC), advised.rule)
    return Count(len(fit.spectrum.eigenvalues(wanted.kept)), wanted.rule)


def _automatic(fit: Fit, automatic: AutomaticCount) -> Count:
    spectrum = fit.spectrum
    rule = automatic.rule
    target = automatic.target
    if rule is CountRule.TARGET or not fit.moments.row_count:
        return Count(spectrum.count_for(target), CountRule.TARGET)
    if rule is CountRule.PARALLEL:
        return Count(parallel_count(fit), CountRule.PARALLEL)
    by_target = spectrum.count_for(target, automatic.most_by_target + 1)
    if by_target > automatic.most_by_target:
        advised = parallel_count(fit)
        by_target = spectrum.count_for(target, advised + 1)
        if advised < by_target:
            return Count(advised, CountRule.PARALLEL)
    return Count(by_target, CountRule.TARGET)
