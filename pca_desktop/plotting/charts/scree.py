"""Each eigenvalue, the running total, and where the kept components end."""

import math
from dataclasses import replace

import numpy as np

from pca_desktop.core.messages import tr
from pca_desktop.diagnostics.retention import Parallel, parallel_analysis
from pca_desktop.document import Document
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.choices import CountRule
from pca_desktop.plotting.chart import DASHES, LINE, Axis, Chart, Entry, Legend
from pca_desktop.plotting.frame import Box
from pca_desktop.plotting.handles import LineHandle
from pca_desktop.plotting.ink import Signed, Tone
from pca_desktop.plotting.mark import Hit, Mark
from pca_desktop.plotting.marks import Bars, Curve, Level

ALL_BARS_UP_TO, FEWEST_BARS, MOST_DOTS = 30, 15, 40
CUT = "cut"
KEPT = Signed(0.6)  # pale enough for the lines to show on it


def variance_target(analysis: Analysis) -> float:
    """The target asked for; or, where the count was set directly, a target that gives that count."""
    if analysis.recipe.components is None:
        return analysis.recipe.target
    return math.floor(analysis.spectrum.shares(analysis.components.count).sum() * 1e4 + 1e-6) / 1e4


def has_unit_mean(analysis: Analysis) -> bool:
    """Standardised, the mean eigenvalue is 1, and Kaiser's rule is known by that."""
    return math.isclose(analysis.components.total_variance, len(analysis.features))


def find_bars(analysis: Analysis) -> None:
    """A scree chart shows the eigenvalues at hand. This finds some more, which can take a while."""
    analysis.spectrum.eigenvalues(analysis.spectrum.affordable(analysis.components.count))


def scree_figure(analysis: Analysis, document: Document) -> Chart:
    find_bars(analysis)
    if document.look.scree_line:
        return plain_scree_chart(analysis)
    return scree_chart(analysis, parallel_analysis(analysis))


def plain_scree_chart(analysis: Analysis) -> Chart:
    """The textbook's: the eigenvalues as one line."""
    chart = scree_chart(analysis)
    (bars,) = chart.under
    assert isinstance(bars, Bars)
    count = len(bars.values)
    line = Curve(np.arange(1.0, count + 1), bars.values, Tone.ACCENT, 1.5, dots=count <= MOST_DOTS)
    box = chart.box._replace(bottom=-0.04 * chart.box.top)
    return replace(
        chart, box=box, right=None, under=[replace(bars, painted=False)], over=[line], legend=Legend()
    )


def scree_chart(analysis: Analysis, parallel: Parallel | None = None, target: float | None = None) -> Chart:
    """The dashed line shows `target`, if given; or else the target that set the count, or the share kept."""
    kept = analysis.components.count
    spectrum = analysis.spectrum
    fewest = FEWEST_BARS if spectrum.size > ALL_BARS_UP_TO else spectrum.size
    shown = min(spectrum.at_hand, max(fewest, math.ceil(kept * 1.5)))
    ratios = spectrum.shares(shown)
    cumulative = np.cumsum(ratios)
    eigenvalues = analysis.components.eigenvalues(shown)
    positions = np.arange(1.0, shown + 1)
    if target is None and analysis.components.count_rule is CountRule.TARGET:
        target = analysis.recipe.target
    if target is None:
        target = float(cumulative[kept - 1])
        aim = tr("Kept {percent:.1f}%", percent=target * 100)
    else:
        aim = tr("Target {percent:.4g}%", percent=target * 100)
    full = eigenvalues[0] * 1.05  # the height of 100%

    def hit_of(index: int) -> Hit:
        tip = tr(
            "{n:d}: eigenvalue {value:.4g}, {share:.1%}, cumulative {total:.1%}",
            n=index + 1,
            value=eigenvalues[index],
            share=ratios[index],
            total=cumulative[index],
        )
        return Hit(index + 1, tip)

    over: list[Mark] = [
        Level(target * full, ink=Tone.NEGATIVE),
        Curve(positions, cumulative * full, Tone.NEGATIVE, 1.5, dots=shown <= MOST_DOTS),
    ]
    keys = [
        Entry(tr("Cumulative"), Tone.NEGATIVE, LINE),
        Entry(aim, Tone.NEGATIVE, DASHES),
    ]
    if parallel is not None:
        over.append(Curve(positions, parallel.thresholds[:shown], Tone.MUTED, 1.1))
        keys.append(Entry(tr("Noise level"), Tone.MUTED, LINE))
    over.append(Level(analysis.components.total_variance / len(analysis.features)))
    keys.append(Entry(tr("Eigenvalue 1") if has_unit_mean(analysis) else tr("Mean"), Tone.MUTED, DASHES))

    title = (
        tr("Component")
        if shown == spectrum.size
        else tr("Component (first {n} of {all})", n=shown, all=spectrum.size)
    )
    return Chart(
        Box(0.4, shown + min(0.55 + shown * 0.03, 0.95), 0, full * 1.06),
        Axis(title, whole=True, grid=False),
        Axis(tr("Eigenvalue")),
        right=Axis(tr("Cumulative %"), grid=False, factor=100 / full),
        under=[Bars(eigenvalues, [KEPT if index < kept else Tone.FAINT for index in range(shown)], hit_of)],
        over=over,
        handles=[LineHandle(CUT, kept + 0.5, tip=tr("Drag to keep more or fewer components"))],
        legend=Legend(keys=tuple(keys)),
        zoomable=False,
    )
