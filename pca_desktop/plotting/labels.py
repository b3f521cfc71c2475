"""Names beside what they name: collected from the marks, placed, and painted."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from pca_desktop.core.arrays import Floats
from pca_desktop.look import MovedLabel
from pca_desktop.plotting.candidates import Place, Request, Room
from pca_desktop.plotting.frame import Frame
from pca_desktop.plotting.geometry import nearest_points
from pca_desktop.plotting.ink import Ink, Tone
from pca_desktop.plotting.pens import pen
from pca_desktop.plotting.placing import place_all
from pca_desktop.plotting.style import Style
from pca_desktop.plotting.text import END, MIDDLE, START, Face
from pca_desktop.plotting.theme import with_alpha

PADDING = 1.5  # pixels on either side of the text
BLOCK_GAP = 3  # pixels, so that two wrapped labels are not read as one
# Widths, as times the text's size:
WIDEST_IN_LETTERS = 17
NARROW_IN_LETTERS = 5.5, 9  # a narrower label is not folded a first time, or a second
LONG_LABELS_SHARE = 0.15  # of the frame on screen, for names of features that take several lines
SCREEN_EFFORT, PAPER_EFFORT = 55, 600  # labels times rounds of placing them


@dataclass(frozen=True, eq=False)
class Label:
    text: str
    anchor: Floats  # pixels
    angle: float = 0  # the side of the anchor that it would like best
    ink: Ink = Tone.TEXT
    bold: bool = False
    key: str = ""  # with one, the user can drag it, and it stays
    origin: Floats | None = None  # the start of the arrow whose tip is the anchor
    clearance: float = 2  # the radius of what is drawn at the anchor
    reach: float = 100  # the longest leader line
    makes_room: bool = False  # the first view is widened for it


@dataclass(frozen=True, eq=False)
class PlacedLabel:
    label: Label
    lines: tuple[str, ...]
    rect: QRectF
    leader: QLineF | None


class Labels:
    """Collects labels, most important first, and places those for which there is room."""

    def __init__(self, frame: Frame, style: Style, moved: Sequence[MovedLabel] = ()) -> None:
        self.frame = frame
        self.style = style
        self.wanted: list[Label] = []
        self.placed: list[PlacedLabel] = []
        self.corner = frame.width, frame.height  # no label lies to the right of it or below it
        self.unasked = 0  # labels that were too many even to try
        self.cost = 0.0  # how far the placed labels are from their best places
        self._moved = {each.key: np.array([each.across, each.down]) for each in moved}
        self._points: list[Floats] = [np.empty((0, 2))]
        self._lines: list[Floats] = [np.empty((0, 4))]
        self._radius = 1.5
        self._spare_area = math.inf if style.is_paper else LONG_LABELS_SHARE * frame.width * frame.height

    @property
    def left_out(self) -> int:
        return len(self.wanted) - len(self.placed) + self.unasked

    def add(self, label: Label) -> None:
        if not (label.text.strip() and self.frame.rect.contains(QPointF(*label.anchor))):
            return
        # Whole survey questions would bury the plot, and mean nothing once shortened, so only some are shown.
        if label.makes_room and label.key not in self._moved and len(lines := self.wrappings(label)[0]) > 1:
            if self._spare_area < 0:
                self.unasked += 1
                return
            self._spare_area -= math.prod(self.size(label, lines))
        self.wanted.append(label)

    def avoid_points(self, pixels: Floats, radius: float = 0) -> None:
        """No label will hide these, [point][x, y]."""
        self._points.append(pixels)
        self._radius = max(self._radius, radius)

    def avoid_lines(self, starts: Floats, ends: Floats) -> None:
        """A label lies on one of these only for want of a better place."""
        self._lines.append(np.hstack(np.broadcast_arrays(starts, ends)))

    def place(self) -> None:
        if not self.wanted:
            return
        room = Room(*self.corner, np.vstack(self._points), self._radius, np.vstack(self._lines))
        wrappings = [self.wrappings(label) for label in self.wanted]
        requests = list(map(self._request, self.wanted, wrappings, strict=True))
        rounds = max((PAPER_EFFORT if self.style.is_paper else SCREEN_EFFORT) // len(requests), 1)
        places = place_all(requests, room, rounds)
        self.cost = sum(place.cost for place in places if place)
        self.placed = [
            _placed(label, ways, place)
            for label, ways, place in zip(self.wanted, wrappings, places, strict=True)
            if place
        ]

    def carried_to(self, frame: Frame) -> Labels:
        """The placed labels, each moved with what it names, to stand in until there is time to place them."""
        carried = Labels(frame, self.style)
        for each in self.placed:
            before = QPointF(*each.label.anchor)
            after = frame.point(*self.frame.values(before))
            label = replace(each.label, anchor=np.array(after.toTuple()))
            leader = each.leader and each.leader.translated(after - before)
            carried.placed.append(
                PlacedLabel(label, each.lines, each.rect.translated(after - before), leader)
            )
        carried.wanted = self.wanted
        return carried

    def move(self, key: str, centre: QPointF) -> None:
        """One placed label, while it is dragged. The others make way once it is let go."""
        for index, each in enumerate(self.placed):
            if each.label.key == key:
                rect = each.rect.translated(centre - each.rect.center())
                (end,) = nearest_points(np.array([rect.getCoords()]), each.label.anchor)
                self.placed[index] = replace(each, rect=rect, leader=QLineF(*each.label.anchor, *end))

    def wrappings(self, label: Label) -> list[tuple[str, ...]]:
        face = self._face(label)
        return _wrappings(
            self.style, face, label.text, min(WIDEST_IN_LETTERS * face.size, self.frame.width * 0.6)
        )

    def size(self, label: Label, lines: Sequence[str]) -> tuple[float, float]:
        face = self._face(label)
        return face.width(*lines) + 2 * PADDING, face.line_height * len(lines) + BLOCK_GAP * (len(lines) > 1)

    def at(self, point: QPointF) -> PlacedLabel | None:
        """The label there, if it can be dragged."""
        return next((each for each in self.placed if each.label.key and each.rect.contains(point)), None)

    def paint(self, painter: QPainter, pointed: object = None) -> None:
        theme = self.style.theme
        # Bold labels name what lies over a cloud, on which a bare leader would be lost.
        painter.setPen(pen(with_alpha(theme.base, 0.7), 2))
        painter.drawLines([each.leader for each in self.placed if each.leader and each.label.bold])
        painter.setPen(pen(theme.muted, 0.6))
        painter.drawLines([each.leader for each in self.placed if each.leader])
        for each in self.placed:
            label = each.label
            # It may lie on an arrow or an outline.
            painter.fillRect(each.rect.adjusted(0, 1, 0, -1), with_alpha(theme.base, 0.62))
            painter.setPen(self.style.colour(Tone.NEGATIVE if label.key == pointed else label.ink))
            # Wrapped lines are flush with the side on which the named thing lies.
            rect = each.rect.adjusted(PADDING, 0, -PADDING, 0)
            across = (
                START if label.anchor[0] < rect.left() else END if label.anchor[0] > rect.right() else MIDDLE
            )
            at = QPointF(rect.left() + across * rect.width(), rect.center().y())
            self._face(label).draw(painter, each.lines, at, across, MIDDLE)

    def _face(self, label: Label) -> Face:
        return self.style.bold if label.bold else self.style.text

    def _request(self, label: Label, wrappings: Sequence[Sequence[str]]) -> Request:
        sizes = np.array([self.size(label, lines) for lines in wrappings])
        offset = self._moved.get(label.key)
        fixed = None if offset is None else label.anchor + offset.clip(-1e4, 1e4) * self.style.text.size
        return Request(label.anchor, label.angle, sizes, label.clearance, label.reach, label.origin, fixed)


@lru_cache(1000)
def _wrappings(style: Style, face: Face, text: str, widest: float) -> list[tuple[str, ...]]:
    """A label's lines: as few as will do, and then in narrower blocks, where it has joints."""
    ways = [style.lines(face, text, widest, most=3)]
    for narrow in NARROW_IN_LETTERS:
        width = face.width(*ways[-1])
        if width < narrow * face.size:
            break
        folds = (face.wrapped(text, width * share, whole_words=True) for share in (0.55, 0.7, 0.82))
        most = min(len(ways[-1]) * 3 // 2 + 1, 6)
        fold = next(
            (lines for lines in folds if len(lines) <= most and face.width(*lines) < 0.85 * width), None
        )
        if fold is None:
            break
        ways.append(fold)
    return ways


def _placed(label: Label, wrappings: Sequence[tuple[str, ...]], place: Place) -> PlacedLabel:
    rect = QRectF(QPointF(*place.rect[:2]), QPointF(*place.rect[2:]))
    leader = None if place.leader is None else QLineF(*place.leader.tolist())
    if leader:
        leader.setP1(leader.pointAt(label.clearance / leader.length()))
    return PlacedLabel(label, wrappings[place.wrapping], rect, leader)
