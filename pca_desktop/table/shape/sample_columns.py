"""If the samples are in columns, which columns are they? The other numeric ones describe the features."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np

from pca_desktop.table.roles import reasons
from pca_desktop.table.roles.evidence import spread_rows
from pca_desktop.table.shape import words
from pca_desktop.table.shape.feature_names import naming_columns
from pca_desktop.table.shape.header_rows import cells_over, unmerged
from pca_desktop.table.shape.sample_names import is_period, share, some_of
from pca_desktop.table.shape.turn import Turn
from pca_desktop.table.shape.value_patterns import agreement_with_rest, sampled_values
from pca_desktop.table.table import Hint, Role, Table
from pca_desktop.table.vocabulary import SUBJECTS, words_of

FEWEST_SAMPLES = 2
COLUMNS_AT_AN_END = 60
FEWEST_ROWS_COMPARED = 20


def turn_for(table: Table) -> Turn:
    """The best way to turn this table, whether or not it should be."""
    return outline_of_turn(table).with_descriptions_of(table)


def outline_of_turn(table: Table, fewest_samples: int = FEWEST_SAMPLES) -> Turn:
    """Its samples and its names, without a look at the rows."""
    samples, marker = _sample_columns(table, fewest_samples)
    named_by = naming_columns(table, samples)
    others = set(table.slot_by_name).difference(samples, named_by)
    annotations = tuple(name for name in table.slot_by_name if name in others and marker in name)
    return Turn(named_by, annotations, marker=marker, label_name=_label_name(named_by, samples))


def _label_name(named_by: Sequence[str], samples: Sequence[str]) -> str:
    """The corner cell may name either the rows or the columns."""
    if named_by and SUBJECTS.equal(words_of(named_by[0])) and words.SAMPLES.equal(words_of(named_by[0])):
        return named_by[0]
    return "Period" if share(is_period, samples) > 0.8 else "Sample"


def _sample_columns(table: Table, fewest: int) -> tuple[list[str], str]:
    """Their names, and the text that marks them among other quantities, if any."""
    samples, marker = _one_quantity(list(table.slot_by_name))
    for rule in RULES if marker else (*RULES, _like_the_others):
        left = rule(table, samples)
        samples = left if len(left) >= fewest else samples
    return samples, marker


def _one_quantity(names: list[str]) -> tuple[list[str], str]:
    """MaxQuant and its kin give each sample several columns: peptides, intensity, LFQ intensity."""
    for pattern in words.QUANTITIES:
        if any(map(pattern.search, some_of(names))):
            found = Counter(match[0] for match in map(pattern.search, names) if match)
            marker, count = found.most_common(1)[0]
            if count > FEWEST_SAMPLES:
                return [name for name in names if marker in name and pattern.search(name)], marker
    return names, ""


def _not_the_row_names(table: Table, names: list[str]) -> list[str]:
    """A first column of IDs or wavelengths."""
    first = table.columns[0]
    if first.numbers is None:
        return names
    steps = np.diff(first.numbers[spread_rows(table.row_count)])
    runs = len(steps) >= 5 and ((steps > 0).all() or (steps < 0).all())
    is_id = first.default_role is Role.LABEL and not words.SAMPLE_NAME.search(first.name)
    return (
        [name for name in names if name != first.name]
        if runs or is_id or words.AXES.search(first.name)
        else names
    )


def _under_the_first_quantity(table: Table, names: list[str]) -> list[str]:
    """Progenesis lists all samples under "Normalised abundance", and again under "Raw abundance"."""
    for row in table.origin.header_rows:
        cells = unmerged(cells_over(table, row, names))
        headings = list(dict.fromkeys(filter(None, cells)))
        if len(headings) > 1 and all(words.VALUES.end(words_of(heading)) for heading in headings[:2]):
            return [name for name, cell in zip(names, cells, strict=True) if cell == headings[0]]
    return names


def _not_sums_over_experiments(table: Table, names: list[str]) -> list[str]:
    """MaxQuant gives reporter channel 1 for each experiment, and first for all of them together."""
    reporters = [name for name in names if name.startswith("Reporter")]
    sums = {name for name in reporters if any(other.startswith(f"{name} ") for other in reporters)}
    return [name for name in names if name not in sums]


def _not_totals(table: Table, names: list[str]) -> list[str]:
    """The sum or mean of the other columns is no sample, whatever it is called."""
    return [name for name in names if table.by_name[name].reason != reasons.TOTAL]


def _under_a_row_of_groups(table: Table, names: list[str]) -> list[str]:
    """A header row that gives each sample's class is blank over the other columns."""
    for row in table.origin.header_rows:
        cells = cells_over(table, row, names)
        filled = [at for at, cell in enumerate(cells) if cell]
        if len(filled) > 2 and any(cells[at] == cells[at + 1] for at in filled[:-1]):
            first = filled[0] + (filled[0] == filled[1] - 1 and _is_title(cells, filled[0]))
            trailing = names[filled[-1] + 1 :]
            return names[first : filled[-1] + 1] + [
                name for name in trailing if _is_control_only(name, names)
            ]
    return names


def _is_title(cells: list[str], at: int) -> bool:
    return cells.count(cells[at]) == 1 and bool(words.ROW_TITLES.occur(words_of(cells[at])))


def _is_control_only(name: str, names: list[str]) -> bool:
    """QC samples may have no class. "Average blank" repeats the name of a sample."""
    return bool(words.CONTROL.match(name)) and not any(other in name for other in names if other != name)


def _not_named_as_annotations(table: Table, names: list[str]) -> list[str]:
    """Length, m/z, score, mean. A word that most columns share tells nothing."""
    ends = {name: set(words_of(name)) for name in (*names[:COLUMNS_AT_AN_END], *names[-COLUMNS_AT_AN_END:])}
    counts = Counter(word for each in ends.values() for word in each)
    stems = Counter(map(_stem, ends))

    def is_annotation(name: str) -> bool:
        if words.FILE_ENDING.search(name):
            return False
        telling = [word for word in words_of(name) if counts[word] <= len(ends) / 2 or len(ends) < 3]
        has_sign = words.ANNOTATION_SIGNS.search(name) and share(words.ANNOTATION_SIGNS.search, names) < 0.7
        return bool(has_sign) or words.ANNOTATIONS.occur(telling) or words.MOLECULES.equal(telling)

    named = list(filter(is_annotation, ends))
    replicates = 2 if max(stems.values(), default=0) == 2 else 3
    shape, count = Counter(map(_shape, ends)).most_common(1)[0] if ends else ("", 0)
    usual = shape if "0" in shape and count > 0.8 * len(ends) else None  # SE172 among GE065 and TM122
    series = [name for name in named if stems[_stem(name)] >= replicates or _shape(name) == usual]
    plain = [name for name in ends if name not in named]
    annotations = set(named).difference(series if _agree(table, series, plain) else ())
    return [name for name in names if name not in annotations]


def _agree(table: Table, series: list[str], plain: list[str]) -> bool:
    """Samples SD1, SD2, SD3 rise and fall with the others, and each sample's retention time does not."""
    if not series or len(plain) < 3 or table.row_count < FEWEST_ROWS_COMPARED:
        return True
    own, *others = agreement_with_rest(sampled_values(table, [series[len(series) // 2], *plain]))
    return bool(np.median(others) <= 0.5 or own >= 0.4 * np.median(others))


def _periods_alone(table: Table, names: list[str]) -> list[str]:
    """Beside a run of years, any other column is a code, a total or a rate of change."""
    return list(filter(is_period, names)) if share(is_period, names) > 0.6 else names


def _like_the_others(table: Table, names: list[str]) -> list[str]:
    """At either end, a column with a name of its own kind is no sample if its values are unlike theirs."""
    if len(names) < 4 or table.row_count < FEWEST_ROWS_COMPARED:
        return names
    ends = list(dict.fromkeys((*names[:COLUMNS_AT_AN_END], *names[-COLUMNS_AT_AN_END:])))
    values = sampled_values(table, ends)
    agreement = dict(zip(ends, agreement_with_rest(values), strict=True))
    usual = np.median(list(agreement.values()))
    shapes = Counter(map(_shape, ends))
    position = {name: at for at, name in enumerate(table.by_name)}
    usual_step = np.median(np.diff([position[name] for name in ends]))

    def is_odd(name: str, neighbour: str) -> bool:
        if name not in agreement or words.CONTROL.search(name) or Hint.UNNAMED in table.by_name[name].hints:
            return False
        has_own_name = shapes[_shape(name)] <= len(ends) / 4 or not re.search(r"\d", name)
        stands_apart = abs(position[name] - position[neighbour]) > usual_step and shapes[_shape(name)] == 1
        return stands_apart or (has_own_name and usual > 0.5 and agreement[name] < 0.4 * usual)

    start, stop = 0, len(names) - 1
    while start < stop and is_odd(names[start], names[start + 1]):
        start += 1
    while start < stop and is_odd(names[stop], names[stop - 1]):
        stop -= 1
    return names[start : stop + 1]


RULES: tuple[Callable[[Table, list[str]], list[str]], ...] = (
    _not_the_row_names,
    _under_the_first_quantity,
    _under_a_row_of_groups,
    _not_sums_over_experiments,
    _not_totals,
    _not_named_as_annotations,
    _periods_alone,
)


def _stem(name: str) -> str:
    return re.sub(r"\d+", "0", name)


def _shape(name: str) -> str:
    """`KO_12` and `Ctrl_3` both give `a_0`."""
    return re.sub(r"[^\W\d_]+", "a", _stem(name))
