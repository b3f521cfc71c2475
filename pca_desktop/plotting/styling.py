"""Applies the user's settings for one plot to its finished chart."""

from dataclasses import replace

from pca_desktop.look import Appearance, Look
from pca_desktop.plotting.chart import Axis, Chart
from pca_desktop.plotting.frame import Box

LARGEST_END = 1e300


def styled(chart: Chart, look: Look, plot: str) -> Chart:
    own = look.plot(plot)
    shown = subjects(chart)
    x_look, y_look = map(own.axis, shown)
    x_range = _range(x_look.ends, chart.x)
    y_range = _range(y_look.ends, chart.y)
    has_range = bool(x_range or y_range)
    # A range that was typed in is shown exactly, unless equal scales were asked for as well.
    is_free = own.equal_axes is False or (own.equal_axes is None and has_range)
    chart = replace(
        chart,
        box=Box(*(x_range or chart.box[:2]), *(y_range or chart.box[2:])),
        exact_box=has_range,
        x=replace(chart.x, title=x_look.title or chart.x.title),
        y=replace(chart.y, title=y_look.title or chart.y.title),
        aspect=None if is_free else chart.aspect,
        least_filled=0 if own.equal_axes else chart.least_filled,
        moved_labels=[label for label in own.moved_labels if label.subjects == shown],
    )
    return with_appearance(chart, look.appearance_of(plot))


def subjects(chart: Chart) -> tuple[str, str]:
    return chart.x.subject or "x axis", chart.y.subject or "y axis"


def with_appearance(chart: Chart, appearance: Appearance) -> Chart:
    def switched(axis: Axis) -> Axis:
        zero_line = axis.zero_line and appearance.zero_lines
        return replace(axis, grid=axis.grid and appearance.grid, zero_line=zero_line)

    chart = replace(chart, under=[mark.with_appearance(appearance) for mark in chart.under])
    caption = chart.caption if appearance.caption else ""
    return replace(chart, x=switched(chart.x), y=switched(chart.y), caption=caption, appearance=appearance)


def _range(ends: tuple[float, float] | None, axis: Axis) -> list[float] | None:
    """From the units of the axis's ticks to the chart's, if the ends make a range."""
    if ends is None or max(map(abs, ends)) > LARGEST_END or ends[1] - ends[0] < 1 / LARGEST_END:
        return None
    return sorted(end / axis.factor for end in ends)
