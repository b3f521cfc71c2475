"""A row's overall level, which often tells how much was sampled rather than what."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.messages import Message
from pca_desktop.diagnostics.findings.evidence import Evidence, beyond_chance
from pca_desktop.diagnostics.findings.finding import Finding, Fix, Severity
from pca_desktop.document import Document
from pca_desktop.model.defaults import as_kind
from pca_desktop.table.kind import Kind

FEWEST_FEATURES, FEWEST_ROWS = 5, 6
MOST_ROWS_NAMED = 3  # more are a group, or the nature of the data
FAR_LEVEL, FAR_TOTAL = 5, 3  # robust standard deviations
FAR_FACTOR = 8  # times the usual total
ONE_SIDED = 0.9  # of the features
FOLLOWS, IS_SIZE = 0.85, 0.95  # correlations
CLEAR = 1.25  # times as far out as the next row
MANY_ROWS = 200  # among more, a few odd ones do not mislead
AMOUNTS = {
    Kind.COUNTS: Message("Treat as counts"),
    Kind.INTENSITIES: Message("Treat as intensities"),
}


def follows_totals(evidence: Evidence) -> Iterator[Finding]:
    analysis, shown = evidence.analysis, evidence.analysis.components
    is_amount = evidence.kind in AMOUNTS and not evidence.profile.looks_logged  # a sum of logs is no amount
    if not _is_large_enough(evidence) or (len(evidence.dominant) and not is_amount):
        return
    totals = evidence.totals
    if totals is None or np.ptp(totals) < 0.02 * totals.max():
        return
    sizes = [totals / totals.max(), np.log(totals)]
    with np.errstate(invalid="ignore", divide="ignore"):
        links = np.nan_to_num(np.abs(np.corrcoef(sizes, evidence.leading_scores)[:2, 2:])).max(axis=0)
    r, freedom = float(links.max()), len(totals) - 2
    by_chance = float(1 / np.sqrt(1 + freedom / beyond_chance(freedom, 1) ** 2))
    if r < max(FOLLOWS if is_amount else IS_SIZE, by_chance):
        return
    component = int(links.argmax())
    facts = {"component": shown.names[component], "r": r}
    if not is_amount:
        rising = np.mean(shown.correlations[component] > 0)
        if max(rising, 1 - rising) < ONE_SIDED:  # a few features with large numbers make the totals
            return
        text = Message(
            "{component} follows the rows' totals (r = {r:.2f}), so it shows their overall level.", **facts
        )
        yield Finding(Severity.INFO, text)
    elif not any(step.scales_rows for step in analysis.recipe.transforms):
        text = Message(
            "{component} follows the rows' totals (r = {r:.2f}). "
            "It shows how much of each sample was measured, rather than how the samples differ.",
            **facts,
        )
        fix = Fix(AMOUNTS[evidence.kind], partial(_treating_as, evidence.kind))
        yield Finding(Severity.WARNING, text, fix if analysis.recipe.kind is Kind.PLAIN else None)
    elif totals.max() > 2 * totals.min():
        text = Message(
            "{component} follows the rows' totals (r = {r:.2f}) even after scaling. "
            "Weak samples miss their rarer features, so check whether it shows more than that.",
            **facts,
        )
        yield Finding(Severity.ADVICE, text)


def _treating_as(kind: Kind, document: Document) -> Document:
    return replace(document, recipe=as_kind(document.table, document.recipe, kind))


def odd_totals(evidence: Evidence) -> Iterator[Finding]:
    """A failed library, a blank or an overloaded sample. Scaling hides it, but leaves it noisy."""
    if evidence.kind not in AMOUNTS or not _is_large_enough(evidence) or evidence.totals is None:
        return
    factors = evidence.totals / np.median(evidence.totals)
    for side in (-1, 1):
        far = _far(side * np.log(factors), FAR_TOTAL)
        far = far[factors[far] ** side > FAR_FACTOR]
        if 0 < len(far) <= MOST_ROWS_NAMED:
            text = Message(
                "{rows} {n:has|have} a total of {factors} times the usual one. "
                "Check for a failed, blank or overloaded sample.",
                rows=list(map(evidence.analysis.row_name, evidence.sample[far].tolist())),
                factors=[f"{factor:.2g}" if factor < 10 else f"{factor:.0f}" for factor in factors[far]],
                n=len(far),
            )
            yield Finding(Severity.ADVICE, text, *evidence.excluding(evidence.sample[far]))


def odd_levels(evidence: Evidence) -> Iterator[Finding]:
    """A row that is low, or high, in nearly every feature, and by far more than any other."""
    analysis, fit = evidence.analysis, evidence.analysis.fit
    if not _is_large_enough(evidence) or not analysis.prepared.chain.is_cellwise:
        return
    if evidence.skewed.mean() > 0.25:  # some row is bound to be far, and a log is the cure
        return
    (levels,) = analysis.weighted_sums((fit.scale / fit.moments.deviation)[None])
    least = max(FAR_LEVEL, float(beyond_chance(analysis.used_count - 2, analysis.used_count)))
    for side in (-1, 1):
        far = _far(side * levels, least, evidence.sample)
        if len(far) > MOST_ROWS_NAMED:
            continue
        one_sided = np.mean(side * fit.to_analysed(analysis.prepared.data.take(far)) > 0, axis=0)
        if len(far := far[one_sided >= ONE_SIDED]):
            facts = {"rows": list(map(analysis.row_name, far.tolist())), "n": len(far)}
            low = Message(
                "{n:Row|Rows} {rows} {n:is|are} far lower than the others in nearly every feature. "
                "Check for a diluted sample, another unit, or one answer given throughout.",
                **facts,
            )
            high = Message(
                "{n:Row|Rows} {rows} {n:is|are} far higher than the others in nearly every feature. "
                "Check for a total, another unit, or one answer given throughout.",
                **facts,
            )
            severity = Severity.WARNING if analysis.used_count <= MANY_ROWS else Severity.ADVICE
            yield Finding(severity, low if side < 0 else high, *evidence.excluding(far))


def _far(levels: Floats, least: float, usual: Ints | slice = slice(None)) -> Ints:
    """The places that lie so many robust standard deviations above the median of the `usual` ones.

    Those that merely continue the others' tail do not count.
    """
    middle = np.median(levels[usual])
    spread = 1.4826 * np.median(np.abs(levels[usual] - middle))
    heights = levels - middle
    far = heights > least * spread
    next_height = np.fmax.reduce(heights, where=~far, initial=0)
    return np.flatnonzero(far & (heights > CLEAR * next_height)) if spread else np.empty(0, np.intp)


def _is_large_enough(evidence: Evidence) -> bool:
    return len(evidence.analysis.features) >= FEWEST_FEATURES and len(evidence.sample) >= FEWEST_ROWS
