"""Which plot a figure shows, and how large it is."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from pca_desktop.core.messages import Message, UserError
from pca_desktop.results.plots import PLOT_KINDS

OVERVIEW = "overview"
OVERVIEW_PLOTS = ("original", "projected", "scree", "eigenvectors")
PLOT_TITLES = {
    OVERVIEW: Message("The four plots together"),
    **{name: kind.title for name, kind in PLOT_KINDS.items()},
}
PLOTS = tuple(PLOT_TITLES)
MM_PER_INCH = 25.4
SMALLEST_MM, LARGEST_MM = 30, 1200
LOWEST_DPI, HIGHEST_DPI = 50, 2400
MOST_MEGAPIXELS = 120


@dataclass(frozen=True)
class Preset:
    title: Message
    width_mm: float
    height_mm: float


PRESETS = {
    "single": Preset(Message("Single column (85 mm)"), 85, 70),
    "double": Preset(Message("Double column (180 mm)"), 180, 140),
}


def usual_size(panels: int) -> tuple[float, float]:
    """Width and height: a single column for one panel, and otherwise a double one with two to a row."""
    single = PRESETS["single"]
    if panels == 1:
        return single.width_mm, single.height_mm
    return PRESETS["double"].width_mm, single.height_mm * math.ceil(panels / 2)


@dataclass(frozen=True)
class FigureSpec:
    """Making one that cannot be drawn raises UserError."""

    plot: str = OVERVIEW
    width_mm: float = 180
    height_mm: float = 140
    dpi: int = 300
    title: str = ""
    more_plots: tuple[str, ...] = ()  # further panels, after `plot`
    letters: bool = True  # A, B, C at the panels' corners, where there are several

    def __post_init__(self) -> None:
        for name in (self.plot, *self.more_plots):
            if name not in PLOTS:
                raise UserError("There is no plot named “{name}”.", name=name)
        if not all(SMALLEST_MM <= side <= LARGEST_MM for side in (self.width_mm, self.height_mm)):
            raise UserError(
                "A figure's width and height must be from {low} to {high} mm.",
                low=SMALLEST_MM,
                high=LARGEST_MM,
            )
        if not LOWEST_DPI <= self.dpi <= HIGHEST_DPI:
            raise UserError(
                "A figure's resolution must be from {low} to {high} DPI.", low=LOWEST_DPI, high=HIGHEST_DPI
            )
        width, height = self.pixels
        if width * height > MOST_MEGAPIXELS * 1e6:
            raise UserError(
                "A figure can have at most {limit} million pixels: lower its size or its resolution.",
                limit=MOST_MEGAPIXELS,
            )

    @property
    def panels(self) -> list[str]:
        """The name of each plot that is drawn."""
        names = (self.plot, *self.more_plots)
        return [each for name in names for each in (OVERVIEW_PLOTS if name == OVERVIEW else [name])]

    @property
    def pixels(self) -> tuple[int, int]:
        return round(self.width_mm / MM_PER_INCH * self.dpi), round(self.height_mm / MM_PER_INCH * self.dpi)


Draw = Callable[[FigureSpec, str], bytes]  # the content of a figure file with this suffix
