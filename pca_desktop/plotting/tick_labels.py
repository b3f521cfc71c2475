"""The labels along a chart's axes: numbers that fit, and names that wrap, slant or thin out."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QSizeF

from pca_desktop.plotting.chart import Axis, Chart
from pca_desktop.plotting.frame import Box, Frame
from pca_desktop.plotting.style import Style
from pca_desktop.plotting.text import plain
from pca_desktop.plotting.ticks import number_ticks, own_ticks, pitch

NAME_SHARE = 0.42  # of the plot's width, at most, for the names on its left
MOST_NAME_SHARE = 0.55  # on paper, where wrapping them would leave some out
WIDEST_SCREEN_NAME = 220  # pixels
SLANTED_SHARE = 0.35  # of the plot's height, for slanted names beneath it
SLANT = math.sqrt(0.5)  # the sine and cosine of 45°
MOST_MEASURED = 600
TickLabel = tuple[float, Sequence[str]]  # a value, and the lines of its text


class TickLabels:
    """For a chart that shows `box`, with a whole plot of this size."""

    def __init__(self, chart: Chart, style: Style, size: QSizeF, box: Box) -> None:
        self._chart = chart
        self._style = style
        self._face = style.small
        self._size = size
        self._box = box
        self._name_room = size.width() * NAME_SHARE
        if not style.is_paper:
            self._name_room = min(self._name_room, WIDEST_SCREEN_NAME)
        self._slanted_room = size.height() * SLANTED_SHARE / SLANT
        self._upright_room = 0.0  # the width that a name beneath the frame can count on
        self.is_slanted = False
        if chart.x.named:
            width = size.width() - self.width(chart.y, size.height()) - 4 * style.text.size
            self._upright_room = pitch(chart.x, box.left, box.right, max(width, 1)) - 3
            self.is_slanted = not all(self._stands_upright(text) for _, text in chart.x.ticks or ())

    def make_room_for_names(self, height: float) -> None:
        """Give the y axis's names more of the width, if some would be left out of a frame this high."""
        axis = self._chart.y
        if (
            self._style.is_paper
            and axis.named
            and len(self.beside(axis, self._box, height)) < len(axis.ticks or ())
        ):
            self._name_room = self._size.width() * MOST_NAME_SHARE

    def beside(self, axis: Axis, box: Box, height: float) -> list[TickLabel]:
        """Along the left or the right axis."""
        if axis.ticks is None:
            ticks = number_ticks(axis, box.bottom, box.top, height, self._face.size, upright=True)
            return [(value, [text]) for value, text in ticks]
        most = min(max(int(pitch(axis, box.bottom, box.top, height) // self._face.line_height), 1), 3)
        return self._stacked(axis, (box.bottom, box.top), height, self._name_room, most)

    def beneath(self, box: Box, width: float) -> list[TickLabel]:
        axis = self._chart.x
        face = self._face
        if axis.ticks is None:
            ticks = number_ticks(axis, box.left, box.right, width, face.size, upright=False)
            return [(value, [text]) for value, text in ticks]
        if self.is_slanted:
            return self._stacked(axis, (box.left, box.right), width * SLANT, self._slanted_room, 1)
        if axis.named:
            ticks = own_ticks(axis, box.left, box.right, width, 0)
            return [(value, face.wrapped(text, self._upright_room)) for value, text in ticks]
        room = face.width(*(text for _, text in axis.ticks[:MOST_MEASURED])) + (2 if axis.mirrors_y else 9)
        return [(value, [plain(text)]) for value, text in own_ticks(axis, box.left, box.right, width, room)]

    def width(self, axis: Axis, height: float) -> float:
        """Of the labels beside a frame this high."""
        labels = self.beside(axis, self._box, height)
        width = max((self._face.width(*lines) for _, lines in labels), default=0)
        if not labels or axis.named or self._style.is_paper:
            return math.ceil(width)
        # In steps, and with room for a decimal, so that the frame keeps still during a zoom.
        is_roomy = self._chart.zoomable and self._size.width() > 300
        return max(math.ceil(width / 10) * 10, 30 if is_roomy else 0)

    def height(self) -> float:
        """Of the labels beneath the frame."""
        axis = self._chart.x
        face = self._face
        if axis.ticks == ():
            return 0
        if not axis.named:
            return face.line_height
        names = [text for _, text in (axis.ticks or ())[:MOST_MEASURED]]
        if not self.is_slanted:
            return (
                max((len(face.wrapped(name, self._upright_room)) for name in names), default=1)
                * face.line_height
            )
        blocks = (self._style.lines(face, name, self._slanted_room) for name in names)
        return max(face.width(*lines) + len(lines) * face.line_height for lines in blocks) * SLANT

    def overhang(self) -> float:
        """How far the first slanted name leans out to the left."""
        if not (self.is_slanted and self._chart.x.ticks):
            return 0
        return min(self._face.width(plain(self._chart.x.ticks[0][1])), self._slanted_room) * SLANT

    def names_left_out(self, frame: Frame) -> int:
        """How many of the names in view along either axis have no room."""

        def missing(axis: Axis, low: float, high: float, shown: list[TickLabel]) -> int:
            return sum(low <= value <= high for value, _ in axis.ticks or ()) - len(shown)

        x, y, box = self._chart.x, self._chart.y, frame.box
        across = missing(x, box.left, box.right, self.beneath(box, frame.width)) if x.named else 0
        up = missing(y, box.bottom, box.top, self.beside(y, box, frame.height)) if y.named else 0
        return max(across, up)

    def _stands_upright(self, name: str) -> bool:
        lines = self._face.wrapped(name, self._upright_room, whole_words=True)
        return len(lines) <= 2 and self._face.width(*lines) <= self._upright_room

    def _stacked(
        self, axis: Axis, ends: tuple[float, float], length: float, width: float, most: int
    ) -> list[TickLabel]:
        """As many labels as have room, one above the other, for all of their lines."""
        face = self._face
        for line_count in range(1, 100):
            ticks = own_ticks(axis, *ends, length, line_count * face.line_height - 2)
            labels: list[TickLabel] = [
                (value, self._style.lines(face, text, width, most)) for value, text in ticks
            ]
            if all(len(lines) <= line_count for _, lines in labels):
                break
        return labels
