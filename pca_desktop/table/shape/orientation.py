"""Are the samples in the columns? Each clue gives points for or against, and no weak clue decides alone."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import Message
from pca_desktop.table.edit import Question, TableEdit
from pca_desktop.table.roles import reasons
from pca_desktop.table.shape import value_patterns as patterns
from pca_desktop.table.shape import words
from pca_desktop.table.shape.header_rows import cells_over, title_before
from pca_desktop.table.shape.sample_columns import outline_of_turn
from pca_desktop.table.shape.sample_names import are_places, is_period, share, some_of
from pca_desktop.table.shape.turn import MOST_FEATURES, Turn
from pca_desktop.table.table import Column, Hint, Table
from pca_desktop.table.vocabulary import GROUPS, UNIT_HEADINGS, words_of

ASK, TURN, SURE = 3, 4, 5  # points


@dataclass(frozen=True, eq=False)
class Layout:
    """The table, seen as if `turn` were right."""

    table: Table
    turn: Turn

    @cached_property
    def samples(self) -> list[str]:
        return list(some_of(self.turn.samples(self.table)))

    @cached_property
    def others(self) -> list[Column]:
        samples = set(self.turn.samples(self.table))
        return [column for column in self.table.columns if column.name not in samples]

    @cached_property
    def headings(self) -> list[list[str]]:
        """The words over the columns that name the rows."""
        columns = (self.table.by_name[name] for name in self.turn.named_by)
        return [words_of(column.name) for column in columns if Hint.UNNAMED not in column.hints]

    @cached_property
    def row_names(self) -> list[list[str]]:
        """Some cells of each column that names the rows."""
        rows = some_of(range(self.table.row_count))
        return [[self.table.by_name[name].text(row) for row in rows] for name in self.turn.named_by]

    @cached_property
    def values(self) -> Floats:
        return patterns.sampled_values(self.table, self.samples)

    @property
    def has_named_rows(self) -> bool:
        return any(self.table.by_name[name].numbers is None for name in self.turn.named_by)

    @cached_property
    def has_row_of_groups(self) -> bool:
        for row in self.table.origin.header_rows:
            title = words_of(title_before(self.table, row, self.samples[0]))
            is_titled = words.ROW_TITLES.occur(title) or GROUPS.equal(title)
            if is_titled and any(cells_over(self.table, row, self.samples)):
                return True
        first = self.row_names[0][0] if self.row_names else ""
        return (
            words.ROW_TITLES.equal(words_of(first)) and len(set(self.values[:, 0])) <= len(self.samples) / 2
        )


def _rows_headed_as_features(it: Layout) -> int:
    """The first column is headed Gene, Metabolite or 指标."""
    if any(words.MOLECULES.occur(name) or words.INDICATORS.occur(name) for name in it.headings):
        return 3
    are_items = any(words.ITEMS.equal(name) for name in it.headings)
    return are_items * (2 if share(is_period, it.samples) > 0.8 else 1)


def _rows_headed_as_samples(it: Layout) -> int:
    """The first column is headed Patient or Country. Over groups or features, "Sample" names the header."""
    if it.has_row_of_groups or _rows_named_as_features(it):
        return 0
    return -2 * any(words.SAMPLES.occur(name) for name in it.headings)


def _rows_named_as_features(it: Layout) -> int:
    """ENSG00000141510, OTU_17, SiO2, SLC7A11, citric acid."""
    rows = some_of(range(it.table.row_count))
    lists = [[column.text(row) for row in rows] for column in it.others[:3] if column.numbers is None]
    for names in (*it.row_names, *lists):
        is_genome = len(set(names)) >= 100 and share(words.GENE_SYMBOL.match, names) > 0.025
        if is_genome or max(share(words.FEATURE_ID.match, names), share(words.CHEMICAL.match, names)) > 0.5:
            return 3
    return 2 * any(_are_like_substances(names) or _are_like_symbols(names) for names in it.row_names)


def _are_like_substances(names: list[str]) -> bool:
    return len(names) >= 15 and share(words.SUBSTANCE.match, names) > 0.4


def _are_like_symbols(names: list[str]) -> bool:
    """Short capitals, most with a digit and some without. Tickers have none; serial codes all have one."""
    if len(names) < 30 or share(re.compile(r"[A-Z]{2}[A-Z\d-]{1,8}").fullmatch, names) < 0.8:
        return False
    return 0.5 < share(re.compile(r"\d").search, names) < 0.93


def _rows_named_as_samples(it: Layout) -> int:
    """Dates, places, Sample 1 and Sample 2, or the columns' own names, as in a table of distances."""
    tests = (words.SAMPLE_NAME.search, words.FILE_ENDING.search)
    are_samples = any(share(test, names) > 0.7 for test in tests for names in it.row_names)
    are_times = any(share(is_period, names) > 0.9 for names in it.row_names)
    is_square = any(names == it.samples for names in it.row_names)
    return -4 if are_samples or are_times or is_square or any(map(are_places, it.row_names)) else 0


def _rows_have_units(it: Layout) -> int:
    """Things in different units are different variables."""
    found = [
        match[1] for names in it.row_names[:1] for match in map(words.UNIT_IN_NAME.search, names) if match
    ]
    if len(set(found)) > 1 and len(found) >= len(it.row_names[0]) / 2:
        return 3
    units = (c for c in it.others if c.numbers is None and UNIT_HEADINGS.equal(words_of(c.name)))
    return 2 * any(len(column.categories.levels) > 1 for column in units)


def _rows_repeat(it: Layout) -> int:
    """Features have one row each."""
    names = it.row_names[-1] if it.row_names else []
    return -3 if len(set(names)) < len(names) / 2 else 0


def _rows_lie_along_an_axis(it: Layout) -> int:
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
        return 4
    # Times start near zero, and years are whole.
    is_like_an_axis = 100 < axis.numbers.min() < 0.9 * axis.numbers.max() < 15_000 and not is_period(
        axis.text(0)
    )
    is_unnamed = Hint.UNNAMED in axis.hints or words_of(axis.name) == ["x"]
    return 3 * (is_unnamed and is_like_an_axis and patterns.is_smooth_downward(it.values))


def _has_peaks_or_loci(it: Layout) -> int:
    """A column of m/z, retention times or chromosomes; more surely, two."""
    kinds = {match[0].lower() for column in it.others if (match := words.PEAK_OR_LOCUS.search(column.name))}
    return min(len(kinds) + 1, 3) if kinds else 0


def _has_a_row_of_groups(it: Layout) -> int:
    return 3 * it.has_row_of_groups


def _columns_named_as_samples(it: Layout) -> int:
    """Files, accessions or Sample 1; less surely, controls, places, or replicates such as A_1, A_2."""
    if max(share(words.FILE_ENDING.search, it.samples), share(words.SAMPLE_NAME.search, it.samples)) > 0.6:
        return 3
    controls = sum(bool(words.CONTROL.search(name)) for name in it.samples)
    if controls > max(1, 0.15 * len(it.samples)) or it.turn.marker or are_places(it.samples):
        return 2
    numbered = [name for name in it.samples if re.search(r"[^\W\d_].*\d|\d[a-zA-Z]$", name)]
    stems = Counter(word for name in numbered for word in words_of(name)[:1])
    is_serial = len(numbered) > 0.8 * len(it.samples) and len(stems) <= len(numbered) / 2
    if not is_serial or is_period(numbered[0]):
        return 0
    if not all(words.VARIABLE_STEMS.equal([stem]) for stem in stems):
        restarts = len(stems) > 1 and sum(bool(re.search(r"\D0?1$", name)) for name in numbered) >= len(stems)
        return 2 if restarts and it.has_named_rows else 1
    # R puts an X before any name that starts with a digit, and the reader calls a nameless column Column 1.
    return 0 if stems.keys() <= {"x", "column"} else -1


def _columns_named_as_features(it: Layout) -> int:
    """Units in the names, or gene IDs across the top."""
    tests = (words.UNIT_IN_NAME.search, words.FEATURE_ID.match)
    return -3 if any(share(test, it.samples) > 0.5 for test in tests) else 0


def _columns_share_a_scale(it: Layout) -> int:
    """Samples all measure the same things, so rows differ far more than columns."""
    between_rows, between_columns = patterns.size_shares(it.values)
    if between_columns > max(between_rows, 0.25):
        return -3
    if (
        between_rows > 0.6
        and between_columns < 0.1
        and np.median(patterns.agreement_with_rest(it.values)) > 0.6
    ):
        return 2
    return int(between_columns < 0.15)


def _precision_goes_by_row(it: Layout) -> int:
    """A variable is written with the same number of decimals throughout."""
    if len(it.samples) < 5 or it.table.row_count < 3:
        return 0
    rows, columns = patterns.precision_shares(it.values[:30])
    return 2 * (rows > 0.7 and columns < 0.1)


def _rows_are_only_numbered(it: Layout) -> int:
    """Features have names."""
    columns = [it.table.by_name[name] for name in it.turn.named_by]
    return -int(
        bool(columns)
        and all(c.reason in (reasons.RUNNING, reasons.AN_ID) and c.text(0) in "01" for c in columns)
    )


def _values_are_ratings(it: Layout) -> int:
    """Q1_1, Q1_2, Q2_1 look like replicates."""
    return -2 if len(np.unique(it.values[~np.isnan(it.values)])) <= 11 else 0


def _many_unheaded_rows(it: Layout) -> int:
    """As R writes a matrix of genes: hundreds of named rows under a blank corner, and few columns."""
    is_tall = it.table.row_count >= max(200, 5 * len(it.samples))
    is_bare = all(name in (["id"], ["name"], ["x"]) for name in it.headings)
    return int(is_tall and it.has_named_rows and is_bare and share(is_period, it.samples) < 0.5)


def _values_span_many_powers(it: Layout) -> int:
    """Coded rows in their hundreds, from rare to a thousand times commoner, are genes, peaks or taxa."""
    levels = np.fmax.reduce(it.values, axis=0)
    levels = levels[levels > 0]
    if it.table.row_count < 300 or len(levels) < 50 or share(is_period, it.samples) > 0.5:
        return 0
    are_coded = any(
        share(re.compile(r"\S*[A-Za-z]\S*\d\S*").fullmatch, names) > 0.5 for names in it.row_names
    )
    low, high = np.quantile(levels, [0.02, 0.98])
    return int(are_coded and high > 300 * low)


CLUES: tuple[Callable[[Layout], int], ...] = (
    _rows_headed_as_features,
    _rows_headed_as_samples,
    _rows_named_as_features,
    _rows_named_as_samples,
    _rows_have_units,
    _rows_repeat,
    _rows_lie_along_an_axis,
    _has_peaks_or_loci,
    _has_a_row_of_groups,
    _columns_named_as_samples,
    _columns_named_as_features,
    _columns_share_a_scale,
    _precision_goes_by_row,
    _rows_are_only_numbered,
    _values_are_ratings,
    _many_unheaded_rows,
    _values_span_many_powers,
)


def decide_turn(table: Table) -> list[TableEdit]:
    """A turn, a question, both or neither."""
    if table.row_count > MOST_FEATURES or len(table.slot_by_name) < 2:
        return []
    layout = Layout(table, outline_of_turn(table))
    if len(layout.samples) < 3:
        return []
    points = sum(clue(layout) for clue in CLUES)
    if points < ASK:
        return []
    turn = layout.turn.with_descriptions_of(table)
    if points >= SURE:
        return [turn]
    if points >= TURN:
        return [turn, Question(Message("Are the samples in the rows instead?"), removes=(turn,))]
    return [Question(Message("Are the samples in the columns instead?"), adds=(turn,))]
