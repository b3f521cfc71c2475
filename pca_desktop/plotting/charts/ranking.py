"""The composite score: its leaders, and a panel's scores over time."""

import numpy as np

from pca_desktop.core.arrays import Ints
from pca_desktop.core.messages import UserError, tr
from pca_desktop.diagnostics.periods import ByPeriod, by_period
from pca_desktop.diagnostics.ranking import Ranking, obstacle, ranking
from pca_desktop.document import Document
from pca_desktop.model.analysis import Analysis
from pca_desktop.plotting.chart import LINE, Axis, Chart, Cloud, Entry, Legend, Scale
from pca_desktop.plotting.charts.bars import MOST_BARS, bar_chart
from pca_desktop.plotting.frame import Box
from pca_desktop.plotting.ink import Ink, Series, Tone
from pca_desktop.plotting.marks import Curve, Segments

MOST_NAMED, BEST, WORST = 8, 5, 3  # of more places than the first, only the best and the worst are named
MOST_TICKS = 12
MOST_FAINT_PLACES = 300


def leaders_figure(analysis: Analysis, _document: Document) -> Chart:
    return leaders_chart(_ranking(analysis))


def leaders_chart(ranked: Ranking) -> Chart:
    """Ranks counted within a column do not compare, so it shows the last value's: of years, the latest."""
    rivals = ranked.order
    title = tr("Composite score")
    if ranked.within and len(rivals):
        values = ranked.within.categories
        codes = values.codes[rivals]
        last = max(np.unique(codes).tolist(), key=lambda code: values.levels[code])
        rivals = rivals[codes == last]
        title = tr("{name}: {what}", name=title, what=values.levels[last])
    rows = rivals[:MOST_BARS].tolist()
    note = tr("The top {n} of {all} rows", n=len(rows), all=len(rivals)) if len(rows) < len(rivals) else ""
    names = [ranked.analysis.row_name(row) for row in rows]
    return bar_chart(names, rows, ranked.scores[rows], Axis(title), note)


def over_time_figure(analysis: Analysis, _document: Document) -> Chart:
    panel = by_period(_ranking(analysis))
    if panel is None:
        raise UserError("This plot needs a table with a row for each place in each period.")
    return over_time_chart(analysis, panel)


def over_time_chart(analysis: Analysis, panel: ByPeriod) -> Chart:
    count = len(panel.places)
    named = list(range(count)) if count <= MOST_NAMED else [*range(BEST), *range(count - WORST, count)]
    inks: list[Ink] = [*(Series(at) for at in range(len(named))), Tone.FAINT]
    ink_of_place = np.full(count, len(named))
    ink_of_place[named] = range(len(named))
    times = np.arange(len(panel.periods), dtype=float)

    period, place = np.nonzero(panel.rows >= 0)
    rows = panel.rows[period, place]
    x, y = np.full((2, analysis.table.row_count), np.nan)
    x[rows] = period
    y[rows] = panel.scores[period, place]
    ink_codes = np.full(len(x), len(named))
    ink_codes[rows] = ink_of_place[place]

    known = ~np.isnan(panel.scores)
    curves = [
        Curve(times[known[:, at]], panel.scores[known[:, at], at], ink, 1.8)
        for at, ink in zip(named, inks, strict=False)
    ]
    entries = [Entry(panel.places[at], ink, LINE) for at, ink in zip(named, inks, strict=False)]
    note = ""
    if len(named) < count:
        entries.insert(BEST, Entry(tr("{n} others", n=count - len(named)), Tone.FAINT, LINE))
        note = tr("Named: the {best} highest and the {worst} lowest on average", best=BEST, worst=WORST)
    step = -(-len(times) // MOST_TICKS)
    return Chart(
        Box.around(x, y).padded(0.05),
        Axis(panel.panel.period, list(zip(times.tolist(), panel.periods, strict=True))[::step], grid=False),
        Axis(tr("Composite score")),
        under=[_faint_lines(panel, np.flatnonzero(ink_of_place == len(named))), *curves],
        clouds=[Cloud(x, y, inks, ink_codes, name_of=analysis.row_name)],
        legend=Legend((Scale(panel.panel.place, tuple(entries)),)),
        note=note,
    )


def _ranking(analysis: Analysis) -> Ranking:
    if reason := obstacle(analysis):
        raise UserError("No ranking: {reason}", reason=reason)
    return ranking(analysis)


def _faint_lines(panel: ByPeriod, places: Ints) -> Segments:
    """With very many places the lines would be one grey mass, so only the points are drawn."""
    scores = panel.scores[:, places if len(places) <= MOST_FAINT_PLACES else []]
    period, place = np.nonzero(~np.isnan(scores[:-1] + scores[1:]))
    starts = np.column_stack([period, scores[period, place]])
    return Segments(starts, np.column_stack([period + 1, scores[period + 1, place]]))
