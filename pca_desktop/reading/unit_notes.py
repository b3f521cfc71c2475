"""What the summary says of the units and flags in a table's cells."""

from collections.abc import Mapping

from pca_desktop.core.messages import Message
from pca_desktop.reading.body import Body
from pca_desktop.reading.cell_units import MOST_DOSES
from pca_desktop.reading.cells import unit_of
from pca_desktop.table.table import Categories
from pca_desktop.table.units import FRACTION

LEVELS_SAMPLED = 50


def unit_notes(body: Body, names: Mapping[int, str]) -> list[Message]:
    """`names` is by column."""
    units = {at: style.unit for at, style in body.plan.styles.items() if style.unit and at in names}
    notes = []
    if written := [unit for unit in dict.fromkeys(units.values()) if unit != FRACTION]:
        notes.append(Message("numbers read without {units}", units=written))
    if fractions := [names[at] for at, unit in units.items() if unit == FRACTION]:
        notes.append(Message("percentages in {names} read as fractions of 1", names=fractions))
    for unit in written:
        if converted := [names[at] for at in body.converted if units.get(at) == unit]:
            notes.append(Message("mixed units in {names} converted to {unit}", names=converted, unit=unit))
    if flagged := [names[at] for at in body.flagged if at in names]:
        notes.append(Message("± errors, or flags such as p (provisional), ignored in {names}", names=flagged))
    texts = {at: words for at, words in body.words.items() if at in names and at not in body.plan.styles}
    if mixed := [names[at] for at, words in texts.items() if _are_amounts(words)]:
        notes.append(Message("{names} kept as text, as the units cannot be converted", names=mixed))
    return notes


def _are_amounts(words: Categories) -> bool:
    """Many different numbers, each with one of a few units; not labels such as 1a, 1b, 2a."""
    sample = words.levels[:LEVELS_SAMPLED].tolist()
    units = list(map(unit_of, sample))
    is_measured = any(" " in text or "." in text for text in sample)
    return len(sample) > MOST_DOSES and None not in units and len(set(units)) > 1 and is_measured
