"""Components that follow a group column."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.messages import Message
from pca_desktop.diagnostics.findings.evidence import LEADING, Evidence
from pca_desktop.diagnostics.findings.finding import Finding, Fix, Severity
from pca_desktop.document import Document

MOST_GROUP_COLUMNS = 10
GROUP_SHARE, PROCEDURE_SHARE = 0.5, 0.25  # of a component's variance
NEARLY_AS_CLOSE = 0.85  # of the best column's share
# Columns that record how a sample was measured rather than what it is.
PROCEDURE = re.compile(
    r"(?<![a-z])(batch|lot|run|plate|lane|operator|analyst|technician|instrument|interviewer|lab)(?![a-z])"
    r"|批次|批号|批號|仪器|儀器|操作员|操作員|实验员|调查员"
)


def is_procedure(name: str) -> bool:
    return PROCEDURE.search(re.sub("(?<=[a-z])(?=[A-Z])", " ", name).lower()) is not None


def follows_groups(evidence: Evidence) -> Iterator[Finding]:
    """Each column's earliest component. Of the columns that share one, that with the fewest groups is named.

    Otherwise a name and its code, or a species and each nest in it, would all say the same.
    """
    analysis, shown = evidence.analysis, evidence.analysis.components
    scores = evidence.leading_scores / shown.score_deviations[:LEADING, None]
    followers: dict[int, list[tuple[int, float, str]]] = defaultdict(list)
    for name in analysis.recipe.groups[:MOST_GROUP_COLUMNS]:
        categories = analysis.table.column(name).categories
        codes = categories.codes[evidence.sample]
        shares = [_share_between_groups(line[codes >= 0], codes[codes >= 0]) for line in scores]
        least = PROCEDURE_SHARE if is_procedure(name) else GROUP_SHARE
        component = next((at for at, share in enumerate(shares) if share >= least), None)
        if component is None:
            continue
        if is_procedure(name):
            text = Message(
                "{component} follows {name}, which accounts for {share:.0%} of it. "
                "It may show how the samples were measured rather than how they really differ.",
                component=shown.names[component],
                name=name,
                share=shares[component],
            )
            yield Finding(Severity.WARNING, text, _colour_fix(name))
        else:
            followers[component].append((len(categories.levels), shares[component], name))
    for component, columns in sorted(followers.items()):
        best = max(share for _, share, _ in columns)
        _, share, name = min(each for each in columns if each[1] >= NEARLY_AS_CLOSE * best)
        text = Message(
            "{component} follows {name}: differences between its groups account for {share:.0%} of it, "
            "although PCA never saw those groups.",
            component=shown.names[component],
            name=name,
            share=share,
        )
        yield Finding(Severity.INFO, text, _colour_fix(name))


def _colour_fix(name: str) -> Fix:
    return Fix(Message("Colour by {name}", name=name), partial(_colouring, name))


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
