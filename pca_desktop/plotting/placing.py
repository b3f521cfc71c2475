"""Finds each label a place: clear of every point and label, on its arrow's side, with no leaders crossing.

Labels take the cheapest of many candidate places in turn. Any that found none go first in the next round.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.plotting.geometry import crossing, distances, nearest_points, overlapping, pierced, within

# Pixels beyond the anchor's clearance. A later set is only tried if the earlier ones hold nothing as good.
GAP_SETS = np.array([0.0, 4, 9]), np.array([16.0, 24, 34, 46]), np.array([60.0, 78, 100, 130, 170, 220])
TURNS = np.radians([0, 15, -15, 32, -32, 50, -50, 70, -70, 90, -90, 112, -112, 135, -135, 158, -158, 180])
OUTWARD = np.array([-1, -1, 1, 1])  # grows a rectangle
MOST_REMEMBERED = 24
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


_recent: dict[bytes, list[Place | None]] = {}


class Room:
    """A frame, with the points that labels must not hide and the lines that they should not lie on."""

    def __init__(self, width: float, height: float, points: Floats, radius: float, lines: Floats) -> None:
        self.size = np.array([width, height])
        self.contents = width, height, points, radius, lines
        self.lines = lines
        self.radius = radius
        self._occupied = np.zeros((int(height) + 1, int(width) + 1), bool)
        x, y = points.T
        in_view = (x >= 0) & (x <= width) & (y >= 0) & (y <= height)
        self._occupied[y[in_view].astype(np.intp), x[in_view].astype(np.intp)] = True

    def first_clear(self, rects: Floats) -> int | None:
        reach = self.radius * OUTWARD
        for index, (left, top, right, bottom) in enumerate((rects + reach).clip(0).astype(int).tolist()):
            if not self._occupied[top : bottom + 1, left : right + 1].any():
                return index
        return None


def place_all(requests: Sequence[Request], room: Room, rounds: int) -> Sequence[Place | None]:
    """Earlier requests matter more. None stands for a label that found no place.

    Recent answers are kept: many changes leave a plot's labels as they were, and a worker may go first.
    """
    parts = (*(part for request in requests for part in vars(request).values()), *room.contents, rounds)
    fingerprint = b"|".join(np.asarray(part, float).tobytes() for part in parts)
    if (places := _recent.get(fingerprint)) is None:
        if len(_recent) >= MOST_REMEMBERED:
            _recent.clear()
        places = _recent[fingerprint] = _search(requests, room, rounds)
    return places


def _search(requests: Sequence[Request], room: Room, rounds: int) -> list[Place | None]:
    anchors = np.array([request.anchor for request in requests]).reshape(-1, 2)
    seekers = [_Seeker(request, room, anchors) for request in requests]
    order = sorted(range(len(requests)), key=lambda index: requests[index].fixed is None)
    results = []
    for _ in range(rounds):
        places = _place_in_order(seekers, order)
        results.append(places)
        regret = np.array([np.inf if place is None else place.cost for place in places])
        regret -= [seeker.lowest_cost for seeker in seekers]
        if not len(regret) or regret.max() < ON_LINE_COST / 2:
            break
        unlucky = regret >= min(regret.max(), 10 * ON_LINE_COST)
        again = sorted(order, key=lambda index: (requests[index].fixed is None, not unlucky[index]))
        if again == order:
            break
        order = again
    return min(results, key=badness)


def badness(places: Sequence[Place | None]) -> tuple[int, float]:
    """Orders layouts: the fewest labels left out, and then the lowest cost."""
    return sum(place is None for place in places), sum(place.cost for place in places if place)


class _Seeker:
    """Finds one label's best place, and keeps the candidates that it has weighed for the next round."""

    def __init__(self, request: Request, room: Room, anchors: Floats) -> None:
        self._request = request
        self._room = room
        self._anchors = anchors
        self._weighed: list[_Candidates] = []

    @property
    def lowest_cost(self) -> float:
        return min((each.costs[0] for each in self._weighed if len(each.costs)), default=0)

    def best(self, taken: Floats, leaders: Floats) -> Place | None:
        best = None
        for index, gaps in enumerate(GAP_SETS):
            if gaps[0] > self._request.reach or (best and best.cost <= gaps[0]):
                break
            if index == len(self._weighed):
                gaps = gaps[gaps <= self._request.reach]
                self._weighed.append(_Candidates(self._request, gaps, self._room, self._anchors))
            found = self._weighed[index].best(taken, leaders, self._room)
            if found and self._request.fixed is not None:
                return found
            if found and (best is None or found.cost < best.cost):
                best = found
        return best


class _Candidates:
    """One label's possible places, cheapest first, before any other label is placed."""

    def __init__(self, request: Request, rings: Floats, room: Room, anchors: Floats) -> None:
        self.request = request
        anchor = request.anchor
        centres, wrappings, turns = _centres(request, rings, room)
        halves = request.sizes[wrappings] / 2
        centres = np.minimum(np.maximum(centres, halves + 1), room.size - halves - 1)
        rects = np.hstack([centres - halves, centres + halves])
        ends = nearest_points(rects, anchor)
        gaps = np.hypot(*(ends - anchor).T) - request.clearance
        leaders = np.hstack([np.broadcast_to(anchor, ends.shape), ends])

        # By where it ends up, since the frame's edge may have pushed it back over its anchor.
        across, down = (ends - anchor).T
        bends = np.abs((np.arctan2(down, across) - request.angle + np.pi) % (2 * np.pi) - np.pi)
        costs = gaps + TURN_COST * (np.abs(turns) + bends) / 2 + WRAP_COST * wrappings
        self._extent = np.concatenate(
            [np.minimum(rects[:, :2].min(axis=0), anchor), np.maximum(rects[:, 2:].max(axis=0), anchor)]
        )
        if len(lines := within(room.lines, self._extent)):
            costs += ON_LINE_COST * pierced(rects, lines).sum(axis=1)
            costs += LEADER_OVER_LINE_COST * crossing(leaders, lines).sum(axis=1)
        has_leader, doubts = _doubts(request, rects, leaders, gaps, within(anchors, self._extent, 20))
        costs += doubts

        allowed = (halves * 2 + 2 <= room.size).all(axis=1) & (gaps >= 0)
        if request.origin is not None:
            shaft = anchor - request.origin
            allowed &= (centres - request.origin) @ shaft > 0.5 * shaft @ shaft
        kept = np.flatnonzero(allowed | (request.fixed is not None))
        kept = kept[costs[kept].argsort(kind="stable")]
        self.rects = rects[kept]
        self.leaders = leaders[kept]
        self.has_leader = has_leader[kept]
        self.wrappings = wrappings[kept]
        self.costs = costs[kept]

    def best(self, taken: Floats, leaders: Floats, room: Room) -> Place | None:
        if self.request.fixed is not None:
            return self._place(0)
        taken = within(taken, self._extent)
        leaders = within(leaders, self._extent)
        free = np.flatnonzero(~overlapping(self.rects, taken).any(axis=1))
        if len(free) and len(taken):
            free = free[~pierced(taken, self.leaders[free]).any(axis=0)]
        if len(free) and len(leaders):
            free = free[~pierced(self.rects[free], leaders).any(axis=1)]
            free = free[~crossing(self.leaders[free], leaders).any(axis=1)]
        first = room.first_clear(self.rects[free])
        return None if first is None else self._place(int(free[first]))

    def _place(self, index: int) -> Place:
        leader = self.leaders[index] if self.has_leader[index] else None
        return Place(self.rects[index], int(self.wrappings[index]), leader, float(self.costs[index]))


def _centres(request: Request, rings: Floats, room: Room) -> tuple[Floats, Ints, Floats]:
    """Rings of centres round the anchor, with the way of wrapping and the turn of each."""
    if request.fixed is not None:
        return request.fixed[None], np.zeros(1, int), np.zeros(1)
    wrappings, ring, turns = _combinations(len(request.sizes), len(rings))
    directions = np.array([np.cos(request.angle + turns), np.sin(request.angle + turns)]).T
    outward = directions / np.abs(directions).max(axis=1, keepdims=True)  # on a square, as points are tested
    steps = outward * (max(request.clearance, room.radius) + 1.5) + directions * rings[ring, None]
    centres = request.anchor + steps + (directions * 2.2).clip(-1, 1) * request.sizes[wrappings] / 2
    return centres, wrappings, turns


@cache
def _combinations(wrapping_count: int, ring_count: int) -> tuple[Ints, Ints, Floats]:
    wrappings, rings, turns = np.indices((wrapping_count, ring_count, len(TURNS))).reshape(3, -1)
    return wrappings, rings, TURNS[turns]


def _doubts(
    request: Request, rects: Floats, leaders: Floats, gaps: Floats, anchors: Floats
) -> tuple[Mask, Floats]:
    """Which places need a leader, and the cost of each one's seeming to name something else."""
    others = anchors[(anchors != request.anchor).any(axis=1)]
    if not len(others):
        return gaps >= SHORTEST_LEADER, np.zeros(len(rects))
    rivals_gaps = distances(rects, others).min(axis=1) - request.clearance
    is_contested = rivals_gaps < np.minimum(gaps, SHORTEST_LEADER) + 5
    has_leader = gaps >= np.where(is_contested, SHORTEST_LEADER - 2.5, SHORTEST_LEADER + 2)
    spots = np.hstack([others - request.clearance, others + request.clearance])
    grazes = pierced(spots, leaders).any(axis=0) & has_leader
    return has_leader, MISLEADING_COST * (is_contested * np.where(has_leader, 0.6, 1.5) + 0.4 * grazes)


def _place_in_order(seekers: Sequence[_Seeker], order: Sequence[int]) -> list[Place | None]:
    places: list[Place | None] = [None] * len(seekers)
    taken = leaders = np.empty((0, 4))
    for index in order:
        place = places[index] = seekers[index].best(taken, leaders)
        if place:
            taken = np.vstack([taken, place.rect])
        if place and place.leader is not None:
            leaders = np.vstack([leaders, place.leader])
    return places
