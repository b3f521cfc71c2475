"""Dates, times and durations that a file stores as counts, as text.

pyreadstat's own conversion knows only some widths of each format, wraps a duration at 24 hours, and gives up
on a whole file for one impossible date.
"""

import re
from collections.abc import Callable, Mapping
from datetime import datetime, timedelta

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.reading.cells import shown

SPSS_START = datetime(1582, 10, 14)
STATA_START = datetime(1960, 1, 1)


def duration(length: timedelta) -> str:
    """Like 33:05:00 or 0:00:09.58."""
    minutes, milliseconds = divmod(round(abs(length.total_seconds()) * 1000), 60_000)
    seconds = f"{milliseconds / 1000:06.3f}".rstrip("0").removesuffix(".")
    return f"{'-' * (length.days < 0)}{minutes // 60}:{minutes % 60:02}:{seconds}"


# The first pattern that fits a variable's display format says what its numbers count.
_READINGS: dict[str, Callable[[float], object]] = {
    r"DATETIME|YMDHMS": lambda count: SPSS_START + timedelta(seconds=round(count, 3)),
    r"[AEJS]?DATE": lambda count: (SPSS_START + timedelta(seconds=count)).date(),
    r"[DM]?TIME": lambda count: duration(timedelta(seconds=count)).zfill(8),
    r"%-?tc[Hh][^DYCNn]*$": lambda count: (STATA_START + timedelta(milliseconds=count)).time(),
    r"%-?tc": lambda count: STATA_START + timedelta(milliseconds=count),
    r"%-?t?d": lambda count: (STATA_START + timedelta(days=count)).date(),
}


def as_displayed(counts: Floats, display_format: str, labels: Mapping[float, str]) -> Floats | list[str]:
    """The counts themselves, unless the SPSS or Stata format is that of a date or a time."""
    read = next((read for pattern, read in _READINGS.items() if re.match(pattern, display_format)), None)
    if read is None:
        return counts

    def text(count: float) -> str:
        try:
            return "" if np.isnan(count) else labels.get(count) or str(read(count))
        except OverflowError:  # beyond the years 1 to 9999
            return shown(count)

    distinct, places = np.unique(counts, return_inverse=True)
    return np.array(list(map(text, distinct.tolist())), object)[places].tolist()
