"""Chooses a chart's first view: its data, at the right aspect, with just enough room for its labels."""

from collections.abc import Sequence

import numpy as np

from pca_desktop.plotting.chart import Chart
from pca_desktop.plotting.frame import Box, Frame
from pca_desktop.plotting.labels import Labels
from pca_desktop.plotting.mark import Mark
from pca_desktop.plotting.point_markers import marker_width
from pca_desktop.plotting.style import Style

SHARES_OF_ROOM = 0.3, 0.7, 1, 1.3, 1.8  # of what the labels would need to stand straight beyond their arrows
MOST_ROOM = 0.25  # of the frame, on each side
ALIKE_PIXELS = 6
SAMPLED_POINTS = 3000
TIDY_COST = 12  # for each label; a layout as cheap as this is good enough, and on screen one twice as dear


def kept_aspect(chart: Chart, width: float, height: float) -> float | None:
    if chart.aspect is None or not chart.least_filled:
        return chart.aspect
    is_filled = chart.box.resolvable().filled_share(chart.aspect, width / height) >= chart.least_filled
    return chart.aspect if is_filled else None


def home_labels(chart: Chart, marks: Sequence[Mark], style: Style, width: float, height: float) -> Labels:
    """The marks' labels in the first view, which is their frame. They are placed if that took trials."""
    aspect = kept_aspect(chart, width, height)

    def frame_of(box: Box) -> Frame:
        return Frame(box.resolvable().with_aspect(aspect, width / height).resolvable(), width, height)

    tight = _labels_in(frame_of(chart.box), chart, marks, style)
    if chart.exact_box or not any(label.makes_room for label in tight.wanted):
        return tight

    def badness(labels: Labels) -> tuple[int, float]:
        shrinking = tight.frame.x_scale / labels.frame.x_scale
        return labels.left_out, (labels.cost + TIDY_COST * len(labels.wanted)) * shrinking**2

    good_cost = TIDY_COST * (1 if style.is_paper else 2)
    tried: list[Labels] = []
    for share in SHARES_OF_ROOM if style.is_paper else SHARES_OF_ROOM[1:3]:
        frame = tight.frame
        for _ in range(3):  # each widening shrinks the arrows, and so moves their tips
            frame = frame_of(chart.box.joined(_label_box(tight, frame, share)))
        if tried and _is_alike(frame, tried[-1].frame):
            continue
        labels = _labels_in(frame, chart, marks, style)
        labels.place()
        tried.append(labels)
        if not labels.left_out and labels.cost <= good_cost * len(labels.placed):
            break
    return min(tried, key=badness)


def _is_alike(one: Frame, other: Frame) -> bool:
    corners = np.reshape(one.box, (2, 2))
    return bool(np.abs(one.pixels(*corners) - other.pixels(*corners)).max() < ALIKE_PIXELS)


def _labels_in(frame: Frame, chart: Chart, marks: Sequence[Mark], style: Style) -> Labels:
    labels = Labels(frame, style)
    for mark in marks:
        mark.annotate(labels)
    for cloud in chart.clouds if labels.wanted else ():
        step = len(cloud.x) // SAMPLED_POINTS + 1
        labels.avoid_points(
            frame.pixels(cloud.x[::step], cloud.y[::step]), marker_width(len(cloud.x), frame, style) * 0.55
        )
    return labels


def _label_box(labels: Labels, frame: Frame, share: float) -> Box:
    """The data that `frame` must show for each label to have this share of its room beyond its anchor."""
    source = labels.frame
    anchors = np.array([label.anchor for label in labels.wanted])
    angles = np.array([label.angle for label in labels.wanted])
    sizes = np.array([labels.size(label, labels.wrappings(label)[-1]) for label in labels.wanted]) + 7
    outward = (np.array([np.cos(angles), np.sin(angles)]).T * 2.2).clip(-1, 1)
    most = MOST_ROOM * np.array([frame.width, frame.height])
    room = np.array([(outward - 1) / 2, (outward + 1) / 2]) * np.minimum(sizes * share, most)
    x = source.box.left + anchors[:, 0] / source.x_scale + room[..., 0] / frame.x_scale
    y = source.box.top + anchors[:, 1] / source.y_scale + room[..., 1] / frame.y_scale
    return Box.around(x, y)
