"""What the rows are called once they are turned into features."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from pca_desktop.table.editing import free_name
from pca_desktop.table.shape import words
from pca_desktop.table.shape.sample_names import some_of
from pca_desktop.table.table import Categories, Column, ColumnKind, Role, Table
from pca_desktop.table.vocabulary import words_of

LONGEST_NAME = 60


def as_names(column: Column) -> Categories:
    """Its cells as they are shown, also where names such as 3a stand among numbers."""
    if column.numbers is None or column.texts is None:
        return column.categories
    return Categories.of(map(column.text, range(len(column.numbers))))


def cell_texts(column: Column) -> list[str]:
    return as_names(column).cells().tolist()


def feature_names(table: Table, named_by: Sequence[str]) -> list[str]:
    """Distinct names from the first of these columns. The second stands in for gaps and tells twins apart."""
    sources = [cell_texts(table.column(name)) for name in named_by]
    names = sources[0] if sources else [""] * table.row_count
    if len(sources) > 1:
        names = [
            spare if words.NO_NAME.fullmatch(name) else name for name, spare in zip(*sources, strict=True)
        ]
        counts = Counter(names)
        pairs = zip(names, sources[1], strict=True)
        names = [
            f"{name} ({spare})" if counts[name] > 1 and spare not in ("", name) else name
            for name, spare in pairs
        ]
    if all(names) and len(set(names)) == len(names):
        return names
    return _numbered_twins([name or f"Column {row + 1 + bool(sources)}" for row, name in enumerate(names)])


def _numbered_twins(names: list[str]) -> list[str]:
    taken = set(names)
    copies = Counter[str]()
    for at, name in enumerate(names):
        copies[name] += 1
        if copies[name] > 1:
            names[at] = free_name(f"{name} ({copies[name]})", taken)
            taken.add(names[at])
    return names


def naming_columns(table: Table, samples: Sequence[str]) -> tuple[str, ...]:
    """The column of readable names, if there is one, and then the one that best identifies the rows."""
    taken = set(samples)
    others = [column for column in table.columns if column.name not in taken]
    variety = {column: _variety(column) for column in others}

    def merit_as_identifier(column: Column) -> tuple[bool, ...]:
        is_text = column.numbers is None
        is_axis = bool(words.AXES.search(column.name) or words.PEAK_OR_LOCUS.search(column.name))
        return (
            variety[column] > 0.9,
            is_text and column in others[:3] and not _is_prose(column),
            is_axis,
            is_text,
        )

    def is_readable(column: Column) -> bool:
        name = words_of(column.name)
        is_named = words.READABLE.end(name) or words.READABLE.occur(name[:1]) or words.MOLECULES.equal(name)
        is_of_a_file = "file" in name
        return (
            column.kind is ColumnKind.TEXT and is_named and not is_of_a_file and _names_hardly_repeat(column)
        )

    usable = [c for c in others if variety[c] > 0.5 and (c.numbers is None or _may_name(c, table))]
    identifier = max(usable, key=merit_as_identifier, default=None)
    readable = [column for column in others if is_readable(column)]
    # "Gene" beside "Gene name" holds the code.
    readable.sort(key=lambda column: (_is_prose(column), not words.READABLE.end(words_of(column.name))))
    chosen = [*readable[:1], identifier or next((c for c in others if c.numbers is None), None)]
    return tuple(dict.fromkeys(column.name for column in chosen if column))


def _names_hardly_repeat(column: Column) -> bool:
    """Apart from "Unknown", which most peaks are."""
    texts = column.categories
    counts = np.bincount(texts.codes[texts.codes >= 0], minlength=len(texts.levels))
    stand_ins = [at for at in np.flatnonzero(counts > 2) if words.NO_NAME.fullmatch(texts.levels[at])]
    return bool(len(counts) - len(stand_ins) > 0.3 * (counts.sum() - counts[stand_ins].sum()))


def _may_name(column: Column, table: Table) -> bool:
    is_axis = words.AXES.search(column.name) or words.PEAK_OR_LOCUS.search(column.name)
    return bool(is_axis) or column.default_role is Role.LABEL or column is table.columns[0]


def _variety(column: Column) -> float:
    """Distinct values for each row."""
    if column.numbers is None:
        return len(column.categories.levels) / len(column.categories.codes)
    return len(np.unique(column.numbers[~np.isnan(column.numbers)])) / len(column.numbers)


def _is_prose(column: Column) -> bool:
    names = some_of(column.categories.levels.tolist())
    return sum(map(len, names)) > LONGEST_NAME * len(names)
