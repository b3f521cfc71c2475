"""The values before and after the transforms, drawn so as to show what those are meant to even out."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.messages import tr
from pca_desktop.core.text import one_line
from pca_desktop.look import Look
from pca_desktop.model.analysis import Analysis, Trait
from pca_desktop.model.data import Data
from pca_desktop.plotting.boxes import Boxes
from pca_desktop.plotting.chart import Axis, Chart
from pca_desktop.plotting.charts.blank import blank_chart
from pca_desktop.plotting.charts.channels import channels
from pca_desktop.plotting.charts.spectral import Spectral
from pca_desktop.plotting.frame import Box
from pca_desktop.plotting.ink import Ink, Tone
from pca_desktop.plotting.mark import Hit
from pca_desktop.plotting.marks import Curve
from pca_desktop.table.kind import Kind
from pca_desktop.table.roles.evidence import spread_rows

MOST_ROWS_DRAWN, MOST_FEATURES_DRAWN, ROWS_SUMMARISED = 30, 20, 2000
QUANTILES = 0.05, 0.25, 0.5, 0.75, 0.95


def before_and_after(analysis: Analysis, look: Look) -> tuple[Chart, Chart]:
    prepared, numeric = analysis.prepared, analysis.encoding.numeric
    if Trait.NO_ROWS in analysis.traits or not numeric:
        blank = blank_chart(tr("There are no rows of numbers to prepare."))
        return blank, blank
    before = _picture(analysis, look, prepared.cells.data, prepared.cells.names)
    return before, _picture(analysis, look, prepared.data.subset(~analysis.encoding.indicators), numeric)


def _picture(analysis: Analysis, look: Look, data: Data, names: tuple[str, ...]) -> Chart:
    """Spectra are lines. A few features get a box each; of many, it is each row that gets one."""
    used = np.flatnonzero(analysis.used)
    kind = analysis.recipe.kind
    if kind is not Kind.SPECTRA and len(analysis.prepared.cells.names) <= MOST_FEATURES_DRAWN:
        values = data.take(used[spread_rows(len(used), ROWS_SUMMARISED)])
        return _boxes(values, names, [Tone.ACCENT] * len(names), tr("Each box is a feature"))
    rows = used[np.unique(np.linspace(0, len(used) - 1, MOST_ROWS_DRAWN).astype(int))]
    inks = _inks(analysis, look, rows)
    if (spectral := Spectral.of(analysis)) and spectral.stretches(names):
        chart = _lines(data.take(rows), spectral, names, inks)
    else:
        chart = _boxes(data.take(rows).T, list(map(analysis.row_name, rows)), inks, tr("Each box is a row"))
    if len(rows) < len(used):
        return replace(chart, note=tr("{n} of {total} rows", n=len(rows), total=len(used)))
    return chart


def _inks(analysis: Analysis, look: Look, rows: Ints) -> list[Ink]:
    found = channels(analysis, look)
    return [found.inks[0 if found.ink_codes is None else found.ink_codes[row]] for row in rows.tolist()]


def _lines(values: Floats, spectral: Spectral, names: Sequence[str], inks: list[Ink]) -> Chart:
    curves = [
        Curve(x[known], line[known], ink, 0.8)
        for x, places in spectral.stretches(names)
        for line, ink in zip(values[places].T, inks, strict=True)
        if (known := ~np.isnan(line)).any()
    ]
    box = Box.joined(*(Box.around(curve.x, curve.y) for curve in curves))
    return Chart(box.padded(0.03), spectral.x_axis(), under=curves, zoomable=False)


def _boxes(lines: Floats, names: Sequence[str], inks: Sequence[Ink], title: str) -> Chart:
    quantiles = np.full((len(lines), len(QUANTILES)), np.nan)
    known = ~np.isnan(lines).all(axis=1)
    quantiles[known] = np.nanquantile(lines[known], QUANTILES, axis=1).T
    box = Box.around([-0.5, len(lines) - 0.5], quantiles.ravel()).padded(0.04)
    x = Axis(title, ticks=(), grid=False)
    if len(names) <= MOST_FEATURES_DRAWN:
        x = Axis.of_names([one_line(name, 12) for name in names], title=title)
    boxes = Boxes(quantiles, inks, lambda index: Hit(None, names[index]))
    return Chart(box, x, under=[boxes, replace(boxes, is_outline=True)], zoomable=False)
