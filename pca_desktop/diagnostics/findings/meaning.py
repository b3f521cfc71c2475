"""What the components mean, if anything."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.messages import Message
from pca_desktop.diagnostics.equations import strongest
from pca_desktop.diagnostics.findings.evidence import Evidence
from pca_desktop.diagnostics.findings.finding import Finding, Fix, Severity
from pca_desktop.document import Document

LEADING = 3
NOTABLE = 0.45  # of a component's largest loading
MOST_GROUP_COLUMNS = 10
# Columns that record how a sample was measured rather than what it is.
PROCEDURE = re.compile(
    r"(?<![a-z])(batch|lot|run|plate|lane|operator|analyst|technician|instrument|interviewer|lab)(?![a-z])"
    r"|批次|批号|批號|仪器|儀器|操作员|操作員|实验员|调查员"
)


def only_noise(evidence: Evidence) -> Iterator[Finding]:
    if evidence.is_noise:
        yield Finding(
            Severity.WARNING,
            Message(
                "The components are no stronger than those of random numbers in a table of this size. "
                "Either the features are unrelated or there are too few rows to tell, "
                "so do not read a meaning into them."
            ),
        )


def contrasts(evidence: Evidence) -> Iterator[Finding]:
    shown = evidence.analysis.components
    for component, weights in enumerate(() if evidence.is_noise else shown.directions[:LEADING]):
        notable = strongest(
            weights, int(np.count_nonzero(np.abs(weights) >= NOTABLE * np.abs(weights).max()))
        )
        high, low = (evidence.names(notable[sign * weights[notable] > 0]) for sign in (1, -1))
        facts = {"component": shown.axis_title(component), "high": high, "low": low}
        if high and low:
            text = Message(
                "Rows that score high on {component} tend to be high in {high}, but low in {low}.", **facts
            )
        elif high:
            text = Message("Rows that score high on {component} tend to be high in {high}.", **facts)
        else:
            text = Message("Rows that score high on {component} tend to be low in {low}.", **facts)
        yield Finding(Severity.INFO, text)


def follows_groups(evidence: Evidence) -> Iterator[Finding]:
    analysis, shown = evidence.analysis, evidence.analysis.components
    leading = np.arange(min(LEADING, shown.count))
    scores = analysis.scores_of(evidence.sample, leading) / shown.score_deviations[leading, None]
    for name in analysis.recipe.groups[:MOST_GROUP_COLUMNS]:
        codes = analysis.table.column(name).categories.codes[evidence.sample]
        shares = [_share_between_groups(line[codes >= 0], codes[codes >= 0]) for line in scores]
        facts = {"component": shown.names[int(np.argmax(shares))], "name": name, "share": max(shares)}
        fix = Fix(Message("Colour by {name}", name=name), partial(_colouring, name))
        if max(shares) >= 0.25 and PROCEDURE.search(re.sub("(?<=[a-z])(?=[A-Z])", " ", name).lower()):
            text = Message(
                "{component} follows {name}, which accounts for {share:.0%} of it. "
                "It may show how the samples were measured rather than how they really differ.",
                **facts,
            )
            yield Finding(Severity.WARNING, text, fix)
        elif max(shares) >= 0.5:
            text = Message(
                "{component} follows {name}: differences between its groups account for {share:.0%} of it, "
                "although PCA never saw those groups.",
                **facts,
            )
            yield Finding(Severity.INFO, text, fix)


def _colouring(name: str, document: Document) -> Document:
    return replace(document, look=replace(document.look, colour_by=name))


def _share_between_groups(scores: Floats, codes: Ints) -> float:
    """Eta squared, or 0 if chance could have given as much."""
    _, groups, counts = np.unique(codes, return_inverse=True, return_counts=True)
    n, freedom = len(scores), len(counts) - 1
    if not 1 <= freedom < n / 2 or np.ptp(scores) < 1e-9:
        return 0
    within = float(np.var(scores - (np.bincount(groups, scores) / counts)[groups]) / np.var(scores))
    # Bartlett's statistic is chi-square by chance, and passes this bound under once in a thousand.
    statistic = -(n - 2 - freedom / 2) * np.log(max(within, 1e-300))
    return 1 - within if statistic > freedom + 5 * np.sqrt(freedom) + 6 else 0
