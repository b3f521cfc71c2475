"""What spectra are meant to predict, such as octane or Brix, is not one of their channels."""

import re
from collections import Counter
from itertools import pairwise

import numpy as np

from pca_desktop.table.roles import reasons
from pca_desktop.table.roles.draft import Draft
from pca_desktop.table.roles.evidence import ColumnEvidence, correlation, spread_rows
from pca_desktop.table.roles.reasons import Verdict
from pca_desktop.table.table import Role
from pca_desktop.table.vocabulary import YEAR_IN_A_NAME

FEWEST_CHANNELS = 30
MOST_RESPONSES = 10
RESPONSE = Verdict(Role.IGNORED, reasons.RESPONSE)
_NUMBER = re.compile(r"-?\d[\d.,]*(?:e[-+]?\d+)?(?: \(\d+\))?")


def named_response(draft: Draft) -> None:
    """A few named numbers beside a long run of channels, which are named by number or are smooth."""
    features = draft.guessable()
    if len(features) < FEWEST_CHANNELS:
        return
    patterns = {it: _NUMBER.sub("0", it.column.name) for it in features}
    counts = Counter(patterns.values())
    pattern, count = counts.most_common(1)[0]
    channels = [it for it in features if patterns[it] == pattern]
    others = [it for it in features if counts[patterns[it]] < MOST_RESPONSES]
    if count < FEWEST_CHANNELS or not 0 < len(others) <= count / 2 or _are_years(channels):
        return
    if pattern == "0" or _are_smooth(channels):
        draft.set_aside(others, RESPONSE)


def unnamed_response(draft: Draft) -> None:
    """With no names to go by: the columns at either end, beyond a jump larger than the whole spectrum."""
    features = draft.guessable()
    if len(features) < FEWEST_CHANNELS + 2 * MOST_RESPONSES or features[0].name:
        return
    core = features[MOST_RESPONSES:-MOST_RESPONSES]
    if not _are_smooth(core):
        return
    height = np.ptp([it.sample.mean() for it in core])
    for outward in (features[-MOST_RESPONSES - 1 :], features[MOST_RESPONSES::-1]):
        jumps = np.flatnonzero(np.abs(np.diff([it.sample.mean() for it in outward])) > 2 * height)
        draft.set_aside(outward[jumps[0] + 1 :] if len(jumps) else [], RESPONSE)


def _are_years(channels: list[ColumnEvidence]) -> bool:
    return all(YEAR_IN_A_NAME.search(it.name) for it in channels)


def _are_smooth(channels: list[ColumnEvidence]) -> bool:
    """Each is much like the next. Also those between them are asked, as the ends of a spectrum are noisy."""
    table = channels[0].whole_table.table
    between = table.columns[
        table.columns.index(channels[0].column) : table.columns.index(channels[-1].column)
    ]
    lines = [column.numbers for column in between if column.numbers is not None]
    rows = spread_rows(table.row_count, 200)
    pairs = list(pairwise(lines))[spread_rows(len(lines), 20)]
    return bool(np.median([correlation(left[rows], right[rows]) for left, right in pairs]) > 0.9)
