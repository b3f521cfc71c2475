"""From the gathered rows to the named columns of a Table."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.messages import Message
from pca_desktop.core.progress import checkpoint
from pca_desktop.reading.body import Body, compact
from pca_desktop.reading.grid import Declared
from pca_desktop.reading.styles import Style
from pca_desktop.reading.unit_notes import unit_notes
from pca_desktop.table.roles import with_roles
from pca_desktop.table.table import Categories, Column, ColumnKind, Hint, Table

NOTHING_DECLARED = Declared()
MOST_LABELS_COMPARED = 50


def column_names(body: Body, names: Sequence[str]) -> dict[int, str]:
    """Of the columns with a name or a cell. A blank name becomes "Column 4", a repeated one "Conc (2)"."""
    written, given, copies = set(names), dict[str, int](), Counter[str]()
    for at, own in enumerate(names):
        if own or at in body.plan.styles or len(body.words[at].levels):
            name = base = own or f"Column {at + 1}"
            while name in given or (name != own and name in written):
                copies[base] += 1
                name = f"{base} ({copies[base] + 1})"
            given[name] = at
    return {at: name for name, at in given.items()}


def build_columns(body: Body, names: Sequence[str], declared: Sequence[Declared]) -> list[Column]:
    declared = declared or [NOTHING_DECLARED] * len(names)
    slots = {at: slot for slot, at in enumerate(body.plan.styles)}
    missing = body.missing.tolist()
    by_slot = np.argsort(body.odd_slots, kind="stable")
    bounds = np.searchsorted(body.odd_slots[by_slot], range(len(slots) + 1)).tolist()

    columns: list[Column] = []
    given = column_names(body, names)
    for at, name in given.items():
        checkpoint()
        style = body.plan.styles.get(at)
        hints = _hints(names[at], style, declared[at])
        if columns and at - 1 not in given:
            hints |= {Hint.SET_APART}
        texts = body.words.get(at)
        if style is None:
            gaps = int(np.count_nonzero(body.words[at].codes < 0))
            columns.append(Column(name, ColumnKind.TEXT, None, texts, gaps, hints=hints))
            continue
        slot = slots[at]
        line = body.numbers[slot]
        if declared[at].labels:
            texts = _value_labels(line, declared[at])
        elif texts is None and bounds[slot] < bounds[slot + 1]:
            texts = _odd_texts(body, by_slot[bounds[slot] : bounds[slot + 1]])
        columns.append(
            Column(name, ColumnKind.NUMBER, line, texts, missing[slot], unit=style.unit, hints=hints)
        )
    return list(with_roles(Table(tuple(columns), body.numbers)).columns)


def _hints(written_name: str, style: Style | None, declared: Declared) -> frozenset[Hint]:
    if written_name and declared is NOTHING_DECLARED and not (style and style.code):
        return frozenset()
    stated = {
        Hint.UNNAMED: not written_name,
        Hint.DIGITS: style and style.code,
        Hint.DATE: declared.is_date,
        Hint.INDEX: declared.is_index,
        Hint.LABELLED: declared.labels,
        Hint.ORDINAL: declared.measure == "ordinal",
        Hint.NOMINAL: declared.measure == "nominal",
    }
    return frozenset(hint for hint, holds in stated.items() if holds)


def _odd_texts(body: Body, cells: Ints) -> Categories:
    odd = compact(body.odd.codes[cells], body.odd)
    codes: Ints = np.full(body.row_count, -1, np.min_scalar_type(-len(odd.levels)))
    codes[body.odd_rows[cells]] = odd.codes
    return Categories(codes, odd.levels)


def _value_labels(line: Floats, declared: Declared) -> Categories:
    values = np.array(sorted(declared.labels))
    nearest = np.searchsorted(values, line).clip(max=len(values) - 1)
    codes = np.where(values[nearest] == line, nearest, -1).astype(np.int32)
    return Categories(codes, np.array([declared.labels[value] for value in values], object))


def column_notes(body: Body, names: Sequence[str], has_header: bool, decimal: str) -> list[Message]:
    given, styles, notes = column_names(body, names), body.plan.styles, []
    if count := max(given) + 1 - len(given):
        notes.append(Message("{n} empty {n:column|columns} left out", n=count))
    # R and pandas leave the corner above the rows' names blank, which needs no remark.
    renamed = [name for at, name in given.items() if name != names[at] and (at or names[at] or at in styles)]
    if has_header and renamed:
        notes.append(Message("blank or repeated names replaced by {names}", names=renamed))
    notes += unit_notes(body, given)
    if others := [given[at] for at, style in styles.items() if style.decimal != decimal]:
        notes.append(Message("the other decimal mark in {names}", names=others))
    if alike := [label for words in body.words.values() for label in _alike_labels(words)]:
        notes.append(Message("similar labels kept apart: {labels}", labels=alike))
    if count := len(body.odd_rows):
        notes.append(Message("{n} unreadable {n:cell|cells}", n=count))
    return notes


def _alike_labels(words: Categories) -> list[str]:
    """Group names that differ only in case or a final point: a slip, or genotypes such as Aa and AA."""
    labels = words.levels.tolist() if len(words.levels) <= MOST_LABELS_COMPARED else []
    keys = [label.casefold().rstrip(".。") for label in labels]
    return [label for label, key in zip(labels, keys, strict=True) if keys.count(key) > 1]
