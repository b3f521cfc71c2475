"""Numbers that say where, when or how well, beside those that were measured."""

import re
from itertools import pairwise

import numpy as np

from pca_desktop.table import vocabulary as terms
from pca_desktop.table.roles import reasons
from pca_desktop.table.roles.draft import Draft
from pca_desktop.table.roles.evidence import ROWS_SAMPLED, ColumnEvidence
from pca_desktop.table.roles.reasons import Verdict
from pca_desktop.table.table import Role

LEADING_COLUMNS = 4
SURELY_REPEATING = 25  # values over their usual gap; chance then gives some eight pairs
_ERROR_OF = re.compile(
    rf"(?P<first>.+?)[ _.(-]*(?<![a-z]){terms.UNCERTAINTY}\)?|{terms.UNCERTAINTY}[ _.-]+(?P<last>.+)",
    re.IGNORECASE,
)
_BOUND = re.compile(
    r"(?:lower|upper)[ _.]?(?:whisker|bound|c[il]\b|95)|^standard[ _.]error"
    r"|(?:whisker|(?<![a-z])ci|conf)[ _.]?(?:low|high|upper)",
    re.IGNORECASE,
)
_AXIS = re.compile(r"(?:utm|coord|coords|point|gps|pos)?([xyz])(?:utm|coord|coordinate|loc|pos|坐标)?")


def month_after_year(draft: Draft) -> None:
    """1 to 12 right after a year, under a name with an m in it: SY and SM, or yy and mm."""
    for before, it in pairwise(draft.evidence.values()):
        is_after_year = draft.verdicts[before.column].reason == reasons.A_DATE and before.low > 1800
        is_named = len(it.name) <= 4 and "m" in it.name.lower()
        if is_after_year and is_named and it.is_whole and it.lies_within(1, 12):
            draft.set_aside([it], Verdict(Role.GROUP, reasons.A_DATE))


def coordinates(draft: Draft) -> None:
    """Latitude and longitude in full; Lat and Long only as a pair; X and Y where there is no Z."""
    features = draft.guessable()
    named = [it for it in features if terms.LATITUDES.occur(it.words) or terms.LONGITUDES.occur(it.words)]
    latitudes = [it for it in features if {"lat", "lati"} & {*it.words} and it.lies_within(-90, 90)]
    longitudes = [
        it for it in features if {"lon", "long", "longi", "lng"} & {*it.words} and it.lies_within(-180, 360)
    ]
    if not latitudes:  # "longitud" is also Spanish for length
        named = [it for it in named if "longitud" not in it.words or any("latitud" in o.words for o in named)]
    paired = latitudes + longitudes if (latitudes or named) and (longitudes or named) else []
    found = dict.fromkeys([*named, *paired, *_map_axes(features)])
    draft.set_aside(list(found), Verdict(Role.IGNORED, reasons.COORDINATE))


def _map_axes(features: list[ColumnEvidence]) -> list[ColumnEvidence]:
    """Unless they are two of several lettered variables, or too large a part of the table."""
    axes = {it: match[1] for it in features if (match := _AXIS.fullmatch("".join(it.words)))}
    is_pair = sorted(axes.values()) == ["x", "y"] and not any(re.search(r"\d", it.name) for it in axes)
    if not is_pair:
        return []
    x, y = axes
    are_lettered = all(len(it.name) == 1 for it in features)
    are_adjacent = features.index(y) == features.index(x) + 1
    return [x, y] if are_adjacent and len(features) >= 5 and not are_lettered else []


def position_along_a_profile(draft: Draft) -> None:
    """A first column that rises by even steps, or that is a depth and rises, says where a row was taken."""
    features = draft.guessable()
    for it in features[:1] if len(features) >= 5 and draft.table.row_count >= 10 else ():
        steps = np.diff(it.values[:ROWS_SAMPLED])
        usual = np.median(steps)
        is_even = usual > 0 and np.mean(np.abs(steps - usual) < 0.02 * usual) >= 0.75
        is_depth = terms.DEPTHS.occur(it.words)
        if (is_even and not terms.QUANTITIES.end(it.words)) or (is_depth and (is_even or (steps > 0).all())):
            draft.set_aside([it], Verdict(Role.IGNORED, reasons.COORDINATE))


def ranks(draft: Draft) -> None:
    """Named as a rank, or taking each of 1 to n once. Where many columns are ranks, they are the data."""

    def is_named_rank(it: ColumnEvidence) -> bool:
        is_named = len(it.words) <= 4 and (terms.RANKS.end(it.words) or terms.RANKS.equal(it.words[:1]))
        return is_named and bool((it.sample * 2 % 1 == 0).all()) and it.low >= 1  # ties may share a half

    def is_an_ordering(it: ColumnEvidence) -> bool:
        if not it.is_whole or len(it.sample) < 10 or terms.QUANTITIES.end(it.words):
            return False
        count = len(it.line) - it.column.missing_count
        return bool(it.sample.max() > count / 2 and it.lies_within(1, count) and it.is_distinct)

    features = draft.guessable()
    found = list(filter(is_named_rank, features))
    orderings = [it for it in features if it not in found and is_an_ordering(it)]
    found += orderings if len(orderings) <= 2 else []
    are_data = len(found) > 0.7 * len(features)  # marks often come with two ranks each
    draft.set_aside([] if are_data else found, Verdict(Role.IGNORED, reasons.RANK))


def never_repeated(draft: Draft) -> None:
    """Whole numbers so dense that by chance many would recur. If none does, they were handed out."""

    def is_id(it: ColumnEvidence) -> bool:
        if not it.is_whole or len(it.sample) < 20 or len(it.sampled_levels) < len(it.sample):
            return False
        is_dense = len(it.sample) > SURELY_REPEATING * np.median(np.diff(it.sampled_levels))
        return bool(is_dense) and not terms.QUANTITIES.end(it.words) and it.is_distinct

    found = list(filter(is_id, draft.guessable()[:LEADING_COLUMNS]))
    are_data = len(found) > 2  # several judges' rankings
    draft.set_aside([] if are_data else found, Verdict(Role.LABEL, reasons.AN_ID))


def uncertainties(draft: Draft) -> None:
    """Beside "Mg", "Mg Err" tells how well it was measured. With no "radius", "radius_se" is a feature."""
    found = [it for it in draft.features() if _BOUND.search(it.name)]
    for it in draft.features():
        if match := _ERROR_OF.fullmatch(it.name):
            measured = match["first"] or match["last"]
            found += [it] if measured in draft.table.by_name else []
    draft.set_aside(found, Verdict(Role.IGNORED, reasons.UNCERTAINTY))
