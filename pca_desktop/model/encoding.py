"""From features to matrix columns: one for a number, and an indicator for each level of a category."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.core.messages import UserError
from pca_desktop.core.progress import checkpoint
from pca_desktop.model.data import Data
from pca_desktop.table.table import Column, Table

MOST_LEVELS = 100
GAP = ""  # the level of the rows that have none


@dataclass(frozen=True, eq=False)
class CategoricalFeature:
    name: str
    levels: tuple[str, ...]  # those of the used rows, in code-point order
    shares: Floats  # of the used rows, or of their weight, at each level

    @classmethod
    def of(cls, column: Column, data: Data) -> CategoricalFeature:
        categories = column.categories
        codes = categories.codes[data.used].astype(np.intp) + 1
        weights = None if data.weights is None else data.weights[data.used]
        tallies = np.bincount(codes, weights, len(categories.levels) + 1)
        held = np.flatnonzero(tallies)
        if len(held) > min(MOST_LEVELS, max(len(codes) / 2, 5)) or len(held) == len(codes) > 2:
            raise UserError(
                "“{name}” has {n} different values in {rows} rows, so it names rows rather than sorts them: "
                "untick it, or merge its values.",
                name=column.name,
                n=len(held),
                rows=len(codes),
            )
        texts = [categories.levels[code - 1] if code else GAP for code in held.tolist()]
        order = sorted(range(len(texts)), key=texts.__getitem__)
        return cls(column.name, tuple(texts[at] for at in order), tallies[held[order]] / tallies.sum())

    @property
    def indicator_names(self) -> list[str]:
        return [f"{self.name}={level or 'NA'}" for level in self.levels]

    def level_of_rows(self, table: Table, rows: slice | Ints = slice(None)) -> Ints:
        """Each row's place among the levels, or -1 for one that the fit never saw."""
        categories = table.column(self.name).categories
        places = {level: place for place, level in enumerate(self.levels)}
        return np.array([places.get(text, -1) for text in (*categories.levels, GAP)])[categories.codes[rows]]

    def indicate(self, table: Table, lines: Floats) -> None:
        """Fill the [level][row] indicators. An unseen level gets the mean, and so pulls no way."""
        places = self.level_of_rows(table)
        np.equal(np.arange(len(self.levels))[:, None], places, out=lines, casting="unsafe")
        lines[:, places < 0] = self.shares[:, None]


@dataclass(frozen=True, eq=False)
class Encoding:
    """The numeric columns come first, then the indicators of each categorical feature."""

    numeric: tuple[str, ...]
    categorical: tuple[CategoricalFeature, ...] = ()

    @cached_property
    def columns(self) -> tuple[str, ...]:
        """The name of each matrix column."""
        return self.numeric + tuple(name for each in self.categorical for name in each.indicator_names)

    @cached_property
    def sources(self) -> tuple[str, ...]:
        """The table columns behind them, each once."""
        return self.numeric + tuple(each.name for each in self.categorical)

    @cached_property
    def source_of_column(self) -> Ints:
        """Each matrix column's place among the sources."""
        widths = [1] * len(self.numeric) + [len(each.levels) for each in self.categorical]
        return np.repeat(np.arange(len(widths)), widths)

    @property
    def indicators(self) -> Mask:
        return np.arange(len(self.columns)) >= len(self.numeric)

    def summed(self, values: Floats) -> Floats:
        """[line][matrix column] values, added up to [line][source]."""
        starts = np.searchsorted(self.source_of_column, np.arange(len(self.sources)))
        return np.add.reduceat(values, starts, axis=-1)

    def encode(self, table: Table, numbers: Data) -> Data:
        """The numeric features' prepared values, with the indicators of this table's rows after them."""
        if not self.categorical:
            return numbers
        matrix = np.empty((len(self.columns), table.row_count))
        start = len(self.numeric)
        matrix[:start] = numbers.take()
        for feature in self.categorical:
            checkpoint()
            feature.indicate(table, matrix[start : start + len(feature.levels)])
            start += len(feature.levels)
        return replace(numbers, matrix=matrix, slots=np.arange(len(matrix)))
