"""Which rows under the header are not data: empty rows, repeated headers, and what follows the table."""

from collections.abc import Sequence

import numpy as np

from pca_desktop.core.arrays import Mask
from pca_desktop.core.messages import Message
from pca_desktop.core.progress import checkpoint
from pca_desktop.core.text import one_line
from pca_desktop.reading.body import Body
from pca_desktop.reading.workings import start_of_workings
from pca_desktop.table.meaning.totals import is_named_alike
from pca_desktop.table.spelling import means_no_value

MOST_REPEATS = MOST_NAMED = 1000
LONGEST_NAME = 40


def find_data_rows(
    body: Body, names: Sequence[str], start: int, stop: int | None
) -> tuple[Mask, list[Message]]:
    """With `stop`, the user has said where the table ends, and no row with numbers is left out before it."""
    used = body.filled > 0
    used[body.odd_rows] = True
    for words in body.words.values():
        used |= words.codes >= 0
    repeats, other_headers = _headers(body, names)
    kept = used & ~repeats
    if stop is None:
        kept[_end_of_table(body, used, other_headers) :] = False
        if not used.all():
            kept[start_of_workings(body, names, used & (kept | repeats)) :] = False
        stop = _end_of_data(body, kept) if body.filled.any() else body.row_count
    kept[stop:] = False

    under = used & ~kept & ~repeats
    notes = [
        Message("{n} empty {n:row|rows} left out", n=int((~used[: _last_true(kept) + 1]).sum())),
        Message("{n} repeated {n:header|headers} left out", n=int(repeats.sum())),
        Message(
            "{n} {n:row|rows} under the table left out: {names}",
            n=int(under.sum()),
            names=_names_of(body, under, start),
        ),
    ]
    return kept, [note for note in notes if note.arguments["n"]]


def _names_of(body: Body, rows: Mask, start: int) -> list[str | Message]:
    """Workings go by their first words. A footnote, which may say who to write to, goes by its place."""
    names: list[str | Message] = []
    for row in np.flatnonzero(rows)[:MOST_NAMED].tolist():
        texts = (words.levels[words.codes[row]] for words in body.words.values() if words.codes[row] >= 0)
        label = one_line(next(texts, ""), LONGEST_NAME) if body.filled[row] else ""
        names.append(label or Message("row {row:d}", row=start + row + 1))
    return names


def _last_true(mask: Mask) -> int:
    return len(mask) - 1 - int(mask[::-1].argmax()) if mask.any() else -1


def _headers(body: Body, names: Sequence[str]) -> tuple[Mask, list[int]]:
    """Rows with names in their numeric columns: those that repeat the header, and other tables' headers."""
    repeats, others = np.zeros(body.row_count, bool), []
    rows, counts = np.unique(body.odd_rows[body.odd_words()], return_counts=True)
    for row in rows[counts >= len(body.numbers) / 2].tolist():
        checkpoint()
        cells = body.odd_in(row)
        same = sum(text.casefold() == names[at].casefold() for at, text in cells.items())
        is_units = row > 0 and repeats[row - 1] and not body.filled[row]
        if 2 * same > len(cells) or is_units:
            repeats[row] = True
        elif len(set(cells.values())) > 1 and not body.filled[row]:
            others.append(row)
    repeats[others] = np.append(repeats[1:], False)[others]  # a heading over a repeated header is part of it
    for row in (np.flatnonzero(repeats[:-1] & ~repeats[1:])[:MOST_REPEATS] + 1).tolist():
        repeats[row] = _numbers_the_replicates(body, row)
    return repeats, [row for row in others if not repeats[row]]


def _numbers_the_replicates(body: Body, row: int) -> bool:
    """A second header row, with units in some numeric columns and 1, 2, 3 in others."""
    words = sum(not means_no_value(text) for text in body.odd_in(row).values())
    numbers = body.numbers[:, row]
    return words >= 2 and bool(np.isin(numbers[~np.isnan(numbers)], range(1, 13)).all())


def _end_of_table(body: Body, used: Mask, headers: list[int]) -> int:
    """Where another table starts, or an empty row is followed only by notes that hold the odd number."""
    first = int((body.filled > 0).argmax()) if body.row_count else 0
    set_apart = (row for row in headers if row > first and not body.filled[row - 1])
    end = next(set_apart, body.row_count)
    if used[first:end].all() or not body.filled.any():
        return end
    last_full = _last_true(body.filled[:end] > np.median(body.filled[:end][used[:end]]) / 2)
    empty = last_full + 1 + np.flatnonzero(~used[last_full + 1 : end])
    # Respondents who left a long questionnaire early have few answers too, but many more than a note has.
    are_samples = np.count_nonzero(body.filled[last_full + 1 : end] >= 5) >= 20
    return int(empty[0]) if last_full > 0 and len(empty) and not are_samples else end


def _end_of_data(body: Body, kept: Mask) -> int:
    """Footnotes follow, or rows that were numbered but never filled in."""
    has_values = body.filled > 0
    if body.filled.max() > 2 and body.filled[-1] <= 1:
        first = body.numbers[0]
        has_values[1:] &= (body.filled[1:] > 1) | (first[1:] != first[:-1] + 1)
        has_values &= ~_lone_numbers_at_the_end(body)
    rows, counts = np.unique(body.odd_rows[~body.odd_words()], return_counts=True)
    has_values[rows[counts > 1]] = True
    end = _last_true(kept & has_values) + 1
    # A sample with no measurements is still a row of the table. Levels are in order of appearance.
    groups = [(words.codes, words.codes[:end].max()) for words in body.words.values() if end]
    while 0 < end < body.row_count and kept[end] and not body.filled[end]:
        checkpoint()
        is_in_a_group = any(0 <= codes[end] <= last for codes, last in groups)
        if not is_in_a_group and not is_named_alike(list(body.words.values()), end - 1, end):
            break
        end += 1
    return end


def _lone_numbers_at_the_end(body: Body) -> Mask:
    """Figures jotted under one column of a table whose rows all have words too."""
    has_words = np.zeros(body.row_count, bool)
    for words in body.words.values():
        has_words |= words.codes >= 0
    end = _last_true(has_words | (body.filled > 1)) + 1
    are_jottings = end > 0 and has_words[:end].mean() > 0.95 and body.row_count - end <= end / 4
    return (np.arange(body.row_count) >= end) & are_jottings
