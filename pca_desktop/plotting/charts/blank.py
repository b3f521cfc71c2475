"""A plot with nothing to show, and why."""

from pca_desktop.core.messages import tr
from pca_desktop.plotting.chart import NO_AXIS, Chart
from pca_desktop.plotting.frame import Box
from pca_desktop.plotting.marks import Notice


def blank_chart(notice: str = "") -> Chart:
    return Chart(Box(0, 1, 0, 1), NO_AXIS, NO_AXIS, over=[Notice(notice)], zoomable=False)


def no_rows_chart() -> Chart:
    return blank_chart(tr("A correlation or covariance matrix has no rows, so there are no points to plot."))
