"""Places labels so that none overlaps another, and few cross a line."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from pca_desktop.core.arrays import Floats, Mask
from pca_desktop.plotting.frame import Frame
from pca_desktop.plotting.style import fitted, font, pen, text_width
from pca_desktop.plotting.theme import Theme, with_alpha

HEIGHT, WIDEST = 13, 220
GAPS = np.array([3.0, 12, 22, 34, 50, 70, 95])  # pixels from the anchor to try
TURNS = np.radians([0, 25, -25, 50, -50, 80, -80, 115, -115, 150, -150, 180])
STRAYING, CLOSE = (np.reshape(np.meshgrid(gaps, TURNS), (2, -1)) for gaps in (GAPS, GAPS[0] + 1))
CROSSING_COST, MISLEADING_COST = 25, 60


@dataclass(frozen=True, eq=False)
class Label:
    text: str
    anchor: Floats  # pixels
    angle: float  # the side of the anchor that it would like best
    colour: QColor
    bold: bool = False
    may_stray: bool = True  # on a leader line; if not, it has no backing to hide points, and may be left out


class Labels:
    """Collects labels, most important first, and draws those for which there is room."""

    def __init__(self, frame: Frame, theme: Theme) -> None:
        self.frame, self.theme = frame, theme
        self._wanted: list[Label] = []
        # Each with the text that fits, and its centre and half size.
        self._placed: list[tuple[Label, str, Floats]] = []
        self._taken, self._obstacles = np.empty((0, 4)), np.empty((0, 2))

    @property
    def placed(self) -> list[tuple[str, QRectF]]:
        return [(label.text, _rect(place)) for label, _, place in self._placed]

    def add(self, label: Label) -> None:
        if self.frame.rect.contains(QPointF(*label.anchor)):
            self._wanted.append(label)

    def add_around(self, labels: Sequence[Label], centre: Floats) -> None:
        """For the tips of arrows from one centre. When crowded, they stand in order down either side."""
        radius = max((np.hypot(*(label.anchor - centre)) for label in labels), default=0)
        room = min(centre[0], self.frame.width - centre[0]) - radius
        in_view = all(self.frame.rect.contains(QPointF(*label.anchor)) for label in labels)
        if len(labels) <= 6 or radius > 22 * len(labels) or room < 50 or not in_view or self._placed:
            for label in labels:
                self.add(label)
            return
        lines = int(self.frame.height // HEIGHT)
        ordered = sorted(labels[: 2 * lines], key=lambda label: np.cos(label.angle))
        on_left = sum(np.cos(label.angle) < 0 for label in ordered)
        on_left = np.clip(on_left, len(ordered) - lines, lines)
        for side, column in ((-1, ordered[:on_left]), (1, ordered[on_left:])):
            column.sort(key=lambda label: np.arctan2(np.sin(label.angle), side * np.cos(label.angle)))
            wanted = np.array([label.anchor[1] + 0.2 * radius * np.sin(label.angle) for label in column])
            for label, y in zip(column, _spread(wanted, self.frame.height), strict=True):
                reach = np.sqrt(max(radius**2 - max(abs(y - centre[1]) - HEIGHT, 0) ** 2, 0)) + 10
                text, half = _measured(label, room + radius - reach - 4)
                self._place(label, text, np.array([centre[0] + side * (reach + half[0]), y, *half]))

    def avoid_lines(self, starts: Floats, ends: Floats) -> None:
        steps = np.linspace(0.1, 1, 14)[:, None, None]
        self.avoid((starts + steps * (ends - starts)).reshape(-1, 2))

    def avoid(self, pixels: Floats) -> None:
        self._obstacles = np.vstack([self._obstacles, pixels])

    def draw(self, painter: QPainter) -> None:
        for label in self._wanted:
            text, half = _measured(label, self.frame.width * 0.6)
            if (centre := self._best_centre(label, half)) is not None:
                self._place(label, text, np.concatenate([centre, half]))
        painter.setPen(pen(with_alpha(self.theme.muted, 0.7), 0.6))
        for label, _, place in self._placed:
            # A leader line ends at the label's side, where the eye starts or stops reading.
            end = np.array([np.clip(label.anchor[0], place[0] - place[2], place[0] + place[2]), place[1]])
            if label.may_stray and np.hypot(*(end - label.anchor)) > HEIGHT:
                painter.drawLine(QPointF(*label.anchor), QPointF(*end))
        for label, text, place in self._placed:
            if label.may_stray:
                painter.fillRect(_rect(place), with_alpha(self.theme.base, 0.72))
            painter.setFont(font(bold=label.bold))
            painter.setPen(label.colour)
            painter.drawText(_rect(place), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)

    def _place(self, label: Label, text: str, place: Floats) -> None:
        self._placed.append((label, text, place))
        self._taken = np.vstack([self._taken, place])

    def _best_centre(self, label: Label, half: Floats) -> Floats | None:
        gap, turn = STRAYING if label.may_stray else CLOSE
        direction = np.array([np.cos(label.angle + turn), np.sin(label.angle + turn)])
        x, y = label.anchor[:, None] + direction * gap + (direction * 2.5).clip(-1, 1) * half[:, None]
        (across, down), (taken_x, taken_y, taken_across, taken_down) = half, self._taken.T
        inside = (
            (x >= across) & (x <= self.frame.width - across) & (y >= down) & (y <= self.frame.height - down)
        )
        overlaps = _near(x, taken_x, across + taken_across) & _near(y, taken_y, down + taken_down)
        free = np.flatnonzero(inside & ~overlaps.any(axis=1))
        if not len(free):
            return None
        x, y, gap, turn = x[free], y[free], gap[free], turn[free]
        crossings = _near(x, self._obstacles[:, 0], across + 1) & _near(y, self._obstacles[:, 1], down + 1)
        cost, centres = (
            gap + 12 * np.abs(turn) + CROSSING_COST * np.sqrt(crossings.sum(axis=1)),
            np.array([x, y]).T,
        )
        if label.may_stray:  # beside another arrow's tip, it would seem to name that arrow
            anchors = np.array([other.anchor for other in self._wanted if other.may_stray])
            nearest = np.hypot(*np.maximum(np.abs(centres[:, None] - anchors) - half, 0).T).min(axis=0)
            cost += MISLEADING_COST * (nearest < np.minimum(gap - 1, 9))
        return centres[cost.argmin()]


def _near(these: Floats, those: Floats, reach: Floats | float) -> Mask:
    return np.abs(these[:, None] - those) < reach


def _measured(label: Label, room: float) -> tuple[str, Floats]:
    """The text that fits, and half of its size."""
    face = font(bold=label.bold)
    text = fitted(label.text, min(room, WIDEST), face)
    return text, np.array([text_width(text, face) / 2 + 2, HEIGHT / 2])


def _rect(place: Floats) -> QRectF:
    return QRectF(*(place[:2] - place[2:]), *(2 * place[2:]))


def _spread(wanted: Floats, height: float) -> Floats:
    """Heights near the wanted ones, in the same order and at least a line apart."""
    steps = np.arange(len(wanted)) * HEIGHT
    level = wanted - steps
    pushed_down, pushed_up = np.maximum.accumulate(level), np.minimum.accumulate(level[::-1])[::-1]
    return ((pushed_down + pushed_up) / 2).clip(HEIGHT / 2, height - (len(wanted) - 0.5) * HEIGHT) + steps
