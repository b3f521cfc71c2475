"""Which component is which. A name or a flip belongs to a direction, and is matched to it after any refit."""

from dataclasses import dataclass, replace

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.model.choices import Convention, Rotation

THE_SAME = 0.8  # the cosine at which a component after a refit is the one that was named or flipped
LEAST_SHARED = 0.4  # of both directions' squared lengths, in the features that they have in common
MOST_UNNAMED = 12  # later components are seldom looked at, and their directions would only take room


@dataclass(frozen=True)
class Identity:
    position: int  # where the component stood, which is all there is to go by without a direction
    name: str = ""
    flipped: bool = False  # by the user
    direction: bytes = b""  # float32 over `Identities.features`, of length 1, signed as it was shown

    @property
    def is_chosen(self) -> bool:
        return bool(self.name or self.flipped)


@dataclass(frozen=True)
class Match:
    identity: Identity
    sign: float  # turns the component the way that its identity faces


@dataclass(frozen=True)
class Identities:
    members: tuple[Identity, ...] = ()
    features: tuple[str, ...] = ()
    # Under another rotation or convention, a component that the user never touched takes its usual sign.
    rotation: Rotation = Rotation.NONE
    convention: Convention = Convention.R

    @property
    def lack_directions(self) -> bool:
        return any(not member.direction for member in self.members)

    def applying_under(self, rotation: Rotation, convention: Convention) -> Identities:
        if (rotation, convention) == (self.rotation, self.convention):
            return self
        chosen = tuple(member for member in self.members if member.is_chosen)
        return Identities(chosen, self.features, rotation, convention)

    def match(self, features: tuple[str, ...], directions: Floats) -> dict[int, Match]:
        """The identity of each [component][feature] direction that has one.

        Names and flips go to the likest components first. The others stay in their places, where they only
        keep the picture from being mirrored.
        """
        directed = [member for member in self.members if member.direction]
        cosines = self._cosines(directed, features, directions)
        matches = {}
        for member, line in zip(directed, cosines, strict=True):
            if not member.is_chosen and member.position < len(line) and line[member.position]:
                matches[member.position] = Match(member, float(np.sign(line[member.position])))
        is_chosen = np.array([member.is_chosen for member in directed], bool)
        likeness = np.abs(cosines) * is_chosen[:, None]
        while likeness.max(initial=0) > THE_SAME:
            likest, component = np.unravel_index(likeness.argmax(), likeness.shape)
            matches[int(component)] = Match(directed[likest], float(np.sign(cosines[likest, component])))
            likeness[likest, :] = likeness[:, component] = 0
        for each in self.members:
            if not each.direction and each.position < len(directions):
                matches[each.position] = Match(each, -1.0 if each.flipped else 1.0)
        return matches

    def tied_to(self, features: tuple[str, ...], directions: Floats, also: int | None = None) -> Identities:
        """The same identities on these directions, with one for each leading component and for `also`.

        An identity that stood beyond the last of them waits, in case more components are kept again.
        """
        matches = self.match(features, directions)
        matched = [match.identity for match in matches.values()]
        waiting = [
            member
            for member in self.members
            if member.is_chosen and member.position >= len(directions) and member not in matched
        ]
        known = tuple(dict.fromkeys(features + self.features)) if waiting else features
        members = []
        for position, direction in enumerate(directions):
            match = matches.get(position, Match(Identity(position), 1.0))
            if position < MOST_UNNAMED or position == also or match.identity.is_chosen:
                stored = _stored(_aligned(match.sign * direction, features, known))
                members.append(replace(match.identity, position=position, direction=stored))
        for member in waiting:
            stored = member.direction and _stored(_aligned(_direction(member), self.features, known))
            members.append(replace(member, direction=stored))
        return replace(self, members=tuple(members), features=known)

    def with_name(self, position: int, name: str) -> Identities:
        return self._with(replace(self.at(position), name=name.strip()))

    def with_flip(self, position: int) -> Identities:
        member = self.at(position)
        return self._with(replace(member, flipped=not member.flipped, direction=_stored(-_direction(member))))

    def at(self, position: int) -> Identity:
        return next((member for member in self.members if member.position == position), Identity(position))

    def _with(self, changed: Identity) -> Identities:
        others = (member for member in self.members if member.position != changed.position)
        return replace(self, members=tuple(sorted((*others, changed), key=lambda member: member.position)))

    def _cosines(self, members: list[Identity], features: tuple[str, ...], directions: Floats) -> Floats:
        """[member][component], over the features that both have; 0 where those are too little of either."""
        if not members:
            return np.zeros((0, len(directions)))
        before = _aligned(np.array([_direction(member) for member in members]), self.features, features)
        now = directions * before.any(axis=0)
        shared_before = np.vecdot(before, before)[:, None]
        shared_now = np.vecdot(now, now)
        enough = np.minimum(shared_before, shared_now) >= LEAST_SHARED
        return before @ now.T / np.where(enough, np.sqrt(shared_before * shared_now), np.inf)


def _aligned(values: Floats, features: tuple[str, ...], wanted: tuple[str, ...]) -> Floats:
    """Values over `features`, rearranged to be over `wanted`, with 0 for a feature that they lack."""
    if features == wanted:
        return values
    places = dict(zip(features, range(len(features)), strict=True))
    padded = np.concatenate([values, np.zeros((*values.shape[:-1], 1))], axis=-1)
    return padded[..., [places.get(name, -1) for name in wanted]]


def _direction(member: Identity) -> Floats:
    return np.frombuffer(member.direction, "<f4").astype(float)


def _stored(direction: Floats) -> bytes:
    return direction.astype("<f4").tobytes()
