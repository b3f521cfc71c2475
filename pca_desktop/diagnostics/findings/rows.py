"""Rows that weigh too much or come twice, and rows that were lost."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.blocks import map_blocks
from pca_desktop.core.messages import Message
from pca_desktop.diagnostics.findings.evidence import Evidence, beyond_chance
from pca_desktop.diagnostics.findings.finding import Finding, Fix, Severity
from pca_desktop.diagnostics.source_values import SourceValues
from pca_desktop.model.choices import Missing
from pca_desktop.model.recipe import Recipe
from pca_desktop.table.row_set import RowSet

CHECKED_COMPONENTS = 4
DECIDING_SHARE = 0.4  # of a component's variance
MINOR_SHARE = 0.05  # of all the variance; such a component, like a later one, misleads few
LOST_TO_ONE, LOST_TO_ALL = 0.1, 0.2  # shares of the rows that are worth a finding
TOO_GAPPY_TO_FILL = 0.3
COMPARED_FEATURES = range(10, 301)  # rows of fewer agree by chance, and those of more take long
FEWEST_COPIED, FEWEST_VALUES = 10, 4  # distinct rows, and distinct values in the usual feature


def few_rows_decide(evidence: Evidence) -> Iterator[Finding]:
    analysis, shown, n = evidence.analysis, evidence.analysis.components, evidence.analysis.used_count
    # Where skewed features make a component, a log is the cure: excluding rows would only expose more.
    components = np.flatnonzero(shown.contributions[:CHECKED_COMPONENTS] @ evidence.skewed < 50)
    if n < 8 or not len(components):
        return

    def far_rows(block: slice) -> tuple[Ints, Floats]:
        scores = analysis.scores_of(block, components) / shown.score_deviations[components, None]
        far = np.flatnonzero((scores**2 > min(12, n / 15)).any(axis=0))
        return block.start + far, scores[:, far]

    found = map_blocks(far_rows, len(analysis.used), len(analysis.features))
    rows, scores = (np.concatenate(parts, axis=-1) for parts in zip(*found, strict=True))
    reported: set[int] = set()
    for component, line in zip(components, scores, strict=True):
        order = np.argsort(-np.abs(line))[: max(n // 50, min(n // 8, 5))]
        count, share = _standing_apart(line[order], n)
        deciding = rows[order[:count]]
        if share >= DECIDING_SHARE and not reported.issuperset(deciding.tolist()):
            reported.update(deciding.tolist())
            text = Message(
                "Just {n} {n:row|rows} ({rows}) {n:makes|make} up {share:.0%} of {component}. It shows how "
                "{n:that row differs|those rows differ} from the rest, not a pattern in the whole table.",
                n=count,
                rows=list(map(analysis.row_name, deciding.tolist())),
                share=share,
                component=shown.names[component],
            )
            fix, row_set = evidence.excluding(deciding)
            rest_identical = share > 1 - 1e-12 and len(shown.eigenvalues(count + 1)) <= count
            is_main = component < 2 and shown.shares[component] >= MINOR_SHARE
            severity = Severity.WARNING if is_main else Severity.ADVICE
            yield Finding(severity, text, None if rest_identical else fix, row_set)


def _standing_apart(largest: Floats, n: int) -> tuple[int, float]:
    """How many of the largest unit-variance scores stand clear of all others, and their share of it."""
    others = n - np.arange(1, len(largest) + 1)
    mean = -np.cumsum(largest) / others
    squares = np.maximum(n - 1 - np.cumsum(largest**2) - others * mean**2, 0)
    cut = np.maximum(beyond_chance(others - 1.0, n), 6)
    apart = np.flatnonzero(np.abs(largest - mean) > cut * np.sqrt(squares / (others - 1)))
    return (int(apart[-1]) + 1, float(1 - squares[apart[-1]] / (n - 1))) if len(apart) else (0, 0)


def copied_rows(evidence: Evidence) -> Iterator[Finding]:
    """Chance, or people who tick one column throughout, repeat a few patterns. Pasting repeats most."""
    rows, p = evidence.sample, len(evidence.analysis.features)
    if p not in COMPARED_FEATURES or len(rows) < evidence.analysis.used_count:
        return
    values = evidence.sampled(np.arange(p))
    _, firsts, counts = np.unique(
        np.ascontiguousarray(values.T).view(f"V{p * values.itemsize}"), return_index=True, return_counts=True
    )
    if np.count_nonzero(counts > 1) < max(len(counts) / 2, FEWEST_COPIED):
        return
    if np.median([len(np.unique(line)) for line in values]) >= FEWEST_VALUES:
        copies = np.delete(rows, firsts)
        text = Message(
            "{n} of {total} rows repeat an earlier row in every feature. If they are copies, "
            "the tests and p-values overstate the evidence.",
            n=len(copies),
            total=len(rows),
        )
        yield Finding(Severity.WARNING, text, *evidence.excluding(copies))


def mostly_empty_rows(evidence: Evidence) -> Iterator[Finding]:
    """Those that stay out although the others' gaps are filled."""
    analysis, prepared = evidence.analysis, evidence.analysis.prepared
    rows = np.flatnonzero(prepared.unfilled)
    if prepared.missing is not Missing.DROP and len(rows):
        text = Message(
            "Most values are missing in {n} {n:row|rows} ({rows}), as in a blank or an abandoned form, "
            "so {n:it was|they were} left out rather than filled.",
            n=len(rows),
            rows=list(map(analysis.row_name, rows.tolist())),
        )
        is_automatic = analysis.recipe.missing is Missing.AUTOMATIC
        can_fill = is_automatic and analysis.recipe.automatic_missing.least_known > 0
        fix = Fix.of_recipe(Message("Fill them too"), _filling_all) if can_fill else None
        yield Finding(Severity.ADVICE, text, fix, RowSet.of(prepared.unfilled))


def _filling_all(recipe: Recipe) -> Recipe:
    return replace(recipe, automatic_missing=replace(recipe.automatic_missing, least_known=0))


def lost_rows(evidence: Evidence) -> Iterator[Finding]:
    analysis, prepared = evidence.analysis, evidence.analysis.prepared
    lost, total = prepared.incomplete_count, int(np.count_nonzero(~prepared.excluded))
    if prepared.missing is not Missing.DROP or lost < max(LOST_TO_ONE * total, 3):
        return

    def tally(values: Floats, _: slice) -> Ints:
        """For each feature, the rows whose only gap it is; then the rows that are not wholly empty."""
        gaps = np.isnan(values)
        in_row = gaps.sum(axis=0)
        return np.append(gaps[:, in_row == 1].sum(axis=1), np.count_nonzero(in_row < len(gaps)))

    rows = ~analysis.used & ~prepared.excluded
    tallies = np.sum(list(SourceValues(analysis, prepared.cells.names, rows).map(tally)), axis=0)
    alone, name = int(tallies[:-1].max()), prepared.cells.names[tallies[:-1].argmax()]
    fill = Fix.setting(Message("Fill the gaps by iterative PCA"), missing=Missing.ITERATIVE)
    if alone >= max(LOST_TO_ONE * total, lost / 2):
        text = Message(
            "{n} of {total} rows were left out only because they have no value for {name}.",
            n=alone,
            total=total,
            name=name,
        )
        untick = evidence.unticking([name]) if alone > TOO_GAPPY_TO_FILL * total else None
        yield Finding(Severity.ADVICE, text, untick or fill, RowSet.of(rows))
    elif tallies[-1] >= LOST_TO_ALL * total:
        text = Message("{n} of {total} rows were left out for missing values.", n=lost, total=total)
        yield Finding(Severity.ADVICE, text, fill, RowSet.of(rows))
