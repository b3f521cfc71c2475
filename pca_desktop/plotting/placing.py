"""Finds each label a place: clear of every point and label, on its arrow's side, with no leaders crossing.

Labels take the cheapest of their candidate places in turn. Those that fared worst go earlier next round.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import batched

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.plotting.candidates import Candidates, Place, Request, Room, weigh

# Pixels beyond the anchor's clearance. A later set is only tried if the earlier ones hold nothing as good.
GAP_SETS = (0, 4, 9), (16, 24, 34, 46), (60, 78, 100, 130, 170, 220)
WEIGHED_AT_ONCE = 12  # neighbours; more would each be compared with much that is far from them
TOLERABLE_REGRET, LEFT_OUT_COST = 25, 300
MOST_REMEMBERED = 24

_recent: dict[bytes, list[Place | None]] = {}


def place_all(requests: Sequence[Request], room: Room, rounds: int) -> Sequence[Place | None]:
    """Earlier requests matter more. None stands for a label that found no place.

    Recent answers are kept, as most changes to a plot leave its labels as they were.
    """
    parts = [part for request in requests for part in vars(request).values()]
    parts += [room.size, room.points, room.radius, room.lines, rounds]
    fingerprint = b"|".join(np.asarray(part, float).tobytes() for part in parts)
    places = _recent.pop(fingerprint, None) or _search(requests, room, rounds)
    _recent[fingerprint] = places
    for oldest in list(_recent)[:-MOST_REMEMBERED]:
        _recent.pop(oldest, None)  # a figure's thread may have been first
    return places


def _search(requests: Sequence[Request], room: Room, rounds: int) -> list[Place | None]:
    anchors = np.array([request.anchor for request in requests])
    nearest: dict[int, Candidates] = {}
    for batch in batched(anchors[:, 0].argsort().tolist(), WEIGHED_AT_ONCE, strict=False):
        weighed = weigh([requests[index] for index in batch], GAP_SETS[0], room, anchors)
        nearest |= dict(zip(batch, weighed, strict=True))
    seekers = [_Seeker(request, room, anchors, [nearest[index]]) for index, request in enumerate(requests)]

    # Labels that the user has placed go first, and then those of arrows, which have the least choice.
    ranks = [(request.fixed is None, request.origin is None) for request in requests]
    priorities = np.zeros(len(requests))
    results = []
    for _ in range(rounds):
        order = sorted(range(len(requests)), key=lambda index: (ranks[index], -priorities[index]))
        places = _place_in_order(seekers, order)
        results.append(places)
        regrets = np.array(list(map(_Seeker.regret, seekers, places, strict=True)))
        if regrets.max() < TOLERABLE_REGRET:
            break
        priorities += regrets
    return min(results, key=_badness)


def _badness(places: Sequence[Place | None]) -> tuple[float, float]:
    """Orders layouts: by the labels left out, of which the first weigh most, and then by cost."""
    left_out = sum(1 / (index + 1) for index, place in enumerate(places) if place is None)
    return left_out, sum(place.cost for place in places if place)


@dataclass(frozen=True, eq=False)
class _Seeker:
    """Finds one label's best place, and keeps the candidates that it has weighed for the next round."""

    request: Request
    room: Room
    anchors: Floats
    weighed: list[Candidates]  # [gap set]

    def regret(self, place: Place | None) -> float:
        """What the other labels have cost it."""
        lowest = min((each.costs[0] for each in self.weighed if len(each.costs)), default=None)
        if lowest is None:
            return 0
        return float(place.cost - lowest) if place else LEFT_OUT_COST

    def best(self, taken: Floats, leaders: Floats) -> Place | None:
        if self.request.fixed is not None:
            return self.weighed[0].place(0)
        best = None
        for index, gaps in enumerate(GAP_SETS):
            if gaps[0] > self.request.reach or (best and best.cost <= gaps[0]):
                break
            if index == len(self.weighed):
                self.weighed.extend(weigh([self.request], gaps, self.room, self.anchors))
            found = self.weighed[index].best(taken, leaders)
            if found and (best is None or found.cost < best.cost):
                best = found
        return best


def _place_in_order(seekers: Sequence[_Seeker], order: Sequence[int]) -> list[Place | None]:
    places: list[Place | None] = [None] * len(seekers)
    taken = leaders = np.empty((0, 4))
    for index in order:
        place = places[index] = seekers[index].best(taken, leaders)
        if place:
            taken = np.concatenate([taken, place.rect[None]])
        if place and place.leader is not None:
            leaders = np.concatenate([leaders, place.leader[None]])
    return places
