"""Codes for classes, known by where they stand and by how unlike the measurements they are."""

from itertools import takewhile

import numpy as np

from pca_desktop.table import vocabulary as terms
from pca_desktop.table.roles import reasons
from pca_desktop.table.roles.design import FEWEST_ROWS, are_codes, is_unnamed, run_count
from pca_desktop.table.roles.draft import Draft
from pca_desktop.table.roles.evidence import ColumnEvidence
from pca_desktop.table.roles.reasons import Verdict
from pca_desktop.table.table import Role

MOST_CLASSES = 30
FEW_CODES = 12
MOST_OUTCOMES = 3
CODES = (reasons.GROUP_CODES, reasons.DESIGN_CODES)
CLASS = Verdict(Role.GROUP, reasons.GROUP_CODES)


def unnamed_class(draft: Draft) -> None:
    """A few whole numbers at one end of a table with no names: sorted, or only two or three of them."""
    features = draft.guessable()
    for it in dict.fromkeys(features[-1:] + features[:1]):
        if not is_unnamed(it) or not it.is_whole or len(it.sample) < 10:
            continue
        count = len(it.sampled_levels)
        if count > min(MOST_CLASSES, len(it.sample) / 3):
            continue
        alike = [other for other in features if other.is_whole and len(other.sampled_levels) <= count + 1]
        is_sorted = run_count(it.sample) == count and len(alike) <= len(features) / 2
        if is_sorted or (count <= 3 and len(alike) == 1):
            draft.set_aside([it], CLASS)
            return


def closing_class(draft: Draft) -> None:
    """What is to be predicted comes last: two codes, or a few in blocks, after columns of another sort."""
    last_first = draft.guessable()[::-1]
    found = list(takewhile(lambda it: _are_few_codes(it) and len(it.sampled_levels) == 2, last_first))
    found = found or [it for it in last_first[:1] if _are_few_codes(it) and _comes_in_blocks(it)]
    draft.set_aside(found if 0 < len(found) <= MOST_OUTCOMES and _are_codes_rare(draft) else [], CLASS)


def opening_class(draft: Draft) -> None:
    """The table is arranged by it: whole numbers in blocks, such as provinces, before many decimals."""
    features = draft.guessable()
    if len(features) < 5 or np.mean([it.is_whole for it in features[1:]]) > 0.25:
        return
    first = features[0]
    is_measured = first.column.unit or "(" in first.name or terms.QUANTITIES.occur(first.words)
    are_few = len(first.sample) >= max(FEWEST_ROWS, 4 * len(first.sampled_levels))
    if first.is_whole and are_few and not is_measured and _comes_in_blocks(first):
        draft.set_aside([first], CLASS)


def _comes_in_blocks(it: ColumnEvidence) -> bool:
    shares = np.unique_counts(it.sample).counts / len(it.sample)
    changes_by_chance = len(it.sample) * (1 - shares @ shares)
    return bool(run_count(it.sample) < changes_by_chance / 2)


def lone_pair_of_codes(draft: Draft) -> None:
    """Nothing is measured as just 1 or 2. Presence, as 0 or 1, may well be a feature."""
    found = [it for it in draft.guessable() if it.is_whole and it.sampled_levels.tolist() == [1, 2]]
    draft.set_aside(found if found and _are_codes_rare(draft) else [], CLASS)


def among_the_descriptions(draft: Draft) -> None:
    """Site, pond, round, date, and only then the measurements. Such codes also follow other codes."""
    features = {it.column: it for it in draft.guessable()}
    found: list[ColumnEvidence] = []
    waiting: list[ColumnEvidence] = []
    follows_codes = False
    for column, verdict in draft.verdicts.items():
        if it := features.get(column):
            if not _are_few_codes(it):
                break
            (found if follows_codes else waiting).append(it)
        elif verdict.role is Role.GROUP:
            found += waiting
            waiting = []
        follows_codes = verdict.reason in CODES
    draft.set_aside(found if found and _are_codes_rare(draft) else [], CLASS)


def between_codes(draft: Draft) -> None:
    """Treatment, rate, replicate: a few settings, with codes on either side, before any measurement."""
    columns = list(draft.verdicts)
    for it in draft.guessable()[:1]:
        at = columns.index(it.column)
        around = [draft.verdicts[column].reason for column in columns[max(at - 1, 0) : at + 2]]
        if sum(reason in CODES for reason in around) == 2 and 10 * len(it.sampled_levels) <= len(it.sample):
            draft.set_aside([it], Verdict(Role.GROUP, reasons.DESIGN_CODES))


def _are_few_codes(it: ColumnEvidence) -> bool:
    is_a_count = terms.HOW_MANY.search(it.name) or "count" in it.words
    return are_codes(it) and len(it.sampled_levels) <= FEW_CODES and not is_a_count


def _are_codes_rare(draft: Draft) -> bool:
    """Among ratings, ticks or small counts, a few whole numbers are nothing special."""
    features = draft.features()
    alike = sum(len(it.sampled_levels) <= FEW_CODES for it in features)
    return draft.table.row_count >= FEWEST_ROWS and 4 * alike <= len(features)
