"""Features that count for more than they should, or on the wrong scale."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from pca_desktop.core.arrays import Ints, Mask
from pca_desktop.core.messages import Message
from pca_desktop.diagnostics.correlations import feature_correlations
from pca_desktop.diagnostics.findings.evidence import UNIT_BOUND, Evidence, beyond_chance
from pca_desktop.diagnostics.findings.finding import Finding, Fix, Severity
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.choices import Scaling
from pca_desktop.model.transforms import Log

ALIKE, IDENTICAL = 0.9995, 1 - 1e-10  # correlations; the first allows for a converted and rounded copy
MOST_COMPARED = 400  # with more features, only identical ones are sought


def dominant_units(evidence: Evidence) -> Iterator[Finding]:
    shares, large = evidence.analysis.fit.feature_shares, evidence.dominant
    if len(large):
        text = Message(
            "{names} {n:holds|hold} {share:.1%} of all the variance, just by having larger numbers. "
            "Unless the features share one unit, standardise so that each has an equal say.",
            names=evidence.names(large),
            n=len(large),
            share=min(float(shares[large].sum()), 0.999),
        )
        fix = Fix.setting(Message("Standardise"), scaling=Scaling.STANDARD)
        yield Finding(Severity.WARNING, text, fix)


def duplicates(evidence: Evidence) -> Iterator[Finding]:
    n, p = evidence.analysis.used_count, len(evidence.analysis.features)
    if n < 6:
        return
    original = _likely_originals(evidence.analysis)
    t = beyond_chance(n - 2, p * p)

    def confirmed(copies: Ints) -> Mask:
        pair = np.array([evidence.sampled(copies), evidence.sampled(original[copies])])
        # Short columns of few distinct values can agree by chance.
        distinct = 1 + np.count_nonzero(np.diff(np.sort(pair[0])), axis=1)
        telling = n * np.log(distinct) > 2 * np.log(1000 * p * p)
        # With the tails clipped, one wild row cannot make two features look alike.
        pair = pair.clip(*np.quantile(pair, [0.1, 0.9], axis=2, keepdims=True, method="nearest"))
        span = np.ptp(pair, axis=2, keepdims=True)
        one, other = (pair - pair.mean(axis=2, keepdims=True)) / np.where(span > 0, span, np.inf)
        needed = max(0.99, t**2 / (t**2 + n - 2))
        return telling & (np.vecdot(one, other) ** 2 > needed * np.vecdot(one, one) * np.vecdot(other, other))

    copies = np.flatnonzero(evidence.which(confirmed, original < np.arange(p)))
    if len(copies):
        text = Message(
            "{copies} {n:repeats|repeat} {originals} almost exactly (their correlation is above 0.999), "
            "so the same information counts more than once.",
            copies=evidence.short_names(copies),
            originals=evidence.short_names(np.unique(original[copies])),
            n=len(copies),
        )
        yield Finding(Severity.ADVICE, text, evidence.unticking(evidence.names(copies)))


def _likely_originals(analysis: Analysis) -> Ints:
    """For each feature, the first that it may be a copy of: most often itself."""
    p = len(analysis.features)
    if p <= MOST_COMPARED:
        alike = np.abs(feature_correlations(analysis, np.arange(p)))
        is_curve = p >= 10 and np.median(alike.diagonal(1)) > 0.98  # as in a spectrum, whose neighbours agree
        return np.argmax(alike >= (IDENTICAL if is_curve else ALIKE), axis=0)
    # Identical features have the same correlation with any score, which finds them without comparing pairs.
    key = np.round(np.abs(analysis.components.correlations[0]), 10)
    _, first, inverse = np.unique(key, return_index=True, return_inverse=True)
    return first[inverse]


def skew(evidence: Evidence) -> Iterator[Finding]:
    skewed, recipe = evidence.skewed, evidence.analysis.recipe
    if not skewed.any():
        return
    # Features that are mostly skewed, or that are compared in their own units, belong on one scale.
    together = skewed.mean() >= 0.5 or recipe.scaling in UNIT_BOUND
    chosen = evidence.loggable if together else skewed
    text = Message(
        "{names} {n:has|have} many small values and a few very large ones, which get too much weight. "
        "A log evens that out.",
        names=evidence.names(np.flatnonzero(skewed)),
        n=int(skewed.sum()),
    )
    log = Log(only=tuple(evidence.names(np.flatnonzero(chosen))))
    label = Message("Take the log of {names}", names=log.only)
    if log.only == recipe.features:
        log = Log()
        label = Message("Take the log of every feature")
    fix = Fix.of_recipe(label, lambda current: replace(current, transforms=(*current.transforms, log)))
    yield Finding(Severity.ADVICE, text, fix)
