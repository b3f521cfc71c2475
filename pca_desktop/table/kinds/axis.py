"""Where features lie along an axis of wavelength, wavenumber or chemical shift."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.messages import Message
from pca_desktop.table.kind import Kind
from pca_desktop.table.table import Table

FEWEST_POSITIONS, MOST_OTHERS = 20, 5
GAP_STEPS = 2.5  # a step this many times those around it passes over a region that was left out
NUMBER_IN_NAME = re.compile(
    r"(?:\D*?(?<![^\W\d_])(?<!\w)(-)|\D*?)(\d+(?:[.,]\d+)?(?:[eE][-+]?\d+)?)(?:\D*|\s*\(?cm\^?-1\)?)"
)
UNITS = {
    "nm": re.compile(r"(?<![a-z])nm(?![a-z])|纳米", re.IGNORECASE),
    "cm⁻¹": re.compile(r"cm\s?\^?[-−⁻]\s?[1¹]|1/cm|wave\s?number|raman|波数", re.IGNORECASE),
    "ppm": re.compile(r"(?<![a-z])ppm(?![a-z])|chemical shift|化学位移", re.IGNORECASE),
}
TITLES = {
    "nm": Message("Wavelength (nm)"),
    "cm⁻¹": Message("Wavenumber (cm⁻¹)"),
    "ppm": Message("Chemical shift (ppm)"),
    "": Message("Wavelength or position"),
}


@dataclass(frozen=True, eq=False)
class SpectralAxis:
    positions: Floats  # [feature], all rising or all falling; NaN for the few that are no part of it
    unit: str = ""  # one of TITLES; empty unless the file says

    @property
    def title(self) -> Message:
        return TITLES[self.unit]

    def stretches(self) -> list[Ints]:
        """The features of each unbroken part. A line is drawn, or a band named, within one part."""
        features = np.flatnonzero(~np.isnan(self.positions))
        steps = np.abs(np.diff(self.positions[features]))
        if not len(steps):
            return [features]
        # Steps may widen along the axis, so each is compared with its neighbours.
        around = np.lib.stride_tricks.sliding_window_view(np.pad(steps, 3, "reflect"), 7)
        return np.split(features, np.flatnonzero(steps > GAP_STEPS * np.median(around, axis=1)) + 1)

    def span(self, first: int, last: int) -> str:
        """From one feature to another, such as "1400–1450 nm"."""
        ends = dict.fromkeys(f"{end:.5g}" for end in sorted(self.positions[[first, last]]))
        return f"{'–'.join(ends)} {self.unit}".strip()


def spectral_axis(table: Table, features: Sequence[str], kind: Kind) -> SpectralAxis | None:
    """The axis of these features, such as those of an analysis, or None if they lie along none.

    Spectra always have one: without numbers in their names, it is their order in the table. In a plain
    table, names such as 1100, nm_1102 or 1104 nm make one, but years or Q1, Q2, Q3 do not.
    """
    if kind not in (Kind.SPECTRA, Kind.PLAIN):
        return None
    positions = numbers_in(features)
    if positions is not None and (kind is Kind.SPECTRA or not (count_up(positions) or are_years(positions))):
        return SpectralAxis(positions, _unit(table, features[int(np.nanargmax(positions))]))
    if kind is Kind.PLAIN:
        return None
    places = {name: place for place, name in enumerate(table.slot_by_name, 1)}
    positions = np.array([places.get(name, np.nan) for name in features], float)
    return SpectralAxis(positions) if np.count_nonzero(~np.isnan(positions)) > 1 else None


def numbers_in(names: Sequence[str]) -> Floats | None:
    """The one number in each name, if nearly all have one and they run one way; NaN for the others."""
    positions = np.full(len(names), np.nan)
    others = 0
    for place, name in enumerate(names):
        if match := NUMBER_IN_NAME.fullmatch(name):
            positions[place] = float((match[1] or "") + match[2].replace(",", "."))
        elif (others := others + 1) > MOST_OTHERS:
            return None
    steps = np.diff(positions[~np.isnan(positions)])
    run_one_way = (steps > 0).all() or (steps < 0).all()
    return positions if len(steps) + 1 >= FEWEST_POSITIONS and run_one_way else None


def count_up(positions: Floats) -> bool:
    """Whether they merely number the columns."""
    numbers = positions[~np.isnan(positions)]
    return bool(numbers[0] <= 5 and np.median(np.diff(numbers)) == 1)


def are_years(positions: Floats) -> bool:
    """Single years that end near the present or in a forecast; or months and days written as 202401."""
    positions = positions[~np.isnan(positions)]
    if (positions != np.rint(positions)).any():
        return False
    first, last = positions.min(), positions.max()
    step = np.median(np.abs(np.diff(positions)))
    return bool(step == 1 and first >= 1700 and (1950 <= last <= 2101 or last > 100_000))


def _unit(table: Table, feature: str) -> str:
    """As the feature's name gives it, or else a heading at the start of the file."""
    headings = [column.name for column in table.source.columns[:2]]
    for text in (feature, *headings):
        found = [unit for unit, pattern in UNITS.items() if pattern.search(text)]
        if len(found) == 1:
            return found[0]
    return ""
