"""What the clues may ask about a table."""

from dataclasses import dataclass
from functools import cached_property

from pca_desktop.core.arrays import Floats
from pca_desktop.table.shape import value_patterns as patterns
from pca_desktop.table.shape import words
from pca_desktop.table.shape.header_rows import cells_over, title_before
from pca_desktop.table.shape.sample_names import some_of
from pca_desktop.table.shape.turn import Turn
from pca_desktop.table.table import Column, Hint, Role, Table
from pca_desktop.table.vocabulary import GROUPS, words_of


@dataclass(frozen=True, eq=False)
class Turned:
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
        naming = (
            column for column in columns if column.default_role is not Role.FEATURE
        )  # not "Protein" in g
        return [words_of(column.name) for column in naming if Hint.UNNAMED not in column.hints]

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
