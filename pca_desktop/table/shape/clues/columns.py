"""Clues in what the columns are called."""

import re
from collections import Counter

import numpy as np

from pca_desktop.table.shape import words
from pca_desktop.table.shape.clues.evidence import Turned
from pca_desktop.table.shape.sample_names import are_places, is_period, share
from pca_desktop.table.vocabulary import words_of


def _has_peaks_or_loci(it: Turned) -> int:
    """A column of m/z, retention times or chromosomes; more surely, two."""
    kinds = {match[0].lower() for column in it.others if (match := words.PEAK_OR_LOCUS.search(column.name))}
    return min(len(kinds) + 1, 3) if kinds - {"rt"} else 0  # RT is also a reaction time


def _has_a_row_of_groups(it: Turned) -> int:
    return 3 * it.has_row_of_groups


def _columns_named_as_samples(it: Turned) -> int:
    """Files, accessions or Sample 1; less surely, controls, places, or replicates such as A_1, A_2."""
    if max(share(words.FILE_ENDING.search, it.samples), share(words.SAMPLE_NAME.search, it.samples)) > 0.6:
        return 3
    controls = sum(bool(words.CONTROL.search(name)) for name in it.samples)
    are_marked = it.turn.marker and share(re.compile(r"\d").search, it.samples) > 0.5  # not like_count
    if controls > max(1, 0.15 * len(it.samples)) or are_marked or are_places(it.samples):
        return 2
    numbered = [name for name in it.samples if re.search(r"[^\W\d_].*\d|\d[a-zA-Z]$", name)]
    stems = Counter(word for name in numbered for word in words_of(name)[:1])
    is_serial = len(numbered) > 0.8 * len(it.samples) and len(stems) <= len(numbered) / 2
    if not is_serial or is_period(numbered[0]):
        return 0
    if not all(words.VARIABLE_STEMS.equal([stem]) for stem in stems):
        restarts = len(stems) > 1 and sum(bool(re.search(r"\D0?1$", name)) for name in numbered) >= len(stems)
        return 2 if restarts and it.has_named_rows and it.table.row_count >= 100 else 1
    # R puts an X before any name that starts with a digit, and the reader calls a nameless column Column 1.
    return 0 if stems.keys() <= {"x", "column"} else -1


def _columns_named_as_features(it: Turned) -> int:
    """Units in the names, or gene IDs or elements across the top."""
    tests = (words.UNIT_IN_NAME.search, words.FEATURE_ID.match, words.CHEMICAL.fullmatch)
    return -3 if any(share(test, it.samples) > 0.5 for test in tests) else 0


def _columns_lie_along_an_axis(it: Turned) -> int:
    """Wavelengths across the top. Samples that are numbered start from the beginning."""
    if len(it.samples) < 20 or not all(re.fullmatch(r"\d{1,5}(?:\.\d+)?", name) for name in it.samples):
        return 0
    numbers = np.array(it.samples, float)
    steps = np.diff(numbers)
    is_even = (steps / np.median(steps) > 0.3).all() if np.median(steps) else False
    are_counted = np.abs(steps).max() == 1 and numbers.max() < 300
    return -5 * bool(is_even and numbers.min() > 1 and not are_counted and share(is_period, it.samples) < 0.9)


CLUES = (
    _has_peaks_or_loci,
    _has_a_row_of_groups,
    _columns_named_as_samples,
    _columns_named_as_features,
    _columns_lie_along_an_axis,
)
