"""Features that obey an equation, and the low KMO that it or another cause brings."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.messages import Message
from pca_desktop.diagnostics.adequacy import adequacy
from pca_desktop.diagnostics.findings.evidence import Evidence
from pca_desktop.diagnostics.findings.finding import Finding, Fix, Severity
from pca_desktop.model.transforms import CentredLogRatio

MOST_FEATURES = 300  # all eigenvalues of more would take too long
EXACT, NEARLY_EXACT = 1e-10, 0.005  # the share of a feature's variance that the others leave unexplained
ALONE = 10  # the next eigenvalue must be so many times larger, or all the features are simply much alike
UNACCEPTABLE_KMO = 0.5
ROWS_PER_FEATURE = 3


@dataclass(frozen=True, eq=False)
class Equation:
    """The weighted sum of these features hardly varies."""

    features: Ints
    weights: Floats  # on their standardised values
    deviations: Floats
    unexplained: float

    @property
    def is_closed(self) -> bool:
        """Whether they add up to a constant, as percentages do."""
        own = self.weights / self.deviations
        return bool(np.allclose(own, np.median(own), rtol=0.15, atol=0))

    @property
    def total(self) -> int | None:
        """The place of the feature that stands against all the others, by its sign or else by its weight."""
        for side in (self.weights > 0, self.weights < 0):
            if np.count_nonzero(side) == 1:
                return int(side.argmax())
        second, first = np.argsort(np.abs(self.weights))[-2:]
        return int(first) if abs(self.weights[first]) > 1.5 * abs(self.weights[second]) else None


def find_equation(evidence: Evidence) -> Equation | None:
    """The one direction with hardly any variance, if there is just one and it involves three features."""
    analysis, moments = evidence.analysis, evidence.analysis.fit.moments
    n, p = analysis.used_count or np.inf, len(analysis.features)
    if not 3 <= p <= min(MOST_FEATURES, n - 3) or moments.correlation is None:
        return None
    if not analysis.prepared.chain.is_cellwise:  # a transform of whole rows makes an equation of its own
        return None
    values, vectors = np.linalg.eigh(moments.correlation)
    weights = vectors[:, 0] / np.abs(vectors[:, 0]).max()
    unexplained = max(float(values[0] * (weights @ weights)), 0)
    if values[1] < ALONE * max(values[0], EXACT) or unexplained > (NEARLY_EXACT if n >= 2 * p else EXACT):
        return None
    features = np.flatnonzero(np.abs(weights) > max(np.sqrt(unexplained), 1e-6))
    if len(features) < 3 or np.sort(np.abs(moments.correlation_of(features)), axis=1)[:, -2].max() > 0.995:
        return None
    return Equation(features, weights[features], moments.deviation[features], unexplained)


def equations(evidence: Evidence) -> Iterator[Finding]:
    """A total of other features, or parts of a whole; and either as the cause of a low KMO."""
    equation = find_equation(evidence)
    finding = equation and (_parts_of_a_whole if equation.is_closed else _total)(evidence, equation)
    kmo = _low_kmo(evidence)
    if finding and kmo is not None:
        text = Message("{finding} That is why KMO is only {kmo:.2f}.", finding=finding.text, kmo=kmo)
        yield replace(finding, text=text)
    elif finding:
        yield finding
    elif kmo is not None:
        yield Finding(Severity.ADVICE, _cause_of_low_kmo(evidence, kmo))


def _total(evidence: Evidence, equation: Equation) -> Finding | None:
    if (place := equation.total) is None:
        return None
    total, parts = equation.features[[place]], np.delete(equation.features, place)
    facts = {"total": evidence.short_names(total), "parts": evidence.short_names(parts)}
    is_sum = np.count_nonzero(equation.weights * equation.weights[place] > 0) == 1
    if is_sum and equation.unexplained < EXACT:
        text = Message(
            "{total} is a total or average of {parts}. It adds nothing new, and makes them count twice.",
            **facts,
        )
    else:
        text = Message(
            "{total} is almost exactly a weighted sum of {parts}. "
            "It adds nothing new, and makes them count twice.",
            **facts,
        )
    return Finding(Severity.ADVICE, text, evidence.unticking(evidence.names(total)))


def _parts_of_a_whole(evidence: Evidence, equation: Equation) -> Finding:
    text = Message(
        "{names} add up to a constant, so one can rise only if others fall. "
        "Some of their negative correlations come from that alone.",
        names=evidence.short_names(equation.features),
    )
    fix = None
    if len(equation.features) == len(evidence.analysis.features) and evidence.loggable.all():
        fix = Fix.setting(Message("Take log-ratios (CLR)"), transforms=(CentredLogRatio(),))
    return Finding(Severity.ADVICE, text, fix)


def _low_kmo(evidence: Evidence) -> float | None:
    """With three features or fewer it is near 0.5 whatever they are, and noise has a finding of its own."""
    analysis = evidence.analysis
    if not 4 <= len(analysis.features) <= MOST_FEATURES or not analysis.prepared.chain.is_cellwise:
        return None
    measures = adequacy(analysis)
    return (
        measures.kmo
        if measures and measures.kmo < UNACCEPTABLE_KMO - 0.005 and not evidence.is_noise
        else None
    )


def _cause_of_low_kmo(evidence: Evidence, kmo: float) -> Message:
    analysis = evidence.analysis
    n, p = analysis.used_count, len(analysis.features)
    if 0 < n < ROWS_PER_FEATURE * p:
        return Message(
            "KMO is only {kmo:.2f}, mainly because {n} rows are few for {p} features. "
            "The components describe these rows, but may not hold for others.",
            kmo=kmo,
            n=n,
            p=p,
        )
    correlation = analysis.fit.moments.correlation_of(np.arange(p))
    predictable = 1 - 1 / np.linalg.inv(correlation).diagonal()
    if predictable.max() > 0.9:
        return Message(
            "KMO is only {kmo:.2f}, because {names} can almost be calculated from the other features.",
            kmo=kmo,
            names=evidence.short_names(np.argsort(-predictable)[: np.count_nonzero(predictable > 0.9)]),
        )
    return Message(
        "KMO is only {kmo:.2f}, because the features are related in pairs, if at all, rather than in groups. "
        "A few components will sum them up poorly.",
        kmo=kmo,
    )
