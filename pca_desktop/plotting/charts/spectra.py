"""The rows of a table of spectra, each as a line."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import Message, UserError, tr
from pca_desktop.document import Document
from pca_desktop.look import NO_SHAPES
from pca_desktop.model.analysis import Analysis, Trait
from pca_desktop.model.data import Data
from pca_desktop.plotting.chart import LINE, Axis, Chart, Cloud, Legend
from pca_desktop.plotting.charts.points import points
from pca_desktop.plotting.charts.spectral import END_MARGIN, Spectral
from pca_desktop.plotting.frame import Box
from pca_desktop.plotting.trace_raster import Stretch
from pca_desktop.plotting.traces import Traces

MOST_ROWS = 20_000
MOST_NAMED_REGIONS = 4


def spectra_chart(analysis: Analysis, document: Document) -> Chart:
    spectral = Spectral.of(analysis)
    if spectral is None or Trait.NO_ROWS in analysis.traits:
        raise UserError("The rows are not spectra. To draw them as lines, set the kind of data to spectra.")
    prepared = analysis.prepared
    is_raw = document.look.raw_spectra or not analysis.recipe.transforms
    features = prepared.cells.names if is_raw else analysis.encoding.numeric
    stretches = spectral.stretches(features)
    if not stretches:
        raise UserError("No column along the spectral axis is ticked.")
    sources: list[Data] = []

    def place(data: Data | None) -> Sequence[Floats]:
        data = data or prepared.data
        sources.append(_raw(analysis, document, data) if is_raw else data)
        return [np.broadcast_to(np.nan, len(data.used))] * 2

    look = replace(document.look, shape_by=NO_SHAPES, size_by=None)
    rows = points(analysis, replace(document, look=look), place, labelled=False)
    if look.centred_spectra:
        sources = _centred(sources)
    clouds = [_traces(cloud, data, stretches) for cloud, data in zip(rows.clouds, sources, strict=True)]
    box = Box.joined(*(cloud.box() for cloud in clouds))
    return Chart(
        Box(*box.padded(END_MARGIN)[:2], *box.padded(0.04)[2:]),
        spectral.x_axis(),
        _signal_axis(analysis, is_raw, look.centred_spectra),
        clouds=clouds,
        legend=_with_lines(rows.legend()),
        caption=_caption(analysis, spectral),
        note=_note(clouds[0], analysis),
    )


def _raw(analysis: Analysis, document: Document, data: Data) -> Data:
    """The same rows before any transform."""
    cells = analysis.prepared.cells
    if data.matrix is analysis.prepared.data.matrix or document.new_rows is None:
        return replace(cells.data, used=data.used)
    return Data(*document.new_rows.lines(cells.names), data.used)


def _centred(sources: Sequence[Data]) -> list[Data]:
    """Less the mean of the fitted rows, which come first."""
    fitted = sources[0].copy()
    known = ~np.isnan(fitted.matrix) & fitted.used
    mean = fitted.matrix.sum(axis=1, where=known) / known.sum(axis=1).clip(1)
    copies = [fitted, *(data.copy() for data in sources[1:])]
    for data in copies:
        np.subtract(data.matrix, mean[:, None], out=data.matrix)
    return copies


def _signal_axis(analysis: Analysis, is_raw: bool, is_centred: bool) -> Axis:
    steps = [] if is_raw else [transform.label() for transform in analysis.recipe.transforms]
    steps += [Message("minus the mean")] * is_centred
    subject = ("raw" if is_raw else "transformed") + " centred" * is_centred
    return Axis(tr("Signal ({steps})", steps=steps) if steps else tr("Signal"), subject=subject)


def _traces(cloud: Cloud, data: Data, stretches: Sequence[Stretch]) -> Traces:
    rows = np.flatnonzero(data.used)
    if len(rows) > MOST_ROWS:
        rows = np.sort(np.random.default_rng(0).choice(rows, MOST_ROWS, replace=False))
    parts = [Stretch(x, data.slots[places]) for x, places in stretches]
    return Traces(**vars(cloud), matrix=data.matrix, stretches=parts, rows=rows)


def _with_lines(legend: Legend) -> Legend:
    scales = (
        replace(scale, entries=tuple(replace(entry, symbol=LINE) for entry in scale.entries))
        for scale in legend.scales
    )
    return Legend(tuple(scales), tuple(replace(key, symbol=LINE) for key in legend.keys))


def _caption(analysis: Analysis, spectral: Spectral) -> str:
    count = int(np.count_nonzero(analysis.used))
    regions = [region.text for region in spectral.left_out(analysis.recipe.feature_set)]
    if len(regions) > MOST_NAMED_REGIONS:
        return tr("{n} spectra; {count} regions left out", n=count, count=len(regions))
    if regions:
        return tr("{n} spectra; left out: {regions}", n=count, regions=regions)
    return tr("{n} spectra", n=count)


def _note(traces: Traces, analysis: Analysis) -> str:
    if len(traces.rows) == np.count_nonzero(analysis.used):
        return ""
    return tr("A random {n} of the rows are drawn", n=len(traces.rows))
