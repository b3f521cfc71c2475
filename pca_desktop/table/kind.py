"""The kinds of data that experts treat in their own way."""

from enum import StrEnum


class Kind(StrEnum):
    PLAIN = "plain"
    COUNTS = "counts"
    INTENSITIES = "intensities"
    SPECTRA = "spectra"
    RATINGS = "ratings"
