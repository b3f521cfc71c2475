"""Loadings and contributions of spectra, as lines along the axis."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from PySide6.QtCore import QPointF

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import tr
from pca_desktop.document import Document
from pca_desktop.look import LegendPlace, Look
from pca_desktop.model.analysis import Analysis
from pca_desktop.plotting.chart import LINE, Axis, Chart, Entry, Legend
from pca_desktop.plotting.charts.plane import Plane
from pca_desktop.plotting.charts.spectral import END_MARGIN, Spectral
from pca_desktop.plotting.frame import Box, Frame
from pca_desktop.plotting.ink import Ink, Tone
from pca_desktop.plotting.labels import Label, Labels
from pca_desktop.plotting.mark import Hit, Mark, PaintContext
from pca_desktop.plotting.markers import Marker
from pca_desktop.plotting.marks import LONG_CURVE, UP, Curve, Level
from pca_desktop.plotting.trace_raster import Stretch, polylines
from pca_desktop.results.descriptions import caption
from pca_desktop.results.plots import are_spectra

INKS = Tone.ACCENT, Tone.NEGATIVE
MOST_POINTS_ON_PAPER = 5000
NAMED_PEAKS = 4  # of each line
PEAK_WIDTH = 0.04  # the least distance between two, as a share of the axis
PEAK_SHARE = 0.3  # of its line's greatest, at least
LEAST_PROMINENCE = 0.12  # likewise
NOISE_STEPS = 8  # a rise of fewer of the line's usual steps may be noise
LEAST_LABELLED_WIDTH = 20  # of the frame, in text sizes


@dataclass(frozen=True, eq=False)
class Profiles(Mark):
    """A line for each row of `values`, with its main peaks named. Pointing reads all of them at a feature."""

    values: Floats  # [line][feature]
    names: Sequence[str]  # of the lines
    features: Sequence[str]
    stretches: Sequence[Stretch]  # whose slots are features
    direction: int
    peak_count: int = NAMED_PEAKS

    @property
    def responds_to_pointing(self) -> bool:
        return True

    @cached_property
    def x(self) -> Floats:
        """[feature], and NaN for one that is off the axis."""
        x = np.full(len(self.features), np.nan)
        for positions, features in self.stretches:
            x[features] = positions
        return x

    def paint(self, context: PaintContext) -> None:
        most = MOST_POINTS_ON_PAPER if context.style.is_paper else LONG_CURVE
        for index in reversed(range(len(self.values))):
            for stretch in self.stretches:
                for x, y in next(
                    polylines(self.values.T, stretch, np.array([index]), context.frame.box, most)
                ):
                    Curve(x, y, INKS[index], 1.1, dots=len(x) == 1 == len(stretch.x)).paint(context)
        if isinstance(context.pointed, str) and context.pointed in self.features:
            feature = self.features.index(context.pointed)
            for line, ink in self._lines if not np.isnan(self.x[feature]) else ():
                marker = Marker("o", 7, context.colour(ink).rgba(), context.style.theme.text)
                marker.draw(context.painter, context.frame.point(self.x[feature], line[feature]))

    def annotate(self, labels: Labels) -> None:
        frame = labels.frame
        if frame.width < LEAST_LABELLED_WIDTH * labels.style.text.size:
            return
        for index, (line, ink) in enumerate(self._lines):
            for x, features in self.stretches:
                labels.avoid_points(_dotted(frame.pixels(x, line[features])))
            for feature in self._peaks(line):
                position = self.x[feature] * self.direction
                text = f"{position:.4g}" if abs(position) < 1000 else f"{position:.0f}"
                anchor = frame.pixels(self.x[feature], line[feature])
                angle = UP if line[feature] > 0 else -UP
                labels.add(Label(text, anchor, angle, ink, key=f"{index}: {text}", reach=60))

    def hit(self, frame: Frame, point: QPointF) -> Hit | None:
        x, _ = frame.values(point)
        if not any(positions[0] <= x <= positions[-1] for positions, _ in self.stretches):
            return None
        feature = int(np.nanargmin(np.abs(self.x - x)))
        readings = (
            f"{name} {line[feature]:.3g}".strip() for name, line in zip(self.names, self.values, strict=True)
        )
        return Hit(self.features[feature], f"{self.features[feature]}: {', '.join(readings)}")

    @property
    def _lines(self) -> list[tuple[Floats, Ink]]:
        return list(zip(self.values, INKS, strict=False))

    def _peaks(self, line: Floats) -> list[int]:
        """The highest turning points that stand out from their surroundings, and apart from each other."""
        heights = np.zeros(len(line))
        for _, features in self.stretches:
            slopes = np.diff(line[features])
            turns = features[1:-1][(slopes[:-1] * line[features[1:-1]] > 0) & (slopes[:-1] * slopes[1:] <= 0)]
            heights[turns] = np.abs(line[turns])
        width = PEAK_WIDTH * (np.nanmax(self.x) - np.nanmin(self.x))
        highest = heights.max()
        least = max(LEAST_PROMINENCE * highest, NOISE_STEPS * np.median(np.abs(np.diff(line))))
        peaks: list[int] = []
        while len(peaks) < self.peak_count and heights.max() > PEAK_SHARE * highest:
            peak = int(heights.argmax())
            heights[np.abs(self.x - self.x[peak]) <= width] = 0
            if _prominence(line * np.sign(line[peak]), peak) >= least:
                peaks.append(peak)
        return peaks


def profile_chart(
    analysis: Analysis, values: Floats, y_axis: Axis, names: Sequence[str] = ("",), peaks: int | None = None
) -> Chart | None:
    """One or two lines from [line][feature] values, or None if the features lie along no axis."""
    spectral = Spectral.of(analysis)
    features = analysis.features
    stretches = spectral.stretches(features) if spectral else []
    if spectral is None or not stretches:
        return None
    lines = Profiles(
        values, names, features, stretches, spectral.direction, NAMED_PEAKS if peaks is None else peaks
    )
    is_off = np.isnan(lines.x)
    others = [
        f"{features[feature]} {' / '.join(f'{value:.3g}' for value in values[:, feature])}"
        for feature in np.flatnonzero(is_off).tolist()
    ]
    box = Box.around(lines.x, np.append(values[:, ~is_off], 0))
    return Chart(
        Box(*box.padded(END_MARGIN)[:2], *box.padded(0.11)[2:]),
        spectral.x_axis(),
        y_axis,
        under=[Level(0, ink=Tone.FAINT, dashed=False), lines],
        note=tr("Also: {others}", others=others) if others else "",
    )


def shows_loading_lines(analysis: Analysis, look: Look) -> bool:
    """Whether they take the place of the eigenvector plot's arrows."""
    return are_spectra(analysis) and not look.loading_arrows


def loading_lines_chart(analysis: Analysis, document: Document) -> Chart | None:
    """Of the components that the score plot shows, or None where arrows are wanted."""
    look, components = document.look, analysis.components
    if not shows_loading_lines(analysis, look):
        return None
    shown = list(dict.fromkeys(Plane.of(analysis, look).components))
    values = components.directions if look.unit_eigenvectors else components.loadings
    y_axis = Axis(tr("Unit eigenvector") if look.unit_eigenvectors else tr("Loading"), subject="loading")
    names = [components.names[each] for each in shown]
    chart = profile_chart(analysis, values[shown], y_axis, names, look.feature_label_count)
    keys = tuple(
        Entry(components.axis_title(each), ink, LINE) for each, ink in zip(shown, INKS, strict=False)
    )
    return chart and replace(
        chart, legend=Legend(keys=keys), usual_legend=LegendPlace.BOTTOM, caption=str(caption(analysis))
    )


def _prominence(line: Floats, peak: int) -> float:
    """How far the line falls before it rises above the peak, on the side where it falls least."""
    falls = (line[peak] - side for side in (line[peak::-1], line[peak:]))
    return min(float(fall[np.minimum.accumulate(fall) >= 0].max()) for fall in falls)


def _dotted(pixels: Floats) -> Floats:
    """Points close together along a line, for labels to keep clear of."""
    along = np.append(0, np.hypot(*np.diff(np.nan_to_num(pixels), axis=0).T).cumsum())
    steps = np.linspace(0, along[-1], min(int(along[-1] / 3) + 2, 20_000))
    return np.array([np.interp(steps, along, side) for side in pixels.T]).T
