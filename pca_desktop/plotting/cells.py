"""The heat map mark."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage

from pca_desktop.core.arrays import Floats
from pca_desktop.core.text import number
from pca_desktop.plotting.chart import Hit, Tone
from pca_desktop.plotting.frame import Frame
from pca_desktop.plotting.marks import Mark, PaintContext
from pca_desktop.plotting.style import font


@dataclass(frozen=True, eq=False)
class Cells(Mark):
    """A heat map of values from -1 to 1. Cell [row][column] is centred on (column, -row)."""

    values: Floats
    hit_of: Callable[[int, int], Hit]

    def paint(self, easel: PaintContext) -> None:
        painter, frame = easel.painter, easel.frame
        rows, columns = self.values.shape
        base, positive, negative = (
            np.array(easel.colour(tone).getRgb()) for tone in (Tone.BASE, Tone.ACCENT, Tone.NEGATIVE)
        )
        values = np.nan_to_num(self.values)[..., None].clip(-1, 1)
        pixels = (base + (np.where(values < 0, negative, positive) - base) * np.abs(values)).round()
        image = QImage(pixels.astype(np.uint8).tobytes(), columns, rows, QImage.Format.Format_RGBA8888).copy()
        area = QRectF(frame.point(-0.5, 0.5), frame.point(columns - 0.5, 0.5 - rows))
        width, height = area.width() / columns, area.height() / rows
        if width < 22 or height < 12:
            # Viewers smooth a small image when they enlarge it, which would blur the cells.
            painter.drawImage(area, image.scaled(image.size() * max(1200 // columns, 1)))
            return
        painter.setFont(font(11 if width > 36 else 9))
        for (row, column), value in np.ndenumerate(self.values):
            cell = QRectF(area.left() + column * width, area.top() + row * height, width, height)
            painter.fillRect(cell.adjusted(0.5, 0.5, -0.5, -0.5), image.pixelColor(column, row))
            painter.setPen(easel.colour(Tone.BASE if abs(value) > 0.72 else Tone.TEXT))
            text = number(float(value), 2)
            painter.drawText(
                cell, Qt.AlignmentFlag.AlignCenter, text if width > 36 else text.replace("0.", ".")
            )

    def hit(self, frame: Frame, point: QPointF) -> Hit | None:
        x, y = frame.values(point)
        row, column = round(-y), round(x)
        inside = 0 <= row < self.values.shape[0] and 0 <= column < self.values.shape[1]
        return self.hit_of(row, column) if inside else None
