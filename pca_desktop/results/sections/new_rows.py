"""New rows, checked against the model."""

from collections.abc import Iterator
from dataclasses import astuple

import numpy as np

from pca_desktop.core.messages import Message, tr
from pca_desktop.diagnostics.categories import notes_on_new_rows
from pca_desktop.diagnostics.outliers import LIMITS_SCOPE
from pca_desktop.diagnostics.verdicts import Verdicts, verdicts
from pca_desktop.model.new_rows import can_take
from pca_desktop.results.fields import Field, Sheet, paragraph, style_for_all
from pca_desktop.results.section import Block, Figure, Results, ResultTable, Section


def verdict_sentences(found: Verdicts) -> list[str]:
    """How many rows are outside, and how much that says."""
    analysis = found.analysis
    if not LIMITS_SCOPE.covers(analysis):
        notes = [] if found.data is None else notes_on_new_rows(analysis, found.table)
        return [tr("The limits are not defined with categorical features."), *map(str, notes)]
    if found.limits.t2 is None and found.limits.q is None:
        return [tr("There are too few rows for limits with so many components.")]
    confidence = analysis.recipe.checking.confidence
    judged = int(np.count_nonzero(found.judged))
    facts = {"n": len(found.worst), "total": judged, "level": 100 * confidence}
    sentences = [
        tr("{n} of {total} {total:row|rows} {n:lies|lie} beyond the {level:g}% limits.", **facts),
        tr("By chance, about {share:g}% exceed each limit.", share=round(100 - 100 * confidence, 6)),
    ]
    if not len(found.worst):
        sentences = [tr("No row lies beyond the {level:g}% limits.", **facts)] if judged else []
    if found.data is None:
        return sentences
    if unjudged := found.table.row_count - judged:
        sentences.append(
            tr("{n} {n:row|rows} could not be judged, for missing or unusable values.", n=unjudged)
        )
    if found.limits.q is not None and (analysis.used_count + 1) * (1 - confidence) < 1 - 1e-9:
        sentences.append(
            tr(
                "With only {n} rows in the model, up to {share:.0%} may exceed the Q limit.",
                n=analysis.used_count,
                share=1 / (analysis.used_count + 1),
            )
        )
    return sentences


def _found(results: Results) -> Verdicts:
    return results.of(verdicts, results.new_rows)


def _verdict_field(results: Results) -> Field:
    return Field("Verdict", texts=_found(results).as_words())


def limit_texts(found: Verdicts) -> list[str]:
    """Of T² and of Q."""
    return [tr("not defined") if limit is None else f"{limit:.4g}" for limit in astuple(found.limits)]


def rows_beyond(found: Verdicts, title: str) -> Sheet:
    names = Field.of_texts(tr("Row"), map(found.row_name, found.worst.tolist()))
    t2 = Field("T²", found.distances.t2[found.worst], style=".2f")
    residuals = found.distances.q[found.worst]
    q = Field("Q", residuals, style=style_for_all(residuals))
    excess = Field(tr("Times the limit"), found.excess[found.worst], style=".2f")
    return Sheet(title, [names, t2, q, excess])


def _sheet(results: Results) -> Sheet:
    return rows_beyond(_found(results), tr("New rows beyond a limit"))


def _blocks(results: Results) -> Iterator[Block]:
    found = _found(results)
    t2, q = limit_texts(found)
    method = tr(
        "The rows of “{name}” were projected into the model without refitting it. Their limits are {t2} for "
        "T², from the F distribution, and {q} for Q, by ten-fold cross-validation.",
        name=found.table.origin.name,
        t2=t2,
        q=q,
    )
    yield paragraph([method, *verdict_sentences(found)])
    if LIMITS_SCOPE.covers(results.analysis):
        yield Figure("outliers", tr("The new rows beside the fitted ones"), 85, shows_new_rows=True)
    if len(found.worst):
        yield _sheet(results)


def _as_json(results: Results) -> dict[str, object]:
    found = _found(results)
    return {
        "confidence": results.analysis.recipe.checking.confidence,
        "t2_limit": found.limits.t2,
        "q_limit": found.limits.q,
        "rows_judged": int(np.count_nonzero(found.judged)),
        "outside": (found.worst + 1).tolist(),
    }


def _applies(results: Results) -> bool:
    return results.new_rows is not None and can_take(results.new_rows, results.analysis.prepared)


SECTION = Section(
    "new-rows",
    Message("New rows"),
    _blocks,
    tables=(ResultTable(Message("New rows beyond a limit"), _sheet),),
    applies=_applies,
    new_row_fields=lambda results: [_verdict_field(results)],
    json={"new_rows": _as_json},
)
