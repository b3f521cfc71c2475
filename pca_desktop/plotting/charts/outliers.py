"""Hotelling's T² against Q."""

from collections.abc import Sequence

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import tr
from pca_desktop.diagnostics.outliers import distances, limits
from pca_desktop.document import Document
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.data import Data
from pca_desktop.plotting.chart import Axis, Chart
from pca_desktop.plotting.charts.points import points
from pca_desktop.plotting.frame import Box
from pca_desktop.plotting.ink import Tone
from pca_desktop.plotting.marks import Level


def outlier_chart(analysis: Analysis, document: Document) -> Chart:
    def place(data: Data | None) -> Sequence[Floats]:
        found = distances(analysis, data)
        return found.t2, found.q

    rows, limit = points(analysis, document, place), limits(analysis)
    t2_limits = [(limit.t2, tr("T² 95% limit (Beta)"), Tone.NEGATIVE)]
    if rows.keys:
        t2_limits.append((limits(analysis, new_rows=True).t2, tr("For rows not fitted (F)"), Tone.MUTED))
    levels = [Level(value, True, ink, label=label) for value, label, ink in t2_limits if value is not None]
    box = rows.box().joined(Box(0, max((level.value for level in levels), default=0), 0, limit.q or 0))
    if limit.q is not None:
        levels.append(Level(limit.q, ink=Tone.NEGATIVE, label=tr("Q 95% limit (Jackson–Mudholkar)")))

    note = tr("Every component is kept, so Q is 0 for each fitted row.")
    return Chart(
        box.padded(),
        Axis(tr("Hotelling's T²: far out along the kept components")),
        Axis(tr("Q: off the pattern")),
        clouds=rows.clouds,
        over=levels,
        legend=rows.legend(),
        caption=note if limit.q is None else tr("About 1 ordinary row in 20 lies beyond each limit."),
    )
