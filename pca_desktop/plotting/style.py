"""How a chart is drawn, as one value: its target, colours, fonts and point sizes."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

import numpy as np
from PySide6.QtGui import QColor

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.look import LARGEST_FONT, SMALLEST_FONT, Appearance
from pca_desktop.plotting.ink import Fixed, Ink, Ramp, Series, Signed, Tone
from pca_desktop.plotting.text import Face, paper_families
from pca_desktop.plotting.theme import PAPER, Theme

PIXELS_PER_INCH = 112  # on paper; it makes the screen's 11-pixel text 7 points, as journals ask
PIXELS_PER_POINT = PIXELS_PER_INCH / 72
USUAL_POINTS = 7
# Viridis (Smith and van der Walt, CC0) at even steps, short of its ends, which vanish on dark and on white.
VIRIDIS = (
    *("#481e6f", "#46307e", "#414287", "#3a538b", "#33638d", "#2d718e", "#277f8e", "#228d8d"),
    *("#1e9b8a", "#23a983", "#33b67a", "#4cc26c", "#6ccd5a", "#8fd744", "#b6de2a", "#dee318"),
)


class Target(Enum):
    SCREEN = auto()  # must be quick, and may shorten a name that a tooltip gives in full
    PAPER = auto()  # must be vectors, and whole


@dataclass(frozen=True)
class Style:
    target: Target
    theme: Theme
    text: Face
    point_size: float  # times the automatic size
    opacity: float

    @classmethod
    def on_screen(cls, theme: Theme, appearance: Appearance) -> Style:
        families = (appearance.font,) if appearance.font else ()
        return cls._of(Target.SCREEN, theme, families, appearance)

    @classmethod
    def on_paper(cls, appearance: Appearance) -> Style:
        return cls._of(Target.PAPER, PAPER, paper_families(appearance.font), appearance)

    @classmethod
    def _of(cls, target: Target, theme: Theme, families: tuple[str, ...], appearance: Appearance) -> Style:
        text = Face(families, round(font_points(appearance) * PIXELS_PER_POINT))
        point_size = min(max(appearance.point_size, 0.2), 4)
        return cls(target, theme, text, point_size, min(max(appearance.opacity, 0.05), 1))

    @property
    def is_paper(self) -> bool:
        return self.target is Target.PAPER

    @property
    def small(self) -> Face:
        """For ticks and captions. On paper nothing is smaller than the size that was asked for."""
        return self.text if self.is_paper else self.text._replace(size=self.text.size - 1)

    @property
    def bold(self) -> Face:
        return self.text._replace(bold=True)

    def lines(self, face: Face, text: str, width: float, most: int = 1) -> tuple[str, ...]:
        """The text wrapped to a width. On screen it is shortened to `most` lines; on paper, never."""
        return face.wrapped(text, width) if self.is_paper else face.shortened(text, width, most)

    def colour(self, ink: Ink) -> QColor:
        match ink:
            case Tone():
                return QColor(getattr(self.theme, ink.value))
            case Series(number):
                return QColor(self.theme.series[number % len(self.theme.series)])
            case Ramp(position):
                return QColor(*_viridis(position))
            case Signed(value):
                return QColor(*self.signed_colours(np.array(value)).tolist())
            case Fixed(code):
                return QColor(code)

    def signed_colours(self, values: Floats) -> Ints:
        """[value][RGBA]: the Signed ink of many values at once."""
        tones = Tone.BASE, Tone.ACCENT, Tone.NEGATIVE
        base, positive, negative = (np.array(self.colour(tone).getRgb()) for tone in tones)
        values = np.nan_to_num(values)[..., None].clip(-1, 1)
        return (
            (base + (np.where(values < 0, negative, positive) - base) * np.abs(values))
            .round()
            .astype(np.uint8)
        )


def font_points(appearance: Appearance) -> float:
    return min(max(appearance.font_size or USUAL_POINTS, SMALLEST_FONT), LARGEST_FONT)


@cache
def _viridis(position: float) -> tuple[int, ...]:
    steps = np.linspace(0, 1, len(VIRIDIS))
    channels = np.array([QColor(code).getRgb() for code in VIRIDIS]).T
    return tuple(round(np.interp(position, steps, channel)) for channel in channels)
