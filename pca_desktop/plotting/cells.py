"""The heat map mark."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage

from pca_desktop.core.arrays import Floats
from pca_desktop.core.text import number
from pca_desktop.plotting.frame import Frame
from pca_desktop.plotting.ink import Tone
from pca_desktop.plotting.mark import Hit, Mark, PaintContext
from pca_desktop.plotting.text import MIDDLE

MOST_SEPARATE_CELLS = 40  # on a side; more are drawn as one picture


@dataclass(frozen=True, eq=False)
class Cells(Mark):
    """A heat map of values from -1 to 1. Cell [row][column] is centred on (column, -row)."""

    values: Floats
    hit_of: Callable[[int, int], Hit]

    def paint(self, context: PaintContext) -> None:
        painter, frame = context.painter, context.frame
        rows, columns = self.values.shape
        pixels = context.style.signed_colours(self.values)
        image = QImage(pixels.tobytes(), columns, rows, QImage.Format.Format_RGBA8888).copy()
        area = QRectF(frame.point(-0.5, 0.5), frame.point(columns - 0.5, 0.5 - rows))
        width, height = area.width() / columns, area.height() / rows
        face = context.style.small
        is_roomy = width > face.width("−0.00") + 5
        has_numbers = width > face.width("−.00") + 2 and height >= face.line_height
        if max(rows, columns) > MOST_SEPARATE_CELLS and not has_numbers:
            # Viewers smooth a small image when they enlarge it, which would blur the cells.
            painter.drawImage(area, image.scaled(image.size() * max(1200 // columns, 1)))
            return
        for (row, column), value in np.ndenumerate(self.values):
            cell = QRectF(area.left() + column * width, area.top() + row * height, width, height)
            if not cell.intersects(frame.rect):
                continue
            painter.fillRect(cell.adjusted(0.4, 0.4, -0.4, -0.4), image.pixelColor(column, row))
            if has_numbers:
                text = number(float(value), 2)
                short = text.replace("0.", ".").replace("1.00", "1")
                painter.setPen(context.colour(Tone.BASE if abs(value) > 0.72 else Tone.TEXT))
                face.draw(painter, [text if is_roomy else short], cell.center(), MIDDLE, MIDDLE)

    def hit(self, frame: Frame, point: QPointF) -> Hit | None:
        x, y = frame.values(point)
        row, column = round(-y), round(x)
        inside = 0 <= row < self.values.shape[0] and 0 <= column < self.values.shape[1]
        return self.hit_of(row, column) if inside else None
