"""The features in the plane of two components: numbers as arrows, and the levels of categories as points."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import partial

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.messages import tr
from pca_desktop.diagnostics.categories import coordinates
from pca_desktop.diagnostics.equations import strongest
from pca_desktop.look import Look
from pca_desktop.model.analysis import Analysis
from pca_desktop.plotting.arrows import Arrows
from pca_desktop.plotting.chart import Unnamed
from pca_desktop.plotting.charts.plane import Plane
from pca_desktop.plotting.ink import Tone
from pca_desktop.plotting.named_points import NamedPoints
from pca_desktop.table.table import Table

NAME_ALL_UP_TO = 24
SHORT_NAME = 5  # letters; twice as many such names have room
LONG_NAME, FEW_LONG_NAMES = 40, 3  # bytes, of which a Chinese character has three; and names
MOST_NAMED = 100
SECTORS = 12
# Among many features, as shares of the longest arrow:
LEADING_SHARE = 0.3  # the shortest that is named
APART_SHARE = 0.14  # how near two named tips may be


def feature_arrows(table: Table, names: Sequence[str], ends: Floats, look: Look) -> Arrows:
    labels = {index: table.short_name(names[index]) for index in _named(names, ends, look).tolist()}
    return Arrows(ends, labels, keys=names, tip_of=partial(_describe, table))


def numeric_arrows(plane: Plane, matrix: Floats, look: Look) -> Arrows:
    """From a [component][feature] matrix."""
    names = plane.analysis.encoding.numeric
    return feature_arrows(plane.analysis.table, names, plane.ends(matrix)[: len(names)], look)


def level_points(plane: Plane, look: Look, standardised: bool = False) -> NamedPoints | None:
    """Each level at the mean score of its rows."""
    analysis = plane.analysis
    encoding = analysis.encoding
    if not encoding.categorical:
        return None
    shares = np.concatenate([feature.shares for feature in encoding.categorical])
    deviations = analysis.components.score_deviations[:, None] if standardised else 1
    places = plane.ends(coordinates(analysis) / deviations)

    keys = analysis.features[len(encoding.numeric) :]
    levels = [level for feature in encoding.categorical for level in feature.levels]
    uses = Counter(levels)
    texts = [
        level if uses[level] == 1 and len(level) > 1 and not level.isdigit() else key
        for level, key in zip(levels, keys, strict=True)
    ]
    named = _named(keys, places * np.sqrt(shares)[:, None], look)
    return NamedPoints(
        places, {index: texts[index] for index in named.tolist()}, keys, [Tone.NEGATIVE] * len(keys)
    )


def unnamed_features(analysis: Analysis, *marks: Arrows | NamedPoints | None) -> Unnamed:
    texts = [text for mark in marks if mark for text in mark.labels.values()]
    named = len(texts)
    total = len(analysis.features)
    if not 0 < named < total:
        return Unnamed(may_grow=_are_wordy(texts))
    if not analysis.encoding.numeric:
        return Unnamed(total - named, tr("{n} of {all} categories are named", n=named, all=total))
    return Unnamed(total - named, tr("{n} of {all} features are named", n=named, all=total))


def _named(names: Sequence[str], ends: Floats, look: Look) -> Ints:
    """Those that the user chose, or the strongest so many, or else those that tell the most."""
    length = np.hypot(*ends.T)
    if not len(names):
        return np.zeros(0, int)
    if chosen := set(look.labelled_features):
        picked = np.flatnonzero([name in chosen for name in names])
        return picked[np.argsort(-length[picked], kind="stable")[:MOST_NAMED]]
    if look.feature_label_count is not None:
        return strongest(length, MOST_NAMED)[: look.feature_label_count]
    if len(names) <= NAME_ALL_UP_TO and _are_wordy(names):  # few will have room, so each direction goes first
        return np.array(list(dict.fromkeys([*_spread_out(ends, length), *strongest(length, len(names))])))
    if len(names) <= NAME_ALL_UP_TO or (
        len(names) <= 2 * NAME_ALL_UP_TO and max(map(len, names)) <= SHORT_NAME
    ):
        return strongest(length, len(names))
    return _spread_out(ends, length)


def _are_wordy(names: Collection[str]) -> bool:
    return sum(len(name.encode(errors="replace")) > LONG_NAME for name in names) > FEW_LONG_NAMES


def _spread_out(ends: Floats, length: Floats) -> Ints:
    """The strongest in each direction, then the strongest of the rest that are no near copies of those."""
    sector = (np.arctan2(*ends.T) / (2 * np.pi) * SECTORS).round() % SECTORS
    is_leader = np.zeros(len(ends), bool)
    is_leader[[np.where(sector == each, length, -1).argmax() for each in np.unique(sector)]] = True
    longest = length.max()
    merit = np.where(length >= LEADING_SHARE * longest, length + is_leader * longest, -1)
    named: list[int] = []
    while len(named) < SECTORS and merit.max() >= 0:
        named.append(int(merit.argmax()))
        merit[np.hypot(*(ends - ends[named[-1]]).T) <= APART_SHARE * longest] = -1
    return np.array(named)


def _describe(table: Table, name: str) -> str:
    return " · ".join([name, *(f"{title}: {text}" for title, text in table.annotations_of(name))])
