"""The places where a label could stand, and what each costs before any other label is placed."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.plotting.geometry import (
    crossing,
    extent,
    nearest_points,
    overlapping,
    pierced,
    squared_distances,
    within,
)

TURNS = np.radians([0, 15, -15, 32, -32, 50, -50, 70, -70, 90, -90, 112, -112, 135, -135, 158, -158, 180])
OUTWARD = np.array([-1, -1, 1, 1])  # grows a rectangle
SHORTEST_LEADER = 6  # a label that is nearer than this to its marker's edge needs none
# Costs, in pixels of distance:
TURN_COST = 9  # for each radian
WRAP_COST = 12
ON_LINE_COST = 90
LEADER_OVER_LINE_COST = 10
MISLEADING_COST = 30


@dataclass(frozen=True, eq=False)
class Request:
    anchor: Floats  # [x, y] of what is named
    angle: float  # the side of the anchor that it would like best
    sizes: Floats  # [way of wrapping][width, height], the best first
    clearance: float  # the radius of what is drawn at the anchor
    reach: float  # the longest leader
    origin: Floats | None = None  # an arrow's start: the label stays beyond the arrow's middle
    fixed: Floats | None = None  # the centre, where the user has put it


@dataclass(frozen=True, eq=False)
class Place:
    rect: Floats  # [left, top, right, bottom]
    wrapping: int  # which of the request's sizes
    leader: Floats | None  # [x1, y1, x2, y2]
    cost: float = 0


class Room:
    """A frame, with the points that labels must not hide and the lines that they should not lie on."""

    def __init__(self, width: float, height: float, points: Floats, radius: float, lines: Floats) -> None:
        self.size = np.array([width, height])
        self.points = points
        self.radius = radius
        self.lines = lines

    def are_clear(self, rects: Floats) -> Mask:
        """Whether each hides no point."""
        sums = self._sums
        edges = (rects + self.radius * OUTWARD + [0, 0, 1, 1]).astype(np.intp)
        left, top, right, bottom = np.minimum(np.maximum(edges, 0), self._last).T
        return np.equal(sums[bottom, right] + sums[top, left], sums[top, right] + sums[bottom, left])

    @cached_property
    def _last(self) -> Ints:
        return np.tile(self.size.astype(np.intp) + 1, 2)

    @cached_property
    def _sums(self) -> Ints:
        """A summed-area table: how many occupied pixels lie above and to the left of each."""
        sums = np.zeros(self._last[1::-1] + 1, np.int32)
        x, y = within(self.points, np.array([0, 0, *self.size])).astype(np.intp).T
        sums[y + 1, x + 1] = 1
        return sums.cumsum(axis=1, out=sums).cumsum(axis=0, out=sums)


@dataclass(frozen=True, eq=False)
class Candidates:
    """One label's, the cheapest first."""

    rects: Floats
    leaders: Floats  # from the anchor, also where none is drawn
    has_leader: Mask
    wrappings: Ints
    costs: Floats

    def best(self, taken: Floats, leaders: Floats) -> Place | None:
        """The cheapest that is clear of these other labels and their leaders."""
        free = np.flatnonzero(~overlapping(taken, self.rects).any(axis=0))
        if len(free) and len(leaders := within(leaders, self._extent)):
            free = free[~pierced(self.rects[free], leaders).any(axis=1)]
            free = free[~crossing(leaders, self.leaders[free]).any(axis=0)]
        if len(free) and self.has_leader[free[0]]:
            free = free[~pierced(within(taken, self._extent), self.leaders[free]).any(axis=0)]
        return self.place(int(free[0])) if len(free) else None

    def place(self, index: int) -> Place:
        leader = self.leaders[index] if self.has_leader[index] else None
        return Place(self.rects[index], int(self.wrappings[index]), leader, float(self.costs[index]))

    @cached_property
    def _extent(self) -> Floats:
        return extent(self.rects, self.leaders)


def weigh(
    requests: Sequence[Request], rings: Sequence[float], room: Room, anchors: Floats
) -> list[Candidates]:
    """Each request's candidates at these gaps. They are weighed together, as numpy is slow to call."""
    table = _Table(requests)
    owners, wrappings, turns, rects = table.possible_places(np.array(rings), room)
    starts = table.anchors[owners]
    ends = nearest_points(rects, starts)
    leaders = np.hstack([starts, ends])
    across, down = (ends - starts).T
    gaps = np.hypot(across, down) - table.clearances[owners]
    # By where it ends up too, since the frame's edge may have pushed it round its anchor.
    bends = np.abs((np.arctan2(down, across) - table.angles[owners] + np.pi) % (2 * np.pi) - np.pi)
    costs = gaps + TURN_COST * (np.abs(turns) + bends) / 2 + WRAP_COST * wrappings

    reached = extent(rects, leaders)
    has_leader, doubts = _doubts(rects, leaders, gaps, table.clearances[owners], within(anchors, reached, 20))
    costs += doubts
    if len(lines := within(room.lines, reached)):
        crossed = crossing(lines, leaders).sum(axis=0)
        costs += ON_LINE_COST * pierced(rects, lines).sum(axis=1) + LEADER_OVER_LINE_COST * crossed
        has_leader |= (crossed > 0) & (gaps > 1)  # or it would seem to name the arrow in between

    by_owner = np.split(np.lexsort([costs, owners]), np.searchsorted(owners, np.arange(1, len(requests))))
    return [
        Candidates(rects[own], leaders[own], has_leader[own], wrappings[own], costs[own]) for own in by_owner
    ]


class _Table:
    """Requests as arrays, each [request] first. NaN stands for what a request does not have."""

    def __init__(self, requests: Sequence[Request]) -> None:
        def points(values: Sequence[Floats | None]) -> Floats:
            return np.array([(np.nan, np.nan) if each is None else each for each in values])

        self.anchors = points([each.anchor for each in requests])
        self.origins = points([each.origin for each in requests])
        self.fixed = points([each.fixed for each in requests])
        self.angles = np.array([each.angle for each in requests], float)
        self.clearances = np.array([each.clearance for each in requests], float)
        self.reaches = np.array([each.reach for each in requests], float)
        self.sizes = np.full((len(requests), max(len(each.sizes) for each in requests), 2), np.nan)
        for sizes, request in zip(self.sizes, requests, strict=True):
            sizes[: len(request.sizes)] = request.sizes

    def possible_places(self, rings: Floats, room: Room) -> tuple[Ints, Ints, Floats, Floats]:
        """The request, the way of wrapping, the turn and the rectangle of each place that breaks no rule."""
        is_fixed = ~np.isnan(self.fixed[:, 0])
        tried = ~np.isnan(self.sizes[:, :, 0, None]) & (rings <= self.reaches[:, None, None])
        tried = tried[..., None].repeat(len(TURNS), axis=-1) & ~is_fixed[:, None, None, None]
        tried[is_fixed, 0, 0, 0] = True
        owners, wrappings, ring, turn = np.nonzero(tried)

        angles = self.angles[:, None] + TURNS
        directions = np.stack([np.cos(angles), np.sin(angles)], axis=-1)
        on_square = directions / np.abs(directions).max(axis=-1, keepdims=True)  # as points are tested
        feet = (
            self.anchors[:, None]
            + on_square * (np.maximum(self.clearances, room.radius) + 1.5)[:, None, None]
        )
        outward = directions[owners, turn]
        halves = self.sizes[owners, wrappings] / 2
        centres = feet[owners, turn] + outward * rings[ring, None] + (outward * 2.2).clip(-1, 1) * halves
        centres[is_fixed[owners]] = self.fixed[is_fixed]
        centres = np.minimum(np.maximum(centres, halves + 1), room.size - halves - 1)
        rects = np.hstack([centres - halves, centres + halves])

        anchors, origins = self.anchors[owners], self.origins[owners]
        fits = np.minimum(rects[:, 0], rects[:, 1]) > 0.5
        stands_off = np.hypot(*(nearest_points(rects, anchors) - anchors).T) >= self.clearances[owners]
        is_behind = np.add(*((centres - (origins + anchors) / 2) * (anchors - origins)).T) <= 0
        kept = np.flatnonzero(is_fixed[owners] | (fits & stands_off & ~is_behind & room.are_clear(rects)))
        return owners[kept], wrappings[kept], TURNS[turn[kept]], rects[kept]


def _doubts(
    rects: Floats, leaders: Floats, gaps: Floats, clearances: Floats, anchors: Floats
) -> tuple[Mask, Floats]:
    """Which places need a leader, and the cost of each one's seeming to name something else."""
    is_other = (anchors[:, 0, None] != leaders[:, 0]) | (anchors[:, 1, None] != leaders[:, 1])
    near = clearances + np.minimum(gaps, SHORTEST_LEADER) + 5
    is_contested = (is_other & (squared_distances(anchors, rects) < near * near)).any(axis=0)
    has_leader = gaps >= np.where(is_contested, SHORTEST_LEADER - 2.5, SHORTEST_LEADER + 2)
    spots = np.hstack([anchors, anchors]) + clearances.max(initial=0) * OUTWARD
    grazes = has_leader.copy()
    grazes[has_leader] = (is_other[:, has_leader] & pierced(spots, leaders[has_leader])).any(axis=0)
    return has_leader, MISLEADING_COST * (is_contested * np.where(has_leader, 0.6, 1.5) + 1.2 * grazes)
