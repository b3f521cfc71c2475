"""Places labels so that none overlaps another, and few cross a line."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from pca_desktop.model.arrays import Floats
from pca_desktop.ui.plots.frame import Frame
from pca_desktop.ui.plots.style import fitted, font, pen, text_width
from pca_desktop.ui.theme import Theme, with_alpha

HEIGHT = 13
GAPS = np.array([3.0, 12, 22, 34, 50, 70, 95])  # pixels from the anchor to try
TURNS = np.radians([0, 25, -25, 50, -50, 80, -80, 115, -115, 150, -150, 180])
CROSSING_COST = 25


@dataclass(frozen=True)
class Label:
    text: str
    anchor: Floats  # pixels
    angle: float  # the side of the anchor that it would like best
    colour: QColor
    bold: bool = False
    may_stray: bool = True  # may move away on a leader line; if not, it is left out when there is no room


class Labels:
    """Collects labels, most important first, and draws those for which there is room."""

    def __init__(self, frame: Frame, theme: Theme) -> None:
        self.frame, self.theme = frame, theme
        self.placed: list[tuple[str, QRectF]] = []
        self._wanted: list[Label] = []
        self._obstacles = np.empty((0, 2))

    def add(self, label: Label) -> None:
        if self.frame.rect.contains(QPointF(*label.anchor)):
            self._wanted.append(label)

    def avoid_lines(self, starts: Floats, ends: Floats) -> None:
        steps = np.linspace(0.1, 1, 14)[:, None, None]
        self._obstacles = np.vstack([self._obstacles, (starts + steps * (ends - starts)).reshape(-1, 2)])

    def draw(self, painter: QPainter) -> None:
        taken = np.empty((0, 4))  # centre and half size
        for label in self._wanted:
            painter.setFont(font(bold=label.bold))
            text = fitted(label.text, min(170, self.frame.width / 2), painter.font())
            half = np.array([text_width(text, painter.font()) / 2 + 2, HEIGHT / 2])
            if (centre := self._best_centre(label, half, taken)) is None:
                continue
            taken = np.vstack([taken, [*centre, *half]])
            nearest = label.anchor.clip(centre - half, centre + half)
            if np.hypot(*(nearest - label.anchor)) > GAPS[0] + 4:
                painter.setPen(pen(self.theme.faint, 0.7))
                painter.drawLine(QPointF(*label.anchor), QPointF(*nearest))
                self.avoid_lines(label.anchor[None], nearest[None])
            rect = QRectF(*(centre - half), *(2 * half))
            painter.fillRect(rect, with_alpha(self.theme.base, 0.72 if label.may_stray else 0))
            painter.setPen(label.colour)
            painter.drawText(rect, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)
            self.placed.append((label.text, rect))

    def _best_centre(self, label: Label, half: Floats, taken: Floats) -> Floats | None:
        gaps = GAPS if label.may_stray else GAPS[:1] + 1
        gap, turn = (grid.ravel() for grid in np.meshgrid(gaps, TURNS))
        direction = np.stack([np.cos(label.angle + turn), np.sin(label.angle + turn)], axis=1)
        centres = label.anchor + direction * gap[:, None] + (direction * 2.5).clip(-1, 1) * half
        inside = ((centres >= half) & (centres <= [self.frame.width, self.frame.height] - half)).all(axis=1)
        overlaps = (np.abs(centres[:, None] - taken[:, :2]) < half + taken[:, 2:]).all(axis=2).any(axis=1)
        free = np.flatnonzero(inside & ~overlaps)
        if not len(free):
            return None
        across, down = (np.abs(centres[free, None, i] - self._obstacles[:, i]) < half[i] for i in (0, 1))
        cost = gap[free] + 12 * np.abs(turn[free]) + CROSSING_COST * np.sqrt((across & down).sum(axis=1))
        return centres[free[cost.argmin()]]
