"""Clues in what the rows are called."""

import re
from collections import Counter

import numpy as np

from pca_desktop.table.roles import reasons
from pca_desktop.table.shape import value_patterns as patterns
from pca_desktop.table.shape import words
from pca_desktop.table.shape.clues.evidence import Turned
from pca_desktop.table.shape.sample_names import are_places, is_period, share, some_of
from pca_desktop.table.table import Hint
from pca_desktop.table.vocabulary import UNIT_HEADINGS, words_of


def _rows_headed_as_features(it: Turned) -> int:
    """The first column is headed Gene, Metabolite or 指标; more surely, beside a run of periods."""
    are_periods = share(is_period, it.samples) > 0.8
    if any(words.MOLECULES.occur(name) or words.INDICATORS.occur(name) for name in it.headings):
        return 3 + 2 * are_periods
    return any(words.ITEMS.equal(name) for name in it.headings) * (1 + are_periods)


def _rows_headed_as_samples(it: Turned) -> int:
    """The first column is headed Patient or Country. Over groups or features, "Sample" names the header."""
    if it.has_row_of_groups or _rows_named_as_features(it):
        return 0
    return -2 * any(words.SAMPLES.occur(name) for name in it.headings)


def _rows_named_as_features(it: Turned) -> int:
    """ENSG00000141510, OTU_17, SiO2, SLC7A11, citric acid."""
    rows = some_of(range(it.table.row_count))
    lists = [[column.text(row) for row in rows] for column in it.others[:3] if column.numbers is None]
    if any(map(_are_known_features, (*it.row_names, *lists))) or _are_sequence_variants(it):
        return 3
    return 2 * any(_are_like_substances(names) or _are_like_symbols(names) for names in it.row_names)


def _are_known_features(names: list[str]) -> bool:
    """Patients too are numbered P10023 or CD12, but all in one way."""
    families = Counter(match[1].upper() for match in map(words.GENE_SYMBOL.match, names) if match)
    if len(families) >= 3 and families.total() > len(names) / 40 and len(names) >= 100:
        return True
    is_one_series = share(re.compile(re.escape(names[0][:1]) + r"\d+").fullmatch, names) > 0.95
    known = max(share(words.FEATURE_ID.match, names), share(words.CHEMICAL.match, names))
    return known > 0.5 and not is_one_series


def _are_sequence_variants(it: Turned) -> bool:
    """Named by their hashes, and absent from most samples."""
    are_hashes = any(share(words.HASH.match, names) > 0.9 for names in it.row_names)
    return are_hashes and len(it.samples) >= 10 and bool((it.values == 0).mean() > 0.5)


def _are_like_substances(names: list[str]) -> bool:
    return len(names) >= 15 and share(words.SUBSTANCE.match, names) > 0.4


def _are_like_symbols(names: list[str]) -> bool:
    """Short capitals, most with a digit and some without. Tickers have none; serial codes all have one."""
    if len(names) < 30 or share(re.compile(r"[A-Z]{2}[A-Z\d-]{1,8}").fullmatch, names) < 0.8:
        return False
    return 0.5 < share(re.compile(r"\d").search, names) < 0.93


def _rows_named_as_samples(it: Turned) -> int:
    """Dates, places, Sample 1 and Sample 2, or the columns' own names, as in a table of distances."""
    tests = (words.SAMPLE_NAME.search, words.FILE_ENDING.search)
    are_samples = any(share(test, names) > 0.7 for test in tests for names in it.row_names)
    are_times = any(share(is_period, names) > 0.9 for names in it.row_names)
    is_square = any(names == it.samples for names in it.row_names)
    return -4 if are_samples or are_times or is_square or any(map(are_places, it.row_names)) else 0


def _rows_have_units(it: Turned) -> int:
    """Things in different units are different variables."""
    found = [
        match[1] for names in it.row_names[:1] for match in map(words.UNIT_IN_NAME.search, names) if match
    ]
    if len(set(found)) > 1 and len(found) >= len(it.row_names[0]) / 2:
        return 3
    units = (c for c in it.others if c.numbers is None and UNIT_HEADINGS.equal(words_of(c.name)))
    return 2 * any(len(column.categories.levels) > 1 for column in units)


def _rows_repeat(it: Turned) -> int:
    """Features have one row each."""
    names = it.row_names[-1] if it.row_names else []
    return -3 if len(set(names)) < len(names) / 2 else 0


def _rows_lie_along_an_axis(it: Turned) -> int:
    """Wavelengths down the side, and a spectrum in each column."""
    if it.table.row_count < 30:
        return 0
    if not it.turn.named_by:
        has_no_names = all(Hint.UNNAMED in it.table.by_name[name].hints for name in it.samples)
        return 2 * (has_no_names and len(it.samples) >= 20 and patterns.is_smooth_downward(it.values))
    axis = it.table.by_name[it.turn.named_by[-1]]
    if axis.numbers is None or abs(np.sign(np.diff(axis.numbers)).mean()) != 1:
        return 0
    if words.AXES.search(axis.name):
        return 0 if _rows_are_only_numbered(it) else 4  # NM is also short for "number"
    # Times start near zero, and years are whole.
    is_in_range = 100 < axis.numbers.min() < 0.9 * axis.numbers.max() < 15_000
    is_like_an_axis = is_in_range and not is_period(axis.text(0))
    is_unnamed = Hint.UNNAMED in axis.hints or words_of(axis.name)[:1] == ["x"]
    return int(3 * (is_unnamed and is_like_an_axis and patterns.is_smooth_downward(it.values)))


def _rows_are_only_numbered(it: Turned) -> int:
    """Features have names."""
    columns = [it.table.by_name[name] for name in it.turn.named_by]
    counting = [
        c for c in columns if c.reason in (reasons.RUNNING, reasons.AN_ID) and c.text(0) in ("0", "1")
    ]
    return -1 if columns and counting == columns else 0


def _many_unheaded_rows(it: Turned) -> int:
    """As R writes a matrix of genes: hundreds of named rows under a blank corner, and few columns."""
    is_tall = it.table.row_count >= max(200, 5 * len(it.samples))
    is_bare = all(name in (["id"], ["name"], ["x"]) for name in it.headings)
    return int(is_tall and it.has_named_rows and is_bare and share(is_period, it.samples) < 0.5)


CLUES = (
    _rows_headed_as_features,
    _rows_headed_as_samples,
    _rows_named_as_features,
    _rows_named_as_samples,
    _rows_have_units,
    _rows_repeat,
    _rows_lie_along_an_axis,
    _rows_are_only_numbered,
    _many_unheaded_rows,
)
