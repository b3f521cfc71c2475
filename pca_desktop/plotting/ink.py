"""Colours by what they mean, so that one chart suits the light theme, the dark theme and paper."""

from dataclasses import dataclass
from enum import StrEnum

SERIES_COUNT = 10
RAMP_STEPS = 16


class Tone(StrEnum):
    """A colour of the theme, by its name there."""

    BASE = "base"
    TEXT = "text"
    MUTED = "muted"
    FAINT = "faint"
    ACCENT = "accent"
    NEGATIVE = "negative"


@dataclass(frozen=True)
class Series:
    """One of the theme's colours for groups. They repeat after SERIES_COUNT."""

    number: int


@dataclass(frozen=True)
class Ramp:
    """A place on the colour bar, from 0 to 1."""

    position: float


@dataclass(frozen=True)
class Signed:
    """From -1, the negative tone, through the background to 1, the accent."""

    value: float


@dataclass(frozen=True)
class Fixed:
    """The same colour in every theme, as #RRGGBB."""

    code: str


Ink = Tone | Series | Ramp | Signed | Fixed
RAMP = tuple(Ramp(step / (RAMP_STEPS - 1)) for step in range(RAMP_STEPS))
