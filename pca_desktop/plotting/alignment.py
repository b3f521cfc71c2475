"""Lines up the frames of the charts on a page."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QMarginsF, QRectF

from pca_desktop.plotting.axes import SMALLEST_FRAME, Axes
from pca_desktop.plotting.chart import ChartGrid, Legend
from pca_desktop.plotting.layout import Layout
from pca_desktop.plotting.style import Style

MOST_GIVEN = 0.12  # of a frame's width or height, for the sake of lining up with another


def line_up(layouts: Mapping[tuple[int, int], Layout]) -> None:
    """Draw in the frames of the panels at each (row, column) to their neighbours', where little is lost."""
    frames = {place: QRectF(layout.axes.inside) for place, layout in layouts.items()}
    for (row, column), layout in layouts.items():
        inside = layout.axes.inside
        most_across, most_down = MOST_GIVEN * inside.width(), MOST_GIVEN * inside.height()
        own = frames[row, column]
        for (other_row, other_column), other in frames.items():
            if other_column == column and inside.left() < other.left() < own.left() + most_across:
                inside.setLeft(other.left())
            if other_row == row and inside.top() < other.top() < own.top() + most_down:
                inside.setTop(other.top())
            if other_row == row and inside.bottom() > other.bottom() > own.bottom() - most_down:
                inside.setBottom(other.bottom())


def grid_layouts(grid: ChartGrid, style: Style, area: QRectF) -> list[Layout]:
    """Each chart of a grid in its cell, such that the frames are equally wide and in line."""
    row_count = len(grid.rows)
    column_count = max(map(len, grid.rows))
    shares = np.array(grid.heights or [1] * row_count) / sum(grid.heights or [row_count])
    charts = {
        (row, column): replace(chart, legend=Legend())
        for row, line in enumerate(grid.rows)
        for column, chart in enumerate(line)
        if chart
    }
    needs = np.zeros((4, row_count, column_count))  # [left, top, right, bottom][row][column]
    for (row, column), chart in charts.items():
        rough = QRectF(0, 0, area.width() / column_count, area.height() * shares[row])
        margins = Axes(chart, style, rough, chart.box.resolvable()).margins
        needs[:, row, column] = margins.left(), margins.top(), margins.right(), margins.bottom()
    left, right = needs[::2].max(axis=1)
    top, bottom = needs[1::2].max(axis=2)
    widths = left + right + max((area.width() - left.sum() - right.sum()) / column_count, SMALLEST_FRAME)
    heights = top + bottom + np.maximum((area.height() - top.sum() - bottom.sum()) * shares, SMALLEST_FRAME)

    layouts = []
    for (row, column), chart in charts.items():
        cell = QRectF(widths[:column].sum(), heights[:row].sum(), widths[column], heights[row])
        cell.translate(area.topLeft())
        layouts.append(Layout(chart, style, cell))
        layouts[-1].axes.inside = cell.marginsRemoved(
            QMarginsF(left[column], top[row], right[column], bottom[row])
        )
    return layouts
