"""The one unit in which a column is read, judged from what its cells write after their numbers."""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from pca_desktop.reading.cells import Cell, Percentage, is_surely_flag, split_flag, unit_of, value_of
from pca_desktop.table.units import FRACTION, PERCENT, conversion

MOST_DOSES = 12  # a column of few, repeated amounts in mixed units (30 min, 1 h) names groups
LIKE_SIZE = 3  # how far beyond a column's percentages a bare number may lie, as a ratio


def uses_flags(texts: Iterable[str]) -> bool:
    """Whether some of these are numbers with a statistical office's flag, such as `19.5 p`."""
    return any(is_surely_flag(split_flag(text)[1]) for text in texts if " " in text or "±" in text)


def column_unit(cells: Sequence[Cell], decimal: str) -> str:
    """The unit that most numbers carry or can be converted into. Empty if there is none."""
    units = Counter(unit for cell in cells if (unit := unit_of(cell)) is not None)
    bare = units.pop("", 0)
    if units.keys() <= {PERCENT}:
        return _unit_of_percentages(cells, decimal)
    with_unit = [str(cell) for cell in cells if unit_of(cell)]
    if uses_flags(with_unit) and all(split_flag(text)[1] for text in with_unit):
        return ""
    unit, count = units.most_common(1)[0]
    if count >= 0.9 * units.total():
        most_bare = 0 if unit in ("k", "K", "M", "B") else count  # 950 beside 1.2k is not in the same unit
        return unit if bare <= most_bare else ""
    convertible = sum(count for other, count in units.items() if conversion(other, unit))
    are_doses = len(set(with_unit)) <= min(MOST_DOSES, len(with_unit) / 2)
    # Among mixed units, a bare number could be in any of them.
    has_bare = any(unit_of(cell) == "" and value_of(cell, decimal) for cell in cells)
    return unit if convertible >= 0.9 * units.total() and not are_doses and not has_bare else ""


def _unit_of_percentages(cells: Sequence[Cell], decimal: str) -> str:
    """Beside 39.6%, a bare 0.49 is a fraction and a bare 49 a percentage: their size tells which."""
    stored = [cell for cell in cells if isinstance(cell, Percentage)]
    written = [value_of(cell, decimal) / 100 for cell in cells if unit_of(cell) == PERCENT]
    if not stored and not written:
        return ""
    bare = [value_of(cell, decimal) for cell in cells if unit_of(cell) == "" and type(cell) is not Percentage]
    sizes = np.abs([*stored, *written])
    bare_sizes = np.abs(bare)
    bare_sizes = bare_sizes[bare_sizes > 0]
    is_fraction, is_percent = (
        ((scaled >= sizes.min() / LIKE_SIZE) & (scaled <= sizes.max() * LIKE_SIZE)).all()
        for scaled in (bare_sizes, bare_sizes / 100)
    )
    if is_fraction != is_percent:
        return FRACTION if is_fraction else PERCENT
    if len(bare_sizes) > len(sizes):
        return ""  # a column of other things, such as indicators down the side of a yearbook
    return FRACTION if stored else PERCENT
