"""Hotelling's T² against Q."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import tr
from pca_desktop.diagnostics.outliers import LIMITS_SCOPE, Limits, distances, limits
from pca_desktop.diagnostics.verdicts import Verdicts, verdicts
from pca_desktop.document import Document
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.data import Data
from pca_desktop.plotting.chart import DASHES, Axis, Chart, Cloud, Entry, Legend, RowLabels
from pca_desktop.plotting.charts.points import points
from pca_desktop.plotting.frame import Box
from pca_desktop.plotting.ink import Tone
from pca_desktop.plotting.marks import Level

MOST_NAMED = 8


def outlier_chart(analysis: Analysis, document: Document) -> Chart:
    return fitted_rows_chart(verdicts(analysis), document)


def fitted_rows_chart(found: Verdicts, document: Document) -> Chart:
    """With the excluded and the new rows too, if there are any, and their wider limits."""
    analysis = found.analysis

    def place(data: Data | None) -> Sequence[Floats]:
        placed = found.distances if data is None else distances(analysis, data)
        return placed.t2, placed.q

    rows = points(analysis, document, place)
    rows.clouds[0] = replace(rows.clouds[0], labels=rows.clouds[0].labels or _worst_named(found))
    levels = _levels(found)
    keys = []
    if rows.keys and LIMITS_SCOPE.covers(analysis):
        levels += _lines(limits(analysis, analysis.recipe.checking.confidence, new_rows=True), Tone.MUTED)
        keys.append(Entry(tr("Limits for rows not fitted"), Tone.MUTED, DASHES))
    return _chart(found, rows.clouds, levels, rows.legend(*keys))


def new_rows_chart(found: Verdicts) -> Chart:
    """Here it is the new rows that can be selected, and the fitted ones are their background."""
    fitted = distances(found.analysis)
    inks = Tone.ACCENT, Tone.NEGATIVE
    clouds = [
        Cloud(fitted.t2, fitted.q, (Tone.FAINT,), linked=False),
        Cloud(
            found.distances.t2,
            found.distances.q,
            inks,
            found.outside.astype(np.uint8),
            shapes=["d"],
            name_of=found.row_name,
            labels=_worst_named(found),
        ),
    ]
    keys = (
        Entry(tr("Inside"), inks[0], "d", rows=lambda: found.judged & ~found.outside),
        Entry(tr("Outside"), inks[1], "d", rows=lambda: found.outside),
        Entry(tr("Fitted rows"), Tone.FAINT),
    )
    return _chart(found, clouds, _levels(found), Legend(keys=keys if found.judged.any() else keys[2:]))


def _worst_named(found: Verdicts) -> RowLabels:
    chosen = np.zeros(found.table.row_count, bool)
    chosen[found.worst[:MOST_NAMED]] = True
    return RowLabels(found.row_name, chosen, outermost=0)


def _levels(found: Verdicts) -> list[Level]:
    level = 100 * found.analysis.recipe.checking.confidence
    labels = tr("T² {level:g}% limit", level=level), tr("Q {level:g}% limit", level=level)
    return _lines(found.limits, Tone.NEGATIVE, labels)


def _lines(limit: Limits, ink: Tone, labels: tuple[str, str] = ("", "")) -> list[Level]:
    both = (limit.t2, True, labels[0]), (limit.q, False, labels[1])
    return [Level(value, vertical, ink, label=label) for value, vertical, label in both if value is not None]


def _chart(found: Verdicts, clouds: list[Cloud], levels: list[Level], legend: Legend) -> Chart:
    right = max((level.value for level in levels if level.vertical), default=0)
    top = max((level.value for level in levels if not level.vertical), default=0)
    box = Box(0, right, 0, top).joined(*(Box.around(cloud.x, cloud.y) for cloud in clouds))
    has_no_q = found.limits.q is None and LIMITS_SCOPE.covers(found.analysis)
    return Chart(
        box.padded(),
        Axis(tr("Hotelling's T²: far out along the kept components")),
        Axis(tr("Q: off the pattern")),
        clouds=clouds,
        over=levels,
        legend=legend,
        note=tr("Every component is kept, so Q is 0 for each fitted row.") if has_no_q else "",
    )
