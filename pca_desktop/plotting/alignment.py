"""Lines up the frames of the charts on a page."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF

from pca_desktop.plotting.layout import Layout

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
