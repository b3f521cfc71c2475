"""What a sheet's look says of its cells: which are hidden, and which are shown as percentages.

calamine tells neither, so `appearance_xml` and `appearance_binary` look them up.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain, compress, islice, starmap

from pca_desktop.core.messages import Message
from pca_desktop.reading import hidden
from pca_desktop.reading.cells import Percentage, Row

ROWS_JUDGED = 300
_BUILT_IN_FORMATS = {9: "0%", 10: "0.00%"}
_LITERALS = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]')


def percent_styles(format_of_style: Iterable[int], custom_formats: Mapping[int, str]) -> set[int]:
    """The styles that show a number a hundred times larger. A quoted "%" is only a unit."""
    formats = {**_BUILT_IN_FORMATS, **custom_formats}
    in_percent = {number for number, code in formats.items() if "%" in _LITERALS.sub("", code)}
    return {style for style, number in enumerate(format_of_style) if number in in_percent}


@dataclass
class Appearance:
    """Rows and columns count from 0. A column's `percentages` has a 1 for each row shown so."""

    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)
    percentages: dict[int, bytearray] = field(default_factory=lambda: defaultdict(bytearray))

    def hide_row(self, row: int) -> None:
        self.hidden_rows.append(range(row, row + 1))

    def add_percentage(self, row: int, column: int) -> None:
        marks = self.percentages[column]
        if row >= len(marks):
            marks.extend(bytes(row + 1))
        marks[row] = 1

    def confine(self, rows: range, columns: range) -> None:
        """To the rectangle of cells in use, as people hide all the empty ones around a table."""
        self.hidden_rows = _overlaps(self.hidden_rows, rows)
        self.hidden_columns = _overlaps(self.hidden_columns, columns)

    def hidden_notes(self, are_included: bool) -> tuple[Message, ...]:
        """Empty if nothing is hidden."""
        rows, columns = (sorted(_places(spans)) for spans in (self.hidden_rows, self.hidden_columns))
        if are_included:
            return (hidden.INCLUDED,) if rows or columns else ()
        return hidden.left_out_notes(rows, columns)

    def with_percentages(self, rows: Iterator[Row]) -> Iterator[Row]:
        """Not where they run along rows, as in a yearbook: each column would then find its own scale."""
        head = list(islice(rows, ROWS_JUDGED))
        if any(starmap(self._is_row_of_other_numbers, enumerate(head))):
            yield from chain(head, rows)
            return
        for at, row in enumerate(chain(head, rows)):
            for column, marks in self.percentages.items():
                if at < len(marks) and marks[at] and column < len(row) and not isinstance(row[column], str):
                    row[column] = Percentage(row[column])
            yield row

    def _is_row_of_other_numbers(self, at: int, row: Row) -> bool:
        """Whether it has plain numbers, and not years, where other rows have their percentages."""
        if len(self.percentages) < 3 or any(any(marks[at : at + 1]) for marks in self.percentages.values()):
            return False
        numbers = [
            cell
            for column, cell in enumerate(row)
            if column in self.percentages and not isinstance(cell, str)
        ]
        return len(numbers) >= 3 and not all(1900 <= number <= 2100 for number in numbers)

    def without_hidden(self, rows: Iterator[Row]) -> Iterator[Row]:
        """What is left closes up, as it does on the screen. Above the table, rows keep their numbers."""
        return self._shown(rows) if self.hidden_rows or self.hidden_columns else rows

    def _shown(self, rows: Iterator[Row]) -> Iterator[Row]:
        hidden_rows, hidden_columns = _places(self.hidden_rows), _places(self.hidden_columns)
        is_shown = [at not in hidden_columns for at in range(max(hidden_columns, default=-1) + 1)]
        is_in_table = False
        for at, row in enumerate(rows):
            if at not in hidden_rows:
                shown = [*compress(row, is_shown), *row[len(is_shown) :]] if is_shown else row
                is_in_table = is_in_table or len(shown) - shown.count("") > 1
                yield shown
            elif not is_in_table:
                yield []


def _overlaps(spans: Iterable[range], used: range) -> list[range]:
    return [range(max(span.start, used.start), min(span.stop, used.stop)) for span in spans]


def _places(spans: Iterable[range]) -> set[int]:
    return {place for span in spans for place in span}
