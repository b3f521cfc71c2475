"""The box plot mark."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt

from pca_desktop.core.arrays import Floats
from pca_desktop.plotting.frame import Frame
from pca_desktop.plotting.ink import Ink, Tone
from pca_desktop.plotting.mark import Hit, Mark, PaintContext
from pca_desktop.plotting.pens import pen
from pca_desktop.plotting.theme import with_alpha

HALF_WIDTH, CAP = 0.3, 0.1
WHISKER_REACH = 1.5  # interquartile ranges


def five_numbers(values: Floats) -> list[float]:
    """Tukey's whiskers, which end at a value, with the quartiles and the median between them."""
    lower, median, upper = np.percentile(values, [25, 50, 75]).tolist()
    reach = WHISKER_REACH * (upper - lower)
    low = values.min(where=values >= lower - reach, initial=lower)
    high = values.max(where=values <= upper + reach, initial=upper)
    return [float(low), lower, median, upper, float(high)]


@dataclass(frozen=True, eq=False)
class Boxes(Mark):
    """Box i stands at i. One such mark goes under the points, to tint the boxes, and one over them."""

    numbers: Floats  # [box][five numbers]
    inks: Sequence[Ink]
    hit_of: Callable[[int], Hit]
    is_outline: bool = False
    has_halo: bool = False  # so that the lines show on a dense cloud

    def paint(self, context: PaintContext) -> None:
        painter, point = context.painter, context.frame.point
        painter.setBrush(Qt.BrushStyle.NoBrush)
        halo = with_alpha(context.colour(Tone.BASE), 0.55)
        line = with_alpha(context.colour(Tone.TEXT), 0.85)
        for x, (low, lower, median, upper, high) in enumerate(self.numbers.tolist()):
            if np.isnan(median):
                continue
            box = QRectF(point(x - HALF_WIDTH, upper), point(x + HALF_WIDTH, lower))
            if not self.is_outline:
                painter.fillRect(box, with_alpha(context.colour(self.inks[x]), 0.2))
                continue
            whiskers = [
                QLineF(point(x, start), point(x, end)) for start, end in ((lower, low), (upper, high))
            ]
            whiskers += [QLineF(point(x - CAP, end), point(x + CAP, end)) for end in (low, high)]
            for colour, extra in [(halo, 1.8)] * self.has_halo + [(line, 0)]:
                painter.setPen(pen(colour, 1 + extra))
                painter.drawRect(box)
                painter.drawLines(whiskers)
                painter.setPen(pen(colour, 2.2 + extra))
                painter.drawLine(QLineF(point(x - HALF_WIDTH, median), point(x + HALF_WIDTH, median)))

    def hit(self, frame: Frame, point: QPointF) -> Hit | None:
        x, y = frame.values(point)
        index = round(x)
        if not 0 <= index < len(self.numbers) or abs(x - index) > HALF_WIDTH:
            return None
        return self.hit_of(index) if self.numbers[index, 0] <= y <= self.numbers[index, -1] else None
